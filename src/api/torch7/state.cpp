#include "api/torch7/state.hpp"

#include <utility>

#include "backend/registry.hpp"
#include "base/error.hpp"

using namespace thc;
using namespace thc::torch7;

namespace {

std::atomic<THCState*> all_states{nullptr};

void release(Device& device, DeviceResources& resources) noexcept {
  resources.handles.clear();
  for (const auto& [index, block] : resources.scratch) {
    if (block != nullptr) device.pool().free(*block);
  }
  for (const auto& [index, stream] : resources.streams) stream->release();
}

}  // namespace

Device& thc::torch7::default_backend_device(int index) {
  const backend::Kind kind = backend::default_kind();
  backend::get(kind).require_usable();
  return Device::get(kind, index);
}

Device& thc::torch7::default_backend_current_device() {
  backend::Backend& backend = backend::get(backend::default_kind());
  backend.require_usable();
  return Device::get(backend.kind(), backend.current_device());
}

THCState& THCState::allocate() {
  for (THCState* each = all_states; each != nullptr; each = each->next_) {
    Phase expected = Phase::freed;
    if (each->phase_.compare_exchange_strong(expected, Phase::idle)) return *each;
  }
  auto* made = new THCState;
  made->next_ = all_states;
  while (!all_states.compare_exchange_weak(made->next_, made)) {
  }
  return *made;
}

void THCState::fail_unready(const THCState* state) {
  if (state == nullptr) fail(ErrorCode::invalid_argument, "the state is NULL");
  if (state->phase_ == Phase::idle) {
    fail(ErrorCode::invalid_argument,
         "the state is not running: use it between THCudaInit and THCudaShutdown");
  }
  fail(ErrorCode::invalid_argument, "the state {} {}", static_cast<const void*>(state),
       state->phase_ == Phase::freed ? "has been freed" : "is not from THCState_alloc");
}

void THCState::run_gc_handler(void* state) {
  collect(static_cast<THCState*>(state)->gc_handler_.load());
}

void THCState::start() {
  backend::Backend& chosen = backend::get(backend::default_kind());
  chosen.require_usable();
  const std::lock_guard lock(mutex_);
  if (backend_ == nullptr) {
    devices_ = std::vector<std::atomic<Device*>>(static_cast<std::size_t>(chosen.device_count()));
    backend_ = &chosen;
    fields.device_count = device_count();
  }
  phase_ = Phase::running;
}

void THCState::shut_down() {
  Phase expected = Phase::running;
  if (!phase_.compare_exchange_strong(expected, Phase::idle)) return;
  Selection::reset_all(*this);
  {
    Resources taken = with_resources([this](Resources& all) {
      fields.stream_count = 0;
      for (auto& count : fields.handle_counts) count = 1;
      return std::exchange(all, {});
    });
    for (auto& [device, resources] : taken.devices) release(*device, resources);
  }
  if (!backend_->usable()) return;
  for (Device* device : devices_) {
    if (device == nullptr) continue;
    ignoring_errors([device] {
      device->pinned_pool().trim();
      device->pool().trim();
    });
  }
  const THCDeviceAllocator& table = allocator();
  if (&table != &pool_allocator && table.emptyCache != nullptr) table.emptyCache(table.state);
}

void THCState::recycle() {
  set_allocator(pool_allocator);  // The caller's may be gone by now.
  shut_down();
  set_gc_handler({});
  phase_ = Phase::freed;
}

Device& THCState::device(int index) {
  backend_->require_usable();
  Device& found = Device::get(backend_->kind(), index);
  auto& slot = devices_[static_cast<std::size_t>(index)];
  if (slot == nullptr) slot = &found;
  return found;
}

StreamHandle& THCState::current_handle(Device& device) {
  Selection& chosen = selection();
  if (StreamHandle* handle = chosen.stream(device.index())) return *handle;
  StreamHandle& indexed = indexed_stream(device, chosen.stream_index());
  chosen.select(indexed);
  return indexed;
}

StreamHandle& THCState::indexed_stream(Device& device, int index) {
  device.require_usable();
  // First in any case: it makes the table of handles, which cannot be done under our lock.
  StreamHandle& default_stream = StreamHandle::default_of(device);
  if (index == 0) return default_stream;
  const std::lock_guard lock(mutex_);
  const std::vector<bool>& reserved = resources_.non_blocking;
  if (index < 0 || std::cmp_greater(index, reserved.size())) {
    fail(ErrorCode::out_of_range, "{} is not a stream; the streams are 0 to {}", index,
         reserved.size());
  }
  auto& streams = resources_.devices[&device].streams;
  const auto [place, added] = streams.try_emplace(index);
  if (!added) return *place->second;
  try {
    place->second = &StreamHandle::open(device, {reserved[static_cast<std::size_t>(index) - 1], 0});
  } catch (...) {
    streams.erase(place);
    throw;
  }
  return *place->second;
}
