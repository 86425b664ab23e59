#include "array/graph/memory.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace thc::array {

std::vector<BufferId> buffers_of(const std::variant<FusedKernel, RoutineCall>& step) {
  std::set<BufferId> used;
  if (const auto* kernel = std::get_if<FusedKernel>(&step)) {
    for (const Store& store : kernel->stores) used.insert(store.buffer);
    for (const Term& term : kernel->terms) {
      if (term.is == Term::Is::load) used.insert(term.buffer);
    }
  } else {
    for (const Placed& each : std::get<RoutineCall>(step).operands) used.insert(each.buffer);
    for (const Placed& each : std::get<RoutineCall>(step).results) used.insert(each.buffer);
  }
  return {used.begin(), used.end()};
}

MemoryPlan plan_memory(const Fused& fused, std::size_t arguments) {
  constexpr std::size_t homeless = SIZE_MAX;
  const std::size_t first_scratch = arguments + fused.results.size();
  MemoryPlan plan{std::vector<std::size_t>(fused.buffers.size(), homeless), {}};
  std::iota(plan.homes.begin(), plan.homes.begin() + static_cast<std::ptrdiff_t>(arguments), 0);
  for (std::size_t i = 0; i < fused.results.size(); ++i)
    plan.homes[fused.results[i]] = arguments + i;

  std::vector<std::vector<BufferId>> used;
  std::vector<std::size_t> last_use(fused.buffers.size());
  for (const auto& step : fused.steps) {
    for (const BufferId id : used.emplace_back(buffers_of(step))) last_use[id] = used.size() - 1;
  }

  std::multimap<std::pair<ElementType, std::int64_t>, std::size_t> idle;
  for (std::size_t step = 0; step < used.size(); ++step) {
    for (const BufferId id : used[step]) {
      if (plan.homes[id] != homeless) continue;
      const auto [type, size] = fused.buffers[id];
      // The smallest that is large enough, or else the largest, which grows.
      auto fit = idle.lower_bound({type, size});
      if ((fit == idle.end() || fit->first.first != type) && fit != idle.begin()) --fit;
      if (fit == idle.end() || fit->first.first != type) {
        plan.homes[id] = first_scratch + plan.scratch.size();
        plan.scratch.push_back({type, size});
      } else {
        plan.homes[id] = fit->second;
        plan.scratch[fit->second - first_scratch].size = std::max(fit->first.second, size);
        idle.erase(fit);
      }
    }
    for (const BufferId id : used[step]) {
      if (last_use[id] != step || plan.homes[id] < first_scratch) continue;
      const auto [type, size] = plan.scratch[plan.homes[id] - first_scratch];
      idle.emplace(std::pair(type, size), plan.homes[id]);
    }
  }
  return plan;
}

}  // namespace thc::array
