#pragma once

#include "memory/device.hpp"
#include "memory/streams/guests.hpp"
#include "storage/storage.hpp"

// The pool's blocks, as callers hold them: by their addresses.
namespace thc::torch7 {

struct PlacedBlock {
  explicit operator bool() const noexcept { return block != nullptr; }

  Device* device = nullptr;
  Block* block = nullptr;
};

// Neither calls a driver, so a finalizer may use them at any time.
PlacedBlock find_device_block(const void* address);
PlacedBlock find_pinned_block(const void* address);

// Whether the caller may free it by this address.
inline bool held_by_caller(PlacedBlock found, const void* address) noexcept {
  return found && found.block->address == address && found.block->holder == Block::Holder::caller;
}

// Null for 0 bytes.
void* take_from_pool(std::size_t bytes, const Guest& guest, Collector collector = {});
// False, with nothing done, unless the caller may free a block by this address.
bool give_to_pool(const void* address);

// The block is not reused before `stream` has finished with it.
void record_use(PlacedBlock found, Stream& stream);

}  // namespace thc::torch7
