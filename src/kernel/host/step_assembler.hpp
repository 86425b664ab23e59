#pragma once

#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "kernel/host/assembler.hpp"
#include "kernel/host/steps.hpp"

namespace thc::kernel::host {

// The interpreter's assembler. It hands out registers, and appends steps.
class StepAssembler final : public Assembler {
 public:
  explicit StepAssembler(FramePlan& plan) : plan_(plan) {}

  void append(OwnedStep step) { steps_.push_back(std::move(step)); }
  // The steps that `action` appends.
  template <class Action>
  Steps collect(const Action& action) {
    Steps outer = std::exchange(steps_, {});
    action();
    return std::exchange(steps_, std::move(outer));
  }

  Scalar fresh(Kind kind);
  Scalar preset(Op op, Kind kind, std::uint64_t datum, Index index, Axis axis) override;
  Scalar compute(Primitive primitive, Kind result, std::span<const Scalar> operands) override;

 private:
  RegisterId add_register();

  FramePlan& plan_;
  Steps steps_;
  std::vector<RegisterId> free_;
  std::map<std::tuple<Op, std::size_t, std::uint64_t, Index, Axis>, Scalar> presets_;
};

}  // namespace thc::kernel::host
