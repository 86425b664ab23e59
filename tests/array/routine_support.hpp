#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <random>
#include <vector>

#include "array/routines/device/routines.hpp"
#include "array/routines/operands.hpp"
#include "array/routines/routines.hpp"
#include "backend/registry.hpp"
#include "base/convert_value.hpp"
#include "support/catch.hpp"

// What the tests of the array routines share.
namespace thc::test::routine {

using array::Array;
using array::Shape;
// It holds every value of every element type.
using Number = long double;
using Numbers = std::vector<Number>;

inline Stream& stream() { return Device::get(backend::default_kind(), 0).default_stream(); }
inline bool on_gpu() { return stream().device().info().is_gpu; }
inline bool on_host() { return &stream().device() == &Device::host(); }

// One way of computing the routines.
struct Way {
  const char* name;
  decltype(&array::routines::cumulative_sum) cumulative_sum;
  decltype(&array::routines::sort) sort;
  decltype(&array::routines::argsort) argsort;
  decltype(&array::routines::top_k) top_k;
  decltype(&array::routines::searchsorted) searchsorted;
  decltype(&array::routines::compress) compress;
};

// The device's own way. The host also runs the kernels, for every type at little cost.
inline std::vector<Way> ways() {
  using namespace array::routines;
  std::vector<Way> all{{"usual", cumulative_sum, sort, argsort, top_k, searchsorted, compress}};
  if (routine::on_host()) {
    all.push_back({"kernels", on_device::cumulative_sum, on_device::sort, on_device::argsort,
                   on_device::top_k, on_device::searchsorted, on_device::compress});
  }
  return all;
}

// Every type, or only `few` on a CPU's OpenCL, which takes seconds to compile each kernel.
inline std::vector<ElementType> types_to_try(std::vector<ElementType> few) {
  if (!on_host() && !on_gpu()) return few;
  std::vector<ElementType> all;
  for (std::size_t i = 0; i < element_type_count; ++i) {
    const auto type = static_cast<ElementType>(i);
    if (type != ElementType::float64 || stream().device().info().fp64) all.push_back(type);
  }
  return all;
}

// Its bytes are all 0x55, so that an element which a routine fails to write is noticed.
inline Array poisoned(ElementType type, const Shape& shape) {
  Array made = Array::allocate(type, shape, stream());
  const std::vector<std::byte> pattern(element_size(type), std::byte{0x55});
  storage::fill(made.storage(), made.span(), pattern, &stream());
  return made;
}

// Contiguous, and `offset` elements into its storage. Element i is element(T{}, i).
template <class Element>
Array tabulate(ElementType type, const Shape& shape, const Element& element, int offset = 0) {
  const std::int64_t size = array::count_of(shape);
  const Array whole = Array::allocate(type, {size + offset}, stream());
  visit_element_type(type, [&]<class T>(T zero) {
    std::vector<T> values(size);
    for (std::int64_t i = 0; i < size; ++i) {
      values[i] = convert_value<T, Conversion::torch7>(element(zero, i));
    }
    storage::write(whole.storage(), {offset, size}, values.data(), type, Conversion::saturate,
                   &stream());
  });
  return whole.with(array::Layout::contiguous(shape, offset));
}

// Whole numbers from `least` to `greatest`.
inline Array small_numbers(ElementType type, const Shape& shape, int least, int greatest,
                           int offset = 0) {
  std::minstd_rand random(array::count_of(shape) + greatest);
  const auto next = [&](auto, std::int64_t) {
    return least + static_cast<int>(random() % (greatest - least + 1));
  };
  return tabulate(type, shape, next, offset);
}

// The elements of an array's span.
inline Numbers numbers_in(const Array& array) {
  Numbers numbers(array.span().count);
  visit_element_type(array.type(), [&]<class T>(T) {
    std::vector<T> values(numbers.size());
    storage::read(array.storage(), array.span(), values.data(), array.type(), Conversion::saturate,
                  &stream());
    for (std::size_t i = 0; i < values.size(); ++i) {
      if constexpr (std::is_arithmetic_v<T>) {
        numbers[i] = values[i];
      } else {
        numbers[i] = convert_value<float, Conversion::saturate>(values[i]);
      }
    }
  });
  return numbers;
}

// What whole numbers become in `type`: integers wrap, and others round.
inline Numbers as_type(ElementType type, const std::vector<std::int64_t>& integers) {
  const auto element = [&](auto, std::int64_t i) { return integers[i]; };
  return numbers_in(tabulate(type, {std::ssize(integers)}, element));
}

// Zeros must have the same sign, and any NaN matches any other.
inline void require_same(const Numbers& actual, const Numbers& expected) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const bool same = actual[i] == expected[i]
                          ? std::signbit(actual[i]) == std::signbit(expected[i])
                          : std::isnan(actual[i]) && std::isnan(expected[i]);
    if (!same) FAIL("element " << i << " is " << actual[i] << ", not " << expected[i]);
  }
}

}  // namespace thc::test::routine
