#include "base/text.hpp"
#include "kernel/emit/values.hpp"

namespace thc::kernel::emit {
namespace {

const char* operator_word(Op op) {
  constexpr std::array words{"neg", "not", "add", "sub", "mul",  "div",  "rem",
                             "and", "or",  "xor", "shl", "shr",  "eq",   "ne",
                             "lt",  "le",  "gt",  "ge",  "none", "both", "either"};
  return words[static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::negate)];
}

Code written_plainly(Op op, const Codes& operands, Type result) {
  if (operands.size() == 1) return prefixed(operator_symbol(op), operands[0], result);
  return infix(operands[0], operator_symbol(op), operands[1], result);
}

// For integers, where C's own operator might overflow or trap. Otherwise null.
const char* guarded_form(Op op, const Codes& operands) {
  const Kind kind = operands[0].type.kind;
  // C computes narrow scalars as ints, even the unsigned.
  const bool as_signed =
      is_signed(kind) || (operands[0].type.is_scalar() && element_size(kind) < 4);
  switch (op) {
    case Op::negate:
      return as_signed ? "($T)(0 - ($W)a)" : nullptr;
    case Op::add:
      return as_signed ? "($T)(($W)a + ($W)b)" : nullptr;
    case Op::subtract:
      return as_signed ? "($T)(($W)a - ($W)b)" : nullptr;
    case Op::multiply:
      return as_signed ? "($T)(($W)a * ($W)b)" : nullptr;
    case Op::shift_left:
      return as_signed ? "($T)(($W)a << (b & ($BITS - 1)))" : nullptr;
    case Op::divide:
      if (operands[1].constant > 0) return nullptr;
      return is_signed(kind) ? "b == 0 ? 0 : b == -1 ? ($T)(0 - ($W)a) : a / b"
                             : "b == 0 ? 0 : a / b";
    case Op::remainder:
      if (operands[1].constant > 0) return nullptr;
      return is_signed(kind) ? "b == 0 ? a : b == -1 ? 0 : a % b" : "b == 0 ? a : a % b";
    default:
      return nullptr;
  }
}

Code on_scalars(Prelude& prelude, Op op, Codes operands) {
  const Type type = operands[0].type;
  if (gives_truth(op)) return written_plainly(op, operands, int_type);
  if (is_float(type.kind)) {
    const Code result = written_plainly(op, operands, op == Op::negate ? type : held_as(type));
    return convert(prelude, result, type.kind);
  }
  if (const char* form = guarded_form(op, operands)) {
    return prelude.helper(text("{}_{}", operator_word(op), type_name(type)), type, operands,
                          [&](const Codes&) { return instantiate(prelude, form, type.kind); });
  }
  const int bits = bits_in(type.kind);
  if (is_shift(op)) {
    Code& count = operands[1];
    count = count.constant >= 0 ? number(count.constant % bits)
                                : infix(count, "&", number(bits - 1), type);
  }
  const Code result = written_plainly(op, operands, type);
  return bits < 32 ? prelude.cast(result, type) : result;
}

}  // namespace

Code truth_lane(Prelude& prelude, const Code& test, Type truth) {
  Code mask = prefixed("-", test, int_type);
  if (truth.kind == Kind::int32) return mask;
  return {text("({}){}", prelude.type(truth.lane()), mask.text), truth.lane(), Binding::prefix};
}

Code apply(Prelude& prelude, Op op, const Codes& operands) {
  const Type type = operands[0].type;
  if (type.is_scalar()) return on_scalars(prelude, op, operands);
  const Type result = gives_truth(op) ? type.truth() : type;
  const bool is_half = type.kind == Kind::float16;
  const auto lane = [&](const Codes& lanes) {
    const Code value = on_scalars(prelude, op, lanes);
    return gives_truth(op) ? truth_lane(prelude, value, result) : value;
  };
  if (!prelude.has_vectors() && !is_half) {
    prelude.lanewise(text("operator{}", operator_symbol(op)), result, operands, lane);
  } else if (is_half || (!is_float(type.kind) && guarded_form(op, operands) != nullptr)) {
    return prelude.lanewise(text("{}_{}", operator_word(op), type_name(type)), result, operands,
                            lane);
  }
  return written_plainly(op, operands, result);
}

}  // namespace thc::kernel::emit
