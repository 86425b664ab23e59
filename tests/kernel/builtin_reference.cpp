#include "kernel/builtin_reference.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numbers>

namespace thc::test {
namespace {

using Wide = __int128;
using UnsignedWide = unsigned __int128;
constexpr Number pi = std::numbers::pi_v<Number>;

Number sine_of_turns(Number a) {
  const Number reduced = std::fmod(a, 2);
  return reduced == std::trunc(reduced) ? std::copysign(0.0L, a) : std::sin(pi * reduced);
}
Number cosine_of_turns(Number a) { return sine_of_turns(std::fmod(std::abs(a), 2) + 0.5L); }

Number power_of_positive(Number a, Number b) { return a < 0 ? NAN : std::exp(b * std::log(a)); }

struct RealFunction {
  Number (*exact)(Number a, Number b, Number c);
  double ulps;  // 0 is correctly rounded.
};

#define REAL(name, ulps, ...)                                                        \
  {                                                                                  \
#name, {                                                                         \
      [](Number a, [[maybe_unused]] Number b, [[maybe_unused]] Number c) -> Number { \
        return __VA_ARGS__;                                                          \
      },                                                                             \
          ulps                                                                       \
    }                                                                                \
  }
#define UNARY(name, ulps) REAL(name, ulps, std::name(a))
#define BINARY(name, ulps) REAL(name, ulps, std::name(a, b))

const std::map<std::string, RealFunction>& real_functions() {
  // clang-format off
  static const std::map<std::string, RealFunction> table{
      UNARY(acos, 4), UNARY(acosh, 4), UNARY(asin, 4), UNARY(asinh, 4), UNARY(atan, 5),
      UNARY(atanh, 5), UNARY(cbrt, 2), UNARY(ceil, 0), UNARY(cos, 4), UNARY(cosh, 4),
      UNARY(erf, 16), UNARY(erfc, 16), UNARY(exp, 3), UNARY(exp2, 3), UNARY(expm1, 3),
      UNARY(fabs, 0), UNARY(floor, 0), UNARY(lgamma, 64), UNARY(log, 3), UNARY(log2, 3),
      UNARY(log10, 3), UNARY(log1p, 2), UNARY(logb, 0), UNARY(rint, 0), UNARY(round, 0),
      UNARY(sin, 4), UNARY(sinh, 4), UNARY(sqrt, 3), UNARY(tan, 5), UNARY(tanh, 5),
      UNARY(tgamma, 16), UNARY(trunc, 0), UNARY(isfinite, 0), UNARY(isinf, 0), UNARY(isnan, 0),
      BINARY(atan2, 6), BINARY(copysign, 0), BINARY(fdim, 0), BINARY(fmax, 0.1),
      BINARY(fmin, 0.1), BINARY(fmod, 0), BINARY(hypot, 4), BINARY(pow, 16), BINARY(remainder, 0),
      BINARY(isgreater, 0), BINARY(isgreaterequal, 0), BINARY(isless, 0), BINARY(islessequal, 0),
      BINARY(islessgreater, 0), BINARY(isunordered, 0),
      REAL(acospi, 5, std::acos(a) / pi),
      REAL(asinpi, 5, std::asin(a) / pi),
      REAL(sinpi, 4, sine_of_turns(a)),
      REAL(cospi, 4, cosine_of_turns(a)),
      REAL(tanpi, 6, sine_of_turns(a) / cosine_of_turns(a)),
      REAL(exp10, 3, std::pow(10.0L, a)),
      REAL(rsqrt, 2, 1 / std::sqrt(a)),
      REAL(degrees, 2, a * 180 / pi),
      REAL(radians, 2, a * pi / 180),
      REAL(sign, 0, std::isnan(a) ? 0 : a == 0 ? a : std::copysign(1.0L, a)),
      REAL(max, 0.1, std::fmax(a, b)),
      REAL(min, 0.1, std::fmin(a, b)),
      REAL(clamp, 0.1, std::fmin(std::fmax(a, b), c)),
      REAL(maxmag, 0.1, a * a > b * b ? a : b * b > a * a ? b : std::fmax(a, b)),
      REAL(minmag, 0.1, a * a < b * b ? a : b * b < a * a ? b : std::fmin(a, b)),
      REAL(pown, 16, std::pow(a, b)),
      REAL(powr, 16, power_of_positive(a, b)),
      REAL(native_divide, 8, a / b),
      REAL(fma, 0.51, std::fma(a, b, c)),
      REAL(mad, 2, a * b + c),
      REAL(mix, 2, a + (b - a) * c),
      REAL(isequal, 0, a == b),
      REAL(isnotequal, 0, a != b),
      REAL(isordered, 0, !std::isunordered(a, b)),
  };
  // clang-format on
  return table;
}

// These are exact only to within the largest of their terms, and not at all if one overflows.
std::optional<Expected> of_sum(Kind kind, Number value, Number terms, double ulps) {
  if (!(terms < highest(kind))) return std::nullopt;
  return Expected{value, ulps * spacing(kind, terms)};
}

std::optional<Expected> of_reals(const std::string& name, Kind kind, Number a, Number b, Number c) {
  if (name == "isnormal") {
    return Expected{std::isfinite(a) && spacing(kind, a) <= std::abs(a) * spacing(kind, 1) ? 1.L
                                                                                           : 0};
  }
  if (name == "nextafter") {
    if (a == b || std::isunordered(a, b)) return Expected{a == b ? b : NAN};
    if (std::isinf(a)) return Expected{std::copysign(highest(kind), a)};
    const Number step = spacing(kind, std::nextafter(a, b));
    const Number next = rounded(kind, b > a ? a + step : a - step);
    return Expected{next == 0 ? std::copysign(next, a) : next};
  }
  const RealFunction& function = real_functions().at(name);
  const Number exact = function.exact(a, b, c);
  if (name == "mad") return of_sum(kind, exact, std::abs(a * b) + std::abs(c), 2);
  if (name == "mix") return of_sum(kind, exact, (std::abs(a) + std::abs(b)) * (1 + std::abs(c)), 2);
  const auto ordinary = [](Number x) { return std::abs(x) > 0.1 && std::abs(x) < 100; };
  if (name == "native_divide" && !(ordinary(a) && ordinary(b))) return std::nullopt;
  if (function.ulps == 0) return Expected{rounded(kind, exact)};
  const Number scale = name == "lgamma" ? std::fmax(std::abs(exact), 1) : exact;
  return Expected{exact,
                  std::min(function.ulps, kind == THC_FLOAT16 ? 1.0 : 64) * spacing(kind, scale)};
}

Number wrapped(Kind kind, UnsignedWide value) {
  const auto low = static_cast<Number>(value & ((UnsignedWide{1} << bits_of(kind)) - 1));
  return low > highest(kind) ? low - std::ldexp(1.0L, bits_of(kind)) : low;
}

std::optional<Number> of_integers(const std::string& name, Kind kind, Wide a, Wide b, Wide c) {
  const int bits = bits_of(kind);
  const auto saturated = [&](Wide value) {
    return std::clamp(static_cast<Number>(value), lowest(kind), highest(kind));
  };
  const UnsignedWide product = static_cast<UnsignedWide>(a) * static_cast<UnsignedWide>(b);
  const auto pattern = static_cast<UnsignedWide>(wrapped(integer_kind(bits, false), a));
  const auto count = static_cast<int>(b & (bits - 1));
  if (name == "min") return std::min(a, b);
  if (name == "max") return std::max(a, b);
  if (name == "clamp") return std::min(std::max(a, b), c);
  if (name == "clz")
    return pattern == 0 ? bits : bits - 1 - std::ilogb(static_cast<Number>(pattern));
  if (name == "popcount") return std::popcount(static_cast<std::uint64_t>(pattern));
  if (name == "abs") return a < 0 ? -a : a;
  if (name == "abs_diff") return a < b ? b - a : a - b;
  if (name == "add_sat") return saturated(a + b);
  if (name == "sub_sat") return saturated(a - b);
  if (name == "hadd") return (a + b) >> 1;
  if (name == "rhadd") return (a + b + 1) >> 1;
  if (name == "rotate") return wrapped(kind, pattern << count | pattern >> (bits - count));
  if (name == "mul_hi" || name == "mad_hi") return wrapped(kind, (product >> bits) + c);
  if (name == "mad_sat") {
    return !has_sign(kind) && product >> bits != 0 ? highest(kind) : saturated(a * b + c);
  }
  if (name != "mul24" && name != "mad24") throw std::out_of_range("no reference for " + name);
  if (std::max({a, -a, b, -b}) >= 1 << 23) return std::nullopt;
  return wrapped(kind, product + c);
}

std::optional<Expected> of_geometry(const std::string& name, Kind kind,
                                    const LaneArguments& arguments, std::size_t lane) {
  std::vector<Number> a = arguments[0];
  const auto ulps = 4.0 + static_cast<double>(a.size());
  Number sum = 0;
  Number terms = 0;
  const bool infinite = std::any_of(a.begin(), a.end(), [](Number x) { return std::isinf(x); });
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (name.ends_with("distance")) a[i] -= arguments[1][i];
    if (name == "normalize" && infinite)
      a[i] = std::isinf(a[i]) ? std::copysign(1.0L, a[i]) : 0 * a[i];
    const Number term = a[i] * (name == "dot" ? arguments[1][i] : a[i]);
    sum += term;
    terms += std::abs(term);
  }
  if (name == "dot") return of_sum(kind, sum, terms, ulps);
  const bool fast = name.starts_with("fast_");
  if (fast && !(sum > 1e-30L && sum < 1e30L)) return std::nullopt;
  const Number value = !name.ends_with("normalize") ? std::sqrt(sum)
                       : sum == 0                   ? a[lane]
                                                    : a[lane] / std::sqrt(sum);
  return Expected{value, (fast ? 8192 : ulps) * spacing(kind, value)};
}

}  // namespace

std::optional<Expected> expected_of(const thc_builtin_info& builtin, Kind kind,
                                    const LaneArguments& arguments, std::size_t lane) {
  const std::string name = builtin.name;
  const std::vector<Number>& first = arguments[0];
  const bool scalar = first.size() == 1;
  if (builtin.rule == THC_BUILTIN_RULE_SCALAR || builtin.rule == THC_BUILTIN_RULE_WHOLE_VECTOR) {
    return of_geometry(name, kind, arguments, lane);
  }
  if (builtin.rule == THC_BUILTIN_RULE_TEST_LANES) {
    const auto set = std::count_if(first.begin(), first.end(), [](Number x) { return x < 0; });
    return Expected{(name == "any" ? set > 0 : set == std::ssize(first)) ? 1.0L : 0};
  }
  const Number a = first[lane];
  const Number b = arguments.size() > 1 ? arguments[1][lane] : 0;
  const Number c = arguments.size() > 2 ? arguments[2][lane] : 0;
  if (builtin.rule == THC_BUILTIN_RULE_SELECT) return Expected{(scalar ? c != 0 : c < 0) ? b : a};
  // The lowest value has no opposite, unless it is a narrow scalar, which becomes an int.
  if (name == "abs" && a == lowest(kind) && (!scalar || bits_of(kind) >= 32)) return Expected{a};
  if (!is_real(kind)) {
    const std::optional<Number> value =
        of_integers(name, kind, static_cast<Wide>(a), static_cast<Wide>(b), static_cast<Wide>(c));
    return value ? std::optional(Expected{*value}) : std::nullopt;
  }
  std::optional<Expected> result = of_reals(name, kind, a, b, c);
  if (result && builtin.rule == THC_BUILTIN_RULE_TRUTH && result->value != 0)
    result->value = scalar ? 1 : -1;
  return result;
}

Number expected_conversion(Number value, Kind from, Kind to) {
  if (is_real(to)) return rounded(to, value);
  if (!is_real(from)) return wrapped(to, static_cast<Wide>(value));
  return std::isnan(value) ? 0 : std::clamp(std::trunc(value), lowest(to), highest(to)) + 0;
}

}  // namespace thc::test
