#include <algorithm>

#include "array/operations/operation.hpp"
#include "base/error.hpp"
#include "storage/tensor.hpp"

namespace thc::array {
namespace {

// Gives the view one more axis, which runs through `extent` elements of the array's next axis.
void add_axis(View& view, std::int64_t extent, std::int64_t start = 0, std::int64_t step = 1) {
  Affine source{start, {}};
  if (extent > 1) source.add(coordinate(view.shape.size()), step);
  view.shape.push_back(extent);
  view.sources.push_back(std::move(source));
}

// As Python's slice.indices.
void add_slice(View& view, std::int64_t extent, std::int64_t start, std::int64_t stop,
               std::int64_t step) {
  const auto clamped = [&](std::int64_t end) {
    const std::int64_t before = step < 0 ? -1 : 0;
    return std::clamp(end < 0 ? end + extent : end, before, extent + before);
  };
  const std::int64_t distance = clamped(stop) - clamped(start);
  const bool is_empty = step < 0 ? distance >= 0 : distance <= 0;
  add_axis(view, is_empty ? 0 : (distance + (step < 0 ? 1 : -1)) / step + 1, clamped(start), step);
}

View slice(const Shape& shape, const Options& options) {
  const Integers given = options.integers;
  if (given.size() % 3 != 0) {
    fail(ErrorCode::invalid_argument, "{} is not a start, a stop and a step for each axis",
         describe(given));
  }
  if (given.size() / 3 > shape.size()) {
    fail(ErrorCode::out_of_range, "{} indices are too many for the shape {}", given.size() / 3,
         describe(shape));
  }
  View view;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    const std::int64_t extent = shape[axis];
    if (3 * axis >= given.size()) {
      add_axis(view, extent);
      continue;
    }
    const std::int64_t start = given[3 * axis];
    if (const std::int64_t step = given[3 * axis + 2]; step != 0) {
      add_slice(view, extent, start, given[3 * axis + 1], step);
    } else if (start >= -extent && start < extent) {
      view.sources.push_back({start < 0 ? start + extent : start, {}});
    } else {
      fail(ErrorCode::out_of_range, "index {} is out of range for axis {} of the shape {}", start,
           axis, describe(shape));
    }
  }
  return view;
}

View transpose(const Shape& shape, const Options& options) {
  if (options.axes_of(shape).size() != shape.size()) {
    fail(ErrorCode::invalid_argument, "the axes {} are not all those of the shape {}",
         describe(options.integers), describe(shape));
  }
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    order.push_back(options.integers.empty() ? shape.size() - 1 - i
                                             : checked_axis(options.integers[i], shape));
  }
  return View::permuting(shape, order);
}

View matrix_transpose(const Shape& shape, const Options& /*options*/) {
  std::vector<std::size_t> order = all_axes(shape.size());
  const std::size_t rows = checked_axis(-2, shape);
  std::swap(order[rows], order[rows + 1]);
  return View::permuting(shape, order);
}

View broadcast_to(const Shape& shape, const Options& options) {
  return View::broadcasting(shape, options.shape());
}

View squeeze(const Shape& shape, const Options& options) {
  const std::vector<std::size_t> axes = options.axes_of(shape);
  View view;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    const bool is_chosen = std::binary_search(axes.begin(), axes.end(), axis);
    if (is_chosen && shape[axis] == 1) {
      view.sources.emplace_back();
    } else if (is_chosen && !options.integers.empty()) {
      fail(ErrorCode::invalid_argument, "axis {} of the shape {} is not of extent 1", axis,
           describe(shape));
    } else {
      add_axis(view, shape[axis]);
    }
  }
  return view;
}

View expand_dims(const Shape& shape, const Options& options) {
  if (options.integers.empty() && !options.has(flag::listed_axes)) {
    fail(ErrorCode::invalid_argument, "it needs an axis");
  }
  Shape room = shape;
  room.resize(shape.size() + options.integers.size(), 1);
  element_count(room);
  const std::vector<std::size_t> added = options.axes_of(room);
  View view;
  for (std::size_t axis = 0; axis < room.size(); ++axis) {
    if (std::binary_search(added.begin(), added.end(), axis)) {
      view.shape.push_back(1);
    } else {
      add_axis(view, shape[view.sources.size()]);
    }
  }
  return view;
}

View flip(const Shape& shape, const Options& options) {
  const std::vector<std::size_t> axes = options.axes_of(shape);
  View view;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    const bool flips = std::binary_search(axes.begin(), axes.end(), axis);
    add_axis(view, shape[axis], flips ? shape[axis] - 1 : 0, flips ? -1 : 1);
  }
  return view;
}

std::optional<std::vector<Array>> reshape_in_place(const Operation& /*row*/, const Call& call) {
  const auto* operand = std::get_if<const Array*>(&call.operands[0]);
  if (operand == nullptr) return std::nullopt;
  const Array& array = **operand;
  const auto layout = array.layout().reshaped(reshaped_to(array.shape(), call.options.integers));
  if (!layout) return std::nullopt;
  return std::vector{array.with(*layout)};
}

std::vector<Expr> reshape(const Site& site) {
  return {as_array(site.x[0]).reshaped(reshaped_to(site.x[0].shape(), site.integers))};
}

}  // namespace

Shape reshaped_to(Integers from, Integers wanted) {
  Shape shape(wanted.begin(), wanted.end());
  const auto unknown = std::find(shape.begin(), shape.end(), -1);
  if (unknown != shape.end()) *unknown = 1;
  const bool is_valid =
      std::none_of(shape.begin(), shape.end(), [](auto each) { return each < 0; });
  const std::int64_t known = is_valid ? element_count(shape) : 0;
  if (unknown != shape.end() && known != 0) *unknown = count_of(from) / known;
  if (!is_valid || (unknown != shape.end() && known == 0) || count_of(shape) != count_of(from)) {
    fail(ErrorCode::invalid_argument, "the shape {} cannot become {}", describe(from),
         describe(wanted));
  }
  return shape;
}

void add_views(std::vector<Operation>& table) {
  const auto add = [&](std::string_view name, Takes takes, decltype(Operation::view) rule,
                       int flags = 0) {
    table.push_back({name, Group::view, 1, 1, takes, flags, nullptr, nullptr, rule});
  };
  add("slice", Takes::slices, slice);
  add("transpose", Takes::axes, transpose);
  add("matrix_transpose", Takes::none, matrix_transpose);
  add("broadcast_to", Takes::shape, broadcast_to);
  add("squeeze", Takes::axes, squeeze, flag::listed_axes);
  add("expand_dims", Takes::axes, expand_dims, flag::listed_axes);
  add("flip", Takes::axes, flip, flag::listed_axes);
  table.push_back({"reshape", Group::view, 1, 1, Takes::shape, 0, reshape, reshape_in_place});
}

}  // namespace thc::array
