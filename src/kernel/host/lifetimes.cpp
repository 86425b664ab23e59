#include "kernel/host/lifetimes.hpp"

#include "kernel/ir/walk.hpp"

namespace thc::kernel::host {
namespace {

class LifetimeFinder {
 public:
  explicit LifetimeFinder(const Variant& variant)
      : variant_(variant), lifetimes_(variant.variables.size()) {}

  LastUses find() {
    visit(variant_.body);
    LastUses last_uses;
    for (VariableId id = 0; id < lifetimes_.size(); ++id) {
      if (lifetimes_[id].last != nullptr) last_uses.emplace(lifetimes_[id].last, id);
    }
    return last_uses;
  }

 private:
  struct Lifetime {
    std::size_t loop_depth = 0;  // Where it is declared.
    const Statement* last = nullptr;
  };

  void visit(const Block& block) {
    for (const Statement& statement : block) visit(statement);
  }

  void visit(const Statement& statement) {
    const auto* loop = std::get_if<Loop>(&statement.is);
    if (loop != nullptr) loops_.push_back(&statement);
    for_each_block(statement, [this](const Block& block) { visit(block); });
    if (loop != nullptr) {
      use_loads(loop->condition, statement);
      loops_.pop_back();
    } else if (const auto* choice = std::get_if<If>(&statement.is)) {
      for (const Branch& branch : choice->branches) use_loads(branch.condition, statement);
    }
    for_each_operand(statement, [&](ExpressionId id) { use_loads(id, statement); });
    if (const Place* place = changed_place(statement)) use(place->variable, statement);
    std::visit(
        [&](const auto& is) {
          const Lifetime declared{loops_.size(), &statement};
          if constexpr (requires { is.result; }) lifetimes_[is.result] = declared;
          if constexpr (OneOf<decltype(is), Declare>) lifetimes_[is.variable] = declared;
        },
        statement.is);
  }

  void use_loads(ExpressionId id, const Statement& statement) {
    const Expression& node = variant_.expressions[id];
    if (node.op == Op::load) use(node.id, statement);
    for (const ExpressionId operand : node.operands) use_loads(operand, statement);
  }

  void use(VariableId id, const Statement& statement) {
    Lifetime& lifetime = lifetimes_[id];
    lifetime.last = loops_.size() > lifetime.loop_depth ? loops_[lifetime.loop_depth] : &statement;
  }

  const Variant& variant_;
  std::vector<Lifetime> lifetimes_;
  std::vector<const Statement*> loops_;  // Around the current statement, the outermost first.
};

}  // namespace

LastUses find_last_uses(const Variant& variant) { return LifetimeFinder(variant).find(); }

}  // namespace thc::kernel::host
