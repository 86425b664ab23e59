/* Generated from abi/native/reduce.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Ready-made kernels that reduce a range of a storage, of any element type, to one number.
 *
 * Each waits, and stores one element of `result_type` at `result`. On one device, the same
 * elements give the same bits on every run. The sum of an empty range is 0.
 *
 * Results from integers and THC_BOOL, and places, are exact. A floating `result_type` rounds
 * them once, and one that cannot hold them is THC_ERROR_OUT_OF_RANGE. Floating elements are
 * added in float64, or in float32 on a device that lacks that, and the result is converted as
 * by THC_CONVERSION_SATURATE.
 */

#ifndef LIBTHC_REDUCE_H_INCLUDED
#define LIBTHC_REDUCE_H_INCLUDED

#include "storage.h"

#ifdef __cplusplus
extern "C" {
#endif

/** All but the sum fail on an empty range. A NaN counts as both the least and the greatest. */
typedef int32_t thc_reduction;
enum {
  THC_REDUCTION_SUM = 0,
  THC_REDUCTION_MIN = 1,
  THC_REDUCTION_MAX = 2,
  /** The place of the first of the greatest, counted from `offset`. */
  THC_REDUCTION_ARGMAX = 3,
};

/** The sum, the least, the greatest or its place. */
THC_EXPORT thc_error* thc_storage_reduce(thc_storage* storage, int64_t offset, int64_t count,
    thc_reduction reduction, thc_element_type result_type, void* result, thc_stream* stream);

/** The sum of the products of two ranges, of one type and on one device. */
THC_EXPORT thc_error* thc_storage_dot(thc_storage* first, int64_t first_offset, thc_storage* second,
    int64_t second_offset, int64_t count, thc_element_type result_type, void* result,
    thc_stream* stream);

/** low + middle * 2^64 + high * 2^128. It holds any sum or dot product of integers. */
typedef struct thc_exact_integer {
  uint64_t low;
  uint64_t middle;
  int64_t high;
} thc_exact_integer;

/** The sum of a range of integers or THC_BOOL, however large. */
THC_EXPORT thc_error* thc_storage_sum_exact(thc_storage* storage, int64_t offset, int64_t count,
    thc_stream* stream, thc_exact_integer* result);

/** The same for a dot product. */
THC_EXPORT thc_error* thc_storage_dot_exact(thc_storage* first, int64_t first_offset,
    thc_storage* second, int64_t second_offset, int64_t count, thc_stream* stream,
    thc_exact_integer* result);

#ifdef __cplusplus
}
#endif

#endif
