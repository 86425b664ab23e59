#pragma once

#include <memory>

#include "array/operations/operation.hpp"

// Note [Recordings]. A recording keeps calls, and not a graph, because shapes decide what a call
// becomes. Each Signature that a function meets replays the calls into a graph of its own. That
// takes microseconds, and compiles nothing, since sizes are parameters of the kernels.
namespace thc::array {

// Values are numbered in the order in which the entries make them.
using ValueId = std::size_t;

struct Tape {
  // The next argument of the function.
  struct Argument {};
  // The next of `arrays`.
  struct Kept {};
  struct Entry {
    const Operation* operation;
    std::vector<std::variant<ValueId, Number>> operands;
    std::vector<std::int64_t> integers;
    int flags;
    ElementType type;
    std::size_t generator;  // For Group::random.
    std::uint64_t draw;     // Among the call's draws from that generator.
  };
  struct Source {
    std::shared_ptr<Generator> generator;
    std::uint64_t draws;  // In each call.
  };

  std::vector<std::variant<Argument, Kept, Entry>> entries;
  std::vector<Array> arrays;
  std::vector<Source> generators;
  std::vector<std::variant<ValueId, Number>> results;
};

// A tape's values as nodes of a graph. Views share their base's elements, as they do in arrays: a
// write through one makes a new node for the base, and the others then read that.
class Trace {
 public:
  explicit Trace(const Target& target) : graph_(target) {}

  Graph& graph() noexcept { return graph_; }
  std::size_t size() const noexcept { return values_.size(); }
  ValueId base_of(ValueId id) const { return values_[id].base; }
  Expr read(const std::variant<ValueId, Number>& operand);

  // These add values. If one fails, it has added none, and changed none.
  void add_input(const Operand& operand);
  void add(const Tape::Entry& entry);

  // The numbers that each call passes: see Scalar::slot.
  struct Slot {
    enum class Is : std::uint8_t { argument, seed, first_draw };
    Is is;
    std::size_t generator = 0;
  };
  const std::vector<Slot>& slots() const noexcept { return slots_; }

 private:
  struct Value {
    NodeId node;
    ValueId base;
    bool is_input = false;
    std::size_t writes = 0;  // To the base, when `node` was made.
    // How a view shows its base, which is first reshaped to `base_shape`.
    Shape base_shape{};
    View view{};
    bool is_broadcast = false;  // Or a view of one.
  };

  Value own(Expr result, std::size_t pending = 0) const;
  Value view_of(const Site& site, const std::variant<ValueId, Number>& operand);
  void write(ValueId target, Expr values);
  Expr slot(Slot::Is is, std::size_t generator);

  Graph graph_;
  std::vector<Value> values_;
  std::vector<Slot> slots_;
};

}  // namespace thc::array
