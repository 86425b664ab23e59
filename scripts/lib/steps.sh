# shellcheck shell=bash
# Runs named steps, each with a log, and adds up their results.

# start_steps LOG_DIRECTORY. Steps may use $scratch, which is removed at exit.
start_steps() {
  logs=$1
  mkdir -p "$logs"
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  : >"$scratch/tally"
}

# record NAME PASSED FAILED SKIPPED [NOTE]
record() {
  local verdict=ok
  (($2 > 0)) || verdict=skipped
  (($3 == 0)) || verdict=FAILED
  echo "$2 $3 $4" >>"$scratch/tally"
  printf '%-8s %s%s\n' "$verdict" "$1" "${5:+ ($5)}"
}

# skip NAME REASON
skip() { record "$1" 0 0 1 "$2"; }

log_of() { echo "$logs/${1//[^A-Za-z0-9]/-}.log"; }

# run_logged NAME COMMAND... sets $status. A function stops at its first failure, which it would
# not do in the foreground of a condition.
run_logged() {
  status=0
  (
    set -e
    "${@:2}"
  ) >"$(log_of "$1")" 2>&1 </dev/null &
  wait $! || status=$?
}

report_failure() {
  sed '/^skipped: /d' "$(log_of "$1")" | tail -n 60 | sed 's/^/    /'
  echo "    The whole log: $(log_of "$1")"
}

# check NAME COMMAND... is one test, which passes if the command or function succeeds.
check() {
  local status start=$SECONDS
  run_logged "$@"
  record "$1" $((status == 0)) $((status != 0)) 0 "$((SECONDS - start)) s"
  ((status == 0)) || report_failure "$1"
}

# count NAME COMMAND... is as many tests as the command reports, in lines of the form
# "N passed, N failed, N skipped". A crash, or no such line, is one more failure.
count() {
  local status passed failed skipped start=$SECONDS
  run_logged "$@"
  read -r passed failed skipped < <(
    grep -aE '^[0-9]+ passed, [0-9]+ failed, [0-9]+ skipped$' "$(log_of "$1")" |
      awk '{ p += $1; f += $3; s += $5 } END { print p + 0, f + 0, s + 0 }'
  )
  if ((failed == 0 && (status != 0 || passed + skipped == 0))); then failed=1; fi
  record "$1" "$passed" "$failed" "$skipped" \
    "$passed of $((passed + failed + skipped)) in $((SECONDS - start)) s"
  ((failed == 0)) || report_failure "$1"
}

# refuses TEXT COMMAND... succeeds if the command fails and prints that text.
refuses() {
  local report status=0
  report=$("${@:2}" 2>&1) || status=$?
  echo "$report"
  ((status != 0)) && grep -qF -- "$1" <<<"$report"
}

# Prints the sum of all steps. Fails if one failed, or none passed.
finish_steps() {
  awk '{ p += $1; f += $2; s += $3 }
    END { printf "%d passed, %d failed, %d skipped\n", p, f, s; exit f > 0 || p == 0 }' \
    "$scratch/tally"
}
