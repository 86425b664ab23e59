#pragma once

#include "array/kernels/spec.hpp"

namespace thc::array {

// A fused kernel's variables, arranged in loops. Axes that run on from each other in every place
// are merged, so a contiguous [2, 3, 4] is one axis of 24.
struct Nest {
  enum class Form : std::uint8_t {
    pointwise,    // The last parallel loop runs along the stores.
    transposing,  // So it does, and the one before it runs along the largest load.
    rows,         // The row runs along the largest load.
    columns,      // There is a row, but the last parallel loop runs along the largest load.
  };
  struct Loop {
    Spec::Loop::Role role;
    std::vector<VariableId> axes;
  };

  Form form = Form::pointwise;
  std::vector<Loop> loops;  // The parallel ones, the row, and then the serial ones.
  std::size_t parallel_loops = 0;
  bool memory_moves_with_row = true;  // The largest load does, or the stores do.
};

inline constexpr int cpu_transposing_bundle = 16;

// Merging changes the kernel's variables and places.
Nest nest_loops(FusedKernel& kernel, const std::vector<Buffer>& buffers, const Target& target);

}  // namespace thc::array
