/* Generated from abi/native/interrupt.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Ending a long call when the program gets Ctrl-C, or a timeout of its own. */

#ifndef LIBTHC_INTERRUPT_H_INCLUDED
#define LIBTHC_INTERRUPT_H_INCLUDED

#include "error.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Gives non-zero if the call should stop. It runs on the thread that made the call, with no
 * lock held, and must return normally. `seconds` is how long that call has been waiting.
 */
typedef int32_t (*thc_interrupt_check)(void* context, double seconds);

/**
 * Sets the process's check; NULL removes it. Set it before launching. A kernel on the host, or
 * a wait for one on a device, calls it every 20 ms from the 20th on. Reads, writes and the
 * synchronize calls are such waits.
 *
 * A call that is stopped fails with THC_ERROR_CANCELLED. A kernel on the host has then ended,
 * and its outputs are partly written. One on a device runs on, but exit no longer waits for it.
 */
THC_EXPORT thc_error* thc_set_interrupt_check(thc_interrupt_check check, void* context);

#ifdef __cplusplus
}
#endif

#endif
