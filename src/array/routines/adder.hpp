#pragma once

#include "kernel/ir/type.hpp"

namespace thc::array::routines {

// What sums of a type's elements are computed in. Integers wrap, so their sign does not matter, and
// bools are counted.
constexpr kernel::Kind adder_kind(ElementType type) {
  if (type == ElementType::float64) return type;
  if (type == ElementType::bfloat16 || kernel::is_float(type)) return ElementType::float32;
  const bool is_wide = type == ElementType::boolean || element_size(type) == 8;
  return is_wide ? ElementType::uint64 : ElementType::uint32;
}

}  // namespace thc::array::routines
