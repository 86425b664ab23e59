#pragma once

#include <cstdint>

#include "array/array.hpp"

namespace thc::array::routines {

// A batch of matrix products. `first` is [batch, rows, depth] and `second` is [batch, depth,
// columns], with any strides. `result` is [batch, rows, columns], and each of its matrices is
// contiguous.
struct Product {
  Array first;
  Array second;
  Array result;

  std::int64_t batch() const { return result.shape()[0]; }
  std::int64_t rows() const { return result.shape()[1]; }
  std::int64_t columns() const { return result.shape()[2]; }
  std::int64_t depth() const { return first.shape()[2]; }
};

inline std::int64_t stride_of(const Array& array, std::size_t axis) {
  return array.layout().place.steps[axis];
}

}  // namespace thc::array::routines
