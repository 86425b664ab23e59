#pragma once

#include <cstdint>

#include "storage/mapping/map_context.hpp"
#include "storage/mapping/map_request.hpp"
#include "storage/storage.hpp"

// Storages over files. A size <= 0 is the whole file, less a partial last element.
namespace thc::storage {

// Torch7's host newWithMapping. `table` is THMapAllocator, whose free deletes the MapContext.
Storage& map_on_host(ElementType type, std::int64_t size, const char* path, int flags, void* table);
// newWithAllocator on either map allocator: call this rather than new_on_host, so that a failure
// is thrown once, with its cause. The storage owns `context` on success.
Storage& map_on_host(ElementType type, std::int64_t size, MapContext& context,
                     MapContext::Kind kind, void* table);

// The device flavour, on the device of `stream`. `shown` is as for new_pooled.
Storage& map(ElementType type, std::int64_t size, const MapRequest& request, Stream& stream,
             Allocator shown = {});

// Writes a shared mapping, or the one under a native view, back to its file, and waits for that.
// Does nothing to other storages.
void flush(Storage& storage);

// Device::synchronize, then writes back every shared mapping of the device.
void synchronize(Device& device);

}  // namespace thc::storage
