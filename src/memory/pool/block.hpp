#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "memory/streams/stream_uses.hpp"

namespace thc {

class Segment;

// A stretch of a segment. The blocks of a segment tile it, and no two neighbours are both idle or
// both holes. Users of the pool read `address`, `bytes`, `uses` and `holder`; the rest is the
// pool's. A Block object is recycled but never freed, so a stale pointer is safe to read.
struct Block {
  enum class State : std::uint8_t {
    taken,  // Handed out, or waiting in a cache.
    idle,   // Free, with memory behind it.
    hole,   // Address space only.
  };
  // Who will free the block.
  enum class Holder : std::uint8_t {
    nobody,
    storage,
    caller,  // It is freed by its address, as after THCudaMalloc.
  };

  static constexpr std::size_t alignment = 256;

  bool contains(const void* pointer) const noexcept {
    return reinterpret_cast<std::uintptr_t>(pointer) - reinterpret_cast<std::uintptr_t>(address) <
           bytes;
  }
  std::byte* end() const noexcept { return address + bytes; }

  std::byte* address = nullptr;
  std::size_t bytes = 0;  // At least what was asked for.
  std::size_t asked = 0;  // Kept only while the pool is observed.
  StreamUses uses;        // In a free block, the streams that may still be using it.
  std::atomic<Holder> holder{Holder::nobody};

  State state = State::hole;
  bool at_frontier = false;  // Listed among the idle blocks that a hole follows.
  Segment* segment = nullptr;
  Block* before = nullptr;  // Neighbours by address.
  Block* after = nullptr;
  Block* previous = nullptr;  // Links in the list of free blocks.
  Block* next = nullptr;
};

}  // namespace thc
