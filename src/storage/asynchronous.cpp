#include "storage/asynchronous.hpp"

#include <optional>

#include "base/error.hpp"
#include "storage/blocks.hpp"
#include "transfer/transfer.hpp"

namespace thc::storage {
namespace {

// Memory of another device's pinned pool does not count: that pool would reuse it without waiting
// for this device's streams.
bool pinned_by_caller(Device& device, const std::byte* host) {
  const auto described = device.backend().describe(host);
  return described && described->place == backend::AddressInfo::Place::pinned_host &&
         !find_block(host);
}

// Calls `enqueue`, in order with other uses of both ends. Returns false if `host` is not pinned.
template <class Enqueue>
bool start_if_pinned(const Region& region, const std::byte* host, const Enqueue& enqueue) {
  Device& device = region.stream->device();
  if (region.bytes == 0 || transfer::is_plain_host(device)) return false;
  Block* block = find_block(device, host).of_pinned().block;
  if (block == nullptr && !pinned_by_caller(device, host)) return false;
  if (block != nullptr && region.bytes > static_cast<std::size_t>(block->end() - host)) {
    fail(ErrorCode::out_of_range, "{} bytes run past the end of the pinned memory, which has {}",
         region.bytes, block->end() - host);
  }
  const StreamUse of_storage(*region.uses, *region.stream, region.intent);
  std::optional<StreamUse> of_block;
  const Intent on_host = region.intent == Intent::read ? Intent::write : Intent::read;
  if (block != nullptr) of_block.emplace(block->uses, *region.stream, on_host);
  enqueue(region.stream->queue());
  return true;
}

}  // namespace

Stream& start_read(Storage& storage, Range range, void* host, Stream* stream) {
  const Region from = region(storage, range, Intent::read, stream);
  auto* const to = static_cast<std::byte*>(host);
  const auto enqueue = [&](backend::Queue& queue) {
    queue.read_async(to, from.address, from.bytes);
  };
  if (!start_if_pinned(from, to, enqueue)) {
    read(storage, range, host, storage.type, Conversion::saturate, stream);
  }
  return *from.stream;
}

Stream& start_write(Storage& storage, Range range, const void* host, Stream* stream) {
  const Region to = region(storage, range, Intent::write, stream);
  const auto* const from = static_cast<const std::byte*>(host);
  const auto enqueue = [&](backend::Queue& queue) {
    queue.write_async(to.address, from, to.bytes);
  };
  if (!start_if_pinned(to, from, enqueue)) {
    write(storage, range, host, storage.type, Conversion::saturate, stream);
  }
  return *to.stream;
}

}  // namespace thc::storage
