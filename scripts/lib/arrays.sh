# shellcheck shell=bash
# The tests of arrays and fused functions. THC_LIBRARY names the library.

# compare_arrays BACKEND NAME PYTHON OPTION...
compare_arrays() { on_backend "$1" count "$2" "$3" "${root:?}/tests/array/run.py" "${@:4}"; }

# test_search_example PYTHON PROGRAM ROWS
test_search_example() {
  on_each_backend check 'the search example' "$1" "${root:?}/tests/array/search_test.py" "$2" "$3"
}
