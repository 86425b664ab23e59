/* Generated from abi/torch7/th_half.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Half-precision numbers. */

#ifndef TH_THHALF_H_INCLUDED
#define TH_THHALF_H_INCLUDED

#include "../libthc/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The bits of an IEEE 754 binary16. */
typedef struct THHalf {
  unsigned short x;
} THHalf;

/** The bits of zero and of infinity, and an initialiser from bits. */
#define TH_HALF_ZERO 0x0U
#define TH_HALF_INF 0x7C00U
#ifndef TH_HALF_BITS_TO_LITERAL
#define TH_HALF_BITS_TO_LITERAL(bits) {bits}
#endif

/** Rounds to the nearest half, ties to even. From 65520 up the result is infinite. */
THC_EXPORT THHalf TH_float2half(float value);

/** Exact. */
THC_EXPORT float TH_half2float(THHalf value);

/** As TH_float2half, through pointers. */
THC_EXPORT void TH_float2halfbits(float* value, unsigned short* bits);

/** As TH_half2float, through pointers. */
THC_EXPORT void TH_halfbits2float(unsigned short* bits, float* value);

#ifdef __cplusplus
}
#endif

#endif
