/* Generated from abi/native/share.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * One storage in several processes of a machine, with no copy.
 *
 * Streams do not order work between processes. A writer waits for its stream, then tells the
 * reader.
 */

#ifndef LIBTHC_SHARE_H_INCLUDED
#define LIBTHC_SHARE_H_INCLUDED

#include "storage.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The size of a description. */
#define THC_SHARE_DESCRIPTION_BYTES 128

/**
 * A storage of zeros that other processes can import. It cannot be resized. It is an allocation
 * of its own, outside the pool, its statistics and its limit, and it holds one file descriptor.
 * THC_ERROR_UNSUPPORTED on OpenCL.
 */
THC_EXPORT thc_error* thc_storage_new_shareable(thc_device* device, thc_element_type type,
    int64_t size, thc_storage** storage);

/**
 * Gives what another process needs to import a shareable or imported storage, but not a view.
 * Send the descriptor over a Unix socket with SCM_RIGHTS, then close it: it holds the memory,
 * and is closed on exec. `description` receives THC_SHARE_DESCRIPTION_BYTES bytes, and must
 * have room for them.
 */
THC_EXPORT thc_error* thc_storage_export_fd(thc_storage* storage, void* description,
    int64_t description_bytes, int32_t* descriptor);

/**
 * Opens an exported storage, on the same physical device whatever its index here. The caller
 * still closes `descriptor`. The memory lasts until no process has a storage or a descriptor of
 * it.
 *
 * THC_ERROR_FORMAT for a damaged description, THC_ERROR_INVALID_ARGUMENT for a descriptor of
 * another kind or too small, and THC_ERROR_UNAVAILABLE if this process cannot see the device.
 */
THC_EXPORT thc_error* thc_storage_import_fd(int32_t descriptor, const void* description,
    int64_t description_bytes, thc_storage** storage);

#ifdef __cplusplus
}
#endif

#endif
