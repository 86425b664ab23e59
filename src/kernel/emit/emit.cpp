#include "kernel/emit/emit.hpp"

#include <cstring>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "kernel/emit/statements.hpp"

namespace thc::kernel {
namespace emit {
namespace {

// A declaration, which is left out unless something mentions its name.
struct Definition {
  std::string name;
  std::string text;
};

class KernelWriter {
 public:
  KernelWriter(const Program& program, const Variant& variant, Dialect dialect, int group_rows,
               int group_columns)
      : program_(program),
        variant_(variant),
        threading_(variant.threading),
        group_{1, group_rows, group_columns},
        prelude_(dialect),
        code_(prelude_, variant.expressions, variant.variables, program.fields),
        long_(prelude_.type(long_type)) {}

  // Writes from the end backwards, so that each part knows what the later ones use.
  EmittedKernel write() && {
    result_.packing = plan_packing(program_, variant_);
    declare_positions();
    const std::vector<Definition> positions = std::exchange(definitions_, {});
    declare_own_points();
    prepend(StatementWriter(prelude_, program_, variant_, own_, nullptr).write(variant_.body));
    prepend("\n");
    prepend_used(definitions_);
    if (const std::string test = surplus_test(); !variant_.analysis.cooperative()) {
      prepend(text("if ({}) return;\n", test));
    }
    if (result_.packing) prepend(packed_path(prelude_, program_, variant_, own_, *result_.packing));
    if (!program_.trusts_indices) prepend(zero_local_memory());
    prepend_used(positions);
    const std::string tables = declare_arrays();
    const std::string head = signature();
    result_.text = prelude_.around(text("{}{} {{\n{}}}\n", tables, head, body_));
    result_.entry = prelude_.language().entry;
    result_.options = prelude_.language().options;
    return std::move(result_);
  }

 private:
  void prepend(const std::string& lines) {
    collect_words(lines, used_);
    body_.insert(0, lines);
  }

  void prepend_used(const std::vector<Definition>& definitions) {
    for (auto each = definitions.rbegin(); each != definitions.rend(); ++each) {
      if (used_.contains(each->name)) prepend(each->text);
    }
  }

  Code declare(const std::string& type, const std::string& name, const std::string& value) {
    definitions_.push_back({name, text("{} {} = {};\n", type, name, value)});
    return {name};
  }

  bool has_axis(int axis) const { return axis >= max_axes - threading_.axes; }
  // Work of no axes still has a group of columns, all surplus but the first.
  bool has_surplus(int axis) const { return group_[axis] > 1 || result_.packing; }

  // See Note [Groups on a device].
  void declare_positions() {
    const std::string fixed = "const " + long_;
    for (int axis = 0; axis < max_axes; ++axis) {
      const std::string name = axis_name(axis);
      const WorkExtent& work = threading_.work[axis];
      declare(fixed, name + 's',
              (work.field == no_id ? number(work.fixed)
                                   : extent_of(program_.fields[work.field], work.axis))
                  .text);
      const Code size = declare("const int", "local_" + name + 's', text("{}", group_[axis]));
      const Code local =
          declare("const int", "local_" + name,
                  group_[axis] == 1 ? "0" : prelude_.language().local_position[axis]);
      std::string group =
          text("first_{}_group + {}", name, prelude_.language().group_position[axis]);
      if (axis == layer_axis && threading_.elements != 0) {
        declare("const int", "element", text("({}) % {}", group, threading_.elements));
        group = text("({}) / {}", group, threading_.elements);
      }
      const Code index = declare(fixed, "group_" + name, has_axis(axis) ? group : "0");
      declare(result_.packing ? long_ : fixed, name,
              group_[axis] == 1 ? index.text : plus(times(index, size), local).text);
    }
    declare("const int", "local_thread", "local_row * local_columns + local_column");
  }

  std::string surplus_test() const {
    std::vector<std::string> tests;
    for (int axis = 0; axis < max_axes; ++axis) {
      if (axis == column_axis || (has_axis(axis) && has_surplus(axis))) {
        tests.push_back(text("{0} >= {0}s", axis_name(axis)));
      }
    }
    return joined(tests, " || ");
  }

  Point own_point(FieldId id, bool writing) {
    const Field& field = program_.fields[id];
    const bool cooperative = variant_.analysis.cooperative();
    const std::string stem = field_name(field) + (field.is_output && !writing ? "_read" : "");
    std::vector<std::string> tests;
    if (writing && cooperative) tests.push_back(text("!({})", surplus_test()));
    Codes indices;
    for (int axis = max_axes - field.axes; axis < max_axes; ++axis) {
      const Code extent = extent_of(field, axis);
      Code index{axis_name(axis)};
      if (!writing && extent.constant == 1) {
        indices.push_back(number(0));
        continue;
      }
      const WorkExtent& work = threading_.work[axis];
      const bool is_work = work.field == id && work.axis == axis;
      if (!writing && extent.constant < 0 && (!is_work || cooperative)) {
        index = declare("const " + long_, stem + '_' + index.text,
                        text("{} == 1 ? 0 : {}", extent.text, index.text));
      }
      // The launch has checked the field's extents, so only a surplus thread can be outside it.
      if (!writing && cooperative) tests.push_back(text("{} < {}", index.text, extent.text));
      indices.push_back(index);
    }
    Point point{point_number(field, indices)};
    if (point.number.binding != Binding::name) {
      point.number = declare("const " + long_, stem + "_point", point.number.text);
    }
    if (!tests.empty()) {
      point.tests = {declare("const bool", stem + "_inside", joined(tests, " && ")).text};
    }
    return point;
  }

  void declare_own_points() {
    for (FieldId id = 0; id < program_.fields.size(); ++id) {
      own_.read.push_back(own_point(id, false));
      own_.written.push_back(program_.fields[id].is_output ? own_point(id, true) : Point{});
    }
  }

  // The group's threads share the zeroing.
  std::string zero_local_memory() {
    std::string lines;
    for (VariableId id = 0; id < variant_.variables.size(); ++id) {
      const Variable& variable = variant_.variables[id];
      if (variable.space != Space::local) continue;
      lines += text("for (int i = local_thread; i < {}; i += {}) (({}{}*)&{})[i] = {};\n",
                    variable.count(), group_[row_axis] * group_[column_axis],
                    prelude_.language().local_pointer, prelude_.type(variable.type),
                    code_.place(id).text, zero(prelude_, variable.type).text);
    }
    return lines.empty() ? lines : text("{}{};\n", lines, prelude_.language().local_barrier);
  }

  std::string initialiser(const Variable& table, std::size_t axis, const std::byte*& next) {
    if (axis == table.extents.size()) {
      Codes lanes;
      const std::size_t size = element_size(table.type.kind);
      for (int i = 0; i < table.type.width; ++i) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, next + i * size, size);
        lanes.push_back(literal(prelude_, table.type.kind, bits));
      }
      next += table.type.bytes();
      const bool is_struct = !prelude_.has_vectors() && !table.type.is_scalar();
      return is_struct ? braced(lanes) : prelude_.vector(table.type, lanes).text;
    }
    Codes items;
    for (std::int64_t i = 0; i < table.extents[axis]; ++i) {
      items.push_back({initialiser(table, axis + 1, next)});
    }
    return braced(items);
  }

  // Local arrays go at the top of the kernel, as OpenCL C demands. Returns the constant ones.
  std::string declare_arrays() {
    std::string locals;
    std::string tables;
    for (VariableId id = 0; id < variant_.variables.size(); ++id) {
      const Variable& variable = variant_.variables[id];
      if (variable.space == Space::local) {
        locals += text("{}{};\n", prelude_.language().local, code_.declarator(id));
      } else if (variable.space == Space::constant) {
        const std::byte* next = variable.values.data();
        tables += text("{}{} = {};\n\n", prelude_.language().constant, code_.declarator(id),
                       initialiser(variable, 0, next));
      }
    }
    if (used_.contains("warp_values")) {
      locals += text("local ulong warp_values[{}];\n", group_[row_axis] * group_[column_axis]);
    }
    prepend(locals);
    return tables;
  }

  // A launch that is checked refuses an output that overlaps an indexed input.
  bool is_unaliased(FieldId id) const {
    if (program_.trusts_indices) return program_.has_no_overlap;
    return !program_.fields[id].is_output && !variant_.analysis.fields[id].only_own_point;
  }

  std::string signature() {
    using Is = SourceParameter::Is;
    std::vector<std::string> list;
    const auto take = [&](const std::string& type, const std::string& name, SourceParameter what) {
      if (!used_.contains(name)) return false;
      list.push_back(type + name);
      result_.parameters.push_back(what);
      const std::size_t bytes = what.is == Is::parameter ? program_.parameters[what.id].bytes() : 8;
      result_.argument_bytes = round_up(result_.argument_bytes, bytes) + bytes;
      return true;
    };
    std::string offsets;
    const auto take_address = [&](const std::string& type, const std::string& name,
                                  SourceParameter what) {
      if (!take(type, name, what) || !prelude_.language().takes_offsets) return;
      list.push_back(text("ulong {}_offset", name));
      result_.argument_bytes += 8;
      offsets += text("{0} += {0}_offset / sizeof *{0};\n", name);
    };
    for (FieldId id = 0; id < program_.fields.size(); ++id) {
      const Field& field = program_.fields[id];
      const std::string name = field_name(field);
      take_address(text("{} {}", pointer_to(prelude_, field, 1),
                        is_unaliased(id) ? prelude_.language().unaliased : ""),
                   name, {Is::address, id});
      for (const Axis axis : {layer_axis, row_axis, column_axis}) {
        take(long_ + ' ', text("{}_{}s", name, axis_name(axis)), {Is::extent, id, axis});
      }
    }
    for (std::uint32_t id = 0; id < program_.parameters.size(); ++id) {
      const std::string name = text("p{}", id);
      if (!used_.contains(name)) continue;  // Or asking for its type would define that.
      take(prelude_.type(stored_as(program_.parameters[id])) + ' ', name, {Is::parameter, id});
    }
    for (const Axis axis : {layer_axis, row_axis, column_axis}) {
      take(long_ + ' ', text("first_{}_group", axis_name(axis)), {Is::first_group, no_id, axis});
    }
    take(long_ + ' ', "packs", {Is::packs});
    take(long_ + ' ', "packs_in_row", {Is::packs_in_row});
    take_address(text("{}{}* ", prelude_.language().global, long_), "fault", {Is::fault_record});
    prepend(offsets);
    const std::string attributes =
        prelude_.language().kernel_attributes(group_[row_axis], group_[column_axis]);
    return text("{}\nvoid run({})", attributes, joined(list, ", "));
  }

  const Program& program_;
  const Variant& variant_;
  const Threading& threading_;
  std::array<int, max_axes> group_;
  Prelude prelude_;
  ExpressionWriter code_;
  std::string long_;
  OwnPoints own_;
  std::vector<Definition> definitions_;
  std::set<std::string> used_;
  std::string body_;
  EmittedKernel result_;
};

}  // namespace
}  // namespace emit

EmittedKernel emit_kernel(const Program& program, const Variant& variant, Dialect dialect,
                          int group_rows, int group_columns) {
  return emit::KernelWriter(program, variant, dialect, group_rows, group_columns).write();
}

std::string kernel_source(const Program& program, const Variant& variant, Dialect dialect) {
  const Threading& threading = variant.threading;
  return emit_kernel(program, variant, dialect, threading.group_rows, threading.group_columns).text;
}

std::string expression_source(std::span<const Expression> expressions,
                              std::span<const Variable> variables, std::span<const Field> fields,
                              ExpressionId id, Dialect dialect) {
  emit::Prelude prelude(dialect);
  return emit::ExpressionWriter(prelude, expressions, variables, fields)(id).text;
}

}  // namespace thc::kernel
