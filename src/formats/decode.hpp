#pragma once

#include <cstddef>
#include <span>

#include "formats/header.hpp"

// Turns an entry's stored bytes into elements of its type, in place.
namespace thc::formats {

// The part of `elements` that their stored bytes must be read into.
inline std::span<std::byte> stored_part(const Entry& entry, std::span<std::byte> elements) {
  return entry.is_float8() ? elements.last(elements.size() / 2) : elements;
}

// Swaps big-endian elements, and widens 8-bit floats.
void decode(const Entry& entry, std::span<std::byte> elements);

}  // namespace thc::formats
