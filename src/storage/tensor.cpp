#include "storage/tensor.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "storage/checks.hpp"

namespace thc {

Tensor::Tensor(Storage& storage, std::int64_t offset, std::span<const std::int64_t> shape)
    : storage(&storage), range{offset, element_count(shape)}, shape(shape.begin(), shape.end()) {
  storage::check_range(storage, range.offset, range.count);
}

std::int64_t element_count(std::span<const std::int64_t> shape) {
  if (shape.size() > max_rank) {
    fail(ErrorCode::out_of_range, "the shape has {} axes; the limit is {}", shape.size(), max_rank);
  }
  // The other extents are checked even if one is 0, since strides are their products.
  std::int64_t product = 1;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] < 0) {
      fail(ErrorCode::invalid_argument, "axis {} has the negative extent {}", axis, shape[axis]);
    }
    if (__builtin_mul_overflow(product, std::max<std::int64_t>(shape[axis], 1), &product)) {
      fail(ErrorCode::out_of_range, "the shape passes 2^63 elements at axis {}, of extent {}", axis,
           shape[axis]);
    }
  }
  return std::find(shape.begin(), shape.end(), 0) == shape.end() ? product : 0;
}

std::vector<std::int64_t> compact_strides(std::span<const std::int64_t> shape) {
  std::vector<std::int64_t> strides(shape.size());
  std::int64_t stride = 1;
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    strides[axis] = stride;
    stride *= std::max<std::int64_t>(shape[axis], 1);
  }
  return strides;
}

}  // namespace thc
