# shellcheck shell=bash
# Targets: tests/injection/thc-injection-tests tests/injection/thc-cache-allocation-test
# Each allocation, system call and driver call fails in turn.

injection=$build/tests/injection/thc-injection-tests
keep_quick_backends
if [[ ! -x $injection ]]; then
  skip 'Every failure point' 'builds with a sanitizer lack it'
  return
fi
on_backend host count 'The kernel cache without memory' \
  "$build/tests/injection/thc-cache-allocation-test"
if $full; then
  on_each_backend count 'Every failure point' "$injection" --full
  on_backend opencl-svm count 'Every failure point of a first use' "$injection" --cold \
    'a first' hand-written
else
  on_each_backend count 'Every failure point' "$injection"
fi
