#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "base/element_type.hpp"
#include "memory/device.hpp"

// The storage object, which serves both the native and the Torch7 surface. See also create.hpp,
// access.hpp and mapping/mapping.hpp.
//
// Throughout namespace storage:
// - sizes and offsets count elements, and are checked here, with Torch7's wording;
// - a call that throws has changed nothing;
// - a null Stream* is the default stream of the storage's device, and one of another device is an
//   error. Storages of the host flavour ignore the stream.
namespace thc {

class AllocatorProtocol;

// Owns memory that needs its own way of release: a mapped file, or shared or borrowed memory.
class Backing {
 public:
  virtual ~Backing() = default;
  // The storage is done with the memory, which the streams of `users` may still be using. The
  // object destroys itself, now or later.
  virtual void release(StreamSet users) noexcept = 0;
};

// Torch7's struct, followed by private fields. Torch7's callers may write the public fields, so
// those are authoritative, and `source` only records what libthc last put there.
struct alignas(64) Storage {
  enum Flag : char { refcounted = 1, resizable = 2, free_memory = 4, is_view = 8 };
  enum class Flavour : std::uint8_t {
    host,    // Torch7's host storage: on Device::host(), always with an allocator.
    device,  // Every other storage, on any device.
  };
  static constexpr std::uint32_t live_magic = 0x53434854;
  static constexpr std::uint32_t freed_magic = 0x44454144;

  // Where `data` came from.
  struct Source {
    enum class Kind : std::uint8_t {
      pool,       // From `block`, which is null while the storage is empty.
      allocator,  // From the public `allocator`.
      borrowed,   // Owned by somebody else, and never released here.
      foreign,    // Allocated from the driver by the caller, and freed here.
      backing,    // Owned by `backing`, which may keep it in `block`.
    };
    Kind kind = Kind::pool;
    bool mapped = false;
    bool read_only = false;
    Block* block = nullptr;
    Backing* backing = nullptr;
    // How to call the public `allocator`. Null until a Torch7 caller can see the storage.
    const AllocatorProtocol* protocol = nullptr;
    // Set in a native view, which holds a reference to this storage and counts in its view_count.
    Storage* view_root = nullptr;
  };

  bool has(Flag wanted) const noexcept { return (flag & wanted) != 0; }
  bool on_host() const noexcept { return flavour == Flavour::host; }
  bool is_live() const noexcept { return magic == live_magic; }
  std::size_t bytes() const noexcept { return static_cast<std::size_t>(size) * element_size(type); }

  std::byte* data = nullptr;
  std::ptrdiff_t size = 0;
  int refcount = 1;
  char flag = refcounted | resizable | free_memory;
  void* allocator = nullptr;
  void* allocator_context = nullptr;
  Storage* view = nullptr;
  int device_index = 0;  // Public in the device flavour only.

  alignas(8) std::uint32_t magic = live_magic;
  ElementType type = ElementType::uint8;
  Flavour flavour = Flavour::device;
  Device* device = nullptr;
  Source source;
  std::atomic<int> view_count{0};  // Native views and exports, which forbid a resize or a swap.
  StreamUses own_uses;             // Used only for memory outside the pools.
  Storage* next_free = nullptr;
};

// The caller's garbage collector, run once before an allocation is retried. It is called with no
// lock held, nothing half built and no exception in flight, so it may free storages, throw or
// longjmp.
struct Collector {
  void (*run)(void* context) = nullptr;
  void* context = nullptr;
};

namespace storage {

[[noreturn]] void fail_not_live(const Storage* storage, int argument);

// The storage behind a handle of either surface. Fails on NULL, and on one that is freed or that
// libthc did not make, with `argument` as the error's argument number.
inline Storage& checked(const void* handle, int argument = 0) {
  auto* storage = static_cast<Storage*>(const_cast<void*>(handle));
  if (storage == nullptr || !storage->is_live()) [[unlikely]] {
    fail_not_live(storage, argument);
  }
  return *storage;
}

// Both ignore null, and a storage without `refcounted`. They are safe on any thread, after a fork,
// at exit and after a fault. They return false, and do nothing, for a storage that is not live.
bool retain(Storage* storage) noexcept;
bool release(Storage* storage) noexcept;

struct Release {
  void operator()(Storage* storage) const noexcept { release(storage); }
};
// Owns one reference. No handler or collector may run while it lives, since those may longjmp.
using Owned = std::unique_ptr<Storage, Release>;

// Keeps the elements that fit. An empty storage may be given a stream of another device, and then
// moves to that device.
void resize(Storage& storage, std::int64_t size, Stream* stream, Collector collector = {});

// Exchanges all but the reference counts of two storages of the host flavour and of one type.
void swap(Storage& first, Storage& second);

}  // namespace storage
}  // namespace thc
