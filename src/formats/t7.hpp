#pragma once

#include <string_view>

#include "formats/header.hpp"

// What Torch7's torch.save writes in binary mode, on a little-endian machine with 64-bit longs.
namespace thc::formats::t7 {

bool starts(std::string_view start);
Header read(const Source& source);
// Writes one tensor without a name as itself, and any others as a table. Sets the entries' offsets.
Framing write(Header& header);

}  // namespace thc::formats::t7
