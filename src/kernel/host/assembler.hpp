#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "kernel/host/loops.hpp"

// What both engines are told to do: operations on scalars. Vectors, halves and compound built-ins
// are spelled out in these once, in expressions.cpp and calls.cpp.
namespace thc::kernel::host {

// A value while a variant is lowered. Its number is free for reuse once its last copy is gone.
struct Scalar {
  std::shared_ptr<const RegisterId> claim;
  Kind kind = Kind::int32;
  std::optional<std::uint64_t> literal{};  // Its bits, if it is one.

  RegisterId id() const noexcept { return *claim; }
  // The same bits, as another kind of this size.
  Scalar as(Kind other) const { return {claim, other, literal}; }
};
// One for each lane.
using Value = std::vector<Scalar>;

// `op` is an operator, `convert`, `bfloat16_bits` or `call`. Builtin::select is the choice of
// (int condition, if true, if false).
struct Primitive {
  Op op;
  Builtin builtin{};
};

constexpr bool can_be_ramp(Kind kind) { return !is_float(kind) && element_size(kind) >= 4; }

ThreadLoop loop_for(Primitive primitive, Kind result, Kind first_operand);

class Assembler {
 public:
  virtual ~Assembler() = default;

  // A value that is known when a thread starts. `op` is literal, parameter, index or field_extent,
  // and `datum` the bits, the offset among the parameters, or the field.
  virtual Scalar preset(Op op, Kind kind, std::uint64_t datum, Index index, Axis axis) = 0;
  virtual Scalar compute(Primitive primitive, Kind result, std::span<const Scalar> operands) = 0;

  Scalar bits(Kind kind, std::uint64_t value);
  Scalar position(Axis axis) { return preset(Op::index, Kind::int64, 0, Index::position, axis); }
  // A float or a double.
  Scalar real(Kind kind, double value);

  Scalar convert(const Scalar& value, Kind to);
  // Halves become floats.
  Scalar widen(const Scalar& value);
  // An operator from `add` to `greater_equal`, on anything but halves. Comparisons give int 1 or 0.
  Scalar apply(Op op, const Scalar& left, const Scalar& right);
  Scalar negate(const Scalar& value);
  Scalar compare_to_zero(Op op, const Scalar& value);
  Scalar choose(const Scalar& condition, const Scalar& if_true, const Scalar& if_false);
  // From int 1 or 0 to a lane of `type`, which is a Type::truth.
  Scalar truth(const Scalar& flag, Type type);
};

// In calls.cpp.
Value lower_call(Assembler& assembler, Builtin builtin, Type result,
                 std::span<const Value> arguments);

}  // namespace thc::kernel::host
