#include "storage/create.hpp"

#include <memory>
#include <utility>

#include "base/error.hpp"
#include "storage/checks.hpp"
#include "storage/headers.hpp"
#include "storage/known_range.hpp"
#include "storage/locate.hpp"
#include "storage/ownership.hpp"
#include "storage/retry.hpp"
#include "transfer/transfer.hpp"

namespace thc::storage {
namespace {

using Flavour = Storage::Flavour;
using Kind = Storage::Source::Kind;

class BorrowedBacking final : public Backing {
 public:
  BorrowedBacking(Device& device, std::function<void()> notice, bool at_once)
      : device_(device), notice_(std::move(notice)), at_once_(at_once && device.info().immediate) {}

  void release(StreamSet users) noexcept override {
    if (at_once_) {
      ignoring_errors([this] { notice_.run_now(); });
    } else {
      device_.deferred().add(users, std::move(notice_));
    }
    delete this;
  }

 private:
  Device& device_;
  Deferred::Action notice_;
  bool at_once_;
};

Storage& wrap(ElementType type, Flavour flavour, Stream& stream, Kind kind, void* data,
              std::int64_t size, const Allocator& allocator = {}) {
  Storage& storage = new_header(type, flavour, stream.device());
  storage.data = static_cast<std::byte*>(data);
  storage.size = size;
  set_allocator(storage, allocator);
  storage.source.kind = kind;
  storage.own_uses.reset(stream.as_set());
  return storage;
}

// The memory comes before the header: an allocator may longjmp, and nothing must be left behind.
Storage& new_from_allocator(ElementType type, Flavour flavour, std::int64_t size, Stream& stream,
                            const Allocator& allocator, Collector collector) {
  const std::size_t bytes = checked_bytes(size, type, flavour);
  enter(stream.device());
  if (flavour == Flavour::device && bytes == 0) {
    return wrap(type, flavour, stream, Kind::allocator, nullptr, 0, allocator);
  }
  std::byte* data = retrying(stream.device(), collector, [&] {
    return allocator.protocol->allocate(allocator, bytes, stream);
  });
  try {
    return wrap(type, flavour, stream, Kind::allocator, data, size, allocator);
  } catch (const std::exception&) {
    allocator.protocol->free(allocator, data);
    throw;
  }
}

// Checks a caller's pointer and size, and finds the memory.
std::optional<Location> locate_data(ElementType type, const void* data, std::int64_t size,
                                    Device& near) {
  const std::size_t bytes = checked_bytes(size, type, Flavour::device);
  check_pointer(data, size, "the data");
  enter(near);
  return data == nullptr ? std::nullopt : locate(near, data, bytes);
}

// A read-only mapping's pages are protected, so a write through a second storage would crash.
bool in_read_only_mapping(const void* data) {
  const std::optional<KnownRange::Entry> known = KnownRange::find(data);
  return known && known->read_only;
}

// An address that was not located is trusted, unless the back end knows all of its memory.
void check_unlocated(const void* data, const Device& device) {
  if (data != nullptr &&
      (device.backend().traits().describes_all_addresses || !device.info().real_addresses)) {
    fail(ErrorCode::invalid_argument, "{} is not memory that {} can reach", data, device.label());
  }
}

Stream& stream_at(const Location& location, Stream& current) {
  return location.device == &current.device() ? current : location.device->default_stream();
}

Storage& copy_of_pageable(ElementType type, void* data, std::int64_t size, Stream& stream,
                          Collector collector) {
  Owned storage(&new_pooled(type, size, stream, collector));
  transfer::copy({storage->data, type, &stream}, {static_cast<std::byte*>(data), type, nullptr},
                 static_cast<std::size_t>(size), Conversion::torch7);
  return *storage.release();
}

}  // namespace

Storage& new_on_host(ElementType type, std::int64_t size, const Allocator& allocator,
                     Collector collector) {
  return new_from_allocator(type, Flavour::host, size, Device::host().default_stream(), allocator,
                            collector);
}

Storage& adopt_on_host(ElementType type, void* data, std::int64_t size,
                       const Allocator& allocator) {
  checked_bytes(size, type, Flavour::host);
  check_pointer(data, size, "the data");
  return wrap(type, Flavour::host, Device::host().default_stream(), Kind::allocator, data, size,
              allocator);
}

Storage& new_pooled(ElementType type, std::int64_t size, Stream& stream, Collector collector) {
  const std::size_t bytes = checked_bytes(size, type, Flavour::device);
  Device& device = stream.device();
  enter(device);
  const Allocation memory =
      retrying(device, collector, [&] { return allocate_pooled(bytes, stream); });
  try {
    Storage& storage = wrap(type, Flavour::device, stream, Kind::pool, memory.data, size);
    storage.source.block = memory.block;
    return storage;
  } catch (const std::exception&) {
    if (memory.block != nullptr) device.pool().free(*memory.block);
    throw;
  }
}

Storage& new_allocated(ElementType type, std::int64_t size, Stream& stream,
                       const Allocator& allocator, Collector collector) {
  return new_from_allocator(type, Flavour::device, size, stream, allocator, collector);
}

Storage& adopt(ElementType type, void* data, std::int64_t size, Stream& stream,
               Collector collector) {
  const std::optional<Location> location = locate_data(type, data, size, stream.device());
  if (!location) return copy_of_pageable(type, data, size, stream, collector);

  Storage& storage = wrap(type, Flavour::device, stream_at(*location, stream),
                          location->starts_foreign ? Kind::foreign : Kind::borrowed, data, size);
  storage.source.read_only = in_read_only_mapping(data);
  Block* block = location->block;
  auto holder = Block::Holder::caller;
  if (block != nullptr && block->address == data &&
      block->holder.compare_exchange_strong(holder, Block::Holder::storage)) {
    storage.source.kind = Kind::pool;
    storage.source.block = block;
  }
  return storage;
}

Storage& adopt_allocated(ElementType type, void* data, std::int64_t size, Stream& stream,
                         const Allocator& allocator) {
  const std::optional<Location> location = locate_data(type, data, size, stream.device());
  if (!location) check_unlocated(data, stream.device());
  Storage& storage = wrap(type, Flavour::device, location ? stream_at(*location, stream) : stream,
                          Kind::allocator, data, size, allocator);
  storage.source.read_only = in_read_only_mapping(data);
  return storage;
}

Storage& new_view(Storage& base, std::int64_t offset, std::int64_t size) {
  check_range(base, offset, size);
  base.device->require_usable();
  // A view of a view refers to the root storage, so that views never form a chain.
  const bool is_native_view =
      base.source.view_root != nullptr && base.source.kind == Kind::borrowed;
  Storage& root = is_native_view ? *base.source.view_root : base;

  std::byte* data = base.data + static_cast<std::size_t>(offset) * element_size(base.type);
  Storage& view = wrap(base.type, base.flavour, base.device->default_stream(), Kind::borrowed, data,
                       size, allocator_of(base));
  view.flag = Storage::refcounted | Storage::is_view;
  view.view = &root;
  view.source.mapped = base.source.mapped;
  view.source.read_only = base.source.read_only;
  view.source.view_root = &root;
  retain(&root);
  root.view_count.fetch_add(1, std::memory_order_relaxed);
  return view;
}

Storage& new_borrowed(ElementType type, std::int64_t size, Device& device, BorrowedMemory memory) {
  const std::optional<Location> location = locate_data(type, memory.data, size, device);
  if (!location) {
    if (!memory.from_backend) check_unlocated(memory.data, device);
  } else if (location->device != &device) {
    fail(ErrorCode::invalid_argument, "{} is memory of {}, not of {}", memory.data,
         location->device->label(), device.label());
  }
  std::unique_ptr<Backing> backing;
  if (memory.notice)
    backing =
        std::make_unique<BorrowedBacking>(device, std::move(memory.notice), memory.notice_at_once);

  Storage& storage = wrap(type, Flavour::device, device.default_stream(),
                          backing ? Kind::backing : Kind::borrowed, memory.data, size);
  storage.flag = backing ? Storage::refcounted | Storage::free_memory : Storage::refcounted;
  storage.source.read_only = memory.read_only || in_read_only_mapping(memory.data);
  storage.source.backing = backing.release();
  return storage;
}

}  // namespace thc::storage
