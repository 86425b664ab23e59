#include "storage/blocks.hpp"

#include "storage/retry.hpp"

namespace thc::storage {
namespace {

// A thread's blocks are nearly always on one device, and listing all devices takes a lock.
thread_local Device* likely_device = nullptr;

}  // namespace

FoundBlock find_block(Device& device, const void* address) noexcept {
  if (Block* block = device.pool().find(address)) return {&device, block, false};
  if (Block* block = device.pinned_pool().find(address)) return {&device, block, true};
  return {};
}

FoundBlock find_block(const void* address) {
  if (likely_device != nullptr) {
    if (const FoundBlock found = find_block(*likely_device, address)) return found;
  }
  for (Device* device : Device::opened()) {
    if (const FoundBlock found = find_block(*device, address)) {
      likely_device = device;
      return found;
    }
  }
  return {};
}

void* allocate_for_caller(std::size_t bytes, const ForeignStream& foreign, Collector collector) {
  if (bytes == 0) return nullptr;
  return retrying(foreign.stream.device(), collector,
                  [&] { return foreign.allocate(bytes).address; });
}

bool free_by_address(const void* address) {
  const FoundBlock found = find_block(address).of_device();
  if (!found.held_by_caller(address)) return false;
  found.device->pool().free(*found.block);
  return true;
}

bool can_write_across(const Storage& first, const Storage& second) noexcept {
  const Block& low = *first.source.block;
  const Block& high = *second.source.block;
  // An observed pool guards its padding, and a copy cannot cross from one segment to another.
  return low.asked == 0 && low.end() == high.address && low.segment == high.segment;
}

void record_use(FoundBlock found, Stream& stream) {
  if (&stream.device() == found.device) return found.block->uses.record(stream);
  // A block can remember only the streams of its own device.
  stream.device().require_usable();
  stream.queue().synchronize();
}

}  // namespace thc::storage
