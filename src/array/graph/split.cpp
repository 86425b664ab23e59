#include <algorithm>
#include <cstdlib>

#include "array/graph/passes.hpp"
#include "array/graph/schedule.hpp"
#include "base/arithmetic.hpp"
#include "storage/tensor.hpp"

namespace thc::array {
namespace {

// The largest array that a node reads, as that node sees it.
struct Traffic {
  std::int64_t elements = 0;
  Affine place;
};

Traffic traffic_of(const Node& node, const std::vector<Traffic>& before) {
  if (node.as<Load>() != nullptr) {
    const Interval span = node.layout().span();
    return {std::min(span.greatest - span.least + 1, node.size()), node.place};
  }
  if (const Viewed* view = node.as<Viewed>()) {
    const Traffic& inner = before[node.operands[0]];
    return {inner.elements, inner.place.after(view->sources)};
  }
  if (node.as<Apply>() != nullptr) {
    return before[*std::max_element(
        node.operands.begin(), node.operands.end(),
        [&](auto a, auto b) { return before[a].elements < before[b].elements; })];
  }
  if (node.as<Scalar>() != nullptr || node.as<Iota>() != nullptr) return {};
  return {node.size(), Layout::contiguous(node.shape).place};
}

bool runs_along_memory(const Reduce& reduce, const Shape& shape, const Affine& place) {
  std::optional<std::size_t> closest;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    const std::int64_t stride = std::abs(place.step(axis));
    if (stride == 0 || shape[axis] == 1) continue;
    if (!closest || stride < std::abs(place.step(*closest))) closest = axis;
  }
  return !closest || std::count(reduce.axes.begin(), reduce.axes.end(), *closest) != 0;
}

// Into how many parts to cut each of `rows` rows of `length` elements.
std::int64_t count_parts(const Target& target, std::int64_t rows, std::int64_t length,
                         bool along_memory) {
  if (target.is_host && along_memory) return std::min<std::int64_t>(256 / rows, length / 65536);
  if (!target.is_gpu) return std::min<std::int64_t>(1024 / rows, length / 2048);
  const std::int64_t groups = along_memory ? rows : (rows + column_tile - 1) / column_tile;
  // Twice as many groups as run at once even out their ends. Each is worth its while with 4 passes.
  if (groups >= 8 * target.compute_units) return 1;
  return std::min(16 * target.compute_units / groups,
                  rows * length / (groups * 4 * group_threads * row_elements));
}

// Adds the first stage, and makes `node` the second.
void split(Graph& graph, Node& node, std::int64_t length, std::int64_t parts) {
  const Reduce whole = *node.as<Reduce>();
  // Parts start at aligned addresses, and so do the rows of their results.
  const std::int64_t alignment = whole.along_memory ? 256 : 16;
  const std::int64_t part_size = round_up(divide_up(length, parts), alignment);
  Node partial = node;
  partial.is = Reduce{whole.reducer, whole.axes, part_size, whole.along_memory};
  // The last parts may be empty, and hold the reducer's identity, which a narrow type would change.
  partial.type = register_type(partial.type);
  partial.shape.push_back(static_cast<std::int64_t>(round_up(divide_up(length, part_size), 4)));

  node.is = Reduce{whole.reducer, {node.shape.size()}};
  node.operands = {graph.add(partial)};
  if (partial.operands.size() == 2) {
    std::get<Reduce>(partial.is).reducer =
        whole.reducer == Reducer::argmin ? Reducer::min : Reducer::max;
    partial.operands.pop_back();
    partial.type = register_type(graph[partial.operands[0]].type);
    node.operands.insert(node.operands.begin(), graph.add(partial));
  }
}

}  // namespace

Graph split_reductions(const Graph& graph) {
  Graph staged = emptied(graph);
  std::vector<Traffic> traffic;
  std::vector<NodeId> new_ids;
  for (const Node& old : graph.nodes) {
    Node node = renumbered(old, new_ids);
    if (auto* reduce = std::get_if<Reduce>(&node.is)) {
      const Node& operand = graph[old.operands[0]];
      reduce->along_memory =
          runs_along_memory(*reduce, operand.shape, traffic[old.operands[0]].place);
      const std::int64_t length = operand.size() / node.size();
      const std::int64_t parts =
          count_parts(graph.target, node.size(), length, reduce->along_memory);
      if (parts > 2 && node.shape.size() < max_rank) split(staged, node, length, parts);
    }
    traffic.push_back(traffic_of(old, traffic));
    new_ids.push_back(staged.add(std::move(node)));
  }
  for (const NodeId result : graph.results) staged.results.push_back(new_ids[result]);
  return staged;
}

}  // namespace thc::array
