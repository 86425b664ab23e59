#include "array/graph/describe.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "array/graph/memory.hpp"
#include "array/graph/passes.hpp"
#include "base/text.hpp"

namespace thc::array {
namespace {

struct Summary {
  std::string work;
  std::int64_t read = 0;
  std::int64_t written = 0;
};

std::int64_t bytes_of(const Buffer& buffer, std::int64_t elements) {
  return std::min(elements, buffer.size) * static_cast<std::int64_t>(element_size(buffer.type));
}

std::string_view name_of(const Node& node) {
  constexpr std::array reducers{"sum", "prod", "min", "max", "argmin", "argmax"};
  if (const Apply* apply = node.as<Apply>()) return apply->function->name;
  if (const Reduce* reduce = node.as<Reduce>()) return reducers[static_cast<int>(reduce->reducer)];
  if (node.as<Gather>() != nullptr) return "take";
  return node.as<Random>() != nullptr ? "random" : "";
}

// The kernel's operations in the order of the program, with a count where one repeats.
std::string absorbed_by(const FusedKernel& kernel) {
  std::vector<const Node*> nodes;
  for (const Term& term : kernel.terms) {
    if (term.is != Term::Is::load && term.node != nullptr) nodes.push_back(term.node);
  }
  std::sort(nodes.begin(), nodes.end());
  std::vector<std::string_view> names;
  std::map<std::string_view, int> counts;
  for (const Node* node : nodes) {
    if (const auto name = name_of(*node); !name.empty() && ++counts[name] == 1)
      names.push_back(name);
  }
  if (kernel.stores[0].index) names.emplace_back("scatter");
  std::string list;
  for (const std::string_view name : names) {
    list += text("{}{}{}", list.empty() ? "" : ", ", name,
                 counts[name] > 1 ? text(" x{}", counts[name]) : "");
  }
  return list.empty() ? "fill" : list;
}

Summary summarise(const FusedKernel& kernel, const std::vector<Buffer>& buffers) {
  Summary summary{text("{} over {}", absorbed_by(kernel), describe(kernel.shape))};
  std::map<BufferId, std::int64_t> loaded;
  for (const Term& term : kernel.terms) {
    if (term.is != Term::Is::load) continue;
    loaded[term.buffer] += elements_loaded(kernel, term, buffers[term.buffer]);
  }
  for (const auto& [id, elements] : loaded) summary.read += bytes_of(buffers[id], elements);
  for (const Store& store : kernel.stores) {
    summary.written += bytes_of(buffers[store.buffer], count_of(kernel.shape));
  }
  return summary;
}

Summary summarise(const RoutineCall& call, const std::vector<Buffer>& buffers) {
  Summary summary{
      text("{} over {}", call.routine.row->name, describe(call.results[0].layout.shape))};
  for (const auto& [id, layout] : call.operands)
    summary.read += bytes_of(buffers[id], layout.size());
  for (const auto& [id, layout] : call.results)
    summary.written += bytes_of(buffers[id], layout.size());
  return summary;
}

}  // namespace

std::string describe_plan(const Graph& graph) {
  const Graph staged = after_passes(graph);
  const Fused fused = fuse(staged);
  std::string lines;
  std::int64_t moved = 0;
  int number = 0;
  for (const auto& step : fused.steps) {
    const Summary summary =
        std::visit([&](const auto& each) { return summarise(each, fused.buffers); }, step);
    lines +=
        text("{} {}: {}; reads {} bytes, writes {}\n", step.index() == 0 ? "kernel" : "routine",
             ++number, summary.work, summary.read, summary.written);
    moved += summary.read + summary.written;
  }
  std::int64_t scratch = 0;
  for (const Buffer& each : plan_memory(fused, graph.arguments.size()).scratch) {
    scratch += bytes_of(each, each.size);
  }
  return lines + text("in all: moves {} bytes, with {} of scratch\n", moved, scratch);
}

}  // namespace thc::array
