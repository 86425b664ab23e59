#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "base/convert_value.hpp"
#include "base/vectorised.hpp"
#include "kernel/host/loops.hpp"

namespace thc::kernel::host {
namespace {

using std::numbers::pi;
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// The argument is reduced exactly, so that whole and half turns give exact zeros.
double sine_of_turns(double x) {
  const double turn = std::remainder(x, 2.0);
  const double size = std::fabs(turn);
  const double sine = std::sin(pi * (size > 0.5 ? 1 - size : size));
  return std::copysign(sine, sine == 0 ? x : turn);
}

double cosine_of_turns(double x) {
  const double size = std::fabs(std::remainder(x, 2.0));
  return size < 0.25 ? std::cos(pi * size) : std::sin(pi * (0.5 - size));
}

double tangent_of_turns(double x) { return sine_of_turns(x) / cosine_of_turns(x); }
double arc_cosine_in_turns(double x) { return std::acos(x) / pi; }
double arc_sine_in_turns(double x) { return std::asin(x) / pi; }
double power_of_ten(double x) { return std::pow(10.0, x); }
double reciprocal_root(double x) { return 1 / std::sqrt(x); }

// Plain lgamma writes a global.
double log_gamma(double x) {
  int sign = 0;
  return lgamma_r(x, &sign);
}

// exp(y * log(x)), with all the NaNs of that formula.
double power_of_positive(double x, double y) {
  const bool undefined = !(x >= 0) || std::isnan(y) || (y == 0 && (x == 0 || std::isinf(x))) ||
                         (x == 1 && std::isinf(y));
  return undefined ? not_a_number : std::pow(std::fabs(x), y);
}

// fmax and fmin, with -0 below +0. Equal values differ at most in their sign.
template <bool Larger, class T>
T extreme(T a, T b) {
  using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
  const auto first = std::bit_cast<Bits>(a);
  const auto second = std::bit_cast<Bits>(b);
  const Bits tie = Larger ? first & second : first | second;
  const bool first_wins = (Larger ? a > b : a < b) | (b != b);
  return std::bit_cast<T>(a == b ? tie : first_wins ? first : second);
}

// Floats go through double, and so are rounded as well as can be.
template <class T, double (*Function)(double)>
ThreadLoop unary() {
  return loop_of<T, T>([](double a) { return Function(a); });
}
template <class T, double (*Function)(double, double)>
ThreadLoop binary() {
  return loop_of<T, T, T>([](double a, double b) { return Function(a, b); });
}

// The baseline of x86-64 has no instruction for these, so they use the processor's own.
template <class T, class Function>
ThreadLoop rounding(Function /*function*/) {
  return [](std::byte* out, const Operand* in, std::size_t count) {
    vectorised([=] { loop_of<T, T>(Function())(out, in, count); });
  };
}

template <class T>
ThreadLoop floating_loop_for(Builtin builtin) {
  switch (builtin) {
    case Builtin::acos:
      return unary<T, std::acos>();
    case Builtin::acosh:
      return unary<T, std::acosh>();
    case Builtin::asin:
      return unary<T, std::asin>();
    case Builtin::asinh:
      return unary<T, std::asinh>();
    case Builtin::atan:
      return unary<T, std::atan>();
    case Builtin::atanh:
      return unary<T, std::atanh>();
    case Builtin::cbrt:
      return unary<T, std::cbrt>();
    case Builtin::ceil:
      return rounding<T>([](T a) { return std::ceil(a); });
    case Builtin::cos:
      return unary<T, std::cos>();
    case Builtin::cosh:
      return unary<T, std::cosh>();
    case Builtin::erf:
      return unary<T, std::erf>();
    case Builtin::erfc:
      return unary<T, std::erfc>();
    case Builtin::exp:
      return unary<T, std::exp>();
    case Builtin::exp2:
      return unary<T, std::exp2>();
    case Builtin::expm1:
      return unary<T, std::expm1>();
    case Builtin::floor:
      return rounding<T>([](T a) { return std::floor(a); });
    case Builtin::log:
      return unary<T, std::log>();
    case Builtin::log2:
      return unary<T, std::log2>();
    case Builtin::log10:
      return unary<T, std::log10>();
    case Builtin::log1p:
      return unary<T, std::log1p>();
    case Builtin::logb:
      return unary<T, std::logb>();
    case Builtin::rint:
      return rounding<T>([](T a) { return std::rint(a); });
    case Builtin::round:
      return unary<T, std::round>();
    case Builtin::sin:
      return unary<T, std::sin>();
    case Builtin::sinh:
      return unary<T, std::sinh>();
    case Builtin::tan:
      return unary<T, std::tan>();
    case Builtin::tanh:
      return unary<T, std::tanh>();
    case Builtin::tgamma:
      return unary<T, std::tgamma>();
    case Builtin::trunc:
      return rounding<T>([](T a) { return std::trunc(a); });
    case Builtin::atan2:
      return binary<T, std::atan2>();
    case Builtin::fdim:
      return binary<T, std::fdim>();
    case Builtin::fmod:
      return binary<T, std::fmod>();
    case Builtin::hypot:
      return binary<T, std::hypot>();
    case Builtin::pow:
      return binary<T, std::pow>();
    case Builtin::remainder:
      return binary<T, std::remainder>();
    case Builtin::acospi:
      return unary<T, arc_cosine_in_turns>();
    case Builtin::asinpi:
      return unary<T, arc_sine_in_turns>();
    case Builtin::cospi:
      return unary<T, cosine_of_turns>();
    case Builtin::sinpi:
      return unary<T, sine_of_turns>();
    case Builtin::tanpi:
      return unary<T, tangent_of_turns>();
    case Builtin::exp10:
      return unary<T, power_of_ten>();
    case Builtin::lgamma:
      return unary<T, log_gamma>();
    case Builtin::rsqrt:
      return unary<T, reciprocal_root>();
    case Builtin::powr:
      return binary<T, power_of_positive>();
    case Builtin::pown:
      return loop_of<T, T, std::int32_t>([](double a, double b) { return std::pow(a, b); });
    case Builtin::degrees:
      return loop_of<T, T>([](T a) { return a * static_cast<T>(180 / pi); });
    case Builtin::radians:
      return loop_of<T, T>([](T a) { return a * static_cast<T>(pi / 180); });
    case Builtin::fabs:
      return loop_of<T, T>([](T a) { return std::fabs(a); });
    case Builtin::sqrt:
      return loop_of<T, T>([](T a) { return std::sqrt(a); });
    case Builtin::sign:
      return loop_of<T, T>([](T a) { return a != a ? 0 : a == 0 ? a : std::copysign(T{1}, a); });
    case Builtin::copysign:
      return loop_of<T, T, T>([](T a, T b) { return std::copysign(a, b); });
    case Builtin::nextafter:
      return loop_of<T, T, T>([](T a, T b) { return std::nextafter(a, b); });
    case Builtin::fma:
      return loop_of<T, T, T, T>([](T a, T b, T c) { return std::fma(a, b, c); });
    case Builtin::max:
    case Builtin::fmax:
      return loop_of<T, T, T>([](T a, T b) { return extreme<true>(a, b); });
    case Builtin::min:
    case Builtin::fmin:
      return loop_of<T, T, T>([](T a, T b) { return extreme<false>(a, b); });
    default:
      return nullptr;
  }
}

}  // namespace

ThreadLoop floating_loop(Builtin builtin, Kind kind) {
  return kind == Kind::float64 ? floating_loop_for<double>(builtin)
                               : floating_loop_for<float>(builtin);
}

ThreadLoop next_half_loop() {
  using Bits = std::uint16_t;
  return loop_of<Bits, Bits, Bits>([](Bits from, Bits toward) -> int {
    const float a = to_float(Half{from});
    const float b = to_float(Half{toward});
    if (std::isnan(a)) return from;
    if (std::isnan(b) || a == b) return toward;
    if (a == 0) return (toward & 0x8000) | 1;
    return (a < b) == (a > 0) ? from + 1 : from - 1;
  });
}

}  // namespace thc::kernel::host
