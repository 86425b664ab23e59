#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "storage/access.hpp"

namespace thc {

inline constexpr std::size_t max_rank = 32;

// A row-major shape over part of a storage, which it does not own.
struct Tensor {
  // Fails unless the shape is valid and lies within the storage.
  Tensor(Storage& storage, std::int64_t offset, std::span<const std::int64_t> shape);

  Storage* storage;
  storage::Range range;
  std::vector<std::int64_t> shape;
};

// The product of the extents. Fails on too many, on a negative one, and on overflow.
std::int64_t element_count(std::span<const std::int64_t> shape);

// The strides of row-major order with no gaps. The shape is valid.
std::vector<std::int64_t> compact_strides(std::span<const std::int64_t> shape);

}  // namespace thc
