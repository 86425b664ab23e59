#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "array/array.hpp"
#include "array/kernels/philox.hpp"
#include "array/kernels/ufuncs.hpp"
#include "array/types.hpp"

// Note [The graph]. Every operation is spelled out in the few primitives below, with the shapes and
// strides of one call. Nothing is implicit: the operands of a ufunc have its shape, and casts are
// nodes. Passes then follow in a row: simplify, split, fuse, plan memory, schedule, write kernels.
namespace thc::array {

using NodeId = std::uint32_t;

// Elements at Node::place in an argument's memory, or with none, in that of the stored operand.
struct Load {
  std::optional<std::size_t> argument;
  auto operator<=>(const Load&) const = default;
};

// One value for every element: the call's number `slot`, or with none, `literal`.
struct Scalar {
  std::optional<std::size_t> slot;
  Number literal;
  auto operator<=>(const Scalar&) const = default;
};

// The value of Node::place.
struct Iota {
  auto operator<=>(const Iota&) const = default;
};

// Element Node::place of a draw. The operands are scalars: the seed, the draw's number and the
// bound.
struct Random {
  Distribution distribution;
  auto operator<=>(const Random&) const = default;
};

// What becomes of a coordinate outside its axis.
enum class Boundary : std::uint8_t { none, clamp, wrap };

struct Viewed {
  std::vector<Affine> sources;  // See View.
  Boundary boundary = Boundary::none;
  auto operator<=>(const Viewed&) const = default;
};

// take_along_axis of the first operand. The second has the node's shape, and valid indices.
struct Gather {
  std::size_t axis;
  auto operator<=>(const Gather&) const = default;
};

struct Apply {
  const Ufunc* function;
  auto operator<=>(const Apply&) const = default;
};

// The last two take positions as a second operand, and give the least position of a best element.
enum class Reducer : std::uint8_t { sum, product, min, max, argmin, argmax };

// The node has the axes that are left. If `part_size` is not 0 it has one more, for the parts of
// that many elements, which are reduced apart.
struct Reduce {
  Reducer reducer;
  std::vector<std::size_t> axes;
  std::int64_t part_size = 0;
  bool along_memory = true;  // The operand's elements are neighbours along a reduced axis.
  auto operator<=>(const Reduce&) const = default;
};

enum class Update : std::uint8_t { set, add, max };

// The first operand, updated with the third at the indices of the second along `axis`. Those two
// have one shape, and an index is valid or else -1, which is skipped.
struct Scatter {
  std::size_t axis;
  Update update;
  auto operator<=>(const Scatter&) const = default;
};

// Memory that was never written.
struct Empty {
  auto operator<=>(const Empty&) const = default;
};

struct RoutineRow {
  const char* name;
  void (*run)(std::span<const Array> operands, std::span<const Array> results, bool option,
              Stream& stream);
  bool gives_indices = false;  // It has a second result, of int64.
};

// Work that is not fused. Its operands are loads.
struct Routine {
  const RoutineRow* row;
  bool option = false;
  auto operator<=>(const Routine&) const = default;
};

// The second result of the operand, a routine.
struct Indices {
  auto operator<=>(const Indices&) const = default;
};

using Primitive = std::variant<Load, Scalar, Iota, Random, Viewed, Gather, Apply, Reduce, Scatter,
                               Empty, Routine, Indices>;

struct Node {
  Primitive is;
  ElementType type;
  Shape shape;
  std::vector<NodeId> operands{};  // All come before this node.
  Affine place{};                  // Of a Load, an Iota or a Random.
  // It is a bare number, or made of nothing else, so its type adapts to the arrays that it meets.
  bool is_bare = false;

  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&is);
  }
  bool has_place() const { return as<Load>() || as<Iota>() || as<Random>(); }
  Layout layout() const;
  std::int64_t size() const { return count_of(shape); }
  bool operator==(const Node&) const = default;
  bool operator<(const Node& other) const;
};

// What planning needs to know of a device.
struct Target {
  explicit Target(const Device& device);

  bool is_gpu;   // Kernels use wide accesses and warps.
  bool is_host;  // Barriers cost nothing, and the columns of a group are the lanes of vectors.
  bool fp64;
  std::int64_t compute_units;
  int most_group_threads = 1024;
  std::size_t argument_bytes = 1792;  // This many keep within the builder's limits too.
};

// The memory of an array that a call passes: the span that its elements lie among.
struct Argument {
  ElementType type;
  std::int64_t size;
  std::int64_t misalignment;  // The elements by which its start is past a multiple of 16 bytes.
};

struct Graph {
  explicit Graph(const Target& on) : target(on) {}

  NodeId add(Node node);
  NodeId add_argument(const Array& array);
  const Node& operator[](NodeId id) const { return nodes[id]; }

  Target target;
  std::vector<Argument> arguments;
  std::vector<Node> nodes;
  std::vector<NodeId> results;
  // If set, the one result is written into this load of an argument, and no array is made for it.
  std::optional<Node> destination;
};

// See Argument.
std::int64_t misalignment_of(const Array& array);

}  // namespace thc::array
