#include <algorithm>
#include <limits>

#include "array/routine_support.hpp"
#include "base/error.hpp"

namespace thc::test::routine {
namespace {

using enum ElementType;

// The terms are small whole numbers, whose sums are exact in any order.
void check_cumulative_sum(ElementType from, ElementType to, const Shape& shape, int offset = 0) {
  const Array values = small_numbers(from, shape, 0, 3, offset);
  const Numbers terms = numbers_in(values);
  std::vector<std::int64_t> exact(terms.begin(), terms.end());
  const std::int64_t inner = shape[2];
  for (std::int64_t i = 0; i < std::ssize(exact); ++i) {
    if (i / inner % shape[1] != 0) exact[i] += exact[i - inner];
  }
  const Numbers expected = as_type(to, exact);
  for (const Way& way : ways()) {
    CAPTURE(way.name, element_name(from), element_name(to), array::describe(shape), offset);
    const Array sums = poisoned(to, shape);
    way.cumulative_sum(values, sums, stream());
    require_same(numbers_in(sums), expected);
  }
}

TEST_CASE("Cumulative sums are right for every type", "[routines]") {
  for (const ElementType type : types_to_try({float16})) {
    check_cumulative_sum(type, type, {2, 8200, 1});
    check_cumulative_sum(type, int64, {2, 70, 3});
    check_cumulative_sum(uint8, type, {3, 40, 1});
  }
}

TEST_CASE("Cumulative sums are right for every team, alignment and depth", "[routines]") {
  for (const std::int64_t length :
       {1, 4, 5, 8, 63, 64, 65, 256, 260, 1024, 1028, 2049, 8192, 8196}) {
    check_cumulative_sum(float32, float32, {11, length, 1});
  }
  check_cumulative_sum(float32, float32, {3, 1024, 1}, 1);
  for (const Shape& shape :
       std::vector<Shape>{{2, 64, 5}, {3, 65, 2}, {2, 4200, 3}, {2, 70, 600}}) {
    check_cumulative_sum(float32, float32, shape);
  }
  // Enough lines that each is taken whole.
  check_cumulative_sum(float32, float32, {1, 67, 512 * stream().device().info().compute_units});
}

TEST_CASE("A cumulative sum of floats stays accurate, and repeats its bits", "[routines]") {
  const std::int64_t length = on_gpu() ? 10'000'000 : 300'000;
  const Array values = tabulate(float32, {1, length, 1}, [](auto, std::int64_t) { return 0.1F; });
  for (const Way& way : ways()) {
    CAPTURE(way.name);
    const auto compute = [&] {
      const Array sums = poisoned(float32, values.shape());
      way.cumulative_sum(values, sums, stream());
      return numbers_in(sums);
    };
    const Numbers sums = compute();
    Number worst = 0;
    for (std::int64_t i = 0; i < length; ++i) {
      worst = std::max(worst, std::abs(sums[i] / (Number{0.1F} * (i + 1)) - 1));
    }
    CHECK(worst < 1e-6);
    require_same(compute(), sums);
  }
}

TEST_CASE("A cumulative sum keeps negative zero and infinity", "[routines]") {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const auto term = [](auto, std::int64_t i) { return i == 5000 ? infinity : -0.0; };
  Numbers expected(9000, infinity);
  std::fill_n(expected.begin(), 5000, -0.0);
  for (const Way& way : ways()) {
    CAPTURE(way.name);
    const Array sums = poisoned(float32, {1, 9000, 1});
    way.cumulative_sum(tabulate(float32, sums.shape(), term), sums, stream());
    require_same(numbers_in(sums), expected);
  }
}

TEST_CASE("Only a cumulative sum that itself overflows 64 bits is an error", "[routines]") {
  constexpr std::int64_t greatest = std::numeric_limits<std::int64_t>::max();
  for (const Way& way : ways()) {
    CAPTURE(way.name);
    const auto last_sum = [&](std::int64_t first, std::int64_t last) {
      const auto term = [&](auto, std::int64_t i) {
        return i == 0 ? first : i == 8000 ? greatest : i == 8001 ? last : 0;
      };
      const Array sums = poisoned(int64, {1, 9000, 1});
      way.cumulative_sum(tabulate(int64, sums.shape(), term), sums, stream());
      return numbers_in(sums).back();
    };
    CHECK(last_sum(-greatest, greatest) == greatest);
    CHECK_THROWS_AS(last_sum(1, -1), Error);
  }
}

TEST_CASE("compress keeps the chosen elements in order", "[routines]") {
  const ElementType type = GENERATE(float16, int64);
  for (const std::int64_t size : {1, 511, 4097, 70'000}) {
    for (const int one_in : {1, 2, 1000, 0}) {
      std::minstd_rand random(size);
      const auto flag = [&](auto, std::int64_t) {
        return Boolean{static_cast<std::uint8_t>(one_in != 0 && random() % one_in == 0 ? 6 : 0)};
      };
      const Array mask = tabulate(boolean, {size}, flag, 3);
      const Array values = small_numbers(type, {size}, -1000, 1000, 1);
      const Numbers flags = numbers_in(mask);
      const Numbers all = numbers_in(values);
      Numbers chosen;
      Numbers places;
      for (std::int64_t i = 0; i < size; ++i) {
        if (flags[i] == 0) continue;
        chosen.push_back(all[i]);
        places.push_back(i);
      }
      for (const Way& way : ways()) {
        CAPTURE(way.name, size, one_in);
        require_same(numbers_in(way.compress(mask, &values, stream())), chosen);
        require_same(numbers_in(way.compress(mask, nullptr, stream())), places);
      }
    }
  }
}

}  // namespace
}  // namespace thc::test::routine
