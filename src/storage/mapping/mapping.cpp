#include "storage/mapping/mapping.hpp"

#include <memory>

#include "storage/checks.hpp"
#include "storage/headers.hpp"
#include "storage/mapping/device_mapping.hpp"
#include "storage/retry.hpp"

namespace thc::storage {
namespace {

constexpr char mapped_flags = Storage::refcounted | Storage::free_memory;

// The header comes first, since a mapping cannot be undone once it is made.
template <class Attach>
Storage& new_mapped(ElementType type, Storage::Flavour flavour, Device& device, Attach&& attach) {
  Owned storage(&new_header(type, flavour, device));
  const std::size_t bytes = attach(*storage);
  storage->size = static_cast<std::ptrdiff_t>(bytes / element_size(type));
  storage->source.mapped = true;
  return *storage.release();
}

}  // namespace

Storage& map_on_host(ElementType type, std::int64_t size, MapContext& context,
                     MapContext::Kind kind, void* table) {
  return new_mapped(type, Storage::Flavour::host, Device::host(), [&](Storage& storage) {
    storage.data = context.map(kind, size, element_size(type));
    storage.allocator = table;
    storage.allocator_context = &context;
    storage.source.kind = Storage::Source::Kind::allocator;
    return context.data_bytes();
  });
}

Storage& map_on_host(ElementType type, std::int64_t size, const char* path, int flags,
                     void* table) {
  auto context = std::make_unique<MapContext>(path, flags);
  Storage& storage = map_on_host(type, size, *context, MapContext::Kind::plain, table);
  storage.allocator_context = context.release();
  storage.flag = mapped_flags;
  return storage;
}

Storage& map(ElementType type, std::int64_t size, const MapRequest& request, Stream& stream,
             Allocator shown) {
  Device& device = stream.device();
  enter(device);
  const auto attach = [&](Storage& storage) {
    DeviceMapping& mapping = DeviceMapping::open(request, {size, element_size(type)}, stream);
    storage.data = mapping.address();
    storage.flag = mapped_flags;
    storage.allocator = shown.table;
    storage.allocator_context = shown.context;
    storage.source = {.kind = Storage::Source::Kind::backing,
                      .read_only = request.read_only,
                      .block = mapping.block(),
                      .backing = &mapping,
                      .pool_table = shown.table};
    storage.own_uses.reset(stream.bit());
    return mapping.bytes();
  };
  return retrying(device, {}, [&]() -> Storage& {
    return new_mapped(type, Storage::Flavour::device, device, attach);
  });
}

void flush(Storage& storage) {
  enter(*storage.device);
  Storage& root = storage.source.pinned_base != nullptr ? *storage.source.pinned_base : storage;
  if (root.source.backing != nullptr) {
    root.source.backing->flush();
  } else if (root.source.mapped) {
    sync_mapped_pages(root.data, root.bytes());
  }
}

void synchronize(Device& device) {
  device.synchronize();
  DeviceMapping::save_all(device);
}

}  // namespace thc::storage
