#include "formats/decode.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace thc::formats {
namespace {

template <class Word>
void swap_words(std::span<std::byte> words) {
  for (std::size_t at = 0; at < words.size(); at += sizeof(Word)) {
    Word word{};
    std::memcpy(&word, &words[at], sizeof word);
    word = static_cast<Word>(__builtin_bswap64(word) >> (64 - 8 * sizeof word));
    std::memcpy(&words[at], &word, sizeof word);
  }
}

// e4m3fn has 4 bits of exponent with a bias of 7, 3 of fraction, no infinity, and NaN at all ones.
constexpr std::uint16_t half_from_e4m3fn(unsigned bits) {
  const unsigned sign = (bits & 0x80) << 8;
  const unsigned magnitude = bits & 0x7f;
  if (magnitude == 0x7f) return sign | 0x7e00;
  if (magnitude == 0) return sign;
  // A subnormal is shifted until its leading 1 stands where a normal number's hidden bit does.
  const unsigned shift = magnitude < 8 ? 4 - std::bit_width(magnitude) : 0;
  return sign | (((magnitude << shift) << 7) + ((15 - 7 - shift) << 10));
}

constexpr auto halves_of_e4m3fn = [] {
  std::array<std::uint16_t, 256> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) table[bits] = half_from_e4m3fn(bits);
  return table;
}();

// The bytes lie in the second half, so each is read before a result covers it.
void widen_float8(Encoding encoding, std::span<std::byte> halves) {
  const std::size_t count = halves.size() / 2;
  for (std::size_t index = 0; index < count; ++index) {
    const auto bits = std::to_integer<unsigned>(halves[count + index]);
    // e5m2 is the top byte of a float16.
    const std::uint16_t half =
        encoding == Encoding::float8_e5m2 ? bits << 8 : halves_of_e4m3fn[bits];
    std::memcpy(&halves[2 * index], &half, sizeof half);
  }
}

}  // namespace

void decode(const Entry& entry, std::span<std::byte> elements) {
  if (entry.is_float8()) return widen_float8(entry.encoding, elements);
  if (!entry.swapped) return;
  const std::size_t width = element_size(entry.type);
  if (width == 2) swap_words<std::uint16_t>(elements);
  if (width == 4) swap_words<std::uint32_t>(elements);
  if (width == 8) swap_words<std::uint64_t>(elements);
}

}  // namespace thc::formats
