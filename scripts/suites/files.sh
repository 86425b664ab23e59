# shellcheck shell=bash
# Packages: python3-numpy
# Files of the real NumPy, safetensors, PyTorch and Torch7, and thc-info FILE.

# Debian's Python has no safetensors, whose tests then count as skipped.
python=$(numpy_python) || python=/usr/bin/python3

lists_a_file() {
  "$python" -c 'import numpy, sys; numpy.save(sys.argv[1], numpy.ones((2, 3), "f2"))' "$scratch/x"
  thc-info "$scratch/x.npy" | grep -E 'float16 +\[2, 3\] +12 bytes'
}

names_a_bad_file() {
  local status=0
  thc-info README.md 2>"$scratch/complaint" || status=$?
  ((status == 1))
  grep -F 'README.md>: it is text' "$scratch/complaint"
}

on_each_backend count "other tools' files" "$python" tests/formats/peers_test.py \
  "$build/abi/libthc.so"
check 'thc-info lists a file' lists_a_file
check 'thc-info says what is wrong with a file' names_a_bad_file
