/* Generated from abi/torch7/th_size.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Shapes, as arrays of `rank` sizes. */

#ifndef TH_THSIZE_H_INCLUDED
#define TH_THSIZE_H_INCLUDED

#include "THGeneral.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Whether two shapes have the same rank and sizes. */
THC_EXPORT int THSize_isSameSizeAs(const int64_t* a, int64_t aRank, const int64_t* b,
    int64_t bRank);

/** The product of the sizes; 0 for rank 0. */
THC_EXPORT ptrdiff_t THSize_nElement(int64_t rank, int64_t* sizes);

#ifdef __cplusplus
}
#endif

#endif
