/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

/** Includes the file that THC_GENERIC_FILE names once for each of: Short. */

#ifndef THC_GENERIC_FILE
#error "Define THC_GENERIC_FILE before including this header"
#endif

#include "THCGeneral.h"
#include "THCHalf.h"

#define real int16_t
#define accreal int64_t
#define Real Short
#define THC_REAL_IS_SHORT
#define CReal CudaShort
#include THC_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef THC_REAL_IS_SHORT
#undef CReal

#undef THC_GENERIC_FILE
