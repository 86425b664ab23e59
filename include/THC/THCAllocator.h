/* Generated from abi/torch7/thc_allocator.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** cutorch's allocators of host memory. Both take it from the pool of THCCachingHostAllocator. */

#ifndef THC_THCALLOCATOR_H_INCLUDED
#define THC_THCALLOCATOR_H_INCLUDED

#include "THCGeneral.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Pinned host memory. It needs no context. */
extern THC_EXPORT THAllocator THCudaHostAllocator;

/** Host memory that the device can reach. It needs no context. */
extern THC_EXPORT THAllocator THCUVAAllocator;

#ifdef __cplusplus
}
#endif

#endif
