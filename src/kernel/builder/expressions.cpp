#include "kernel/builder/expressions.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "base/convert_value.hpp"
#include "base/floating_environment.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/ir/limits.hpp"

namespace thc::kernel {
namespace {

template <class From>
Expression literal_of(Kind kind, From value) {
  Expression literal{.op = Op::literal, .type = {kind, 1}};
  visit_element_type(kind, [&](auto zero) {
    // Between integers, Torch7's rule is the one that wraps.
    constexpr Conversion mode =
        std::is_integral_v<From> ? Conversion::torch7 : Conversion::saturate;
    const auto converted = convert_value<decltype(zero), mode>(value);
    std::memcpy(&literal.bits, &converted, sizeof converted);
  });
  return literal;
}

Expression converted_literal(const Expression& literal, Kind kind) {
  switch (literal.type.kind) {
    case Kind::float16:
      return literal_of(kind, double{to_float(Half{static_cast<std::uint16_t>(literal.bits)})});
    case Kind::float32:
      return literal_of(kind, double{same_bits<float>(static_cast<std::uint32_t>(literal.bits))});
    case Kind::float64:
      return literal_of(kind, same_bits<double>(literal.bits));
    default:
      return is_signed(literal.type.kind)
                 ? literal_of(kind, sign_extended(literal.type.kind, literal.bits))
                 : literal_of(kind, literal.bits);
  }
}

}  // namespace

bool holds(Kind kind, std::int64_t value) {
  const int bits = bits_in(kind);
  if (is_unsigned(kind)) return value >= 0 && (bits == 64 || value >> bits == 0);
  return value >> (bits - 1) == 0 || value >> (bits - 1) == -1;
}

ExpressionId Expressions::add(Expression expression, ScopeId scope) {
  Entry entry{.expression = std::move(expression), .scope = scope};
  const Expression& node = entry.expression;
  entry.uses_element = node.op == Op::index && node.index == Index::element;
  bool joins_tests = node.op >= Op::bit_and && node.op <= Op::bit_xor;
  for (const ExpressionId id : node.operands) {
    entry.scope = std::max(entry.scope, entries_[id].scope);
    entry.uses_element |= entries_[id].uses_element;
    joins_tests &= entries_[id].is_test;
  }
  const Rule rule = node.op == Op::call ? row_of(node.builtin).rule : Rule::same;
  entry.is_test =
      joins_tests || gives_truth(node.op) || rule == Rule::truth || rule == Rule::test_lanes;
  if (entries_.size() == limits::program_size) {
    misuse("the kernel has too many expressions; the limit is {}", limits::program_size);
  }
  entries_.push_back(std::move(entry));
  return static_cast<ExpressionId>(entries_.size() - 1);
}

ExpressionId Expressions::add(Op op, Type type, std::vector<ExpressionId> operands) {
  return add({.op = op, .type = type, .operands = std::move(operands)});
}

ExpressionId Expressions::call(Builtin builtin, Type type, std::vector<ExpressionId> arguments) {
  return add({.op = Op::call, .type = type, .operands = std::move(arguments), .builtin = builtin});
}

ExpressionId Expressions::element_count(Type type) {
  const ExpressionId id = add({.op = Op::index, .type = type, .index = Index::element});
  entries_[id].counts_elements = true;
  return id;
}

void Expressions::confine(std::span<const ExpressionId> loads, ScopeId scope) {
  if (loads.empty()) return;
  for (const ExpressionId id : loads) entries_[id].scope = scope;
  for (Entry& entry : std::span(entries_).subspan(loads.front())) {
    for (const ExpressionId id : entry.expression.operands) {
      entry.scope = std::max(entry.scope, entries_[id].scope);
    }
  }
}

ExpressionId Expressions::integer(Kind kind, std::int64_t value) {
  const DefaultFloatingEnvironment environment;
  return add(literal_of(kind, value));
}

ExpressionId Expressions::real(Kind kind, double value) {
  const DefaultFloatingEnvironment environment;
  return add(literal_of(kind, value));
}

std::optional<std::int64_t> Expressions::literal_integer(ExpressionId id) const {
  const Expression& literal = (*this)[id];
  if (literal.op != Op::literal || is_float(literal.type.kind)) return std::nullopt;
  if (is_signed(literal.type.kind)) return sign_extended(literal.type.kind, literal.bits);
  constexpr std::uint64_t highest = std::numeric_limits<std::int64_t>::max();
  return static_cast<std::int64_t>(std::min(literal.bits, highest));
}

std::optional<double> Expressions::literal_real(ExpressionId id) const {
  if ((*this)[id].op != Op::literal) return std::nullopt;
  const DefaultFloatingEnvironment environment;
  return same_bits<double>(converted_literal((*this)[id], Kind::float64).bits);
}

bool Expressions::is_literal_that_fits(ExpressionId id, Kind kind) const {
  const std::optional<std::int64_t> value = literal_integer(id);
  if (!value) return false;
  const bool above_long = type(id).kind == Kind::uint64 && (*this)[id].bits >> 63 != 0;
  return above_long ? kind == Kind::uint64 : holds(kind, *value);
}

ExpressionId Expressions::convert(ExpressionId id, Kind kind) {
  const Type from = type(id);
  if (from.kind == kind) return id;
  if ((*this)[id].op != Op::literal) return add(Op::convert, {kind, from.width}, {id});
  const DefaultFloatingEnvironment environment;
  return add(converted_literal((*this)[id], kind));
}

ExpressionId Expressions::coerce(ExpressionId id, Type to) {
  const ExpressionId converted = convert(id, to.kind);
  return type(converted) == to ? converted : add(Op::broadcast, to, {converted});
}

ExpressionId Expressions::assignable(std::string_view what, ExpressionId id, Type to) {
  if (!type(id).is_scalar() && type(id) != to) {
    misuse("{} cannot store {} in {}", what, type_name(type(id)), type_name(to));
  }
  return coerce(id, to);
}

ExpressionId Expressions::subscript(std::string_view what, ExpressionId id) {
  const Type given = type(id);
  if (!given.is_scalar() || is_float(given.kind)) {
    misuse("{} needs an integer scalar as an index, not {}", what, type_name(given));
  }
  const bool fits_int = given.kind == Kind::int32 || given.bytes() < 4;
  return convert(id, fits_int ? Kind::int32 : Kind::int64);
}

ExpressionId Expressions::swizzle(ExpressionId id, Lanes lanes) {
  if (const Expression& inner = (*this)[id]; inner.op == Op::swizzle) {
    for (int i = 0; i < lanes.count; ++i) lanes.lane[i] = inner.lanes.lane[lanes.lane[i]];
    id = inner.operands[0];
  }
  return add(
      {.op = Op::swizzle, .type = {type(id).kind, lanes.count}, .operands = {id}, .lanes = lanes});
}

}  // namespace thc::kernel
