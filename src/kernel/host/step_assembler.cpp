#include "kernel/host/step_assembler.hpp"

#include "base/error.hpp"

namespace thc::kernel::host {

RegisterId StepAssembler::add_register() {
  // Each takes up to 8 KiB for each worker, and a program within its limits may ask for millions.
  constexpr std::size_t most_registers = 65536;
  if (plan_.registers == most_registers) {
    fail(ErrorCode::unsupported,
         "its variables, reads and literals have too many lanes in all; the limit is {}",
         most_registers);
  }
  return static_cast<RegisterId>(plan_.registers++);
}

Scalar StepAssembler::fresh(Kind kind) {
  if (free_.empty()) {
    // With room for them all, giving one back cannot fail.
    if (free_.capacity() <= plan_.registers) free_.reserve(2 * plan_.registers + 1);
    free_.push_back(add_register());
  }
  const auto* id = new RegisterId(free_.back());
  free_.pop_back();
  const auto give_back = [this](const RegisterId* claimed) {
    free_.push_back(*claimed);
    delete claimed;
  };
  return {{id, give_back}, kind};
}

Scalar StepAssembler::preset(Op op, Kind kind, std::uint64_t datum, Index index, Axis axis) {
  Scalar& known = presets_[{op, element_size(kind), datum, index, axis}];
  if (!known.claim) {
    const RegisterId id = add_register();
    known.claim = std::make_shared<const RegisterId>(id);
    plan_.presets.push_back({op, element_size(kind), datum, index, axis, id});
  }
  return known.as(kind);
}

Scalar StepAssembler::compute(Primitive primitive, Kind result, std::span<const Scalar> operands) {
  Scalar out = fresh(result);
  const ThreadLoop loop = loop_for(primitive, result, operands[0].kind);
  const std::array in{operands[0].id(), operands[operands.size() / 2].id(), operands.back().id()};
  const Op op = primitive.op;
  const bool may_be_ramp = can_be_ramp(result) && can_be_ramp(operands[0].kind) &&
                           (op == Op::add || op == Op::subtract || op == Op::convert);
  append(may_be_ramp ? ramp_step(op, element_size(result), loop, out.id(), in)
                     : compute_step(loop, out.id(), in));
  return out;
}

}  // namespace thc::kernel::host
