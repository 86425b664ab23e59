#include "api/torch7/host_heap.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "base/arithmetic.hpp"

namespace thc::host_heap {
namespace {

// From this size on malloc maps each block by itself, and realloc moves pages instead of bytes.
constexpr std::size_t remapped_from = 32 * MiB;

bool is_aligned(const void* block) {
  return reinterpret_cast<std::uintptr_t>(block) % alignment == 0;
}

}  // namespace

void* allocate(std::size_t bytes) noexcept {
  void* block = nullptr;
  if (bytes == 0 || posix_memalign(&block, alignment, bytes) != 0) return nullptr;
  return block;
}

void* reallocate(void* block, std::size_t bytes) noexcept {
  if (block == nullptr) return allocate(bytes);
  if (bytes == 0) {
    std::free(block);
    return nullptr;
  }
  const std::size_t capacity = malloc_usable_size(block);
  const bool fits = bytes <= capacity && is_aligned(block);
  if (fits && bytes >= capacity / 2) return block;

  std::size_t wanted = bytes > capacity ? std::max(bytes, capacity + capacity / 2) : bytes;
  void* fresh = allocate(wanted);
  if (fresh == nullptr && wanted != bytes) {
    wanted = bytes;
    fresh = allocate(wanted);
  }
  if (fresh == nullptr) return fits ? block : nullptr;

  // realloc may lose the alignment, and cannot be undone; `fresh`, untouched so far, insures it.
  if (std::min(capacity, bytes) >= remapped_from) {
    if (void* moved = std::realloc(block, wanted)) {
      if (is_aligned(moved)) {
        std::free(fresh);
        return moved;
      }
      block = moved;
    }
  }
  std::memcpy(fresh, block, std::min(capacity, bytes));
  std::free(block);
  return fresh;
}

}  // namespace thc::host_heap
