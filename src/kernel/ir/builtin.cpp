#include "kernel/ir/builtin.hpp"

#include <array>

namespace thc::kernel {
namespace {

constexpr auto builtin_table = std::to_array<BuiltinRow>({
    {Builtin::acos, "acos", 1, Domain::floating, Rule::same},
    {Builtin::acosh, "acosh", 1, Domain::floating, Rule::same},
    {Builtin::acospi, "acospi", 1, Domain::floating, Rule::same},
    {Builtin::asin, "asin", 1, Domain::floating, Rule::same},
    {Builtin::asinh, "asinh", 1, Domain::floating, Rule::same},
    {Builtin::asinpi, "asinpi", 1, Domain::floating, Rule::same},
    {Builtin::atan, "atan", 1, Domain::floating, Rule::same},
    {Builtin::atanh, "atanh", 1, Domain::floating, Rule::same},
    {Builtin::cbrt, "cbrt", 1, Domain::floating, Rule::same},
    {Builtin::ceil, "ceil", 1, Domain::floating, Rule::same},
    {Builtin::cos, "cos", 1, Domain::floating, Rule::same},
    {Builtin::cosh, "cosh", 1, Domain::floating, Rule::same},
    {Builtin::cospi, "cospi", 1, Domain::floating, Rule::same},
    {Builtin::erf, "erf", 1, Domain::floating, Rule::same},
    {Builtin::erfc, "erfc", 1, Domain::floating, Rule::same},
    {Builtin::exp, "exp", 1, Domain::floating, Rule::same},
    {Builtin::exp2, "exp2", 1, Domain::floating, Rule::same},
    {Builtin::exp10, "exp10", 1, Domain::floating, Rule::same},
    {Builtin::expm1, "expm1", 1, Domain::floating, Rule::same},
    {Builtin::fabs, "fabs", 1, Domain::floating, Rule::same},
    {Builtin::floor, "floor", 1, Domain::floating, Rule::same},
    {Builtin::lgamma, "lgamma", 1, Domain::floating, Rule::same},
    {Builtin::log, "log", 1, Domain::floating, Rule::same},
    {Builtin::log2, "log2", 1, Domain::floating, Rule::same},
    {Builtin::log10, "log10", 1, Domain::floating, Rule::same},
    {Builtin::log1p, "log1p", 1, Domain::floating, Rule::same},
    {Builtin::logb, "logb", 1, Domain::floating, Rule::same},
    {Builtin::rint, "rint", 1, Domain::floating, Rule::same},
    {Builtin::round, "round", 1, Domain::floating, Rule::same},
    {Builtin::rsqrt, "rsqrt", 1, Domain::floating, Rule::same},
    {Builtin::sin, "sin", 1, Domain::floating, Rule::same},
    {Builtin::sinh, "sinh", 1, Domain::floating, Rule::same},
    {Builtin::sinpi, "sinpi", 1, Domain::floating, Rule::same},
    {Builtin::sqrt, "sqrt", 1, Domain::floating, Rule::same},
    {Builtin::tan, "tan", 1, Domain::floating, Rule::same},
    {Builtin::tanh, "tanh", 1, Domain::floating, Rule::same},
    {Builtin::tanpi, "tanpi", 1, Domain::floating, Rule::same},
    {Builtin::tgamma, "tgamma", 1, Domain::floating, Rule::same},
    {Builtin::trunc, "trunc", 1, Domain::floating, Rule::same},
    {Builtin::degrees, "degrees", 1, Domain::floating, Rule::same},
    {Builtin::radians, "radians", 1, Domain::floating, Rule::same},
    {Builtin::sign, "sign", 1, Domain::floating, Rule::same},
    {Builtin::atan2, "atan2", 2, Domain::floating, Rule::same},
    {Builtin::copysign, "copysign", 2, Domain::floating, Rule::same},
    {Builtin::fdim, "fdim", 2, Domain::floating, Rule::same},
    {Builtin::fmax, "fmax", 2, Domain::floating, Rule::same},
    {Builtin::fmin, "fmin", 2, Domain::floating, Rule::same},
    {Builtin::fmod, "fmod", 2, Domain::floating, Rule::same},
    {Builtin::hypot, "hypot", 2, Domain::floating, Rule::same},
    {Builtin::maxmag, "maxmag", 2, Domain::floating, Rule::same},
    {Builtin::minmag, "minmag", 2, Domain::floating, Rule::same},
    {Builtin::nextafter, "nextafter", 2, Domain::floating, Rule::same},
    {Builtin::pow, "pow", 2, Domain::floating, Rule::same},
    {Builtin::powr, "powr", 2, Domain::floating, Rule::same},
    {Builtin::remainder, "remainder", 2, Domain::floating, Rule::same},
    {Builtin::native_divide, "native_divide", 2, Domain::float32, Rule::same},
    {Builtin::fma, "fma", 3, Domain::floating, Rule::same},
    {Builtin::mad, "mad", 3, Domain::floating, Rule::same},
    {Builtin::mix, "mix", 3, Domain::floating, Rule::same},
    {Builtin::pown, "pown", 2, Domain::floating, Rule::power},
    {Builtin::min, "min", 2, Domain::any, Rule::same},
    {Builtin::max, "max", 2, Domain::any, Rule::same},
    {Builtin::clamp, "clamp", 3, Domain::any, Rule::same},
    {Builtin::clz, "clz", 1, Domain::integer, Rule::same},
    {Builtin::abs, "abs", 1, Domain::integer, Rule::same},
    {Builtin::add_sat, "add_sat", 2, Domain::integer, Rule::same},
    {Builtin::sub_sat, "sub_sat", 2, Domain::integer, Rule::same},
    {Builtin::hadd, "hadd", 2, Domain::integer, Rule::same},
    {Builtin::rhadd, "rhadd", 2, Domain::integer, Rule::same},
    {Builtin::mul_hi, "mul_hi", 2, Domain::integer, Rule::same},
    {Builtin::rotate, "rotate", 2, Domain::integer, Rule::same},
    {Builtin::abs_diff, "abs_diff", 2, Domain::integer, Rule::unsigned_same},
    {Builtin::mul24, "mul24", 2, Domain::int32, Rule::same},
    {Builtin::mad_hi, "mad_hi", 3, Domain::integer, Rule::same},
    {Builtin::mad_sat, "mad_sat", 3, Domain::integer, Rule::same},
    {Builtin::mad24, "mad24", 3, Domain::int32, Rule::same},
    {Builtin::isfinite, "isfinite", 1, Domain::floating, Rule::truth},
    {Builtin::isinf, "isinf", 1, Domain::floating, Rule::truth},
    {Builtin::isnan, "isnan", 1, Domain::floating, Rule::truth},
    {Builtin::isnormal, "isnormal", 1, Domain::floating, Rule::truth},
    {Builtin::isequal, "isequal", 2, Domain::floating, Rule::truth},
    {Builtin::isnotequal, "isnotequal", 2, Domain::floating, Rule::truth},
    {Builtin::isgreater, "isgreater", 2, Domain::floating, Rule::truth},
    {Builtin::isgreaterequal, "isgreaterequal", 2, Domain::floating, Rule::truth},
    {Builtin::isless, "isless", 2, Domain::floating, Rule::truth},
    {Builtin::islessequal, "islessequal", 2, Domain::floating, Rule::truth},
    {Builtin::islessgreater, "islessgreater", 2, Domain::floating, Rule::truth},
    {Builtin::isordered, "isordered", 2, Domain::floating, Rule::truth},
    {Builtin::isunordered, "isunordered", 2, Domain::floating, Rule::truth},
    {Builtin::dot, "dot", 2, Domain::floating, Rule::scalar},
    {Builtin::distance, "distance", 2, Domain::floating, Rule::scalar},
    {Builtin::fast_distance, "fast_distance", 2, Domain::float32, Rule::scalar},
    {Builtin::length, "length", 1, Domain::floating, Rule::scalar},
    {Builtin::fast_length, "fast_length", 1, Domain::float32, Rule::scalar},
    {Builtin::normalize, "normalize", 1, Domain::floating, Rule::whole_vector},
    {Builtin::fast_normalize, "fast_normalize", 1, Domain::float32, Rule::whole_vector},
    {Builtin::select, "select", 3, Domain::any, Rule::select},
    {Builtin::any, "any", 1, Domain::signed_integer, Rule::test_lanes},
    {Builtin::all, "all", 1, Domain::signed_integer, Rule::test_lanes},
    {Builtin::popcount, "popcount", 1, Domain::integer, Rule::same},
});

constexpr bool rows_follow_ids() {
  for (std::size_t i = 0; i < builtin_table.size(); ++i) {
    if (static_cast<std::size_t>(builtin_table[i].id) != i) return false;
  }
  return true;
}
static_assert(rows_follow_ids());

}  // namespace

std::span<const BuiltinRow> builtin_rows() { return builtin_table; }

const BuiltinRow* find_builtin(std::string_view name) {
  for (const BuiltinRow& row : builtin_table) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

}  // namespace thc::kernel
