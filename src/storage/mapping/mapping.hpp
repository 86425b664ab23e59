#pragma once

#include <cstdint>

#include "storage/mapping/map_request.hpp"
#include "storage/storage.hpp"

// Storages over files. A size <= 0 is the whole file, less a partial last element.
namespace thc::storage {

// The storage is on the device of `stream`.
Storage& map(ElementType type, std::int64_t size, const MapRequest& request, Stream& stream);

// Writes a shared mapping, or the one under a native view, back to its file, and waits for that.
// Does nothing to other storages.
void flush(Storage& storage);

// Writes back the part of a shared mapping that the storage covers, and drops one reference. The
// reference is dropped even if that fails.
void close(Storage& storage);

// Calls Device::synchronize, then writes back every shared mapping of the device.
void synchronize(Device& device);

}  // namespace thc::storage
