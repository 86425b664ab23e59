#include "kernel/host/expressions.hpp"

#include <algorithm>

namespace thc::kernel::host {

ExpressionLowering::ExpressionLowering(const Program& program, const Variant& variant,
                                       Assembler& assembler)
    : program_(program), variant_(variant), code_(assembler), facts_(variant.expressions.size()) {
  for (std::size_t id = 0; id < facts_.size(); ++id) {
    const Expression& node = variant.expressions[id];
    facts_[id].can_overrun = node.op == Op::load && !node.operands.empty();
    for (const ExpressionId operand : node.operands) {
      ++facts_[operand].uses;
      facts_[id].can_overrun |= facts_[operand].can_overrun;
    }
  }
}

Value ExpressionLowering::value(ExpressionId id) {
  if (const auto known = shared_.find(id); known != shared_.end()) return known->second;
  Value lanes = evaluate(variant_.expressions[id]);
  if (facts_[id].uses > 1) shared_[id] = lanes;
  return lanes;
}

Value ExpressionLowering::evaluate(const Expression& node) {
  const Kind kind = node.type.kind;
  switch (node.op) {
    case Op::literal:
      return {code_.bits(kind, node.bits)};
    case Op::index:
      return {code_.preset(node.op, kind, 0, node.index, node.axis)};
    case Op::field_extent:
      return {code_.preset(node.op, kind, node.id, {}, node.axis)};
    case Op::load:
      return load(node);
    case Op::logical_and:
    case Op::logical_or:
      if (node.type.is_scalar() && facts_[node.operands[1]].can_overrun) {
        return {short_circuit(node)};
      }
      break;
    default:
      break;
  }

  std::vector<Value> operands;
  operands.reserve(node.operands.size());
  for (const ExpressionId operand : node.operands) operands.push_back(value(operand));
  if (node.op == Op::call) return lower_call(code_, node.builtin, node.type, operands);
  if (node.op == Op::reinterpret) return reinterpret(operands[0], node.type);
  Value lanes;
  if (node.op == Op::compose) {
    for (const Value& part : operands) lanes.insert(lanes.end(), part.begin(), part.end());
  } else {
    for (int i = 0; i < node.type.width; ++i) lanes.push_back(lane_of(node, operands, i));
  }
  return lanes;
}

Scalar ExpressionLowering::lane_of(const Expression& node, const std::vector<Value>& operands,
                                   int lane) {
  const Kind kind = node.type.kind;
  switch (node.op) {
    case Op::parameter:
      return code_.preset(node.op, kind,
                          parameter_offset(program_, node.id) + lane * element_size(kind), {}, {});
    case Op::broadcast:
      return operands[0][0];
    case Op::swizzle:
      return operands[0][node.lanes.lane[lane]];
    case Op::convert:
      return code_.convert(operands[0][lane], kind);
    case Op::bfloat16_bits:
      return code_.compute({Op::bfloat16_bits}, kind, std::array{operands[0][lane]});
    case Op::negate:
      return code_.convert(code_.negate(code_.widen(operands[0][lane])), kind);
    case Op::bit_not:
      return code_.apply(Op::bit_xor, operands[0][lane], code_.bits(kind, ~std::uint64_t{0}));
    case Op::logical_not:
      return code_.truth(code_.compare_to_zero(Op::equal, operands[0][lane]), node.type);
    case Op::logical_and:
    case Op::logical_or:
      return code_.truth(logical(node.op, operands[0][lane], operands[1][lane]), node.type);
    default:
      break;
  }
  const Scalar result =
      code_.apply(node.op, code_.widen(operands[0][lane]), code_.widen(operands[1][lane]));
  return gives_truth(node.op) ? code_.truth(result, node.type) : code_.convert(result, kind);
}

Scalar ExpressionLowering::logical(Op op, const Scalar& left, const Scalar& right) {
  return code_.apply(op == Op::logical_and ? Op::bit_and : Op::bit_or,
                     code_.compare_to_zero(Op::not_equal, left),
                     code_.compare_to_zero(Op::not_equal, right));
}

// Threads for which the first operand decides skip the second, so that they report no overrun.
Scalar ExpressionLowering::short_circuit(const Expression& node) {
  const Scalar left = scalar(node.operands[0]);
  const Scalar undecided =
      code_.compare_to_zero(node.op == Op::logical_and ? Op::not_equal : Op::equal, left);
  auto shared_by_all = shared_;
  const Scalar right = compute_if(undecided, [&] { return scalar(node.operands[1]); });
  shared_ = std::move(shared_by_all);
  return logical(node.op, left, right);
}

// Lanes are split and joined with the lowest bits first.
Value ExpressionLowering::reinterpret(const Value& from, Type to) {
  const std::size_t from_size = element_size(from[0].kind);
  const std::size_t to_size = element_size(to.kind);
  const Kind wide = unsigned_kind(std::max(from_size, to_size));
  Value lanes;
  for (std::size_t start = 0; start < to.width * to_size; start += to_size) {
    Scalar lane;
    for (std::size_t at = start; at < start + to_size && at / from_size < from.size();
         at += from_size) {
      Scalar part = code_.convert(from[at / from_size].as(unsigned_kind(from_size)), wide);
      if (at % from_size != 0) {
        part = code_.apply(Op::shift_right, part, code_.bits(wide, 8 * (at % from_size)));
      }
      if (at != start) {
        part = code_.apply(Op::shift_left, part, code_.bits(wide, 8 * (at - start)));
        part = code_.apply(Op::bit_or, lane, part);
      }
      lane = part;
    }
    lanes.push_back(lane.claim ? code_.convert(lane, unsigned_kind(to_size)).as(to.kind)
                               : code_.bits(to.kind, 0));
  }
  return lanes;
}

}  // namespace thc::kernel::host
