#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "kernel/host/frame.hpp"
#include "kernel/host/loops.hpp"

// The interpreter's instructions: see Note [The interpreter].
namespace thc::kernel::host {

class Step {
 public:
  virtual ~Step() = default;
  // At least one thread is active.
  virtual void run(Frame& frame) const = 0;
};
using OwnedStep = std::unique_ptr<const Step>;
using Steps = std::vector<OwnedStep>;

inline void run_steps(const Steps& steps, Frame& frame) {
  for (const OwnedStep& step : steps) {
    if (frame.active().count == 0) return;
    step->run(frame);
  }
}

// Registers and control: control_steps.cpp.

// An operand that the loop lacks repeats another.
OwnedStep compute_step(ThreadLoop loop, RegisterId out, std::array<RegisterId, 3> in);
// The same for integers of 4 or 8 bytes, where `op` is `add`, `subtract` or `convert`.
OwnedStep ramp_step(Op op, std::size_t bytes, ThreadLoop loop, RegisterId out,
                    std::array<RegisterId, 3> in);
// Zeroes a lane of a variable.
OwnedStep declare_step(RegisterId variable);
OwnedStep assign_step(RegisterId variable, RegisterId value, std::size_t bytes);

// `head` leaves an int in `condition`.
struct Guarded {
  Steps head;
  RegisterId condition;
  Steps body;
};
OwnedStep if_step(std::vector<Guarded> branches, Steps otherwise, MaskId untaken, MaskId finished);
OwnedStep loop_step(Guarded pass, Steps step, MaskId broken, MaskId continued);
// Break or continue.
OwnedStep park_step(MaskId mask);
OwnedStep barrier_step();
// These two follow a barrier_step.
OwnedStep shuffle_step(RegisterId out, RegisterId value, RegisterId lane, std::size_t bytes);
OwnedStep ballot_step(RegisterId out, RegisterId condition);
// Both are longs.
OwnedStep require_step(RegisterId index, RegisterId extent);

// Arrays and local variables: array_steps.cpp.

// An int or a long.
struct Subscript {
  RegisterId id;
  bool is_long;
};

// One lane of each element.
struct ArrayLane {
  Space space;
  const std::byte* constants;
  std::size_t offset;  // In bytes, of the first element's. Thread memory counts one thread's.
  std::size_t stride;  // Likewise, between elements.
  std::size_t bytes;
};

// out = outer * extent + index, as ints. Reports an active thread whose index is out of range, and
// makes the others' safe.
OwnedStep subscript_step(RegisterId out, RegisterId outer, Subscript index, std::int64_t extent);
// Zeroes a private array. The offset and the size count one thread's.
OwnedStep clear_step(std::size_t offset, std::size_t bytes);
OwnedStep load_step(RegisterId out, ArrayLane array, RegisterId element);
OwnedStep store_step(RegisterId value, ArrayLane array, RegisterId element);

struct AtomicOperands {
  AtomicOp op;
  Kind kind;
  RegisterId result;
  RegisterId value;
  RegisterId expected;

  // The bits that a thread leaves where it found `old`.
  template <class Bits>
  Bits applied(Bits old, Frame& frame, std::size_t thread) const noexcept;
};
OwnedStep local_atomic_step(AtomicOperands atomic, ArrayLane array, RegisterId element);

// Fields: field_steps.cpp.

struct FieldPlace {
  FieldId id;
  Field field;
  bool own_point;
  bool consecutive;
  bool has_element;
  bool is_trusted;  // Devices would not test it, so being out of bounds is a fault.
  // By Axis, and then the element. Those that do not apply are a literal 0.
  std::array<Subscript, max_axes + 1> coordinates;
};
OwnedStep read_step(const FieldPlace& place, const std::vector<RegisterId>& lanes);
OwnedStep write_step(const FieldPlace& place, const std::vector<RegisterId>& lanes);
OwnedStep field_atomic_step(const FieldPlace& place, AtomicOperands atomic);

// A step from a function of the frame.
template <class Function>
OwnedStep step_of(Function function) {
  struct Made final : Step {
    explicit Made(Function&& given) : body(std::move(given)) {}
    void run(Frame& frame) const override { body(frame); }
    Function body;
  };
  return OwnedStep(new Made(std::move(function)));
}

}  // namespace thc::kernel::host
