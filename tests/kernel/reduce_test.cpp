#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>

#include "support/native.hpp"

using namespace thc::test;

namespace {

OwnedStorage holding(thc_element_type type, const std::vector<double>& values) {
  const auto count = static_cast<std::int64_t>(values.size());
  OwnedStorage storage = new_storage(type, count);
  ok(thc_storage_copy(storage, 0, storage_of(THC_FLOAT64, values), 0, count,
                      THC_CONVERSION_SATURATE, nullptr));
  return storage;
}

template <class Result = double>
Result reduced(thc_storage* storage, thc_reduction reduction, thc_element_type type = THC_FLOAT64,
               std::int64_t offset = 0) {
  Result result = 77;
  ok(thc_storage_reduce(storage, offset, info_of(storage).size - offset, reduction, type, &result,
                        nullptr));
  return result;
}

// Whole numbers that the type holds, so that every order of adding gives the same.
void check_reductions(thc_element_type type, std::int64_t count) {
  const bool is_unsigned = type == THC_UINT8 || (type >= THC_UINT16 && type <= THC_BOOL);
  std::mt19937 random(count);
  std::uniform_int_distribution<int> pick(is_unsigned ? 0 : -100, type == THC_BOOL ? 1 : 100);
  std::vector<double> values(count + 3);
  for (double& value : values) value = pick(random);
  const OwnedStorage storage = holding(type, values);
  const auto first = values.begin() + 3;
  const auto greatest = std::max_element(first, values.end());
  CAPTURE(type, count);
  const auto of = [&](thc_reduction reduction) {
    return reduced(storage, reduction, THC_FLOAT64, 3);
  };
  CHECK(of(THC_REDUCTION_SUM) == std::accumulate(first, values.end(), 0.0));
  CHECK(of(THC_REDUCTION_MIN) == *std::min_element(first, values.end()));
  CHECK(of(THC_REDUCTION_MAX) == *greatest);
  CHECK(of(THC_REDUCTION_ARGMAX) == greatest - first);
  double dot = 0;
  ok(thc_storage_dot(storage, 3, storage, 0, count, THC_FLOAT64, &dot, nullptr));
  CHECK(dot == std::inner_product(first, values.end(), values.begin(), 0.0));
}

}  // namespace

TEST_CASE("reductions of floats match plain loops at every size", "[reduce]") {
  for (const std::int64_t count : {1, 255, 257, 4096, 4097, 20480, 100003}) {
    check_reductions(THC_FLOAT32, count);
  }
}

TEST_CASE("reductions match plain loops for every element type", "[reduce][slow]") {
  for (thc_element_type type = THC_UINT8; type <= THC_BFLOAT16; ++type) {
    for (const std::int64_t count : {5, 41001}) check_reductions(type, count);
  }
}

TEST_CASE("argmax gives the first of the greatest, and a NaN beats all", "[reduce]") {
  std::vector<double> values(60000, -INFINITY);
  CHECK(reduced(holding(THC_FLOAT32, values), THC_REDUCTION_ARGMAX) == 0);
  for (const double mark : {1.0, double{NAN}}) {
    for (const std::size_t place : {59999, 40961, 33024, 32769, 300, 45}) {
      values[place + (mark == 1 ? 0 : -1)] = mark;
      CHECK(reduced(holding(THC_FLOAT32, values), THC_REDUCTION_ARGMAX) ==
            place - (mark == 1 ? 0 : 1));
    }
  }
  for (const thc_reduction reduction : {THC_REDUCTION_SUM, THC_REDUCTION_MIN, THC_REDUCTION_MAX}) {
    CHECK(std::isnan(reduced(holding(THC_FLOAT32, values), reduction)));
  }
}

TEST_CASE("floating sums are wide, and are the same on every run", "[reduce]") {
  CHECK(reduced(holding(THC_FLOAT32, {0x1p30, 1, -0x1p30}), THC_REDUCTION_SUM) == 1);

  std::vector<double> values(200001);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = std::sin(i) * std::exp(i % 40);
  const OwnedStorage storage = holding(THC_FLOAT64, values);
  const double first = reduced(storage, THC_REDUCTION_SUM);
  for (int run = 0; run < 5; ++run) CHECK(reduced(storage, THC_REDUCTION_SUM) == first);
}

TEST_CASE("integer results are exact, or an error if their type cannot hold them", "[reduce]") {
  using Words = std::array<std::uint64_t, 3>;
  const auto words = [](thc_exact_integer exact) {
    return Words{exact.low, exact.middle, static_cast<std::uint64_t>(exact.high)};
  };
  const OwnedStorage stamps = storage_of(THC_INT64, std::vector(6, 1700000000000000001));
  std::int64_t result = 77;
  CHECK_FAILS(thc_storage_reduce(stamps, 0, 6, THC_REDUCTION_SUM, THC_INT64, &result, nullptr),
              THC_ERROR_OUT_OF_RANGE, "10200000000000000006", "int64");
  CHECK_FAILS(thc_storage_reduce(stamps, 0, 6, THC_REDUCTION_MAX, THC_INT8, &result, nullptr),
              THC_ERROR_OUT_OF_RANGE, "1700000000000000001", "int8");
  CHECK_FAILS(thc_storage_reduce(stamps, 0, 6, THC_REDUCTION_SUM, THC_FLOAT16, &result, nullptr),
              THC_ERROR_OUT_OF_RANGE, "float16");
  CHECK(reduced<std::uint64_t>(stamps, THC_REDUCTION_SUM, THC_UINT64) == 10200000000000000006U);
  CHECK(reduced(stamps, THC_REDUCTION_SUM) == 10200000000000000006.0);

  const OwnedStorage ints = storage_of(THC_INT32, std::vector(3, INT32_MAX));
  CHECK_FAILS(thc_storage_dot(ints, 0, ints, 0, 3, THC_INT64, &result, nullptr),
              THC_ERROR_OUT_OF_RANGE, "13835058042397261827");
  CHECK(result == 77);

  // A total that passes 64 bits on its way to a small one.
  const OwnedStorage swing =
      storage_of<std::int64_t>(THC_INT64, {INT64_MIN, INT64_MIN, INT64_MAX, INT64_MAX});
  CHECK(reduced<std::int8_t>(swing, THC_REDUCTION_SUM, THC_INT8) == -2);

  constexpr std::uint64_t count = 70001;
  constexpr std::uint64_t ones = ~std::uint64_t{0};
  const OwnedStorage least = storage_of(THC_INT64, std::vector(count, INT64_MIN));
  const OwnedStorage minus_two = storage_of(THC_INT64, std::vector<std::int64_t>(count, -2));
  const OwnedStorage two = storage_of(THC_INT64, std::vector<std::int64_t>(count, 2));
  const OwnedStorage most = storage_of(THC_UINT64, std::vector(count, ones));
  const auto sum = [&](thc_storage* storage) {
    return words(result_of<thc_exact_integer>(thc_storage_sum_exact, storage, 0, count, nullptr));
  };
  const auto dot = [&](thc_storage* a, thc_storage* b) {
    return words(result_of<thc_exact_integer>(thc_storage_dot_exact, a, 0, b, 0, count, nullptr));
  };
  CHECK(sum(most) == Words{-count, count - 1, 0});
  CHECK(sum(least) == Words{std::uint64_t{1} << 63, -(count / 2 + 1), ones});
  CHECK(dot(least, minus_two) == Words{0, count, 0});
  CHECK(dot(least, two) == Words{0, -count, ones});
  CHECK(dot(most, most) == Words{count, -2 * count, count - 1});
  double rounded = 0;
  ok(thc_storage_dot(least, 0, least, 0, count, THC_FLOAT64, &rounded, nullptr));
  CHECK(rounded == count * 0x1p126);

  thc_exact_integer exact{};
  CHECK_FAILS(thc_storage_sum_exact(new_storage(THC_FLOAT32, 0), 0, 0, nullptr, &exact),
              THC_ERROR_INVALID_ARGUMENT, "float32");
}

TEST_CASE("an empty range has a sum and no extremes, and bad ranges are refused", "[reduce]") {
  const OwnedStorage floats = holding(THC_FLOAT32, {1, 2});
  CHECK(reduced(floats, THC_REDUCTION_SUM, THC_FLOAT64, 2) == 0);
  CHECK(reduced(new_storage(THC_FLOAT32, 0), THC_REDUCTION_SUM) == 0);
  double result = 77;
  CHECK_FAILS(thc_storage_reduce(floats, 0, 0, THC_REDUCTION_MAX, THC_FLOAT64, &result, nullptr),
              THC_ERROR_INVALID_ARGUMENT, "count is 0");
  CHECK_FAILS(thc_storage_reduce(floats, 1, 2, THC_REDUCTION_SUM, THC_FLOAT64, &result, nullptr),
              THC_ERROR_OUT_OF_RANGE, "thc_storage_reduce");
  CHECK_FAILS(
      thc_storage_dot(floats, 0, new_storage(THC_INT32, 2), 0, 2, THC_FLOAT64, &result, nullptr),
      THC_ERROR_INVALID_ARGUMENT, "float32", "int32");
  CHECK(result == 77);
}

TEST_CASE("reductions reach beyond 2^31 elements", "[reduce][large]") {
  constexpr std::int64_t count = (std::int64_t{1} << 31) + 9000;
  const OwnedStorage bytes = new_storage(THC_UINT8, count);
  fill(bytes, std::uint8_t{3});
  const std::uint8_t peak = 200;
  ok(thc_storage_write(bytes, count - 5000, 1, &peak, nullptr));
  CHECK(reduced(bytes, THC_REDUCTION_SUM) == 3 * count + 197);
  CHECK(reduced(bytes, THC_REDUCTION_ARGMAX) == count - 5000);
}
