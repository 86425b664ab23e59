#include "storage/access.hpp"

#include <array>
#include <cstring>

#include "base/error.hpp"
#include "memory/streams/long_work.hpp"
#include "storage/checked_conversion.hpp"
#include "storage/checks.hpp"
#include "storage/faults.hpp"
#include "storage/locate.hpp"
#include "transfer/transfer.hpp"

namespace thc::storage {
namespace {

// One end of a copy, with the record of its other uses. `uses` is null for the caller's memory.
struct Operand {
  transfer::End end;
  StreamUses* uses;
};

Operand operand(const Storage& storage, const Region& region) {
  return {{region.address, storage.type, region.stream}, region.uses};
}

Operand host_operand(const void* host, ElementType type, std::int64_t count) {
  check_pointer(host, count, "the host memory");
  return {{static_cast<std::byte*>(const_cast<void*>(host)), type, nullptr}, nullptr};
}

void copy_in_order(const Operand& to, const Operand& from, std::int64_t count,
                   Conversion conversion) {
  if (count == 0) return;
  std::optional<StreamUse> reading;
  std::optional<StreamUse> writing;
  if (from.uses != nullptr && from.uses != to.uses) {
    reading.emplace(*from.uses, *from.end.stream, Intent::read);
  }
  if (to.uses != nullptr) writing.emplace(*to.uses, *to.end.stream);
  if (to.end.stream != from.end.stream) {
    for (Stream* stream : {from.end.stream, to.end.stream}) {
      if (stream != nullptr) long_work::await(*stream);
    }
  }
  check_conversion(conversion, to.end.type, from.end, static_cast<std::size_t>(count));
  transfer::copy(to.end, from.end, static_cast<std::size_t>(count), after_check(conversion));
}

Region element(Storage& storage, std::int64_t index, Intent intent, Stream* stream) {
  if (index < 0 || index >= storage.size) {
    fail_argument(blamed_argument, ErrorCode::out_of_range,
                  "index out of bounds: {} is not in [0, {})", index, storage.size);
  }
  return region(storage, {index, 1}, intent, stream);
}

void queue_fill(const Region& region, std::span<const std::byte> pattern) {
  const StreamUse use(*region.uses, *region.stream);
  region.stream->queue().fill(region.address, region.bytes, pattern);
}

}  // namespace

Region region(Storage& storage, Range range, Intent intent, Stream* stream) {
  const Region found = region_for_device(storage, range, intent, stream);
  if (intent == Intent::read) faults::before_read({&storage, range.offset, range.count});
  return found;
}

Region region_for_device(Storage& storage, Range range, Intent intent, Stream* stream) {
  enter(*storage.device);
  check_range(storage, range.offset, range.count);
  if (intent == Intent::write && storage.source.read_only) {
    fail(ErrorCode::invalid_argument, "cannot write {} elements: the storage is read-only",
         range.count);
  }
  if (intent == Intent::write) faults::before_write({&storage, range.offset, range.count});
  const std::size_t size = element_size(storage.type);
  return {storage.data + static_cast<std::size_t>(range.offset) * size,
          static_cast<std::size_t>(range.count) * size, &stream_for(storage, stream),
          &uses_of(storage), intent};
}

void get(Storage& storage, std::int64_t index, void* value, Stream* stream) {
  const Region from = element(storage, index, Intent::read, stream);
  if (storage.on_host()) {
    std::memcpy(value, from.address, from.bytes);
    return;
  }
  const StreamUse use(*from.uses, *from.stream, Intent::read);
  long_work::await(*from.stream);
  from.stream->queue().read(static_cast<std::byte*>(value), from.address, from.bytes);
}

void set(Storage& storage, std::int64_t index, const void* value, Stream* stream) {
  const Region to = element(storage, index, Intent::write, stream);
  if (storage.on_host()) {
    std::memcpy(to.address, value, to.bytes);
    return;
  }
  // A fill carries the value in its arguments, so there is no host memory to wait for.
  queue_fill(to, {static_cast<const std::byte*>(value), to.bytes});
}

void fill(Storage& storage, Range range, std::span<const std::byte> pattern, Stream* stream) {
  const std::size_t size = element_size(storage.type);
  if (pattern.empty() || pattern.size() > backend::max_fill_pattern ||
      (pattern.size() & (size - 1)) != 0) {
    fail(ErrorCode::invalid_argument,
         "the pattern has {} bytes, but must be whole {} elements, from {} to {} bytes",
         pattern.size(), element_name(storage.type), size, backend::max_fill_pattern);
  }
  if (pattern.data() == nullptr) fail(ErrorCode::invalid_argument, "the pattern is NULL");
  const Region to = region(storage, range, Intent::write, stream);
  if (to.bytes != 0) queue_fill(to, pattern);
}

void read(Storage& storage, Range range, void* host, ElementType host_type, Conversion conversion,
          Stream* stream) {
  const Operand from = operand(storage, region(storage, range, Intent::read, stream));
  copy_in_order(host_operand(host, host_type, range.count), from, range.count, conversion);
}

void write(Storage& storage, Range range, const void* host, ElementType host_type,
           Conversion conversion, Stream* stream) {
  const Operand to = operand(storage, region(storage, range, Intent::write, stream));
  copy_in_order(to, host_operand(host, host_type, range.count), range.count, conversion);
}

void copy(Side to, std::int64_t to_offset, Side from, Range from_range, Conversion conversion) {
  Region source = region_for_device(from.storage, from_range, Intent::read, from.stream);
  Region target = region(to.storage, {to_offset, from_range.count}, Intent::write, to.stream);
  if (to.storage.device == from.storage.device) {
    source.stream = target.stream = from.stream != nullptr ? source.stream : target.stream;
    faults::inherit(std::array{Elements{&to.storage, to_offset, from_range.count}},
                    std::array{Elements{&from.storage, from_range.offset, from_range.count}});
  } else {
    faults::before_read({&from.storage, from_range.offset, from_range.count});
  }
  copy_in_order(operand(to.storage, target), operand(from.storage, source), from_range.count,
                conversion);
}

void copy_raw(Side to, const void* source) {
  Storage& storage = to.storage;
  const Region target = region(storage, whole(storage), Intent::write, to.stream);
  check_pointer(source, storage.size, "the source");
  Operand from = host_operand(source, storage.type, storage.size);
  if (!storage.on_host() && target.bytes != 0) {
    if (const auto location = locate(*storage.device, source, target.bytes)) {
      const bool same_device = location->device == storage.device;
      from.end.stream = same_device ? target.stream : &location->device->default_stream();
      if (location->block != nullptr) from.uses = &location->block->uses;
      // Pinned memory, which the caller may reuse on return, goes as host memory does.
      if (location->is_host_memory) from.end.stream = nullptr;
    }
  }
  copy_in_order(operand(storage, target), from, storage.size, Conversion::torch7);
}

}  // namespace thc::storage
