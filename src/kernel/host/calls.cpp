#include <limits>
#include <numbers>

#include "kernel/host/assembler.hpp"

namespace thc::kernel::host {
namespace {

constexpr double infinite = std::numeric_limits<double>::infinity();

// Spells built-ins out in operations on scalars. Halves are computed as floats, and rounded at the
// end.
class CallLowering {
 public:
  explicit CallLowering(Assembler& assembler) : code_(assembler) {}

  // `x` holds one lane of each argument.
  Scalar on_lane(Builtin builtin, Value x, Type result) {
    const Kind given = x[0].kind;
    if (builtin == Builtin::select) {
      const Op test = result.is_scalar() ? Op::not_equal : Op::less;
      return code_.choose(code_.compare_to_zero(test, x[2]), x[1], x[0]);
    }
    if (builtin == Builtin::nextafter && given == Kind::float16) {
      return code_.compute({Op::call, builtin}, given, x);
    }
    for (Scalar& each : x) each = code_.widen(each);
    if (row_of(builtin).rule == Rule::truth) return code_.truth(flag(builtin, x, given), result);
    return code_.convert(number(builtin, x), result.kind);
  }

  Scalar any_or_all(Builtin builtin, const Value& vector) {
    const Op join = builtin == Builtin::any ? Op::bit_or : Op::bit_and;
    return code_.compare_to_zero(Op::less, fold(join, vector));
  }

  Value geometric(Builtin builtin, std::span<const Value> arguments) {
    const Kind kind = arguments[0][0].kind;
    Value vector;
    for (std::size_t i = 0; i < arguments[0].size(); ++i) {
      vector.push_back(code_.widen(arguments[0][i]));
      if (arguments.size() == 1) continue;
      const Op op = builtin == Builtin::dot ? Op::multiply : Op::subtract;
      vector[i] = code_.apply(op, vector[i], code_.widen(arguments[1][i]));
    }
    if (builtin == Builtin::dot) return {code_.convert(fold(Op::add, vector), kind)};

    for (Scalar& lane : vector) lane = code_.convert(lane, Kind::float64);
    if (row_of(builtin).rule == Rule::scalar) {
      // No square of a float overflows a double.
      if (kind != Kind::float64) return {code_.convert(plain_length(vector), kind)};
      const Scalar scale = rescale(vector);
      return {code_.apply(Op::multiply, scale, plain_length(vector))};
    }
    rescale(vector);
    const Scalar length = plain_length(vector);
    const Scalar is_zero = code_.compare_to_zero(Op::equal, length);
    for (Scalar& lane : vector) {
      lane =
          code_.convert(code_.choose(is_zero, lane, code_.apply(Op::divide, lane, length)), kind);
    }
    return vector;
  }

 private:
  Scalar number(Builtin builtin, const Value& x) {
    const Kind kind = x[0].kind;
    switch (builtin) {
      case Builtin::native_divide:
        return code_.apply(Op::divide, x[0], x[1]);
      case Builtin::mul24:
        return code_.apply(Op::multiply, x[0], x[1]);
      case Builtin::mad:
      case Builtin::mad24:
        return code_.apply(Op::add, code_.apply(Op::multiply, x[0], x[1]), x[2]);
      case Builtin::mad_hi:
        return code_.apply(Op::add, number(Builtin::mul_hi, {x[0], x[1]}), x[2]);
      case Builtin::mix:
        return number(Builtin::mad, {code_.apply(Op::subtract, x[1], x[0]), x[2], x[0]});
      case Builtin::clamp:
        return number(Builtin::min, {number(Builtin::max, {x[0], x[1]}), x[2]});
      case Builtin::abs:
        return number(Builtin::abs_diff, {x[0], code_.bits(kind, 0)});
      case Builtin::abs_diff:
        return code_.apply(Op::subtract, number(Builtin::max, x), number(Builtin::min, x));
      case Builtin::sinpi:
      case Builtin::cospi:
        if (kind == Kind::float32) return of_half_turns(builtin, x[0]);
        return code_.compute({Op::call, builtin}, kind, x);
      case Builtin::maxmag:
        return by_magnitude(Op::greater, Builtin::fmax, x);
      case Builtin::minmag:
        return by_magnitude(Op::less, Builtin::fmin, x);
      default:
        return code_.compute({Op::call, builtin}, kind, x);
    }
  }

  // Normal random numbers need these to be quick, so they go through the vectorised sine. The
  // argument is reduced exactly, so that whole and half turns give exact zeros.
  Scalar of_half_turns(Builtin builtin, const Scalar& x) {
    const auto real = [&](double value) { return code_.real(x.kind, value); };
    const auto times = [&](const Scalar& a, double b) {
      return code_.apply(Op::multiply, a, real(b));
    };
    const auto sine = [&](const Scalar& a) {
      return number(Builtin::sin, {times(a, std::numbers::pi)});
    };
    const Scalar turn =
        code_.apply(Op::subtract, x, times(number(Builtin::rint, {times(x, 0.5)}), 2));
    const Scalar size = magnitude(turn);
    if (builtin == Builtin::cospi) return sine(code_.apply(Op::subtract, real(0.5), size));
    const Scalar result = sine(code_.choose(code_.apply(Op::greater, size, real(0.5)),
                                            code_.apply(Op::subtract, real(1), size), size));
    return number(Builtin::copysign,
                  {result, code_.choose(code_.compare_to_zero(Op::equal, result), x, turn)});
  }

  // Int 1 or 0. `given` is the kind before widening.
  Scalar flag(Builtin builtin, const Value& x, Kind given) {
    const auto compare = [&](Op op) { return code_.apply(op, x[0], x[1]); };
    const auto each_with_itself = [&](Op op, Op join) {
      return fold(join, {code_.apply(op, x[0], x[0]), code_.apply(op, x[1], x[1])});
    };
    switch (builtin) {
      case Builtin::isfinite:
        return compare_magnitude(Op::less, x[0], infinite);
      case Builtin::isinf:
        return compare_magnitude(Op::equal, x[0], infinite);
      case Builtin::isnan:
        return code_.apply(Op::not_equal, x[0], x[0]);
      case Builtin::isnormal:
        return fold(Op::bit_and, {compare_magnitude(Op::less, x[0], infinite),
                                  compare_magnitude(Op::greater_equal, x[0], least_normal(given))});
      case Builtin::isequal:
        return compare(Op::equal);
      case Builtin::isnotequal:
        return compare(Op::not_equal);
      case Builtin::isgreater:
        return compare(Op::greater);
      case Builtin::isgreaterequal:
        return compare(Op::greater_equal);
      case Builtin::isless:
        return compare(Op::less);
      case Builtin::islessequal:
        return compare(Op::less_equal);
      case Builtin::islessgreater:
        return fold(Op::bit_or, {compare(Op::less), compare(Op::greater)});
      case Builtin::isordered:
        return each_with_itself(Op::equal, Op::bit_and);
      default:
        return each_with_itself(Op::not_equal, Op::bit_or);
    }
  }

  static double least_normal(Kind kind) {
    if (kind == Kind::float16) return 0x1p-14;
    return kind == Kind::float32 ? 0x1p-126 : 0x1p-1022;
  }

  Scalar magnitude(const Scalar& value) { return number(Builtin::fabs, {value}); }

  Scalar compare_magnitude(Op op, const Scalar& value, double bound) {
    return code_.apply(op, magnitude(value), code_.real(value.kind, bound));
  }

  Scalar by_magnitude(Op wins, Builtin on_a_tie, const Value& x) {
    const Scalar a = magnitude(x[0]);
    const Scalar b = magnitude(x[1]);
    const Scalar otherwise = code_.choose(code_.apply(wins, b, a), x[1], number(on_a_tie, x));
    return code_.choose(code_.apply(wins, a, b), x[0], otherwise);
  }

  Scalar fold(Op op, const Value& terms) {
    Scalar total = terms[0];
    for (std::size_t i = 1; i < terms.size(); ++i) total = code_.apply(op, total, terms[i]);
    return total;
  }

  Scalar plain_length(Value vector) {
    for (Scalar& lane : vector) lane = code_.apply(Op::multiply, lane, lane);
    return number(Builtin::sqrt, {fold(Op::add, vector)});
  }

  // Divides doubles by a power of two near the largest, and returns that. Infinities become 1 or
  // -1.
  Scalar rescale(Value& vector) {
    constexpr Kind kind = Kind::float64;
    Scalar largest = code_.real(kind, least_normal(kind));
    for (const Scalar& lane : vector) largest = number(Builtin::fmax, {largest, magnitude(lane)});
    const Scalar exponent_bits = code_.real(kind, infinite).as(Kind::uint64);
    Scalar scale = code_.apply(Op::bit_and, largest.as(Kind::uint64), exponent_bits).as(kind);
    for (Scalar& lane : vector) {
      lane = code_.choose(flag(Builtin::isinf, {lane}, kind), number(Builtin::sign, {lane}),
                          code_.apply(Op::divide, lane, scale));
    }
    return scale;
  }

  Assembler& code_;
};

}  // namespace

Value lower_call(Assembler& assembler, Builtin builtin, Type result,
                 std::span<const Value> arguments) {
  CallLowering lowering(assembler);
  const Rule rule = row_of(builtin).rule;
  if (rule == Rule::test_lanes) return {lowering.any_or_all(builtin, arguments[0])};
  if (rule == Rule::scalar || rule == Rule::whole_vector) {
    return lowering.geometric(builtin, arguments);
  }
  Value lanes;
  for (int lane = 0; lane < result.width; ++lane) {
    Value operands;
    for (const Value& argument : arguments) operands.push_back(argument[lane]);
    lanes.push_back(lowering.on_lane(builtin, std::move(operands), result));
  }
  return lanes;
}

}  // namespace thc::kernel::host
