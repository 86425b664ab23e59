#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Shapes and strides, apart from any memory.
namespace thc::array {

using Shape = std::vector<std::int64_t>;
using Integers = std::span<const std::int64_t>;

// "[2, 3]", for messages.
std::string describe(Integers integers);
// The number of elements in a shape that is known to be valid.
std::int64_t count_of(Integers shape);
// A negative axis counts from the end. Fails if the shape lacks it.
std::size_t checked_axis(std::int64_t axis, Integers shape);
// The shape that both broadcast to, by NumPy's rule.
Shape broadcast(Integers first, Integers second);

// offset + the sum of steps[i] * coordinate[i].
struct Affine {
  std::int64_t offset = 0;
  std::vector<std::int64_t> steps;

  // Adds `factor` times `other`.
  void add(const Affine& other, std::int64_t factor);
  // This function of coordinates that are themselves functions.
  Affine after(std::span<const Affine> coordinates) const;
  std::int64_t step(std::size_t axis) const { return axis < steps.size() ? steps[axis] : 0; }
  auto operator<=>(const Affine&) const = default;
};

// Coordinate `axis` itself.
Affine coordinate(std::size_t axis);

// The least and the greatest value over the coordinates of a shape that is not empty.
struct Interval {
  std::int64_t least;
  std::int64_t greatest;
};
Interval interval_of(const Affine& function, Integers shape);

// A view, as where each of its elements comes from. For x[1:, ::2] of a [3, 4] array, `shape` is
// [2, 2] and `sources` is {1 + i, 2 * j}.
struct View {
  Shape shape;
  std::vector<Affine> sources;  // One for each axis of the array that is viewed.

  static View identity(Integers shape);
  // Fails unless `from` broadcasts to `to`.
  static View broadcasting(Integers from, Integers to);
  // Axis i of the view is axis order[i] of the array.
  static View permuting(Integers shape, std::span<const std::size_t> order);
  // This view of what `inner` shows, as one view.
  View of(const View& inner) const;
  auto operator<=>(const View&) const = default;
};

// Where the elements of an array lie in its storage. Offset and strides count elements.
struct Layout {
  Shape shape;
  Affine place;  // It has a step, the stride, for each axis.

  static Layout contiguous(Shape shape, std::int64_t offset = 0);

  std::size_t rank() const { return shape.size(); }
  std::int64_t size() const { return count_of(shape); }
  bool is_contiguous() const;
  // False unless every element is sure to have memory of its own.
  bool is_injective() const;
  // The elements of the storage that it lies among. For an empty array, `greatest` is below
  // `least`.
  Interval span() const;

  Layout viewed(const View& view) const;
  // Nothing if the strides do not allow it. The new shape has as many elements.
  std::optional<Layout> reshaped(const Shape& new_shape) const;
  auto operator<=>(const Layout&) const = default;
};

}  // namespace thc::array
