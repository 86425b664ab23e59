#include "kernel/emit/expressions.hpp"

#include "base/text.hpp"

namespace thc::kernel::emit {
namespace {

// Places in a group are ints, and the rest are longs.
Code index_name(const Expression& expression) {
  const char* axis = axis_name(expression.axis);
  switch (expression.index) {
    case Index::position:
      return {axis};
    case Index::extent:
      return {text("{}s", axis)};
    case Index::local_position:
      return {text("local_{}", axis), int_type};
    case Index::local_extent:
      return {text("local_{}s", axis), int_type};
    case Index::group:
      return {text("group_{}", axis)};
    case Index::element:
      break;
  }
  return {"element", int_type};
}

const char* variable_prefix(const Variable& variable) {
  if (variable.space == Space::constant) return "table";
  if (variable.space == Space::local) return "shared";
  if (variable.is_result) return "r";
  return variable.extents.empty() ? "v" : "array";
}

}  // namespace

std::string field_name(const Field& field) {
  return text("{}{}", field.is_output ? "out" : "in", field.slot);
}

const char* axis_name(int axis) { return std::array{"layer", "row", "column"}[axis]; }

Code extent_of(const Field& field, int axis) {
  if (field.fixed[axis] != 0) return number(field.fixed[axis]);
  return {text("{}_{}s", field_name(field), axis_name(axis))};
}

Code ExpressionWriter::operator()(ExpressionId id) const {
  const Expression& expression = expressions_[id];
  const Type type = expression.type;
  if (expression.op == Op::load) return load(expression);
  Codes operands;
  for (const ExpressionId each : expression.operands) operands.push_back((*this)(each));
  switch (expression.op) {
    case Op::literal:
      return literal(prelude_, type.kind, expression.bits);
    case Op::parameter:
      return reinterpret(prelude_, {text("p{}", expression.id), stored_as(type)}, type);
    case Op::index:
      return convert(prelude_, index_name(expression), type.kind);
    case Op::field_extent: {
      const Code extent = extent_of(fields_[expression.id], expression.axis);
      if (extent.constant < 0) return convert(prelude_, extent, type.kind);
      return literal(prelude_, type.kind, static_cast<std::uint64_t>(extent.constant));
    }
    case Op::convert:
      return convert(prelude_, operands[0], type.kind);
    case Op::reinterpret:
      return reinterpret(prelude_, operands[0], type);
    case Op::bfloat16_bits:
      return bfloat16_bits(prelude_, operands[0]);
    case Op::broadcast:
      return broadcast(prelude_, operands[0], type.width);
    case Op::compose:
      return compose(prelude_, operands, type);
    case Op::swizzle:
      return swizzle(prelude_, operands[0], expression.lanes);
    case Op::call:
      return call(prelude_, expression.builtin, operands, type);
    default:
      return emit::apply(prelude_, expression.op, operands);
  }
}

Code ExpressionWriter::stored(ExpressionId id) const {
  const Expression& node = expressions_[id];
  if (node.type.kind != Kind::float16) return (*this)(id);
  if (node.op == Op::convert && is_float(expressions_[node.operands[0]].type.kind)) {
    return half_bits(prelude_, (*this)(node.operands[0]));
  }
  Codes operands;
  if (node.op == Op::compose) {
    for (const ExpressionId each : node.operands) operands.push_back(stored(each));
    return compose(prelude_, operands, stored_as(node.type));
  }
  if (node.op < Op::add) return half_bits(prelude_, (*this)(id));
  for (const ExpressionId each : node.operands) {
    operands.push_back(convert(prelude_, (*this)(each), Kind::float32));
  }
  return half_bits(prelude_, emit::apply(prelude_, node.op, operands));
}

Code ExpressionWriter::place(VariableId id, std::span<const ExpressionId> indices,
                             bool checks_indices) const {
  const Variable& variable = variables_[id];
  Code code{text("{}{}", variable_prefix(variable), id), variable.type};
  for (std::size_t axis = 0; axis < indices.size(); ++axis) {
    Code index = (*this)(indices[axis]);
    if (checks_indices) index = checked_index(prelude_, index, number(variable.extents[axis]));
    code.text += text("[{}]", index.text);
  }
  if (!indices.empty() || variable.is_volatile) code.binding = Binding::postfix;
  return code;
}

std::string ExpressionWriter::declarator(VariableId id) const {
  const Variable& variable = variables_[id];
  std::string result = text("{}{} {}", variable.is_volatile ? "volatile " : "",
                            prelude_.type(variable.type), place(id).text);
  for (const std::int64_t extent : variable.extents) result += text("[{}]", extent);
  return result;
}

// C++ does not copy a volatile struct.
Code ExpressionWriter::load(const Expression& expression) const {
  Code value = place(expression.id, expression.operands, expression.checks_indices);
  const Type type = value.type;
  if (prelude_.has_vectors() || type.is_scalar() || !variables_[expression.id].is_volatile)
    return value;
  const std::string name = "load_" + type_name(held_as(type));
  prelude_.define(name, [&] {
    Codes lanes;
    for (int i = 0; i < type.width; ++i) lanes.push_back(lane_of({"a", type}, i));
    return text("__device__ {0} {1}(const volatile {0}& a) {{\nreturn {2};\n}}\n",
                prelude_.type(type), name, prelude_.vector(type, lanes).text);
  });
  return called(name, {value}, type);
}

}  // namespace thc::kernel::emit
