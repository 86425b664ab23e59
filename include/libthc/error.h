/* Generated from abi/native/error.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** What a failed call returns. */

#ifndef LIBTHC_ERROR_H_INCLUDED
#define LIBTHC_ERROR_H_INCLUDED

#include <stdint.h>

#include "export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A code and a message. The caller owns it, and may pass it between threads. */
typedef struct thc_error thc_error;

/** Later versions may add codes. */
typedef int32_t thc_error_code;
enum {
  THC_OK = 0,
  THC_ERROR_INVALID_ARGUMENT = 1,
  /** An index or a range lies outside a storage, or a type cannot hold a value. */
  THC_ERROR_OUT_OF_RANGE = 2,
  /** Safe to retry once something has been released. */
  THC_ERROR_OUT_OF_MEMORY = 3,
  /** This back end, device or version cannot do it. */
  THC_ERROR_UNSUPPORTED = 4,
  /**
   * No driver or no device; or the back end was started before a fork; or the process is
   * ending.
   */
  THC_ERROR_UNAVAILABLE = 5,
  /** The driver reported a failure. */
  THC_ERROR_DEVICE = 6,
  THC_ERROR_IO = 7,
  /** The storage cannot be resized while it has views or DLPack exports. */
  THC_ERROR_BUSY = 8,
  THC_ERROR_INTERNAL = 9,
  /** A file or a description is damaged, or of a kind that libthc does not read. */
  THC_ERROR_FORMAT = 10,
  THC_ERROR_CANCELLED = 11,
  /** Misuse of the kernel language, found while building or running. */
  THC_ERROR_KERNEL = 12,
  /** The device's compiler refused a kernel. The message holds its log. */
  THC_ERROR_COMPILE = 13,
};

/**
 * An error whose message is "`call`: `problem`", for libraries built on libthc to return as
 * their own. Never NULL: a bad argument, THC_OK included, gives an error about that.
 */
THC_EXPORT thc_error* thc_error_new(thc_error_code code, const char* call, const char* problem);

/** The error's code, or THC_OK for NULL. */
THC_EXPORT thc_error_code thc_error_get_code(const thc_error* error);

/**
 * The message, which names the call, the value at fault and the limit, or "" for NULL. It lasts
 * until the error is released.
 */
THC_EXPORT const char* thc_error_get_message(const thc_error* error);

/** Frees an error. Does nothing to NULL. */
THC_EXPORT void thc_error_release(thc_error* error);

#ifdef __cplusplus
}
#endif

#endif
