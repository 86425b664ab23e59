# shellcheck shell=bash
# Packages: python3-numpy
# DLPack against the system's NumPy and NumPy 2, and against PyTorch and JAX if THC_TEST_PYTHON has them.

export THC_BACKEND=host THC_LIBRARY=$build/abi/libthc.so
count "DLPack with the system's NumPy" /usr/bin/python3 tests/interop/arrays_test.py numpy
if python=$(numpy_python); then
  count 'DLPack with NumPy 2' "$python" tests/interop/arrays_test.py numpy ${THC_TEST_PYTHON:+torch jax}
else
  skip 'DLPack with NumPy 2' 'install micromamba, or set THC_TEST_PYTHON'
fi
