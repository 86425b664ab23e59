#include "kernel/host/native/spelling.hpp"

#include "base/text.hpp"
#include "kernel/host/native/prelude_text.hpp"

namespace thc::kernel::host {
namespace {

// Whether prelude.inc has NAME_TYPE for it.
bool has_helper(Builtin builtin, Kind kind) {
  switch (builtin) {
    case Builtin::select:
      return true;
    case Builtin::min:
    case Builtin::max:
    case Builtin::fmin:
    case Builtin::fmax:
    case Builtin::fabs:
    case Builtin::sqrt:
    case Builtin::copysign:
    case Builtin::sign:
    case Builtin::floor:
    case Builtin::ceil:
    case Builtin::trunc:
    case Builtin::rint:
    case Builtin::fma:
    case Builtin::rsqrt:
    case Builtin::mul_hi:
    case Builtin::rotate:
    case Builtin::clz:
    case Builtin::popcount:
      return kind != Kind::float16;
    default:
      return false;
  }
}

std::string c_conversion(Kind to, Kind from, const std::string& value) {
  if (from == Kind::float16) return c_conversion(to, Kind::float32, text("from_half({})", value));
  if (to == Kind::float16) {
    return text("to_half({}({}))", from == Kind::float64 ? "round_to_odd" : "(f32)", value);
  }
  if (is_float(from) && !is_float(to))
    return text("{}_from_{}({})", c_type(to), c_type(from), value);
  return text("({}){}", c_type(to), value);
}

std::string c_operator(Op op, Kind kind, const std::string& left, const std::string& right) {
  const char* type = c_type(kind);
  if (op == Op::negate) return text("({})-{}", type, left);
  if (gives_truth(op)) return text("({} {} {})", left, operator_symbol(op), right);
  if (!is_float(kind) && (op == Op::divide || op == Op::remainder)) {
    return text("{}_{}({}, {})", op == Op::divide ? "divide" : "remainder", type, left, right);
  }
  if (is_shift(op)) {
    const char* shifted = op == Op::shift_left ? c_type(unsigned_kind(element_size(kind))) : type;
    return text("({})(({}){} {} ({} & {}))", type, shifted, left, operator_symbol(op), right,
                bits_in(kind) - 1);
  }
  return text("({})({} {} {})", type, left, operator_symbol(op), right);
}

}  // namespace

const char* c_type(Kind kind) {
  if (kind == Kind::float32 || kind == Kind::float64) return kind == Kind::float32 ? "f32" : "f64";
  switch (element_size(kind)) {
    case 1:
      return is_signed(kind) ? "i8" : "u8";
    case 2:
      return is_signed(kind) ? "i16" : "u16";
    case 4:
      return is_signed(kind) ? "i32" : "u32";
    default:
      return is_signed(kind) ? "i64" : "u64";
  }
}

std::string c_literal(Kind kind, std::uint64_t bits) {
  const Kind whole = unsigned_kind(element_size(kind));
  return c_reinterpret(text("(({}){:#x}ull)", c_type(whole), bits), whole, kind);
}

std::string c_reinterpret(const std::string& value, Kind from, Kind to) {
  if (std::string_view(c_type(from)) == c_type(to)) return value;
  if (element_size(to) < 4 || (!is_float(from) && !is_float(to))) {
    return text("(({}){})", c_type(to), value);
  }
  if (is_float(to)) return text("{}_of_bits({})", c_type(to), value);
  return text("(({})bits_of_{}({}))", c_type(to), c_type(from), value);
}

std::optional<std::string> c_primitive(Primitive primitive, Kind result, Kind first_operand,
                                       std::span<const std::string> operands) {
  if (primitive.op == Op::convert) return c_conversion(result, first_operand, operands[0]);
  if (primitive.op == Op::bfloat16_bits) return text("to_bfloat16({})", operands[0]);
  if (primitive.op != Op::call) {
    return c_operator(primitive.op, first_operand, operands[0], operands.back());
  }
  if (!has_helper(primitive.builtin, result)) return std::nullopt;
  std::string call = text("{}_{}({}", row_of(primitive.builtin).name, c_type(result), operands[0]);
  for (const std::string& operand : operands.subspan(1)) call += ", " + operand;
  return call + ')';
}

bool needs_loop(Builtin builtin) {
  return floating_loop(builtin, Kind::float32) != nullptr && !has_helper(builtin, Kind::float32);
}

std::string_view c_prelude() { return native_prelude; }

}  // namespace thc::kernel::host
