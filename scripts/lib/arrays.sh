# shellcheck shell=bash
# The tests of arrays and fused functions. THC_LIBRARY names the library.

# with_numpy BACKEND check|count NAME SCRIPT ARGUMENT... runs a script of tests/array.
with_numpy() {
  local python
  if python=$(numpy_python); then
    on_backend "${@:1:3}" "$python" "${root:?}/tests/array/$4" "${@:5}"
  else
    skip "$3 on $1" 'it needs NumPy 2: install micromamba, or set THC_TEST_PYTHON'
  fi
}

# compare_arrays BACKEND NAME OPTION...
compare_arrays() { with_numpy "$1" count "$2" run.py "${@:3}"; }

# compare_arrays_on_host NAME OPTION... runs the host's own kernel shapes, and then a GPU's
# with no BLAS.
compare_arrays_on_host() {
  compare_arrays host "$@"
  THC_BLAS=0 THC_ARRAY_SCHEDULE=gpu compare_arrays host "$1, shaped for a GPU," "${@:2}" --seed 1000
}

# test_search_example PROGRAM ROWS
test_search_example() {
  local backend
  for backend in "${backends[@]:?}"; do
    with_numpy "$backend" check 'the search example' search_test.py "$@"
  done
}
