#pragma once

#include <initializer_list>

#include "kernel/builder/blocks.hpp"
#include "kernel/builder/draft.hpp"
#include "kernel/builder/field_values.hpp"
#include "kernel/builder/untyped.hpp"

namespace thc::kernel {

// A field, an array, a value, a place or a pointer. It holds its builder's serial number too.
using Node = std::int64_t;
inline constexpr Node no_node = 0;

// A span that a braced list can make, for arguments only.
struct Nodes : std::span<const Node> {
  using std::span<const Node>::span;
  Nodes(std::initializer_list<Node> list) : std::span<const Node>(list.begin(), list.size()) {}
};

// The values are those of the native surface.
enum class Role : std::uint8_t { value, place, pointer, array, input, output };

struct NodeInfo {
  Role role;
  Type type;  // Of the value, of what is pointed to, or of an element.
  Space space = Space::thread;
  bool is_volatile = false;
};

struct Qualifiers {
  bool is_local = false;
  bool is_volatile = false;
};

// Records and checks a kernel. libthc/builder.h has the contracts. Misuse throws, after which the
// builder is good only for destroying.
class Builder {
 public:
  explicit Builder(std::string_view name = {});

  Node input(const FieldShape& shape) { return add_field(shape, false); }
  Node output(const FieldShape& shape) { return add_field(shape, true); }
  Node parameter(Type type);
  void variant(std::string_view name);
  // `grid` is one field, or for each axis an integer that is known now or is a field's extent.
  void global_threads(Nodes grid, int elements = 0);
  void local_threads(int rows, int columns);
  void debug() { program_.debug = true; }
  // For generated kernels, whose indices and shapes are right by construction. Devices then test no
  // index and zero no array, and a launch checks neither shapes nor overlaps.
  void trust_indices() { program_.trusts_indices = true; }
  // With trust_indices: no output overlaps another field, so all pointers are `restrict`.
  void promise_no_overlap() { program_.has_no_overlap = true; }
  // For kernels that people write: refuses what is valid but is surely a mistake, such as a test
  // that nothing uses.
  void refuse_mistakes() { refuses_mistakes_ = true; }
  Program finish();

  Node integer(Kind kind, std::int64_t value);
  Node real(Kind kind, double value);
  // See Note [Untyped literals].
  Node untyped_integer(std::int64_t value) {
    return add_term(kernel::untyped_integer(pool_, value));
  }
  Node untyped_real(double value) { return add_term(kernel::untyped_real(pool_, value)); }
  // What a place or a pointer holds now. A value is its own.
  Node value(Node node);
  Node index(Index index, Axis axis = column_axis, Kind kind = Kind::int32);
  Node point_elements(Kind kind = Kind::int32);
  Node field_extent(Node field, Axis axis, Kind kind = Kind::int32);
  // An operator, a built-in, an atomic, "where", "shuffle" or "ballot".
  Node apply(std::string_view name, Nodes operands);
  Node convert(Type type, Node value);
  Node reinterpret(Type type, Node value);
  // The float that a bfloat16 field would hold if this value were written to it.
  Node round_to_bfloat16(Node value);
  Node vector(Type type, Nodes parts);
  Node swizzle(Node value, std::string_view letters);

  Node variable(Type type, Nodes extents = {}, Qualifiers qualifiers = {});
  Node field_variable(Node field, Part part, Nodes extents = {}, Qualifiers qualifiers = {});
  Node constant_array(Type type, Nodes extents, std::span<const std::byte> values);
  Node element(Node array, Nodes indices);
  Node pointer(Node place);
  // `op` is "=", "+=" and so on.
  void assign(Node place, std::string_view op, Node value);

  // No indices mean the thread's own point, and no element means all of the point.
  Node read(Node field, Nodes indices = {}, Node element = no_node);
  void write(Node output, Node value, Nodes indices = {}, Node element = no_node);
  Node output_element(Node output, Nodes indices = {}, Node element = no_node);
  // With trust_indices, on a field of scalars with one axis: 2, 4, 8 or 16 consecutive scalars in
  // one access of at most 16 bytes. The caller promises that their address is a multiple of their
  // size.
  Node read_lanes(Node field, Node index, int width);
  void write_lanes(Node output, Node index, Node value);
  // Reports a fault unless 0 <= index < extent. The thread goes on, so the caller clamps the index.
  void require_index(Node index, Node extent);

  // The whole group must reach these, and it must hold whole warps: see Shuffle and Ballot.
  Node shuffle(Node value, Node lane);
  Node ballot(Node condition);

  void begin(BlockKind kind);
  void begin_element_loop(int elements);
  void test(Node condition);
  void end();
  void break_loop() { jump("break", {Break{}}); }
  void continue_loop() { jump("continue", {Continue{}}); }
  void pass() { blocks().allow_idle(); }
  void barrier(Space orders) { emit({Barrier{orders}}); }

  // These change nothing, even when they throw.
  NodeInfo describe(Node node) const;
  // A program of one variant with no body or analysis, whose last expression is the node's value.
  Program excerpt(Node node) const;
  // The earlier node that the builder's failure is about, if there is one.
  Node suspect() const { return suspect_; }

 private:
  struct Record {
    Role role = Role::value;
    ScopeId scope = 0;  // Of an array. Anything else is in scope while its expressions are.
    // A field or an array.
    std::uint32_t id = no_id;
    // Of a value, and of a place or pointer in a variable, where it is a load or a swizzle of one.
    ExpressionId value = no_id;
    // Of a place or pointer in an output.
    std::optional<Access> access{};
    ExpressionId exact = no_id;  // Of an untyped value.
    // "test" or "read", until something uses it.
    const char* unused = nullptr;
  };
  struct OpenBlock {
    ExpressionId first_expression;
    Node condition = no_node;
  };

  Node add(Record record);
  Node add_value(ExpressionId value, Role role = Role::value);
  Node add_term(Term term) { return add({.value = term.id, .exact = term.exact}); }
  Node add_field(const FieldShape& shape, bool is_output);
  const Record& find(Node node) const;
  ScopeId scope_of(const Record& record) const;
  const Record& with_role(std::string_view what, Node node,
                          std::initializer_list<Role> roles) const;
  FieldId field_of(std::string_view what, Node node) const;
  Term term_of(std::string_view what, Node node);
  ExpressionId value_of(std::string_view what, Node node) { return term_of(what, node).id; }
  std::vector<Term> terms_of(std::string_view what, Nodes nodes);
  std::vector<ExpressionId> values_of(std::string_view what, Nodes nodes);
  std::int64_t extent_of(std::string_view what, Node node);

  // The variant being built, which is opened if there is none.
  Draft& draft();
  Blocks& blocks();
  void end_variant();
  void check_element_mode();
  void count_part();
  void emit(Statement statement);
  void jump(std::string_view what, Statement statement);

  // builder_mistakes.cpp
  void check_select(std::span<const Term> operands) const;
  void check_body();
  void check_loop_condition(const OpenBlock& opened);
  void check_all_used();
  void check_positions(const Variant& variant);

  VariableId add_variable(Variable variable);
  ExpressionId load(VariableId variable, ScopeId scope, std::vector<ExpressionId> indices = {});
  std::vector<std::int64_t> array_extents(Type type, Nodes extents);
  // Loads a place in a variable, here and now.
  ExpressionId load_now(const Record& place);
  // The load that a place in a variable stands for, under any swizzle.
  const Expression& load_of(const Record& place) const;
  Node atomic(std::string_view name, Nodes operands);

  Access access(std::string_view what, FieldId field, Nodes indices, Node element);
  Type access_type(std::string_view what, const Access& access) const;
  Access consecutive_access(std::string_view what, FieldId field, Node index, int width);
  ExpressionId emit_read(const Access& access, Type type);
  void emit_write(const Access& access, Term value, Type type);

  Node first_node_;
  Program program_;  // Without its variants.
  std::vector<Record> records_;
  Expressions pool_;
  std::vector<Variable> variables_;
  std::vector<Draft> drafts_;
  Blocks blocks_;
  std::vector<OpenBlock> open_blocks_;
  bool refuses_mistakes_ = false;
  Node suspect_ = no_node;
  std::size_t parts_ = 0;  // Statements, blocks and variables.
  std::size_t constant_bytes_ = 0;
};

}  // namespace thc::kernel
