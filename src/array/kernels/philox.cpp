#include "array/kernels/philox.hpp"

#include <cmath>
#include <numbers>
#include <span>

#include "array/types.hpp"

namespace thc::array {
namespace {

Value low_word(Value wide) { return wide.to(Kind::uint32); }
Value high_word(Value wide) { return low_word(wide >> 32); }
Value joined(Value low, Value high) { return low.to(Kind::uint64) | high.to(Kind::uint64) << 32; }

// In [0, 1), from as many top bits as the type has digits, so that nothing rounds up to 1.
Value unit_interval(Value bits, ElementType type) {
  const int digits = type == ElementType::float64   ? 53
                     : type == ElementType::float32 ? 24
                     : type == ElementType::float16 ? 11
                                                    : 8;
  const Value top = bits >> (kernel::bits_in(bits.kind()) - digits);
  return top.to(register_type(type)) * std::ldexp(1.0, -digits);
}

Value polynomial(Value x, std::initializer_list<double> from_highest) {
  Value sum = x.like(*from_highest.begin());
  for (const double next : std::span(from_highest).subspan(1)) sum = call("fma", sum, x, next);
  return sum;
}

// A uniform point on the unit circle.
std::array<Value, 2> point_on_circle(Value bits) {
  if (bits.kind() == Kind::uint64) {
    const Value half_turns = bits.to(Kind::float64) * 0x1p-63;
    return {call("cospi", half_turns), call("sinpi", half_turns)};
  }
  // Within 45 degrees of an axis, Taylor's series are as good as a float. Two bits choose the axis.
  const Value angle = (bits | 3).as(Kind::int32).to(Kind::float32) * (std::numbers::pi * 0x1p-33);
  const Value square = angle * angle;
  const Value sine =
      angle * polynomial(square, {1 / 362880.0, -1 / 5040.0, 1 / 120.0, -1 / 6.0, 1});
  const Value near = polynomial(square, {1 / 40320.0, -1 / 720.0, 1 / 24.0, -1 / 2.0, 1});
  const Value cosine = (near.as(Kind::uint32) | bits << 31).as(Kind::float32);
  return {where(bits & 2, sine, cosine), where(bits & 2, cosine, sine)};
}

// The Box-Muller transform. The radius uses every bit, for the sake of the tails.
void add_normal_pair(std::vector<Value>& elements, Value first, Value second, Kind kind) {
  const double scale = std::ldexp(1.0, -kernel::bits_in(first.kind()));
  const Value positive = call("fma", first.to(kind), scale, scale / 2);
  const Value radius = call("sqrt", call("log", positive) * -2);
  for (const Value coordinate : point_on_circle(second)) elements.push_back(radius * coordinate);
}

}  // namespace

std::array<Value, 4> philox(Value seed, Value block, Value draw) {
  std::array words{low_word(block), high_word(block), low_word(draw), high_word(draw)};
  for (std::uint32_t round = 0; round < 10; ++round) {
    const Value first = words[0].to(Kind::uint64) * 0xD2511F53U;
    const Value second = words[2].to(Kind::uint64) * 0xCD9E8D57U;
    words = {
        high_word(second) ^ words[1] ^ (low_word(seed) + round * 0x9E3779B9U), low_word(second),
        high_word(first) ^ words[3] ^ (high_word(seed) + round * 0xBB67AE85U), low_word(first)};
  }
  return words;
}

int elements_in_block(Distribution distribution, ElementType type) {
  if (distribution == Distribution::below) return 1;
  return type == ElementType::float64 ? 2 : 4;
}

std::vector<Value> sample(Distribution distribution, ElementType type,
                          const std::array<Value, 4>& block, Value bound) {
  std::vector<Value> words(block.begin(), block.end());
  if (element_size(type) == 8) words = {joined(block[0], block[1]), joined(block[2], block[3])};
  std::vector<Value> elements;
  switch (distribution) {
    case Distribution::bits:
      return words;
    case Distribution::uniform:
      for (const Value word : words) elements.push_back(unit_interval(word, type));
      break;
    case Distribution::normal:
      for (std::size_t i = 0; i < words.size(); i += 2) {
        add_normal_pair(elements, words[i], words[i + 1], register_type(type));
      }
      break;
    case Distribution::below: {
      // The top third of a 128-bit fraction times the bound. Its bias is under 2^-64.
      const Value middle = words[1] * bound;
      const Value carry = middle + call("mul_hi", words[0], bound) < middle;
      elements.push_back(call("mul_hi", words[1], bound) + carry.to(Kind::uint64));
    }
  }
  return elements;
}

}  // namespace thc::array
