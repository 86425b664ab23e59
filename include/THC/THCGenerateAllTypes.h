/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Includes the file that THC_GENERIC_FILE names once for each of: Byte, Char, Short, Int, Long,
 * Half, Float, Double.
 */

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

#define real int64_t
#define accreal int64_t
#define Real Long
#define THC_REAL_IS_LONG
#define CReal CudaLong
#include THC_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef THC_REAL_IS_LONG
#undef CReal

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
