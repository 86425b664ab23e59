#include "kernel/host/lower.hpp"

#include <algorithm>
#include <set>

#include "base/arithmetic.hpp"
#include "kernel/host/assembler.hpp"
#include "kernel/host/lifetimes.hpp"

namespace thc::kernel::host {
namespace {

std::vector<RegisterId> ids_of(const Value& value) {
  std::vector<RegisterId> ids;
  ids.reserve(value.size());
  for (const Scalar& lane : value) ids.push_back(lane.id());
  return ids;
}

Subscript subscript_of(const Scalar& index) { return {index.id(), element_size(index.kind) == 8}; }

bool lives_in_registers(const Variable& variable) {
  return variable.space == Space::thread && variable.extents.empty();
}

class Lowering {
 public:
  Lowering(const Program& program, const Variant& variant, Lowered& result)
      : program_(program),
        variant_(variant),
        result_(result),
        code_(result.plan),
        last_uses_(find_last_uses(variant)),
        facts_(variant.expressions.size()),
        homes_(variant.variables.size()) {
    for (std::size_t id = 0; id < facts_.size(); ++id) {
      const Expression& node = variant.expressions[id];
      facts_[id].can_overrun = node.op == Op::load && !node.operands.empty();
      for (const ExpressionId operand : node.operands) {
        ++facts_[operand].uses;
        facts_[id].can_overrun |= facts_[operand].can_overrun;
      }
    }
    for (std::size_t id = 0; id < homes_.size(); ++id) {
      const Variable& variable = variant.variables[id];
      if (variable.space == Space::constant || lives_in_registers(variable)) continue;
      std::size_t& used =
          variable.space == Space::local ? result.plan.local_bytes : result.plan.thread_bytes;
      homes_[id].offset = used;
      used += round_up(variable.bytes(), sizeof(std::uint64_t));
    }
  }

  Steps steps_of(const Block& block) {
    return code_.collect([&] { add(block); });
  }

 private:
  struct Facts {
    int uses = 0;
    bool can_overrun = false;
  };
  struct Home {
    Value registers;
    std::size_t offset = 0;
  };

  // Two masks, for as long as a construct is being lowered.
  class MaskPair {
   public:
    explicit MaskPair(Lowering& owner) : owner_(owner), first(owner.masks_in_use_) {
      owner.masks_in_use_ += 2;
      owner.result_.plan.masks = std::max<std::size_t>(owner.result_.plan.masks, first + 2);
    }
    MaskPair(const MaskPair&) = delete;
    MaskPair& operator=(const MaskPair&) = delete;
    ~MaskPair() { owner_.masks_in_use_ -= 2; }

   private:
    Lowering& owner_;

   public:
    const MaskId first;
    const MaskId second = first + 1;
  };

  // Expressions.

  Value value(ExpressionId id) {
    if (const auto known = shared_.find(id); known != shared_.end()) return known->second;
    Value lanes = evaluate(variant_.expressions[id]);
    if (facts_[id].uses > 1) shared_[id] = lanes;
    return lanes;
  }

  Scalar scalar(ExpressionId id) { return value(id)[0]; }

  Value evaluate(const Expression& node) {
    const Kind kind = node.type.kind;
    switch (node.op) {
      case Op::literal:
        return {code_.bits(kind, node.bits)};
      case Op::index:
        return {code_.preset(node.op, kind, 0, node.index, node.axis)};
      case Op::field_extent:
        return {code_.preset(node.op, kind, node.id, {}, node.axis)};
      case Op::load:
        return load(node);
      case Op::logical_and:
      case Op::logical_or:
        if (node.type.is_scalar() && facts_[node.operands[1]].can_overrun) {
          return {short_circuit(node)};
        }
        break;
      default:
        break;
    }

    std::vector<Value> operands;
    operands.reserve(node.operands.size());
    for (const ExpressionId operand : node.operands) operands.push_back(value(operand));
    if (node.op == Op::call) return lower_call(code_, node.builtin, node.type, operands);
    if (node.op == Op::reinterpret) return reinterpret(operands[0], node.type);
    Value lanes;
    if (node.op == Op::compose) {
      for (const Value& part : operands) lanes.insert(lanes.end(), part.begin(), part.end());
    } else {
      for (int i = 0; i < node.type.width; ++i) lanes.push_back(lane_of(node, operands, i));
    }
    return lanes;
  }

  Scalar lane_of(const Expression& node, const std::vector<Value>& operands, int lane) {
    const Kind kind = node.type.kind;
    switch (node.op) {
      case Op::parameter:
        return code_.preset(node.op, kind,
                            parameter_offset(program_, node.id) + lane * element_size(kind));
      case Op::broadcast:
        return operands[0][0];
      case Op::swizzle:
        return operands[0][node.lanes.lane[lane]];
      case Op::convert:
        return code_.convert(operands[0][lane], kind);
      case Op::bfloat16_bits:
        return code_.compute(conversion_loop(ElementType::bfloat16, Kind::float32), kind,
                             std::array{operands[0][lane]});
      case Op::negate:
        return code_.convert(code_.negate(code_.widen(operands[0][lane])), kind);
      case Op::bit_not:
        return code_.apply(Op::bit_xor, operands[0][lane], code_.bits(kind, ~std::uint64_t{0}));
      case Op::logical_not:
        return code_.truth(code_.compare_to_zero(Op::equal, operands[0][lane]), node.type);
      case Op::logical_and:
      case Op::logical_or:
        return code_.truth(logical(node.op, operands[0][lane], operands[1][lane]), node.type);
      default:
        break;
    }
    const Scalar result =
        code_.apply(node.op, code_.widen(operands[0][lane]), code_.widen(operands[1][lane]));
    return gives_truth(node.op) ? code_.truth(result, node.type) : code_.convert(result, kind);
  }

  Scalar logical(Op op, const Scalar& left, const Scalar& right) {
    return code_.apply(op == Op::logical_and ? Op::bit_and : Op::bit_or,
                       code_.compare_to_zero(Op::not_equal, left),
                       code_.compare_to_zero(Op::not_equal, right));
  }

  // Threads for which the first operand decides are parked, so that they report no overrun.
  Scalar short_circuit(const Expression& node) {
    const Scalar left = scalar(node.operands[0]);
    const Scalar undecided =
        code_.compare_to_zero(node.op == Op::logical_and ? Op::not_equal : Op::equal, left);
    const MaskPair masks(*this);
    auto shared_by_all = shared_;
    Scalar right;
    std::vector<Guarded> branches;
    branches.push_back(
        {{}, undecided.id(), code_.collect([&] { right = scalar(node.operands[1]); })});
    shared_ = std::move(shared_by_all);
    code_.append(if_step(std::move(branches), {}, masks.first, masks.second));
    return logical(node.op, left, right);
  }

  // Lanes are split and joined with the lowest bits first.
  Value reinterpret(const Value& from, Type to) {
    const std::size_t from_size = element_size(from[0].kind);
    const std::size_t to_size = element_size(to.kind);
    const Kind wide = unsigned_kind(std::max(from_size, to_size));
    Value lanes;
    for (std::size_t start = 0; start < to.width * to_size; start += to_size) {
      Scalar lane;
      for (std::size_t at = start; at < start + to_size && at / from_size < from.size();
           at += from_size) {
        Scalar part = code_.convert(from[at / from_size].as(unsigned_kind(from_size)), wide);
        if (at % from_size != 0) {
          part = code_.apply(Op::shift_right, part, code_.bits(wide, 8 * (at % from_size)));
        }
        if (at != start) {
          part = code_.apply(Op::shift_left, part, code_.bits(wide, 8 * (at - start)));
          part = code_.apply(Op::bit_or, lane, part);
        }
        lane = part;
      }
      lanes.push_back(lane.claim ? code_.convert(lane, unsigned_kind(to_size)).as(to.kind)
                                 : code_.bits(to.kind, 0));
    }
    return lanes;
  }

  // Variables and fields.

  Scalar array_element(VariableId id, const std::vector<ExpressionId>& indices) {
    Scalar element = code_.bits(Kind::int32, 0);
    for (std::size_t axis = 0; axis < indices.size(); ++axis) {
      const Scalar index = scalar(indices[axis]);
      const Scalar inner = code_.fresh(Kind::int32);
      code_.append(subscript_step(inner.id(), element.id(), subscript_of(index),
                                  variant_.variables[id].extents[axis]));
      element = inner;
    }
    return element;
  }

  ArrayLane array_lane(VariableId id, std::size_t lane) const {
    const Variable& variable = variant_.variables[id];
    const std::size_t bytes = element_size(variable.type.kind);
    return {variable.space, variable.values.data(), homes_[id].offset + lane * bytes,
            variable.type.bytes(), bytes};
  }

  Value load(const Expression& node) {
    if (lives_in_registers(variant_.variables[node.id])) return homes_[node.id].registers;
    const Scalar element = array_element(node.id, node.operands);
    Value lanes;
    for (int lane = 0; lane < node.type.width; ++lane) {
      lanes.push_back(code_.fresh(node.type.kind));
      code_.append(load_step(lanes.back().id(), array_lane(node.id, lane), element.id()));
    }
    return lanes;
  }

  const Value& house(VariableId id) {
    const Type type = variant_.variables[id].type;
    Value& registers = homes_[id].registers;
    while (std::ssize(registers) < type.width) registers.push_back(code_.fresh(type.kind));
    return registers;
  }

  // The caller holds `coordinates` until it has appended its step.
  FieldPlace field_place(const Access& access, Value& coordinates) {
    const Field& field = program_.fields[access.field];
    coordinates.assign(max_axes + 1, code_.bits(Kind::int32, 0));
    for (int i = 0; i < field.axes; ++i) {
      const auto axis = static_cast<Axis>(max_axes - field.axes + i);
      coordinates[axis] = access.own_point
                              ? code_.preset(Op::index, Kind::int64, 0, Index::position, axis)
                              : scalar(access.indices[i]);
    }
    if (access.element != no_id) coordinates[max_axes] = scalar(access.element);
    FieldPlace place{access.field,
                     field,
                     access.own_point,
                     access.consecutive,
                     program_.trusts_indices && !access.own_point,
                     {}};
    std::transform(coordinates.begin(), coordinates.end(), place.coordinates.begin(), subscript_of);
    return place;
  }

  // Statements.

  void add(const Block& block) {
    for (const Statement& statement : block) {
      std::visit([this](const auto& each) { this->add(each); }, statement.is);
      shared_.clear();
      const auto [first, last] = last_uses_.equal_range(&statement);
      for (auto ended = first; ended != last; ++ended) {
        for (const Scalar& lane : homes_[ended->second].registers) assignable_.erase(lane.id());
        homes_[ended->second].registers.clear();
      }
    }
  }

  void add(const Declare& declare) {
    const Variable& variable = variant_.variables[declare.variable];
    if (!lives_in_registers(variable)) {
      return code_.append(clear_step(homes_[declare.variable].offset, variable.bytes()));
    }
    for (const Scalar& lane : house(declare.variable)) {
      assignable_.insert(lane.id());
      code_.append(declare_step(lane.id()));
    }
  }

  Scalar copy_of(const Scalar& lane) {
    const Scalar bits = lane.as(unsigned_kind(element_size(lane.kind)));
    return code_.apply(Op::bit_or, bits, bits).as(lane.kind);
  }

  void add(const Define& define) {
    Value lanes = value(define.value);
    for (Scalar& lane : lanes) {
      if (assignable_.contains(lane.id())) lane = copy_of(lane);
    }
    homes_[define.result].registers = std::move(lanes);
  }

  void add(const Shuffle& shuffle) {
    const Scalar given = scalar(shuffle.value);
    const Scalar lane = scalar(shuffle.lane);
    code_.append(barrier_step());
    code_.append(shuffle_step(house(shuffle.result)[0].id(), given.id(), lane.id(),
                              element_size(given.kind)));
  }

  void add(const Ballot& ballot) {
    const Scalar condition = scalar(ballot.condition);
    code_.append(barrier_step());
    code_.append(ballot_step(house(ballot.result)[0].id(), condition.id()));
  }

  void add(const RequireIndex& required) {
    const Scalar index = scalar(required.index);
    const Scalar extent = scalar(required.extent);
    code_.append(require_step(index.id(), extent.id()));
  }

  void add(const Assign& assign) {
    const VariableId id = assign.place.variable;
    const auto target = [&](std::size_t i) {
      return assign.lanes.count == 0 ? i : std::size_t{assign.lanes.lane[i]};
    };
    Value lanes = value(assign.value);
    if (!lives_in_registers(variant_.variables[id])) {
      const Scalar element = array_element(id, assign.place.indices);
      for (std::size_t i = 0; i < lanes.size(); ++i) {
        code_.append(store_step(lanes[i].id(), array_lane(id, target(i)), element.id()));
      }
      return;
    }
    const std::vector<RegisterId> home = ids_of(homes_[id].registers);
    // As in `v = v.yx`: these would change before they were read.
    for (Scalar& lane : lanes) {
      if (std::find(home.begin(), home.end(), lane.id()) != home.end()) lane = copy_of(lane);
    }
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      code_.append(assign_step(home[target(i)], lanes[i].id(), element_size(lanes[i].kind)));
    }
  }

  void add(const Read& read) {
    Value coordinates;
    const FieldPlace place = field_place(read.access, coordinates);
    code_.append(read_step(place, ids_of(house(read.result))));
  }

  void add(const Write& write) {
    const Value lanes = value(write.value);
    Value coordinates;
    code_.append(write_step(field_place(write.access, coordinates), ids_of(lanes)));
  }

  void add(const Atomic& atomic) {
    const Scalar operand = scalar(atomic.value);
    const Scalar expected = atomic.op == AtomicOp::cmpxchg ? scalar(atomic.expected) : operand;
    const AtomicOperands operands{atomic.op, operand.kind, house(atomic.result)[0].id(),
                                  operand.id(), expected.id()};
    if (const auto* place = std::get_if<Place>(&atomic.target)) {
      const Scalar element = array_element(place->variable, place->indices);
      code_.append(local_atomic_step(operands, array_lane(place->variable, 0), element.id()));
    } else {
      Value coordinates;
      code_.append(
          field_atomic_step(field_place(std::get<Access>(atomic.target), coordinates), operands));
    }
  }

  Guarded guarded(const Block& head, ExpressionId condition, const Block& body) {
    Guarded result{};
    result.head = code_.collect([&] {
      add(head);
      result.condition = scalar(condition).id();
      shared_.clear();
    });
    result.body = steps_of(body);
    return result;
  }

  void add(const If& statement) {
    const MaskPair masks(*this);
    std::vector<Guarded> branches;
    branches.reserve(statement.branches.size());
    for (const Branch& branch : statement.branches) {
      branches.push_back(guarded(branch.head, branch.condition, branch.body));
    }
    code_.append(
        if_step(std::move(branches), steps_of(statement.otherwise), masks.first, masks.second));
  }

  void add(const Loop& loop) {
    result_.has_loops = true;
    const MaskPair masks(*this);
    const MaskPair* outer = std::exchange(loop_masks_, &masks);
    Guarded pass = guarded(loop.head, loop.condition, loop.body);
    loop_masks_ = outer;
    code_.append(loop_step(std::move(pass), steps_of(loop.step), masks.first, masks.second));
  }

  void add(const Scope& scope) { add(scope.body); }
  void add(const Break& /*statement*/) { code_.append(park_step(loop_masks_->first)); }
  void add(const Continue& /*statement*/) { code_.append(park_step(loop_masks_->second)); }
  void add(const Barrier& /*statement*/) { code_.append(barrier_step()); }

  const Program& program_;
  const Variant& variant_;
  Lowered& result_;
  Assembler code_;  // It must outlive the members that hold its registers.
  const LastUses last_uses_;
  std::vector<Facts> facts_;
  std::vector<Home> homes_;
  std::set<RegisterId> assignable_;  // Those of variables that are not results.
  // Values that the current statement may use again.
  std::map<ExpressionId, Value> shared_;
  MaskId masks_in_use_ = 0;
  const MaskPair* loop_masks_ = nullptr;
};

}  // namespace

Lowered lower(const Program& program, const Variant& variant) {
  Lowered result;
  result.plan.surplus_threads_run = variant.analysis.cooperative();
  result.steps = Lowering(program, variant, result).steps_of(variant.body);
  return result;
}

}  // namespace thc::kernel::host
