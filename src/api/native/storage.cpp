#include "api/native/storage.hpp"

#include <limits>
#include <utility>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "base/error.hpp"
#include "storage/access.hpp"
#include "storage/borrow.hpp"
#include "storage/create.hpp"

namespace thc::native {
namespace {

static_assert(backend::max_fill_pattern == THC_MAX_PATTERN_BYTES);

[[noreturn]] void fail_foreign_stream(const Stream& stream, const std::string& wanted) {
  fail(ErrorCode::invalid_argument, "the stream is of {}; it must be of {}",
       stream.device().label(), wanted);
}

Stream* if_of(const Device& device, Stream* stream) noexcept {
  return stream != nullptr && &stream->device() == &device ? stream : nullptr;
}

}  // namespace

Stream& stream_on(Device& device, Stream* stream) {
  if (stream == nullptr) return device.default_stream();
  if (&stream->device() != &device) fail_foreign_stream(*stream, device.label());
  return *stream;
}

void storage_new(Device& device, ElementType type, int64_t size, Stream* stream,
                 Storage*& storage) {
  storage = &storage::new_pooled(type, size, stream_on(device, stream));
}

void storage_new_pinned(Device& device, ElementType type, int64_t size, Storage*& storage) {
  const auto width = static_cast<int64_t>(element_size(type));
  require_between(size, "size", 0, std::numeric_limits<int64_t>::max() / width);
  device.require_usable();
  Device& host = Device::host();
  if (size == 0) {
    storage = &storage::new_borrowed(type, 0, host, {});
    return;
  }
  host.deferred().run_ready();
  PinnedPool& pool = device.pinned_pool();
  Block& block = pool.allocate(static_cast<std::size_t>(size * width));
  const auto give_back = [&pool, &block] { pool.free(block); };
  try {
    storage = &storage::new_borrowed(type, size, host, {block.address, false, give_back});
  } catch (...) {
    give_back();
    throw;
  }
}

void storage_view(Storage& base, int64_t offset, int64_t size, Storage*& view) {
  view = &storage::new_view(base, offset, size);
}

void storage_borrow(Device& device, ElementType type, void* data, int64_t size,
                    thc_release_notice notice, void* context, Storage*& storage) {
  storage::check_aligned(data, type);
  storage::BorrowedMemory memory;
  memory.data = data;
  if (notice != nullptr) memory.notice = [notice, context] { notice(context); };
  storage = &storage::new_borrowed(type, size, device, std::move(memory));
}

void storage_retain(Storage* storage) noexcept { storage::retain(storage); }

void storage_release(Storage* storage) noexcept { storage::release(storage); }

void storage_get_info(Storage& storage, thc_storage_info& info) {
  info.type = static_cast<thc_element_type>(storage.type);
  info.size = storage.size;
  info.device = reinterpret_cast<thc_device*>(storage.device);
  info.data = storage.data;
  const bool resizable = storage.has(Storage::resizable) && !storage.source.mapped;
  info.flags = (resizable ? THC_STORAGE_RESIZABLE : 0) |
               (storage.source.read_only ? THC_STORAGE_READ_ONLY : 0) |
               (storage.on_host() ? THC_STORAGE_TORCH7_HOST : 0);
}

void storage_get_handle(Storage& storage, Stream* stream, void*& handle, int64_t& offset_bytes) {
  const storage::Region region =
      storage::region(storage, storage::whole(storage), storage::Intent::read, stream);
  if (region.bytes == 0) return;
  const StreamUse use(*region.uses, *region.stream);
  const backend::NativeBuffer buffer = storage.device->driver().native_buffer(region.address);
  handle = buffer.handle;
  offset_bytes = static_cast<int64_t>(buffer.offset);
}

void storage_resize(Storage& storage, int64_t size, Stream* stream) {
  // Only the Torch7 surface lets an empty storage move to the stream's device.
  if (!storage.on_host() && stream != if_of(*storage.device, stream)) {
    fail_foreign_stream(*stream, storage.device->label());
  }
  storage::resize(storage, size, stream);
}

void storage_fill(Storage& storage, int64_t offset, int64_t count, const void* pattern,
                  int64_t pattern_bytes, Stream* stream) {
  require_between(pattern_bytes, "pattern_bytes", 1, THC_MAX_PATTERN_BYTES);
  const std::span bytes(static_cast<const std::byte*>(pattern),
                        static_cast<std::size_t>(pattern_bytes));
  storage::fill(storage, {offset, count}, bytes, stream);
}

void storage_read(Storage& storage, int64_t offset, int64_t count, void* host, Stream* stream) {
  require_pointer(host != nullptr || count == 0, "host");
  storage::read(storage, {offset, count}, host, storage.type, Conversion::saturate, stream);
}

void storage_write(Storage& storage, int64_t offset, int64_t count, const void* host,
                   Stream* stream) {
  require_pointer(host != nullptr || count == 0, "host");
  storage::write(storage, {offset, count}, host, storage.type, Conversion::saturate, stream);
}

void storage_copy(Storage& to, int64_t to_offset, Storage& from, int64_t from_offset, int64_t count,
                  Conversion conversion, Stream* stream) {
  const storage::Side target{to, if_of(*to.device, stream)};
  const storage::Side source{from, if_of(*from.device, stream)};
  if (stream != target.stream && stream != source.stream) {
    const std::string label = to.device->label();
    fail_foreign_stream(*stream,
                        to.device == from.device ? label : label + " or " + from.device->label());
  }
  storage::copy(target, to_offset, source, {from_offset, count}, conversion);
}

}  // namespace thc::native
