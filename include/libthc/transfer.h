/* Generated from abi/native/transfer.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Asynchronous copies between a storage and host memory, and copies by a list of indices.
 *
 * `host` holds elements of the storage's type, at any alignment. It and `indices` may be NULL
 * if `count` is 0. To convert on the way, thc_storage_borrow the memory and use
 * thc_storage_copy.
 */

#ifndef LIBTHC_TRANSFER_H_INCLUDED
#define LIBTHC_TRANSFER_H_INCLUDED

#include "storage.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * As thc_storage_read, but `host` holds the elements only once the event has finished.
 *
 * The call returns at once if `host` is pinned for the storage's device: by
 * thc_storage_new_pinned, whose memory may be released meanwhile, or by the CUDA driver. With
 * any other memory it does the whole copy first.
 */
THC_EXPORT thc_error* thc_storage_read_async(thc_storage* storage, int64_t offset, int64_t count,
    void* host, thc_stream* stream, thc_event** event);

/**
 * As thc_storage_write, but `host` must not change until the event has finished. It returns at
 * once for the same memory as thc_storage_read_async.
 */
THC_EXPORT thc_error* thc_storage_write_async(thc_storage* storage, int64_t offset, int64_t count,
    const void* host, thc_stream* stream, thc_event** event);

/**
 * host[i] = storage[indices[i]], for each i below `count`, and waits for them. Every index is
 * checked first. `host` overlaps neither `indices` nor the storage.
 */
THC_EXPORT thc_error* thc_storage_gather(thc_storage* storage, const int64_t* indices,
    int64_t count, void* host, thc_stream* stream);

/**
 * storage[indices[i]] = host[i], for each i below `count`. Every index is checked first, and of
 * equal indices the last wins. Neither `host` nor `indices` overlaps the storage.
 */
THC_EXPORT thc_error* thc_storage_scatter(thc_storage* storage, const int64_t* indices,
    int64_t count, const void* host, thc_stream* stream);

#ifdef __cplusplus
}
#endif

#endif
