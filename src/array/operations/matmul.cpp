#include "array/operations/operation.hpp"
#include "array/routines/routines.hpp"
#include "base/error.hpp"

namespace thc::array {
namespace {

constexpr RoutineRow matmul_routine{
    "matmul", [](std::span<const Array> x, std::span<const Array> results, bool, Stream& stream) {
      routines::matmul(x[0], x[1], results[0], stream);
    }};

Shape with_matrix(Shape batch, std::int64_t rows, std::int64_t columns) {
  batch.insert(batch.end(), {rows, columns});
  return batch;
}

std::vector<Expr> matmul(const Site& site) {
  const Shape first = site.x[0].shape();
  const Shape second = site.x[1].shape();
  // A vector is a row on the left and a column on the right, and the result drops that axis.
  const Shape left = first.size() == 1 ? Shape{1, first[0]} : first;
  const Shape right = second.size() == 1 ? Shape{second[0], 1} : second;
  if (first.empty() || second.empty() || left.back() != right[right.size() - 2]) {
    fail(ErrorCode::invalid_argument, "the shapes {} and {} cannot be multiplied as matrices",
         describe(first), describe(second));
  }
  const Shape batch =
      broadcast(Integers(left).first(left.size() - 2), Integers(right).first(right.size() - 2));
  const std::int64_t rows = left[left.size() - 2];
  const std::int64_t depth = left.back();
  const std::int64_t columns = right.back();
  Shape shape = batch;
  if (first.size() > 1) shape.push_back(rows);
  if (second.size() > 1) shape.push_back(columns);

  const ElementType type = common_type(site.x);
  if (depth == 0) return {filled(site.graph, {}, type, shape)};
  const auto operand = [&](Expr x, const Shape& own, const Shape& whole) {
    return x.to(type).in_memory().reshaped(own).broadcast_to(whole).id();
  };
  const Expr product(site.graph, {Routine{&matmul_routine},
                                  type,
                                  with_matrix(batch, rows, columns),
                                  {operand(site.x[0], left, with_matrix(batch, rows, depth)),
                                   operand(site.x[1], right, with_matrix(batch, depth, columns))}});
  return {product.in_memory().reshaped(shape)};
}

}  // namespace

void add_matmul(std::vector<Operation>& table) {
  table.push_back({"matmul", Group::linear_algebra, 2, 2, Takes::none, 0, matmul});
}

}  // namespace thc::array
