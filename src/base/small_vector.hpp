#pragma once

#include <fmt/format.h>

#include <cstddef>

namespace thc {

// A vector of plain values that allocates only when it grows past `Inline` of them.
template <class T, std::size_t Inline>
using SmallVector = fmt::basic_memory_buffer<T, Inline>;

}  // namespace thc
