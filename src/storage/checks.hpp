#pragma once

#include <cstddef>
#include <cstdint>

#include "storage/storage.hpp"

// Checks that the files of this folder share.
namespace thc::storage {

// The argument that Torch7 blames for every bad size and index.
inline constexpr int blamed_argument = 2;

[[noreturn]] void fail_size(std::int64_t size, ElementType type, Storage::Flavour flavour);

// The bytes of `size` elements, which must be neither negative nor too many to count.
inline std::size_t checked_bytes(std::int64_t size, ElementType type, Storage::Flavour flavour) {
  std::ptrdiff_t bytes = 0;
  if (size < 0 || __builtin_mul_overflow(size, element_size(type), &bytes)) [[unlikely]] {
    fail_size(size, type, flavour);
  }
  return static_cast<std::size_t>(bytes);
}

// `what` names the pointer, which may be null only if there are no elements.
void check_pointer(const void* pointer, std::int64_t size, const char* what);
void check_range(const Storage& storage, std::int64_t offset, std::int64_t count);
void check_no_views(const Storage& storage, const char* verb);

// Every call that uses a device starts with this. It may run users' release notices.
inline void enter(Device& device) {
  device.require_usable();
  device.deferred().run_ready();
}

// Returns `given`, which must be of the storage's device, or that device's default for null.
Stream& stream_for(const Storage& storage, Stream* given);

}  // namespace thc::storage
