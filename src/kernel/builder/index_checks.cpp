// Finds the array indices that are surely in range, from the bounds of integers.
#include <algorithm>
#include <cmath>
#include <utility>

#include "kernel/builder/draft.hpp"
#include "kernel/ir/walk.hpp"

namespace thc::kernel {
namespace {

// Inclusive. Doubles cannot overflow, and are exact as far as an index matters.
struct Bounds {
  double low;
  double high;

  bool within(Bounds outer) const { return low >= outer.low && high <= outer.high; }
};

Bounds bounds_of_kind(Kind kind) {
  const double count = std::ldexp(1, bits_in(kind));
  return is_unsigned(kind) ? Bounds{0, count - 1} : Bounds{-count / 2, count / 2 - 1};
}

bool is_exact_in(Kind kind, Bounds bounds) {
  return bounds.within(bounds_of_kind(kind)) && bounds.within({-0x1p52, 0x1p52});
}

// The bounds of a result before it wraps.
std::optional<Bounds> arithmetic_bounds(const Expression& node, Bounds a, Bounds b) {
  const bool is_natural = a.low >= 0 && b.low >= 0;
  switch (node.op) {
    case Op::add:
      return Bounds{a.low + b.low, a.high + b.high};
    case Op::subtract:
      return Bounds{a.low - b.high, a.high - b.low};
    case Op::multiply:
      if (is_natural) return Bounds{a.low * b.low, a.high * b.high};
      break;
    case Op::divide:
      if (is_natural) return Bounds{0, std::floor(a.high / std::max(b.low, 1.0))};
      break;
    case Op::remainder:
      if (is_natural && b.low > 0) return Bounds{0, std::min(a.high, b.high - 1)};
      break;
    case Op::bit_and:
      if (a.low >= 0 || b.low >= 0) {
        return Bounds{0, is_natural ? std::min(a.high, b.high) : (a.low >= 0 ? a : b).high};
      }
      break;
    case Op::shift_right:
      if (is_natural && b.high < bits_in(node.type.kind)) {
        return Bounds{0, std::floor(std::ldexp(a.high, -static_cast<int>(b.low)))};
      }
      break;
    default:
      break;
  }
  return std::nullopt;
}

bool changes(const Block& block, VariableId variable) {
  return std::any_of(block.begin(), block.end(), [&](const Statement& statement) {
    const Place* place = changed_place(statement);
    bool found = place != nullptr && place->variable == variable;
    for_each_block(statement,
                   [&](const Block& inner) { found = found || changes(inner, variable); });
    return found;
  });
}

class IndexChecker {
 public:
  explicit IndexChecker(Variant& variant) : variant_(variant), known_(variant.variables.size()) {}

  void check(Block& block) {
    const Statement* previous = nullptr;
    for (Statement& statement : block) {
      for_each_operand(statement, [this](ExpressionId id) { check(id); });
      if (Place* place = changed_place(statement)) {
        place->checks_indices = !in_range(place->variable, place->indices);
      }
      if (const auto* define = std::get_if<Define>(&statement.is)) {
        known_[define->result] = bounds(define->value);
        continue;
      }
      if (auto* loop = std::get_if<Loop>(&statement.is)) {
        check(*loop, previous);
      } else {
        check_branches(statement);
      }
      previous = &statement;
    }
  }

 private:
  void check_branches(Statement& statement) {
    for_each_block(statement, [this](Block& inner) { check(inner); });
    if (const auto* choice = std::get_if<If>(&statement.is)) {
      for (const Branch& branch : choice->branches) check(branch.condition);
    }
  }

  void check(Loop& loop, const Statement* previous) {
    check(loop.head);
    check(loop.condition);
    check(loop.step);
    const std::optional<Bounds> counted =
        previous != nullptr ? counter_bounds(loop, *previous) : std::nullopt;
    if (!counted) return check(loop.body);
    std::optional<Bounds>& counter = known_[std::get<Assign>(loop.step[0].is).place.variable];
    const std::optional<Bounds> outside = std::exchange(counter, counted);
    check(loop.body);
    counter = outside;
  }

  void check(ExpressionId id) {
    Expression& node = variant_.expressions[id];
    for (const ExpressionId operand : node.operands) check(operand);
    if (node.op == Op::load) node.checks_indices = !in_range(node.id, node.operands);
  }

  bool in_range(VariableId array, const std::vector<ExpressionId>& indices) const {
    for (std::size_t axis = 0; axis < indices.size(); ++axis) {
      const auto extent = static_cast<double>(variant_.variables[array].extents[axis]);
      if (!bounds(indices[axis]).within({0, extent - 1})) return false;
    }
    return true;
  }

  // The counter's bounds in the body of `i = first; for (; i < end; i = i + stride)`.
  std::optional<Bounds> counter_bounds(const Loop& loop, const Statement& previous) const {
    const auto* step = loop.step.size() == 1 ? std::get_if<Assign>(&loop.step[0].is) : nullptr;
    if (step == nullptr) return std::nullopt;
    const VariableId counter = step->place.variable;
    const Variable& variable = variant_.variables[counter];
    const auto is_counter_with = [&](const Expression& node, Op op) {
      if (node.op != op) return false;
      const Expression& left = variant_.expressions[node.operands[0]];
      return left.op == Op::load && left.id == counter && left.operands.empty();
    };
    const Expression& test = variant_.expressions[loop.condition];
    const Expression& next = variant_.expressions[step->value];
    const auto* start = std::get_if<Assign>(&previous.is);
    const auto* zeroed = std::get_if<Declare>(&previous.is);
    const bool starts_here = start != nullptr ? start->place.variable == counter
                                              : zeroed != nullptr && zeroed->variable == counter;
    if (!starts_here || variable.space != Space::thread || is_float(variable.type.kind) ||
        !is_counter_with(test, Op::less) || !is_counter_with(next, Op::add) ||
        changes(loop.head, counter) || changes(loop.body, counter)) {
      return std::nullopt;
    }
    const Bounds inside{start != nullptr ? bounds(start->value).low : 0,
                        bounds(test.operands[1]).high - 1};
    const Bounds stride = bounds(next.operands[1]);
    const bool never_wraps =
        is_exact_in(variable.type.kind, {inside.low, inside.high + stride.high});
    return stride.low >= 0 && never_wraps ? std::optional(inside) : std::nullopt;
  }

  // They mean something only for a scalar integer.
  Bounds bounds(ExpressionId id) const {
    const Expression& node = variant_.expressions[id];
    const Bounds any = bounds_of_kind(node.type.kind);
    if (!node.type.is_scalar() || is_float(node.type.kind)) return any;
    if (gives_truth(node.op)) return {0, 1};
    if (node.op == Op::load) return known_[node.id].value_or(any);
    if (node.op == Op::call) return call_bounds(node).value_or(any);
    const std::optional<Bounds> found = unwrapped_bounds(node);
    return found && is_exact_in(node.type.kind, *found) ? *found : any;
  }

  std::optional<Bounds> unwrapped_bounds(const Expression& node) const {
    if (node.op == Op::literal) {
      const double value = is_signed(node.type.kind)
                               ? static_cast<double>(sign_extended(node.type.kind, node.bits))
                               : static_cast<double>(node.bits);
      return Bounds{value, value};
    }
    if (node.op == Op::index) return index_bounds(node);
    if (node.op == Op::convert && !is_float(variant_.expressions[node.operands[0]].type.kind)) {
      return bounds(node.operands[0]);
    }
    if (node.op < Op::add) return std::nullopt;
    return arithmetic_bounds(node, bounds(node.operands[0]), bounds(node.operands[1]));
  }

  // A device may make the group smaller, unless it is fixed.
  std::optional<Bounds> index_bounds(const Expression& node) const {
    const Threading& threading = variant_.threading;
    const double group = std::array{1, threading.group_rows, threading.group_columns}[node.axis];
    if (node.index == Index::local_position) return Bounds{0, group - 1};
    if (node.index == Index::local_extent)
      return Bounds{threading.group_is_fixed ? group : 1, group};
    if (node.index == Index::element) return Bounds{0, threading.elements - 1.0};
    return Bounds{0, node.type == int_type ? 0x1p31 - 1 : 0x1p62};
  }

  std::optional<Bounds> call_bounds(const Expression& node) const {
    const auto with = [&](Bounds a, std::size_t operand, bool takes_lower) {
      const Bounds b = bounds(node.operands[operand]);
      return takes_lower ? Bounds{std::min(a.low, b.low), std::min(a.high, b.high)}
                         : Bounds{std::max(a.low, b.low), std::max(a.high, b.high)};
    };
    if (node.builtin == Builtin::clamp)
      return with(with(bounds(node.operands[0]), 1, false), 2, true);
    if (node.builtin != Builtin::min && node.builtin != Builtin::max) return std::nullopt;
    return with(bounds(node.operands[0]), 1, node.builtin == Builtin::min);
  }

  Variant& variant_;
  // Of the defined values, and of the counters of the loops that are being checked.
  std::vector<std::optional<Bounds>> known_;
};

}  // namespace

void add_index_checks(Variant& variant) { IndexChecker(variant).check(variant.body); }

}  // namespace thc::kernel
