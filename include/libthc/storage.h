/* Generated from abi/native/storage.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Storages: flat, typed, reference-counted arrays on a device.
 *
 * A `stream` is of the storage's device, or NULL for that device's default. A call returns once
 * its work is queued and it is done with the caller's memory. Threads may use different
 * storages freely, and may retain, release, read and write disjoint ranges of one storage at
 * the same time. No other thread may use a storage while it is resized.
 */

#ifndef LIBTHC_STORAGE_H_INCLUDED
#define LIBTHC_STORAGE_H_INCLUDED

#include "element.h"
#include "stream.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The call that makes a storage gives the caller one reference. */
typedef struct thc_storage thc_storage;

/** The most bytes in a pattern of thc_storage_fill. */
#define THC_MAX_PATTERN_BYTES 128

typedef int32_t thc_storage_flags;
enum {
  /** thc_storage_resize can succeed, once the storage has no views. */
  THC_STORAGE_RESIZABLE = 1,
  THC_STORAGE_READ_ONLY = 2,
  /** Torch7 sees the storage as a TH<T>Storage. Without this flag, as a THC<T>Storage. */
  THC_STORAGE_TORCH7_HOST = 4,
};

typedef struct thc_storage_info {
  uint32_t struct_size;
  thc_element_type type;
  int64_t size;
  thc_device* device;
  /** The first element's address on the device. A resize may change it. */
  void* data;
  thc_storage_flags flags;
  uint32_t reserved;
} thc_storage_info;

/** Tells the owner of borrowed memory that libthc has finished with it. */
typedef void (*thc_release_notice)(void* context);

/**
 * A storage of `size` elements from the device's pool. They are not initialised, and start at a
 * multiple of 256 bytes.
 */
THC_EXPORT thc_error* thc_storage_new(thc_device* device, thc_element_type type, int64_t size,
    thc_stream* stream, thc_storage** storage);

/** A storage on the host, in memory that `device` reaches by DMA. It cannot be resized. */
THC_EXPORT thc_error* thc_storage_new_pinned(thc_device* device, thc_element_type type,
    int64_t size, thc_storage** storage);

/** A storage over part of `base`. While it lives, so does `base`, and neither can be resized. */
THC_EXPORT thc_error* thc_storage_view(thc_storage* base, int64_t offset, int64_t size,
    thc_storage** view);

/**
 * A storage over the caller's memory on `device`. It cannot be resized. `data` is aligned to
 * its elements, and may be NULL if `size` is 0.
 *
 * `notice` may be NULL. Otherwise it is called once with `context`, after the last release and
 * the last queued use: inside a later call for that device, on a caller's thread, and at the
 * latest in thc_device_synchronize. It is never called by a release, or if this call fails.
 */
THC_EXPORT thc_error* thc_storage_borrow(thc_device* device, thc_element_type type, void* data,
    int64_t size, thc_release_notice notice, void* context, thc_storage** storage);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void thc_storage_retain(thc_storage* storage);

/**
 * Drops a reference. Does nothing to NULL. A finalizer may call it, on any thread and at any
 * time: queued work still completes. It waits only to write back a shared mapping: see
 * thc_storage_close.
 */
THC_EXPORT void thc_storage_release(thc_storage* storage);

/** The type, size, device and address. */
THC_EXPORT thc_error* thc_storage_get_info(thc_storage* storage, thc_storage_info* info);

/**
 * Call this before queueing your own work on `stream`. It makes that stream wait for earlier
 * uses of the storage, and makes later uses and the release wait for that stream.
 *
 * On OpenCL, `handle` is a cl_mem and the elements start at `offset_bytes`; elsewhere it is the
 * address, and the offset is 0. The handle lasts until a resize or the last release, and is
 * NULL for an empty storage.
 */
THC_EXPORT thc_error* thc_storage_get_handle(thc_storage* storage, thc_stream* stream,
    void** handle, int64_t* offset_bytes);

/**
 * Keeps the elements that fit; new ones are not initialised. Fails with THC_ERROR_BUSY while
 * the storage has views or DLPack exports.
 */
THC_EXPORT thc_error* thc_storage_resize(thc_storage* storage, int64_t size, thc_stream* stream);

/**
 * Repeats a pattern over a range; the last repeat may be cut short. The pattern is a whole
 * number of elements, in at most THC_MAX_PATTERN_BYTES.
 */
THC_EXPORT thc_error* thc_storage_fill(thc_storage* storage, int64_t offset, int64_t count,
    const void* pattern, int64_t pattern_bytes, thc_stream* stream);

/** Copies a range to host memory, and waits for it. `host` may be NULL if `count` is 0. */
THC_EXPORT thc_error* thc_storage_read(thc_storage* storage, int64_t offset, int64_t count,
    void* host, thc_stream* stream);

/** Copies host memory into a range. `host` may be NULL if `count` is 0. */
THC_EXPORT thc_error* thc_storage_write(thc_storage* storage, int64_t offset, int64_t count,
    const void* host, thc_stream* stream);

/**
 * Copies a range between any two storages, converting if their types differ. They may overlap,
 * or be of different devices or back ends; `stream` is then of either device.
 */
THC_EXPORT thc_error* thc_storage_copy(thc_storage* to, int64_t to_offset, thc_storage* from,
    int64_t from_offset, int64_t count, thc_conversion conversion, thc_stream* stream);

/**
 * A new reference to a TH<T>Storage or THC<T>Storage, as a thc_storage. Both are the same
 * object.
 */
THC_EXPORT thc_error* thc_storage_from_torch7(void* torch7, thc_storage** storage);

/**
 * A new reference to the storage as Torch7's struct, to be released by Torch7's `free`.
 * THC_STORAGE_TORCH7_HOST tells which struct it is. Fails for element types that Torch7 lacks,
 * and for a THC<T>Storage outside the default back end.
 */
THC_EXPORT thc_error* thc_storage_to_torch7(thc_storage* storage, void** torch7);

#ifdef __cplusplus
}
#endif

#endif
