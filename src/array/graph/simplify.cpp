#include <map>
#include <set>

#include "array/graph/passes.hpp"

namespace thc::array {
namespace {

// How many live nodes and results use each node. An empty node uses none.
std::vector<int> count_uses(const Graph& graph) {
  std::vector<int> uses(graph.nodes.size());
  for (const NodeId result : graph.results) ++uses[result];
  for (std::size_t id = graph.nodes.size(); id-- > 0;) {
    if (uses[id] == 0) continue;
    for (const NodeId operand : graph.nodes[id].operands) ++uses[operand];
  }
  return uses;
}

// Equal scalars make their users equal, but stay apart themselves. Otherwise a kernel's text would
// change wherever two extents happen to be the same.
Graph merge_equal_nodes(const Graph& graph) {
  Graph merged = emptied(graph);
  std::map<Node, NodeId> known;
  std::vector<NodeId> first_equals;
  std::vector<NodeId> new_ids;
  for (const Node& old : graph.nodes) {
    // An array with no elements needs no work, whatever it was made of.
    const Node node = old.size() == 0 ? Node{Empty{}, old.type, old.shape} : old;
    const auto [entry, is_new] = known.try_emplace(renumbered(node, first_equals));
    const bool is_added = is_new || node.as<Scalar>() != nullptr;
    new_ids.push_back(is_added ? merged.add(renumbered(node, new_ids)) : entry->second);
    if (is_new) entry->second = new_ids.back();
    first_equals.push_back(entry->second);
  }
  for (const NodeId result : graph.results) merged.results.push_back(new_ids[result]);
  return merged;
}

// The stored node of which `id` is merely a reshape, or else `id`.
NodeId behind_reshape(const Graph& graph, NodeId id) {
  const Node& node = graph[id];
  const bool is_reshape = node.as<Load>() != nullptr && !node.operands.empty() &&
                          node.layout().is_contiguous() &&
                          node.size() == graph[node.operands[0]].size();
  return is_reshape ? node.operands[0] : id;
}

bool is_destination(const Graph& graph, const Node& node) {
  return graph.destination && node.is == graph.destination->is;
}

}  // namespace

Graph simplify(const Graph& graph) {
  const Graph merged = merge_equal_nodes(graph);
  const std::vector<int> uses = count_uses(merged);
  Graph simple = emptied(graph);
  const auto copy_of = [&](NodeId id) {
    return simple.add({Apply{&ufunc("copy")}, simple[id].type, simple[id].shape, {id}});
  };

  const NodeId last = behind_reshape(merged, merged.results[0]);
  bool is_in_place = false;
  std::vector<NodeId> new_ids(merged.nodes.size());
  for (NodeId id = 0; id < merged.nodes.size(); ++id) {
    if (uses[id] == 0) continue;
    Node node = renumbered(merged[id], new_ids);
    if (node.as<Scatter>() != nullptr) {
      const NodeId base_id = merged[id].operands[0];
      const Node& base = merged[base_id];
      if (id == last && is_destination(merged, base)) {
        is_in_place = true;
      } else if (uses[base_id] != 1 || !(base.as<Scatter>() || base.as<Empty>())) {
        node.operands[0] = copy_of(node.operands[0]);
      }
    }
    new_ids[id] = simple.add(std::move(node));
  }

  if (graph.destination) {
    simple.results = {is_in_place ? new_ids[last] : copy_of(new_ids[merged.results[0]])};
    return simple;
  }
  std::set<NodeId> taken;
  for (const NodeId result : merged.results) {
    const NodeId id = new_ids[behind_reshape(merged, result)];
    const bool is_view = simple[id].as<Load>() || simple[id].as<Viewed>();
    const bool needs_copy = simple[id].size() != 0 && (is_view || !taken.insert(id).second);
    simple.results.push_back(needs_copy ? copy_of(id) : id);
  }
  return simple;
}

}  // namespace thc::array
