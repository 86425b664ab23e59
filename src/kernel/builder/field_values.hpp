#pragma once

#include "kernel/builder/expressions.hpp"

// What a field's contents are as values, and how they map to the raw components of the IR.
namespace thc::kernel {

// A field as its author states it.
struct FieldShape {
  ElementType stored = ElementType::float32;
  int axes = 1;
  // The extents of the vector or matrix at a point. Only the first `order` entries are used.
  int order = 0;
  std::array<int, 2> shape{};
  FieldForm form = FieldForm::real;
  bool interleaved = false;
  // The grid's extents. Only the first `axes` entries are used, and 0 leaves one to the launch.
  std::array<std::int64_t, max_axes> extents{};
};

Field checked_field(const FieldShape& shape);

// What an access covers.
enum class Part : std::uint8_t { point, element };

// The type in which a kernel sees a part. Fails if the field has no such part.
Type value_type(std::string_view what, const Field& field, Part part);

// Convert between a value of `type` and as many raw components, which have the field's kind().
ExpressionId decode(Expressions& pool, const Field& field, ExpressionId raw, Type type);
ExpressionId encode(Expressions& pool, const Field& field, ExpressionId value, Type type);

}  // namespace thc::kernel
