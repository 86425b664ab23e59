#include <limits>
#include <unordered_map>

#include "kernel/builder/draft.hpp"
#include "kernel/builder/misuse.hpp"

namespace thc::kernel {
namespace {

using Known = std::optional<std::int64_t>;

Known index_now(const Program& program, Draft& draft, const Expression& index) {
  if (index.index != Index::extent && index.index != Index::local_extent) return {};
  const Threading threading = resolve_threading(program, draft);
  draft.threading_is_used = true;
  if (index.index == Index::extent) {
    const WorkExtent& work = threading.work[index.axis];
    return work.field == no_id ? work.fixed : Known();
  }
  draft.group_is_used = true;
  return std::array{1, threading.group_rows, threading.group_columns}[index.axis];
}

// Gives nothing on overflow.
Known arithmetic_now(const Expression& node, std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  const bool divides = b != 0 && a != std::numeric_limits<std::int64_t>::min();
  const bool shifts = b >= 0 && b < 31;
  switch (node.op) {
    case Op::convert:
      return a;
    case Op::negate:
      return __builtin_sub_overflow(0, a, &result) ? Known() : result;
    case Op::add:
      return __builtin_add_overflow(a, b, &result) ? Known() : result;
    case Op::subtract:
      return __builtin_sub_overflow(a, b, &result) ? Known() : result;
    case Op::multiply:
      return __builtin_mul_overflow(a, b, &result) ? Known() : result;
    case Op::divide:
      return divides ? a / b : Known();
    case Op::remainder:
      return divides ? a % b : Known();
    case Op::shift_left:
      return !shifts || __builtin_mul_overflow(a, 1 << b, &result) ? Known() : result;
    case Op::shift_right:
      return shifts ? a >> b : Known();
    case Op::call:
      if (node.builtin == Builtin::min) return std::min(a, b);
      return node.builtin == Builtin::max ? std::max(a, b) : Known();
    default:
      return {};
  }
}

}  // namespace

Threading threading_over(const Program& program, FieldId field) {
  Threading threading{.axes = program.fields[field].axes};
  for (const Axis axis : {layer_axis, row_axis, column_axis}) {
    const std::int64_t fixed = program.fields[field].fixed[axis];
    threading.work[axis] = fixed != 0 ? WorkExtent{fixed} : WorkExtent{1, field, axis};
  }
  return threading;
}

Threading resolve_threading(const Program& program, const Draft& draft) {
  if (!draft.work && program.outputs.empty()) {
    misuse("the work shape is not known yet: declare an output, or set the global threads");
  }
  Threading threading = draft.work ? *draft.work : threading_over(program, program.outputs[0]);
  const auto [rows, columns] = draft.group.value_or(std::array{16, 16});
  threading.group_rows = threading.axes < 2 ? 1 : rows;
  threading.group_columns = threading.axes < 2 ? rows * columns : columns;
  threading.group_is_fixed = draft.group || draft.group_is_used;
  return threading;
}

Known evaluate_now(const Program& program, Draft& draft, const Expressions& pool, ExpressionId id) {
  std::unordered_map<ExpressionId, Known> known;
  const auto evaluate = [&](const Expressions::Entry& entry, ExpressionId each) -> Known {
    const Expression& node = entry.expression;
    if (!node.type.is_scalar() || is_float(node.type.kind)) return {};
    if (entry.counts_elements) {
      // Until a count is given, it may still change.
      return draft.thread_elements() + draft.loop_elements == 0 ? Known() : draft.elements();
    }
    if (node.op == Op::literal) return pool.literal_integer(each);
    if (node.op == Op::index) return index_now(program, draft, node);
    if (node.operands.empty() || node.operands.size() > 2) return {};
    const Known first = known[node.operands.front()];
    const Known last = known[node.operands.back()];
    const Known result = first && last ? arithmetic_now(node, *first, *last) : Known();
    return result && holds(node.type.kind, *result) ? result : Known();
  };
  pool.walk(
      id, [&](ExpressionId each) { return known.contains(each); },
      [&](ExpressionId each) { known[each] = evaluate(pool.entry(each), each); });
  return known[id];
}

}  // namespace thc::kernel
