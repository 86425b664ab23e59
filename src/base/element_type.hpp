#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace thc {

// The values are those of the native surface. Torch7's eight come first.
enum class ElementType : std::uint8_t {
  uint8 = 0,
  int8 = 1,
  int16 = 2,
  int32 = 3,
  int64 = 4,
  float16 = 5,
  float32 = 6,
  float64 = 7,
  uint16 = 8,
  uint32 = 9,
  uint64 = 10,
  boolean = 11,
  bfloat16 = 12,
};
inline constexpr std::size_t element_type_count = 13;

// What a conversion does with a value that the destination cannot hold: see convert_value.hpp.
// `checked` refuses such a value. The storage layer makes that check and then passes `saturate`
// down, so the layers below it never see `checked`.
enum class Conversion : std::uint8_t { saturate = 0, torch7 = 1, checked = 2 };

struct Half {
  std::uint16_t bits;
};
struct BFloat16 {
  std::uint16_t bits;
};
// This is a byte rather than a bool, since memory may hold any value. Every value but 0 is true.
struct Boolean {
  std::uint8_t bits;
};

constexpr std::size_t element_size(ElementType type) {
  constexpr std::array<std::uint8_t, element_type_count> sizes{1, 1, 2, 4, 8, 2, 4,
                                                               8, 2, 4, 8, 1, 2};
  return sizes[static_cast<std::size_t>(type)];
}

constexpr const char* element_name(ElementType type) {
  constexpr std::array<const char*, element_type_count> names{
      "uint8",   "int8",   "int16",  "int32",  "int64", "float16", "float32",
      "float64", "uint16", "uint32", "uint64", "bool",  "bfloat16"};
  return names[static_cast<std::size_t>(type)];
}

// Calls `visitor` with a zero of the C++ type that `type` stands for.
template <class Visitor>
constexpr decltype(auto) visit_element_type(ElementType type, Visitor&& visitor) {
  // clang-format off
  switch (type) {
    case ElementType::uint8: return visitor(std::uint8_t{});
    case ElementType::int8: return visitor(std::int8_t{});
    case ElementType::int16: return visitor(std::int16_t{});
    case ElementType::int32: return visitor(std::int32_t{});
    case ElementType::int64: return visitor(std::int64_t{});
    case ElementType::float16: return visitor(Half{});
    case ElementType::float32: return visitor(float{});
    case ElementType::float64: return visitor(double{});
    case ElementType::uint16: return visitor(std::uint16_t{});
    case ElementType::uint32: return visitor(std::uint32_t{});
    case ElementType::uint64: return visitor(std::uint64_t{});
    case ElementType::boolean: return visitor(Boolean{});
    case ElementType::bfloat16: break;
  }
  // clang-format on
  return visitor(BFloat16{});
}

}  // namespace thc
