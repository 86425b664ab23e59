#include "kernel/builder/builder.hpp"

#include <cstring>
#include <exception>
#include <map>
#include <set>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/builder/type_rules.hpp"
#include "kernel/emit/emit.hpp"
#include "kernel/ir/limits.hpp"

namespace thc::native {

using kernel::Builder;

// A builder whose first failure sticks.
class Recorder {
 public:
  explicit Recorder(std::string_view name) : builder_(name) { builder_.refuse_mistakes(); }

  // Gives the action's node, or 1 if it makes none, or 0 if it fails.
  template <class Action>
  thc_node record(const Action& action) noexcept {
    if (failure_) return 0;
    try {
      if (finished_) kernel::misuse("the builder has finished its kernel, and records no more");
      if constexpr (std::is_void_v<decltype(action(builder_))>) {
        action(builder_);
        return 1;
      } else {
        return with_position(action(builder_));
      }
    } catch (const std::exception&) {
      if (const auto made = positions_.find(builder_.suspect()); made != positions_.end()) {
        set_position(made->second.file, made->second.line);
      }
      failure_ = std::current_exception();
      return 0;
    }
  }

  void set_position(const char* file, std::int32_t line) noexcept {
    if (failure_) return;
    // The end of a long path says the most.
    const std::string_view path = file != nullptr ? file : "";
    const std::size_t kept = std::min(path.size(), file_.size() - 1);
    file_[path.copy(file_.data(), kept, path.size() - kept)] = '\0';
    line_ = line;
  }

  // Throws the failure that stuck.
  const Builder& checked() const {
    try {
      if (failure_) std::rethrow_exception(failure_);
    } catch (const Error& error) {
      if (file_[0] == '\0') throw;
      fail(error.code(), "{}:{}: {}", file_.data(), line_, error.what());
    }
    return builder_;
  }

  SharedKernel* finish() {
    SharedKernel* kernel = nullptr;
    record([&](Builder& builder) { kernel = share_kernel(builder.finish()); });
    checked();
    finished_ = true;
    return kernel;
  }

 private:
  struct Position {
    const char* file;
    std::int32_t line;
  };

  // Some mistakes show only later, and their message names where the node was made.
  thc_node with_position(thc_node node) {
    if (file_[0] == '\0') return node;
    positions_.try_emplace(node, Position{files_.insert(file_.data()).first->c_str(), line_});
    return node;
  }

  Builder builder_;
  std::exception_ptr failure_;
  bool finished_ = false;
  std::array<char, 1024> file_{};
  std::int32_t line_ = 0;
  std::set<std::string> files_;
  std::map<thc_node, Position> positions_;
};

namespace {

static_assert(static_cast<int>(kernel::FieldForm::colour) == THC_FIELD_FORM_COLOUR);
static_assert(static_cast<int>(kernel::column_axis) == THC_AXIS_COLUMN);
static_assert(static_cast<int>(kernel::Index::element) == THC_INDEX_ELEMENT);
static_assert(static_cast<int>(kernel::Part::element) == THC_FIELD_PART_ELEMENT);
static_assert(static_cast<int>(kernel::BlockKind::step) == THC_BLOCK_STEP);
static_assert(static_cast<int>(kernel::Role::output) == THC_NODE_OUTPUT);
static_assert(static_cast<int>(kernel::Space::constant) == THC_ADDRESS_SPACE_CONSTANT);
static_assert(static_cast<int>(kernel::Domain::signed_integer) ==
              THC_BUILTIN_DOMAIN_SIGNED_INTEGER);
static_assert(static_cast<int>(kernel::Rule::test_lanes) == THC_BUILTIN_RULE_TEST_LANES);

template <class Action>
thc_node node_from(Recorder* recorder, const Action& action) noexcept {
  return recorder != nullptr ? recorder->record(action) : 0;
}

template <class Action>
std::int32_t success_of(Recorder* recorder, const Action& action) noexcept {
  return node_from(recorder, action) != 0 ? 1 : 0;
}

template <class Enum>
Enum to_enum(std::int32_t value, const char* name, std::int32_t last) {
  require_between(value, name, 0, last);
  return static_cast<Enum>(value);
}

kernel::Type to_type(thc_element_type kind, std::int32_t width = 1) {
  return kernel::checked_type(to_enum<ElementType>(kind, "kind", THC_BFLOAT16), width);
}

kernel::Axis to_axis(thc_axis axis) { return to_enum<kernel::Axis>(axis, "axis", THC_AXIS_COLUMN); }

kernel::Nodes to_nodes(const thc_node* nodes, std::int32_t count) {
  require_between(count, "count", 0, INT32_MAX);
  require_pointer(nodes != nullptr || count == 0, "a list of nodes");
  return {nodes, static_cast<std::size_t>(count)};
}

std::string_view to_word(const char* word, const char* name) {
  require_pointer(word != nullptr, name);
  return {word, strnlen(word, kernel::limits::name_bytes + 1)};
}

std::string_view to_name(const char* name) { return name != nullptr ? to_word(name, "name") : ""; }

kernel::Qualifiers to_qualifiers(thc_variable_flags flags) {
  require_flags(flags, "flags", THC_VARIABLE_LOCAL | THC_VARIABLE_VOLATILE);
  return {(flags & THC_VARIABLE_LOCAL) != 0, (flags & THC_VARIABLE_VOLATILE) != 0};
}

kernel::FieldShape to_field_shape(const thc_field* given) {
  require_pointer(given != nullptr, "field");
  const thc_field field = read_options(given, "field");
  require_flags(field.flags, "field->flags", THC_FIELD_INTERLEAVED);
  return {.stored = to_enum<ElementType>(field.type, "field->type", THC_BFLOAT16),
          .axes = field.axes,
          .order = field.order,
          .shape = std::to_array(field.shape),
          .form = to_enum<kernel::FieldForm>(field.form, "field->form", THC_FIELD_FORM_COLOUR),
          .interleaved = (field.flags & THC_FIELD_INTERLEAVED) != 0,
          .extents = std::to_array(field.extents)};
}

}  // namespace

int32_t builtin_count() noexcept {
  return static_cast<std::int32_t>(kernel::builtin_rows().size());
}

void builtin_get_info(int32_t index, thc_builtin_info& info) {
  require_between(index, "index", 0, builtin_count() - 1);
  const kernel::BuiltinRow& row = kernel::builtin_rows()[static_cast<std::size_t>(index)];
  info.arguments = row.arguments;
  info.domain = static_cast<thc_builtin_domain>(row.domain);
  info.rule = static_cast<thc_builtin_rule>(row.rule);
  info.name = row.name;
}

void builder_new(const char* name, Recorder*& builder) { builder = new Recorder(to_name(name)); }

void builder_release(Recorder* builder) noexcept { delete builder; }

void builder_set_source_position(Recorder* builder, const char* file, int32_t line) noexcept {
  if (builder != nullptr) builder->set_position(file, line);
}

void builder_check(Recorder& builder) { builder.checked(); }

void builder_finish(Recorder& builder, SharedKernel*& kernel) { kernel = builder.finish(); }

void builder_get_node_info(Recorder& builder, thc_node node, thc_node_info& info) {
  const kernel::NodeInfo found = builder.checked().describe(node);
  info.role = static_cast<thc_node_role>(found.role);
  info.kind = static_cast<thc_element_type>(found.type.kind);
  info.width = found.type.width;
  info.space = static_cast<thc_address_space>(found.space);
  info.flags = (found.space == kernel::Space::local ? THC_VARIABLE_LOCAL : 0) |
               (found.is_volatile ? THC_VARIABLE_VOLATILE : 0);
}

void builder_get_text(Recorder& builder, thc_node value, kernel::Dialect language, char* text,
                      int64_t text_bytes, int64_t& length) {
  const kernel::Program excerpt = builder.checked().excerpt(value);
  const kernel::Variant& only = excerpt.variants[0];
  const auto last = static_cast<kernel::ExpressionId>(only.expressions.size() - 1);
  length = store_text(
      kernel::expression_source(only.expressions, only.variables, excerpt.fields, last, language),
      text, text_bytes);
}

thc_node builder_input(Recorder* builder, const thc_field* field) noexcept {
  return node_from(builder, [&](Builder& b) { return b.input(to_field_shape(field)); });
}

thc_node builder_output(Recorder* builder, const thc_field* field) noexcept {
  return node_from(builder, [&](Builder& b) { return b.output(to_field_shape(field)); });
}

thc_node builder_parameter(Recorder* builder, thc_element_type kind, int32_t width) noexcept {
  return node_from(builder, [&](Builder& b) { return b.parameter(to_type(kind, width)); });
}

int32_t builder_variant(Recorder* builder, const char* name) noexcept {
  return success_of(builder, [&](Builder& b) { b.variant(to_name(name)); });
}

int32_t builder_global_threads(Recorder* builder, const thc_node* grid, int32_t count,
                               int32_t elements) noexcept {
  return success_of(builder,
                    [&](Builder& b) { b.global_threads(to_nodes(grid, count), elements); });
}

int32_t builder_local_threads(Recorder* builder, int32_t rows, int32_t columns) noexcept {
  return success_of(builder, [&](Builder& b) { b.local_threads(rows, columns); });
}

thc_node builder_integer(Recorder* builder, thc_element_type kind, int64_t value) noexcept {
  return node_from(builder, [&](Builder& b) { return b.integer(to_type(kind).kind, value); });
}

thc_node builder_real(Recorder* builder, thc_element_type kind, double value) noexcept {
  return node_from(builder, [&](Builder& b) { return b.real(to_type(kind).kind, value); });
}

thc_node builder_untyped_integer(Recorder* builder, int64_t value) noexcept {
  return node_from(builder, [&](Builder& b) { return b.untyped_integer(value); });
}

thc_node builder_untyped_real(Recorder* builder, double value) noexcept {
  return node_from(builder, [&](Builder& b) { return b.untyped_real(value); });
}

thc_node builder_value(Recorder* builder, thc_node place) noexcept {
  return node_from(builder, [&](Builder& b) { return b.value(place); });
}

thc_node builder_index(Recorder* builder, thc_index index, thc_axis axis,
                       thc_element_type kind) noexcept {
  return node_from(builder, [&](Builder& b) {
    const auto wanted = to_enum<kernel::Index>(index, "index", THC_INDEX_ELEMENT_COUNT);
    return index == THC_INDEX_ELEMENT_COUNT ? b.point_elements(to_type(kind).kind)
                                            : b.index(wanted, to_axis(axis), to_type(kind).kind);
  });
}

thc_node builder_field_extent(Recorder* builder, thc_node field, thc_axis axis,
                              thc_element_type kind) noexcept {
  return node_from(builder, [&](Builder& b) {
    return b.field_extent(field, to_axis(axis), to_type(kind).kind);
  });
}

thc_node builder_apply(Recorder* builder, const char* name, const thc_node* operands,
                       int32_t count) noexcept {
  return node_from(builder, [&](Builder& b) {
    return b.apply(to_word(name, "name"), to_nodes(operands, count));
  });
}

thc_node builder_convert(Recorder* builder, thc_element_type kind, int32_t width,
                         thc_node value) noexcept {
  return node_from(builder, [&](Builder& b) { return b.convert(to_type(kind, width), value); });
}

thc_node builder_reinterpret(Recorder* builder, thc_element_type kind, int32_t width,
                             thc_node value) noexcept {
  return node_from(builder, [&](Builder& b) { return b.reinterpret(to_type(kind, width), value); });
}

thc_node builder_vector(Recorder* builder, thc_element_type kind, int32_t width,
                        const thc_node* parts, int32_t count) noexcept {
  return node_from(
      builder, [&](Builder& b) { return b.vector(to_type(kind, width), to_nodes(parts, count)); });
}

thc_node builder_swizzle(Recorder* builder, thc_node value, const char* lanes) noexcept {
  return node_from(builder, [&](Builder& b) { return b.swizzle(value, to_word(lanes, "lanes")); });
}

thc_node builder_variable(Recorder* builder, thc_element_type kind, int32_t width,
                          const thc_node* extents, int32_t count,
                          thc_variable_flags flags) noexcept {
  return node_from(builder, [&](Builder& b) {
    return b.variable(to_type(kind, width), to_nodes(extents, count), to_qualifiers(flags));
  });
}

thc_node builder_field_variable(Recorder* builder, thc_node field, thc_field_part part,
                                const thc_node* extents, int32_t count,
                                thc_variable_flags flags) noexcept {
  return node_from(builder, [&](Builder& b) {
    return b.field_variable(field, to_enum<kernel::Part>(part, "part", THC_FIELD_PART_ELEMENT),
                            to_nodes(extents, count), to_qualifiers(flags));
  });
}

thc_node builder_constant_array(Recorder* builder, thc_element_type kind, int32_t width,
                                const thc_node* extents, int32_t count, const void* values,
                                int64_t bytes) noexcept {
  return node_from(builder, [&](Builder& b) {
    require_between(bytes, "bytes", 0, INT64_MAX);
    require_pointer(values != nullptr || bytes == 0, "values");
    return b.constant_array(
        to_type(kind, width), to_nodes(extents, count),
        {static_cast<const std::byte*>(values), static_cast<std::size_t>(bytes)});
  });
}

thc_node builder_array_element(Recorder* builder, thc_node array, const thc_node* indices,
                               int32_t count) noexcept {
  return node_from(builder, [&](Builder& b) { return b.element(array, to_nodes(indices, count)); });
}

thc_node builder_pointer(Recorder* builder, thc_node place) noexcept {
  return node_from(builder, [&](Builder& b) { return b.pointer(place); });
}

int32_t builder_assign(Recorder* builder, thc_node place, const char* op, thc_node value) noexcept {
  return success_of(builder, [&](Builder& b) { b.assign(place, to_word(op, "op"), value); });
}

thc_node builder_read(Recorder* builder, thc_node field, const thc_node* indices, int32_t count,
                      thc_node element) noexcept {
  return node_from(builder,
                   [&](Builder& b) { return b.read(field, to_nodes(indices, count), element); });
}

int32_t builder_write(Recorder* builder, thc_node output, const thc_node* indices, int32_t count,
                      thc_node element, thc_node value) noexcept {
  return success_of(builder,
                    [&](Builder& b) { b.write(output, value, to_nodes(indices, count), element); });
}

thc_node builder_output_element(Recorder* builder, thc_node output, const thc_node* indices,
                                int32_t count, thc_node element) noexcept {
  return node_from(builder, [&](Builder& b) {
    return b.output_element(output, to_nodes(indices, count), element);
  });
}

int32_t builder_begin(Recorder* builder, thc_block block) noexcept {
  return success_of(builder, [&](Builder& b) {
    b.begin(to_enum<kernel::BlockKind>(block, "block", THC_BLOCK_STEP));
  });
}

int32_t builder_begin_element_loop(Recorder* builder, int32_t elements) noexcept {
  return success_of(builder, [&](Builder& b) { b.begin_element_loop(elements); });
}

int32_t builder_test(Recorder* builder, thc_node condition) noexcept {
  return success_of(builder, [&](Builder& b) { b.test(condition); });
}

int32_t builder_end(Recorder* builder) noexcept {
  return success_of(builder, [](Builder& b) { b.end(); });
}

int32_t builder_command(Recorder* builder, thc_command command) noexcept {
  return success_of(builder, [&](Builder& b) {
    switch (to_enum<thc_command>(command, "command", THC_COMMAND_PASS)) {
      case THC_COMMAND_BREAK:
        return b.break_loop();
      case THC_COMMAND_CONTINUE:
        return b.continue_loop();
      case THC_COMMAND_SYNC_LOCAL:
        return b.barrier(kernel::Space::local);
      case THC_COMMAND_SYNC_GLOBAL:
        return b.barrier(kernel::Space::global);
      case THC_COMMAND_PASS:
        return b.pass();
      default:
        return b.debug();
    }
  });
}

}  // namespace thc::native
