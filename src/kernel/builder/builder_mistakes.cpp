// The builder's refusals of programs that are well typed, but do not do what they seem to.
#include <unordered_set>

#include "kernel/builder/builder.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/ir/walk.hpp"

namespace thc::kernel {
namespace {

void collect_changes(const Statement& statement, std::unordered_set<VariableId>& changed,
                     bool& has_barrier) {
  if (const Place* place = changed_place(statement)) changed.insert(place->variable);
  has_barrier |= std::holds_alternative<Barrier>(statement.is);
  for_each_block(statement, [&](const Block& block) {
    for (const Statement& inner : block) collect_changes(inner, changed, has_barrier);
  });
}

// The condition if it was made before `first`, or else the tests that it joins and that were.
std::vector<ExpressionId> earlier_tests(const Expressions& pool, ExpressionId condition,
                                        ExpressionId first) {
  if (condition < first) return {condition};
  std::vector<ExpressionId> found;
  std::unordered_set<ExpressionId> seen;
  const auto joins_tests = [&](ExpressionId id) {
    const Op op = pool[id].op;
    return id >= first && (op >= Op::logical_not || (op >= Op::bit_and && op <= Op::bit_xor));
  };
  pool.walk(
      condition, [&](ExpressionId id) { return seen.contains(id) || !joins_tests(id); },
      [&](ExpressionId id) {
        seen.insert(id);
        for (const ExpressionId operand : pool[id].operands) {
          if (operand < first && pool.entry(operand).is_test) found.push_back(operand);
        }
      });
  return found;
}

}  // namespace

// People who know NumPy's `where` give select its condition first.
void Builder::check_select(std::span<const Term> operands) const {
  if (!refuses_mistakes_ || operands.size() != 3) return;
  const auto is_test = [&](std::size_t i) { return pool_.entry(operands[i].id).is_test; };
  if (pool_[operands[2].id].op == Op::literal || (is_test(0) && !is_test(1) && !is_test(2))) {
    misuse(
        "select takes its mask last, as select(if_false, if_true, mask). "
        "Write where(condition, if_true, if_false)");
  }
}

void Builder::check_body() {
  if (!refuses_mistakes_ || !blocks_.is_idle()) return;
  suspect_ = open_blocks_.back().condition;
  misuse(
      "the body of the {} records nothing. It must assign to a variable of the kernel or write "
      "an output: in Ruby write `total.value += x`, not `total += x`, and `next_` for `next`",
      block_name(blocks_.innermost()));
}

// The loop has just ended.
void Builder::check_loop_condition(const OpenBlock& opened) {
  if (opened.condition == no_node || find(opened.condition).role != Role::value) return;
  const ExpressionId condition = find(opened.condition).value;
  if (refuses_mistakes_ && pool_.entry(condition).is_always_true) {
    suspect_ = opened.condition;
    misuse(
        "the loop's condition is always true, since an unsigned value is never negative. "
        "Count with a signed type");
  }
  const std::vector<ExpressionId> tests = earlier_tests(pool_, condition, opened.first_expression);
  if (tests.empty()) return;
  std::unordered_set<VariableId> changed;
  bool has_barrier = false;
  collect_changes(blocks_.current().back(), changed, has_barrier);
  std::unordered_set<ExpressionId> seen;
  const auto check = [&](ExpressionId id) {
    seen.insert(id);
    const Expression& node = pool_[id];
    if (node.op != Op::load) return;
    const Variable& variable = variables_[node.id];
    const bool others_change_it =
        variable.space == Space::local && (has_barrier || variable.is_volatile);
    if (!changed.contains(node.id) && !others_change_it) return;
    suspect_ = opened.condition;
    misuse(
        "the loop's condition was made before the loop, from a variable that the loop changes, "
        "so it would never change. Make it within the loop: give it as a function or a lambda, "
        "or in C make it after thc_builder_begin");
  };
  for (const ExpressionId test : tests) {
    pool_.walk(
        test, [&](ExpressionId id) { return seen.contains(id); }, check);
  }
}

// A language's own `if`, `?:` and `&&` take any node as true, and so drop it.
void Builder::check_all_used() {
  if (!refuses_mistakes_) return;
  for (const Record& record : records_) {
    if (record.unused == nullptr) continue;
    suspect_ = first_node_ + (&record - records_.data());
    misuse(
        "this {} is never used. The language's own `if` and `?:`, and Ruby's `&&` and `||`, do "
        "not record it: write if_, where(condition, a, b), `&` or `|`, or remove it",
        record.unused);
  }
}

void Builder::check_positions(const Variant& variant) {
  const int axes = variant.threading.axes;
  if (!refuses_mistakes_ || axes == 0) return;
  const auto is_missing = [&](const Expression& node) {
    return node.op == Op::index && node.index == Index::position && node.axis < max_axes - axes;
  };
  const auto found =
      std::find_if(variant.expressions.begin(), variant.expressions.end(), is_missing);
  if (found == variant.expressions.end()) return;
  for (const Record& record : records_) {
    if (record.value == no_id || !is_missing(pool_[record.value])) continue;
    if (pool_[record.value].axis == found->axis)
      suspect_ = first_node_ + (&record - records_.data());
  }
  misuse("`{}` is always 0, since the work has {}", found->axis == row_axis ? "row" : "layer",
         axes == 1 ? "one axis: a thread's position along it is `column`"
                   : "two axes: a thread's positions along them are `row` and `column`");
}

}  // namespace thc::kernel
