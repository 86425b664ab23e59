/* Generated from abi/native/raw_kernel.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Kernels written by hand, in CUDA C++ or OpenCL C whichever the device compiles.
 *
 * libthc checks what it is given against the kernel's parameters, but not what the kernel does
 * with it: an access outside a storage damages others, as in any CUDA or OpenCL program.
 */

#ifndef LIBTHC_RAW_KERNEL_H_INCLUDED
#define LIBTHC_RAW_KERNEL_H_INCLUDED

#include "storage.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A compiled kernel of one device. Any thread may launch it. */
typedef struct thc_raw_kernel thc_raw_kernel;

/** The extents of a launch along x, y and z. Use 1 for an axis that is not wanted. */
typedef struct thc_raw_grid {
  uint32_t struct_size;
  /** The threads in each group: CUDA's block, or OpenCL's local size. */
  int32_t threads[3];
  /** The number of groups. If any is 0, nothing runs. */
  int64_t groups[3];
} thc_raw_grid;

/** Either a storage or a value, with the other NULL. */
typedef struct thc_raw_argument {
  /** The kernel gets a pointer to the storage's first element, or a null pointer if it is empty. */
  thc_storage* storage;
  const void* value;
  int64_t value_bytes;
} thc_raw_argument;

/**
 * Compiles `source`, or finds it in the cache, for its kernel named `entry`. In CUDA C++ that
 * may be qualified, or an instance of a template. `options` are the compiler's, separated by
 * spaces, or NULL. Files that the source includes are not part of the cache's key.
 *
 * Fails with THC_ERROR_COMPILE and the compiler's log, and on the host with
 * THC_ERROR_UNSUPPORTED.
 */
THC_EXPORT thc_error* thc_raw_kernel_compile(thc_device* device, const char* source,
    const char* entry, const char* options, thc_raw_kernel** kernel);

/**
 * Queues the kernel, after earlier work on its storages and before later work on them. Values
 * are copied before the call returns. `stream` may be NULL, and `arguments` too if `count` is
 * 0.
 */
THC_EXPORT thc_error* thc_raw_kernel_launch(thc_raw_kernel* kernel, const thc_raw_grid* grid,
    const thc_raw_argument* arguments, int32_t count, thc_stream* stream);

/** Frees a kernel, without waiting: queued launches still run. Does nothing to NULL. */
THC_EXPORT void thc_raw_kernel_release(thc_raw_kernel* kernel);

#ifdef __cplusplus
}
#endif

#endif
