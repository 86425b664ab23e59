/* Generated from abi/ by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Includes the file that TH_GENERIC_FILE names once for each of: Byte, Char, Short, Int, Long,
 * Float, Double.
 */

#ifndef TH_GENERIC_FILE
#error "Define TH_GENERIC_FILE before including this header"
#endif

#include "THGeneral.h"
#include "THHalf.h"

#define real uint8_t
#define accreal int64_t
#define Real Byte
#define TH_REAL_IS_BYTE
#define THInf UINT8_MAX
#define TH_CONVERT_REAL_TO_ACCREAL(value) (accreal)(value)
#define TH_CONVERT_ACCREAL_TO_REAL(value) (real)(value)
#include TH_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef TH_REAL_IS_BYTE
#undef THInf
#undef TH_CONVERT_REAL_TO_ACCREAL
#undef TH_CONVERT_ACCREAL_TO_REAL

#define real int8_t
#define accreal int64_t
#define Real Char
#define TH_REAL_IS_CHAR
#define THInf INT8_MAX
#define TH_CONVERT_REAL_TO_ACCREAL(value) (accreal)(value)
#define TH_CONVERT_ACCREAL_TO_REAL(value) (real)(value)
#include TH_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef TH_REAL_IS_CHAR
#undef THInf
#undef TH_CONVERT_REAL_TO_ACCREAL
#undef TH_CONVERT_ACCREAL_TO_REAL

#define real int16_t
#define accreal int64_t
#define Real Short
#define TH_REAL_IS_SHORT
#define THInf INT16_MAX
#define TH_CONVERT_REAL_TO_ACCREAL(value) (accreal)(value)
#define TH_CONVERT_ACCREAL_TO_REAL(value) (real)(value)
#include TH_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef TH_REAL_IS_SHORT
#undef THInf
#undef TH_CONVERT_REAL_TO_ACCREAL
#undef TH_CONVERT_ACCREAL_TO_REAL

#define real int32_t
#define accreal int64_t
#define Real Int
#define TH_REAL_IS_INT
#define THInf INT32_MAX
#define TH_CONVERT_REAL_TO_ACCREAL(value) (accreal)(value)
#define TH_CONVERT_ACCREAL_TO_REAL(value) (real)(value)
#include TH_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef TH_REAL_IS_INT
#undef THInf
#undef TH_CONVERT_REAL_TO_ACCREAL
#undef TH_CONVERT_ACCREAL_TO_REAL

#define real int64_t
#define accreal int64_t
#define Real Long
#define TH_REAL_IS_LONG
#define THInf INT64_MAX
#define TH_CONVERT_REAL_TO_ACCREAL(value) (accreal)(value)
#define TH_CONVERT_ACCREAL_TO_REAL(value) (real)(value)
#include TH_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef TH_REAL_IS_LONG
#undef THInf
#undef TH_CONVERT_REAL_TO_ACCREAL
#undef TH_CONVERT_ACCREAL_TO_REAL

#define real float
#define accreal double
#define Real Float
#define TH_REAL_IS_FLOAT
#define THInf FLT_MAX
#define TH_CONVERT_REAL_TO_ACCREAL(value) (accreal)(value)
#define TH_CONVERT_ACCREAL_TO_REAL(value) (real)(value)
#include TH_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef TH_REAL_IS_FLOAT
#undef THInf
#undef TH_CONVERT_REAL_TO_ACCREAL
#undef TH_CONVERT_ACCREAL_TO_REAL

#define real double
#define accreal double
#define Real Double
#define TH_REAL_IS_DOUBLE
#define THInf DBL_MAX
#define TH_CONVERT_REAL_TO_ACCREAL(value) (accreal)(value)
#define TH_CONVERT_ACCREAL_TO_REAL(value) (real)(value)
#include TH_GENERIC_FILE
#undef real
#undef accreal
#undef Real
#undef TH_REAL_IS_DOUBLE
#undef THInf
#undef TH_CONVERT_REAL_TO_ACCREAL
#undef TH_CONVERT_ACCREAL_TO_REAL

#undef TH_GENERIC_FILE
