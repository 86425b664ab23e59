#include "kernel/builder/type_rules.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "kernel/builder/misuse.hpp"

namespace thc::kernel {
namespace {

bool outranks(Kind a, Kind b) {
  const auto rank = [](Kind kind) {
    return std::tuple(is_float(kind), element_size(kind), is_unsigned(kind));
  };
  return rank(a) > rank(b);
}

Type promoted(Type type) {
  return type.is_scalar() && outranks(Kind::int32, type.kind) ? int_type : type;
}

bool in_domain(Domain domain, Kind kind) {
  switch (domain) {
    case Domain::floating:
      return is_float(kind);
    case Domain::float32:
      return kind == Kind::float32;
    case Domain::integer:
      return !is_float(kind);
    case Domain::int32:
      return kind == Kind::int32 || kind == Kind::uint32;
    case Domain::signed_integer:
      return is_signed(kind);
    case Domain::any:
      break;
  }
  return true;
}

// One use of an operator or a function.
class Application {
 public:
  Application(Expressions& pool, std::string_view name, Operands operands)
      : pool_(pool), name_(name), operands_(operands) {}

  [[noreturn]] void refuse(std::string_view reason) const {
    std::string types;
    for (const ExpressionId id : operands_) {
      types += (types.empty() ? "" : ", ") + type_name(pool_.type(id));
    }
    misuse("{} cannot take ({}): {}", name_, types, reason);
  }

  void require(Domain domain, Type type) const {
    constexpr std::array wanted{"",         "floating values", "float",
                                "integers", "int or uint",     "signed integers"};
    if (!in_domain(domain, type.kind)) {
      refuse(text("it needs {}", wanted[static_cast<std::size_t>(domain)]));
    }
  }

  // Of the first `count` operands. Small integers whose kinds agree stay as they are.
  Type common_type(std::size_t count) const {
    const Operands operands = operands_.first(count);
    for (const ExpressionId id : operands) {
      if (!pool_.type(id).is_scalar()) return common_vector(operands, pool_.type(id));
    }
    Type common = pool_.type(operands[0]);
    for (const ExpressionId id : operands) {
      const Type next = pool_.type(id);
      if (next != common) common = promoted(outranks(next.kind, common.kind) ? next : common);
    }
    return common;
  }

  // Whether a value that may be negative would become an unsigned `common`.
  bool loses_sign(ExpressionId id, Type common) const {
    const Expression& node = pool_[id];
    if (!is_unsigned(common.kind) || !is_signed(node.type.kind)) return false;
    if (node.op == Op::index || node.op == Op::field_extent) return false;
    return pool_.literal_integer(id).value_or(-1) < 0;
  }

  // `common`, or where that would change one of the first `count` operands' values, long.
  Type keeping_signs(Type common, std::size_t count) const {
    for (const ExpressionId id : operands_.first(count)) {
      if (!loses_sign(id, common)) continue;
      if (common == Type{Kind::uint32}) return long_type;
      refuse("no type holds both the signed and the unsigned values. Convert one of them");
    }
    return common;
  }

  std::vector<ExpressionId> coerced(Type type, std::size_t count) const {
    std::vector<ExpressionId> result;
    for (const ExpressionId id : operands_.first(count)) result.push_back(pool_.coerce(id, type));
    return result;
  }

  // The type of the last operand, which counts or chooses for each lane of `type`.
  Type last_as_integer_for(Type type) const {
    const Type last = pool_.type(operands_.back());
    if (is_float(last.kind) || (!last.is_scalar() && last.width != type.width)) {
      refuse("the last must be an integer, as a scalar or of the same width");
    }
    return last;
  }

 private:
  Type common_vector(Operands operands, Type vector) const {
    for (const ExpressionId id : operands) {
      const Type type = pool_.type(id);
      if (!type.is_scalar() && type != vector) refuse("vectors must have the same type");
      if (outranks(type.kind, vector.kind) && !pool_.is_literal_that_fits(id, vector.kind)) {
        refuse("the scalar outranks the vector's lanes");
      }
    }
    return vector;
  }

  Expressions& pool_;
  std::string_view name_;
  Operands operands_;
};

std::size_t operand_count(Op op) {
  return op == Op::negate || op == Op::bit_not || op == Op::logical_not ? 1 : 2;
}

bool is_comparison(Op op) { return op >= Op::equal && op <= Op::greater_equal; }

// Whether `left op right` holds if the left operand is the lower, or else if it is the higher.
bool holds_if(bool left_is_lower, Op op) {
  if (op == Op::equal || op == Op::not_equal) return op == Op::not_equal;
  return left_is_lower == (op == Op::less || op == Op::less_equal);
}

// Whether an unsigned value is compared with a literal in a way that cannot fail.
bool is_always_true(const Expressions& pool, Op op, Operands operands) {
  for (const std::size_t side : {0, 1}) {
    const std::int64_t bound = pool.literal_integer(operands[side]).value_or(1);
    const bool allows_equal = op == Op::less_equal || op == Op::greater_equal;
    if (is_unsigned(pool.type(operands[1 - side]).kind) && holds_if(side == 0, op) &&
        (bound < 0 || (bound == 0 && allows_equal))) {
      return true;
    }
  }
  return false;
}

// Signed and unsigned operands compare by value.
ExpressionId compare(Expressions& pool, const Application& use, Op op, Operands operands,
                     Type common) {
  for (const std::size_t side : {0, 1}) {
    if (common != Type{Kind::uint64} || !use.loses_sign(operands[side], common)) continue;
    // No type holds both, so a negative operand decides alone.
    const bool if_negative = holds_if(side == 0, op);
    const std::array sign{operands[side], pool.integer(Kind::int32, 0)};
    return pool.add(if_negative ? Op::bit_or : Op::bit_and, int_type,
                    {apply_operator(pool, if_negative ? Op::less : Op::greater_equal, sign),
                     pool.add(op, int_type, use.coerced(common, 2))});
  }
  const Type type = use.keeping_signs(common, 2);
  return pool.add(op, type.truth(), use.coerced(type, 2));
}

// where(condition, a, b) is select(b, a, mask), with any lane that is not 0 as true.
ExpressionId apply_where(Expressions& pool, Operands operands) {
  const Application use(pool, "where", operands);
  if (operands.size() != 3) use.refuse("it needs 3 arguments");
  const std::array choices{operands[2], operands[1]};
  const Application choice(pool, "where", choices);
  Type type = choice.keeping_signs(choice.common_type(2), 2);
  const Type given = pool.type(operands[0]);
  if (type.is_scalar()) type.width = given.width;
  if (!given.is_scalar() && given.width != type.width) use.refuse("the widths differ");

  ExpressionId mask = operands[0];
  if (!pool.entry(mask).is_test) {
    mask = apply_operator(pool, Op::not_equal, std::array{mask, pool.integer(given.kind, 0)});
  }
  if (given.width != type.width) mask = apply_operator(pool, Op::negate, {&mask, 1});
  std::vector<ExpressionId> arguments = choice.coerced(type, 2);
  arguments.push_back(pool.coerce(mask, {signed_kind(element_size(type.kind)), type.width}));
  return pool.call(Builtin::select, type, std::move(arguments));
}

ExpressionId select_mask(Expressions& pool, const Application& use, Type type, ExpressionId mask) {
  const Type given = use.last_as_integer_for(type);
  const Kind wanted = signed_kind(element_size(type.kind));
  if (given.bytes() == type.bytes() && given.width == type.width) return pool.convert(mask, wanted);
  if (!type.is_scalar()) use.refuse("the mask must have the same width and lane size");
  const std::array compared{mask, pool.integer(given.kind, 0)};
  return pool.convert(apply_operator(pool, Op::not_equal, compared), wanted);
}

ExpressionId apply_builtin(Expressions& pool, const BuiltinRow& row, Operands operands) {
  const Application use(pool, row.name, operands);
  if (operands.size() != static_cast<std::size_t>(row.arguments)) {
    use.refuse(text("it needs {} argument{}", row.arguments, row.arguments == 1 ? "" : "s"));
  }
  const bool last_differs = row.rule == Rule::power || row.rule == Rule::select;
  const std::size_t alike = operands.size() - (last_differs ? 1 : 0);
  Type type = use.common_type(alike);
  if (row.id == Builtin::min || row.id == Builtin::max || row.id == Builtin::clamp) {
    type = use.keeping_signs(type, alike);
  }
  // As in C, so that the magnitude of the lowest char or short fits.
  if (row.id == Builtin::abs) type = promoted(type);
  use.require(row.domain, type);
  std::vector<ExpressionId> arguments = use.coerced(type, alike);
  Type result = type;
  switch (row.rule) {
    case Rule::same:
    case Rule::whole_vector:
      break;
    case Rule::unsigned_same:
      result.kind = unsigned_kind(element_size(type.kind));
      break;
    case Rule::truth:
      result = type.truth();
      break;
    case Rule::scalar:
      result = type.lane();
      break;
    case Rule::test_lanes:
      result = int_type;
      break;
    case Rule::power:
      if (promoted(use.last_as_integer_for(type)).kind != Kind::int32) {
        use.refuse("the power must be int");
      }
      arguments.push_back(pool.coerce(operands.back(), {Kind::int32, type.width}));
      break;
    case Rule::select:
      arguments.push_back(select_mask(pool, use, type, operands.back()));
      break;
  }
  return pool.call(row.id, result, std::move(arguments));
}

}  // namespace

Type checked_type(ElementType kind, std::int64_t width) {
  if (kind == ElementType::boolean || kind == ElementType::bfloat16) {
    misuse("{} is a type for fields only; values cannot have it", element_name(kind));
  }
  if (!is_width(width)) misuse("a width of {} is not 1, 2, 3, 4, 8 or 16", width);
  return {kind, static_cast<int>(width)};
}

ExpressionId apply_operator(Expressions& pool, Op op, Operands operands) {
  const Application use(pool, operator_symbol(op), operands);
  Type type = promoted(use.common_type(is_shift(op) ? 1 : operands.size()));
  if (is_comparison(op)) {
    const ExpressionId test = compare(pool, use, op, operands, type);
    if (is_always_true(pool, op, operands)) pool.mark_always_true(test);
    return test;
  }
  if (op == Op::divide || op == Op::remainder) type = use.keeping_signs(type, 1);
  if (op == Op::bit_not || (op >= Op::remainder && op <= Op::shift_right)) {
    use.require(Domain::integer, type);
  }
  if (is_shift(op)) use.last_as_integer_for(type);
  return pool.add(op, gives_truth(op) ? type.truth() : type, use.coerced(type, operands.size()));
}

ExpressionId apply_named(Expressions& pool, std::string_view name, Operands operands) {
  if (name == "+" && operands.size() == 1) {
    return pool.coerce(operands[0], promoted(pool.type(operands[0])));
  }
  if (name == "where") return apply_where(pool, operands);
  bool is_operator = false;
  for (auto i = static_cast<int>(Op::negate); i <= static_cast<int>(Op::logical_or); ++i) {
    const auto op = static_cast<Op>(i);
    if (name != operator_symbol(op)) continue;
    if (operands.size() == operand_count(op)) return apply_operator(pool, op, operands);
    is_operator = true;
  }
  if (is_operator) Application(pool, name, operands).refuse("the number of operands is wrong");
  const BuiltinRow* row = find_builtin(name);
  if (row == nullptr) misuse("\"{}\" is not an operator or a built-in", shortened(name));
  return apply_builtin(pool, *row, operands);
}

ExpressionId make_conversion(Expressions& pool, Type type, ExpressionId value) {
  if (pool.type(value).width != type.width) {
    Application(pool, "convert_" + type_name(type), {&value, 1}).refuse("the widths differ");
  }
  return pool.convert(value, type.kind);
}

ExpressionId make_reinterpretation(Expressions& pool, Type type, ExpressionId value) {
  if (pool.type(value).bytes() != type.bytes()) {
    Application(pool, "as_" + type_name(type), {&value, 1}).refuse("the sizes differ");
  }
  return pool.type(value) == type ? value : pool.add(Op::reinterpret, type, {value});
}

ExpressionId make_vector(Expressions& pool, Type type, Operands parts) {
  const std::string name = type_name(type);
  const Application use(pool, name, parts);
  if (parts.size() == 1 && pool.type(parts[0]).is_scalar()) return pool.coerce(parts[0], type);
  std::vector<ExpressionId> converted;
  int width = 0;
  for (const ExpressionId part : parts) {
    const Type given = pool.type(part);
    if (!given.is_scalar() && given.kind != type.kind) use.refuse("a vector's kind differs");
    width += given.width;
    converted.push_back(pool.convert(part, type.kind));
  }
  if (width != type.width) use.refuse(text("the widths total {}, not {}", width, type.width));
  return parts.size() == 1 ? parts[0] : pool.add(Op::compose, type, std::move(converted));
}

ExpressionId make_condition(Expressions& pool, ExpressionId value) {
  const Type type = pool.type(value);
  if (!type.is_scalar()) {
    misuse("a condition must be a scalar, not {}. Use any or all", type_name(type));
  }
  if (type == int_type) return value;
  return apply_operator(pool, Op::not_equal, std::array{value, pool.integer(type.kind, 0)});
}

Lanes parse_swizzle(std::string_view letters, Type of) {
  const auto refuse = [&](std::string_view reason) {
    misuse("cannot take swizzle \"{}\" of {}: {}", shortened(letters), type_name(of), reason);
  };
  if (of.is_scalar()) refuse("it is a scalar");
  const bool numbered = letters.starts_with('s');
  const std::string_view alphabet = numbered ? "0123456789abcdef" : "xyzw";
  const std::string_view names = letters.substr(numbered ? 1 : 0);
  if (!is_width(std::ssize(names)) || (!numbered && names.size() > 4)) {
    refuse("it needs 1 to 4 of xyzw, or s and 1, 2, 3, 4, 8 or 16 hexadecimal digits");
  }
  Lanes lanes;
  for (const char name : names) {
    const std::size_t lane = alphabet.find(name);
    if (lane >= static_cast<std::size_t>(of.width)) refuse(text("it has no lane {}", name));
    lanes.lane[static_cast<std::size_t>(lanes.count++)] = static_cast<std::uint8_t>(lane);
  }
  return lanes;
}

}  // namespace thc::kernel
