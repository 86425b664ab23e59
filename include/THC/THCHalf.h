/* Generated from abi/torch7/thc_half.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * cutorch's names for half-precision numbers. THC.h leaves this header out, since CUDA's C++
 * has a `half` of its own: to use that one, include <cuda_fp16.h> first.
 */

#ifndef THC_THCHALF_H_INCLUDED
#define THC_THCHALF_H_INCLUDED

#include "../TH/THHalf.h"
#include "THCGeneral.h"

#define CUDA_HALF_TENSOR 1
#if !defined(__cplusplus) || !defined(__CUDA_FP16_H__)
typedef THHalf half;
#define THC_float2half TH_float2half
#define THC_half2float TH_half2float
#endif

#endif
