// Reading and writing at indices. Each gathers or scatters along one axis.
#include "array/operations/assignable.hpp"
#include "array/operations/operation.hpp"
#include "base/error.hpp"

namespace thc::array {
namespace {

using enum ElementType;

// An array, the axis that is indexed, and the indices. With no axis, the array is flattened.
struct Indexed {
  explicit Indexed(const Site& site)
      : x(site.integers.empty() ? as_array(site.x[0]).reshaped({site.x[0].size()}) : site.x[0]),
        axis(site.axis_of(x.shape(), 0)),
        indices(as_indices(site.x[1])) {}

  // The array's shape, with these extents in place of the axis.
  Shape shape_with(Integers extents) const {
    Shape shape = x.shape();
    const auto place = shape.erase(shape.begin() + static_cast<std::ptrdiff_t>(axis));
    shape.insert(place, extents.begin(), extents.end());
    return shape;
  }
  // A value for each index, repeated along the array's other axes.
  Expr spread(Expr each) const {
    Shape own = each.shape();
    own.resize(own.size() + x.rank() - axis - 1, 1);
    return each.reshaped(own).broadcast_to(shape_with(each.shape()));
  }

  Expr x;
  std::size_t axis;
  Expr indices;
};

Expr checked_indices(Expr indices, std::int64_t extent) {
  if (extent == 0 && indices.size() != 0) {
    fail(ErrorCode::out_of_range, "an axis with no elements has no index in range");
  }
  return apply("check_index", indices, extent);
}

std::vector<Expr> take(const Site& site) {
  const Indexed at(site);
  const std::int64_t extent = at.x.extent(at.axis);
  const Expr indices = checked_indices(at.indices, extent)
                           .reshaped(at.indices.rank() == 0 ? Shape{1} : at.indices.shape());
  // The source runs along the first axis of the indices, and repeats along their others.
  Shape own(indices.rank(), 1);
  Shape repeated = indices.shape();
  own[0] = repeated[0] = extent;
  const Expr source = at.x.reshaped(at.shape_with(own)).broadcast_to(at.shape_with(repeated));
  return {gather(source, at.axis, at.spread(indices)).reshaped(at.shape_with(at.indices.shape()))};
}

std::vector<Expr> take_along_axis(const Site& site) {
  const Expr x = site.x[0];
  const Expr indices = as_indices(site.x[1]);
  const std::size_t axis = site.axis_of(x.shape(), -1);
  if (indices.rank() != x.rank()) {
    fail(ErrorCode::invalid_argument, "the shapes {} and {} have different ranks",
         describe(x.shape()), describe(indices.shape()));
  }
  Shape shape = x.shape();
  shape[axis] = 1;
  shape = broadcast(shape, indices.shape());
  const Expr spread = checked_indices(indices, x.extent(axis)).broadcast_to(shape);
  shape[axis] = x.extent(axis);
  return {gather(x.broadcast_to(shape), axis, spread)};
}

// Turns all but the last of equal indices into -1, so that no two threads write one element.
Expr keep_last(Expr indices, std::int64_t extent) {
  if (indices.size() < 2) return indices;
  Graph& graph = indices.graph();
  const Expr turn =
      iota(graph, indices.shape(), coordinate(0), indices.size() <= INT32_MAX ? int32 : int64);
  const Expr unwritten(graph, {Empty{}, turn.type(), {extent}});
  const Expr cleared = scatter(Update::set, unwritten, 0, indices, turn.like(0));
  const Expr last = scatter(Update::max, cleared, 0, indices, turn);
  return choose(apply("equal", gather(last, 0, apply("maximum", indices, 0)), turn), indices,
                indices.like(-1));
}

// One bad index or value turns every index into -1, so that a failure changes nothing.
template <Update update>
std::vector<Expr> write_at(const Site& site) {
  const Indexed at(site);
  const std::int64_t extent = at.x.extent(at.axis);
  const Assignable given(site.x[2], at.x.type(), at.shape_with(at.indices.shape()));
  const Expr listed = at.indices.reshaped({at.indices.size()});
  Expr indices = checked_indices(listed, extent);
  if (given.values.size() == 0) return {site.x[0]};
  const Expr all_valid = reduce(Reducer::min, (listed >= -extent) & (listed < extent), {0});
  indices =
      choose(given.all_fit ? all_valid & *given.all_fit : all_valid, indices, indices.like(-1));
  indices = at.spread(update == Update::set ? keep_last(indices, extent) : indices);

  // Atomics need 32 bits, so narrower sums are made in a wider copy.
  const ElementType type = update == Update::set ? at.x.type() : register_type(at.x.type());
  const Expr values = given.values.to(type).reshaped(indices.shape());
  return {scatter(update, at.x.to(type), at.axis, indices, values)
              .to(at.x.type())
              .in_memory()
              .reshaped(site.x[0].shape())};
}

std::vector<Expr> assign(const Site& site) {
  return {Assignable(site.x[1], site.x[0].type(), site.x[0].shape()).over(site.x[0])};
}

}  // namespace

Expr as_indices(Expr operand) {
  if (category_of(operand.type()) != Category::integer) {
    fail(ErrorCode::invalid_argument, "indices must be integers, not {}{}",
         element_name(operand.type()), operand.type() == boolean ? ": a mask goes to select" : "");
  }
  const Expr indices = as_array(operand);
  // A huge unsigned index must not wrap to a negative one, which would be valid.
  return (indices.type() == uint64 ? apply("minimum", indices, INT64_MAX) : indices).to(int64);
}

void add_indexing(std::vector<Operation>& table) {
  table.push_back({"take", Group::indexing, 2, 2, Takes::axis, 0, take});
  table.push_back({"take_along_axis", Group::indexing, 2, 2, Takes::axis, 0, take_along_axis});
  table.push_back({"assign", Group::write, 2, 2, Takes::none, 0, assign});
  table.push_back({"put", Group::write, 3, 3, Takes::axis, 0, write_at<Update::set>});
  table.push_back({"add_at", Group::write, 3, 3, Takes::axis, 0, write_at<Update::add>});
}

}  // namespace thc::array
