# shellcheck shell=bash
# Targets: tests/thc-surface-tests
# NVRTC, which needs no GPU, compiles the CUDA C++ of every kernel that the kernel tests build,
# and of a sample of those of the array tests. --full adds NVRTC 12.0, the oldest that libthc takes.

dump_kernels() {
  local but='~[large]~[slow]' arrays=(--cases 1 --shard 0/9) python
  if $full; then but='~[large]' arrays=(--cases 1); fi
  rm -rf "$build/kernels"
  mkdir "$build/kernels"
  export THC_BACKEND=host THC_KERNEL_DUMP=$build/kernels
  "$build/tests/thc-surface-tests" "[kernel]$but,[reduce]$but"
  if python=$(numpy_python); then
    THC_ARRAY_SCHEDULE=gpu THC_LIBRARY=$build/abi/libthc.so "$python" tests/array/run.py \
      "${arrays[@]}" '^(operation|program|random)'
  fi
}

# compile_with NAME LIBRARY... uses the first of them that exists.
compile_with() {
  local library
  for library in "${@:2}"; do
    [[ -e $library ]] || continue
    [[ -n ${dumped:-} ]] || check 'the tests leave their kernels for NVRTC' dump_kernels
    dumped=true
    # NVRTC opens a second library by its name alone, and the loader may not know the folder.
    LD_LIBRARY_PATH=${library%/*}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} \
      count "generated CUDA compiles with $1" scripts/lib/nvrtc.py "$library" "$build/kernels"
    return
  done
  skip "generated CUDA compiles with $1" 'it is not installed'
}

compile_with NVRTC {"${CUDA_HOME:-/usr/local/cuda}"/lib64,/usr/lib/*}/libnvrtc.so.??
if $full; then
  from_conda_forge "$build/nvrtc-12.0" cuda-nvrtc=12.0 || true
  compile_with 'NVRTC 12.0' "$build/nvrtc-12.0/lib/libnvrtc.so.12"
fi
