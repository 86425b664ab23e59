#pragma once

#include "kernel/emit/prelude.hpp"
#include "kernel/ir/expression.hpp"

// The operations of Op, on code, with the same meaning in both languages.
namespace thc::kernel::emit {

// values.cpp
Code literal(Prelude& prelude, Kind kind, std::uint64_t bits);
Code zero(Prelude& prelude, Type type);
Code convert(Prelude& prelude, const Code& value, Kind to);
Code reinterpret(Prelude& prelude, const Code& value, Type to);
// The bits of the half, or of the bfloat16, nearest to each lane. Only the first takes doubles.
Code half_bits(Prelude& prelude, const Code& real);
Code bfloat16_bits(Prelude& prelude, const Code& real);
Code shuffle(Prelude& prelude, const Code& value, const Code& lane);
Code broadcast(Prelude& prelude, const Code& scalar, int width);
Code compose(Prelude& prelude, const Codes& parts, Type type);
Code swizzle(Prelude& prelude, const Code& vector, const Lanes& lanes);
// "xy" or "s0f".
std::string swizzle_name(int width, const Lanes& lanes);
// Fills in $T, the type; $U, its unsigned twin; $W, that but at least a uint; $L, the 64-bit type
// of its signedness; $BITS, $MIN and $MAX; and $F, the suffix of its literals and CUDA functions.
std::string instantiate(Prelude& prelude, std::string pattern, Kind kind);

// operators.cpp
Code apply(Prelude& prelude, Op op, const Codes& operands);
// 1 or 0 as the lane of a vector's truth.
Code truth_lane(Prelude& prelude, const Code& test, Type truth);

// indices.cpp
// The index if it is under the extent. Otherwise it reports a fault, and gives 0.
Code checked_index(Prelude& prelude, const Code& index, const Code& extent);
// A load, and a store, of the consecutive lanes at `address` in one access.
Code load_lanes(Prelude& prelude, const Code& address, Type type);
std::string store_lanes(Prelude& prelude, const Code& address, const Code& value);

// builtins.cpp
Code call(Prelude& prelude, Builtin builtin, const Codes& arguments, Type result);

}  // namespace thc::kernel::emit
