# shellcheck shell=bash
# Targets: tests/thc-surface-tests
# NVRTC, which needs no GPU, compiles the CUDA C++ of every kernel that the kernel tests build,
# and of a sample of those of the array tests.

compile_kernels() {
  local but='~[large]~[slow]' arrays=(--cases 1 --shard 0/9) python
  if $full; then but='~[large]' arrays=(--cases 5); fi
  rm -rf "$build/kernels"
  mkdir "$build/kernels"
  THC_BACKEND=host THC_KERNEL_DUMP=$build/kernels "$build/tests/thc-surface-tests" \
    "[kernel]$but,[reduce]$but" | sed 's/^/tests: /'
  if python=$(numpy_python); then
    THC_BACKEND=host THC_KERNEL_DUMP=$build/kernels THC_ARRAY_SCHEDULE=gpu \
      THC_LIBRARY=$build/abi/libthc.so "$python" tests/array/run.py "${arrays[@]}" \
      '^(operation|program|random)' | sed 's/^/tests: /'
  fi
  # NVRTC opens a second library by its name alone, and the loader may not know the folder.
  LD_LIBRARY_PATH=${1%/*}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} scripts/lib/nvrtc.py "$1" "$build/kernels"
}

for library in {"${CUDA_HOME:-/usr/local/cuda}"/lib64,/usr/lib/*}/libnvrtc.so.??; do
  [[ -e $library ]] || continue
  count 'generated CUDA compiles' compile_kernels "$library"
  return 0
done
skip 'generated CUDA compiles' 'there is no NVRTC'
