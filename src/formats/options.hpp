#pragma once

#include <cstdint>

#include "base/element_type.hpp"
#include "formats/header.hpp"
#include "formats/progress.hpp"
#include "memory/streams/stream.hpp"
#include "storage/checked_conversion.hpp"

namespace thc::formats {

enum class Convert : std::uint8_t { none = 0, all = 1, floats = 2 };

constexpr bool is_float(ElementType type) noexcept {
  return type == ElementType::float16 || type == ElementType::bfloat16 ||
         type == ElementType::float32 || type == ElementType::float64;
}

// The options of a load or a save.
struct Options {
  ElementType result_for(ElementType source) const noexcept {
    return convert == Convert::all || (convert == Convert::floats && is_float(source)) ? type
                                                                                       : source;
  }
  // An entry with an encoding has a refusal, but loads if the caller names a type that holds it.
  bool can_load(const Entry& entry) const noexcept {
    if (entry.encoding == Encoding::none || convert == Convert::none) return entry.refusal.empty();
    return entry.is_float8() ? is_float(type) : type == ElementType::bfloat16;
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
