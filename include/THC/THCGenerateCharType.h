/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

/** Includes the file that THC_GENERIC_FILE names once for each of: Char. */

#ifndef THC_GENERIC_FILE
#error "Define THC_GENERIC_FILE before including this header"
#endif

#include "THCGeneral.h"
#include "THCHalf.h"

#define real int8_t
#define accreal int64_t
#define Real Char
#define THC_REAL_IS_CHAR
#define CReal CudaChar
#include THC_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef THC_REAL_IS_CHAR
#undef CReal

#undef THC_GENERIC_FILE
