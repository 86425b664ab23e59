/* Generated from abi/torch7/th_atomic.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Sequentially consistent operations on a caller's integers. */

#ifndef TH_THATOMIC_H_INCLUDED
#define TH_THATOMIC_H_INCLUDED

#include "THGeneral.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Stores `value`. */
THC_EXPORT void THAtomicSet(volatile int* place, int value);

/** Loads the value. */
THC_EXPORT int THAtomicGet(volatile int* place);

/** Adds `value`, and returns what was there before. */
THC_EXPORT int THAtomicAdd(volatile int* place, int value);

/** Stores `value` if `expected` is there. Returns 1 if it did, or else 0. */
THC_EXPORT int THAtomicCompareAndSwap(volatile int* place, int expected, int value);

/** Stores `value`. */
THC_EXPORT void THAtomicSetLong(volatile int64_t* place, int64_t value);

/** Loads the value. */
THC_EXPORT int64_t THAtomicGetLong(volatile int64_t* place);

/** Adds `value`, and returns what was there before. */
THC_EXPORT int64_t THAtomicAddLong(volatile int64_t* place, int64_t value);

/** Stores `value` if `expected` is there. Returns 1 if it did, or else 0. */
THC_EXPORT int64_t THAtomicCompareAndSwapLong(volatile int64_t* place, int64_t expected,
    int64_t value);

/** Stores `value`. */
THC_EXPORT void THAtomicSetPtrdiff(volatile ptrdiff_t* place, ptrdiff_t value);

/** Loads the value. */
THC_EXPORT ptrdiff_t THAtomicGetPtrdiff(volatile ptrdiff_t* place);

/** Adds `value`, and returns what was there before. */
THC_EXPORT ptrdiff_t THAtomicAddPtrdiff(volatile ptrdiff_t* place, ptrdiff_t value);

/** Stores `value` if `expected` is there. Returns 1 if it did, or else 0. */
THC_EXPORT ptrdiff_t THAtomicCompareAndSwapPtrdiff(volatile ptrdiff_t* place, ptrdiff_t expected,
    ptrdiff_t value);

/** Adds 1 to a reference count. */
THC_EXPORT void THAtomicIncrementRef(volatile int* count);

/** Takes 1 from a reference count. Returns 1 if that made it 0, or else 0. */
THC_EXPORT int THAtomicDecrementRef(volatile int* count);

#ifdef __cplusplus
}
#endif

#endif
