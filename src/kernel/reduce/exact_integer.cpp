#include "kernel/reduce/exact_integer.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "base/convert_value.hpp"
#include "base/error.hpp"

namespace thc::kernel {
namespace {

// Returns the remainder.
std::uint64_t divide_words(ExactInteger::Words& words, std::uint64_t divisor) noexcept {
  __uint128_t rest = 0;
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    rest = rest << 64 | *word;
    *word = static_cast<std::uint64_t>(rest / divisor);
    rest %= divisor;
  }
  return static_cast<std::uint64_t>(rest);
}

}  // namespace

void ExactInteger::add(__int128_t value, int limb) noexcept {
  __uint128_t carry = 0;
  for (int word = 0; word < 3; ++word) {
    const int shift = 64 * word - 32 * limb;
    std::uint64_t part = 0;
    if (shift >= 0) part = static_cast<std::uint64_t>(value >> std::min(shift, 127));
    if (shift == -32) part = static_cast<std::uint64_t>(value) << 32;
    carry += __uint128_t{words_[word]} + part;
    words_[word] = static_cast<std::uint64_t>(carry);
    carry >>= 64;
  }
}

ExactInteger::Words ExactInteger::magnitude() const noexcept {
  if (!is_negative()) return words_;
  ExactInteger negated;
  negated.words_ = {~words_[0], ~words_[1], ~words_[2]};
  negated.add(1, 0);
  return negated.words_;
}

double ExactInteger::rounded(int bits) const noexcept {
  Words size = magnitude();
  int exponent = 0;
  for (; size[2] != 0 || size[1] != 0 || size[0] >> bits != 0; ++exponent) {
    const std::uint64_t lost = divide_words(size, 2);
    size[0] |= lost;
  }
  return std::ldexp(static_cast<double>(size[0]), exponent) * (is_negative() ? -1 : 1);
}

std::string ExactInteger::decimal() const {
  Words size = magnitude();
  std::string digits;
  do {
    digits.insert(digits.begin(), static_cast<char>('0' + divide_words(size, 10)));
  } while (size != Words{});
  return is_negative() ? '-' + digits : digits;
}

void ExactInteger::store(ElementType type, void* element) const {
  const auto low = static_cast<__int128_t>(__uint128_t{words_[1]} << 64 | words_[0]);
  const bool is_low = ExactInteger(low).words_ == words_;
  const bool stored = visit_element_type(type, [&](auto value) {
    using T = decltype(value);
    if constexpr (is_floating<T>) {
      value = convert_value<T, Conversion::saturate>(rounded(std::is_same_v<T, double> ? 63 : 53));
      if (std::isinf(convert_value<double, Conversion::saturate>(value))) return false;
    } else if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(low);
      if (!is_low || value != low) return false;
    } else {
      if (!is_low || low < 0 || low > 1) return false;
      value = convert_value<T, Conversion::saturate>(words_[0]);
    }
    std::memcpy(element, &value, sizeof value);
    return true;
  });
  if (!stored) {
    fail(ErrorCode::out_of_range, "the result is {}, which {} cannot hold", decimal(),
         element_name(type));
  }
}

}  // namespace thc::kernel
