#pragma once

#include "array/graph/graph.hpp"

// Note [Fusion]. Nodes are visited from the results back, so each knows all its uses: which kernel
// wants it, at which coordinates. It is then either computed in each of them, or stored once and
// loaded. A stored node joins a kernel of its shape whose stage lets it, so that no kernel waits
// for itself.
namespace thc::array {

using BufferId = std::size_t;
using TermId = std::size_t;
using VariableId = std::size_t;

struct Buffer {
  ElementType type;
  std::int64_t size;
};

// An integer from 0 up to `extent`: a loop's counter, or the value of a term.
struct Variable {
  std::int64_t extent;
  std::optional<TermId> term{};
};

// A value in a kernel. Every Affine here is a function of the kernel's variables.
struct Term {
  enum class Is : std::uint8_t {
    same,    // The last operand.
    load,    // Element `place` of `buffer`.
    scalar,  // `node` is the Scalar.
    index,   // `place`, brought into [0, extent) by `boundary`.
    random,  // `node` is the Random.
    apply,   // `node` is the Apply.
    reduce,  // `node` is the Reduce. Its loop is `serial_loop`, or else the kernel's row.
  };
  Is is = Is::same;
  ElementType type;
  const Node* node = nullptr;
  std::vector<TermId> operands{};
  Affine place{};
  BufferId buffer = 0;
  Boundary boundary = Boundary::none;
  std::int64_t extent = 0;
  std::optional<std::size_t> serial_loop{};
};

struct Store {
  BufferId buffer;
  Affine place;
  TermId value;
  Update update = Update::set;
  std::optional<TermId> index{};  // A scatter's: where it is negative, nothing is stored.
};

// What the threads of a group reduce together.
struct Row {
  std::vector<VariableId> variables;
  bool along_memory;
  // If the size is not 0, only that many elements are reduced, from `part` times as many on.
  std::int64_t part_size = 0;
  Affine part{};
};

struct FusedKernel {
  Shape shape;  // Of what it stores. Variable i is the coordinate along axis i.
  std::vector<Variable> variables;
  std::vector<Term> terms{};
  std::vector<Store> stores{};
  std::optional<Row> row{};
  // Short reductions, which each thread runs alone.
  std::vector<std::vector<VariableId>> serial_loops{};
};

// Of its variables.
Shape extents_of(const FusedKernel& kernel);
// How many elements of its buffer a load touches, at most.
std::int64_t elements_loaded(const FusedKernel& kernel, const Term& load, const Buffer& buffer);

struct Placed {
  BufferId buffer;
  Layout layout;
};

struct RoutineCall {
  Routine routine;
  std::vector<Placed> operands;
  std::vector<Placed> results;
};

// It points into the graph.
struct Fused {
  std::vector<Buffer> buffers;  // The first are the graph's arguments.
  std::vector<std::variant<FusedKernel, RoutineCall>> steps;
  std::vector<BufferId> results;  // Empty if the graph has a destination.
};

Fused fuse(const Graph& graph);

}  // namespace thc::array
