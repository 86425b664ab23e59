#include "kernel/host/native/translate.hpp"

#include <utility>

#include "base/error.hpp"
#include "kernel/host/expressions.hpp"
#include "kernel/host/native/spelling.hpp"
#include "kernel/host/native/uniformity.hpp"
#include "kernel/ir/walk.hpp"

namespace thc::kernel::host {
namespace {

// The C expression for what an atomic leaves where it found `old`.
std::string atomic_result(AtomicOp op, Kind kind, const std::string& value,
                          const std::string& expected) {
  switch (op) {
    case AtomicOp::xchg:
      return value;
    case AtomicOp::cmpxchg:
      return text("(old == {} ? {} : old)", expected, value);
    case AtomicOp::min:
    case AtomicOp::max:
      return text("{}_{}(old, {})", op == AtomicOp::min ? "min" : "max", c_type(kind), value);
    case AtomicOp::add:
      return "old + " + value;
    case AtomicOp::sub:
      return "old - " + value;
    case AtomicOp::bit_and:
      return "old & " + value;
    case AtomicOp::bit_or:
      return "old | " + value;
    case AtomicOp::bit_xor:
      break;
  }
  return "old ^ " + value;
}

class Translation final : ExpressionLowering {
 public:
  Translation(const Program& program, const Variant& variant, BlockWriter& code)
      : ExpressionLowering(program, variant, code),
        code_(code),
        uniformity_(find_uniformity(program, variant)),
        homes_(variant.variables.size()) {}

  BlockWriter::Source translate() {
    for (VariableId id = 0; id < homes_.size(); ++id) {
      const Variable& variable = variant_.variables[id];
      if (variable.space != Space::local) continue;
      homes_[id] = {
          code_.declare_local(variable.type.kind, variable.count() * scalars_in(variable.type))};
    }
    add(variant_.body);
    return code_.finish(has_loops_);
  }

 private:
  // Where an access goes. The texts are valid until the region ends.
  struct Location {
    std::string cell(std::size_t lane) const {
      return text("{}[{} + {} * {}]", address, offset, lane, lane_stride);
    }

    std::string address;
    std::string offset;
    std::string lane_stride;
    std::string condition;  // Whether the thread is active, and the access in bounds.
    bool is_uniform;
  };

  std::string use(const Scalar& value) { return code_.use(value); }
  std::string active() { return mask_ ? use(*mask_) : "1"; }
  Scalar number(std::int64_t value) { return code_.bits(Kind::int64, value); }
  Scalar long_of(ExpressionId id) { return code_.convert(scalar(id), Kind::int64); }
  Scalar copy_of(const Scalar& value) {
    return code_.define(value.kind, use(value), code_.is_uniform(value));
  }
  Scalar is_within(const Scalar& index, const Scalar& extent) {
    return code_.apply(Op::less, index.as(Kind::uint64), extent.as(Kind::uint64));
  }
  Scalar plus_times(const Scalar& sum, const Scalar& a, const Scalar& b) {
    return code_.apply(Op::add, sum, code_.apply(Op::multiply, a, b));
  }

  // Writes statements that each thread runs by itself.
  template <class Write>
  void serially(const Write& write) {
    code_.add_to_region(text("if ({}) {{", active()));
    const bool was_serial = std::exchange(code_.is_serial, true);
    const std::optional<Scalar> outer = std::exchange(mask_, std::nullopt);
    write();
    mask_ = outer;
    code_.is_serial = was_serial;
    code_.add_to_region("}");
  }

  Scalar compute_if(const Scalar& condition, const std::function<Scalar()>& compute) override {
    Scalar result;
    serially([&] {
      code_.add_to_region(text("if ({}) {{", use(condition)));
      result = compute();
      code_.add_to_region("}");
    });
    return result;
  }

  // Variables and arrays.

  void require(const Scalar& index, const Scalar& extent) {
    const std::string is_bad = text("{0} < 0 || {0} >= {1}", use(index), use(extent));
    if (code_.is_uniform(index) && code_.is_uniform(extent) && !mask_ && !code_.is_serial) {
      code_.add_after_region(
          text("if ({}) {{ REPORT(0, {}, {}); return; }}", is_bad, use(index), use(extent)));
    } else {
      code_.add_to_region(
          text("if ({} && ({})) {}", active(), is_bad, code_.failure(use(index), use(extent))));
    }
  }

  // The place of an element's first lane among the array's scalars.
  Scalar array_offset(VariableId id, const std::vector<ExpressionId>& indices, bool checks) {
    const Variable& variable = variant_.variables[id];
    Scalar offset = number(0);
    for (std::size_t axis = 0; axis < indices.size(); ++axis) {
      const Scalar index = long_of(indices[axis]);
      const Scalar extent = number(variable.extents[axis]);
      if (checks) require(index, extent);
      offset = plus_times(index, offset, extent);
    }
    return code_.apply(Op::multiply, offset, number(scalars_in(variable.type)));
  }

  std::string array_cell(VariableId id, const Scalar& offset, std::size_t lane) {
    const Variable& variable = variant_.variables[id];
    const auto fast = code_.fast_index(offset, nullptr);
    const std::string index =
        text("{} + {}", fast ? text("(fast ? {} : {})", *fast, use(offset)) : use(offset), lane);
    if (variable.space != Space::constant) return text("{}({})", use(homes_[id][0]), index);
    return text("((const {}*){})[{}]", c_type(variable.type.kind),
                code_.table_entry(variable.values.data()), index);
  }

  static bool is_plain(const Variable& variable) {
    return variable.space == Space::thread && variable.extents.empty();
  }

  static std::int64_t scalars_in(Type type) {
    return static_cast<std::int64_t>(type.bytes() / element_size(type.kind));
  }

  Value load(const Expression& node) override {
    const Variable& variable = variant_.variables[node.id];
    if (variable.is_result) return homes_[node.id];
    Value lanes;
    if (is_plain(variable)) {
      // A copy keeps its value when uniform code that assigns the variable runs ahead.
      for (const Scalar& lane : homes_[node.id]) lanes.push_back(copy_of(lane));
      return lanes;
    }
    const Scalar offset = array_offset(node.id, node.operands, node.checks_indices);
    const bool is_constant = variable.space == Space::constant;
    const bool uniform = is_constant && code_.is_uniform(offset) && !code_.is_serial &&
                         !(node.checks_indices && mask_);
    for (int lane = 0; lane < node.type.width; ++lane) {
      const std::string cell = array_cell(node.id, offset, lane);
      lanes.push_back(code_.define(node.type.kind,
                                   text("{} ? {} : 0", uniform ? "1" : active(), cell), uniform));
    }
    return lanes;
  }

  void add(const Declare& declare) {
    const Variable& variable = variant_.variables[declare.variable];
    Value& home = homes_[declare.variable];
    if (variable.extents.empty()) {
      while (std::ssize(home) < variable.type.width) {
        home.push_back(
            code_.define(variable.type.kind, "0", uniformity_.is_uniform[declare.variable]));
      }
      return;
    }
    const std::size_t count = variable.count() * scalars_in(variable.type);
    home = {code_.declare(variable.type.kind, false, count)};
    code_.add_to_region(text("for (i64 i = 0; i < {}; ++i) {}(i) = 0;", count, use(home[0])));
  }

  void add(const Define& define) { homes_[define.result] = value(define.value); }

  void add(const Assign& assign) {
    const Place& place = assign.place;
    const Value lanes = value(assign.value);
    const Value& home = homes_[place.variable];
    std::optional<Scalar> offset;
    if (!is_plain(variant_.variables[place.variable])) {
      offset = array_offset(place.variable, place.indices, place.checks_indices);
    }
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      const std::size_t lane = assign.lanes.count == 0 ? i : assign.lanes.lane[i];
      const std::string given = use(lanes[i]);
      if (offset) {
        code_.add_to_region(
            text("if ({}) {} = {};", active(), array_cell(place.variable, *offset, lane), given));
      } else if (code_.is_uniform(home[lane])) {
        code_.add_ahead(text("{} = {};", use(home[lane]), given));
      } else {
        code_.add_to_region(text("{0} = select_{1}({2}, {3}, {0});", use(home[lane]),
                                 c_type(home[lane].kind), active(), given));
      }
    }
  }

  // Fields.

  Scalar extent_of(FieldId id, int axis) {
    if (!program_.fields[id].has_axis(axis)) return number(1);
    return code_.preset(Op::field_extent, Kind::int64, id, {}, static_cast<Axis>(axis));
  }

  // The longs that index each Axis of a field, and then its element.
  std::array<Scalar, max_axes + 1> coordinates_of(const Access& access, bool is_read) {
    const Field& field = program_.fields[access.field];
    std::array<Scalar, max_axes + 1> coordinates;
    coordinates.fill(number(0));
    for (int i = 0; i < field.axes; ++i) {
      const auto axis = static_cast<Axis>(max_axes - field.axes + i);
      coordinates[axis] = access.own_point ? code_.position(axis) : long_of(access.indices[i]);
      if (access.own_point && is_read) {
        const Scalar repeats = code_.apply(Op::equal, extent_of(access.field, axis), number(1));
        coordinates[axis] = code_.choose(repeats, number(0), coordinates[axis]);
      }
    }
    if (access.element != no_id) coordinates[max_axes] = long_of(access.element);
    return coordinates;
  }

  // See Note [Field layout].
  Location locate(const Access& access, bool is_read) {
    const Field& field = program_.fields[access.field];
    const auto at = coordinates_of(access, is_read);
    const Scalar layers = extent_of(access.field, layer_axis);
    const Scalar rows = extent_of(access.field, row_axis);
    const Scalar columns = extent_of(access.field, column_axis);
    const auto times = [&](const Scalar& a, const Scalar& b) {
      return code_.apply(Op::multiply, a, b);
    };
    const int point_stride = field.interleaved ? field.components() : 1;
    const Scalar component_stride =
        field.interleaved ? number(1) : times(times(layers, rows), columns);
    const Scalar row_start =
        times(plus_times(at[row_axis], at[layer_axis], rows), times(columns, number(point_stride)));
    const Scalar start =
        plus_times(row_start, at[max_axes], times(component_stride, number(field.element_step())));
    const Scalar lane_stride =
        access.consecutive ? number(1) : times(component_stride, number(field.lane_step()));

    // Surplus threads run too in a cooperative kernel.
    const bool checks =
        !program_.trusts_indices || (access.own_point && variant_.analysis.cooperative());
    const bool is_own_column = access.own_point && field.axes != 0;
    const bool uniform =
        is_read && code_.is_uniform(start) && code_.is_uniform(at[column_axis]) && !code_.is_serial;
    // A uniform read runs ahead of its region, and must not pass a write there.
    if (uniform && code_.region_has_store()) code_.end_region();
    const auto fast =
        code_.fast_index(is_own_column ? code_.position(column_axis) : at[column_axis],
                         checks || is_own_column ? &columns : nullptr);
    std::string condition = uniform ? "1" : active();
    if (access.own_point && !is_read && variant_.analysis.cooperative()) {
      const Scalar work = code_.preset(Op::index, Kind::int64, 0, Index::extent, column_axis);
      condition += text(" && {} < {}", use(code_.position(column_axis)), use(work));
    }
    if (checks) {
      const Scalar in_row = code_.apply(Op::bit_and,
                                        code_.apply(Op::bit_and, is_within(at[layer_axis], layers),
                                                    is_within(at[row_axis], rows)),
                                        is_within(at[max_axes], number(field.elements())));
      const bool peels_row = fast && code_.is_uniform(in_row);
      if (peels_row) code_.require_for_fast(in_row);
      condition += text(" && ({} || {}) && ({} || {})", peels_row ? "fast" : "0", use(in_row),
                        fast ? "fast" : "0", use(is_within(at[column_axis], columns)));
    }
    const std::string column =
        fast ? text("(fast ? {} : {})", *fast, use(at[column_axis])) : use(at[column_axis]);
    const std::string address =
        code_.constant("void*", text("c->fields[{}].address", access.field));
    return {text("(({}*){})", c_type(field.kind()), address),
            text("{} + {} * {}", use(start), column, point_stride), use(lane_stride), condition,
            uniform};
  }

  void add(const Read& read) {
    const Type type = variant_.variables[read.result].type;
    const Location from = locate(read.access, true);
    for (int lane = 0; lane < type.width; ++lane) {
      homes_[read.result].push_back(code_.define(
          type.kind, text("{} ? {} : 0", from.condition, from.cell(lane)), from.is_uniform));
    }
  }

  void add(const Write& write) {
    const Value lanes = value(write.value);
    const Location to = locate(write.access, false);
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      code_.add_to_region(text("if ({}) {} = {};", to.condition, to.cell(lane), use(lanes[lane])));
    }
    code_.note_store();
  }

  void add(const Atomic& atomic) {
    const Scalar operand = scalar(atomic.value);
    const Scalar expected = atomic.op == AtomicOp::cmpxchg ? scalar(atomic.expected) : operand;
    std::string condition;
    std::string cell;
    const auto* place = std::get_if<Place>(&atomic.target);
    if (place != nullptr) {
      code_.keep_lanes_in_order();
      const Scalar offset = array_offset(place->variable, place->indices, place->checks_indices);
      condition = active();
      cell = array_cell(place->variable, offset, 0);
    } else {
      const Location target = locate(std::get<Access>(atomic.target), false);
      condition = target.condition;
      cell = target.cell(0);
    }
    const Scalar old = code_.define(operand.kind, "0", false);
    code_.add_to_region(text("if ({}) {}({}, &{}, {}, {});", condition,
                             place != nullptr ? "UPDATE_LOCAL" : "UPDATE", c_type(operand.kind),
                             cell, use(old),
                             atomic_result(atomic.op, operand.kind, use(operand), use(expected))));
    code_.note_store();
    homes_[atomic.result] = {old};
  }

  void add(const RequireIndex& required) {
    const Scalar index = scalar(required.index);
    require(index, scalar(required.extent));
  }

  // Control.

  void add(const Block& block) {
    for (const Statement& statement : block) {
      const auto control = uniformity_.control.find(&statement);
      const auto write = [&] {
        std::visit([this](const auto& is) { this->add(is); }, statement.is);
      };
      if (control == uniformity_.control.end() || code_.is_serial ||
          control->second == Control::uniform) {
        write();
      } else if (control->second == Control::serial) {
        serially(write);
      } else {
        add_masked(std::get<If>(statement.is));
      }
      forget_values();
    }
  }

  // Control flow is for each lane within a serial statement, and otherwise for the block.
  void add_control(const std::string& line) {
    code_.is_serial ? code_.add_to_region(line) : code_.add_after_region(line);
  }

  Scalar condition_after(const Block& head, ExpressionId condition) {
    add(head);
    Scalar result = scalar(condition);
    forget_values();
    return result;
  }

  void add(const If& choice) {
    for (const Branch& branch : choice.branches) {
      add_control(text("if ({}) {{", use(condition_after(branch.head, branch.condition))));
      add(branch.body);
      add_control("} else {");
    }
    add(choice.otherwise);
    add_control(std::string(choice.branches.size(), '}'));
  }

  // Uniform code in a branch must not run unless some thread takes it.
  void begin_masked(const Scalar& mask) {
    const Scalar any = code_.define(Kind::int32, "0", true);
    code_.add_to_region(text("{} |= {};", use(any), use(mask)));
    code_.add_after_region(text("if ({}) {{", use(any)));
    mask_ = mask;
  }

  void add_masked(const If& choice) {
    const std::optional<Scalar> outer = mask_;
    for (const Branch& branch : choice.branches) {
      const Scalar holds =
          code_.compare_to_zero(Op::not_equal, condition_after(branch.head, branch.condition));
      const Scalar reaching = mask_.value_or(code_.bits(Kind::int32, 1));
      const Scalar taking = code_.apply(Op::bit_and, reaching, holds);
      const Scalar passing = code_.apply(Op::bit_xor, reaching, taking);
      begin_masked(taking);
      add(branch.body);
      code_.add_after_region("}");
      begin_masked(passing);
    }
    add(choice.otherwise);
    code_.add_after_region(std::string(choice.branches.size(), '}'));
    mask_ = outer;
  }

  void add(const Loop& loop) {
    has_loops_ = true;
    add_control("for (;; ({");
    add(loop.step);
    add_control("})) {");
    // The library's own loops all end, and a poll would keep the C compiler from vectorising them.
    if (!code_.is_serial || !program_.trusts_indices) {
      add_control(code_.is_serial ? "POLL(1, l)" : "POLL(n, 0)");
    }
    add_control(text("if (!{}) break;", use(condition_after(loop.head, loop.condition))));
    add(loop.body);
    add_control("}");
  }

  void add(const Scope& scope) { add(scope.body); }
  void add(const Break& /*statement*/) { add_control("break;"); }
  void add(const Continue& /*statement*/) { add_control("continue;"); }
  void add(const Barrier& /*statement*/) { code_.end_region(); }
  static void add(const OneOf<Shuffle, Ballot> auto& /*statement*/) {
    fail(ErrorCode::internal, "native code has no warps");
  }

  BlockWriter& code_;
  const Uniformity uniformity_;
  std::vector<Value> homes_;    // By VariableId. An array has one entry.
  std::optional<Scalar> mask_;  // The int that is 1 in the active lanes, if some are not.
  bool has_loops_ = false;
};

}  // namespace

bool can_translate(const Program& program, const Variant& variant, Group group) {
  constexpr std::size_t most_lanes = 10000;
  std::size_t lanes = 0;
  for (const Expression& node : variant.expressions) lanes += node.type.width;
  const Analysis& analysis = variant.analysis;
  if (lanes > most_lanes || !analysis.cooperative()) return lanes <= most_lanes;
  // The interpreter reports a barrier that some threads miss, and knows what else one's failure
  // stops.
  return group.rows == 1 && !analysis.uses_warps &&
         (program.trusts_indices || !analysis.can_fault) &&
         find_uniformity(program, variant).barriers_are_uniform;
}

BlockWriter::Source translate(const Program& program, const Variant& variant, Group group) {
  BlockWriter code(variant.analysis.cooperative() ? group.columns : 0);
  return Translation(program, variant, code).translate();
}

}  // namespace thc::kernel::host
