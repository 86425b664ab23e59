#pragma once

#include <string_view>

namespace thc::formats {

// Says what kind of file starts with these bytes, and what to do about it. Null if it is unknown.
const char* foreign_kind(std::string_view start);

}  // namespace thc::formats
