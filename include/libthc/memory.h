/* Generated from abi/native/memory.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * The pool that a device's storages come from. It keeps released memory for reuse, and gives
 * all of that back before it reports THC_ERROR_OUT_OF_MEMORY.
 */

#ifndef LIBTHC_MEMORY_H_INCLUDED
#define LIBTHC_MEMORY_H_INCLUDED

#include "device.h"

#ifdef __cplusplus
extern "C" {
#endif

#define THC_MEMORY_UNLIMITED (-1)

typedef struct thc_memory_info {
  uint32_t struct_size;
  uint32_t reserved;
  /** The bytes in use, with each storage rounded up to its block. */
  int64_t live_bytes;
  int64_t peak_live_bytes;
  /** The bytes taken from the device, in use or not. */
  int64_t held_bytes;
  int64_t peak_held_bytes;
  /** The bytes that the pool could still take from the device, within its limit. */
  int64_t free_bytes;
  /** The most that the pool may hold, or THC_MEMORY_UNLIMITED. */
  int64_t limit_bytes;
  /** Pinned host memory of this device, in use and in all. The figures above leave it out. */
  int64_t pinned_live_bytes;
  int64_t pinned_held_bytes;
} thc_memory_info;

/** The pool's statistics. */
THC_EXPORT thc_error* thc_memory_get_info(thc_device* device, thc_memory_info* info);

/**
 * Caps what the pool holds, in place of the variable THC_MEMORY_LIMIT. THC_MEMORY_UNLIMITED
 * lifts the cap. Storages that exist are left alone. The pool of pinned memory gives idle
 * memory back before it grows past the same size, but refuses nothing for it.
 */
THC_EXPORT thc_error* thc_memory_set_limit(thc_device* device, int64_t bytes);

/** Gives idle memory back, pinned memory too, after waiting for the streams that used it. */
THC_EXPORT thc_error* thc_memory_trim(thc_device* device);

/** Lowers both peaks to the present values. */
THC_EXPORT thc_error* thc_memory_reset_peaks(thc_device* device);

#ifdef __cplusplus
}
#endif

#endif
