# shellcheck shell=bash
# Targets: examples/search
# Arrays and fused functions against NumPy 2, and examples/search.c.

source "$root/scripts/lib/arrays.sh"
keep_quick_backends
export THC_LIBRARY=$build/abi/libthc.so

# The host can afford many cases, but a device compiles a kernel for most.
rounds=8 share=7
if $full; then rounds=60 share=1; fi
compare_arrays_on_host arrays --cases "$rounds"
compare_arrays cuda arrays --cases 3 --jobs "$jobs"
compare_arrays opencl-buffers arrays --cases 1 --shard "0/$share"
if $full; then
  THC_ARRAY_SCHEDULE=gpu compare_arrays opencl-svm 'arrays, shaped for a GPU,' --cases 1
  compare_arrays host 'large arrays and long runs' --slow
fi
test_search_example "$build/examples/search" 2000
