# shellcheck shell=bash
# The Catch2 programs.

quick_tests='~[large]~[slow]~[.]'

# skip_tests_beyond DRIVER takes the tests in tests/drivers/DRIVER.txt out of $quick_tests. Each
# counts as skipped, for the reason above it.
skip_tests_beyond() {
  local line reason
  while read -r line; do
    if [[ $line == '# '* ]]; then
      reason=${line#'# '}
    else
      skip "$line, on $1" "$reason"
      quick_tests+="~\"${line//,/\\,}\""
    fi
  done <"${root:?}/tests/drivers/$1.txt"
}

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
