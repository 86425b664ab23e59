#pragma once

#include <map>
#include <vector>

#include "kernel/ir/program.hpp"

namespace thc::kernel::host {

// How an If or a Loop runs for a block of threads: see Note [Native code].
enum class Control : std::uint8_t {
  uniform,  // Once for the block, since all its threads go the same way.
  masked,   // An If whose branches each run for the whole block, under a mask.
  serial,   // Within each thread in turn, as plain C.
};

struct Uniformity {
  // A statement within a serial one is serial too, whatever this says.
  std::map<const Statement*, Control> control;
  std::vector<bool> is_uniform;  // By VariableId.
  bool barriers_are_uniform = true;
};

Uniformity find_uniformity(const Program& program, const Variant& variant);

}  // namespace thc::kernel::host
