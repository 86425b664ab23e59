#pragma once

#include "formats/header.hpp"

// The safetensors format: a JSON object, then the tensors' bytes.
namespace thc::formats::safetensors {

bool starts(std::string_view start);
Header read(const Source& source);
// Returns the bytes before the data, and sets the offset of each entry.
std::string write(Header& header);

}  // namespace thc::formats::safetensors
