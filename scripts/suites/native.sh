# shellcheck shell=bash
# Targets: tests/thc-surface-tests
# Other suites leave small kernels to the interpreter, so here the host compiles them all.
kernel_tests='[kernel]~[large]~[slow]~[engines]~[.]'
seconds=1200 on_backend host count 'Catch2, with native code' \
  env THC_HOST_ENGINE=native "$build/tests/thc-surface-tests" "$kernel_tests"
