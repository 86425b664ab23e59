// The builder's fields, and accesses to them.
#include "kernel/builder/builder.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/ir/limits.hpp"

namespace thc::kernel {

Node Builder::add_field(const FieldShape& shape, bool is_output) {
  if (program_.fields.size() == limits::fields) {
    misuse("the kernel has too many fields; the limit is {}", limits::fields);
  }
  Field field = checked_field(shape);
  std::vector<FieldId>& slots = is_output ? program_.outputs : program_.inputs;
  field.is_output = is_output;
  field.slot = static_cast<int>(slots.size());
  slots.push_back(static_cast<FieldId>(program_.fields.size()));
  program_.fields.push_back(field);
  return add({.role = is_output ? Role::output : Role::input, .id = slots.back()});
}

Access Builder::access(std::string_view what, FieldId id, Nodes indices, Node element) {
  const Field& field = program_.fields[id];
  if (!indices.empty() && std::ssize(indices) != field.axes) {
    misuse("{} has {} indices, but the field has {} axes", what, indices.size(), field.axes);
  }
  if (element != no_node && field.form == FieldForm::colour) {
    misuse("{} cannot take one element of a colour field", what);
  }
  Access result{.field = id, .own_point = indices.empty(), .indices = values_of(what, indices)};
  for (ExpressionId& index : result.indices) index = pool_.subscript(what, index);
  if (element != no_node) result.element = pool_.subscript(what, value_of(what, element));
  return result;
}

Type Builder::access_type(std::string_view what, const Access& access) const {
  return value_type(what, program_.fields[access.field],
                    access.element == no_id ? Part::point : Part::element);
}

ExpressionId Builder::emit_read(const Access& access, Type type) {
  const Field& field = program_.fields[access.field];
  const VariableId result = add_variable({.type = {field.kind(), type.width}, .is_result = true});
  emit({Read{result, access}});
  return decode(pool_, field, load(result, blocks_.scope()), type);
}

void Builder::emit_write(const Access& access, Term value, Type type) {
  const Field& field = program_.fields[access.field];
  const ElementType destination = field.form == FieldForm::colour ? type.kind : field.stored;
  const ExpressionId raw =
      encode(pool_, field, settle_to_store(pool_, "write", value, destination), type);
  emit({Write{access, raw}});
}

Node Builder::read(Node field, Nodes indices, Node element) {
  const Access source = access("read", field_of("read", field), indices, element);
  return add({.value = emit_read(source, access_type("read", source)), .unused = "read"});
}

void Builder::write(Node output, Node value, Nodes indices, Node element) {
  const FieldId id = with_role("write", output, {Role::output}).id;
  if (element == no_node) {
    draft().writes_points = true;
    check_element_mode();
  }
  const Access target = access("write", id, indices, element);
  emit_write(target, term_of("write", value), access_type("write", target));
}

Access Builder::consecutive_access(std::string_view what, FieldId id, Node index, int width) {
  constexpr std::size_t widest_bytes = 16;
  const Field& field = program_.fields[id];
  if (!program_.trusts_indices || field.axes != 1 || field.components() != 1) {
    misuse("{} needs trusted indices, and a field of scalars with one axis", what);
  }
  if (!is_width(width) || width == 3 || Type{field.kind(), width}.bytes() > widest_bytes) {
    misuse("{} cannot move {} of {} in one access", what, width, element_name(field.stored));
  }
  Access result = access(what, id, {index}, no_node);
  result.consecutive = width > 1;
  return result;
}

Node Builder::read_lanes(Node field, Node index, int width) {
  constexpr const char* what = "read_lanes";
  const Access source = consecutive_access(what, field_of(what, field), index, width);
  return add_value(emit_read(source, {access_type(what, source).kind, width}));
}

void Builder::write_lanes(Node output, Node index, Node value) {
  constexpr const char* what = "write_lanes";
  const ExpressionId lanes = value_of(what, value);
  const int width = pool_.type(lanes).width;
  const Access target =
      consecutive_access(what, with_role(what, output, {Role::output}).id, index, width);
  emit_write(target, {lanes}, {access_type(what, target).kind, width});
}

void Builder::require_index(Node index, Node extent) {
  const auto as_long = [this](Node node) {
    constexpr const char* what = "require_index";
    return pool_.convert(pool_.subscript(what, value_of(what, node)), Kind::int64);
  };
  emit({RequireIndex{as_long(index), as_long(extent)}});
}

Node Builder::output_element(Node output, Nodes indices, Node element) {
  constexpr const char* what = "an output's element";
  const FieldId id = with_role(what, output, {Role::output}).id;
  const Field& field = program_.fields[id];
  if (field.form == FieldForm::colour) misuse("{} cannot be of a colour field", what);
  if (element == no_node && field.elements() != 1) {
    misuse("{} needs an element's index, since its points have {}", what, field.elements());
  }
  return add({.role = Role::place, .access = access(what, id, indices, element)});
}

}  // namespace thc::kernel
