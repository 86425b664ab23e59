#pragma once

#include <cstdint>
#include <type_traits>

#include "base/convert_value.hpp"

namespace thc::array::routines::on_host {

// Between elements and the type that they are added in. Integers wrap.
template <class To, class From>
To wrapped(From value) {
  return convert_value<To, Conversion::torch7>(value);
}

// Calls `visitor` with a zero of the C++ type for `type`. Integers that wrap are added and
// multiplied alike whatever their sign, so they are all visited as unsigned.
template <class Visitor>
void visit_without_sign(ElementType type, const Visitor& visitor) {
  visit_element_type(type, [&]<class T>(T zero) {
    if constexpr (std::is_integral_v<T>) {
      visitor(std::make_unsigned_t<T>{});
    } else {
      visitor(zero);
    }
  });
}

// Calls `visitor` with a zero of the unsigned type of the same size.
template <class Visitor>
void visit_bits(ElementType type, const Visitor& visitor) {
  const std::size_t size = element_size(type);
  if (size <= 2) return size == 1 ? visitor(std::uint8_t{}) : visitor(std::uint16_t{});
  return size == 4 ? visitor(std::uint32_t{}) : visitor(std::uint64_t{});
}

}  // namespace thc::array::routines::on_host
