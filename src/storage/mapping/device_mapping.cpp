#include "storage/mapping/device_mapping.hpp"

#include <algorithm>
#include <exception>
#include <unordered_map>
#include <vector>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "transfer/transfer.hpp"

namespace thc {
namespace {

// Owns the open mappings. Whoever saves one shares it meanwhile, so no lock is held over a copy.
class Registry {
 public:
  using Entry = std::shared_ptr<DeviceMapping>;

  void add(const Entry& mapping) {
    const std::lock_guard lock(mutex_);
    entries_.emplace(mapping.get(), mapping);
  }

  Entry remove(const DeviceMapping& mapping) noexcept {
    const std::lock_guard lock(mutex_);
    return std::move(entries_.extract(&mapping).mapped());
  }

  template <class Predicate>
  std::vector<Entry> select(Predicate&& wanted) {
    std::vector<Entry> found;
    const std::lock_guard lock(mutex_);
    for (const auto& entry : entries_) {
      if (wanted(*entry.second)) found.push_back(entry.second);
    }
    return found;
  }

 private:
  ForkSafeMutex mutex_{LockRank::registry};
  std::unordered_map<const DeviceMapping*, Entry> entries_;
};
Lazy<Registry> registry;
std::atomic<bool> saves_at_exit{false};

void wait_for_streams(Device& device) { device.streams().fence(Streams::all).wait(); }

}  // namespace

DeviceMapping::DeviceMapping(const MapRequest& request, MappedFile::Extent extent, Device& device)
    : device_(device), file_(request, extent) {}

DeviceMapping::~DeviceMapping() {
  known_range_.reset();
  if (block_ != nullptr) device_.pool().free(*block_);
  if (shared_with_driver_ && device_.usable()) {
    ignoring_errors([&] { wait_for_streams(device_); });
    device_.driver().unshare_host(file_.pages(), file_.lead() + file_.bytes());
  }
}

DeviceMapping& DeviceMapping::open(const MapRequest& request, MappedFile::Extent extent,
                                   Stream& stream) {
  const auto mapping = std::make_shared<DeviceMapping>(request, extent, stream.device());
  mapping->place(stream);
  mapping->known_range_.emplace(stream.device(), mapping->address(), mapping->bytes(),
                                request.read_only);
  if (mapping->write_back_ && !saves_at_exit) {
    at_exit(save_at_exit);  // A race adds it twice, which does no harm.
    saves_at_exit = true;
  }
  registry.get().add(mapping);
  try {
    mapping->file_.commit();
  } catch (const std::exception&) {
    registry.get().remove(*mapping);
    throw;
  }
  return *mapping;
}

void DeviceMapping::place(Stream& stream) {
  if (bytes() == 0 || transfer::is_plain_host(device_)) {
    address_ = file_.data();
    return;
  }
  const MapRequest& request = file_.request();
  if (request.has(MapRequest::shared_memory)) {
    if (std::byte* pages = device_.driver().share_host(file_.pages(), file_.lead() + bytes())) {
      shared_with_driver_ = true;
      address_ = pages + file_.lead();
      return;
    }
  }
  block_ = &device_.pool().allocate(bytes(), stream, Block::Holder::storage);
  address_ = block_->address;
  if (request.is_shared() && !request.read_only) {
    write_back_.emplace(file_, address_, stream);
  } else {
    load_file(file_, address_, stream);
  }
}

// It waits for every stream, since callers write through `data` on any of them.
void DeviceMapping::save() {
  if (!write_back_ || !device_.usable()) return;
  const std::lock_guard lock(saving_);
  Stream& stream = device_.default_stream();
  stream.wait_for(Streams::all);
  write_back_->save(stream);
}

void DeviceMapping::flush() {
  if (!file_.request().is_shared() || file_.request().read_only) return;
  if (shared_with_driver_) wait_for_streams(device_);
  save();
  sync_mapped_pages(file_.data(), file_.bytes());
}

void DeviceMapping::release(StreamSet /*users*/) noexcept {
  ignoring_errors([&] { save(); });
  registry.peek()->remove(*this);
}

void DeviceMapping::save_all(const Device& device) {
  if (registry.peek() == nullptr) return;
  const auto has_copy_to_save = [&](const DeviceMapping& mapping) {
    return &mapping.device_ == &device && mapping.write_back_;
  };
  std::exception_ptr first_failure;
  for (const Registry::Entry& mapping : registry.peek()->select(has_copy_to_save)) {
    try {
      mapping->save();
    } catch (const std::exception&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  }
  if (first_failure) std::rethrow_exception(first_failure);
}

void DeviceMapping::save_at_exit() noexcept {
  ignoring_errors([] {
    for (const Device* device : Device::opened()) ignoring_errors([&] { save_all(*device); });
  });
}

}  // namespace thc
