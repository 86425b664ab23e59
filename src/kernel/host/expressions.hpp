#pragma once

#include <functional>
#include <map>

#include "kernel/host/assembler.hpp"
#include "kernel/ir/program.hpp"

namespace thc::kernel::host {

// Lowers expressions to scalars. Each engine adds its variables and its statements.
class ExpressionLowering {
 public:
  virtual ~ExpressionLowering() = default;

 protected:
  ExpressionLowering(const Program& program, const Variant& variant, Assembler& assembler);

  Value value(ExpressionId id);
  Scalar scalar(ExpressionId id) { return value(id)[0]; }
  // Called after each statement or condition, since variables may then change.
  void forget_values() { shared_.clear(); }

  virtual Value load(const Expression& node) = 0;
  // Runs `compute` only in the threads where `condition` is not 0. The result is undefined in
  // others.
  virtual Scalar compute_if(const Scalar& condition, const std::function<Scalar()>& compute) = 0;

  const Program& program_;
  const Variant& variant_;

 private:
  struct Facts {
    int uses = 0;
    bool can_overrun = false;
  };

  Value evaluate(const Expression& node);
  Scalar lane_of(const Expression& node, const std::vector<Value>& operands, int lane);
  Scalar logical(Op op, const Scalar& left, const Scalar& right);
  Scalar short_circuit(const Expression& node);
  Value reinterpret(const Value& from, Type to);

  Assembler& code_;
  std::vector<Facts> facts_;
  std::map<ExpressionId, Value> shared_;  // Values that the current statement may use again.
};

}  // namespace thc::kernel::host
