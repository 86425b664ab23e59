/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

/** Includes the file that TH_GENERIC_FILE names once for each of: Half. */

#ifndef TH_GENERIC_FILE
#error "Define TH_GENERIC_FILE before including this header"
#endif

#include "THGeneral.h"
#include "THHalf.h"

#define real THHalf
#define accreal float
#define Real Half
#define TH_REAL_IS_HALF
#define THInf TH_HALF_BITS_TO_LITERAL(TH_HALF_INF)
#define TH_CONVERT_REAL_TO_ACCREAL(value) TH_half2float(value)
#define TH_CONVERT_ACCREAL_TO_REAL(value) TH_float2half(value)
#include TH_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef TH_REAL_IS_HALF
#undef THInf
#undef TH_CONVERT_REAL_TO_ACCREAL
#undef TH_CONVERT_ACCREAL_TO_REAL

#undef TH_GENERIC_FILE
