/* Generated from abi/native/hooks.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * The CUDA pool as the allocator of PyTorch or CuPy. These have the signatures that those
 * libraries call. A `stream` is a CUstream, which its owner may destroy between calls; `device`
 * is a CUDA ordinal. A free ignores an address that these calls did not return. CUDA graph
 * capture is refused.
 */

#ifndef LIBTHC_HOOKS_H_INCLUDED
#define LIBTHC_HOOKS_H_INCLUDED

#include <stddef.h>
#include <stdint.h>

#include "export.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * For torch.cuda.memory.CUDAPluggableAllocator. NULL for 0 bytes. PyTorch checks no result, so
 * on failure this throws std::runtime_error, which it raises in Python. Only C++ may call it.
 */
THC_EXPORT void* thc_pytorch_malloc(size_t bytes, int32_t device, void* stream);

/** The memory is not reused before its own stream and the recorded ones have finished with it. */
THC_EXPORT void thc_pytorch_free(void* address, size_t bytes, int32_t device, void* stream);

/** For the allocator's set_record_stream_fn. Without it, Tensor.record_stream does nothing. */
THC_EXPORT void thc_pytorch_record_stream(void* address, void* stream);

/** For the allocator's set_reset_fn: thc_memory_trim on each CUDA device that is in use. */
THC_EXPORT void thc_pytorch_empty_cache(void);

/**
 * For cupy.cuda.CFunctionAllocator, whose `param` is the stream: cudaStreamLegacy for the
 * default one, or NULL for memory that is safe on all streams, which costs a wait between them.
 * NULL for 0 bytes. On failure it prints the reason and returns NULL, which CuPy does not
 * check.
 */
THC_EXPORT void* thc_cupy_malloc(void* stream, size_t bytes, int32_t device);

/** As thc_pytorch_free. */
THC_EXPORT void thc_cupy_free(void* stream, void* address, int32_t device);

#ifdef __cplusplus
}
#endif

#endif
