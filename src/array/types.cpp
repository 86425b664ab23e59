#include "array/types.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <tuple>
#include <utility>

#include "base/convert_value.hpp"
#include "base/error.hpp"
#include "base/floating_environment.hpp"
#include "kernel/ir/type.hpp"

namespace thc::array {
namespace {

using enum ElementType;

template <class Visitor>
decltype(auto) visit_number(const Number& number, Visitor&& visitor) {
  if (number.type == float64) return visitor(std::bit_cast<double>(number.bits));
  if (number.type == uint64) return visitor(number.bits);
  return visitor(static_cast<std::int64_t>(number.bits));
}

template <class To, class From>
To saturate(From value) {
  return convert_value<To, Conversion::saturate>(value);
}

}  // namespace

Category category_of(ElementType type) {
  if (type == boolean) return Category::boolean;
  return type == bfloat16 || kernel::is_float(type) ? Category::floating : Category::integer;
}

bool is_signed_integer(ElementType type) { return kernel::is_signed(type); }

ElementType promote(ElementType first, ElementType second) {
  if (first == second) return first;
  const auto order = [](ElementType type) {
    return std::tuple(category_of(type), element_size(type), !is_signed_integer(type));
  };
  const auto [low, high] =
      order(first) < order(second) ? std::pair(first, second) : std::pair(second, first);
  if (low == boolean) return high;
  if (is_short_float(low) && is_short_float(high)) return float32;
  if (is_floating_type(high)) {
    return is_floating_type(low) || high == bfloat16 ? high : promote(floating_type_for(low), high);
  }
  if (is_signed_integer(high) || !is_signed_integer(low)) return high;
  return high == uint64 ? float64 : kernel::signed_kind(2 * element_size(high));
}

ElementType floating_type_for(ElementType type) {
  if (is_floating_type(type)) return type;
  if (element_size(type) <= 2) return element_size(type) == 1 ? float16 : float32;
  return float64;
}

ElementType register_type(ElementType type) {
  if (element_size(type) >= 4) return type;
  return is_short_float(type) ? float32 : int32;
}

long double Number::exactly() const {
  return visit_number(*this, [](auto value) { return static_cast<long double>(value); });
}

std::string Number::to_text() const {
  return visit_number(*this, [](auto value) { return text("{}", value); });
}

std::uint64_t Number::register_bits(ElementType wanted) const {
  if (wanted == type) return bits;
  const DefaultFloatingEnvironment environment;
  return visit_number(*this, [&](auto value) {
    return visit_element_type(wanted, [&]<class Element>(Element) {
      const auto element = saturate<Element>(value);
      bool fits = false;
      std::uint64_t held = 0;
      if constexpr (is_floating<Element>) {
        const auto real = saturate<std::conditional_t<sizeof element == 8, double, float>>(element);
        fits = std::isfinite(real) || !std::isfinite(static_cast<double>(value));
        std::memcpy(&held, &real, sizeof real);
      } else {
        const auto whole =
            saturate<std::conditional_t<std::is_signed_v<Element>, std::int64_t, std::uint64_t>>(
                element);
        fits = static_cast<long double>(whole) == exactly();
        held = static_cast<std::uint64_t>(whole);
      }
      if (!fits) {
        fail(ErrorCode::out_of_range, "the number {} does not fit {}", value, element_name(wanted));
      }
      return held;
    });
  });
}

}  // namespace thc::array
