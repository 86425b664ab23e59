#pragma once

#include <initializer_list>

#include "array/graph/graph.hpp"

// Nodes as values, for spelling out operations. Shapes broadcast here, but types are never
// promoted.
namespace thc::array {

class Expr {
 public:
  Expr(Graph& graph, NodeId id) : graph_(&graph), id_(id) {}
  Expr(Graph& graph, Node node) : Expr(graph, graph.add(std::move(node))) {}

  Graph& graph() const { return *graph_; }
  NodeId id() const { return id_; }
  // Adding a node to the graph invalidates the reference.
  const Node& node() const { return (*graph_)[id_]; }
  ElementType type() const { return node().type; }
  Shape shape() const { return node().shape; }
  std::size_t rank() const { return node().shape.size(); }
  std::int64_t extent(std::size_t axis) const { return node().shape[axis]; }
  std::int64_t size() const { return node().size(); }
  bool is_bare() const { return node().is_bare; }
  // Its value, if it is a number that is known now.
  std::optional<Number> literal() const;

  // A scalar of this one's type.
  Expr like(std::int64_t value) const;
  Expr like(Expr other) const { return other; }

  // By NumPy's astype, except that a bare number must fit. The result is never bare.
  Expr to(ElementType type) const;
  Expr viewed(const View& view, Boundary boundary = Boundary::none) const;
  Expr broadcast_to(Integers shape) const;
  Expr reshaped(const Shape& shape) const;
  // The same elements as a load, which a routine can take.
  Expr in_memory() const;
  Expr contiguous() const;

 private:
  Graph* graph_;
  NodeId id_;
};

Expr bare_number(Graph& graph, Number number, std::optional<std::size_t> slot = {});
// The call's number `slot`, which is a uint64.
Expr unsigned_number(Graph& graph, std::size_t slot);
Expr filled(Graph& graph, Number value, ElementType type, Shape shape = {});
Expr iota(Graph& graph, Shape shape, Affine value, ElementType type = ElementType::int64);

Expr apply(const Ufunc& function, ElementType result, std::span<const Expr> operands);
// The result is bool for a comparison, and else has the first operand's type.
template <class... Rest>
Expr apply(std::string_view name, Expr first, Rest... rest) {
  const Ufunc& function = ufunc(name);
  return apply(function,
               function.typing == Typing::comparison ? ElementType::boolean : first.type(),
               std::array{first, first.like(rest)...});
}
Expr choose(Expr condition, Expr yes, Expr no);

#define THC_EXPR_OPERATOR(symbol, name) \
  Expr operator symbol(Expr left, auto right) { return apply(name, left, right); }
THC_EXPR_OPERATOR(+, "add")
THC_EXPR_OPERATOR(-, "subtract")
THC_EXPR_OPERATOR(*, "multiply")
THC_EXPR_OPERATOR(/, "divide")
THC_EXPR_OPERATOR(&, "bitwise_and")
THC_EXPR_OPERATOR(|, "bitwise_or")
THC_EXPR_OPERATOR(^, "bitwise_xor")
THC_EXPR_OPERATOR(>>, "bitwise_right_shift")
THC_EXPR_OPERATOR(<, "less")
THC_EXPR_OPERATOR(>=, "greater_equal")
#undef THC_EXPR_OPERATOR

// True where an element does not fit the type. Rounding to a floating type is no change.
Expr changed_by_cast(Expr x, ElementType type);

// The axes rise, and if there are any, the operand has elements along them.
Expr reduce(Reducer reducer, Expr operand, const std::vector<std::size_t>& axes);
Expr gather(Expr source, std::size_t axis, Expr indices);
Expr scatter(Update update, Expr base, std::size_t axis, Expr indices, Expr values);
// `base`, with `values` in place of the elements that `view` shows. No two of those are the same.
Expr overwritten(Expr base, const View& view, Expr values);

// 0, 1, ... up to the rank.
std::vector<std::size_t> all_axes(std::size_t rank);

}  // namespace thc::array
