#pragma once

#include <cstddef>

#include "base/arithmetic.hpp"

// The builder refuses what passes these, so whatever walks a program may recurse.
namespace thc::kernel::limits {

// Of a program's expressions. The builder cuts a deeper one into several statements.
inline constexpr std::size_t expression_depth = 32;
// A builder's nodes. Also its expressions, and its statements and variables.
inline constexpr std::size_t program_size = 1 << 20;
// Blocks within blocks. Each branch with a head counts as one more.
inline constexpr std::size_t block_depth = 48;
// Of one if.
inline constexpr std::size_t branches = 256;

inline constexpr std::size_t fields = 64;
inline constexpr std::size_t parameters = 256;
inline constexpr std::size_t parameter_bytes = 2048;
inline constexpr std::size_t variants = 64;
inline constexpr std::size_t name_bytes = 256;
inline constexpr std::size_t point_elements = 1 << 24;
inline constexpr std::size_t group_threads = 65536;

// For each variant. A device has its own, lower, limit on local memory.
inline constexpr std::size_t private_array_bytes = 16 * KiB;
inline constexpr std::size_t constant_bytes = 64 * KiB;
inline constexpr std::size_t local_bytes = 16 * MiB;

}  // namespace thc::kernel::limits
