#include "storage/locate.hpp"

#include "base/error.hpp"
#include "storage/blocks.hpp"
#include "storage/known_range.hpp"

namespace thc::storage {
namespace {

void check_fits(const Block& block, const void* address, std::size_t bytes) {
  const auto room = static_cast<std::size_t>(block.end() - static_cast<const std::byte*>(address));
  if (bytes > room) {
    fail(ErrorCode::out_of_range,
         "{} bytes at {} run past the end of their block, which has {} left", bytes, address, room);
  }
}

Location pinned_for(Device& device) { return {.device = &device, .is_host_memory = true}; }

// Fails if `address` is freed memory of this back end, or device memory of another.
void check_outside_pools(Device& near, const void* address, std::size_t bytes) {
  for (Device* device : Device::opened()) {
    if (&device->backend() == &near.backend()) {
      if (bytes == 0 || !device->pool().owns(address)) continue;
      fail(ErrorCode::invalid_argument, "{} points into freed memory of {}", address,
           device->label());
    }
    if (!device->info().host_addressable && device->usable() && device->pool().owns(address)) {
      fail(ErrorCode::invalid_argument, "{} is memory of {}, which {} cannot reach", address,
           device->label(), near.label());
    }
  }
}

}  // namespace

std::optional<Location> locate(Device& near, const void* address, std::size_t bytes) {
  backend::Backend& backend = near.backend();
  if (const FoundBlock found = find_block(address); found && &found.device->backend() == &backend) {
    check_fits(*found.block, address, bytes);
    if (!found.pinned) return Location{found.device, found.block};
    if (!backend.traits().kernels_reach_pinned) return std::nullopt;
    return pinned_for(*found.device);
  }
  check_outside_pools(near, address, bytes);

  if (const auto known = KnownRange::find(address);
      known && &known->device->backend() == &backend) {
    return Location{known->device};
  }
  const std::optional<backend::AddressInfo> described = backend.describe(address);
  if (!described) return std::nullopt;
  if (described->place == backend::AddressInfo::Place::pinned_host) return pinned_for(near);
  return Location{&Device::get(backend.kind(), described->device), nullptr,
                  described->starts_allocation};
}

}  // namespace thc::storage
