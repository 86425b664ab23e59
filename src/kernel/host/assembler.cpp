#include "kernel/host/assembler.hpp"

#include <bit>

#include "base/error.hpp"

namespace thc::kernel::host {

namespace {

ThreadLoop builtin_loop(Builtin builtin, Kind kind) {
  if (builtin == Builtin::select) return choice_loop(element_size(kind));
  if (!is_float(kind)) return integer_loop(builtin, kind);
  if (kind == Kind::float16) return builtin == Builtin::nextafter ? next_half_loop() : nullptr;
  const ThreadLoop vectorised = vector_maths_loop(builtin, kind);
  return vectorised != nullptr ? vectorised : floating_loop(builtin, kind);
}

}  // namespace

ThreadLoop loop_for(Primitive primitive, Kind result, Kind first_operand) {
  ThreadLoop loop = nullptr;
  if (primitive.op == Op::call) {
    loop = builtin_loop(primitive.builtin, result);
  } else if (primitive.op == Op::convert || primitive.op == Op::bfloat16_bits) {
    loop = conversion_loop(primitive.op == Op::convert ? result : ElementType::bfloat16,
                           first_operand);
  } else {
    loop = operator_loop(primitive.op, first_operand);
  }
  if (loop == nullptr) {
    fail(ErrorCode::internal, "the host lacks an operation on {}", kind_name(first_operand));
  }
  return loop;
}

Scalar Assembler::bits(Kind kind, std::uint64_t value) {
  value &= ~std::uint64_t{0} >> (64 - bits_in(kind));
  Scalar result = preset(Op::literal, kind, value, {}, {});
  result.literal = value;
  return result;
}

Scalar Assembler::real(Kind kind, double value) {
  return bits(kind, kind == Kind::float64
                        ? std::bit_cast<std::uint64_t>(value)
                        : std::bit_cast<std::uint32_t>(static_cast<float>(value)));
}

Scalar Assembler::convert(const Scalar& value, Kind to) {
  const bool same_bits =
      !is_float(to) && !is_float(value.kind) && element_size(to) == element_size(value.kind);
  if (to == value.kind || same_bits) return value.as(to);
  return compute({Op::convert}, to, std::array{value});
}

Scalar Assembler::widen(const Scalar& value) {
  return value.kind == Kind::float16 ? convert(value, Kind::float32) : value;
}

Scalar Assembler::apply(Op op, const Scalar& left, const Scalar& right) {
  // Index arithmetic is full of these.
  if (!is_float(left.kind) && (op == Op::add || op == Op::multiply)) {
    const std::uint64_t identity = op == Op::add ? 0 : 1;
    if (left.literal == identity) return right.as(left.kind);
    if (right.literal == identity) return left;
    if (op == Op::multiply && (left.literal == 0 || right.literal == 0)) return bits(left.kind, 0);
  }
  if (op == Op::greater || op == Op::greater_equal) {
    const Op mirrored = op == Op::greater ? Op::less : Op::less_equal;
    return compute({mirrored}, Kind::int32, std::array{right, left});
  }
  return compute({op}, gives_truth(op) ? Kind::int32 : left.kind, std::array{left, right});
}

Scalar Assembler::negate(const Scalar& value) {
  return compute({Op::negate}, value.kind, std::array{value});
}

Scalar Assembler::compare_to_zero(Op op, const Scalar& value) {
  const Scalar wide = widen(value);
  return apply(op, wide, bits(wide.kind, 0));
}

Scalar Assembler::choose(const Scalar& condition, const Scalar& if_true, const Scalar& if_false) {
  return compute({Op::call, Builtin::select}, if_true.kind,
                 std::array{condition, if_true, if_false});
}

Scalar Assembler::truth(const Scalar& flag, Type type) {
  return type.is_scalar() ? flag : convert(negate(flag), type.kind);
}

}  // namespace thc::kernel::host
