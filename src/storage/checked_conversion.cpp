#include "storage/checked_conversion.hpp"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <string>
#include <utility>

#include "base/convert_value.hpp"
#include "base/error.hpp"
#include "base/floating_environment.hpp"
#include "transfer/staging.hpp"

namespace thc::storage {
namespace {

// The values that a type takes.
struct Domain {
  bool holds(std::int64_t value) const {
    return value >= least && std::cmp_less_equal(value, greatest);
  }
  bool holds(std::uint64_t value) const { return value <= greatest; }
  bool holds(double value) const {
    if (floating) return !std::isfinite(value) || std::fabs(value) < limit;
    return value >= static_cast<double>(least) && value < limit && value == std::trunc(value);
  }

  bool floating;
  std::int64_t least;  // Of the integers.
  std::uint64_t greatest;
  double limit;  // The least positive number that it does not take.
};

Domain domain_of(ElementType type) {
  constexpr auto least = std::numeric_limits<std::int64_t>::min();
  constexpr auto greatest = std::numeric_limits<std::uint64_t>::max();
  // A floating type's limit lies half way between its greatest value and the next power of two.
  switch (type) {
    case ElementType::boolean:
      return {false, 0, 1, 2};
    case ElementType::float16:
      return {true, -65519, 65519, 65520};
    case ElementType::bfloat16:
      return {true, least, greatest, 0x1.ffp127};
    case ElementType::float32:
      return {true, least, greatest, 0x1.ffffffp127};
    case ElementType::float64:
      return {true, least, greatest, std::numeric_limits<double>::infinity()};
    default:
      return visit_element_type(type, []<class T>(T) -> Domain {
        if constexpr (std::is_integral_v<T>) {
          using Limits = std::numeric_limits<T>;
          return {false, Limits::min(), Limits::max(), std::ldexp(1.0, Limits::digits)};
        }
        return {};
      });
  }
}

bool takes_all(const Domain& to, const Domain& from) {
  if (from.floating) return to.floating && to.limit >= from.limit;
  return to.least <= from.least && to.greatest >= from.greatest;
}

// The same value in the widest type of its kind.
template <class T>
auto widened(T value) {
  using Integer = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
  using Wide = std::conditional_t<is_floating<T>, double, Integer>;
  return convert_value<Wide, Conversion::saturate>(value);
}

[[noreturn]] void fail_value(const std::string& value, std::size_t index, ElementType to) {
  const Domain domain = domain_of(to);
  fail(ErrorCode::out_of_range, "element {} is {}, which {} cannot hold: {}", index, value,
       element_name(to),
       domain.floating
           ? text("from {} on, values become infinite", domain.limit)
           : text("it takes whole numbers from {} to {}", domain.least, domain.greatest));
}

void check_on_host(ElementType to, ElementType type, std::span<const std::byte> elements,
                   std::size_t first) {
  const DefaultFloatingEnvironment environment;
  const Domain domain = domain_of(to);
  visit_element_type(type, [&]<class T>(T value) {
    for (std::size_t at = 0; at < elements.size(); at += sizeof value) {
      std::memcpy(&value, &elements[at], sizeof value);
      if (domain.holds(widened(value))) continue;
      // A float is shown with its own digits: 1.7, not 1.7000000476837158.
      const std::string digits = is_floating<T> && sizeof value <= sizeof(float)
                                     ? text("{}", convert_value<float, Conversion::saturate>(value))
                                     : text("{}", widened(value));
      fail_value(digits, first + at / sizeof value, to);
    }
  });
}

}  // namespace

void check_conversion(Conversion conversion, ElementType to, const transfer::End& from,
                      std::size_t count, std::size_t first) {
  if (conversion != Conversion::checked || takes_all(domain_of(to), domain_of(from.type))) return;
  const std::size_t width = element_size(from.type);
  if (transfer::simplified(from).stream == nullptr) {
    return check_on_host(to, from.type, {from.address, count * width}, first);
  }
  const auto check_chunk = [&](std::span<std::byte> chunk, std::size_t offset) {
    check_on_host(to, from.type, chunk, first + offset / width);
  };
  transfer::read_into(check_chunk, from.type, from, count, Conversion::saturate);
}

}  // namespace thc::storage
