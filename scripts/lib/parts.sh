# shellcheck shell=bash
# A folder of parts, such as suites or linters. A part is a file NAME.sh of steps (see steps.sh),
# which runs from the top of the project, beside other parts.

# listed KEY FILE... prints each word of the lines "# KEY: ..." once.
listed() { sed -n "s/^# $1: //p" "${@:2}" | tr ' ' '\n' | sort -u; }

# choose_parts FOLDER [NAME...] sets $parts to those named, or to all, and $packages to their needs.
choose_parts() {
  local folder=$1 name
  shift
  parts=()
  for name in "$@"; do
    if [[ ! -f $folder/$name.sh ]]; then
      echo "There is no \"$name\". Choose from: $(basename -s .sh "$folder"/*.sh | xargs)" >&2
      exit 2
    fi
    parts+=("$folder/$name.sh")
  done
  (($# > 0)) || parts=("$folder"/*.sh)
  # shellcheck disable=SC2034  # The caller installs them.
  mapfile -t packages < <(listed Packages "${parts[@]}")
}

run_part() {
  scratch=$(mktemp -d -p "$scratch")
  # shellcheck source=/dev/null
  (source "$1") &
  wait $! || record "${1##*/}" 0 1 0 "stopped with status $?"
}

# run_parts COUNT runs that many at a time.
run_parts() {
  local part
  for part in "${parts[@]}"; do
    while (($(jobs -pr | wc -l) >= $1)); do sleep 0.2; done
    run_part "$part" &
  done
  wait
}
