#include "kernel/host/native/uniformity.hpp"

#include <algorithm>
#include <utility>

#include "kernel/host/native/spelling.hpp"
#include "kernel/ir/walk.hpp"

namespace thc::kernel::host {
namespace {

// How a value differs along a row. A ramp rises by 1 from each thread to the next; that is only a
// guess here, which decides speed and nothing else.
enum class Spread : std::uint8_t { uniform, ramp, varying };

// What some statements hold.
struct Contents {
  bool needs_blocks = false;  // A barrier, or a call that is slow for one thread at a time.
  bool has_loop = false;
  bool stops_vectors = false;  // A check or an atomic.
  bool has_scattered_access = false;

  void add(const Contents& other) {
    needs_blocks |= other.needs_blocks;
    has_loop |= other.has_loop;
    stops_vectors |= other.stops_vectors;
    has_scattered_access |= other.has_scattered_access;
  }
};

// It starts with everything uniform, and repeats its pass until nothing more has to vary.
class UniformityFinder {
 public:
  UniformityFinder(const Program& program, const Variant& variant)
      : program_(program),
        variant_(variant),
        spreads_(variant.variables.size(), Spread::uniform),
        declared_under_(variant.variables.size()) {}

  Uniformity find() {
    // The choices that only affect speed are made once the rest has settled.
    for (const bool chooses : {false, true}) {
      chooses_ = chooses;
      do {
        changed_ = false;
        visit(variant_.body);
      } while (changed_);
    }
    for (const Spread spread : spreads_) result_.is_uniform.push_back(spread == Spread::uniform);
    return std::move(result_);
  }

 private:
  struct Context {
    int mask = 0;  // Each has a number of its own, and 0 is none.
    bool is_serial = false;
    const Statement* loop = nullptr;
    int mask_at_loop = 0;
  };

  template <class Level>
  void raise(Level& level, Level least) {
    if (level >= least) return;
    level = least;
    changed_ = true;
  }

  Spread spread_of(ExpressionId id) {
    const Expression& node = variant_.expressions[id];
    if (node.op == Op::index) return spread_of_index(node);
    // The second operand of these may have to be skipped, thread by thread.
    const bool may_skip = node.op == Op::logical_and || node.op == Op::logical_or;
    const int loads_before = array_loads_;
    int ramps = 0;
    Spread widest = Spread::uniform;
    for (const ExpressionId operand : node.operands) {
      const Spread spread = spread_of(operand);
      ramps += spread == Spread::ramp ? 1 : 0;
      widest = std::max(widest, spread);
    }
    if (may_skip && array_loads_ != loads_before) return Spread::varying;
    if (node.op == Op::load) return spread_of_load(node, widest);
    if (node.op == Op::call && widest != Spread::uniform) {
      contents_.needs_blocks |= needs_loop(node.builtin);
    }
    if (widest != Spread::ramp) return widest;
    return ramps == 1 && keeps_ramp(node) ? Spread::ramp : Spread::varying;
  }

  Spread spread_of_index(const Expression& node) const {
    if (node.axis != column_axis) return Spread::uniform;
    if (node.index == Index::position) return Spread::ramp;
    if (variant_.analysis.cooperative()) {
      return node.index == Index::local_position ? Spread::ramp : Spread::uniform;
    }
    const bool varies = node.index == Index::local_position || node.index == Index::group;
    return varies ? Spread::varying : Spread::uniform;
  }

  Spread spread_of_load(const Expression& node, Spread indices) {
    if (variant_.variables[node.id].space == Space::local && node.operands.empty()) {
      return Spread::varying;
    }
    if (node.operands.empty()) return spreads_[node.id];
    ++array_loads_;
    const bool is_shared = variant_.variables[node.id].space == Space::constant &&
                           indices == Spread::uniform && !context_.is_serial &&
                           !(node.checks_indices && context_.mask != 0);
    return is_shared ? Spread::uniform : Spread::varying;
  }

  bool keeps_ramp(const Expression& node) const {
    if (node.op == Op::multiply) {
      return std::any_of(node.operands.begin(), node.operands.end(), [this](ExpressionId id) {
        return variant_.expressions[id].op == Op::literal && variant_.expressions[id].bits == 1;
      });
    }
    if (node.op != Op::call) {
      return node.op == Op::add || node.op == Op::subtract || node.op == Op::convert;
    }
    return node.builtin == Builtin::min || node.builtin == Builtin::max ||
           node.builtin == Builtin::clamp;
  }

  Spread spread_of(const Access& access) {
    Spread widest = access.own_point && program_.fields[access.field].axes != 0 ? Spread::ramp
                                                                                : Spread::uniform;
    for (const ExpressionId index : access.indices) {
      const Spread spread = spread_of(index);
      const bool is_across = spread == Spread::ramp && index != access.indices.back();
      widest = std::max(widest, is_across ? Spread::varying : spread);
    }
    if (access.element != no_id && spread_of(access.element) != Spread::uniform) {
      widest = Spread::varying;
    }
    // In a serial loop even the counter varies, and that must not be held against the loop.
    contents_.has_scattered_access |= widest == Spread::varying && !context_.is_serial;
    return widest;
  }

  void visit(const Block& block) {
    for (const Statement& statement : block) {
      for_each_operand(statement, [this](ExpressionId id) { spread_of(id); });
      std::visit([&](const auto& is) { this->visit(is, statement); }, statement.is);
    }
  }

  void define(VariableId id, Spread spread) {
    raise(spreads_[id], context_.is_serial ? Spread::varying : spread);
  }

  void visit(const Declare& declare, const Statement& /*statement*/) {
    declared_under_[declare.variable] = context_.mask;
    const bool is_array = !variant_.variables[declare.variable].extents.empty();
    define(declare.variable, is_array ? Spread::varying : Spread::uniform);
  }
  void visit(const Define& given, const Statement& /*statement*/) {
    // A value of uniform operands is computed ahead of a serial statement.
    raise(spreads_[given.result], spread_of(given.value));
  }
  void visit(const Assign& assign, const Statement& /*statement*/) {
    const bool is_shared = spread_of(assign.value) == Spread::uniform &&
                           declared_under_[assign.place.variable] == context_.mask;
    define(assign.place.variable, is_shared ? Spread::uniform : Spread::varying);
  }
  void visit(const Read& read, const Statement& /*statement*/) {
    define(read.result,
           spread_of(read.access) == Spread::uniform ? Spread::uniform : Spread::varying);
  }
  void visit(const Write& write, const Statement& /*statement*/) { spread_of(write.access); }
  void visit(const Atomic& atomic, const Statement& /*statement*/) {
    define(atomic.result, Spread::varying);
    contents_.stops_vectors = true;
  }
  void visit(const Scope& scope, const Statement& /*statement*/) { visit(scope.body); }

  void visit(const OneOf<Break, Continue> auto& /*jump*/, const Statement& /*statement*/) {
    if (context_.is_serial || context_.mask != context_.mask_at_loop) {
      raise(result_.control[context_.loop], Control::serial);
    }
  }
  void visit(const Barrier& /*barrier*/, const Statement& /*statement*/) {
    contents_.needs_blocks = true;
    if (context_.is_serial || context_.mask != 0) result_.barriers_are_uniform = false;
  }
  void visit(const RequireIndex& /*check*/, const Statement& /*statement*/) {
    contents_.stops_vectors = true;
  }
  static void visit(const OneOf<Shuffle, Ballot> auto& /*other*/, const Statement& /*statement*/) {}

  void visit(const If& choice, const Statement& statement) {
    Control& control = result_.control[&statement];
    const Context outer = context_;
    const Contents before = std::exchange(contents_, {});
    const auto new_mask = [&] {
      context_.mask = control == Control::masked ? ++masks_ : outer.mask;
    };
    context_.is_serial |= control == Control::serial;
    bool diverges = false;
    for (const Branch& branch : choice.branches) {
      new_mask();
      visit(branch.head);
      diverges |= spread_of(branch.condition) != Spread::uniform;
      new_mask();
      visit(branch.body);
    }
    new_mask();
    visit(choice.otherwise);
    // A mask costs more than a plain `if`, unless it lets a call or a loop work on whole blocks, or
    // takes what cannot be vectorised out of the region.
    if (diverges) {
      raise(control, Control::masked);
      const bool needs_mask =
          contents_.needs_blocks || contents_.has_loop || contents_.stops_vectors;
      if (chooses_ && !needs_mask) raise(control, Control::serial);
    }
    contents_.add(before);
    context_ = outer;
  }

  void visit(const Loop& loop, const Statement& statement) {
    Control& control = result_.control[&statement];
    const Context outer = context_;
    const Contents before = std::exchange(contents_, {});
    context_ = {outer.mask, outer.is_serial || control == Control::serial, &statement, outer.mask};
    visit(loop.head);
    const bool diverges = spread_of(loop.condition) != Spread::uniform;
    visit(loop.body);
    visit(loop.step);
    // Threads that each walk memory of their own are faster one after another.
    if (diverges || (chooses_ && contents_.has_scattered_access && !contents_.needs_blocks)) {
      raise(control, Control::serial);
    }
    contents_.has_loop = true;
    contents_.add(before);
    context_ = outer;
  }

  const Program& program_;
  const Variant& variant_;
  Uniformity result_;
  std::vector<Spread> spreads_;  // By VariableId, as is the next.
  std::vector<int> declared_under_;
  Context context_;
  Contents contents_;
  int masks_ = 0;
  int array_loads_ = 0;
  bool chooses_ = false;
  bool changed_ = false;
};

}  // namespace

Uniformity find_uniformity(const Program& program, const Variant& variant) {
  return UniformityFinder(program, variant).find();
}

}  // namespace thc::kernel::host
