/* Generated from abi/native/interop.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Working inside an existing CUDA or OpenCL program, with its contexts, streams and buffers. */

#ifndef LIBTHC_INTEROP_H_INCLUDED
#define LIBTHC_INTEROP_H_INCLUDED

#include "storage.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The device that works in the caller's cl_context, on the cl_device_id `handle`. It has a pool
 * of its own, and retains the context for the life of the process. The same pair always gives
 * the same device. Its index is higher than any of thc_device_get, and the Torch7 surface does
 * not see it.
 */
THC_EXPORT thc_error* thc_device_adopt_opencl(void* context, void* handle, thc_device** device);

/**
 * A stream, with one reference, over the caller's own. NULL gives the default stream.
 *
 * A cl_command_queue is retained; it must run in order, on the device and in its context. A
 * CUstream must be of the device's primary context, as the CUDA runtime's are, and the caller
 * may destroy it after the last release. cudaStreamPerThread is refused.
 */
THC_EXPORT thc_error* thc_stream_adopt(thc_device* device, void* handle, thc_stream** stream);

/**
 * A storage over part of a cl_mem of the device's context, which it retains until its last
 * release and the end of its last queued use. It cannot be resized, and its `data` is not valid
 * in the caller's kernels. A CL_MEM_READ_ONLY buffer gives a read-only storage.
 */
THC_EXPORT thc_error* thc_storage_borrow_opencl(thc_device* device, thc_element_type type,
    void* buffer, int64_t offset_bytes, int64_t size, thc_storage** storage);

#ifdef __cplusplus
}
#endif

#endif
