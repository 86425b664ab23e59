#pragma once

#include "array/graph/fuse.hpp"

namespace thc::array {

// Where each buffer lives during a call. Homes are numbered: the arguments, the results, the
// scratch.
struct MemoryPlan {
  std::vector<std::size_t> homes;  // By BufferId.
  std::vector<Buffer> scratch;
};

// Intermediates of one type share scratch, once the last step that uses one is over.
MemoryPlan plan_memory(const Fused& fused, std::size_t arguments);

// The buffers that a step reads or writes, each once.
std::vector<BufferId> buffers_of(const std::variant<FusedKernel, RoutineCall>& step);

}  // namespace thc::array
