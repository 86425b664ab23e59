// Operations whose shapes depend on values. They wait for a count, and then call other operations.
#include <algorithm>

#include "array/apply.hpp"
#include "array/operations/assignable.hpp"
#include "array/routines/routines.hpp"
#include "base/error.hpp"

namespace thc::array {
namespace {

using enum ElementType;
using Outcome = std::optional<std::vector<Array>>;

void check_mask(ElementType type, const Shape& mask, const Shape& shape) {
  if (type != boolean) {
    fail(ErrorCode::invalid_argument, "a mask must be of bool, not {}", element_name(type));
  }
  if (mask.size() > shape.size() || !std::equal(mask.begin(), mask.end(), shape.begin())) {
    fail(ErrorCode::invalid_argument, "a mask of the shape {} does not suit the shape {}",
         describe(mask), describe(shape));
  }
}

// The places of the elements that are not zero, in row-major order.
Array places_in(const Array& x, Stream& stream) {
  if (x.size() == 0) return Array::allocate(int64, {0}, stream);
  return routines::compress(
      x.type() == boolean ? contiguous(x, stream) : astype(x, boolean, stream), nullptr, stream);
}

// The shape of `x`, with the axes that the mask covers as one.
Shape rows_under(const Array& x, const Array& mask) {
  Shape rows{mask.size()};
  rows.insert(rows.end(), x.shape().begin() + std::ssize(mask.shape()), x.shape().end());
  return rows;
}

constexpr std::array<std::int64_t, 1> first_axis{0};

Outcome select_by_mask(const Operation& /*row*/, const Call& call) {
  Stream& stream = stream_of(call);
  const Array& x = array_at(call, 0);
  const Array& mask = array_at(call, 1);
  check_mask(mask.type(), mask.shape(), x.shape());
  if (mask.shape() == x.shape() && x.size() != 0) {
    const Array values = contiguous(x, stream);
    return std::vector{routines::compress(contiguous(mask, stream), &values, stream)};
  }
  const Array rows = run("reshape", {&x}, {rows_under(x, mask)}, stream)[0];
  const Array places = places_in(mask, stream);
  return run("take", {&rows, &places}, {first_axis}, stream);
}

// The coordinates along one axis of those places.
Array coordinates_along(const Array& places, const Shape& shape, std::size_t axis, Stream& stream) {
  if (shape.size() == 1) return places;
  const std::int64_t stride = count_of(Integers(shape).subspan(axis + 1));
  const Array laps = run("floor_divide", {&places, Number::integer(stride)}, {}, stream)[0];
  return run("remainder", {&laps, Number::integer(shape[axis])}, {}, stream)[0];
}

Outcome nonzero(const Operation& /*row*/, const Call& call) {
  Stream& stream = stream_of(call);
  const Array& x = array_at(call, 0);
  const std::size_t axis = call.options.axis_of(x.shape(), 0);
  return std::vector{coordinates_along(places_in(x, stream), x.shape(), axis, stream)};
}

Outcome argwhere(const Operation& /*row*/, const Call& call) {
  Stream& stream = stream_of(call);
  const Array& x = array_at(call, 0);
  const Array places = places_in(x, stream);
  const std::int64_t rank = std::ssize(x.shape());
  const Array result = Array::allocate(int64, {places.size(), rank}, stream);
  for (std::int64_t axis = 0; axis < rank && places.size() != 0; ++axis) {
    const Array column = result.with({places.shape(), {axis, {rank}}});
    const Array along =
        coordinates_along(places, x.shape(), static_cast<std::size_t>(axis), stream);
    run("assign", {&column, &along}, {}, stream);
  }
  return std::vector{result};
}

// Values that are the same for every chosen row need no count.
std::vector<Expr> assign_same_where(const Site& site) {
  const Expr x = site.x[0];
  const Expr mask = as_array(site.x[1]);
  Shape shape = mask.shape();
  check_mask(mask.type(), shape, x.shape());
  if (site.x[2].rank() > x.rank() - mask.rank()) {
    fail(ErrorCode::unsupported,
         "a value for each chosen element cannot be recorded, since their count depends on values");
  }
  shape.resize(x.rank(), 1);
  return {Assignable(site.x[2], x.type(), x.shape()).over(x, mask.reshaped(shape))};
}

Outcome assign_each_where(const Operation& /*row*/, const Call& call) {
  Stream& stream = stream_of(call);
  const Array& x = array_at(call, 0);
  const Array& mask = array_at(call, 1);
  check_mask(mask.type(), mask.shape(), x.shape());
  const auto* values = std::get_if<const Array*>(&call.operands[2]);
  if (values == nullptr || (*values)->shape().size() <= x.shape().size() - mask.shape().size()) {
    return std::nullopt;
  }
  const Array rows = run("reshape", {&x}, {rows_under(x, mask)}, stream)[0];
  const Array places = places_in(mask, stream);
  run("put", {&rows, &places, *values}, {first_axis}, stream);
  if (&rows.storage() != &x.storage()) {
    const Array whole = rows.with(Layout::contiguous(x.shape()));
    run("assign", {&x, &whole}, {}, stream);
  }
  return std::vector<Array>{};
}

Expr bins_of(Expr x) {
  if (x.rank() != 1) {
    fail(ErrorCode::invalid_argument, "it counts along one axis, not the shape {}",
         describe(x.shape()));
  }
  return as_indices(x.type() == boolean ? x.to(int64) : x);
}

std::vector<Expr> count_into_length(const Site& site) {
  if (site.integers.size() != 1) {
    fail(ErrorCode::unsupported, "it cannot be recorded without a length, which depends on values");
  }
  const Shape shape = site.shape();
  const Expr x = bins_of(site.x[0]);
  if (shape[0] == 0 && x.size() != 0) fail(ErrorCode::out_of_range, "a length of 0 has no bins");
  const Expr bins = apply("check_index", x, choose(x < 0, x.like(0), x.like(shape[0])));
  if (site.x.size() == 1) {
    const Expr zeros = filled(site.graph, {}, x.size() <= INT32_MAX ? int32 : int64, shape);
    return {scatter(Update::add, zeros, 0, bins, zeros.like(1)).to(int64)};
  }
  if (site.x[1].shape() != x.shape()) {
    fail(ErrorCode::invalid_argument, "the weights have the shape {}, not {}",
         describe(site.x[1].shape()), describe(x.shape()));
  }
  return {
      scatter(Update::add, filled(site.graph, {}, float64, shape), 0, bins, site.x[1].to(float64))};
}

// As an unsigned number a negative bin is the largest, so one pass finds both.
constexpr Operation largest_bin{
    "bincount", Group::reduction, 1, 1, Takes::none, 0, [](const Site& site) {
      return std::vector{reduce(Reducer::max, bins_of(site.x[0]).to(uint64), {0})};
    }};

Outcome bincount(const Operation& row, const Call& call) {
  Stream& stream = stream_of(call);
  std::array length{call.options.integers.empty() ? 0 : call.options.integers[0]};
  if (length[0] < 0 || call.options.integers.size() > 1) {
    fail(ErrorCode::invalid_argument, "{} is not one length", describe(call.options.integers));
  }
  if (array_at(call, 0).size() != 0) {
    const Array largest = run_lowered(largest_bin, {call.operands.first(1), {}, &stream})[0];
    std::int64_t bin = 0;
    storage::read(largest.storage(), largest.span(), &bin, uint64, Conversion::saturate, &stream);
    if (bin < 0 || bin == INT64_MAX) fail(ErrorCode::out_of_range, "there is no bin {}", bin);
    length[0] = std::max(length[0], bin + 1);
  }
  return run_lowered(row, {call.operands, {length}, &stream});
}

}  // namespace

void add_selection(std::vector<Operation>& table) {
  constexpr Group indexing = Group::indexing;
  table.push_back({"select", indexing, 2, 2, Takes::none, 0, nullptr, select_by_mask});
  table.push_back({"nonzero", indexing, 1, 1, Takes::axis, 0, nullptr, nonzero});
  table.push_back({"argwhere", indexing, 1, 1, Takes::none, 0, nullptr, argwhere});
  table.push_back({"bincount", indexing, 1, 2, Takes::count, 0, count_into_length, bincount});
  table.push_back(
      {"assign_where", Group::write, 3, 3, Takes::none, 0, assign_same_where, assign_each_where});
}

}  // namespace thc::array
