# shellcheck shell=bash
# The Catch2 programs.

quick_tests='~[large]~[slow]~[.]'

# run_catch FOLDER quick|full [WRAPPER...] runs both programs, even if the first fails.
run_catch() {
  local program result=0 filter=()
  [[ $2 == full ]] || filter=("$quick_tests")
  for program in core surface; do
    "${@:3}" "$1/thc-$program-tests" "${filter[@]}" || {
      result=$?
      echo "thc-$program-tests ended with status $result"
    }
  done
  return "$result"
}
