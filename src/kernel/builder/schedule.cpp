#include <algorithm>
#include <map>
#include <utility>

#include "kernel/builder/blocks.hpp"
#include "kernel/builder/draft.hpp"
#include "kernel/ir/limits.hpp"
#include "kernel/ir/walk.hpp"

// Note [Values]. To its author a value is computed once, and keeps what it had where it was made.
// So a draft's expressions form a graph of any depth, and a mark stands wherever a variable was
// loaded. This pass turns the graph into the shallow trees of Note [Expressions]. Three things get
// a Define:
//
//   - a value with several uses, in the innermost block that holds them all, just before the first;
//   - a value that lies too deep in another;
//   - a load whose variable may change before the load's use, at its mark.
//
// All else is computed where it is used, so `i < n && a[i] > 0` still guards its element.
namespace thc::kernel {
namespace {

// Statements and conditions are numbered in the order in which they run.
using Position = std::size_t;

// Just before a statement or a condition of a block.
struct Site {
  std::size_t block = 0;
  Position position = 0;
};

class Scheduler {
 public:
  explicit Scheduler(Variant& variant)
      : variant_(variant),
        values_(variant.expressions.size()),
        changes_(variant.variables.size()) {}

  void run() {
    blocks_.emplace_back();  // The parent of the body.
    survey(variant_.body, {});
    for (const auto& [id, site] : roots_) use(*id, site, 0);
    for (auto id = static_cast<ExpressionId>(values_.size()); id-- > 0;) decide(id);
    rewrite_expressions();
    // Inner blocks go first, since rewriting a block moves them.
    for (std::size_t block = blocks_.size(); block-- > 1;) rewrite(blocks_[block]);
  }

 private:
  struct BlockFacts {
    Block* statements = nullptr;
    Site owner{};  // Of the statement or condition that leads to it.
    std::size_t depth = 0;
    std::vector<Position> positions{};  // Of its statements, and then of a head's condition.
    Position loop_end = 0;              // For a loop's head and step.
  };
  struct ValueFacts {
    std::size_t uses = 0;
    Site site;              // The latest that comes before all the uses.
    std::size_t depth = 0;  // In the tree that uses it.
    std::optional<Site> mark;
    bool is_stale = false;  // Its variable may change between its mark and a use.
    bool is_defined = false;
  };

  Site next_site(std::size_t block) {
    blocks_[block].positions.push_back(++last_position_);
    return {block, last_position_};
  }

  std::size_t survey(Block& statements, Site owner) {
    const std::size_t block = blocks_.size();
    blocks_.push_back({&statements, owner, blocks_[owner.block].depth + 1});
    for (Statement& statement : statements) survey(statement, next_site(block));
    return block;
  }

  // The body lies within the head, whose results it may use. Returns the head.
  template <class Tested>
  std::size_t survey_tested(Tested& tested, Site owner) {
    const std::size_t head = survey(tested.head, owner);
    const Site test = next_site(head);
    roots_.emplace_back(&tested.condition, test);
    survey(tested.body, test);
    return head;
  }

  void survey(Statement& statement, Site site) {
    if (is_mark(statement)) {
      values_[std::get<Define>(statement.is).value].mark = site;
    } else if (auto* choice = std::get_if<If>(&statement.is)) {
      Branch& first = choice->branches.front();
      roots_.emplace_back(&first.condition, site);
      survey(first.body, site);
      for (Branch& branch : std::span(choice->branches).subspan(1)) survey_tested(branch, site);
      survey(choice->otherwise, site);
    } else if (auto* loop = std::get_if<Loop>(&statement.is)) {
      const std::size_t head = survey_tested(*loop, site);
      const std::size_t step = survey(loop->step, site);
      blocks_[head].loop_end = blocks_[step].loop_end = last_position_ + 1;
    } else {
      for_each_operand(statement, [&](ExpressionId& id) { roots_.emplace_back(&id, site); });
      for_each_block(statement, [&](Block& inner) { survey(inner, site); });
      if (const Place* place = changed_place(statement)) {
        changes_[place->variable].push_back(site.position);
      }
      if (std::holds_alternative<Barrier>(statement.is)) barriers_.push_back(site.position);
    }
  }

  Site before_both(Site a, Site b) const {
    while (a.block != b.block) {
      Site& inner = blocks_[a.block].depth > blocks_[b.block].depth ? a : b;
      inner = blocks_[inner.block].owner;
    }
    return {a.block, std::min(a.position, b.position)};
  }

  bool may_change(VariableId id, Site mark, Site site) const {
    // In a loop that began after the mark, a later change comes before the next pass.
    Position end = site.position;
    for (std::size_t block = site.block; blocks_[block].depth > blocks_[mark.block].depth;
         block = blocks_[block].owner.block) {
      end = std::max(end, blocks_[block].loop_end);
    }
    const auto any_between = [&](const std::vector<Position>& positions) {
      const auto next = std::upper_bound(positions.begin(), positions.end(), mark.position);
      return next != positions.end() && *next < end;
    };
    const Variable& variable = variant_.variables[id];
    return any_between(changes_[id]) || (variable.is_volatile && end != site.position) ||
           (variable.space == Space::local && any_between(barriers_));
  }

  void use(ExpressionId id, Site site, std::size_t depth) {
    ValueFacts& value = values_[id];
    value.site = value.uses++ == 0 ? site : before_both(value.site, site);
    value.depth = depth;
    if (value.mark) value.is_stale |= may_change(variant_.expressions[id].id, *value.mark, site);
  }

  // All its users have been decided, since their ids are higher.
  void decide(ExpressionId id) {
    ValueFacts& value = values_[id];
    if (value.uses == 0) return;
    const std::vector<ExpressionId>& operands = variant_.expressions[id].operands;
    if (value.is_stale) value.site = value.mark.value_or(value.site);
    const bool is_costly = value.uses > 1 || value.depth + 1 >= limits::expression_depth;
    value.is_defined = value.is_stale || (is_costly && !operands.empty());
    for (const ExpressionId operand : operands) {
      use(operand, value.site, value.is_defined ? 1 : value.depth + 1);
    }
  }

  // Drops the unused expressions, and puts a load after each one that is defined.
  void rewrite_expressions() {
    std::vector<Expression> kept;
    std::vector<ExpressionId> new_ids(values_.size());
    const auto last_kept = [&] { return static_cast<ExpressionId>(kept.size() - 1); };
    for (std::size_t id = 0; id < values_.size(); ++id) {
      if (values_[id].uses == 0) continue;
      kept.push_back(std::move(variant_.expressions[id]));
      for (ExpressionId& operand : kept.back().operands) operand = new_ids[operand];
      if (values_[id].is_defined) {
        const Type type = kept.back().type;
        const auto result = static_cast<VariableId>(variant_.variables.size());
        variant_.variables.push_back({.type = type, .is_result = true});
        definitions_.emplace(values_[id].site.position, Define{result, last_kept()});
        kept.push_back({.op = Op::load, .type = type, .id = result});
      }
      new_ids[id] = last_kept();
    }
    variant_.expressions = std::move(kept);
    for (const auto& [id, site] : roots_) *id = new_ids[*id];
  }

  void rewrite(const BlockFacts& block) {
    Block old = std::exchange(*block.statements, {});
    for (std::size_t i = 0; i < block.positions.size(); ++i) {
      for (auto [at, end] = definitions_.equal_range(block.positions[i]); at != end; ++at) {
        block.statements->push_back({at->second});
      }
      if (i < old.size() && !is_mark(old[i])) block.statements->push_back(std::move(old[i]));
    }
  }

  Variant& variant_;
  std::vector<BlockFacts> blocks_;
  std::vector<ValueFacts> values_;
  std::vector<std::pair<ExpressionId*, Site>> roots_;  // The uses by statements and conditions.
  std::vector<std::vector<Position>> changes_;         // For each variable.
  std::vector<Position> barriers_;
  std::multimap<Position, Define> definitions_;
  Position last_position_ = 0;
};

}  // namespace

void schedule_values(Variant& variant) { Scheduler(variant).run(); }

}  // namespace thc::kernel
