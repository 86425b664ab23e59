#pragma once

#include <cstddef>

#include "storage/storage.hpp"

namespace thc {

// A caller's allocator: a table of functions, their context, and the protocol that calls them.
struct Allocator {
  const AllocatorProtocol* protocol = nullptr;
  void* table = nullptr;
  void* context = nullptr;
};

// Calls one kind of allocator table. The Torch7 surface implements it, since only that knows the
// tables' layouts. The functions are users' code, so call these with no lock held and nothing half
// built.
class AllocatorProtocol {
 public:
  virtual std::byte* allocate(const Allocator& allocator, std::size_t bytes,
                              Stream& stream) const = 0;
  virtual bool can_reallocate(const Allocator& allocator) const noexcept = 0;
  virtual std::byte* reallocate(const Allocator& allocator, std::byte* data, std::size_t old_bytes,
                                std::size_t new_bytes, Stream& stream) const = 0;
  virtual void free(const Allocator& allocator, std::byte* data) const noexcept = 0;

  // The table that stands for the device's pool. A storage that has it uses the pool directly.
  const void* pool_table() const noexcept { return pool_table_; }

 protected:
  constexpr explicit AllocatorProtocol(const void* pool_table) : pool_table_(pool_table) {}
  ~AllocatorProtocol() = default;

 private:
  const void* pool_table_;
};

namespace storage {

inline Allocator allocator_of(const Storage& storage) noexcept {
  return {storage.source.protocol, storage.allocator, storage.allocator_context};
}

inline void set_allocator(Storage& storage, const Allocator& allocator) noexcept {
  storage.source.protocol = allocator.protocol;
  storage.allocator = allocator.table;
  storage.allocator_context = allocator.context;
}

// Whether the storage gets its memory from its allocator rather than from the pool.
inline bool uses_allocator(const Storage& storage) noexcept {
  const AllocatorProtocol* protocol = storage.source.protocol;
  return storage.on_host() || (protocol != nullptr && storage.allocator != nullptr &&
                               storage.allocator != protocol->pool_table());
}

}  // namespace storage
}  // namespace thc
