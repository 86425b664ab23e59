// The builder's variables, arrays, pointers and atomics.
#include <cstring>

#include "kernel/builder/builder.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/builder/type_rules.hpp"
#include "kernel/ir/limits.hpp"

namespace thc::kernel {
namespace {

struct AtomicRow {
  std::string_view name;
  AtomicOp op;
  std::size_t operands;  // With the pointer.
};

constexpr auto atomic_table = std::to_array<AtomicRow>({
    {"atomic_add", AtomicOp::add, 2},
    {"atomic_sub", AtomicOp::sub, 2},
    {"atomic_xchg", AtomicOp::xchg, 2},
    {"atomic_min", AtomicOp::min, 2},
    {"atomic_max", AtomicOp::max, 2},
    {"atomic_and", AtomicOp::bit_and, 2},
    {"atomic_or", AtomicOp::bit_or, 2},
    {"atomic_xor", AtomicOp::bit_xor, 2},
    {"atomic_inc", AtomicOp::add, 1},
    {"atomic_dec", AtomicOp::sub, 1},
    {"atomic_cmpxchg", AtomicOp::cmpxchg, 3},
});

const AtomicRow& find_atomic(std::string_view name, std::size_t operands) {
  for (const AtomicRow& row : atomic_table) {
    if (row.name != name) continue;
    if (operands == row.operands) return row;
    misuse("{} has {} arguments; it needs {}", name, operands, row.operands);
  }
  misuse("\"{}\" is not an atomic", shortened(name));
}

void check_atomic_target(std::string_view name, const NodeInfo& target) {
  const std::string type = type_name(target.type);
  if (target.space == Space::thread) misuse("{} cannot update private memory of {}", name, type);
  if (target.space == Space::local && !target.is_volatile) {
    misuse("{} cannot update local memory of {} that is not volatile", name, type);
  }
  const bool adds = name == "atomic_add";
  const Kind kind = target.type.kind;
  if (!target.type.is_scalar() || element_size(kind) < 4 || (is_float(kind) && !adds)) {
    misuse("{} cannot update {}: it needs a scalar int, uint, long{}", name, type,
           adds ? ", ulong, float or double" : " or ulong");
  }
}

void reserve(const char* what, std::size_t& used, std::size_t bytes, std::size_t limit) {
  used += bytes;
  if (used > limit) misuse("{} take {} bytes; the limit is {}", what, used, limit);
}

// "+" for "+=".
std::string_view compound_operator(std::string_view symbol) {
  for (auto i = static_cast<int>(Op::add); i <= static_cast<int>(Op::shift_right); ++i) {
    const char* plain = operator_symbol(static_cast<Op>(i));
    if (symbol == std::string(plain) + "=") return plain;
  }
  misuse("\"{}\" is not an assignment", shortened(symbol));
}

}  // namespace

VariableId Builder::add_variable(Variable variable) {
  count_part();
  variables_.push_back(std::move(variable));
  return static_cast<VariableId>(variables_.size() - 1);
}

ExpressionId Builder::load(VariableId variable, ScopeId scope, std::vector<ExpressionId> indices) {
  const Type type = variables_[variable].type;
  return pool_.add({.op = Op::load, .type = type, .operands = std::move(indices), .id = variable},
                   scope);
}

ExpressionId Builder::load_now(const Record& place) {
  const Expression whole = load_of(place);
  const bool is_constant = variables_[whole.id].space == Space::constant;
  const ExpressionId loaded = load(whole.id, is_constant ? 0 : blocks().scope(), whole.operands);
  if (!is_constant) blocks_.add(mark_of(loaded));
  const Expression& given = pool_[place.value];
  return given.op == Op::swizzle ? pool_.swizzle(loaded, given.lanes) : loaded;
}

const Expression& Builder::load_of(const Record& place) const {
  const Expression& value = pool_[place.value];
  return value.op == Op::swizzle ? pool_[value.operands[0]] : value;
}

std::vector<std::int64_t> Builder::array_extents(Type type, Nodes extents) {
  if (extents.size() > max_axes) {
    misuse("an array has {} extents; the limit is {}", extents.size(), max_axes);
  }
  std::vector<std::int64_t> values;
  std::size_t room = limits::local_bytes / type.bytes();
  for (const Node node : extents) {
    values.push_back(extent_of("an array", node));
    room /= static_cast<std::size_t>(values.back());
    if (room == 0) {
      misuse("an extent of {} takes an array of {} over the limit of {} bytes", values.back(),
             type_name(type), limits::local_bytes);
    }
  }
  return values;
}

Node Builder::variable(Type type, Nodes extents, Qualifiers qualifiers) {
  const VariableId id = add_variable({.type = type,
                                      .space = qualifiers.is_local ? Space::local : Space::thread,
                                      .is_volatile = qualifiers.is_volatile,
                                      .extents = array_extents(type, extents)});
  const std::size_t bytes = variables_[id].bytes();
  if (qualifiers.is_local) {
    reserve("local variables", draft().local_bytes, bytes, limits::local_bytes);
  } else {
    reserve("private arrays", draft().private_array_bytes, extents.empty() ? 0 : bytes,
            limits::private_array_bytes);
    emit({Declare{id}});
  }
  if (extents.empty()) return add_value(load(id, blocks_.scope()), Role::place);
  return add({.role = Role::array, .scope = blocks_.scope(), .id = id});
}

Node Builder::field_variable(Node field, Part part, Nodes extents, Qualifiers qualifiers) {
  constexpr const char* what = "a variable typed from a field";
  return variable(value_type(what, program_.fields[field_of(what, field)], part), extents,
                  qualifiers);
}

Node Builder::constant_array(Type type, Nodes extents, std::span<const std::byte> values) {
  if (extents.empty()) misuse("a constant array needs 1 to {} extents, not 0", max_axes);
  Variable array{.type = type, .space = Space::constant, .extents = array_extents(type, extents)};
  const std::size_t packed = element_size(type.kind) * static_cast<std::size_t>(type.width);
  if (values.size() != array.count() * packed) {
    misuse("a constant array of {} {} needs {} bytes of values, not {}", array.count(),
           type_name(type), array.count() * packed, values.size());
  }
  reserve("constant arrays", constant_bytes_, array.bytes(), limits::constant_bytes);
  array.values.resize(array.bytes());
  for (std::size_t i = 0; i < array.count(); ++i) {
    std::memcpy(&array.values[i * type.bytes()], &values[i * packed], packed);
  }
  return add({.role = Role::array, .id = add_variable(std::move(array))});
}

Node Builder::element(Node array, Nodes indices) {
  constexpr const char* what = "an array's element";
  const Record record = with_role(what, array, {Role::array});
  std::vector<ExpressionId> values = values_of(what, indices);
  const Variable& variable = variables_[record.id];
  if (values.size() != variable.extents.size()) {
    misuse("an array of {} has {} axes, but {} indices are given", type_name(variable.type),
           variable.extents.size(), values.size());
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::optional<std::int64_t> literal = pool_.literal_integer(values[i]);
    if (literal && (*literal < 0 || *literal >= variable.extents[i])) {
      misuse("index {} is out of range for an array's extent of {}", *literal, variable.extents[i]);
    }
    values[i] = pool_.subscript(what, values[i]);
  }
  return add_value(load(record.id, record.scope, std::move(values)), Role::place);
}

Node Builder::pointer(Node place) {
  Record record = with_role("a pointer", place, {Role::place});
  const NodeInfo target = describe(place);
  if (target.space == Space::constant) {
    misuse("a pointer cannot point at a constant {}", type_name(target.type));
  }
  if (!record.access && pool_[record.value].op == Op::swizzle) {
    misuse("a pointer cannot point at a swizzle, here of {}", type_name(target.type));
  }
  record.role = Role::pointer;
  return add(std::move(record));
}

void Builder::assign(Node place, std::string_view op, Node value) {
  constexpr const char* what = "an assignment";
  const Record target = with_role(what, place, {Role::place, Role::pointer});
  const NodeInfo info = describe(place);
  if (info.space == Space::constant) {
    misuse("an assignment cannot change a constant {}", type_name(info.type));
  }
  Term term = term_of(what, value);
  if (op != "=") term = apply_to_terms(pool_, compound_operator(op), {term_of(what, place), term});
  if (target.access) return emit_write(*target.access, term, info.type);
  const ExpressionId stored =
      pool_.assignable(what, settle_to_store(pool_, what, term, info.type.kind), info.type);
  const Expression& written = pool_[target.value];
  const Expression& whole = load_of(target);
  emit({Assign{
      {whole.id, whole.operands}, written.op == Op::swizzle ? written.lanes : Lanes{}, stored}});
}

Node Builder::atomic(std::string_view name, Nodes operands) {
  const AtomicRow& row = find_atomic(name, operands.size());
  const Record target = with_role(name, operands[0], {Role::pointer});
  NodeInfo info = describe(operands[0]);
  if (target.access) info.type.kind = program_.fields[target.access->field].stored;
  check_atomic_target(name, info);

  std::vector<ExpressionId> values;
  for (const Term term : terms_of(name, {operands.data() + 1, operands.size() - 1})) {
    const bool fits = term.is_untyped() && pool_.is_literal_that_fits(term.id, info.type.kind);
    values.push_back(is_float(info.type.kind) ? settle(pool_, term, info.type.kind)
                     : fits                   ? pool_.convert(term.id, info.type.kind)
                                              : term.id);
  }
  if (values.empty()) values.push_back(pool_.integer(info.type.kind, 1));
  for (ExpressionId& value : values) {
    const Type given = pool_.type(value);
    const bool is_integer = given.is_scalar() && !is_float(given.kind);
    if (given != info.type && !(is_integer && given.bytes() <= info.type.bytes())) {
      misuse("{} cannot update {} with {}", name, type_name(info.type), type_name(given));
    }
    value = pool_.convert(value, info.type.kind);
  }

  const VariableId result = add_variable({.type = info.type, .is_result = true});
  Atomic statement{row.op, result, {}, values.back(), values.size() == 2 ? values[0] : no_id};
  if (target.access) {
    statement.target = *target.access;
  } else {
    statement.target = Place{load_of(target).id, load_of(target).operands};
  }
  emit({std::move(statement)});
  return add_value(load(result, blocks_.scope()));
}

}  // namespace thc::kernel
