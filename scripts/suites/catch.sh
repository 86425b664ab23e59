# shellcheck shell=bash
# Packages: libopenblas0-pthread libclblast1
# Targets: tests/thc-core-tests tests/thc-surface-tests
# The Catch2 programs, on every back end.

source "$root/scripts/lib/catch.sh"
keep_quick_backends

if $full; then
  # One at a time, for the memory that large tests take.
  for backend in "${backends[@]}"; do
    on_backend "$backend" count Catch2 run_catch "$build/tests" full
  done
else
  seconds=1200 on_each_backend count Catch2 run_catch "$build/tests" quick
fi

