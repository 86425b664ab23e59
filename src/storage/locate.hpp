#pragma once

#include <cstddef>
#include <optional>

#include "memory/device.hpp"

namespace thc::storage {

// Memory that a device reaches, found from a caller's raw pointer.
struct Location {
  Device* device;
  Block* block = nullptr;       // If it lies in the device's pool.
  bool starts_foreign = false;  // See AddressInfo::starts_allocation.
  bool is_host_memory = false;  // Pinned.
};

// Returns nothing for pageable memory, and for an address that the driver does not know. The search
// is within the back end of `near`, which is also the answer for pinned memory that any device can
// use. Fails if the bytes run off a block of the pool, lie in freed memory or belong to another
// back end.
std::optional<Location> locate(Device& near, const void* address, std::size_t bytes);

}  // namespace thc::storage
