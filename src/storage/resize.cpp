#include <algorithm>

#include "base/error.hpp"
#include "storage/access.hpp"
#include "storage/allocator.hpp"
#include "storage/checks.hpp"
#include "storage/ownership.hpp"
#include "storage/retry.hpp"
#include "transfer/transfer.hpp"

namespace thc::storage {
namespace {

using Kind = Storage::Source::Kind;

void check_resizable(const Storage& storage, std::int64_t size) {
  if (!storage.has(Storage::resizable)) {
    fail(ErrorCode::invalid_argument, "the storage is not resizable: asked for {} elements, has {}",
         size, storage.size);
  }
  if (storage.source.mapped) {
    fail(ErrorCode::invalid_argument, "cannot realloc mapped data: asked for {} elements, has {}",
         size, storage.size);
  }
  check_no_views(storage, "resize");
}

std::size_t bytes_held(const Storage& storage) {
  return storage.data == nullptr || storage.size < 0 ? 0 : storage.bytes();
}

// The pool or the allocator resizes its own memory, often in place. Returns nothing if neither can.
std::optional<Allocation> reallocate(Storage& storage, std::size_t bytes, Stream& stream) {
  const Kind kind = storage.source.kind;
  if (!storage.has(Storage::free_memory) || kind == Kind::borrowed || kind == Kind::backing ||
      (storage.device != &stream.device() && storage.data != nullptr)) {
    return std::nullopt;
  }
  const std::size_t held = bytes_held(storage);
  if (uses_allocator(storage)) {
    const Allocator allocator = allocator_of(storage);
    if (!allocator.protocol->can_reallocate(allocator)) return std::nullopt;
    if (held != 0) stream.wait_for(uses_of(storage).ever());
    return Allocation{allocator.protocol->reallocate(allocator, storage.data, held, bytes, stream)};
  }
  Block* block = storage.source.block;
  if (block == nullptr || block->address != storage.data || held == 0 || bytes == 0) {
    return std::nullopt;
  }
  block = &stream.device().pool().resize(*block, std::min(held, block->bytes), bytes, stream);
  return Allocation{block->address, block};
}

// Allocates new memory, copies the elements that fit, and gives up the old memory.
Allocation replace(Storage& storage, std::size_t bytes, Stream& stream) {
  Allocation fresh;
  if (!uses_allocator(storage)) {
    fresh = allocate_pooled(bytes, stream);
  } else if (bytes != 0) {
    fresh.data = storage.source.protocol->allocate(allocator_of(storage), bytes, stream);
  }
  if (const std::size_t kept = std::min(bytes, bytes_held(storage)); kept != 0) {
    try {
      const StreamUse use(uses_of(storage), stream);
      transfer::copy({fresh.data, ElementType::uint8, &stream},
                     {storage.data, ElementType::uint8, &stream}, kept, Conversion::torch7);
    } catch (const std::exception&) {
      if (fresh.block != nullptr) {
        stream.device().pool().free(*fresh.block);
      } else {
        storage.source.protocol->free(allocator_of(storage), fresh.data);
      }
      throw;
    }
  }
  if (storage.data != nullptr || storage.source.kind == Kind::backing) give_up_memory(storage);
  return fresh;
}

}  // namespace

void resize(Storage& storage, std::int64_t size, Stream* given, Collector collector) {
  check_resizable(storage, size);
  const std::size_t bytes = checked_bytes(size, storage.type, storage.flavour);
  const bool may_move = given != nullptr && !storage.on_host() && storage.size == 0;
  Stream& stream = may_move ? *given : stream_for(storage, given);
  Device& device = stream.device();
  enter(device);

  const Allocation fresh = retrying(device, collector, [&] {
    const std::optional<Allocation> resized = reallocate(storage, bytes, stream);
    return resized ? *resized : replace(storage, bytes, stream);
  });

  storage.data = fresh.data;
  storage.size = size;
  storage.flag |= Storage::free_memory;
  storage.device = &device;
  storage.device_index = device.index();
  storage.source.kind = uses_allocator(storage) ? Kind::allocator : Kind::pool;
  storage.source.read_only = false;
  storage.source.block = fresh.block;
  storage.source.backing = nullptr;
  storage.own_uses.reset(stream.as_set());
}

}  // namespace thc::storage
