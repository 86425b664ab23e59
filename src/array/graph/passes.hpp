#pragma once

#include "array/graph/graph.hpp"

// The passes that take a graph and give one: see Note [The graph].
namespace thc::array {

// Merges equal nodes and drops those that no result uses. Each result, and each array that a
// scatter updates, then is a node that has memory to itself.
Graph simplify(const Graph& graph);

// Reduces in two stages wherever one would leave most of the device idle.
Graph split_reductions(const Graph& graph);

// From so many elements on, the host's own loops serve where they can.
inline constexpr std::int64_t large_on_host = 1 << 16;
// Gives a simple function or a sum of rows to such a loop, if no other large work could join it.
Graph use_host_loop(Graph graph);

inline Graph after_passes(const Graph& graph) {
  return use_host_loop(split_reductions(simplify(graph)));
}

// An empty graph for the same call.
inline Graph emptied(const Graph& graph) {
  Graph empty(graph.target);
  empty.arguments = graph.arguments;
  empty.destination = graph.destination;
  return empty;
}

// The node, with its operands' ids in another graph.
inline Node renumbered(Node node, const std::vector<NodeId>& new_ids) {
  for (NodeId& operand : node.operands) operand = new_ids[operand];
  return node;
}

}  // namespace thc::array
