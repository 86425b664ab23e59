#pragma once

#include "formats/header.hpp"

// NumPy's format, versions 1 to 3: a Python dictionary, then one array.
namespace thc::formats::npy {

inline constexpr std::size_t max_header_bytes = 1 << 20;

bool starts(std::string_view start);
Header read(const Source& source);
// Returns the bytes before the data of an entry that has its type and shape.
std::string prefix(const Entry& entry);
// The same for the one entry of a whole file, whose offset it sets.
std::string write(Header& header);

}  // namespace thc::formats::npy
