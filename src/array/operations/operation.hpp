#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "array/generator.hpp"
#include "array/graph/expr.hpp"

// The table of operations. libthc/array.h has the contracts, and the same values for the enums.
namespace thc::array {

enum class Group : std::uint8_t {
  creation,
  view,
  copy,
  elementwise,
  reduction,
  indexing,
  order,
  linear_algebra,
  random,
  write,
};

// What Options::integers holds.
enum class Takes : std::uint8_t { none, shape, axes, axis, slices, widths, shifts, count };

namespace flag {
inline constexpr int type = 1, keepdims = 2, listed_axes = 4, descending = 8, smallest = 16,
                     right = 32, edge = 64, wrap = 128, no_endpoint = 256;
}  // namespace flag

struct Options {
  Integers integers{};
  int flags = 0;
  ElementType type{};  // Used only with flag::type.

  bool has(int wanted) const { return (flags & wanted) != 0; }
  ElementType type_or(ElementType otherwise) const { return has(flag::type) ? type : otherwise; }
  // The one axis that is given, or else `otherwise`.
  std::size_t axis_of(Integers shape, std::int64_t otherwise) const {
    return checked_axis(integers.empty() ? otherwise : integers[0], shape);
  }
  // The axes that are given, in rising order, or else all. Fails if one repeats.
  std::vector<std::size_t> axes_of(Integers shape) const;
  // The shape that is given. Fails unless it is valid.
  Shape shape() const;
};

using Operand = std::variant<const Array*, Number>;

// A call that runs at once.
struct Call {
  std::span<const Operand> operands;
  Options options{};
  Stream* stream = nullptr;
  Device* device = nullptr;
  Generator* generator = nullptr;
};

struct Operation;

// A call in a graph.
struct Site : Options {
  const Operation& operation;
  Graph& graph;
  std::vector<Expr> x;       // The operands.
  std::vector<Expr> draw{};  // For Group::random: the seed and the draw's number.
};

struct Operation {
  std::string_view name;
  Group group;
  int least_operands;
  int most_operands;
  Takes takes;
  int flags;
  // Spells it out in a graph. A write gives the new value of its first operand.
  std::vector<Expr> (*lower)(const Site&) = nullptr;
  // Runs it without a graph of its own, or gives nothing if it has to be lowered.
  std::optional<std::vector<Array>> (*direct)(const Operation&, const Call&) = nullptr;
  // For Group::view, in place of those two.
  View (*view)(const Shape&, const Options&) = nullptr;
  int results = 1;
  // Its graph depends on the values of its bare numbers, where they are known.
  bool reads_numbers = false;

  // Fails unless it takes these options, and that many operands.
  void check(std::size_t operands, const Options& options, bool has_generator) const;
};

std::span<const Operation> operations();
// Fails if there is none.
const Operation& find_operation(std::string_view name);

// The rows that each file of this folder defines.
void add_creation(std::vector<Operation>& table);
void add_views(std::vector<Operation>& table);
void add_copies(std::vector<Operation>& table);
void add_elementwise(std::vector<Operation>& table);
void add_reductions(std::vector<Operation>& table);
void add_indexing(std::vector<Operation>& table);
void add_selection(std::vector<Operation>& table);
void add_order(std::vector<Operation>& table);
void add_matmul(std::vector<Operation>& table);
void add_random(std::vector<Operation>& table);

// NumPy 2's result_type, in which bare numbers adapt.
ElementType common_type(std::span<const Expr> operands);
// A bare number as an array of its default type, and any other operand as it is.
inline Expr as_array(Expr operand) { return operand.to(operand.type()); }
// The value of a bare number. Fails if the operand is anything else.
Number known(Expr operand);
// An operand of any integer type as int64. Fails on any other.
Expr as_indices(Expr operand);
// The wanted shape, with any -1 worked out. Fails unless it has as many elements.
Shape reshaped_to(Integers from, Integers wanted);

}  // namespace thc::array
