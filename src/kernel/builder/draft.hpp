#pragma once

#include <algorithm>
#include <optional>

#include "kernel/builder/expressions.hpp"
#include "kernel/ir/program.hpp"

namespace thc::kernel {

// A variant as its author wrote it. Its ids are the builder's, and its element loop is the Loop
// with no_id as its condition.
struct Draft {
  std::string name;
  Block body;
  // What the author chose, if anything: the work shape and its elements, and the group.
  std::optional<Threading> work;
  std::optional<std::array<int, 2>> group;
  int loop_elements = 0;
  bool element_loop_jumps = false;
  bool writes_points = false;
  // An array's extent relies on these, so they can no longer change.
  bool threading_is_used = false;
  bool group_is_used = false;
  std::size_t private_array_bytes = 0;
  std::size_t local_bytes = 0;

  int thread_elements() const { return work ? work->elements : 0; }
  int elements() const { return std::max({thread_elements(), loop_elements, 1}); }
};

// The draft's threading, with the defaults filled in.
Threading resolve_threading(const Program& program, const Draft& draft);
// One thread for each point of a field.
Threading threading_over(const Program& program, FieldId field);

// The value of an integer expression that is known while building.
std::optional<std::int64_t> evaluate_now(const Program& program, Draft& draft,
                                         const Expressions& pool, ExpressionId id);

// Copies out what the draft uses, spells out its element loop, and analyses the result.
Variant complete_variant(const Program& program, const Draft& draft, const Expressions& pool,
                         const std::vector<Variable>& variables);
// A variant with no body, whose last expression is this one. Fails if that is too long to write
// out.
Variant variant_of_expression(const Draft& draft, const Expressions& pool,
                              const std::vector<Variable>& variables, ExpressionId id);

// Replaces the draft's marks, and gives shared and deep values a Define: see Note [Values].
void schedule_values(Variant& variant);
// Sets `checks_indices` wherever an array's index is not known to be in range.
void add_index_checks(Variant& variant);
Analysis analyse(const Program& program, const Variant& variant);

}  // namespace thc::kernel
