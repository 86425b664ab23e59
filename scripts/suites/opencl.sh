# shellcheck shell=bash
# Packages: libclblast1
# Targets: tests/thc-core-tests tests/thc-surface-tests examples/search
# Targets: tests/injection/thc-injection-tests tests/injection/thc-cache-allocation-test
# The suites catch, injection and arrays on OpenCL, with SVM and with buffers.
# They take turns, so that the second finds its kernels in the cache.
for way in opencl-svm opencl-buffers; do
  # shellcheck disable=SC2034  # Those suites use it.
  quick_backends=("$way")
  for suite in catch injection arrays; do
    # shellcheck source=/dev/null
    (source "$root/scripts/suites/$suite.sh")
  done
done
