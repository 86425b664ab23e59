#include "array/kernels/ufuncs.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "array/types.hpp"
#include "storage/faults.hpp"

namespace thc::array {
namespace {

using storage::FaultCause;

bool on_reals(const Operands& x) { return is_floating_type(x.type); }
Value is_nan(Value value) { return unequal(value, value); }

// The launch fails with this cause if `condition` holds in any thread.
void fault_if(const Operands& x, Value condition, FaultCause cause, Value shown) {
  x.writer.when(condition, [&] {
    x.writer.require_index(shown.to(Kind::int64).node(),
                           x.writer.integer(Kind::int64, static_cast<std::int64_t>(cause)));
  });
}

Value maximum(Value a, Value b) {
  return where(kernel::is_float(a.kind()) ? (a > b) | is_nan(a) : a > b, a, b);
}
Value minimum(Value a, Value b) {
  return where(kernel::is_float(a.kind()) ? (a < b) | is_nan(a) : a < b, a, b);
}

// Whether C's remainder has the other sign than Python's, which follows the divisor.
Value rounds_up(Value remainder, Value divisor) {
  return unequal(remainder, 0) & unequal(remainder < 0, divisor < 0);
}

Value remainder(const Operands& x) {
  const Value rest = on_reals(x) ? call("fmod", x.a, x.b) : x.a % x.b;
  if (on_reals(x)) {
    return where(equal(rest, 0), call("copysign", rest, x.b),
                 where(rounds_up(rest, x.b), rest + x.b, rest));
  }
  if (!is_signed_integer(x.type)) return where(unequal(x.b, 0), rest, 0);
  return where(unequal(x.b, 0), where(rounds_up(rest, x.b), rest + x.b, rest), 0);
}

Value floor_divide(const Operands& x) {
  if (!on_reals(x)) {
    if (!is_signed_integer(x.type)) return x.a / x.b;
    return x.a / x.b - (unequal(x.b, 0) & rounds_up(x.a % x.b, x.b)).to(x.a.kind());
  }
  // Flooring a / b would be off by one wherever that quotient rounds up to an integer.
  const Value rest = call("fmod", x.a, x.b);
  const Value nearly = (x.a - rest) / x.b - rounds_up(rest, x.b).to(x.a.kind());
  const Value below = call("floor", nearly);
  const Value whole = where(nearly - below > 0.5, below + 1, below);
  const Value quotient = x.a / x.b;
  return where(equal(x.b, 0), quotient,
               where(equal(nearly, 0), call("copysign", nearly, quotient), whole));
}

Value power(const Operands& x) {
  if (on_reals(x)) return call("pow", x.a, x.b);
  if (is_signed_integer(x.type)) fault_if(x, x.b < 0, FaultCause::negative_power, x.b);
  const Value product = x.writer.let(x.a.like(1));
  const Value square = x.writer.let(x.a);
  const Value bits = x.writer.let(x.b);
  x.writer.loop_while([&] { return bits > 0; },
                      [&] {
                        product.set(where(bits & 1, product * square, product));
                        square.set(square * square);
                        bits.set(bits >> 1);
                      });
  return product;
}

Value shifts_all_out(const Operands& x) { return x.b.to(Kind::uint64) >= kernel::bits_in(x.type); }
Value shift_left(const Operands& x) { return where(!shifts_all_out(x), x.a << x.b, 0); }
Value shift_right(const Operands& x) {
  const Value sign =
      is_signed_integer(x.type) ? x.a >> (kernel::bits_in(x.a.kind()) - 1) : x.a.like(0);
  return where(!shifts_all_out(x), x.a >> x.b, sign);
}

Value log_add_exp(const Operands& x) {
  const Value rest = call("log1p", call("exp", -call("fabs", x.a - x.b)));
  return where(equal(x.a, x.b), x.a + std::numbers::ln2, maximum(x.a, x.b) + rest);
}

Value next_after(const Operands& x) {
  if (x.type != ElementType::bfloat16) {
    return call("nextafter", x.a.to(x.type), x.b.to(x.type)).to(x.a.kind());
  }
  const Value bits = x.a.as(Kind::int32);
  const Value step = where(equal(x.a<x.b, x.a> 0), bits.like(1 << 16), -(1 << 16));
  const Value from_zero = call("copysign", x.a.like(0x1p-133), x.b);
  const Value next = where(equal(x.a, 0), from_zero, (bits + step).as(Kind::float32));
  return where((x.a < x.b) | (x.a > x.b), next, where(is_nan(x.a), x.a, x.b));
}

Value sign(const Operands& x) {
  if (!on_reals(x) && !is_signed_integer(x.type)) return (x.a > 0).to(x.a.kind());
  const Value unit = ((x.a > 0) - (x.a < 0)).to(x.a.kind());
  return on_reals(x) ? where(is_nan(x.a), x.a, unit) : unit;
}

Value absolute(const Operands& x) {
  if (on_reals(x)) return call("fabs", x.a);
  return is_signed_integer(x.type) ? where(x.a < 0, -x.a, x.a) : x.a;
}

Value sign_bit(const Operands& x) {
  if (on_reals(x)) return x.a.as(kernel::signed_kind(element_size(x.a.kind()))) < 0;
  return is_signed_integer(x.type) ? x.a < 0 : x.writer.number(Kind::int32, 0);
}

// `name` is one of the built-ins that round to a whole number.
Value whole(const Operands& x, std::string_view name) {
  return on_reals(x) ? call(name, x.a) : x.a;
}

Value test_real(const Operands& x, std::string_view name, bool of_integers) {
  return on_reals(x) ? call(name, x.a) : x.writer.number(Kind::int32, of_integers ? 1 : 0);
}

Value cast(const Operands& x) {
  const Kind held = register_type(x.result);
  if (x.result == ElementType::boolean) return unequal(x.a, 0);
  // Going through the register's type would round twice, or saturate at the wrong bounds.
  const bool is_direct = is_short_float(x.result) ? x.a.kind() != held : on_reals(x);
  return is_direct ? narrowed(x.a, x.result) : x.a.to(held);
}

// An index into `b` elements, where a negative one counts from the end.
Value checked_index(const Operands& x) {
  const Value index = where(x.a < 0, x.a + x.b, x.a);
  const Value is_outside = index.as(Kind::uint64) >= x.b.as(Kind::uint64);
  x.writer.when(is_outside, [&] { x.writer.require_index(x.a.node(), x.b.node()); });
  return where(!is_outside, index, 0);
}

template <FaultCause cause>
Value checked(const Operands& x) {
  fault_if(x, x.b, cause, x.a);
  return x.a;
}

#define THC_UFUNC(result) [](const Operands& x) { return result; }
#define THC_BUILT_IN(name) \
  { #name, 1, floating, 6, THC_UFUNC(call(#name, x.a)) }
using enum Typing;

const auto ufunc_table = std::to_array<Ufunc>({
    {"abs", 1, any, 1, absolute},
    THC_BUILT_IN(acos),
    THC_BUILT_IN(acosh),
    {"add", 2, any, 1, THC_UFUNC(x.type == ElementType::boolean ? x.a | x.b : x.a + x.b)},
    THC_BUILT_IN(asin),
    THC_BUILT_IN(asinh),
    THC_BUILT_IN(atan),
    {"atan2", 2, floating, 10, THC_UFUNC(call("atan2", x.a, x.b))},
    THC_BUILT_IN(atanh),
    {"bitwise_and", 2, bitwise, 1, THC_UFUNC(x.a& x.b)},
    {"bitwise_invert", 1, bitwise, 1, THC_UFUNC(x.type == ElementType::boolean ? !x.a : ~x.a)},
    {"bitwise_left_shift", 2, shift, 1, shift_left},
    {"bitwise_or", 2, bitwise, 1, THC_UFUNC(x.a | x.b)},
    {"bitwise_right_shift", 2, shift, 1, shift_right},
    {"bitwise_xor", 2, bitwise, 1, THC_UFUNC(x.a ^ x.b)},
    {"ceil", 1, any, 1, THC_UFUNC(whole(x, "ceil"))},
    {"clip", 3, any, 1, THC_UFUNC(minimum(maximum(x.a, x.b), x.c))},
    {"copysign", 2, floating, 1, THC_UFUNC(call("copysign", x.a, x.b))},
    THC_BUILT_IN(cos),
    THC_BUILT_IN(cosh),
    {"divide", 2, division, 3, THC_UFUNC(x.a / x.b)},
    {"equal", 2, comparison, 1, THC_UFUNC(equal(x.a, x.b))},
    THC_BUILT_IN(erf),
    THC_BUILT_IN(exp),
    THC_BUILT_IN(expm1),
    {"floor", 1, any, 1, THC_UFUNC(whole(x, "floor"))},
    {"floor_divide", 2, arithmetic, 16, floor_divide},
    {"greater", 2, comparison, 1, THC_UFUNC(x.a > x.b)},
    {"greater_equal", 2, comparison, 1, THC_UFUNC(x.a >= x.b)},
    {"hypot", 2, floating, 6, THC_UFUNC(call("hypot", x.a, x.b))},
    {"isfinite", 1, comparison, 1, THC_UFUNC(test_real(x, "isfinite", true))},
    {"isinf", 1, comparison, 1, THC_UFUNC(test_real(x, "isinf", false))},
    {"isnan", 1, comparison, 1, THC_UFUNC(test_real(x, "isnan", false))},
    {"less", 2, comparison, 1, THC_UFUNC(x.a < x.b)},
    {"less_equal", 2, comparison, 1, THC_UFUNC(x.a <= x.b)},
    THC_BUILT_IN(log),
    THC_BUILT_IN(log10),
    THC_BUILT_IN(log1p),
    THC_BUILT_IN(log2),
    {"logaddexp", 2, floating, 14, log_add_exp},
    {"logical_and", 2, logical, 1, THC_UFUNC(x.a& x.b)},
    {"logical_not", 1, logical, 1, THC_UFUNC(!x.a)},
    {"logical_or", 2, logical, 1, THC_UFUNC(x.a | x.b)},
    {"logical_xor", 2, logical, 1, THC_UFUNC(x.a ^ x.b)},
    {"maximum", 2, any, 1, THC_UFUNC(maximum(x.a, x.b))},
    {"minimum", 2, any, 1, THC_UFUNC(minimum(x.a, x.b))},
    {"multiply", 2, any, 1, THC_UFUNC(x.a* x.b)},
    {"negative", 1, numeric, 1, THC_UFUNC(-x.a)},
    {"nextafter", 2, floating, 3, next_after},
    {"not_equal", 2, comparison, 1, THC_UFUNC(unequal(x.a, x.b))},
    {"positive", 1, numeric, 1, THC_UFUNC(x.a)},
    {"pow", 2, arithmetic, 16, power},
    {"reciprocal", 1, arithmetic, 3, THC_UFUNC(x.a.like(1) / x.a)},
    {"remainder", 2, arithmetic, 12, remainder},
    {"round", 1, any, 1, THC_UFUNC(whole(x, "rint"))},
    {"rsqrt", 1, floating, 2, THC_UFUNC(call("rsqrt", x.a))},
    {"sign", 1, numeric, 1, sign},
    {"signbit", 1, comparison, 1, sign_bit},
    THC_BUILT_IN(sin),
    THC_BUILT_IN(sinh),
    {"sqrt", 1, floating, 3, THC_UFUNC(call("sqrt", x.a))},
    {"square", 1, arithmetic, 1, THC_UFUNC(x.a* x.a)},
    {"subtract", 2, numeric, 1, THC_UFUNC(x.a - x.b)},
    THC_BUILT_IN(tan),
    THC_BUILT_IN(tanh),
    {"trunc", 1, any, 1, THC_UFUNC(whole(x, "trunc"))},
    {"where", 3, choice, 1, THC_UFUNC(where(x.a, x.b, x.c))},

    {"cast", 1, internal, 1, cast},
    {"check_index", 2, internal, 1, checked_index},
    // These give the first operand, and fault where the second is true.
    {"check_sum", 2, internal, 1, checked<FaultCause::sum_overflow>},
    {"check_fit", 2, internal, 1, checked<FaultCause::does_not_fit>},
    {"copy", 1, internal, 0, THC_UFUNC(x.a)},
});

#undef THC_BUILT_IN
#undef THC_UFUNC

}  // namespace

std::span<const Ufunc> ufuncs() { return ufunc_table; }

const Ufunc& ufunc(std::string_view name) {
  return *std::find_if(ufunc_table.begin(), ufunc_table.end(),
                       [&](const Ufunc& row) { return row.name == name; });
}

Value narrowed(Value value, ElementType type) {
  if (type == ElementType::boolean) return value;
  if (type == ElementType::bfloat16) {
    return {value.builder(), value.builder().round_to_bfloat16(value.node())};
  }
  return value.to(type).to(register_type(type));
}

}  // namespace thc::array
