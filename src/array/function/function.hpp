#pragma once

#include "array/function/tape.hpp"
#include "array/plan.hpp"
#include "base/recent.hpp"
#include "formats/progress.hpp"

namespace thc::array {

// What a recording saw of an argument.
struct Example {
  explicit Example(const Operand& operand);
  std::string describe() const;

  ElementType type;
  std::optional<Shape> shape;  // A bare number has none.
};

// A finished recording: see Note [Recordings]. Safe from any threads.
class Function {
 public:
  using Operands = std::span<const Operand>;

  Function(Tape tape, std::vector<Example> examples, bool fixes_shapes, Device& device);

  std::size_t results() const noexcept { return tape_.results.size(); }
  // Why it cannot take these arguments, or nothing if it can.
  std::optional<std::string> objection_to(Operands arguments) const;

  std::vector<Array> call(Operands arguments, Stream* stream) const;
  std::vector<Array> iterate(Operands arguments, std::int64_t steps, Progress* progress,
                             Stream* stream) const;
  std::string describe(Operands arguments) const;

 private:
  struct Planned {
    Plan plan;
    std::vector<Trace::Slot> slots;
  };
  class Invocation;

  Stream& checked(Operands arguments, Stream* stream) const;
  Trace replay(Operands arguments) const;
  // The arrays among the arguments and those that are kept, in the order of the graph's.
  std::vector<const Array*> arrays_for(Operands arguments) const;
  std::shared_ptr<const Planned> plan_for(Operands arguments) const;

  const Tape tape_;
  const std::vector<Example> examples_;
  const bool fixes_shapes_;
  Device& device_;
  std::vector<bool> is_kept_;  // For each input, in the order of the tape.
  mutable Recent<std::string, Planned> plans_{64};
};

}  // namespace thc::array
