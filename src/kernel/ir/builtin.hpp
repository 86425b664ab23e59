#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace thc::kernel {

// The functions of OpenCL C 1.2 with these names. Each is the index of its row.
// clang-format off
enum class Builtin : std::uint8_t {
  acos, acosh, acospi, asin, asinh, asinpi, atan, atanh, cbrt, ceil, cos, cosh, cospi, erf, erfc,
  exp, exp2, exp10, expm1, fabs, floor, lgamma, log, log2, log10, log1p, logb, rint, round, rsqrt,
  sin, sinh, sinpi, sqrt, tan, tanh, tanpi, tgamma, trunc, degrees, radians, sign,
  atan2, copysign, fdim, fmax, fmin, fmod, hypot, maxmag, minmag, nextafter, pow, powr, remainder,
  native_divide, fma, mad, mix, pown,
  min, max, clamp,
  clz, abs, add_sat, sub_sat, hadd, rhadd, mul_hi, rotate, abs_diff, mul24, mad_hi, mad_sat, mad24,
  isfinite, isinf, isnan, isnormal,
  isequal, isnotequal, isgreater, isgreaterequal, isless, islessequal, islessgreater, isordered,
  isunordered,
  dot, distance, fast_distance, length, fast_length, normalize, fast_normalize,
  select, any, all,
  popcount,
};
// clang-format on

// The kinds that a built-in takes.
enum class Domain : std::uint8_t { any, floating, float32, integer, int32, signed_integer };

// In a program the arguments of a call all have one type T, except as said here.
enum class Rule : std::uint8_t {
  same,           // Gives T, lane by lane.
  unsigned_same,  // Gives the unsigned type of T's size.
  truth,          // Gives T.truth().
  scalar,         // Gives T.lane().
  whole_vector,   // Gives T, from all lanes.
  power,          // (T, int of T's width) gives T.
  select,         // (T, T, signed integer of T's width and lane size) gives T.
  test_lanes,     // Gives int 1 or 0, from the lanes' top bits.
};

struct BuiltinRow {
  Builtin id;
  const char* name;
  int arguments;
  Domain domain;
  Rule rule;
};

std::span<const BuiltinRow> builtin_rows();
inline const BuiltinRow& row_of(Builtin id) { return builtin_rows()[static_cast<std::size_t>(id)]; }
// Null if there is none.
const BuiltinRow* find_builtin(std::string_view name);

}  // namespace thc::kernel
