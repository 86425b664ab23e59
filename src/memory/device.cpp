#include "memory/device.hpp"

#include <array>
#include <atomic>
#include <map>
#include <mutex>

#include "backend/interop.hpp"
#include "backend/registry.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "memory/adopted_device.hpp"
#include "memory/streams/exit_wait.hpp"

namespace thc {
namespace {

using DeviceTable = std::vector<Lazy<Device>>;

constinit std::array<Lazy<DeviceTable>, backend::kind_slots> tables;

// The devices in callers' contexts, by the back end's device. Each is made outside the lock.
struct AdoptedDevices {
  ForkSafeMutex mutex{LockRank::leaf};
  std::map<const backend::Device*, Lazy<Device>> by_driver;
};
constinit Lazy<AdoptedDevices> adopted_devices;

Device& build_once(Lazy<Device>& slot, backend::Backend& backend, int index) {
  return slot.get([&] {
    backend.require_usable();
    const auto options = PoolOptions::from_environment(backend.device(index).info().total_memory);
    auto device = std::make_unique<Device>(backend, index, options);
    wait_at_exit_for(*device);
    return device;
  });
}

[[gnu::noinline]] Device& open_device(backend::Kind kind, int index) {
  backend::Backend& backend = backend::get(kind);
  const int count = backend.device_count();
  if (index < 0 || index >= count) {
    fail(ErrorCode::out_of_range, "{} is not a device: the {} back end has devices 0 to {}", index,
         backend::kind_name(kind), count - 1);
  }
  DeviceTable& table = tables[static_cast<std::size_t>(kind)].get(
      [&] { return std::make_unique<DeviceTable>(count); });
  return build_once(table[index], backend, index);
}

}  // namespace

Device& adopt_device(backend::Kind kind, void* context, void* handle) {
  backend::Backend& backend = backend::get(kind);
  backend.require_usable();
  const int index = dynamic_cast<backend::ContextAdopter&>(backend).adopt_context(context, handle);
  if (index < backend.device_count()) return Device::get(kind, index);
  const backend::Device* driver = &backend.device(index);
  AdoptedDevices& adopted = adopted_devices.get();
  std::unique_lock lock(adopted.mutex);
  Lazy<Device>& slot = adopted.by_driver[driver];
  lock.unlock();
  return build_once(slot, backend, index);
}

Device& Device::get(backend::Kind kind, int index) {
  const DeviceTable* table = tables[static_cast<std::size_t>(kind)].peek();
  if (table != nullptr && static_cast<std::size_t>(index) < table->size()) {
    if (Device* device = (*table)[index].peek()) return *device;
  }
  return open_device(kind, index);
}

std::vector<Device*> Device::opened() {
  std::vector<Device*> devices;
  for (const auto& table : tables) {
    if (table.peek() == nullptr) continue;
    for (const auto& slot : *table.peek()) {
      if (Device* device = slot.peek()) devices.push_back(device);
    }
  }
  if (AdoptedDevices* adopted = adopted_devices.peek()) {
    const std::lock_guard lock(adopted->mutex);
    for (const auto& entry : adopted->by_driver) {
      if (Device* device = entry.second.peek()) devices.push_back(device);
    }
  }
  return devices;
}

Device::Device(backend::Backend& backend, int index, const PoolOptions& options)
    : backend_(backend),
      driver_(backend.device(index)),
      index_(index),
      streams_(*this),
      deferred_(*this),
      pool_(*this, driver_.memory(), options),
      pinned_pool_(*this) {
  pinned_pool_.set_limit(options.limit);
}

std::string Device::label() const {
  return text("{}:{}", backend::kind_name(backend_.kind()), index_);
}

std::size_t Device::free_bytes() {
  require_usable();
  return pool_.room();
}

void Device::synchronize() {
  require_usable();
  streams_.fence(Streams::all).wait();
  driver_.synchronize();
  deferred_.run_all();
}

}  // namespace thc
