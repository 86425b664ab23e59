#include "kernel/builder/field_values.hpp"

#include "base/convert_value.hpp"
#include "base/floating_environment.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/builder/type_rules.hpp"
#include "kernel/ir/limits.hpp"

namespace thc::kernel {
namespace {

void set_grid(Field& field, const FieldShape& shape) {
  if (shape.axes < 0 || shape.axes > max_axes) {
    misuse("a field has {} axes; it may have 0 to {}", shape.axes, max_axes);
  }
  field.axes = shape.axes;
  const auto axes = static_cast<std::size_t>(shape.axes);
  for (std::size_t i = 0; i < axes; ++i) {
    if (shape.extents[i] < 0) misuse("a field's extent of {} is negative", shape.extents[i]);
    field.fixed[max_axes - axes + i] = shape.extents[i];
  }
}

void set_point_shape(Field& field, const FieldShape& shape) {
  if (shape.order < 0 || shape.order > 2) {
    misuse("a field's points have order {}; it may be 0, 1 or 2", shape.order);
  }
  field.order = shape.order;
  for (std::size_t i = 0; i < static_cast<std::size_t>(shape.order); ++i) {
    if (shape.shape[i] < 1) misuse("a point's extent of {} is not positive", shape.shape[i]);
    field.shape[i] = shape.shape[i];
  }
  const std::int64_t elements = std::int64_t{field.shape[0]} * field.shape[1];
  if (elements > std::int64_t{limits::point_elements}) {
    misuse("a point has {} elements; the limit is {}", elements, limits::point_elements);
  }
}

ExpressionId with_integer(Expressions& pool, Op op, ExpressionId left, std::int64_t right) {
  return apply_operator(pool, op, std::array{left, pool.integer(pool.type(left).kind, right)});
}

ExpressionId at_most_one(Expressions& pool, ExpressionId bytes) {
  return apply_named(pool, "min", std::array{bytes, pool.integer(Kind::uint8, 1)});
}

ExpressionId encode_colour(Expressions& pool, ExpressionId colour) {
  const std::array clamped{pool.swizzle(colour, {3, {0, 1, 2}}), pool.real(Kind::float32, 0),
                           pool.real(Kind::float32, 1)};
  const std::array scaled{
      with_integer(pool, Op::multiply, apply_named(pool, "clamp", clamped), 255)};
  const ExpressionId bytes = pool.convert(apply_named(pool, "rint", scaled), Kind::uint8);
  return pool.add(Op::compose, {Kind::uint8, 4}, {bytes, pool.integer(Kind::uint8, 255)});
}

// A float that rounds to the same bfloat16 as `value` does, so that the value is rounded only once.
// If the nearest float is inexact, this is whichever neighbour of the value has an odd last bit.
ExpressionId rounded_to_odd(Expressions& pool, ExpressionId value) {
  const Type from = pool.type(value);
  if (from.kind == Kind::float64 && pool[value].op == Op::literal) {
    // A literal is rounded here, so that the device needs no doubles for it.
    const DefaultFloatingEnvironment environment;
    const auto number = same_bits<double>(pool[value].bits);
    return pool.real(Kind::float32,
                     to_float(convert_value<BFloat16, Conversion::saturate>(number)));
  }
  const ExpressionId nearest = pool.convert(value, Kind::float32);
  if (from.kind == Kind::float32 || element_size(from.kind) < 4) return nearest;
  const auto apply = [&](Op op, ExpressionId left, ExpressionId right) {
    return apply_operator(pool, op, std::array{left, right});
  };
  const auto as_bit = [&](ExpressionId test) {
    return with_integer(pool, Op::bit_and, pool.convert(test, Kind::uint32), 1);
  };
  const ExpressionId back = pool.convert(nearest, from.kind);
  const ExpressionId inexact = as_bit(apply(Op::not_equal, back, value));
  const ExpressionId overshoots = as_bit(
      apply(Op::equal, apply(Op::greater, back, value), with_integer(pool, Op::greater, value, 0)));
  const ExpressionId bits = pool.add(Op::reinterpret, {Kind::uint32, from.width}, {nearest});
  const ExpressionId truncated = apply(Op::subtract, bits, apply(Op::bit_and, inexact, overshoots));
  return pool.add(Op::reinterpret, pool.type(nearest), {apply(Op::bit_or, truncated, inexact)});
}

}  // namespace

Field checked_field(const FieldShape& shape) {
  Field field{.stored = shape.stored, .form = shape.form, .interleaved = shape.interleaved};
  set_grid(field, shape);
  set_point_shape(field, shape);
  if (field.is_complex() && !is_float(field.stored)) {
    misuse("a complex field must be of float16, float32 or float64, not {}",
           element_name(field.stored));
  }
  if (field.form == FieldForm::colour) {
    if (field.stored != ElementType::uint8 || field.axes != 2 || field.order != 0) {
      misuse("a colour field must be of uint8, with 2 axes and order 0, not of {} with {} and {}",
             element_name(field.stored), field.axes, field.order);
    }
    field.interleaved = true;
    field.order = 1;
    field.shape = {4, 1};
  }
  return field;
}

Type value_type(std::string_view what, const Field& field, Part part) {
  const bool as_float = field.form == FieldForm::colour || field.stored == ElementType::bfloat16;
  const Type element{as_float ? Kind::float32 : field.kind(), field.is_complex() ? 2 : 1};
  if (part == Part::element) return element;
  if (field.elements() > (field.is_complex() ? 1 : 4)) {
    misuse("{} cannot take all the elements of a big field, which has {} of {} at each point", what,
           field.elements(), type_name(element));
  }
  return {element.kind, field.components()};
}

ExpressionId decode(Expressions& pool, const Field& field, ExpressionId raw, Type type) {
  if (field.form == FieldForm::colour) {
    return with_integer(pool, Op::divide, pool.convert(raw, Kind::float32), 255);
  }
  if (field.stored == ElementType::bfloat16) {
    const ExpressionId bits = pool.convert(raw, Kind::uint32);
    return pool.add(Op::reinterpret, type, {with_integer(pool, Op::shift_left, bits, 16)});
  }
  return field.stored == ElementType::boolean ? at_most_one(pool, raw) : raw;
}

ExpressionId encode(Expressions& pool, const Field& field, ExpressionId value, Type type) {
  if (field.stored == ElementType::boolean && pool.type(value).is_scalar()) {
    return pool.coerce(with_integer(pool, Op::not_equal, value, 0), type);
  }
  if (field.stored == ElementType::bfloat16) {
    const ExpressionId real = pool.assignable("write", rounded_to_odd(pool, value), type);
    return pool.add(Op::bfloat16_bits, {Kind::uint16, type.width}, {real});
  }
  const ExpressionId stored = pool.assignable("write", value, type);
  if (field.form == FieldForm::colour) return encode_colour(pool, stored);
  return field.stored == ElementType::boolean ? at_most_one(pool, stored) : stored;
}

}  // namespace thc::kernel
