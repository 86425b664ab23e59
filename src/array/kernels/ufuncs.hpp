#pragma once

#include <span>
#include <string_view>

#include "array/kernels/value.hpp"

// The element-wise functions, which NumPy calls ufuncs. A row holds all there is to know of one.
namespace thc::array {

// How the operands' common type becomes the type that is computed in, and the result's.
enum class Typing : std::uint8_t {
  any,         // It stays.
  numeric,     // It stays, and may not be bool.
  arithmetic,  // bool becomes int8.
  floating,    // Integers become the narrowest floating type that holds them.
  division,    // Integers become float64.
  bitwise,     // It stays, and may not be floating.
  shift,       // As `arithmetic`, and it may not be floating.
  comparison,  // It stays, and the result is bool.
  logical,     // Each operand becomes bool.
  choice,      // The first operand becomes bool, and the others have the common type.
  internal,    // It is no operation, and whoever uses it gives the types.
};

// Each value is in the register_type of its element type.
struct Operands {
  Writer& writer;
  Value a, b, c;
  ElementType type;  // Of the first operand.
  ElementType result;
};

struct Ufunc {
  std::string_view name;
  int operands;
  Typing typing;
  // Roughly its instructions, in fours. Fusion weighs this before it computes a value twice.
  int cost;
  // Gives a value in the result's register_type, not yet rounded or wrapped to a narrower one.
  Value (*compute)(const Operands&);
};

std::span<const Ufunc> ufuncs();
// The name is in the table.
const Ufunc& ufunc(std::string_view name);

// The nearest element of `type` to a value in a register, or for integers its low bits.
Value narrowed(Value value, ElementType type);

}  // namespace thc::array
