#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/element_type.hpp"

namespace thc::kernel {

// 192 bits in two's complement, which hold any sum of products of 64-bit integers.
class ExactInteger {
 public:
  using Words = std::array<std::uint64_t, 3>;  // The lowest first.

  ExactInteger() = default;
  explicit ExactInteger(__int128_t value) { add(value, 0); }

  // Adds value * 2^(32 * limb), for a limb from 0 to 3.
  void add(__int128_t value, int limb) noexcept;
  const Words& words() const noexcept { return words_; }

  // Stores one element, rounded once if that is floating. Fails if the type cannot hold it.
  void store(ElementType type, void* element) const;

 private:
  bool is_negative() const noexcept { return words_[2] >> 63 != 0; }
  Words magnitude() const noexcept;
  // Rounded to odd at this many bits, so that it can be rounded again to two fewer.
  double rounded(int bits) const noexcept;
  std::string decimal() const;

  Words words_{};
};

}  // namespace thc::kernel
