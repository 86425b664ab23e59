#pragma once

#include <array>
#include <cstdint>

#include "kernel/ir/type.hpp"

namespace thc::kernel {

// These index arrays with an entry for each axis. A grid of N axes has the last N; the others have
// extent 1.
enum Axis : std::uint8_t { layer_axis = 0, row_axis = 1, column_axis = 2 };
inline constexpr int max_axes = 3;

enum class FieldForm : std::uint8_t { real, complex, colour };

// Note [Field layout]. A point holds components() scalars of kind(). With P points, component c of
// point p is number `p * components() + c` if the field is interleaved, and `c * P + p` if not.
// Lane i of an access to element e is component `e * element_step() + i * lane_step()`.
//
// That is all that running a program needs. The builder spells out what colour, bool and bfloat16
// mean, around accesses to their raw bits.
struct Field {
  ElementType stored = ElementType::float32;  // The storage's type.
  FieldForm form = FieldForm::real;
  bool interleaved = false;
  bool is_output = false;
  int slot = 0;  // Its place among the inputs, or among the outputs.
  int axes = 0;
  // The extents that a launch must have, and 0 where it may choose. Absent axes have 1.
  std::array<std::int64_t, max_axes> fixed{1, 1, 1};
  int order = 0;
  // The extents of the vector or matrix at a point, and 1 past `order`. Colour has {4, 1}.
  std::array<int, 2> shape{1, 1};

  constexpr Kind kind() const {
    if (stored == ElementType::boolean) return Kind::uint8;
    return stored == ElementType::bfloat16 ? Kind::uint16 : stored;
  }
  constexpr bool is_complex() const { return form == FieldForm::complex; }
  constexpr bool has_axis(int axis) const { return axis >= max_axes - axes; }
  constexpr int elements() const { return shape[0] * shape[1]; }
  constexpr int components() const { return elements() * (is_complex() ? 2 : 1); }
  constexpr int element_step() const { return is_complex() && interleaved ? 2 : 1; }
  constexpr int lane_step() const { return is_complex() && !interleaved ? elements() : 1; }
};

}  // namespace thc::kernel
