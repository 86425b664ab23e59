# shellcheck shell=bash
# Targets: tests/thc-surface-tests
# Other suites leave small kernels to the interpreter, so here the host compiles them all.

source "$root/scripts/lib/arrays.sh"
export THC_HOST_ENGINE=native THC_LIBRARY=$build/abi/libthc.so
((seconds > 1200)) || seconds=1200

on_backend host count 'Catch2, with native code' "$build/tests/thc-surface-tests" \
  '[kernel]~[large]~[slow]~[engines]~[.]'
if $full; then
  compare_arrays host 'arrays, with native code,' --cases 1 --jobs "$jobs"
else
  compare_arrays host 'arrays, with native code,' --cases 1 --shard 2/7
  compare_arrays host 'large arrays, with native code,' --cases 1 '^host|long_rows'
fi
