#include "storage/sharing/share.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "backend/registry.hpp"
#include "base/descriptor.hpp"
#include "storage/checks.hpp"
#include "storage/headers.hpp"
#include "storage/known_range.hpp"
#include "storage/retry.hpp"

namespace thc::storage {
namespace {

class SharedBacking final : public Backing {
 public:
  SharedBacking(Device& device, ElementType type, std::int64_t size,
                std::shared_ptr<backend::SharedMemory> memory)
      : device_(device),
        size_(size),
        memory_(*memory),
        unmap_([owner = std::move(memory)]() mutable { owner.reset(); }),
        known_range_(device, memory_.address(),
                     static_cast<std::size_t>(size) * element_size(type)) {}

  // Torch7 callers can rewrite a storage's fields.
  bool is_all_of(const Storage& storage) const noexcept {
    return storage.data == memory_.address() && storage.size == size_;
  }
  int descriptor() const noexcept { return memory_.descriptor(); }

  void release(StreamSet users) noexcept override {
    if (!device_.info().immediate) device_.deferred().add(users, std::move(unmap_));
    delete this;
  }

 private:
  Device& device_;
  std::int64_t size_;
  backend::SharedMemory& memory_;
  Deferred::Action unmap_;  // Owns the memory.
  KnownRange known_range_;
};

// An empty storage has memory too, so that it has a descriptor.
std::size_t bytes_to_share(ElementType type, std::int64_t size) {
  return std::max<std::size_t>(checked_bytes(size, type, Storage::Flavour::device), 1);
}

backend::Sharing& sharing_of(Device& device) {
  device.require_usable();
  if (backend::Sharing* sharing = device.driver().sharing()) return *sharing;
  fail(ErrorCode::unsupported,
       "sharing between processes is not supported on {}; it needs the host back end, or a CUDA "
       "device with shareable handles",
       device.label());
}

Device& device_described(const ShareDescription& description) {
  backend::Backend& backend = backend::get(description.kind);
  backend.require_usable();
  for (int index = 0; index < backend.device_count(); ++index) {
    backend::Sharing* sharing = backend.device(index).sharing();
    if (sharing != nullptr && sharing->uuid() == description.device) {
      return Device::get(description.kind, index);
    }
  }
  std::string uuid;
  for (const std::byte each : description.device)
    uuid += text("{:02x}", std::to_integer<int>(each));
  fail(ErrorCode::unavailable, "the storage is on the {} device {}, which this process cannot see",
       backend::kind_name(description.kind), uuid);
}

std::unique_ptr<backend::SharedMemory> create_shared(Device& device, std::size_t bytes) {
  // Linux would promise the pages, and kill the process that touched them.
  const auto free_bytes = [&] { return device.driver().free_memory().value_or(bytes); };
  const auto attempt = [&] {
    return bytes <= free_bytes() ? sharing_of(device).create(bytes) : nullptr;
  };
  if (auto memory = attempt()) return memory;
  device.pool().trim();
  if (auto memory = attempt()) return memory;
  fail(ErrorCode::out_of_memory, "out of memory on {}: asked for {} to share; free {}",
       device.label(), describe_bytes(bytes), describe_bytes(free_bytes()));
}

Storage& storage_over(std::unique_ptr<backend::SharedMemory> memory, ElementType type,
                      std::int64_t size, Device& device) {
  std::byte* data = memory->address();
  auto backing = std::make_unique<SharedBacking>(device, type, size, std::move(memory));
  Storage& storage = new_header(type, Storage::Flavour::device, device);
  storage.data = data;
  storage.size = size;
  storage.flag = Storage::refcounted | Storage::free_memory;
  storage.source.kind = Storage::Source::Kind::backing;
  storage.source.backing = backing.release();
  storage.own_uses.reset(device.default_stream().as_set());
  return storage;
}

}  // namespace

Storage& new_shareable(ElementType type, std::int64_t size, Device& device) {
  const std::size_t bytes = bytes_to_share(type, size);
  sharing_of(device);
  enter(device);
  return storage_over(retrying(device, {}, [&] { return create_shared(device, bytes); }), type,
                      size, device);
}

Share export_share(const Storage& storage) {
  Device& device = *storage.device;
  backend::Sharing& sharing = sharing_of(device);
  if (storage.has(Storage::is_view)) {
    fail(ErrorCode::invalid_argument,
         "a view cannot be exported, since the importer would reach all of its base");
  }
  const bool backed = storage.source.kind == Storage::Source::Kind::backing;
  const auto* shared = backed ? dynamic_cast<SharedBacking*>(storage.source.backing) : nullptr;
  if (shared == nullptr || !shared->is_all_of(storage)) {
    fail(ErrorCode::invalid_argument,
         "the storage is not shareable; copy it into one from thc_storage_new_shareable");
  }
  return {{device.backend().kind(), sharing.uuid(), storage.type, storage.size},
          Descriptor::duplicate(shared->descriptor()).release()};
}

Storage& import_share(const Share& share) {
  const ShareDescription& description = share.description;
  Device& device = device_described(description);
  enter(device);
  const std::size_t bytes = bytes_to_share(description.type, description.size);
  return storage_over(sharing_of(device).open(share.descriptor, bytes), description.type,
                      description.size, device);
}

}  // namespace thc::storage
