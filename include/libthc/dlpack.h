/* Generated from abi/native/dlpack.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * DLPack, in both directions and with no copy. Its structs pass as `void*`, so this header
 * needs no dlpack.h, and works beside any version of it.
 */

#ifndef LIBTHC_DLPACK_H_INCLUDED
#define LIBTHC_DLPACK_H_INCLUDED

#include "tensor.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What `managed` points to. */
typedef int32_t thc_dlpack_form;
enum {
  /** A DLManagedTensorVersioned, of major version 1. */
  THC_DLPACK_VERSIONED = 0,
  /** A DLManagedTensor. It has no read-only flag. */
  THC_DLPACK_LEGACY = 1,
};

/**
 * Describes a tensor to another library. The storage lives, and cannot be resized, until the
 * deleter is called, which any thread may do at any time. On OpenCL `data` is a cl_mem.
 *
 * `consumer` is the CUstream or cl_command_queue that will use it, or NULL for the default
 * stream; the host ignores it. That stream waits for earlier uses of the storage. libthc's next
 * use of the storage waits for that stream, and so does its first use after the deleter is
 * called.
 */
THC_EXPORT thc_error* thc_dlpack_export(const thc_tensor* tensor, thc_dlpack_form form,
    void* consumer, void** managed);

/**
 * Makes a storage over another library's contiguous tensor, and takes over `managed`. After a
 * failure that stays the caller's. `stream` is the stream whose handle the producer was given;
 * on OpenCL it also picks the device, which must be in the context of the cl_mem.
 *
 * The deleter is called once. On the host the last release calls it. Elsewhere it is called
 * when a release notice would be: see thc_storage_borrow. It is not called once the process is
 * exiting.
 */
THC_EXPORT thc_error* thc_dlpack_import(void* managed, thc_dlpack_form form, thc_stream* stream,
    thc_tensor* tensor);

/** Calls the deleter of a DLManagedTensorVersioned that no consumer took. Does nothing to NULL. */
THC_EXPORT void thc_dlpack_release(void* managed);

/** The same for a DLManagedTensor. */
THC_EXPORT void thc_dlpack_release_legacy(void* managed);

#ifdef __cplusplus
}
#endif

#endif
