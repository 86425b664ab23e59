#pragma once

#include <cstdint>
#include <functional>

#include "storage/allocator.hpp"
#include "storage/storage.hpp"

// Constructors. Each result has one reference. A storage of the device flavour lives on the device
// of `stream`, unless it wraps memory of another device.
namespace thc::storage {

// Allocates from the device's pool.
Storage& new_pooled(ElementType type, std::int64_t size, Stream& stream, Collector collector = {});

// A view of part of `base`, with the same flavour. It keeps `base` alive, and neither can be
// resized while it lives.
Storage& new_view(Storage& base, std::int64_t offset, std::int64_t size);

struct BorrowedMemory {
  void* data = nullptr;
  bool read_only = false;
  // If set, this runs once after the last release and the last use: see Deferred. It does not run
  // if borrowing fails.
  std::function<void()> notice;
  bool notice_at_once = false;  // On a device that queues nothing, the last release runs it.
  bool from_backend = false;    // The back end gave out `data`, so the address needs no check.
};
// Wraps the caller's memory on `device`. The storage cannot be resized.
Storage& new_borrowed(ElementType type, std::int64_t size, Device& device, BorrowedMemory memory);

// These allocate from a caller's allocator, in the host and the device flavour.
Storage& new_on_host(ElementType type, std::int64_t size, const Allocator& allocator,
                     Collector collector = {});
Storage& new_allocated(ElementType type, std::int64_t size, Stream& stream,
                       const Allocator& allocator, Collector collector = {});
// These take over `data`, which the allocator will resize and free.
Storage& adopt_on_host(ElementType type, void* data, std::int64_t size, const Allocator& allocator);
Storage& adopt_allocated(ElementType type, void* data, std::int64_t size, Stream& stream,
                         const Allocator& allocator);

// Takes over `data` if it starts a block that the caller got from the pool or the driver. Other
// memory that a device of this back end reaches is used in place, and pageable memory is copied.
Storage& adopt(ElementType type, void* data, std::int64_t size, Stream& stream,
               Collector collector = {});

}  // namespace thc::storage
