#pragma once

#include <optional>
#include <vector>

#include "kernel/ir/program.hpp"

// Note [Packs]. A GPU needs accesses of 16 bytes to reach the speed of its memory. So a simple
// pointwise kernel has a second path, for launches whose fields are aligned and all of the work's
// shape. Its groups then lie along x. Each of the first `packs` threads loads a few neighbouring
// points at once, runs the body on each, and stores them at once. The threads after those take one
// of the remaining points each, down the general path.
//
// An input of scalars may also broadcast, if no pack straddles two rows. The launch then passes
// `packs_in_row`, from which a thread finds its row and column, and otherwise 0.
namespace thc::kernel {

// NVIDIA's compiler (13.0) drops a sign extension after adding to the first lane of each word in a
// load of 16 one-byte lanes. So such a load is never asked for, nor allowed by an alignment.
inline constexpr int most_lanes_loaded = 8;

struct PackedField {
  FieldId id;
  int width;  // Scalars in one access.
  bool may_broadcast = false;
};

struct Packing {
  int points;  // The number in a pack.
  // The fields that the kernel accesses, except for inputs of one point.
  std::vector<PackedField> fields;
};

// Gives nothing if packs would not help, or would change the result.
std::optional<Packing> plan_packing(const Program& program, const Variant& variant);

}  // namespace thc::kernel
