#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "storage/storage.hpp"

// Reading and writing storages. On return the caller's host memory is no longer in use, but work on
// the device may only be queued.
namespace thc::storage {

struct Range {
  std::int64_t offset;
  std::int64_t count;
};
inline Range whole(const Storage& storage) noexcept { return {0, storage.size}; }

// `value` is one element of the storage's type.
void get(Storage& storage, std::int64_t index, void* value, Stream* stream);
void set(Storage& storage, std::int64_t index, const void* value, Stream* stream);

// Repeats `pattern`, a whole number of elements and at most 128 bytes, from the start of the range.
void fill(Storage& storage, Range range, std::span<const std::byte> pattern, Stream* stream);

// `host` holds range.count elements of `host_type`, at any alignment.
void read(Storage& storage, Range range, void* host, ElementType host_type, Conversion conversion,
          Stream* stream);
void write(Storage& storage, Range range, const void* host, ElementType host_type,
           Conversion conversion, Stream* stream);

// A storage, and the stream to reach it on. Within one device a copy runs on the source's stream,
// or on the destination's if that alone is given.
struct Side {
  Storage& storage;
  Stream* stream = nullptr;
};

// Copies between any flavours, types, devices and back ends. Overlap behaves as in memmove.
void copy(Side to, std::int64_t to_offset, Side from, Range from_range, Conversion conversion);
// Fills the storage from `source`, which is host memory or, for the device flavour, memory of any
// device of the same back end.
void copy_raw(Side to, const void* source);

// A checked range, for work that the caller queues itself inside a StreamUse.
struct Region {
  std::byte* address;
  std::size_t bytes;
  Stream* stream;    // Never null.
  StreamUses* uses;  // Never null.
  Intent intent;
};
using thc::Intent;
// A read fails if a kernel that computed the elements did: see Note [Faults].
Region region(Storage& storage, Range range, Intent intent, Stream* stream);
// The same without that test, which may wait. The caller must call faults::inherit instead.
Region region_for_device(Storage& storage, Range range, Intent intent, Stream* stream);

// The record of the streams that used the storage's memory, through any view.
StreamUses& uses_of(Storage& storage) noexcept;

}  // namespace thc::storage
