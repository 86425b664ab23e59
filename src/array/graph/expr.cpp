#include "array/graph/expr.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace thc::array {
namespace {

// The reshape as a view, if each old axis becomes whole new ones.
std::optional<View> splitting(Integers from, const Shape& to) {
  View view{to, std::vector<Affine>(from.size())};
  std::size_t next = to.size();
  for (std::size_t axis = from.size(); axis-- > 0;) {
    std::int64_t covered = 1;
    while (covered < from[axis]) {
      if (to[--next] != 1) view.sources[axis].add(coordinate(next), covered);
      covered *= to[next];
    }
    if (covered != from[axis]) return std::nullopt;
  }
  return view;
}

// Whether the coordinate along each axis of a view moves just one coordinate of the array.
bool is_slicing(const View& view) {
  return std::all_of(view.sources.begin(), view.sources.end(), [](const Affine& source) {
    return std::count(source.steps.begin(), source.steps.end(), 0) + 1 >= std::ssize(source.steps);
  });
}

}  // namespace

std::optional<Number> Expr::literal() const {
  const Scalar* scalar = node().as<Scalar>();
  if (scalar == nullptr || scalar->slot || !is_bare()) return std::nullopt;
  return scalar->literal;
}

Expr Expr::like(std::int64_t value) const {
  return filled(graph(), Number::integer(value), type());
}

Expr Expr::to(ElementType wanted) const {
  Node from = node();
  if (!from.is_bare) {
    return wanted == from.type ? *this : apply(ufunc("cast"), wanted, std::array{*this});
  }
  from.is_bare = false;
  if (const Scalar* scalar = from.as<Scalar>()) {
    if (!scalar->slot) scalar->literal.register_bits(wanted);
    from.type = wanted;
    return {graph(), std::move(from)};
  }
  // A number that is computed from others is known only on the device, which checks it.
  const Expr exact(graph(), std::move(from));
  if (wanted == exact.type()) return exact;
  return apply("check_fit", exact, changed_by_cast(exact, wanted)).to(wanted);
}

Expr Expr::viewed(const View& view, Boundary boundary) const {
  Node made = node();
  if (count_of(view.shape) == 0) return filled(graph(), {}, made.type, view.shape);
  if (boundary == Boundary::none && view == View::identity(made.shape)) return *this;
  const Viewed* inner = made.as<Viewed>();
  if (made.has_place() && boundary == Boundary::none) {
    made.place = made.place.after(view.sources);
  } else if (inner != nullptr && boundary == Boundary::none) {
    made.is = Viewed{view.of({made.shape, inner->sources}).sources, inner->boundary};
  } else if (made.as<Scalar>() == nullptr) {
    made = {Viewed{view.sources, boundary}, made.type, {}, {id_}};
  }
  made.shape = view.shape;
  made.is_bare = false;
  return {graph(), std::move(made)};
}

Expr Expr::broadcast_to(Integers to) const { return viewed(View::broadcasting(shape(), to)); }

Expr Expr::reshaped(const Shape& to) const {
  if (to == node().shape) return *this;
  if (size() == 0 || node().as<Scalar>() != nullptr) {
    return viewed({to, std::vector<Affine>(rank())});
  }
  if (node().has_place()) {
    const std::optional<Layout> layout = node().layout().reshaped(to);
    if (!layout) return apply("copy", *this).reshaped(to);
    Node made = node();
    made.shape = to;
    made.place = layout->place;
    return {graph(), std::move(made)};
  }
  const std::optional<View> view = splitting(shape(), to);
  return view ? viewed(*view) : in_memory().reshaped(to);
}

Expr Expr::in_memory() const {
  const Node from = node();
  if (from.as<Load>() != nullptr) return *this;
  const Viewed* view = from.as<Viewed>();
  if (view != nullptr && view->boundary == Boundary::none) {
    return Expr(graph(), from.operands[0]).in_memory().viewed({from.shape, view->sources});
  }
  return {graph(), {Load{}, from.type, from.shape, {id_}, Layout::contiguous(from.shape).place}};
}

Expr Expr::contiguous() const {
  const Expr load = in_memory();
  return load.node().layout().is_contiguous() ? load : apply("copy", *this).in_memory();
}

Expr bare_number(Graph& graph, Number number, std::optional<std::size_t> slot) {
  return {graph, {Scalar{slot, slot ? Number{} : number}, number.type, {}, {}, {}, true}};
}

Expr unsigned_number(Graph& graph, std::size_t slot) {
  return {graph, {Scalar{slot, {}}, ElementType::uint64, {}}};
}

Expr filled(Graph& graph, Number value, ElementType type, Shape shape) {
  return {graph, {Scalar{{}, value}, type, std::move(shape)}};
}

Expr iota(Graph& graph, Shape shape, Affine value, ElementType type) {
  return {graph, {Iota{}, type, std::move(shape), {}, std::move(value)}};
}

Expr apply(const Ufunc& function, ElementType result, std::span<const Expr> operands) {
  Node made{Apply{&function}, result, {}};
  for (const Expr operand : operands) made.shape = broadcast(made.shape, operand.node().shape);
  for (const Expr operand : operands)
    made.operands.push_back(operand.broadcast_to(made.shape).id());
  return {operands[0].graph(), std::move(made)};
}

Expr choose(Expr condition, Expr yes, Expr no) {
  return apply(ufunc("where"), yes.type(), std::array{condition, yes, no});
}

Expr changed_by_cast(Expr x, ElementType type) {
  const Expr cast = x.to(type);
  if (is_floating_type(type)) return apply("isinf", cast) & apply("isfinite", x);
  return apply("not_equal", cast.to(x.type()), x) | apply("not_equal", cast < 0, x < 0);
}

Expr reduce(Reducer reducer, Expr operand, const std::vector<std::size_t>& axes) {
  Graph& graph = operand.graph();
  Node made{Reduce{reducer, axes}, operand.type(), {}, {operand.id()}};
  Affine position;
  std::int64_t length = 1;
  for (std::size_t axis = operand.rank(); axis-- > 0;) {
    if (std::find(axes.begin(), axes.end(), axis) == axes.end()) {
      made.shape.insert(made.shape.begin(), operand.extent(axis));
    } else {
      position.add(coordinate(axis), length);
      length *= operand.extent(axis);
    }
  }
  const bool finds_position = reducer == Reducer::argmin || reducer == Reducer::argmax;
  if (!finds_position) return length == 1 ? operand.reshaped(made.shape) : Expr(graph, made);
  if (length == 1) return filled(graph, {}, ElementType::int64, made.shape);
  made.type = length <= INT32_MAX ? ElementType::int32 : ElementType::int64;
  made.operands.push_back(iota(graph, operand.shape(), position, made.type).id());
  return Expr(graph, made).to(ElementType::int64);
}

Expr gather(Expr source, std::size_t axis, Expr indices) {
  if (indices.size() == 0) return filled(source.graph(), {}, source.type(), indices.shape());
  return {source.graph(),
          {Gather{axis}, source.type(), indices.shape(), {source.id(), indices.id()}}};
}

Expr scatter(Update update, Expr base, std::size_t axis, Expr indices, Expr values) {
  if (indices.size() == 0) return base;
  const NodeId spread = values.broadcast_to(indices.shape()).id();
  return {base.graph(),
          {Scatter{axis, update}, base.type(), base.shape(), {base.id(), indices.id(), spread}}};
}

Expr overwritten(Expr base, const View& view, Expr values) {
  Graph& graph = base.graph();
  const Shape shape = base.shape();
  if (count_of(view.shape) == 0) return base;
  if (view == View::identity(shape)) return values;
  const auto is_unit = [](std::int64_t step) { return std::abs(step) <= 1; };
  const bool is_box =
      is_slicing(view) && std::all_of(view.sources.begin(), view.sources.end(), [&](auto& source) {
        return std::all_of(source.steps.begin(), source.steps.end(), is_unit);
      });
  if (!is_box) {
    const Shape flat{count_of(view.shape)};
    const Expr places = iota(graph, view.shape, Layout::contiguous(shape).viewed(view).place);
    return scatter(Update::set, base.reshaped({base.size()}), 0, places.reshaped(flat),
                   values.reshaped(flat))
        .reshaped(shape);
  }
  // Each element of a box knows its own source, so this form fuses.
  View inverse{shape, std::vector<Affine>(view.shape.size())};
  std::optional<Expr> inside;
  const auto require = [&](Expr test) { inside = inside ? *inside & test : test; };
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    const Affine& source = view.sources[axis];
    for (std::size_t moved = 0; moved < source.steps.size(); ++moved) {
      inverse.sources[moved].add({-source.offset, coordinate(axis).steps}, source.steps[moved]);
    }
    const auto [least, greatest] = interval_of(source, view.shape);
    if (greatest - least + 1 == shape[axis]) continue;
    // As an unsigned number, a place before the box is past its end too.
    const ElementType natural =
        shape[axis] <= INT32_MAX ? ElementType::uint32 : ElementType::uint64;
    require(iota(graph, shape, {-least, coordinate(axis).steps}, natural) < greatest - least + 1);
  }
  const Expr result = values.viewed(inverse, inside ? Boundary::clamp : Boundary::none);
  return inside ? choose(*inside, result, base) : result;
}

std::vector<std::size_t> all_axes(std::size_t rank) {
  std::vector<std::size_t> axes(rank);
  std::iota(axes.begin(), axes.end(), 0);
  return axes;
}

}  // namespace thc::array
