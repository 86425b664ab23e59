#pragma once

#include <span>

#include "array/array.hpp"

// Operations that stand alone between fused kernels. Their callers have done NumPy's part: checks,
// promotion, broadcasting and moving axes. Unless a routine says otherwise:
// - operands and results are contiguous, not empty, and on the stream's device;
// - results are allocated, and overlap nothing;
// - work is only queued, in order with other streams, and results inherit their operands' faults;
// - "along the last axis" means for each row, and a NaN is greater than every number.
namespace thc::array::routines {

// [..., m, k] by [..., k, n] into [..., m, n]. All have one type and the same leading axes. The
// operands have any strides, 0 and negative ones too.
void matmul(const Array& first, const Array& second, const Array& result, Stream& stream);
// The library that matmul uses on this device. Fails as unavailable, with the cause, if it has
// none.
const char* blas_name(Device& device);

// Inclusive sums along the middle axis of [outer, n, inner]. Values convert to the result's type,
// and half and bfloat16 are added in float. A 64-bit integer sum that overflows is a fault.
void cumulative_sum(const Array& values, const Array& sums, Stream& stream);

// Both are stable, in either direction, along the last axis. Indices are int64.
void sort(const Array& values, bool descending, const Array& sorted, Stream& stream);
void argsort(const Array& values, bool descending, const Array& indices, Stream& stream);
// The first elements, as many as `best` has along the last axis, that such a sort would give.
void top_k(const Array& values, bool descending, const Array& best, const Array& indices,
           Stream& stream);
// `sorted` has one axis and the type of `values`. `indices` is int64, with the shape of `values`.
void searchsorted(const Array& sorted, const Array& values, bool right, const Array& indices,
                  Stream& stream);

// The elements of `values` where `mask` is true, along one axis; with no values, their int64 places
// in row-major order. It waits for their count.
Array compress(const Array& mask, const Array* values, Stream& stream);

}  // namespace thc::array::routines
