# shellcheck shell=bash
# Runs named steps, each with a log and a time limit, and adds up their results.

# The limit of a step. `seconds=N check ...` gives one step another.
seconds=600

# start_steps LOG_DIRECTORY. Steps may use $scratch, which is removed at exit. A script that runs
# this one may name its own tally in THC_TALLY, and then prints the sum itself.
start_steps() {
  logs=$1
  mkdir -p "$logs"
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  # Steps run in the background, where Ctrl-C does not reach them.
  trap 'descendants $$ | xargs -r kill 2>/dev/null; exit 130' INT TERM
  tally=${THC_TALLY:-$scratch/tally}
  touch "$tally"
}

# record NAME PASSED FAILED SKIPPED [NOTE]
record() {
  local verdict=ok
  (($2 > 0)) || verdict=skipped
  (($3 == 0)) || verdict=FAILED
  echo "$2 $3 $4" >>"$tally"
  printf '%-8s %s%s\n' "$verdict" "$1" "${5:+ ($5)}"
}

# skip NAME REASON
skip() { record "$1" 0 0 1 "$2"; }

log_of() { echo "$logs/${1//[^A-Za-z0-9]/-}.log"; }

# descendants PID prints their ids, parents first.
descendants() {
  local child
  for child in $(pgrep -P "$1"); do
    echo "$child"
    descendants "$child"
  done
}

# stop_overdue PID STACKS_FILE ends a step so that it says where it was: Catch2 names the running test
# at SIGTERM, and a backtrace comes from Python at SIGABRT and from Ruby at SIGSEGV.
stop_overdue() {
  local process processes
  mapfile -t processes < <(descendants "$1")
  # Otherwise it would go on to its next command.
  kill -STOP "$1"
  for process in "${processes[@]}"; do
    [[ $(ps -o comm= "$process") =~ ^(bash|sh|timeout|awk|sed|grep|xargs|)$ ]] && continue
    echo "Still running: $(ps -ww -o args= "$process" | cut -c 1-200)"
    command -v gdb >/dev/null || continue
    timeout 30 gdb -nx -batch -p "$process" -ex 'thread apply all -ascending backtrace 30' |
      grep -E '^(Thread |#)'
  done >"$2"
  for process in "${processes[@]}"; do
    case $(ps -o comm= "$process") in
      python*) kill -ABRT "$process" ;;
      ruby*) kill -SEGV "$process" ;;
      awk | sed | grep) ;; # A filter ends when its input does, and still has lines to pass on.
      *) kill -TERM "$process" ;;
    esac
  done
  sleep 3
  mapfile -t -O "${#processes[@]}" processes < <(descendants "$1")
  kill -KILL "$1" "${processes[@]}"
} 2>/dev/null

# run_logged NAME COMMAND... sets $status, and $note to the time that it took. A function stops at
# its first failure, which it would not do in the foreground of a condition.
run_logged() {
  local log step start=$SECONDS overdue=
  log=$(log_of "$1")
  rm -f "$log.stacks"
  (
    set -e
    PYTHONFAULTHANDLER=1 "${@:2}"
    exit # Otherwise Bash would become the program, which stop_overdue would then miss.
  ) >"$log" 2>&1 </dev/null &
  step=$!
  if ! timeout --foreground "$seconds" tail --pid="$step" -s 0.1 -f /dev/null; then
    overdue=", stopped at its limit of $seconds s"
    stop_overdue "$step" "$log.stacks" || true
  fi
  status=0
  wait "$step" 2>/dev/null || status=$?
  note="$((SECONDS - start)) s$overdue"
}

# In one piece, since other steps print too.
report_failure() {
  local log report
  log=$(log_of "$1")
  report=$(
    # What follows a Ruby backtrace is a dump of the process.
    sed '/^skipped: /d; /^-- Machine register context/,$d' "$log" | tail -n 60
    echo "The whole log: $log"
    [[ -s $log.stacks ]] || exit 0
    head -n 40 "$log.stacks" | cut -c 1-200
    echo "All that was running: $log.stacks"
  )
  echo "    ${report//$'\n'/$'\n'    }"
}

# check NAME COMMAND... is one test, which passes if the command or function succeeds. It sets $status.
check() {
  run_logged "$@"
  record "$1" $((status == 0)) $((status != 0)) 0 "$note"
  ((status == 0)) || report_failure "$1"
}

# count NAME COMMAND... is as many tests as the command reports, in lines of the form
# "N passed, N failed, N skipped". A crash, or no such line, is one more failure.
count() {
  local passed failed skipped
  run_logged "$@"
  read -r passed failed skipped < <(
    grep -aE '^[0-9]+ passed, [0-9]+ failed, [0-9]+ skipped$' "$(log_of "$1")" |
      awk '{ p += $1; f += $3; s += $5 } END { print p + 0, f + 0, s + 0 }'
  )
  if ((failed == 0 && (status != 0 || passed + skipped == 0))); then failed=1; fi
  record "$1" "$passed" "$failed" "$skipped" "$passed of $((passed + failed + skipped)) in $note"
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
  [[ -z ${THC_TALLY:-} ]] || return 0
  awk '{ p += $1; f += $2; s += $3 }
    END { printf "%d passed, %d failed, %d skipped\n", p, f, s; exit f > 0 || p == 0 }' "$tally"
}
