/* Generated from abi/native/mapping.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Storages over the raw bytes of files. */

#ifndef LIBTHC_MAPPING_H_INCLUDED
#define LIBTHC_MAPPING_H_INCLUDED

#include "storage.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A size that stands for all the whole elements from the offset on. */
#define THC_MAP_TO_END (-1)

typedef int32_t thc_map_flags;
enum {
  /**
   * Writes reach the file. A file that is missing or too short is created or extended, and its
   * disk space is reserved.
   *
   * A device's copy is written back by thc_storage_flush, thc_storage_close and
   * thc_device_synchronize, which return a failure, and by the last release and normal exit,
   * which print it on stderr. Only changed elements are written. Where another mapping or
   * process has changed elements among ours within one 4 KiB page, that page is left alone and
   * the write-back fails with THC_ERROR_IO.
   */
  THC_MAP_SHARED = 1,
  /** Writing the storage is an error, and the file is never created or changed. */
  THC_MAP_READ_ONLY = 2,
};

/**
 * A storage of `size` elements of a file, at least one, from `offset_bytes`. It cannot be
 * resized. The host maps the file's pages, so the file must not be cut short meanwhile; other
 * devices get a copy. The host gets a copy too if the offset is not a multiple of the element's
 * size. A mapping that writes to the file refuses such an offset.
 */
THC_EXPORT thc_error* thc_storage_map(thc_device* device, thc_element_type type, const char* path,
    int64_t offset_bytes, int64_t size, thc_map_flags flags, thc_stream* stream,
    thc_storage** storage);

/**
 * Writes a shared mapping, or the one under a view, to its disk, and waits for that. Does
 * nothing to other storages.
 */
THC_EXPORT thc_error* thc_storage_flush(thc_storage* storage);

/**
 * Drops a reference to any storage, as thc_storage_release does, but first writes back the part
 * of a shared mapping that it covers, even if other references or views remain. The reference
 * is dropped even if that fails. It does not wait for the disk. Does nothing to NULL.
 */
THC_EXPORT thc_error* thc_storage_close(thc_storage* storage);

#ifdef __cplusplus
}
#endif

#endif
