# shellcheck shell=bash
# Targets: examples/search
# Arrays and fused functions against NumPy 2, and examples/search.c.

source "$root/scripts/lib/arrays.sh"
if ! python=$(numpy_python); then
  skip 'arrays' 'they need NumPy 2: install micromamba, or set THC_TEST_PYTHON'
  return
fi
export THC_LIBRARY=$build/abi/libthc.so

# The host interprets kernels, so it can afford many cases. A device compiles a kernel for most.
on_host=(--cases 10) on_device=(--cases 1)
if $full; then on_host=(--cases 100 --full) on_device=(--cases 8); fi
compare_arrays host 'arrays' "$python" "${on_host[@]}"
compare_arrays cuda 'arrays' "$python" "${on_device[@]}" --jobs "$jobs"
compare_arrays opencl-buffers 'arrays' "$python" "${on_device[@]}" --shard 0/7
export THC_ARRAY_SCHEDULE=gpu
compare_arrays host "arrays in a GPU's schedules" "$python" "${on_host[@]:0:2}" --seed 1000
compare_arrays opencl-svm "arrays in a GPU's schedules" "$python" "${on_device[@]}" --shard 1/7
unset THC_ARRAY_SCHEDULE
test_search_example "$python" "$build/examples/search" 2000
