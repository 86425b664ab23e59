#pragma once

#include <cstddef>

// The default host allocator. Its blocks are malloc's: std::free releases them, and `reallocate`
// takes any of malloc's.
namespace thc::host_heap {

inline constexpr std::size_t alignment = 64;

// Null for 0 bytes, and when memory is exhausted.
void* allocate(std::size_t bytes) noexcept;
// Growth is amortised. 0 bytes frees the block and gives null; any other null leaves it as it was.
void* reallocate(void* block, std::size_t bytes) noexcept;

}  // namespace thc::host_heap
