#pragma once

#include <cstddef>

#include "storage/storage.hpp"

// How a storage gets its memory and gives it up, whatever callers have written in its fields.
namespace thc::storage {

// Memory that no storage has yet.
struct Allocation {
  std::byte* data = nullptr;
  Block* block = nullptr;  // Set if it is the pool's.
};

inline Allocation allocate_pooled(std::size_t bytes, Stream& stream) {
  if (bytes == 0) return {};
  Block& block = stream.device().pool().allocate(bytes, stream, Block::Holder::storage);
  return {block.address, &block};
}

// Whether `data` still lies in the block that libthc gave the storage.
inline bool in_own_block(const Storage& storage) noexcept {
  return storage.source.block != nullptr && storage.source.block->contains(storage.data);
}

// Call this when a storage loses FREEMEM. The caller may then free its block of the pool, if it has
// one, by address, before or after the storage.
void leave_block_to_caller(Storage& storage) noexcept;

// Releases the memory if it is the storage's to release. The fields are left stale.
void give_up_memory(Storage& storage) noexcept;

}  // namespace thc::storage
