# shellcheck shell=bash
# The default build, and every combination of the cuda and opencl options. Only with --full.

builds_with() {
  local build=$build/options
  configure "${quick_build[@]}" -Dtests=disabled -Dwerror=true -Dcuda="$1" -Dopencl="$2"
  compile examples/demo tools/thc-info
  THC_BACKEND=host "$build/examples/demo"
  "$build/tools/thc-info" >"$scratch/info"
  [[ $(grep -c 'built without' "$scratch/info") == "$(grep -o disabled <<<"$*" | wc -l)" ]]
}

# Unlike the scripts' builds, it is without unity, and has code for every CUDA architecture.
builds_by_default() {
  local build=$build/default
  configure -Dunity=off -Dwerror=true
  compile all benchmarks
}

$full || return 0
check 'the default build has no warning' builds_by_default
for cuda in enabled disabled; do
  for opencl in enabled disabled; do
    name="the build with cuda $cuda and opencl $opencl"
    if [[ $cuda == enabled ]] && ! have_nvcc; then
      skip "$name" 'there is no nvcc'
    else
      check "$name" builds_with "$cuda" "$opencl"
    fi
  done
done
