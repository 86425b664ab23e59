#pragma once

#include <array>
#include <vector>

#include "array/kernels/value.hpp"

// Random numbers from Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). The key is the seed, and
// the counter is a block's number and the draw's, so no element depends on which thread makes it.
namespace thc::array {

enum class Distribution : std::uint8_t { bits, uniform, normal, below };

// Four uints, from three ulongs.
std::array<Value, 4> philox(Value seed, Value block, Value draw);

// How many elements one block gives.
int elements_in_block(Distribution distribution, ElementType type);
// Those elements, in the register_type. `bound` is the ulong that those of `below` stay under.
std::vector<Value> sample(Distribution distribution, ElementType type,
                          const std::array<Value, 4>& block, Value bound);

}  // namespace thc::array
