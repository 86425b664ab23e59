#include "storage/mapping/device_mapping.hpp"

#include <exception>
#include <map>

#include "base/debug.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "transfer/transfer.hpp"

namespace thc {
namespace {

// Owns the open mappings. A thread that saves one holds a reference meanwhile, so that no lock is
// held during the copy.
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

  // Visits the mappings one at a time, which needs no memory.
  template <class Visit>
  void for_each(const Visit& visit) {
    for (Entry entry = after(nullptr); entry; entry = after(entry.get())) visit(*entry);
  }

 private:
  Entry after(const DeviceMapping* previous) {
    const std::lock_guard lock(mutex_);
    const auto next = entries_.upper_bound(previous);
    return next == entries_.end() ? nullptr : next->second;
  }

  ForkSafeMutex mutex_{LockRank::registry};
  std::map<const DeviceMapping*, Entry> entries_;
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
  mapping->place(extent.element_bytes, stream);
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

void DeviceMapping::place(std::size_t element_bytes, Stream& stream) {
  const bool aligned = file_.lead() % element_bytes == 0;
  if (bytes() == 0 || (aligned && transfer::is_plain_host(device_))) {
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
    write_back_.emplace(file_, element_bytes, address_, stream);
  } else {
    load_file(file_, address_, stream);
  }
}

void DeviceMapping::save(std::span<const std::byte> part) {
  // A forked child leaves the write-back to its parent, and at exit it has already been done.
  if (!write_back_ || part.empty() || !device_.usable()) return;
  const std::lock_guard lock(saving_);
  if (closed_) return;
  // Callers may have written through `data` on any stream.
  wait_for_streams(device_);
  write_back_->save(part, device_.default_stream());
}

void DeviceMapping::save_or_report() noexcept {
  try {
    save();
  } catch (const std::exception& failure) {
    const auto in_full = [&] {
      report(text("writes to the shared mapping of <{}> may be lost: {}", file_.request().path,
                  failure.what()));
    };
    if (!ignoring_errors(in_full)) report("writes to a shared mapping may be lost");
  }
}

void DeviceMapping::close() {
  try {
    save();
  } catch (const std::exception&) {
    closed_ = true;
    throw;
  }
  closed_ = true;
}

void DeviceMapping::flush() {
  if (!file_.request().is_shared() || file_.request().read_only) return;
  if (shared_with_driver_) wait_for_streams(device_);
  save();
  sync_mapped_pages(file_.data(), file_.bytes());
}

void DeviceMapping::release(StreamSet /*users*/) noexcept {
  save_or_report();
  registry.peek()->remove(*this);
}

void DeviceMapping::save_all(const Device& device) {
  if (registry.peek() == nullptr) return;
  std::exception_ptr first_failure;
  registry.peek()->for_each([&](DeviceMapping& mapping) {
    try {
      if (&mapping.device_ == &device) mapping.save();
    } catch (const std::exception&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  });
  if (first_failure) std::rethrow_exception(first_failure);
}

void DeviceMapping::save_at_exit() noexcept {
  if (registry.peek() == nullptr) return;
  registry.peek()->for_each([](DeviceMapping& mapping) { mapping.save_or_report(); });
}

}  // namespace thc
