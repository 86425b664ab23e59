/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

/** Includes the file that THC_GENERIC_FILE names once for each of: Byte. */

#ifndef THC_GENERIC_FILE
#error "Define THC_GENERIC_FILE before including this header"
#endif

#include "THCGeneral.h"
#include "THCHalf.h"

#define real uint8_t
#define accreal int64_t
#define Real Byte
#define THC_REAL_IS_BYTE
#define CReal CudaByte
#include THC_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef THC_REAL_IS_BYTE
#undef CReal

#undef THC_GENERIC_FILE
