#include "kernel/builder/blocks.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "kernel/builder/misuse.hpp"
#include "kernel/ir/limits.hpp"
#include "kernel/ir/walk.hpp"

namespace thc::kernel {
namespace {

bool holds_only_marks(const Block& block) {
  return std::all_of(block.begin(), block.end(), is_mark);
}

bool has_effect(const Block& block) {
  return std::any_of(block.begin(), block.end(), [](const Statement& statement) {
    if (const auto* scope = std::get_if<Scope>(&statement.is)) return has_effect(scope->body);
    return std::visit(
        [](const auto& is) { return !OneOf<decltype(is), Declare, Define, Read, Shuffle, Ballot>; },
        statement.is);
  });
}

}  // namespace

const char* block_name(BlockKind kind) {
  constexpr std::array names{"block", "if", "elseif", "else", "loop", "step"};
  return names[static_cast<std::size_t>(kind)];
}

void Blocks::push(BlockKind kind, std::size_t depth) {
  if (depth > limits::block_depth) {
    misuse("blocks are nested {} deep; the limit is {}", depth, limits::block_depth);
  }
  const bool has_test =
      kind == BlockKind::if_ || kind == BlockKind::else_if || kind == BlockKind::loop;
  const auto scope = static_cast<ScopeId>(visible_.size());
  visible_.push_back(true);
  open_.push_back({.kind = kind, .scope = scope, .depth = depth, .awaits_test = has_test});
}

void Blocks::begin_body() { push(BlockKind::scope, 0); }

Block Blocks::end_body() {
  if (open_.size() > 1) {
    misuse("blocks are unbalanced: the last {} has no end", block_name(open_.back().kind));
  }
  visible_[scope()] = false;
  Block body = std::move(current());
  open_.clear();
  return body;
}

If& Blocks::continued_if(BlockKind kind) {
  If* last = current().empty() ? nullptr : std::get_if<If>(&current().back().is);
  if (last == nullptr || !open_.back().ends_in_branch) {
    misuse("{} must come directly after an if or elseif", block_name(kind));
  }
  return *last;
}

std::vector<ExpressionId> Blocks::begin(BlockKind kind) {
  Open& parent = open_.back();
  std::size_t depth = parent.depth + 1;
  std::vector<ExpressionId> loads;
  if (kind == BlockKind::else_if || kind == BlockKind::else_) {
    for (; !current().empty() && is_mark(current().back()); current().pop_back()) {
      loads.push_back(std::get<Define>(current().back().is).value);
    }
    std::reverse(loads.begin(), loads.end());
    const std::vector<Branch>& branches = continued_if(kind).branches;
    if (kind == BlockKind::else_if && branches.size() == limits::branches) {
      misuse("an if has too many branches; the limit is {}", limits::branches);
    }
    for (const Branch& branch : branches) depth += holds_only_marks(branch.head) ? 0 : 1;
  }
  if (kind == BlockKind::step) {
    if (parent.kind != BlockKind::loop || parent.has_step) {
      misuse("a step must be directly in a loop that has none");
    }
    // A continue may reach the step before any of the loop's declarations.
    visible_[parent.scope] = false;
  }
  push(kind, depth);
  for (const ExpressionId load : loads) add(mark_of(load));
  return loads;
}

bool Blocks::is_idle() const {
  const Open& block = open_.back();
  if (block.kind == BlockKind::scope || block.awaits_test || block.may_idle) return false;
  return !has_effect(block.body) && !has_effect(block.head);
}

void Blocks::begin_element_loop() {
  begin(BlockKind::loop);
  open_.back().has_step = true;
  test(no_id);
}

void Blocks::test(ExpressionId condition) {
  Open& block = open_.back();
  if (!block.awaits_test) {
    misuse("a condition must be directly in an if, elseif or loop that has none");
  }
  block.awaits_test = false;
  block.ends_in_branch = false;
  block.condition = condition;
  block.head = std::exchange(block.body, {});
  if (block.kind == BlockKind::else_if && !holds_only_marks(block.head)) ++block.depth;
}

void Blocks::end() {
  if (open_.size() == 1) misuse("blocks are unbalanced: an end has no beginning");
  if (open_.back().awaits_test) misuse("the {} has no condition", block_name(open_.back().kind));
  Open block = std::move(open_.back());
  open_.pop_back();
  visible_[block.scope] = false;
  switch (block.kind) {
    case BlockKind::scope:
      add({Scope{std::move(block.body)}});
      break;
    case BlockKind::if_:
      std::move(block.head.begin(), block.head.end(), std::back_inserter(current()));
      add({If{}});
      std::get<If>(current().back().is)
          .branches.push_back({{}, block.condition, std::move(block.body)});
      break;
    case BlockKind::else_if:
      continued_if(block.kind)
          .branches.push_back({std::move(block.head), block.condition, std::move(block.body)});
      break;
    case BlockKind::else_:
      continued_if(block.kind).otherwise = std::move(block.body);
      break;
    case BlockKind::loop:
      add({Loop{std::move(block.head), block.condition, std::move(block.body),
                std::move(block.step)}});
      break;
    case BlockKind::step:
      open_.back().step = std::move(block.body);
      open_.back().has_step = true;
      visible_[scope()] = true;
      break;
  }
  open_.back().ends_in_branch = block.kind == BlockKind::if_ || block.kind == BlockKind::else_if;
}

bool Blocks::require_loop(std::string_view what) const {
  for (auto block = open_.rbegin(); block != open_.rend(); ++block) {
    if (block->kind == BlockKind::step) break;
    if (block->kind != BlockKind::loop) continue;
    if (block->awaits_test) break;
    return block->condition == no_id;
  }
  misuse("{} must be in the body of a loop", what);
}

}  // namespace thc::kernel
