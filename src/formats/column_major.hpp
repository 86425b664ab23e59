#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace thc::formats {

// The two ends of a reordering. Each moves `count` elements, from number `first` in its own order.
struct Reordering {
  // Column-major. It is called on several threads at once.
  std::function<void(std::size_t first, std::size_t count, std::byte* to)> read;
  // Row-major, on the caller's thread.
  std::function<void(std::size_t first, std::size_t count, std::byte* from)> write;
};

// Turns a column-major array, which is not empty, into a row-major one. It goes a tile at a time,
// so its memory is bounded, and shapes the tiles so that both reads and writes are long.
void reorder(std::span<const std::int64_t> shape, std::size_t element_bytes,
             const Reordering& ends);

}  // namespace thc::formats
