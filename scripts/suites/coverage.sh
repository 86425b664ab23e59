# shellcheck shell=bash
# Packages: python3
# Targets: tests/thc-core-tests tests/thc-surface-tests
# Line coverage of src/ outside the CUDA back end, by the quick Catch2 and array tests.
# Only with --full.

$full || return 0
source "$root/scripts/lib/arrays.sh"
source "$root/scripts/lib/catch.sh"
source "$root/scripts/lib/instrumented.sh"

folder=$build/coverage
check 'the build with counters' build_instrumented "$folder" --coverage '' -Db_coverage=true
was_built "$folder" || return 0

find "$folder" -name '*.gcda' -delete
# shellcheck disable=SC2034  # For on_each_backend.
backends=(host opencl-svm opencl-buffers)
on_each_backend count 'Catch2 with counters' run_catch "$folder/tests" quick
THC_LIBRARY=$folder/abi/libthc.so compare_arrays_on_host 'arrays with counters' --cases 5

name='at least 90% of the lines ran'
check "$name" scripts/lib/coverage.py "$folder" 90 "$logs/not-run.txt"
sed 's/^/    /' "$(log_of "$name")"
