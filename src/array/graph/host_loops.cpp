#include <algorithm>

#include "array/graph/expr.hpp"
#include "array/graph/passes.hpp"
#include "array/routines/host/pairwise.hpp"
#include "array/routines/operands.hpp"
#include "kernel/reduce/host_reduction.hpp"

namespace thc::array {
namespace {

using routines::on_host::Pairwise;

struct HostLoop {
  Pairwise function;
  RoutineRow row;
};

// A lone operand serves as both.
template <Pairwise function, bool swaps = false>
constexpr HostLoop host_loop(const char* name) {
  return {
      function,
      {name, [](std::span<const Array> x, std::span<const Array> results, bool, Stream& stream) {
         apply_pairwise(function, swaps ? x.back() : x.front(), swaps ? x.front() : x.back(),
                        results[0], stream);
       }}};
}

constexpr std::array host_loops{
    host_loop<Pairwise::add>("add"),
    host_loop<Pairwise::subtract>("subtract"),
    host_loop<Pairwise::multiply>("multiply"),
    host_loop<Pairwise::divide>("divide"),
    host_loop<Pairwise::bit_and>("bitwise_and"),
    host_loop<Pairwise::bit_or>("bitwise_or"),
    host_loop<Pairwise::bit_xor>("bitwise_xor"),
    host_loop<Pairwise::bit_and>("logical_and"),
    host_loop<Pairwise::bit_or>("logical_or"),
    host_loop<Pairwise::bit_xor>("logical_xor"),
    host_loop<Pairwise::maximum>("maximum"),
    host_loop<Pairwise::minimum>("minimum"),
    host_loop<Pairwise::equal>("equal"),
    host_loop<Pairwise::not_equal>("not_equal"),
    host_loop<Pairwise::less>("less"),
    host_loop<Pairwise::less_equal>("less_equal"),
    host_loop<Pairwise::less, true>("greater"),
    host_loop<Pairwise::less_equal, true>("greater_equal"),
    host_loop<Pairwise::multiply>("square"),
    host_loop<Pairwise::negative>("negative"),
    host_loop<Pairwise::absolute>("abs"),
    host_loop<Pairwise::invert>("bitwise_invert"),
    host_loop<Pairwise::invert>("logical_not"),
};

// The routine that can stand in for a node, if there is one.
const RoutineRow* loop_for(const Graph& graph, const Node& node) {
  const auto suits = [&](NodeId id) {
    return graph[id].as<Scalar>() || (graph[id].as<Load>() && graph[id].layout().is_contiguous());
  };
  const Apply* apply = node.as<Apply>();
  if (apply == nullptr || node.size() < large_on_host ||
      !std::all_of(node.operands.begin(), node.operands.end(), suits)) {
    return nullptr;
  }
  for (const auto& [function, row] : host_loops) {
    if (apply->function->name != row.name) continue;
    return has_loop(function, graph[node.operands[0]].type) ? &row : nullptr;
  }
  return nullptr;
}

// A routine takes only loads, so a scalar is stored first.
NodeId as_load(Graph& graph, NodeId id) {
  if (graph[id].as<Load>() != nullptr) return id;
  Node scalar = graph[id];
  const Shape shape = std::exchange(scalar.shape, {});
  return Expr(graph, std::move(scalar)).in_memory().broadcast_to(shape).id();
}

constexpr RoutineRow row_sums_routine{
    "sum", [](std::span<const Array> x, std::span<const Array> results, bool, Stream& stream) {
      const Array& rows = x[0];
      const Array& sums = results[0];
      const routines::DirectUse use({&rows}, {&sums}, stream);
      kernel::host::add_rows(rows.type(), routines::address_of(rows), sums.size(),
                             rows.size() / sums.size(), routines::address_of(sums));
    }};

// The operand of a floating sum with the summed axes last, if those are then long runs of memory.
// A kernel would spend as much on joining its lanes as on such a row.
std::optional<Expr> rows_to_add(Graph& graph, const Node& node) {
  const Reduce* reduce = node.as<Reduce>();
  if (reduce == nullptr || reduce->reducer != Reducer::sum || reduce->part_size != 0 ||
      (node.type != ElementType::float32 && node.type != ElementType::float64)) {
    return std::nullopt;
  }
  const Expr operand(graph, node.operands[0]);
  if (!operand.node().as<Load>() || operand.size() < std::max(large_on_host, 64 * node.size())) {
    return std::nullopt;
  }
  std::vector<std::size_t> order = all_axes(operand.rank());
  std::stable_partition(order.begin(), order.end(), [&](std::size_t axis) {
    return !std::ranges::binary_search(reduce->axes, axis);
  });
  const Expr rows = operand.viewed(View::permuting(operand.shape(), order));
  return rows.node().layout().is_contiguous() ? std::optional(rows) : std::nullopt;
}

}  // namespace

Graph use_host_loop(Graph graph) {
  const auto is_large = [&](NodeId id) { return graph[id].size() >= large_on_host; };
  const auto is_worth_fusing = [&](const Node& node) {
    return !node.as<Load>() && !node.as<Scalar>() && !node.as<Routine>() &&
           (node.size() >= large_on_host || std::ranges::any_of(node.operands, is_large));
  };
  if (!graph.target.is_host || std::ranges::count_if(graph.nodes, is_worth_fusing) != 1) {
    return graph;
  }
  Graph changed = emptied(graph);
  std::vector<NodeId> new_ids;
  for (const Node& old : graph.nodes) {
    Node node = renumbered(old, new_ids);
    if (const RoutineRow* row = loop_for(graph, old)) {
      node.is = Routine{row};
      for (NodeId& operand : node.operands) operand = as_load(changed, operand);
    } else if (const std::optional<Expr> rows = rows_to_add(changed, node)) {
      node.is = Routine{&row_sums_routine};
      node.operands = {rows->id()};
    }
    new_ids.push_back(changed.add(std::move(node)));
  }
  for (const NodeId result : graph.results) changed.results.push_back(new_ids[result]);
  return changed;
}

}  // namespace thc::array
