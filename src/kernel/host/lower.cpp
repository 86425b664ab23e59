#include "kernel/host/lower.hpp"

#include <algorithm>
#include <set>

#include "base/arithmetic.hpp"
#include "kernel/host/expressions.hpp"
#include "kernel/host/lifetimes.hpp"
#include "kernel/host/step_assembler.hpp"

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

class Lowering final : ExpressionLowering {
 public:
  Lowering(const Program& program, const Variant& variant, StepAssembler& code, Lowered& result)
      : ExpressionLowering(program, variant, code),
        result_(result),
        code_(code),
        last_uses_(find_last_uses(variant)),
        homes_(variant.variables.size()) {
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

  Scalar compute_if(const Scalar& condition, const std::function<Scalar()>& compute) override {
    const MaskPair masks(*this);
    Scalar result;
    std::vector<Guarded> branches;
    branches.push_back({{}, condition.id(), code_.collect([&] { result = compute(); })});
    code_.append(if_step(std::move(branches), {}, masks.first, masks.second));
    return result;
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

  Value load(const Expression& node) override {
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
      coordinates[axis] = access.own_point ? code_.position(axis) : scalar(access.indices[i]);
    }
    if (access.element != no_id) coordinates[max_axes] = scalar(access.element);
    FieldPlace place{access.field,
                     field,
                     access.own_point,
                     access.consecutive,
                     access.element != no_id,
                     program_.trusts_indices && !access.own_point,
                     {}};
    std::transform(coordinates.begin(), coordinates.end(), place.coordinates.begin(), subscript_of);
    return place;
  }

  // Statements.

  void add(const Block& block) {
    for (const Statement& statement : block) {
      std::visit([this](const auto& each) { this->add(each); }, statement.is);
      forget_values();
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
      forget_values();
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

  Lowered& result_;
  StepAssembler& code_;
  const LastUses last_uses_;
  std::vector<Home> homes_;
  std::set<RegisterId> assignable_;  // Those of variables that are not results.
  MaskId masks_in_use_ = 0;
  const MaskPair* loop_masks_ = nullptr;
};

}  // namespace

Lowered lower(const Program& program, const Variant& variant) {
  Lowered result;
  result.plan.surplus_threads_run = variant.analysis.cooperative();
  result.plan.fields = program.fields;
  StepAssembler code(result.plan);
  result.steps = Lowering(program, variant, code, result).steps_of(variant.body);
  return result;
}

}  // namespace thc::kernel::host
