#include "storage/mapping/mapping.hpp"

#include <atomic>
#include <span>

#include "memory/streams/long_work.hpp"
#include "storage/checks.hpp"
#include "storage/faults.hpp"
#include "storage/headers.hpp"
#include "storage/mapping/device_mapping.hpp"
#include "storage/retry.hpp"

namespace thc::storage {
namespace {

Storage& root_of(Storage& storage) {
  return storage.source.view_root != nullptr ? *storage.source.view_root : storage;
}

// Null unless `root` came from `map`.
DeviceMapping* mapping_of(const Storage& root) {
  return root.source.mapped ? static_cast<DeviceMapping*>(root.source.backing) : nullptr;
}

bool has_one_reference(Storage& storage) {
  return storage.has(Storage::refcounted) &&
         std::atomic_ref(storage.refcount).load(std::memory_order_acquire) == 1;
}

// All of the mapping if a Torch7 caller has pointed the storage elsewhere.
std::span<const std::byte> part_within(const DeviceMapping& mapping, const Storage& storage) {
  const auto offset = static_cast<std::size_t>(storage.data - mapping.address());
  if (offset > mapping.bytes() || storage.bytes() > mapping.bytes() - offset) {
    return {mapping.address(), mapping.bytes()};
  }
  return {storage.data, storage.bytes()};
}

}  // namespace

Storage& map(ElementType type, std::int64_t size, const MapRequest& request, Stream& stream) {
  Device& device = stream.device();
  enter(device);
  return retrying(device, {}, [&]() -> Storage& {
    // The header comes first, since a mapping cannot be undone once it is made.
    Owned storage(&new_header(type, Storage::Flavour::device, device));
    DeviceMapping& mapping = DeviceMapping::open(request, {size, element_size(type)}, stream);
    storage->data = mapping.address();
    storage->size = static_cast<std::ptrdiff_t>(mapping.bytes() / element_size(type));
    storage->flag = Storage::refcounted | Storage::free_memory;
    storage->source = {.kind = Storage::Source::Kind::backing,
                       .mapped = true,
                       .read_only = request.read_only,
                       .block = mapping.block(),
                       .backing = &mapping};
    storage->own_uses.reset(stream.as_set());
    return *storage.release();
  });
}

void flush(Storage& storage) {
  enter(*storage.device);
  const Storage& root = root_of(storage);
  if (DeviceMapping* mapping = mapping_of(root)) {
    mapping->flush();
  } else if (root.source.mapped) {
    sync_mapped_pages(root.data, root.bytes());
  }
  faults::before_read({&storage, 0, storage.size});
}

void close(Storage& storage) {
  const Owned reference(&storage);
  Storage& root = root_of(storage);
  DeviceMapping* mapping = mapping_of(root);
  if (mapping == nullptr) return;
  if (has_one_reference(storage) && has_one_reference(root) && root.has(Storage::free_memory)) {
    mapping->close();
  } else {
    mapping->save(part_within(*mapping, storage));
  }
  faults::before_read({&storage, 0, storage.size});
}

void synchronize(Device& device) {
  device.require_usable();
  long_work::await(device);
  device.synchronize();
  faults::after_wait(device);
  DeviceMapping::save_all(device);
}

}  // namespace thc::storage
