#pragma once

#include <cstdint>

#include "storage/sharing/share_description.hpp"
#include "storage/storage.hpp"

// Storages that several processes map. Each is an allocation of its own, so that an importer sees
// nothing of the pool.
namespace thc::storage {

// The storage starts as zeros, and cannot be resized.
Storage& new_shareable(ElementType type, std::int64_t size, Device& device);

struct Share {
  ShareDescription description;
  int descriptor;
};
// The descriptor is new, and the caller's.
Share export_share(const Storage& storage);
// The descriptor stays the caller's.
Storage& import_share(const Share& share);

}  // namespace thc::storage
