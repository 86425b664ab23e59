#pragma once

#include "array/graph/nest.hpp"

// How threads and their bundles lie along the loops of a nest: see Note [Bundles].
namespace thc::array {

// Sets the bundles and packs. Only large work is given bundles to suit its extents, so that all
// small sizes share one kernel.
void choose_bundles(Spec& spec, const Nest& nest, Integers lengths);

struct Lanes {
  std::int64_t count = 1;
  std::int64_t shift = 0;
};

// For each loop, in the wide body or the plain one. Their counts multiply to a GPU's group.
std::vector<Lanes> choose_lanes(const Spec& spec, const Nest& nest, Integers lengths, bool wide,
                                const Target& target);

}  // namespace thc::array
