#pragma once

#include "kernel/ir/program.hpp"
#include "kernel/reduce/reduce.hpp"

// Note [Reductions]. A series is cut into tiles and a tail. Each group takes a run of tiles, and
// the last takes the tail too. A thread's loads from a tile need no bounds of their own and do not
// depend on each other, so they are all in flight at once. The threads' results are joined in a
// fixed tree, and the groups' by a second launch with one group.
//
// Integer terms are cut into limbs of 32 bits, and each limb is added up in a long, which no group
// can overflow. The host joins those totals, with the carries.
//
// The inputs are each series' tiles, then each one's tail. The parameter is the long count of tiles
// for a group. The outputs have a point for each group: its result, and for argmax that one's
// place.
namespace thc::kernel {

inline constexpr std::int64_t tile_elements = 4096;

constexpr bool adds_up(Reduction reduction) {
  return reduction == Reduction::sum || reduction == Reduction::dot;
}

// The type of a group's result. An integer total has a lane for each limb.
Type accumulator_type(Reduction reduction, ElementType type, bool fp64);

Program reduction_program(Reduction reduction, ElementType type, bool fp64);

}  // namespace thc::kernel
