#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "kernel/ir/expression.hpp"

namespace thc::kernel {

// Blocks are numbered as they open, so of two open ones the higher is the inner. 0 never closes.
using ScopeId = std::uint32_t;

// The expressions of a kernel that is being built, and the conversions between them. `what` is the
// operation that a message names.
class Expressions {
 public:
  struct Entry {
    Expression expression;
    ScopeId scope = 0;  // The innermost block whose variables it reads.
    // It stands for the number of elements at a point, which is known once the variant ends.
    bool counts_elements = false;
    bool uses_element = false;    // It or an operand is Index::element.
    bool is_test = false;         // A comparison or the like, or bits of several.
    bool is_always_true = false;  // As `x > -1` is for an unsigned x.
  };

  // These fail if the kernel has too many expressions.
  ExpressionId add(Expression expression, ScopeId scope = 0);
  ExpressionId add(Op op, Type type, std::vector<ExpressionId> operands);
  ExpressionId call(Builtin builtin, Type type, std::vector<ExpressionId> arguments);
  ExpressionId element_count(Type type);

  void mark_always_true(ExpressionId id) { entries_[id].is_always_true = true; }
  // Confines these loads, in the order made, and all that was made from them, to a block that was
  // opened later.
  void confine(std::span<const ExpressionId> loads, ScopeId scope);

  // The id that the next expression will have.
  ExpressionId next_id() const { return static_cast<ExpressionId>(entries_.size()); }
  const Entry& entry(ExpressionId id) const { return entries_[id]; }
  const Expression& operator[](ExpressionId id) const { return entries_[id].expression; }
  Type type(ExpressionId id) const { return (*this)[id].type; }

  // Visits `root` and what it is made of, operands first, without recursion. It passes over
  // whatever `is_done` accepts, which must accept all that has been visited.
  template <class IsDone, class Visit>
  void walk(ExpressionId root, const IsDone& is_done, const Visit& visit) const {
    std::vector<ExpressionId> pending{root};
    while (!pending.empty()) {
      const ExpressionId id = pending.back();
      if (!is_done(id)) {
        const std::vector<ExpressionId>& operands = (*this)[id].operands;
        const auto next = std::find_if_not(operands.begin(), operands.end(), is_done);
        if (next != operands.end()) {
          pending.push_back(*next);
          continue;
        }
        visit(id);
      }
      pending.pop_back();
    }
  }

  // Literals: the value is converted to the kind.
  ExpressionId integer(Kind kind, std::int64_t value);
  ExpressionId real(Kind kind, double value);
  // The value of an integer literal. One above the highest long counts as the highest.
  std::optional<std::int64_t> literal_integer(ExpressionId id) const;
  // The value of a literal of any kind, as the nearest double.
  std::optional<double> literal_real(ExpressionId id) const;
  bool is_literal_that_fits(ExpressionId id, Kind kind) const;

  ExpressionId convert(ExpressionId id, Kind kind);
  // Converts, and spreads a scalar over the lanes. Checks nothing.
  ExpressionId coerce(ExpressionId id, Type type);
  // Converts a value as an assignment does, or fails.
  ExpressionId assignable(std::string_view what, ExpressionId id, Type type);
  // Converts an index to an int or a long.
  ExpressionId subscript(std::string_view what, ExpressionId id);
  // A swizzle of a swizzle becomes one.
  ExpressionId swizzle(ExpressionId id, Lanes lanes);

 private:
  std::vector<Entry> entries_;
};

bool holds(Kind kind, std::int64_t value);

}  // namespace thc::kernel
