#include "array/operations/operation.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "storage/tensor.hpp"

namespace thc::array {
namespace {

struct Table {
  Table() {
    for (const auto add : {add_creation, add_views, add_copies, add_elementwise, add_reductions,
                           add_indexing, add_selection, add_order, add_matmul, add_random}) {
      add(rows);
    }
    for (Operation& row : rows) {
      if (row.group == Group::write) row.results = 0;
      by_name[row.name] = &row;
    }
  }

  std::vector<Operation> rows;
  std::unordered_map<std::string_view, const Operation*> by_name;
};

const Table& operation_table() {
  static Lazy<Table> table;
  return table.get();
}

}  // namespace

std::vector<std::size_t> Options::axes_of(Integers shape) const {
  if (integers.empty() && !has(flag::listed_axes)) return all_axes(shape.size());
  std::vector<std::size_t> axes;
  for (const std::int64_t axis : integers) axes.push_back(checked_axis(axis, shape));
  std::sort(axes.begin(), axes.end());
  if (std::adjacent_find(axes.begin(), axes.end()) != axes.end()) {
    fail(ErrorCode::invalid_argument, "the axes {} name one twice, in the shape {}",
         describe(integers), describe(shape));
  }
  return axes;
}

Shape Options::shape() const {
  element_count(integers);
  return {integers.begin(), integers.end()};
}

void Operation::check(std::size_t operands, const Options& options, bool has_generator) const {
  if (std::cmp_less(operands, least_operands) || std::cmp_greater(operands, most_operands)) {
    fail(ErrorCode::invalid_argument, "it takes {} operands, not {}",
         least_operands == most_operands ? text("{}", least_operands)
                                         : text("{} to {}", least_operands, most_operands),
         operands);
  }
  constexpr std::array<std::size_t, 8> most_integers{
      0, max_rank, max_rank, 1, 3 * max_rank, 2 * max_rank, 2 * max_rank, 3};
  if (const std::size_t most = most_integers[static_cast<std::size_t>(takes)];
      options.integers.size() > most) {
    fail(ErrorCode::invalid_argument, "it takes at most {} integers, not {}", most,
         options.integers.size());
  }
  if (const int extra = options.flags & ~flags; extra != 0) {
    constexpr std::array names{"a type", "keepdims", "listed axes", "descending", "smallest",
                               "right",  "edge",     "wrap",        "no endpoint"};
    fail(ErrorCode::invalid_argument, "it does not take {}",
         names[std::countr_zero(static_cast<unsigned>(extra))]);
  }
  if (group == Group::random && !has_generator) {
    fail(ErrorCode::invalid_argument, "it needs a generator");
  }
}

std::span<const Operation> operations() { return operation_table().rows; }

const Operation& find_operation(std::string_view name) {
  const auto& by_name = operation_table().by_name;
  const auto found = by_name.find(name);
  if (found == by_name.end()) {
    fail(ErrorCode::invalid_argument, "\"{}\" is not an operation", name.substr(0, 64));
  }
  return *found->second;
}

ElementType common_type(std::span<const Expr> operands) {
  // Starting from the highest category keeps int8, uint8 and float16 from meeting in float32.
  const auto weight = [](Expr each) {
    return std::tuple(category_of(each.type()), !each.is_bare(),
                      each.type() == ElementType::bfloat16);
  };
  const Expr lead = *std::max_element(operands.begin(), operands.end(),
                                      [&](Expr a, Expr b) { return weight(a) < weight(b); });
  // Beside an array of bool, a bare integer is an int64, and must fit that.
  const bool has_array =
      std::any_of(operands.begin(), operands.end(), [](Expr each) { return !each.is_bare(); });
  if (has_array && lead.is_bare() && !is_floating_type(lead.type())) return ElementType::int64;
  ElementType common = lead.type();
  // bfloat16 absorbs integers, so it meets them before the other floats, whatever the order.
  for (const bool floating : {false, true}) {
    for (const Expr each : operands) {
      if (is_floating_type(each.type()) != floating) continue;
      if (lead.is_bare() || !each.is_bare()) common = promote(common, each.type());
    }
  }
  return common;
}

}  // namespace thc::array
