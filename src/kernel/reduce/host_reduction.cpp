#include "kernel/reduce/host_reduction.hpp"

#include <algorithm>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/convert_value.hpp"
#include "base/floating_environment.hpp"
#include "base/vectorised.hpp"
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
    return convert_value<Number, Conversion::saturate>(T{element.bits});
  }
}

// It adds pairwise, so that rounding errors grow only with the logarithm of the count.
template <class Term>
double add_doubles(std::size_t count, const Term& term, std::size_t first = 0) {
  constexpr std::size_t most_pairs = 1024;
  if (count > 2 * most_pairs) {
    const std::size_t half = round_up(count / 2, most_pairs);
    return add_doubles(half, term, first) + add_doubles(count - half, term, first + half);
  }
  return vectorised([=] {
    alignas(64) std::array<double, most_pairs> sums;
    double total = 0;
    std::size_t left = count / 2;
    if (count % 2 != 0) total += term(first + 2 * left);
    for (std::size_t i = 0; i < left; ++i) sums[i] = term(first + i) + term(first + left + i);
    for (; left != 0; left /= 2) {
      if (left % 2 != 0) total += sums[left - 1];
      for (std::size_t i = 0; i < left / 2; ++i) sums[i] += sums[left / 2 + i];
    }
    return total;
  });
}

// The sum of term(i) for each i below `count`, on the worker threads.
template <class Term>
double total_of(std::size_t count, const Term& term) {
  const DefaultFloatingEnvironment environment;
  const auto totals = reduce_chunks(count, [&](std::size_t first, std::size_t length) {
    return add_doubles(length, term, first);
  });
  return add_doubles(totals.size(), [each = totals.data()](std::size_t i) { return each[i]; });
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

}  // namespace

double floating_total(const Terms& terms) {
  return visit_element_type(terms.type, [&]<class T>(T) {
    if constexpr (is_floating<T>) {
      const T* a = reinterpret_cast<const T*>(terms.first);
      const T* b = reinterpret_cast<const T*>(terms.second);
      const auto element = [a](std::size_t i) { return double{number_of(a[i])}; };
      if (b == nullptr) return total_of(terms.count, element);
      return total_of(terms.count, [=](std::size_t i) { return element(i) * number_of(b[i]); });
    } else {
      return 0.0;
    }
  });
}

double total_of_squares(const Terms& terms, double centre) {
  return visit_element_type(terms.type, [&]<class T>(T) {
    return total_of(terms.count,
                    [centre, a = reinterpret_cast<const T*>(terms.first)](std::size_t i) {
                      const double distance = static_cast<double>(number_of(a[i])) - centre;
                      return distance * distance;
                    });
  });
}

void add_rows(ElementType type, const std::byte* rows, std::size_t count, std::size_t length,
              std::byte* sums) {
  const auto add = [&]<class T>(T* to) {
    const auto element = [a = reinterpret_cast<const T*>(rows)](std::size_t i) -> double {
      return a[i];
    };
    workers::parallel_for({count, divide_up(chunk_elements, length)}, [&](workers::Chunk part) {
      for (std::size_t row = part.begin; row < part.end; ++row) {
        to[row] = static_cast<T>(add_doubles(length, element, row * length));
      }
    });
  };
  const DefaultFloatingEnvironment environment;
  if (type == ElementType::float32) return add(reinterpret_cast<float*>(sums));
  add(reinterpret_cast<double*>(sums));
}

ExactInteger integer_total(const Terms& terms) {
  ExactInteger total;
  visit_element_type(terms.type, [&](auto zero) {
    using T = decltype(zero);
    if constexpr (!is_floating<T>) {
      const auto totals = reduce_chunks(terms.count, [&](std::size_t first, std::size_t count) {
        const T* a = reinterpret_cast<const T*>(terms.first) + first;
        const auto element = [a](std::size_t i) { return number_of(a[i]); };
        if (terms.second == nullptr)
          return vectorised([=] { return add_integers(count, element); });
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

}  // namespace thc::kernel::host
