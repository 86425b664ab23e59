#pragma once

#include <bit>
#include <cstdint>

#include "array/array.hpp"
#include "kernel/ir/type.hpp"

// Note [Sort keys]. Routines that order elements work on their bits, and compare unsigned keys of
// the same width. So they do no floating arithmetic, and move every element unchanged.
//
//   float16   -inf     -1       -0, 0    1        inf      any NaN
//   key       0x0400   0x4400   0x8000   0xbc00   0xfc00   0xffff
//
// A signed integer's key has the top bit inverted, and every true bool has the greatest key. A
// descending order inverts the whole key, which keeps equal elements in place.
namespace thc::array::routines {

// How the elements of a type become keys.
struct Encoding {
  constexpr explicit Encoding(ElementType type)
      : bytes(static_cast<int>(element_size(type))),
        ones(~std::uint64_t{0} >> (64 - 8 * bytes)),
        limit(ones) {
    const std::uint64_t top = ones / 2 + 1;
    const auto floating = [&](int fraction_bits) {
      sign = bias = top;
      limit = (top - 1) >> fraction_bits << fraction_bits;
    };
    if (kernel::is_signed(type)) bias = top;
    if (type == ElementType::boolean) limit = 0;
    if (type == ElementType::bfloat16) floating(7);
    if (type == ElementType::float16) floating(10);
    if (type == ElementType::float32) floating(23);
    if (type == ElementType::float64) floating(52);
  }

  // What to exclusive-or a key with.
  constexpr std::uint64_t flip(bool descending) const { return descending ? ones : 0; }

  int bytes;
  std::uint64_t ones;
  std::uint64_t limit;     // Any greater magnitude has the key `ones`.
  std::uint64_t sign = 0;  // The bit that negates the magnitude, if there is one.
  std::uint64_t bias = 0;  // The key of zero.
};

// The same memory, as unsigned integers of the elements' size.
Array bits_of(const Array& array);

}  // namespace thc::array::routines
