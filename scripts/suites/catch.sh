# shellcheck shell=bash
# Packages: libopenblas0-pthread libclblast1
# Targets: tests/thc-core-tests tests/thc-surface-tests
# The Catch2 programs, on every back end.

source "$root/scripts/lib/catch.sh"

if $full; then
  # One at a time, for the memory that large tests take.
  for backend in "${backends[@]}"; do
    on_backend "$backend" count Catch2 run_catch "$build/tests" full
  done
else
  seconds=1200 on_each_backend count Catch2 run_catch "$build/tests" quick
fi

# Small kernels are interpreted above, so here the host compiles them all.
kernel_tests='[kernel]~[large]~[slow]~[engines]~[.]'
seconds=1200 on_backend host count 'Catch2, with native code' \
  env THC_HOST_ENGINE=native "$build/tests/thc-surface-tests" "$kernel_tests"
