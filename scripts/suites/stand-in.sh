# shellcheck shell=bash
# Targets: tests/stand_in/thc-stand-in-tests
# The CUDA back end's logic, on a stand-in libcuda that plays machines which we do not have.

if [[ -x $build/tests/stand_in/thc-stand-in-tests ]]; then
  count 'CUDA on a stand-in driver' "$build/tests/stand_in/thc-stand-in-tests"
else
  skip 'CUDA on a stand-in driver' 'libthc was built without CUDA'
fi
