/* Generated from abi/native/element.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** The types of elements, and the rules for converting between them. */

#ifndef LIBTHC_ELEMENT_H_INCLUDED
#define LIBTHC_ELEMENT_H_INCLUDED

#include "error.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The first eight are Torch7's Byte, Char, Short, Int, Long, Half, Float and Double. */
typedef int32_t thc_element_type;
enum {
  THC_UINT8 = 0,
  THC_INT8 = 1,
  THC_INT16 = 2,
  THC_INT32 = 3,
  THC_INT64 = 4,
  THC_FLOAT16 = 5,
  THC_FLOAT32 = 6,
  THC_FLOAT64 = 7,
  THC_UINT16 = 8,
  THC_UINT32 = 9,
  THC_UINT64 = 10,
  /** One byte. Every value but 0 is true, and true converts to 1. */
  THC_BOOL = 11,
  THC_BFLOAT16 = 12,
};

/**
 * What becomes of a value that the new type cannot hold. A conversion to a floating type rounds
 * to nearest even. Under the first two rules, a conversion to an integer type rounds toward
 * zero, and every value but zero converts to true.
 */
typedef int32_t thc_conversion;
enum {
  /** An integer type gets its nearest value, and 0 for NaN. */
  THC_CONVERSION_SATURATE = 0,
  /**
   * The rule of TH/THStorage.h: integers wrap. From floats, THC_UINT16 takes the low bits of
   * the THC_INT32 result; THC_UINT32 and THC_UINT64 take those of the THC_INT64 result, but
   * THC_UINT64 is also exact from 2^63 up to 2^64.
   */
  THC_CONVERSION_TORCH7 = 1,
  /**
   * The call fails with THC_ERROR_OUT_OF_RANGE, and writes nothing, if a value would change
   * other than by rounding to a floating type. An integer type takes whole numbers in its
   * range, THC_BOOL takes 0 and 1, and a finite value may not become infinite. Values on a
   * device are read to the host for the check, unless the new type can hold them all.
   */
  THC_CONVERSION_CHECKED = 2,
};

/** The bytes in an element. */
THC_EXPORT thc_error* thc_element_get_bytes(thc_element_type type, int64_t* bytes);

/** A name such as "float32". It lasts as long as the process. */
THC_EXPORT thc_error* thc_element_get_name(thc_element_type type, const char** name);

/**
 * Converts `count` elements in host memory. `to` and `from` may have any alignment, may
 * overlap, and may be NULL if `count` is 0.
 */
THC_EXPORT thc_error* thc_element_convert(thc_element_type to_type, void* to,
    thc_element_type from_type, const void* from, int64_t count, thc_conversion conversion);

/** The bits of the nearest THC_FLOAT16, ties to even. From 65520 up that is infinity. */
THC_EXPORT uint16_t thc_half_from_float(float value);

/** The exact value of a THC_FLOAT16. */
THC_EXPORT float thc_half_to_float(uint16_t bits);

/** The bits of the nearest THC_BFLOAT16, ties to even. */
THC_EXPORT uint16_t thc_bfloat16_from_float(float value);

/** The exact value of a THC_BFLOAT16. */
THC_EXPORT float thc_bfloat16_to_float(uint16_t bits);

#ifdef __cplusplus
}
#endif

#endif
