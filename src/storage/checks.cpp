#include "storage/checks.hpp"

#include <limits>

#include "base/error.hpp"

namespace thc::storage {

void fail_not_live(const Storage* storage, int argument) {
  if (storage == nullptr) {
    fail_argument(argument, ErrorCode::invalid_argument, "the storage is NULL");
  }
  fail_argument(
      argument, ErrorCode::invalid_argument, "the storage at {} {}",
      static_cast<const void*>(storage),
      storage->magic == Storage::freed_magic ? "has already been freed" : "was not made by libthc");
}

void fail_size(std::int64_t size, ElementType type, Storage::Flavour flavour) {
  const bool on_host = flavour == Storage::Flavour::host;
  fail_argument(on_host ? 0 : blamed_argument, ErrorCode::invalid_argument,
                "{} {}: a {} storage holds from 0 to {} elements",
                on_host ? "invalid memory size" : "invalid size", size, element_name(type),
                std::numeric_limits<std::ptrdiff_t>::max() / element_size(type));
}

void check_pointer(const void* pointer, std::int64_t size, const char* what) {
  if (pointer == nullptr && size > 0) {
    fail(ErrorCode::invalid_argument, "{} is NULL, but must hold {} elements", what, size);
  }
}

void check_range(const Storage& storage, std::int64_t offset, std::int64_t count) {
  if (offset < 0 || count < 0 || offset > storage.size || count > storage.size - offset) {
    fail_argument(blamed_argument, ErrorCode::out_of_range,
                  "range out of bounds: {} elements from offset {}, in a storage of size {}", count,
                  offset, storage.size);
  }
  check_pointer(storage.data, count, "the storage's data");
}

void check_no_views(const Storage& storage, const char* verb) {
  if (const int views = storage.view_count.load(std::memory_order_acquire); views != 0) {
    fail(ErrorCode::busy, "cannot {} a storage that has {} view(s); release them first", verb,
         views);
  }
}

Stream& stream_for(const Storage& storage, Stream* given) {
  Device& device = *storage.device;
  if (given == nullptr || storage.on_host()) return device.default_stream();
  if (&given->device() != &device) {
    fail(ErrorCode::invalid_argument, "the stream is of device {}, but the storage is on {}",
         given->device().label(), device.label());
  }
  return *given;
}

}  // namespace thc::storage
