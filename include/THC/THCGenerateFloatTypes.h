/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

/** Includes the file that THC_GENERIC_FILE names once for each of: Half, Float, Double. */

#ifndef THC_GENERIC_FILE
#error "Define THC_GENERIC_FILE before including this header"
#endif

#include "THCGeneral.h"
#include "THCHalf.h"

#define real THHalf
#define accreal float
#define Real Half
#define THC_REAL_IS_HALF
#define CReal CudaHalf
#include THC_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef THC_REAL_IS_HALF
#undef CReal

#define real float
#define accreal float
#define Real Float
#define THC_REAL_IS_FLOAT
#define CReal Cuda
#include THC_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef THC_REAL_IS_FLOAT
#undef CReal

#define real double
#define accreal double
#define Real Double
#define THC_REAL_IS_DOUBLE
#define CReal CudaDouble
#include THC_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef THC_REAL_IS_DOUBLE
#undef CReal

#undef THC_GENERIC_FILE
