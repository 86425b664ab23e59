#pragma once

#include "kernel/builder/expressions.hpp"
#include "kernel/ir/statement.hpp"

namespace thc::kernel {

// The values are those of the native surface.
enum class BlockKind : std::uint8_t { scope, if_, else_if, else_, loop, step };
const char* block_name(BlockKind kind);

// In a draft, this marks where a variable's value was taken: see Note [Values].
inline Statement mark_of(ExpressionId load) { return {Define{no_id, load}}; }
inline bool is_mark(const Statement& statement) {
  return std::holds_alternative<Define>(statement.is);
}

// The blocks that are open in a kernel that is being built, and what they hold so far.
class Blocks {
 public:
  bool in_body() const { return !open_.empty(); }
  ScopeId scope() const { return open_.back().scope; }
  bool is_visible(ScopeId scope) const { return visible_[scope]; }

  void begin_body();
  Block end_body();

  // Returns the loads that were made since the last branch, which the next one takes over.
  std::vector<ExpressionId> begin(BlockKind kind);
  // A loop with no head, no step, and no_id as its condition.
  void begin_element_loop();
  void test(ExpressionId condition);
  void end();
  BlockKind innermost() const { return open_.back().kind; }
  // Whether the innermost block is a branch, a loop or a step that changes nothing.
  bool is_idle() const;
  void allow_idle() { open_.back().may_idle = true; }

  void add(Statement statement) { open_.back().body.push_back(std::move(statement)); }
  Block& current() { return open_.back().body; }
  // For a Break or Continue. Returns whether it belongs to the element loop.
  bool require_loop(std::string_view what) const;

 private:
  struct Open {
    BlockKind kind = BlockKind::scope;
    ScopeId scope = 0;
    std::size_t depth = 0;
    bool awaits_test = false;
    bool ends_in_branch = false;  // The If that is last in `body` may go on.
    bool has_step = false;
    bool may_idle = false;
    ExpressionId condition = no_id;
    Block head{};
    Block body{};
    Block step{};
  };

  void push(BlockKind kind, std::size_t depth);
  If& continued_if(BlockKind kind);

  std::vector<Open> open_;
  std::vector<bool> visible_{true};
};

}  // namespace thc::kernel
