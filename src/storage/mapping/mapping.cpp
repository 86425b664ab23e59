#include "storage/mapping/mapping.hpp"

#include "storage/checks.hpp"
#include "storage/headers.hpp"
#include "storage/mapping/device_mapping.hpp"
#include "storage/retry.hpp"

namespace thc::storage {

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
  Storage& root = storage.source.view_root != nullptr ? *storage.source.view_root : storage;
  if (!root.source.mapped) return;
  if (root.source.backing != nullptr) {
    static_cast<DeviceMapping*>(root.source.backing)->flush();
  } else {
    sync_mapped_pages(root.data, root.bytes());
  }
}

void synchronize(Device& device) {
  device.synchronize();
  DeviceMapping::save_all(device);
}

}  // namespace thc::storage
