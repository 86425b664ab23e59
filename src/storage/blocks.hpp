#pragma once

#include <cstddef>

#include "memory/device.hpp"
#include "memory/streams/foreign_streams.hpp"
#include "storage/storage.hpp"

// Finds the pools' blocks by address, and serves callers that hold blocks as raw pointers.
namespace thc::storage {

struct FoundBlock {
  explicit operator bool() const noexcept { return block != nullptr; }
  // These return the same block if it is of that kind of pool, and otherwise none.
  FoundBlock of_device() const noexcept { return pinned ? FoundBlock{} : *this; }
  FoundBlock of_pinned() const noexcept { return pinned ? *this : FoundBlock{}; }
  // Whether a caller holds the block as a raw pointer, and `address` is that pointer.
  bool held_by_caller(const void* address) const noexcept {
    return block != nullptr && block->address == address && block->holder == Block::Holder::caller;
  }

  Device* device = nullptr;
  Block* block = nullptr;
  bool pinned = false;  // The block is of the device's pinned pool.
};

// The live block that contains `address`, in the pools of one device or of any. Neither calls a
// driver, so a finalizer may use them at any time.
FoundBlock find_block(Device& device, const void* address) noexcept;
FoundBlock find_block(const void* address);

// Device memory that the caller will free by its address. Returns null for 0 bytes.
void* allocate_for_caller(std::size_t bytes, const ForeignStream& foreign,
                          Collector collector = {});
// Returns false, and does nothing, unless `address` is device memory that a caller holds.
bool free_by_address(const void* address);

// Whether one copy may run from the elements of `first` on into those of `second`, over the padding
// between them. Both storages are new, not empty, and from one device's pool.
bool can_write_across(const Storage& first, const Storage& second) noexcept;

// Keeps the block from being reused before `stream` has finished with it.
void record_use(FoundBlock found, Stream& stream);

}  // namespace thc::storage
