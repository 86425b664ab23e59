#include <algorithm>
#include <limits>
#include <numeric>

#include "array/routine_support.hpp"

namespace thc::test::routine {
namespace {

using enum ElementType;

// Random bits, among which are many ties, zeros of both signs, infinities and NaNs.
Array awkward_values(ElementType type, const Shape& shape) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const std::vector<double> special{0.0, -0.0, 1, -1, infinity, -infinity, NAN, -NAN};
  std::mt19937_64 random(array::count_of(shape));
  const auto next = [&]<class T>(T value, std::int64_t) {
    const std::uint64_t bits = random();
    if (random() % 4 == 0) return convert_value<T, Conversion::saturate>(special[bits % 8]);
    std::memcpy(&value, &bits, sizeof value);
    return value;
  };
  return tabulate(type, shape, next, 1);
}

bool precedes(Number first, Number second) {
  return first < second || (std::isnan(second) && !std::isnan(first));
}

struct Sorted {
  Numbers values;
  Numbers indices;
};

// The first k of each row.
Sorted sorted_on_cpu(const Array& array, bool descending, std::int64_t k) {
  const Numbers values = numbers_in(array);
  Sorted sorted;
  std::vector<std::int64_t> order(array.shape().back());
  for (const Number* row = values.data(); row != values.data() + values.size();
       row += order.size()) {
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.data(), order.data() + order.size(),
                     [&](std::int64_t i, std::int64_t j) {
                       return descending ? precedes(row[j], row[i]) : precedes(row[i], row[j]);
                     });
    for (std::int64_t i = 0; i < k; ++i) {
      sorted.values.push_back(row[order[i]]);
      sorted.indices.push_back(order[i]);
    }
  }
  return sorted;
}

void check_sorts(ElementType type, const Shape& shape, bool descending) {
  const Array values = awkward_values(type, shape);
  const Sorted expected = sorted_on_cpu(values, descending, shape.back());
  for (const Way& way : ways()) {
    CAPTURE(way.name, element_name(type), array::describe(shape), descending);
    const Array sorted = poisoned(type, shape);
    way.sort(values, descending, sorted, stream());
    require_same(numbers_in(sorted), expected.values);
    const Array indices = poisoned(int64, shape);
    way.argsort(values, descending, indices, stream());
    require_same(numbers_in(indices), expected.indices);
  }
}

void check_top_k(const Array& values, std::int64_t k, bool descending) {
  const Sorted expected = sorted_on_cpu(values, descending, k);
  for (const Way& way : ways()) {
    CAPTURE(way.name, element_name(values.type()), array::describe(values.shape()), k, descending);
    const Array best = poisoned(values.type(), {values.shape()[0], k});
    const Array indices = poisoned(int64, best.shape());
    way.top_k(values, descending, best, indices, stream());
    require_same(numbers_in(indices), expected.indices);
    require_same(numbers_in(best), expected.values);
  }
}

TEST_CASE("Sorts are stable for every type, and put NaN after infinity", "[routines]") {
  for (const ElementType type : types_to_try({float32})) {
    for (const bool descending : {false, true}) {
      check_sorts(type, {3, 100}, descending);
      check_sorts(type, {1, 5200}, descending);
    }
  }
}

TEST_CASE("Sorts are right on both sides of a tile's edge", "[routines]") {
  for (const Shape& shape : std::vector<Shape>{{2100, 1},
                                               {1100, 2},
                                               {300, 7},
                                               {70, 32},
                                               {40, 41},
                                               {3, 1024},
                                               {2, 1025},
                                               {2, 2048},
                                               {3, 2049},
                                               {2, 5120},
                                               {3, 5121},
                                               {2, 10'241}}) {
    check_sorts(float32, shape, shape[0] % 2 == 0);
  }
}

TEST_CASE("Sorts are right on a row of many tiles", "[routines]") {
  // Their counts are too many to be summed in one piece. The host also splits such a row.
  const std::int64_t length = on_gpu() ? 5'000'001 : 140'001;
  // The values repeat with a period of 65536, within which they all differ.
  const auto value_at = [](auto, std::int64_t i) { return i * 40'503 % 65'536; };
  const Array values = tabulate(float32, {length}, value_at);
  std::vector<std::int64_t> first_place(65'536);
  for (std::int64_t i = 0; i < 65'536; ++i) first_place[value_at(0, i)] = i;
  Numbers expected;
  Numbers expected_values;
  for (const std::int64_t first : first_place) {
    for (std::int64_t i = first; i < length; i += 65'536) {
      expected.push_back(i);
      expected_values.push_back(value_at(0, i));
    }
  }
  for (const Way& way : ways()) {
    CAPTURE(way.name);
    const Array indices = poisoned(int64, {length});
    way.argsort(values, false, indices, stream());
    require_same(numbers_in(indices), expected);
    const Array sorted = poisoned(float32, {length});
    way.sort(values, false, sorted, stream());
    require_same(numbers_in(sorted), expected_values);
  }
}

TEST_CASE("top_k gives the start of a stable sort", "[routines]") {
  for (const ElementType type : types_to_try({float32})) {
    check_top_k(awkward_values(type, {2, 4100}), 10, true);
    check_top_k(awkward_values(type, {3, 300}), 150, false);
  }
  // The last tile has fewer than k elements, and the survivors take several rounds.
  for (const std::int64_t k : {1, 7, 900, 2048, 2049, 20'483}) {
    check_top_k(awkward_values(float32, {2, 20'483}), k, k % 2 == 0);
  }
  check_top_k(awkward_values(float32, {50, 20}), 3, false);
}

TEST_CASE("top_k finds more elements than a tile holds in a long row", "[routines]") {
  // The rows end in part of a block.
  check_top_k(awkward_values(float32, {2, 33'003}), 2049, false);
  check_top_k(tabulate(float32, {1, 33'003}, [](auto, std::int64_t i) { return i / 3; }), 2049,
              true);
}

TEST_CASE("top_k keeps the earliest of equal elements, even the worst possible", "[routines]") {
  const Array values = tabulate(float32, {2, 9000}, [](auto, std::int64_t) { return NAN; });
  check_top_k(values, 1000, false);
  check_top_k(values, 1000, true);
}

TEST_CASE("searchsorted finds either end of a run of equal elements", "[routines]") {
  for (const ElementType type : types_to_try({float32})) {
    for (const std::int64_t length : {1, 2, 257}) {
      const Array sorted = poisoned(type, {length});
      array::routines::sort(awkward_values(type, {length}), false, sorted, stream());
      const Numbers haystack = numbers_in(sorted);
      const Array values = awkward_values(type, {257});
      for (const bool right : {false, true}) {
        Numbers expected;
        for (const Number value : numbers_in(values)) {
          const auto [first, last] =
              std::equal_range(haystack.begin(), haystack.end(), value, precedes);
          expected.push_back((right ? last : first) - haystack.begin());
        }
        for (const Way& way : ways()) {
          CAPTURE(way.name, element_name(type), length, right);
          const Array indices = poisoned(int64, values.shape());
          way.searchsorted(sorted, values, right, indices, stream());
          require_same(numbers_in(indices), expected);
        }
      }
    }
  }
}

}  // namespace
}  // namespace thc::test::routine
