#include "kernel/reduce/host_reduction.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/convert_value.hpp"
#include "base/floating_environment.hpp"
#include "base/workers.hpp"

namespace thc::kernel::host {
namespace {

constexpr std::size_t chunk_elements = 64 * KiB;

// Calls `reduce(first, count)` for each chunk, and gives the results in order.
template <class Reduce>
auto reduce_chunks(std::size_t count, const Reduce& reduce) {
  std::vector<decltype(reduce(0, 0))> results(divide_up(count, chunk_elements));
  // A few chunks are not worth waking a worker for.
  workers::parallel_for({results.size(), 4}, [&](workers::Chunk part) {
    for (std::size_t chunk = part.begin; chunk < part.end; ++chunk) {
      const std::size_t first = chunk * chunk_elements;
      results[chunk] = reduce(first, std::min(chunk_elements, count - first));
    }
  });
  return results;
}

// Halves become floats, and bools 0 or 1.
template <class T>
auto number_of(const T& element) {
  if constexpr (std::is_arithmetic_v<T>) {
    return element;
  } else {
    using Number = std::conditional_t<is_floating<T>, float, std::uint8_t>;
    return convert_value<Number, Conversion::saturate>(element);
  }
}

// Independent lanes let the compiler use vectors without changing the order of the operations.
template <std::size_t Lanes, class Take>
void for_each_lane(std::size_t count, const Take& take) {
  std::size_t first = 0;
  for (; first + Lanes <= count; first += Lanes) {
#pragma GCC unroll 64
    for (std::size_t lane = 0; lane < Lanes; ++lane) take(lane, first + lane);
  }
  for (std::size_t lane = 0; first + lane < count; ++lane) take(lane, first + lane);
}

// It adds halves pairwise, so that rounding errors grow only with the logarithm of the count.
template <class Term>
double add_doubles(std::size_t count, const Term& term, std::size_t first = 0) {
  constexpr std::size_t lanes = 16;
  if (count > 32 * lanes) {
    const std::size_t half = round_up(count / 2, lanes);
    return add_doubles(half, term, first) + add_doubles(count - half, term, first + half);
  }
  std::array<double, lanes> totals{};
  for_each_lane<lanes>(count,
                       [&](std::size_t lane, std::size_t i) { totals[lane] += term(first + i); });
  for (std::size_t half = lanes / 2; half != 0; half /= 2) {
    for (std::size_t lane = 0; lane < half; ++lane) totals[lane] += totals[lane + half];
  }
  return totals[0];
}

// Totals of the terms' 32-bit limbs, the lowest first. A chunk cannot overflow them.
using Limbs = std::array<__int128_t, 4>;

template <class Term>
Limbs add_integers(std::size_t count, const Term& term) {
  using Value = decltype(term(0));
  if constexpr (sizeof(Value) == 16) {
    __uint128_t low = 0;
    Value high = 0;
    for (std::size_t i = 0; i < count; ++i) {
      low += static_cast<std::uint64_t>(term(i));
      high += term(i) >> 64;
    }
    return {static_cast<__int128_t>(low), 0, static_cast<__int128_t>(high), 0};
  } else if constexpr (sizeof(Value) == 8) {
    // Flipping the sign bit adds 2^63, and spares a signed shift, which SSE2 and AVX2 lack.
    constexpr std::uint64_t bias = std::is_signed_v<Value> ? std::uint64_t{1} << 63 : 0;
    std::uint64_t wrapped = 0;
    std::uint64_t high = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t biased = static_cast<std::uint64_t>(term(i)) ^ bias;
      wrapped += biased;
      high += biased >> 32;
    }
    return {wrapped - (high << 32), __int128_t{high} - count * (bias >> 32), 0, 0};
  } else {
    // A chunk of terms of 16 bits fits in 32, which is twice as fast.
    using Narrow = std::conditional_t<std::is_signed_v<Value>, std::int32_t, std::uint32_t>;
    std::conditional_t<sizeof(Value) <= 2, Narrow, std::int64_t> total = 0;
    for (std::size_t i = 0; i < count; ++i) total += term(i);
    return {total, 0, 0, 0};
  }
}

// It holds any product of two numbers of type T.
template <class T>
auto widened(T value) {
  constexpr bool has_sign = std::is_signed_v<T>;
  if constexpr (sizeof(T) == 1) {
    return std::conditional_t<has_sign, std::int16_t, std::uint16_t>{value};
  } else if constexpr (sizeof(T) == 2) {
    return std::conditional_t<has_sign, std::int32_t, std::uint32_t>{value};
  } else if constexpr (sizeof(T) == 4) {
    return std::conditional_t<has_sign, std::int64_t, std::uint64_t>{value};
  } else {
    return std::conditional_t<has_sign, __int128_t, __uint128_t>{value};
  }
}

template <bool Greatest, class Number>
bool beats(Number challenger, Number holder) {
  return Greatest ? challenger > holder : challenger < holder;
}

// A NaN if there is one.
template <bool Greatest, class T>
auto extreme_of(const T* elements, std::size_t count) {
  using Number = decltype(number_of(*elements));
  Number best = number_of(*elements);
  if constexpr (std::is_integral_v<Number>) {
    for (std::size_t i = 0; i < count; ++i) {
      best = beats<Greatest>(number_of(elements[i]), best) ? number_of(elements[i]) : best;
    }
  } else {
    // Compilers do not vectorise a floating search by themselves.
    using Vector [[gnu::vector_size(16)]] = Number;
    constexpr std::size_t width = sizeof(Vector) / sizeof(Number);
    std::array<Number, 4 * width> lanes;
    lanes.fill(best);
    Vector bests[4];
    __builtin_memcpy(bests, lanes.data(), sizeof bests);
    decltype(Vector() != Vector()) unordered{};
    std::size_t first = 0;
    for (; first + lanes.size() <= count; first += lanes.size()) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < 4; ++i) {
        Vector values;
#pragma GCC unroll 4
        for (std::size_t j = 0; j < width; ++j)
          values[j] = number_of(elements[first + i * width + j]);
        unordered |= values != values;
        bests[i] = (Greatest ? values > bests[i] : values < bests[i]) ? values : bests[i];
      }
    }
    __builtin_memcpy(lanes.data(), bests, sizeof bests);
    for (std::size_t j = 0; j < width; ++j) {
      if (unordered[j] != 0) return std::numeric_limits<Number>::quiet_NaN();
    }
    const auto take = [&](Number value) {
      if (value != value || beats<Greatest>(value, best)) best = value;
    };
    std::for_each(lanes.begin(), lanes.end(), take);
    for (; first < count; ++first) take(number_of(elements[first]));
  }
  return best;
}

template <bool Greatest, class T>
std::size_t find_extreme(const T* elements, std::size_t count) {
  const auto extremes = reduce_chunks(count, [&](std::size_t first, std::size_t length) {
    return extreme_of<Greatest>(elements + first, length);
  });
  const auto is_nan = [](auto value) { return value != value; };
  std::size_t winner = 0;
  for (std::size_t chunk = 1; chunk < extremes.size() && !is_nan(extremes[winner]); ++chunk) {
    if (is_nan(extremes[chunk]) || beats<Greatest>(extremes[chunk], extremes[winner])) {
      winner = chunk;
    }
  }
  const auto is_extreme = [&](const T& element) {
    return number_of(element) == extremes[winner] || is_nan(number_of(element));
  };
  // The bound matters only if another thread is writing the elements.
  return std::find_if(elements + winner * chunk_elements, elements + count - 1, is_extreme) -
         elements;
}

}  // namespace

double floating_total(const Terms& terms) {
  const DefaultFloatingEnvironment environment;
  return visit_element_type(terms.type, [&](auto zero) {
    using T = decltype(zero);
    if constexpr (is_floating<T>) {
      const auto totals = reduce_chunks(terms.count, [&](std::size_t first, std::size_t count) {
        const T* a = reinterpret_cast<const T*>(terms.first) + first;
        const auto element = [a](std::size_t i) { return double{number_of(a[i])}; };
        if (terms.second == nullptr) return add_doubles(count, element);
        const T* b = reinterpret_cast<const T*>(terms.second) + first;
        return add_doubles(count, [=](std::size_t i) { return element(i) * number_of(b[i]); });
      });
      return add_doubles(totals.size(), [&](std::size_t i) { return totals[i]; });
    } else {
      return 0.0;
    }
  });
}

ExactInteger integer_total(const Terms& terms) {
  ExactInteger total;
  visit_element_type(terms.type, [&](auto zero) {
    using T = decltype(zero);
    if constexpr (!is_floating<T>) {
      const auto totals = reduce_chunks(terms.count, [&](std::size_t first, std::size_t count) {
        const T* a = reinterpret_cast<const T*>(terms.first) + first;
        const auto element = [a](std::size_t i) { return number_of(a[i]); };
        if (terms.second == nullptr) return add_integers(count, element);
        const T* b = reinterpret_cast<const T*>(terms.second) + first;
        return add_integers(count, [=](std::size_t i) {
          using Product = decltype(widened(element(i)));
          return static_cast<Product>(widened(element(i)) * widened(number_of(b[i])));
        });
      });
      for (const Limbs& limbs : totals) {
        for (int limb = 0; limb < std::ssize(limbs); ++limb) total.add(limbs[limb], limb);
      }
    }
  });
  return total;
}

std::size_t place_of_extreme(const Terms& terms, bool greatest) {
  const DefaultFloatingEnvironment environment;
  return visit_element_type(terms.type, [&](auto zero) {
    const auto* elements = reinterpret_cast<const decltype(zero)*>(terms.first);
    return greatest ? find_extreme<true>(elements, terms.count)
                    : find_extreme<false>(elements, terms.count);
  });
}

}  // namespace thc::kernel::host
