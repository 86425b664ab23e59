#include "storage/ownership.hpp"

#include <utility>

#include "base/error.hpp"
#include "storage/access.hpp"
#include "storage/allocator.hpp"
#include "storage/blocks.hpp"
#include "transfer/transfer.hpp"

namespace thc::storage {
namespace {

using Kind = Storage::Source::Kind;

// Views are followed this far in search of the storage that holds their memory.
constexpr int deepest_view = 64;

bool covers(const Storage* base, const Storage& view) {
  return base != nullptr && base->is_live() && base->device == view.device &&
         static_cast<std::size_t>(view.data - base->data) < base->bytes();
}

// A Torch7 caller has pointed `data` elsewhere or set FREEMEM again. Free it as the pool's
// allocator table would.
void free_block_at_data(const Storage& storage) {
  if (storage.data == nullptr || storage.has(Storage::is_view) || !storage.device->usable()) return;
  Block* block = find_block(*storage.device, storage.data).of_device().block;
  if (block != nullptr && block->address == storage.data) storage.device->pool().free(*block);
}

// Only Torch7 callers hand these over, and they count on the free having happened, as with
// cudaFree.
void free_foreign(Storage& storage) {
  Device& device = *storage.device;
  if (!device.usable()) return;
  ignoring_errors([&] { device.streams().fence(uses_of(storage).ever()).wait(); });
  device.driver().free_foreign(storage.data);
}

}  // namespace

StreamUses& uses_of(Storage& storage) noexcept {
  if (in_own_block(storage)) [[likely]] {
    return storage.source.block->uses;
  }
  Device& device = *storage.device;
  if (transfer::is_plain_host(device) || !device.usable()) return storage.own_uses;

  Storage* holder = &storage;
  for (int depth = 0; depth < deepest_view; ++depth) {
    if (!holder->has(Storage::is_view) || !covers(holder->view, storage)) break;
    holder = holder->view;
    if (in_own_block(*holder)) return holder->source.block->uses;
  }
  if (const FoundBlock found = find_block(device, storage.data)) return found.block->uses;
  return holder->own_uses;
}

void leave_block_to_caller(Storage& storage) noexcept {
  if (storage.source.kind != Kind::pool || !in_own_block(storage)) return;
  auto holder = Block::Holder::storage;
  std::exchange(storage.source.block, nullptr)
      ->holder.compare_exchange_strong(holder, Block::Holder::caller);
}

void give_up_memory(Storage& storage) noexcept {
  const Storage::Source& source = storage.source;
  const bool owned = storage.has(Storage::free_memory);
  const bool by_allocator = uses_allocator(storage);

  if (source.kind == Kind::pool && in_own_block(storage)) [[likely]] {
    if (owned && !by_allocator) [[likely]] {
      storage.device->pool().free(*source.block);
      return;
    }
    leave_block_to_caller(storage);
  }
  if (!owned) return;

  if (source.kind == Kind::backing) {
    source.backing->release(uses_of(storage).ever());
  } else if (source.kind == Kind::borrowed && source.view_root != nullptr) {
    return;
  } else if (by_allocator) {
    // Torch7 calls free(NULL) on host allocators only.
    if (storage.on_host() || (storage.data != nullptr && storage.device->usable())) {
      source.protocol->free(allocator_of(storage), storage.data);
    }
  } else if (source.kind == Kind::foreign) {
    free_foreign(storage);
  } else if (source.kind == Kind::pool) {
    free_block_at_data(storage);
  }
}

}  // namespace thc::storage
