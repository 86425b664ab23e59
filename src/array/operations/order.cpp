#include "array/operations/operation.hpp"
#include "array/routines/routines.hpp"
#include "base/error.hpp"

namespace thc::array {
namespace {

using Arrays = std::span<const Array>;

constexpr RoutineRow sort_routine{"sort",
                                  [](Arrays x, Arrays results, bool descending, Stream& stream) {
                                    routines::sort(x[0], descending, results[0], stream);
                                  }};
constexpr RoutineRow argsort_routine{"argsort",
                                     [](Arrays x, Arrays results, bool descending, Stream& stream) {
                                       routines::argsort(x[0], descending, results[0], stream);
                                     }};
constexpr RoutineRow top_k_routine{"top_k",
                                   [](Arrays x, Arrays results, bool descending, Stream& stream) {
                                     routines::top_k(x[0], descending, results[0], results[1],
                                                     stream);
                                   },
                                   true};
constexpr RoutineRow searchsorted_routine{
    "searchsorted", [](Arrays x, Arrays results, bool right, Stream& stream) {
      routines::searchsorted(x[0], x[1], right, results[0], stream);
    }};

// The routines work along the last axis. Doing this twice undoes it.
Expr swapped_with_last(Expr x, std::size_t axis) {
  std::vector<std::size_t> order = all_axes(x.rank());
  std::swap(order[axis], order.back());
  return x.viewed(View::permuting(x.shape(), order));
}

template <const RoutineRow& row>
std::vector<Expr> sorted(const Site& site) {
  const std::size_t axis = site.axis_of(site.x[0].shape(), -1);
  const Expr rows = swapped_with_last(site.x[0], axis).contiguous();
  const ElementType type = &row == &sort_routine ? rows.type() : ElementType::int64;
  const Expr result(site.graph,
                    {Routine{&row, site.has(flag::descending)}, type, rows.shape(), {rows.id()}});
  return {swapped_with_last(result, axis)};
}

std::vector<Expr> top_k(const Site& site) {
  if (site.integers.empty() || site.integers.size() > 2) {
    fail(ErrorCode::invalid_argument, "it takes k, and may take an axis");
  }
  const Expr x = site.x[0];
  const std::size_t axis =
      checked_axis(site.integers.size() > 1 ? site.integers[1] : -1, x.shape());
  const std::int64_t k = site.integers[0];
  if (k < 0 || k > x.extent(axis)) {
    fail(ErrorCode::out_of_range, "k is {}, but axis {} of the shape {} has {} elements", k, axis,
         describe(x.shape()), x.extent(axis));
  }
  const Expr rows = swapped_with_last(x, axis).contiguous();
  Shape shape = rows.shape();
  shape.back() = k;
  const Expr best(
      site.graph,
      {Routine{&top_k_routine, !site.has(flag::smallest)}, x.type(), shape, {rows.id()}});
  const Expr places(site.graph, {Indices{}, ElementType::int64, shape, {best.id()}});
  return {swapped_with_last(best, axis), swapped_with_last(places, axis)};
}

std::vector<Expr> searchsorted(const Site& site) {
  if (site.x[0].rank() != 1) {
    fail(ErrorCode::invalid_argument, "the sorted array must have one axis, not the shape {}",
         describe(site.x[0].shape()));
  }
  const Shape shape = site.x[1].shape();
  if (site.x[0].size() == 0) return {filled(site.graph, {}, ElementType::int64, shape)};
  // As in NumPy, a bare number keeps its own type here, so that it is placed by its value.
  const ElementType type = promote(site.x[0].type(), site.x[1].type());
  return {{site.graph,
           {Routine{&searchsorted_routine, site.has(flag::right)},
            ElementType::int64,
            shape,
            {site.x[0].to(type).contiguous().id(), site.x[1].to(type).contiguous().id()}}}};
}

}  // namespace

void add_order(std::vector<Operation>& table) {
  constexpr Group order = Group::order;
  table.push_back({"sort", order, 1, 1, Takes::axis, flag::descending, sorted<sort_routine>});
  table.push_back({"argsort", order, 1, 1, Takes::axis, flag::descending, sorted<argsort_routine>});
  table.push_back({"top_k", order, 1, 1, Takes::count, flag::smallest, top_k});
  table.back().results = 2;
  table.push_back({"searchsorted", order, 2, 2, Takes::none, flag::right, searchsorted});
}

}  // namespace thc::array
