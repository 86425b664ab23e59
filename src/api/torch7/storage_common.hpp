#pragma once

#include "base/error.hpp"
#include "storage/access.hpp"
#include "storage/checks.hpp"
#include "storage/ownership.hpp"

// What the host and device calls share.
namespace thc::torch7 {

// Torch7 words a difference of sizes in three ways, and programs match on them.
inline constexpr const char* host_mismatch = "size mismatch";
inline constexpr const char* same_type_mismatch = "size does not match";
inline constexpr const char* converting_mismatch = "sizes do not match";

// If the sizes differ, `mismatch` starts the error's message.
inline void copy_whole(storage::Side to, storage::Side from, const char* mismatch) {
  if (to.storage.size != from.storage.size) {
    fail_argument(storage::blamed_argument, ErrorCode::invalid_argument,
                  "{}: the source has {} elements and the destination {}", mismatch,
                  from.storage.size, to.storage.size);
  }
  storage::copy(to, 0, from, storage::whole(from.storage), Conversion::torch7);
}

// Gives a storage that was just made its contents, or frees it.
inline Storage* with_values(Storage& made, const void* values, Stream* stream) {
  storage::Owned owned(&made);
  storage::write(made, storage::whole(made), values, made.type, Conversion::torch7, stream);
  return owned.release();
}

inline void fill_whole(Storage& storage, const void* value, Stream* stream) {
  storage::fill(storage, storage::whole(storage),
                {static_cast<const std::byte*>(value), element_size(storage.type)}, stream);
}

inline void set_flag(Storage& storage, char flag) {
  storage.flag = static_cast<char>(storage.flag | flag);
}
inline void clear_flag(Storage& storage, char flag) {
  storage.flag = static_cast<char>(storage.flag & ~flag);
  if ((flag & Storage::free_memory) != 0) storage::leave_block_to_caller(storage);
}

// A finalizer may well use one type's free for all, so these two take any storage.
inline void retain_any(void* handle) {
  auto* storage = static_cast<Storage*>(handle);
  if (storage != nullptr && !storage::retain(storage)) storage::fail_not_live(storage, 0);
}
inline void free_any(void* handle) {
  auto* storage = static_cast<Storage*>(handle);
  if (storage != nullptr && !storage::release(storage)) storage::fail_not_live(storage, 0);
}

}  // namespace thc::torch7
