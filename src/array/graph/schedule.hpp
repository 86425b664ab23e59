#pragma once

#include "array/kernels/spec.hpp"
#include "kernel/run/engine.hpp"

// From a fused kernel to its loops, lanes and parameters: see Note [Bundles].
namespace thc::array {

inline constexpr std::int64_t group_threads = 256;
// How many elements of a row a thread reduces in each pass.
inline constexpr std::int64_t row_elements = 16;
// About how many columns a group reduces.
inline constexpr std::int64_t column_tile = 128;

// A parameter that each call fills in with its number `slot`, as an element of `type`.
struct NumberUse {
  Spec::Parameter parameter;
  std::size_t slot;
  ElementType type;
};

struct Scheduled {
  Spec spec;
  std::vector<BufferId> buffers;          // For each field.
  std::vector<std::uint64_t> parameters;  // The bits of each.
  std::vector<NumberUse> numbers;
  kernel::Extents work{1, 1, 1};
};

Scheduled schedule(const Graph& graph, const std::vector<Buffer>& buffers, FusedKernel kernel);

}  // namespace thc::array
