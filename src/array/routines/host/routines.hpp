#pragma once

#include "array/routines/product.hpp"

namespace thc::array::routines {

inline bool is_host(const Stream& stream) {
  return stream.device().backend().kind() == backend::Kind::host;
}

// The routines as loops on the worker threads. See routines/routines.hpp for the contracts.
namespace on_host {

void multiply(const Product& product, Stream& stream);
void cumulative_sum(const Array& values, const Array& sums, Stream& stream);
void sort(const Array& values, bool descending, const Array& sorted, Stream& stream);
void argsort(const Array& values, bool descending, const Array& indices, Stream& stream);
void top_k(const Array& values, bool descending, const Array& best, const Array& indices,
           Stream& stream);
void searchsorted(const Array& sorted, const Array& values, bool right, const Array& indices,
                  Stream& stream);
Array compress(const Array& mask, const Array* values, Stream& stream);

}  // namespace on_host
}  // namespace thc::array::routines
