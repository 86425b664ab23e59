#include <algorithm>

#include "array/operations/operation.hpp"
#include "base/error.hpp"

namespace thc::array {
namespace {

using enum ElementType;

// The type that the operands are brought to.
ElementType computed_type(const Ufunc& function, std::span<const Expr> x) {
  const ElementType common = common_type(x);
  const Typing typing = function.typing;
  const bool needs_integers = typing == Typing::bitwise || typing == Typing::shift;
  if ((needs_integers && is_floating_type(common)) ||
      (typing == Typing::numeric && common == boolean)) {
    fail(ErrorCode::invalid_argument, "it is not defined for {}", element_name(common));
  }
  if (is_floating_type(common)) return common;
  // NumPy's round keeps the type of integers, but not that of bool.
  if (common == boolean && function.name == "round") return float16;
  switch (typing) {
    case Typing::arithmetic:
    case Typing::shift:
      return common == boolean ? int8 : common;
    case Typing::floating:
      if (x.front().is_bare() || x.back().is_bare()) return floating_type_for(common);
      return promote(floating_type_for(x.front().type()), floating_type_for(x.back().type()));
    case Typing::division:
      return float64;
    default:
      return common;
  }
}

Expr truth_of(Expr operand) { return as_array(operand).to(boolean); }

// Integers compare by value, even where no type holds both.
Expr compare_integers(const Ufunc& function, Expr a, Expr b) {
  const ElementType common = promote(a.type(), b.type());
  if (common != float64) return apply(function, boolean, std::array{a.to(common), b.to(common)});
  const bool first_is_signed = is_signed_integer(a.type());
  const Expr is_negative = (first_is_signed ? a : b) < 0;
  const auto unsigned_form = [&](Expr operand, bool is_signed) {
    const Expr wide = operand.to(uint64);
    return choose(is_negative, wide.like(is_signed ? 0 : 1), wide);
  };
  return apply(function, boolean,
               std::array{unsigned_form(a, first_is_signed), unsigned_form(b, !first_is_signed)});
}

// Small powers are far cheaper as products. NumPy treats 2, 0.5 and -1 so too.
std::optional<Expr> small_power(Expr base, std::optional<Number> power) {
  if (!power) return std::nullopt;
  const double exponent = power->to_double();
  if (exponent == 2) return apply("square", base);
  if (!is_floating_type(base.type())) {
    if (exponent >= 0) return std::nullopt;
    fail(ErrorCode::out_of_range, "integers cannot be raised to the negative power {}", exponent);
  }
  if (exponent == 0.5) return apply("sqrt", base);
  if (exponent == -1) return apply("reciprocal", base);
  const Expr wide = base.to(register_type(base.type()));
  if (exponent == 3) return (wide * wide * wide).to(base.type());
  return std::nullopt;
}

Expr typed_call(const Ufunc& function, std::vector<Expr> x) {
  if (function.typing == Typing::logical) {
    std::transform(x.begin(), x.end(), x.begin(), truth_of);
    return apply(function, boolean, x);
  }
  const bool chooses = function.typing == Typing::choice;
  const bool compares = function.typing == Typing::comparison;
  const std::span<Expr> values = std::span(x).subspan(chooses ? 1 : 0);
  const auto is_real = [](Expr each) { return is_floating_type(each.type()); };
  if (compares && x.size() == 2 && std::none_of(x.begin(), x.end(), is_real)) {
    return compare_integers(function, as_array(x[0]), as_array(x[1]));
  }
  const ElementType type = computed_type(function, values);
  const std::optional<Number> last = x.back().literal();
  for (Expr& each : values) each = each.to(type);
  if (chooses) x[0] = truth_of(x[0]);
  if (function.name == "pow") {
    if (const std::optional<Expr> cheap = small_power(x[0], last)) return *cheap;
  }
  return apply(function, compares ? boolean : type, x);
}

std::vector<Expr> elementwise(const Site& site) {
  Node result = typed_call(ufunc(site.operation.name), site.x).node();
  result.is_bare = std::all_of(site.x.begin(), site.x.end(), [](Expr x) { return x.is_bare(); });
  return {{site.graph, std::move(result)}};
}

}  // namespace

void add_elementwise(std::vector<Operation>& table) {
  for (const Ufunc& function : ufuncs()) {
    if (function.typing == Typing::internal) continue;
    table.push_back({function.name, Group::elementwise, function.operands, function.operands,
                     Takes::none, 0, elementwise});
    table.back().reads_numbers = function.name == "pow";
  }
}

}  // namespace thc::array
