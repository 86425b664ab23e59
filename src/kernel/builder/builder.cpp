// The builder's nodes, and the calls that make values.
#include "kernel/builder/builder.hpp"

#include <atomic>
#include <bit>

#include "kernel/builder/misuse.hpp"
#include "kernel/builder/type_rules.hpp"
#include "kernel/ir/limits.hpp"

namespace thc::kernel {
namespace {

constinit std::atomic<Node> builders_made{0};

const char* role_name(Role role) {
  constexpr std::array names{
      "a value", "a variable or element", "a pointer", "an array", "an input", "an output"};
  return names[static_cast<std::size_t>(role)];
}

std::string checked_name(std::string_view name) {
  if (name.size() > limits::name_bytes) {
    misuse("a name is too long; the limit is {} bytes", limits::name_bytes);
  }
  return std::string(name);
}

Type index_type(Kind kind) {
  if (kind != Kind::int32 && kind != Kind::int64) {
    misuse("an index or extent must be int or long, not {}", kind_name(kind));
  }
  return {kind, 1};
}

}  // namespace

Builder::Builder(std::string_view name)
    : first_node_(++builders_made * Node{limits::program_size}) {
  program_.name = checked_name(name);
}

Node Builder::add(Record record) {
  if (records_.size() == limits::program_size) {
    misuse("the kernel has too many nodes; the limit is {}", limits::program_size);
  }
  records_.push_back(std::move(record));
  return first_node_ + std::ssize(records_) - 1;
}

Node Builder::add_value(ExpressionId value, Role role) {
  return add({.role = role, .value = value});
}

const Builder::Record& Builder::find(Node node) const {
  if (node < first_node_ || node - first_node_ >= std::ssize(records_)) {
    misuse("node {} is unknown, or belongs to another builder", node);
  }
  return records_[static_cast<std::size_t>(node - first_node_)];
}

ScopeId Builder::scope_of(const Record& record) const {
  const auto scope = [this](ExpressionId id) { return id == no_id ? 0 : pool_.entry(id).scope; };
  ScopeId innermost = std::max(record.scope, scope(record.value));
  if (!record.access) return innermost;
  for (const ExpressionId id : record.access->indices) innermost = std::max(innermost, scope(id));
  return std::max(innermost, scope(record.access->element));
}

const Builder::Record& Builder::with_role(std::string_view what, Node node,
                                          std::initializer_list<Role> roles) const {
  const Record& record = find(node);
  if (std::find(roles.begin(), roles.end(), record.role) == roles.end()) {
    misuse("{} needs {}, not {} of {}", what, role_name(*roles.begin()), role_name(record.role),
           type_name(describe(node).type));
  }
  if (!blocks_.is_visible(scope_of(record))) {
    misuse(
        "{} uses {} of {} that is out of scope. To keep a value beyond its block, assign it to a "
        "variable made before the block (in Ruby, `total.value += x`)",
        what, role_name(record.role), type_name(describe(node).type));
  }
  return record;
}

FieldId Builder::field_of(std::string_view what, Node node) const {
  return with_role(what, node, {Role::input, Role::output}).id;
}

Term Builder::term_of(std::string_view what, Node node) {
  const Record& record = with_role(what, node, {Role::value, Role::place, Role::pointer});
  records_[static_cast<std::size_t>(node - first_node_)].unused = nullptr;
  if (record.role == Role::value) return {record.value, record.exact};
  if (record.access) return {emit_read(*record.access, access_type(what, *record.access))};
  return {load_now(record)};
}

std::vector<Term> Builder::terms_of(std::string_view what, Nodes nodes) {
  if (nodes.size() > max_width) {
    misuse("{} has {} operands; nothing takes more than {}", what, nodes.size(), max_width);
  }
  std::vector<Term> terms;
  for (const Node node : nodes) terms.push_back(term_of(what, node));
  return terms;
}

std::vector<ExpressionId> Builder::values_of(std::string_view what, Nodes nodes) {
  std::vector<ExpressionId> values;
  for (const Term term : terms_of(what, nodes)) values.push_back(term.id);
  return values;
}

Node Builder::value(Node node) {
  const ExpressionId held = value_of("a value", node);
  return find(node).role == Role::value ? node : add_value(held);
}

NodeInfo Builder::describe(Node node) const {
  const Record& record = find(node);
  if (record.access || record.role == Role::input || record.role == Role::output) {
    const Field& field = program_.fields[record.access ? record.access->field : record.id];
    return {record.role, value_type("", field, Part::element), Space::global};
  }
  if (record.role == Role::value) return {record.role, pool_.type(record.value)};
  const bool is_array = record.role == Role::array;
  const Variable& variable = variables_[is_array ? record.id : load_of(record).id];
  return {record.role, is_array ? variable.type : pool_.type(record.value), variable.space,
          variable.is_volatile};
}

Program Builder::excerpt(Node node) const {
  const Record& record = find(node);
  if (record.value == no_id) misuse("a field, an array or an output's element has no text");
  Program program = program_;
  const Draft none;
  program.variants.push_back(variant_of_expression(drafts_.empty() ? none : drafts_.back(), pool_,
                                                   variables_, record.value));
  return program;
}

Node Builder::parameter(Type type) {
  std::size_t bytes = type.bytes();
  for (const Type earlier : program_.parameters) bytes += earlier.bytes();
  if (program_.parameters.size() == limits::parameters || bytes > limits::parameter_bytes) {
    misuse("{} parameters take {} bytes; the limits are {} and {}", program_.parameters.size() + 1,
           bytes, limits::parameters, limits::parameter_bytes);
  }
  const auto id = static_cast<std::uint32_t>(program_.parameters.size());
  program_.parameters.push_back(type);
  return add_value(pool_.add({.op = Op::parameter, .type = type, .id = id}));
}

void Builder::variant(std::string_view name) {
  end_variant();
  if (drafts_.size() == limits::variants) {
    misuse("the kernel has too many variants; the limit is {}", limits::variants);
  }
  drafts_.emplace_back().name = checked_name(name);
  blocks_.begin_body();
}

Node Builder::integer(Kind kind, std::int64_t value) {
  if (!is_float(kind) && kind != Kind::uint64 && !holds(kind, value)) {
    misuse("the literal {} does not fit {}", value, kind_name(kind));
  }
  return add_value(pool_.integer(kind, value));
}

Node Builder::real(Kind kind, double value) {
  if (!is_float(kind)) misuse("the floating literal {} cannot be {}", value, kind_name(kind));
  return add_value(pool_.real(kind, value));
}

Node Builder::index(Index index, Axis axis, Kind kind) {
  return add_value(
      pool_.add({.op = Op::index, .type = index_type(kind), .index = index, .axis = axis}));
}

Node Builder::point_elements(Kind kind) { return add_value(pool_.element_count(index_type(kind))); }

Node Builder::field_extent(Node field, Axis axis, Kind kind) {
  const FieldId id = field_of("a field's extent", field);
  const Type type = index_type(kind);
  if (const std::int64_t fixed = program_.fields[id].fixed[axis]; fixed != 0) {
    return integer(kind, fixed);
  }
  return add_value(pool_.add({.op = Op::field_extent, .type = type, .id = id, .axis = axis}));
}

Node Builder::apply(std::string_view name, Nodes operands) {
  if (name.starts_with("atomic_")) return atomic(name, operands);
  if (name == "shuffle" || name == "ballot") {
    const std::size_t needed = name == "shuffle" ? 2 : 1;
    if (operands.size() != needed) {
      misuse("{} has {} arguments; it needs {}", name, operands.size(), needed);
    }
    return needed == 2 ? shuffle(operands[0], operands[1]) : ballot(operands[0]);
  }
  const std::vector<Term> terms = terms_of(shortened(name), operands);
  if (name == "select") check_select(terms);
  const Node result = add_term(apply_to_terms(pool_, name, terms));
  if (pool_.entry(records_.back().value).is_test) records_.back().unused = "test";
  return result;
}

Node Builder::shuffle(Node value, Node lane) {
  const ExpressionId shared = value_of("shuffle", value);
  const Type type = pool_.type(shared);
  if (!type.is_scalar()) misuse("shuffle needs a scalar, not {}", type_name(type));
  const ExpressionId source = pool_.subscript("shuffle", value_of("shuffle", lane));
  const VariableId result = add_variable({.type = type, .is_result = true});
  emit({Shuffle{result, shared, pool_.convert(source, Kind::int32)}});
  return add_value(load(result, blocks_.scope()));
}

Node Builder::ballot(Node condition) {
  const ExpressionId vote = make_condition(pool_, value_of("ballot", condition));
  const VariableId result = add_variable({.type = {Kind::uint32}, .is_result = true});
  emit({Ballot{result, vote}});
  return add_value(load(result, blocks_.scope()));
}

Node Builder::convert(Type type, Node value) {
  const ExpressionId given = settle(pool_, term_of("a conversion", value), type.kind);
  return add_value(make_conversion(pool_, type, given));
}

Node Builder::reinterpret(Type type, Node value) {
  return add_value(make_reinterpretation(pool_, type, value_of("a reinterpretation", value)));
}

Node Builder::round_to_bfloat16(Node value) {
  const ExpressionId given = value_of("round_to_bfloat16", value);
  const Field field{.stored = ElementType::bfloat16};
  const Type type{Kind::float32, pool_.type(given).width};
  return add_value(decode(pool_, field, encode(pool_, field, given, type), type));
}

Node Builder::vector(Type type, Nodes parts) {
  const std::string what = type_name(type);
  std::vector<ExpressionId> values;
  for (const Term term : terms_of(what, parts)) {
    values.push_back(settle_to_store(pool_, what, term, type.kind));
  }
  return add_value(make_vector(pool_, type, values));
}

Node Builder::swizzle(Node value, std::string_view letters) {
  constexpr const char* what = "a swizzle";
  const Record record = with_role(what, value, {Role::value, Role::place, Role::pointer});
  const Lanes lanes = parse_swizzle(letters, describe(value).type);
  unsigned seen = 0;
  for (int i = 0; i < lanes.count; ++i) seen |= 1U << lanes.lane[i];
  if (record.role != Role::value && !record.access && std::popcount(seen) == lanes.count) {
    return add_value(pool_.swizzle(record.value, lanes), Role::place);
  }
  const Term source = term_of(what, value);
  return add_term({pool_.swizzle(source.id, lanes),
                   source.is_untyped() ? pool_.swizzle(source.exact, lanes) : no_id});
}

}  // namespace thc::kernel
