#include "kernel/emit/statements.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace thc::kernel::emit {
namespace {

// The step of a loop, if the head of C's `for` can hold it.
const Assign* simple_step(const Loop& loop) {
  return loop.step.size() == 1 ? std::get_if<Assign>(&loop.step[0].is) : nullptr;
}

}  // namespace

Code point_number(const Field& field, const Codes& indices) {
  Code point = number(0);
  for (int i = 0; i < field.axes; ++i) {
    point = plus(times(point, extent_of(field, max_axes - field.axes + i)), indices[i]);
  }
  return point;
}

Code points_in(const Field& field) {
  return times(extent_of(field, layer_axis),
               times(extent_of(field, row_axis), extent_of(field, column_axis)));
}

StatementWriter::StatementWriter(Prelude& prelude, const Program& program, const Variant& variant,
                                 const OwnPoints& own, const Packing* packing)
    : prelude_(prelude),
      program_(program),
      variant_(variant),
      own_(own),
      packing_(packing),
      code_(prelude, variant.expressions, variant.variables, program.fields) {}

std::string StatementWriter::write(const Block& block) && {
  add(block);
  return std::move(out_);
}

void StatementWriter::add(const Block& block) {
  for (std::size_t i = 0; i < block.size(); ++i) {
    if (i + 1 < block.size() && add_as_one(block[i], block[i + 1])) {
      ++i;
    } else {
      std::visit([this](const auto& statement) { add(statement); }, block[i].is);
    }
  }
}

// A declaration and its first value, or a loop and the start of its counter.
bool StatementWriter::add_as_one(const Statement& first, const Statement& second) {
  const auto* start = std::get_if<Assign>(&first.is);
  const auto* loop = std::get_if<Loop>(&second.is);
  const Assign* step = loop != nullptr ? simple_step(*loop) : nullptr;
  if (start != nullptr && step != nullptr && step->place.variable == start->place.variable) {
    add(*loop, assignment(*start));
    return true;
  }
  const auto* declare = std::get_if<Declare>(&first.is);
  const auto* assign = std::get_if<Assign>(&second.is);
  if (declare == nullptr || assign == nullptr || assign->place.variable != declare->variable ||
      !assign->place.indices.empty() || assign->lanes.count != 0) {
    return false;
  }
  const Code value = code_(assign->value);
  std::set<std::string> used;
  collect_words(value.text, used);
  if (used.contains(code_.place(declare->variable).text)) return false;
  line(text("{} = {};", code_.declarator(declare->variable), value.text));
  return true;
}

void StatementWriter::add(const Declare& declare) {
  const Variable& variable = variant_.variables[declare.variable];
  const std::size_t axes = variable.extents.size();
  if (axes != 0 && program_.trusts_indices) return line(code_.declarator(declare.variable) + ';');
  // The elements that the braces leave out are zero too.
  line(text("{} = {}{}{};", code_.declarator(declare.variable), std::string(axes, '{'),
            zero(prelude_, variable.type).text, std::string(axes, '}')));
}

std::string StatementWriter::assignment(const Assign& assign) {
  return assignment(code_.place(assign.place),
                    variant_.variables[assign.place.variable].is_volatile, assign.lanes,
                    code_(assign.value));
}

std::string StatementWriter::assignment(const Code& place, bool is_volatile, Lanes lanes,
                                        const Code& value) {
  const int width = place.type.width;
  if (prelude_.has_vectors() || value.type.is_scalar() || (lanes.count == 0 && !is_volatile)) {
    const Code target = lanes.count == 0 ? place : swizzle(prelude_, place, lanes);
    return text("{} = {}", target.text, value.text);
  }
  // C++ has no swizzles, and does not assign to a volatile struct.
  if (lanes.count == 0) {
    for (; lanes.count < width; ++lanes.count) lanes.lane[lanes.count] = lanes.count;
  }
  const std::string name = "set_" + swizzle_name(width, lanes);
  const std::string head =
      text("__device__ void {}({}{}& a, {} b)", name, is_volatile ? "volatile " : "",
           prelude_.type(place.type), prelude_.type(value.type));
  prelude_.define(head, [&] {
    std::string body;
    for (int i = 0; i < lanes.count; ++i) {
      body += text("a.{} = b.{};\n", lane_name(width, lanes.lane[i]), lane_name(lanes.count, i));
    }
    return text("{} {{\n{}}}\n", head, body);
  });
  return called(name, {place, value}, {}).text;
}

Code StatementWriter::named(const Code& value, const char* prefix) {
  if (value.binding == Binding::name) return value;
  Code name{text("{}{}", prefix, names_++), value.type};
  line(text("const {} {} = {};", prelude_.type(value.type), name.text, value.text));
  return name;
}

// A long, or a number. Its test, if it needs one, goes to `point`.
Code StatementWriter::bounded_index(ExpressionId id, const Code& extent, Point& point) {
  Code index = code_(id);
  if (index.constant >= 0) {
    index = number(index.constant);
    if (index.constant < extent.constant) return index;
  }
  if (index.type != long_type) index = {index.text, long_type, Binding::postfix};
  index = named(index, "i");
  if (program_.trusts_indices) return index;
  point.tests.push_back(prelude_
                            .helper("inside", int_type, {index, extent},
                                    [](const Codes&) { return "(ulong)a < (ulong)b"; })
                            .text);
  return index;
}

StatementWriter::Target StatementWriter::locate(const Access& access, int width, bool writing) {
  const Field& field = program_.fields[access.field];
  const bool packed = packing_ != nullptr &&
                      std::any_of(packing_->fields.begin(), packing_->fields.end(),
                                  [&](const PackedField& each) { return each.id == access.field; });
  Point point;
  if (packed) {
    point.number = {"k"};
  } else if (access.own_point) {
    point = (writing ? own_.written : own_.read)[access.field];
  } else {
    Codes indices;
    for (int i = 0; i < field.axes; ++i) {
      const Code extent = extent_of(field, max_axes - field.axes + i);
      indices.push_back(bounded_index(access.indices[i], extent, point));
    }
    point.number = point_number(field, indices);
  }
  const Code element = access.element == no_id
                           ? number(0)
                           : bounded_index(access.element, number(field.elements()), point);

  const Code plane = packed ? number(packing_->points) : points_in(field);
  const Code component_step = field.interleaved ? number(1) : plane;
  const Code first = plus(times(point.number, number(field.interleaved ? field.components() : 1)),
                          times(times(element, number(field.element_step())), component_step));
  Target target{{}, joined(point.tests, " && ")};
  for (int i = 0; i < width; ++i) {
    const Code at = plus(first, times(number(std::int64_t{i} * field.lane_step()), component_step));
    target.lanes.push_back({text("{}{}[{}]", field_name(field), packed ? "_pack" : "", at.text),
                            stored_as({field.kind(), 1}), Binding::postfix});
  }
  return target;
}

Code StatementWriter::address_of(const Access& consecutive) {
  return plus({field_name(program_.fields[consecutive.field])}, code_(consecutive.indices[0]));
}

void StatementWriter::add_result(VariableId result, const std::string& value) {
  line(text("const {} = {};", code_.declarator(result), value));
}

void StatementWriter::add(const Read& read) {
  const Type type = variant_.variables[read.result].type;
  if (read.access.consecutive) {
    const Code bits = load_lanes(prelude_, address_of(read.access), stored_as(type));
    return add_result(read.result, reinterpret(prelude_, bits, type).text);
  }
  const Target source = locate(read.access, type.width, false);
  std::string value =
      reinterpret(prelude_, prelude_.vector(stored_as(type), source.lanes), type).text;
  if (!source.test.empty()) {
    value = text("{} ? {} : {}", source.test, value, zero(prelude_, type).text);
  }
  add_result(read.result, value);
}

void StatementWriter::add(const Write& write) {
  const Type type = variant_.expressions[write.value].type;
  const Code value = code_.stored(write.value);
  if (write.access.consecutive) return line(store_lanes(prelude_, address_of(write.access), value));
  const Target target = locate(write.access, type.width, true);
  const std::string guard = target.test.empty() ? "" : text("if ({}) ", target.test);
  if (type.is_scalar()) return line(text("{}{} = {};", guard, target.lanes[0].text, value.text));
  if (!guard.empty()) line(guard + '{');
  const Code name = named(value, "w");
  for (int i = 0; i < type.width; ++i) {
    line(text("{} = {};", target.lanes[i].text, lane_of(name, i).text));
  }
  if (!guard.empty()) line("}");
}

void StatementWriter::add(const Atomic& atomic) {
  const auto* place = std::get_if<Place>(&atomic.target);
  const Target target = place != nullptr ? Target{{code_.place(*place)}, ""}
                                         : locate(std::get<Access>(atomic.target), 1, true);
  Codes operands;
  if (atomic.op == AtomicOp::cmpxchg) operands.push_back(code_(atomic.expected));
  operands.push_back(code_(atomic.value));
  const Code old = prelude_.language().atomic(prelude_, atomic.op,
                                              place != nullptr ? Space::local : Space::global,
                                              target.lanes[0], operands);
  add_result(atomic.result,
             target.test.empty() ? old.text : text("{} ? {} : 0", target.test, old.text));
}

void StatementWriter::add(const Shuffle& shuffle) {
  const Code value = code_(shuffle.value);
  add_result(shuffle.result, emit::shuffle(prelude_, value, code_(shuffle.lane)).text);
}

void StatementWriter::add(const Ballot& ballot) {
  add_result(ballot.result, prelude_.language().ballot(prelude_, code_(ballot.condition)).text);
}

void StatementWriter::add(const RequireIndex& required) {
  const Code index = code_(required.index);
  line(checked_index(prelude_, index, code_(required.extent)).text + ';');
}

void StatementWriter::add(const If& choice) {
  int open = 1;
  for (const Branch& branch : choice.branches) {
    const bool first = &branch == choice.branches.data();
    if (!branch.head.empty()) {
      line("} else {");
      add(branch.head);
      ++open;
    }
    line(text("{}if ({}) {{", first || !branch.head.empty() ? "" : "} else ",
              code_(branch.condition).text));
    add(branch.body);
  }
  if (!choice.otherwise.empty()) {
    line("} else {");
    add(choice.otherwise);
  }
  for (; open > 0; --open) line("}");
}

void StatementWriter::add(const Loop& loop, const std::string& start) {
  const Code condition = code_(loop.condition);
  const Assign* step = simple_step(loop);
  const bool plain = loop.head.empty() && (step != nullptr || loop.step.empty());
  if (step != nullptr) {
    line(text("for ({};{}; {}) {{", start, plain ? ' ' + condition.text : "", assignment(*step)));
  } else if (loop.step.empty()) {
    line(text("while ({}) {{", plain ? condition.text : "true"));
  } else {
    line(text("for (bool again{0} = false;; again{0} = true) {{\nif (again{0}) {{", names_++));
    add(loop.step);
    line("}");
  }
  if (!plain) {
    add(loop.head);
    line(text("if ({}) break;", prefixed("!", condition, int_type).text));
  }
  add(loop.body);
  line("}");
}

void StatementWriter::add(const Scope& scope) {
  line("{");
  add(scope.body);
  line("}");
}

void StatementWriter::add(const Barrier& barrier) {
  const Language& language = prelude_.language();
  line(text("{};",
            barrier.orders == Space::local ? language.local_barrier : language.global_barrier));
}

}  // namespace thc::kernel::emit
