#pragma once

#include <cstdint>

#include "base/element_type.hpp"
#include "formats/header.hpp"
#include "formats/progress.hpp"
#include "memory/streams/stream.hpp"
#include "storage/checked_conversion.hpp"

namespace thc::formats {

enum class Convert : std::uint8_t { none = 0, all = 1, floats = 2 };

// The options of a load or a save.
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

// As storage::check_conversion, with the name of the tensor in the message.
inline void check_values(const Options& options, const Entry& entry, ElementType to,
                         const transfer::End& from, std::size_t count, std::size_t first = 0) {
  try {
    storage::check_conversion(options.conversion, to, from, count, first);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::out_of_range) throw;
    fail(error.code(), "unable to convert {}: {}", describe(entry), error.what());
  }
}

}  // namespace thc::formats
