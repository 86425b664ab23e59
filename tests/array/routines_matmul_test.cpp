#include <numeric>
#include <thread>

#include "array/routine_support.hpp"
#include "array/routines/host/routines.hpp"

namespace thc::test::routine {
namespace {

using enum ElementType;
namespace routines = array::routines;

// How an operand lies in memory.
enum class Lying : std::uint8_t { plain, transposed, padded, stepped, reversed, shared, permuted };

// The elements are small whole numbers, whose products add up exactly in any order.
Array operand(ElementType type, const Shape& shape, Lying lying) {
  const std::size_t last = shape.size() - 1;
  std::vector<std::size_t> order(shape.size());
  std::iota(order.begin(), order.end(), 0);
  Shape stored = shape;
  if (lying == Lying::transposed) std::swap(order[last], order[last - 1]);
  if (lying == Lying::permuted) std::swap(order[last - 1], order[last - 2]);
  for (std::size_t axis = 0; axis <= last; ++axis) stored[axis] = shape[order[axis]];
  if (lying == Lying::padded) stored[last] += 3;
  if (lying == Lying::stepped) stored[last] *= 2;
  const Array whole = small_numbers(type, stored, -1, 2, 1);
  array::Layout layout = whole.layout().viewed(array::View::permuting(stored, order));
  layout.shape = shape;
  std::vector<std::int64_t>& strides = layout.place.steps;
  if (lying == Lying::stepped) strides[last] = 2;
  if (lying == Lying::shared) strides[last - 2] = 0;
  for (std::size_t axis = 0; lying == Lying::reversed && axis <= last; ++axis) {
    layout.place.offset += strides[axis] * (shape[axis] - 1);
    strides[axis] = -strides[axis];
  }
  return whole.with(layout);
}

// In row-major order.
std::vector<std::uint64_t> elements_of(const Array& array) {
  const Numbers span = numbers_in(array);
  std::vector<std::uint64_t> elements;
  for (std::int64_t i = 0, size = array.size(); i < size; ++i) {
    std::int64_t at = array.layout().place.offset - array.span().offset;
    std::int64_t rest = i;
    for (std::size_t axis = array.shape().size(); axis-- > 0; rest /= array.shape()[axis]) {
      at += rest % array.shape()[axis] * routines::stride_of(array, axis);
    }
    elements.push_back(span[at] < 0 ? static_cast<std::int64_t>(span[at])
                                    : static_cast<std::uint64_t>(span[at]));
  }
  return elements;
}

struct Sizes {
  Shape batch;
  std::int64_t rows;
  std::int64_t depth;
  std::int64_t columns;

  Shape with(std::int64_t first, std::int64_t second) const {
    Shape shape = batch;
    shape.insert(shape.end(), {first, second});
    return shape;
  }
};

Numbers product_on_cpu(const Array& first, const Array& second, const Sizes& sizes) {
  const std::vector<std::uint64_t> left = elements_of(first);
  const std::vector<std::uint64_t> right = elements_of(second);
  std::vector<std::int64_t> exact;
  for (std::int64_t row = 0; row < std::ssize(left) / sizes.depth; ++row) {
    const std::uint64_t* from = &left[row * sizes.depth];
    const std::uint64_t* matrix = &right[row / sizes.rows * sizes.depth * sizes.columns];
    for (std::int64_t column = 0; column < sizes.columns; ++column) {
      std::uint64_t sum = 0;
      for (std::int64_t k = 0; k < sizes.depth; ++k) {
        sum += from[k] * matrix[k * sizes.columns + column];
      }
      exact.push_back(static_cast<std::int64_t>(sum));
    }
  }
  return as_type(first.type(), exact);
}

// Checks matmul, which may use a BLAS, and where the shapes allow, what stands in for one.
void check_product(ElementType type, const Sizes& sizes, Lying left = Lying::plain,
                   Lying right = Lying::plain) {
  const Array first = operand(type, sizes.with(sizes.rows, sizes.depth), left);
  const Array second = operand(type, sizes.with(sizes.depth, sizes.columns), right);
  const Numbers expected = product_on_cpu(first, second, sizes);
  const auto check = [&](const char* way, const auto& multiply) {
    CAPTURE(way, element_name(type), array::describe(first.shape()), sizes.columns, left, right);
    const Array result = poisoned(type, sizes.with(sizes.rows, sizes.columns));
    multiply(routines::Product{first, second, result}, stream());
    Numbers actual = numbers_in(result);
    for (Number& each : actual) each += 0;  // A product may be -0.
    require_same(actual, expected);
  };
  check("matmul", [](const routines::Product& product, Stream& on) {
    routines::matmul(product.first, product.second, product.result, on);
  });
  if (sizes.batch.size() != 1) return;
  check("kernels", routines::on_device::multiply);
  if (on_host()) check("loops", routines::on_host::multiply);
}

TEST_CASE("Products are right for every type", "[routines]") {
  for (const ElementType type : types_to_try({float16, int64})) {
    check_product(type, {{2}, 33, 20, 35});
    check_product(type, {{1}, 3, 5000, 2});
  }
}

TEST_CASE("Products are right at the edges of tiles, and when the depth is split", "[routines]") {
  for (const Sizes& sizes : std::vector<Sizes>{{{1}, 1, 1, 1},
                                               {{1}, 64, 16, 64},
                                               {{2}, 65, 17, 63},
                                               {{1}, 17, 700, 18},
                                               {{300}, 3, 3, 3},
                                               {{1}, 300, 1, 2},
                                               {{1}, 1, 70'001, 1}}) {
    check_product(float32, sizes);
  }
  // Enough elements for the larger tiles.
  check_product(float32, {{1}, 129, 3, 256 * stream().device().info().compute_units + 1});
}

TEST_CASE("Products are right however their operands lie", "[routines]") {
  const std::vector<Lying> all{Lying::plain,    Lying::transposed, Lying::padded,  Lying::stepped,
                               Lying::reversed, Lying::shared,     Lying::permuted};
  for (const Lying left : all) {
    for (const Lying right : all) {
      check_product(float32, {{2}, 17, 5, 18}, left, right);
      check_product(float32, {{3}, 1, 20, 19}, left, right);
      check_product(float32, {{2}, 19, 20, 1}, left, right);
      check_product(float32, {{3, 1, 2, 4}, 2, 3, 5}, left, right);
    }
  }
}

TEST_CASE("Products of many batches that do not line up are right", "[routines]") {
  check_product(float32, {{9, 10}, 3, 4, 5}, Lying::permuted, Lying::shared);
}

// It is large enough for every BLAS to take.
void check_large_product() {
  constexpr std::int64_t rows = 1025;
  constexpr std::int64_t depth = 1026;
  // The second operand moves column j + 1 of the first to column j.
  const auto shift = [](auto, std::int64_t i) { return i / 1024 == i % 1024 + 1 ? 1 : 0; };
  const Array first = operand(float32, {1, rows, depth}, Lying::transposed);
  const Array result = poisoned(float32, {1, rows, 1024});
  routines::matmul(first, tabulate(float32, {1, depth, 1024}, shift), result, stream());
  const Numbers columns = numbers_in(first);
  const Numbers actual = numbers_in(result);
  std::int64_t wrong = 0;
  for (std::int64_t i = 0; i < std::ssize(actual); ++i) {
    wrong += actual[i] == columns[(i % 1024 + 1) * rows + i / 1024] ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEST_CASE("A large product is right", "[routines]") {
  SKIP_UNLESS(on_host() || on_gpu(), "the slow test covers a CPU's OpenCL");
  check_large_product();
}

TEST_CASE("A large product is right on a CPU's OpenCL", "[routines][slow]") {
  SKIP_UNLESS(!on_host() && !on_gpu(), "it is for a CPU's OpenCL");
  check_large_product();
}

TEST_CASE("Products keep all of a float, and add halves in float", "[routines]") {
  const auto product_of = [](ElementType type, std::int64_t depth, double value) {
    const auto filled = [&](const Shape& shape, double with) {
      return tabulate(type, shape, [with](auto, std::int64_t) { return with; });
    };
    const Array result = poisoned(type, {32, 32});
    routines::matmul(filled({32, depth}, value), filled({depth, 32}, 1), result, stream());
    return numbers_in(result);
  };
  // TF32 would drop the small part, and a sum in half would stop growing at 2048.
  require_same(product_of(float32, 64, 1 + 0x1p-16), Numbers(32 * 32, 64 + 0x1p-10));
  require_same(product_of(float16, 4096, 1), Numbers(32 * 32, 4096));
}

TEST_CASE("Threads multiply at once, each on a stream of its own", "[routines]") {
  const Sizes sizes{{2}, 40, 300, 50};
  const Array first = operand(float32, sizes.with(sizes.rows, sizes.depth), Lying::plain);
  const Array second = operand(float32, sizes.with(sizes.depth, sizes.columns), Lying::transposed);
  std::vector<Array> results;
  results.reserve(4);
  for (int i = 0; i < 4; ++i) results.push_back(poisoned(float32, sizes.with(40, 50)));
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (const Array& result : results) {
      threads.emplace_back([&] {
        Stream& own = stream().device().streams().open({});
        for (int i = 0; i < 5; ++i) routines::matmul(first, second, result, own);
        own.release();
      });
    }
  }
  const Numbers expected = product_on_cpu(first, second, sizes);
  for (const Array& result : results) CHECK(numbers_in(result) == expected);
}

}  // namespace
}  // namespace thc::test::routine
