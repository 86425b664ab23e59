/* Generated from abi/native/progress.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Watching and stopping long calls from another thread. */

#ifndef LIBTHC_PROGRESS_H_INCLUDED
#define LIBTHC_PROGRESS_H_INCLUDED

#include "error.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Counts the bytes of all the calls that it is given to. It must outlive them. */
typedef struct thc_progress thc_progress;

/** A progress whose two counts start at 0. */
THC_EXPORT thc_error* thc_progress_new(thc_progress** progress);

/** A call adds its bytes to the total when it starts, and to those done as it goes. */
THC_EXPORT thc_error* thc_progress_get(thc_progress* progress, int64_t* done_bytes,
    int64_t* total_bytes);

/**
 * Makes running and later calls that use this progress fail with THC_ERROR_CANCELLED, unless
 * they are about to succeed. It is safe in a signal handler. Does nothing to NULL.
 */
THC_EXPORT void thc_progress_cancel(thc_progress* progress);

/** Frees a progress. Does nothing to NULL. */
THC_EXPORT void thc_progress_release(thc_progress* progress);

#ifdef __cplusplus
}
#endif

#endif
