#pragma once

#include <cstdint>

#include "base/element_type.hpp"
#include "formats/progress.hpp"
#include "memory/streams/stream.hpp"

namespace thc::formats {

enum class Convert : std::uint8_t { none = 0, all = 1, floats = 2 };

// Of a load or a save.
struct Options {
  ElementType result_for(ElementType source) const noexcept {
    const bool is_float = source == ElementType::float16 || source == ElementType::bfloat16 ||
                          source == ElementType::float32 || source == ElementType::float64;
    return convert == Convert::all || (convert == Convert::floats && is_float) ? type : source;
  }

  Convert convert;
  ElementType type;
  Conversion conversion;
  Stream* stream;
  Progress& progress;
};

}  // namespace thc::formats
