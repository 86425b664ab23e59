#include "array/shape.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "storage/tensor.hpp"

namespace thc::array {

std::string describe(Integers integers) {
  std::string list;
  for (const std::int64_t each : integers) list += text("{}{}", list.empty() ? "" : ", ", each);
  return '[' + list + ']';
}

std::int64_t count_of(Integers shape) {
  if (std::find(shape.begin(), shape.end(), 0) != shape.end()) return 0;
  return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies{});
}

std::size_t checked_axis(std::int64_t axis, Integers shape) {
  const std::int64_t rank = std::ssize(shape);
  if (axis < -rank || axis >= rank) {
    fail(ErrorCode::out_of_range, "axis {} is out of range for the shape {}", axis,
         describe(shape));
  }
  return static_cast<std::size_t>(axis < 0 ? axis + rank : axis);
}

Shape broadcast(Integers first, Integers second) {
  const auto [shorter, longer] =
      first.size() < second.size() ? std::pair(first, second) : std::pair(second, first);
  Shape result(longer.begin(), longer.end());
  const std::size_t lead = longer.size() - shorter.size();
  for (std::size_t axis = 0; axis < shorter.size(); ++axis) {
    std::int64_t& extent = result[lead + axis];
    if (extent == 1) extent = shorter[axis];
    if (shorter[axis] != 1 && shorter[axis] != extent) {
      fail(ErrorCode::invalid_argument, "the shapes {} and {} do not broadcast", describe(first),
           describe(second));
    }
  }
  return result;
}

void Affine::add(const Affine& other, std::int64_t factor) {
  if (factor == 0) return;
  offset += factor * other.offset;
  steps.resize(std::max(steps.size(), other.steps.size()));
  for (std::size_t i = 0; i < other.steps.size(); ++i) steps[i] += factor * other.steps[i];
  while (!steps.empty() && steps.back() == 0) steps.pop_back();
}

Affine Affine::after(std::span<const Affine> coordinates) const {
  Affine result{offset, {}};
  for (std::size_t i = 0; i < steps.size(); ++i) result.add(coordinates[i], steps[i]);
  return result;
}

Affine coordinate(std::size_t axis) {
  Affine result{0, std::vector<std::int64_t>(axis + 1)};
  result.steps[axis] = 1;
  return result;
}

Interval interval_of(const Affine& function, Integers shape) {
  Interval interval{function.offset, function.offset};
  for (std::size_t axis = 0; axis < function.steps.size(); ++axis) {
    const std::int64_t reach = function.steps[axis] * (shape[axis] - 1);
    (reach < 0 ? interval.least : interval.greatest) += reach;
  }
  return interval;
}

View View::identity(Integers shape) { return broadcasting(shape, shape); }

View View::broadcasting(Integers from, Integers to) {
  View view{{to.begin(), to.end()}, {}};
  bool fits = from.size() <= to.size();
  for (std::size_t axis = 0; fits && axis < from.size(); ++axis) {
    const std::size_t target = to.size() - from.size() + axis;
    fits = from[axis] == 1 || from[axis] == to[target];
    view.sources.push_back(from[axis] == 1 ? Affine{} : coordinate(target));
  }
  if (!fits) {
    fail(ErrorCode::invalid_argument, "the shape {} does not broadcast to {}", describe(from),
         describe(to));
  }
  return view;
}

View View::permuting(Integers shape, std::span<const std::size_t> order) {
  View view{{}, std::vector<Affine>(shape.size())};
  for (std::size_t axis = 0; axis < order.size(); ++axis) {
    view.shape.push_back(shape[order[axis]]);
    if (view.shape.back() != 1) view.sources[order[axis]] = coordinate(axis);
  }
  return view;
}

View View::of(const View& inner) const {
  View both{shape, {}};
  for (const Affine& source : inner.sources) both.sources.push_back(source.after(sources));
  return both;
}

Layout Layout::contiguous(Shape shape, std::int64_t offset) {
  Affine place{offset, compact_strides(shape)};
  return {std::move(shape), std::move(place)};
}

bool Layout::is_contiguous() const {
  if (size() == 0) return true;
  std::int64_t stride = 1;
  for (std::size_t axis = rank(); axis-- > 0;) {
    if (shape[axis] != 1 && place.steps[axis] != stride) return false;
    stride *= shape[axis];
  }
  return true;
}

bool Layout::is_injective() const {
  if (is_contiguous()) return true;
  std::vector<std::pair<std::int64_t, std::int64_t>> axes;
  for (std::size_t axis = 0; axis < rank(); ++axis) {
    if (shape[axis] != 1) axes.emplace_back(std::abs(place.steps[axis]), shape[axis]);
  }
  std::sort(axes.begin(), axes.end());
  std::int64_t reach = 0;
  for (const auto& [stride, extent] : axes) {
    if (stride <= reach) return false;
    reach += stride * (extent - 1);
  }
  return true;
}

Interval Layout::span() const { return size() == 0 ? Interval{0, -1} : interval_of(place, shape); }

Layout Layout::viewed(const View& view) const {
  if (count_of(view.shape) == 0) return contiguous(view.shape);
  Layout result{view.shape, place.after(view.sources)};
  result.place.steps.resize(view.shape.size());
  return result;
}

std::optional<Layout> Layout::reshaped(const Shape& new_shape) const {
  if (is_contiguous()) return contiguous(new_shape, place.offset);
  Layout result{new_shape, {place.offset, std::vector<std::int64_t>(new_shape.size())}};
  // From the last axis on, `run` elements that lie `stride` apart are still to be dealt out.
  std::int64_t run = 1;
  std::int64_t stride = 1;
  std::size_t next = rank();
  for (std::size_t axis = new_shape.size(); axis-- > 0;) {
    while (run % new_shape[axis] != 0) {
      if (shape[--next] == 1) continue;
      if (run == 1) stride = place.steps[next];
      if (place.steps[next] != stride * run) return std::nullopt;
      run *= shape[next];
    }
    result.place.steps[axis] = stride;
    stride *= new_shape[axis];
    run /= new_shape[axis];
  }
  return result;
}

}  // namespace thc::array
