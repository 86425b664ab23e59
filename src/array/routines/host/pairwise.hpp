#pragma once

#include "array/array.hpp"

// The simplest functions of two arrays as plain loops, which are fast with no compiler. Each gives
// what its row in array/kernels/ufuncs.cpp does.
namespace thc::array::routines::on_host {

enum class Pairwise : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  bit_and,
  bit_or,
  bit_xor,
  maximum,
  minimum,
  equal,
  not_equal,
  less,
  less_equal,
  // These ignore the second operand.
  negative,
  absolute,
  invert,
};

bool has_loop(Pairwise function, ElementType type);
// The operands have one type, and each is contiguous or repeats one element.
void apply_pairwise(Pairwise function, const Array& first, const Array& second, const Array& result,
                    Stream& stream);

}  // namespace thc::array::routines::on_host
