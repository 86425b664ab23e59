#pragma once

#include <bit>
#include <cstdint>
#include <string>

#include "base/element_type.hpp"

// NumPy 2's rules for element types and bare numbers.
namespace thc::array {

// In rising order. A bare number adapts to an array of its own category or a higher one.
enum class Category : std::uint8_t { boolean, integer, floating };

Category category_of(ElementType type);
bool is_signed_integer(ElementType type);
inline bool is_floating_type(ElementType type) { return category_of(type) == Category::floating; }
inline bool is_short_float(ElementType type) {
  return type == ElementType::float16 || type == ElementType::bfloat16;
}

// The type of `a + b`. NumPy lacks bfloat16, which promotes as in PyTorch.
ElementType promote(ElementType first, ElementType second);
// The type of `sin(a)`.
ElementType floating_type_for(ElementType type);
// The type in which a kernel holds and computes such elements. It has 32 or 64 bits.
ElementType register_type(ElementType type);

// A bare number.
struct Number {
  ElementType type = ElementType::int64;  // Or bool, uint64 or float64.
  std::uint64_t bits = 0;

  static Number integer(std::int64_t value) {
    return {ElementType::int64, static_cast<std::uint64_t>(value)};
  }
  static Number real(double value) {
    return {ElementType::float64, std::bit_cast<std::uint64_t>(value)};
  }

  // An integer from -2^63 up to 2^64.
  static Number whole(long double value) {
    return value < 0x1p63L ? integer(static_cast<std::int64_t>(value))
                           : Number{ElementType::uint64, static_cast<std::uint64_t>(value)};
  }

  // A long double holds every such number on the processors that libthc runs on.
  long double exactly() const;
  double to_double() const { return static_cast<double>(exactly()); }
  std::string to_text() const;
  // The bits of this number as an element of `wanted`, in its register_type. Fails unless it fits:
  // only rounding to a floating type may change it.
  std::uint64_t register_bits(ElementType wanted) const;
  auto operator<=>(const Number&) const = default;
};

}  // namespace thc::array
