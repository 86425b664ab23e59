#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "formats/header.hpp"

namespace thc::formats {

// Receives row-major elements from number `first` on. It may change them.
using TileWriter = std::function<void(std::size_t first, std::span<std::byte> elements)>;

// Gathers an entry that has strides, a tile at a time, so that its memory is bounded. `stored`
// starts at the entry's first element. A tile has room for the elements once they are decoded, and
// holds them in its stored_part.
void gather_strided(const Entry& entry, const Source& stored, const TileWriter& write);

}  // namespace thc::formats
