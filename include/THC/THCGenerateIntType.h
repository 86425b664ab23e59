/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

/** Includes the file that THC_GENERIC_FILE names once for each of: Int. */

#ifndef THC_GENERIC_FILE
#error "Define THC_GENERIC_FILE before including this header"
#endif

#include "THCGeneral.h"
#include "THCHalf.h"

#define real int32_t
#define accreal int64_t
#define Real Int
#define THC_REAL_IS_INT
#define CReal CudaInt
#include THC_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef THC_REAL_IS_INT
#undef CReal

#undef THC_GENERIC_FILE
