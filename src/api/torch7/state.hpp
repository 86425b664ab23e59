#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "THC/THC.h"
#include "api/torch7/collector.hpp"
#include "api/torch7/selection.hpp"
#include "memory/device.hpp"

namespace thc::torch7 {

// Our pool, as a THCDeviceAllocator.
extern THCDeviceAllocator pool_allocator;

// A usable device of the default back end, for the calls that take no state.
Device& default_backend_device(int index);
Device& default_backend_current_device();

// What a state has made on one device. Everything is made on first use, since even a context costs
// a GPU hundreds of megabytes.
struct DeviceResources {
  std::map<int, StreamHandle*> streams;  // By index; each holds a reference.
  std::map<int, Block*> scratch;         // By stream index.
  std::map<std::pair<backend::VendorLibrary, int>, std::shared_ptr<void>> handles;
  std::map<int, bool> peer_access;  // By the other device.
};

// The resources that a shutdown releases.
struct Resources {
  std::vector<bool> non_blocking;  // One flag for each reserved stream, from index 1.
  bool kernel_peer_access = false;
  std::map<Device*, DeviceResources> devices;
};

// The start of Torch7's state, which hasktorch and cutorch's FFI.lua read in place.
struct StateFields {
  std::array<void*, 3> unused{};
  std::atomic<int> device_count{0};
  std::atomic<int> stream_count{0};
  std::array<std::atomic<int>, 2> handle_counts{1, 1};  // By VendorLibrary.
  THAllocator* host_allocator = &THCCachingHostAllocator;
  THAllocator* uva_allocator = &THCCachingHostAllocator;
  std::atomic<THCDeviceAllocator*> device_allocator{&pool_allocator};
};

}  // namespace thc::torch7

// States are reused but never destroyed: finalizers pass them in long after THCState_free.
// An allocation only reads its state, so threads do not contend for it.
struct THCState {
 public:
  thc::torch7::StateFields fields;  // It must come first. Counts change under the lock.

  static THCState& allocate();
  // Fails on NULL and on a freed state.
  static THCState& allocated(THCState* state) {
    if (state == nullptr || (state->phase_ != Phase::idle && state->phase_ != Phase::running)) {
      fail_unready(state);
    }
    return *state;
  }
  // Fails also before THCudaInit and after THCudaShutdown.
  static THCState& running(THCState* state) {
    if (state == nullptr || state->phase_ != Phase::running) [[unlikely]] {
      fail_unready(state);
    }
    return *state;
  }

  // The first two do nothing the second time.
  void start();
  void shut_down();
  void recycle();

  thc::backend::Backend& backend() const noexcept { return *backend_; }
  int device_count() const noexcept { return static_cast<int>(devices_.size()); }
  // Fails with "is not a device", and if the back end is unusable.
  thc::Device& device(int index);
  thc::Device& current_device() {
    backend_->require_usable();
    const int index = backend_->current_device();
    const auto slot = static_cast<std::size_t>(index);
    thc::Device* known = slot < devices_.size() ? devices_[slot].load() : nullptr;
    return known != nullptr ? *known : device(index);
  }

  thc::Stream& current_stream(thc::Device& device) {
    const thc::torch7::Selection* chosen = thc::torch7::Selection::find(*this);
    if (chosen == nullptr || &device.backend() != backend_) return device.default_stream();
    if (const auto* handle = chosen->stream(device.index())) return handle->target();
    return chosen->stream_index() == 0 ? device.default_stream() : current_handle(device).target();
  }
  thc::Stream& current_stream() { return current_stream(current_device()); }
  thc::torch7::StreamHandle& current_handle(thc::Device& device);
  // Index 0 is the default stream. Fails with "is not a stream".
  thc::torch7::StreamHandle& indexed_stream(thc::Device& device, int index);
  thc::torch7::Selection& selection() { return thc::torch7::Selection::get(*this, device_count()); }

  // Runs `action` on the resources, locked. It must not open a device, nor call a caller's code.
  template <class Action>
  auto with_resources(Action&& action) {
    const std::lock_guard lock(mutex_);
    return action(resources_);
  }

  THCDeviceAllocator& allocator() const noexcept { return *fields.device_allocator; }
  void set_allocator(THCDeviceAllocator& allocator) noexcept {
    fields.device_allocator = &allocator;
  }

  thc::Collector collector() noexcept { return {run_gc_handler, this}; }
  void set_gc_handler(thc::torch7::GcHandler handler) { gc_handler_.store(handler); }
  void heap_update(std::ptrdiff_t bytes) { heap_count_.update(bytes, gc_handler_.load()); }

 private:
  // Unlikely values, so that a pointer to something else is seldom taken for a state.
  enum class Phase : std::uint32_t { idle = 0x454c4449, running = 0x534e5552, freed = 0x45455246 };

  [[noreturn, gnu::cold]] static void fail_unready(const THCState* state);
  static void run_gc_handler(void* state);

  std::atomic<Phase> phase_{Phase::idle};
  thc::backend::Backend* backend_ = nullptr;
  std::vector<std::atomic<thc::Device*>> devices_;
  thc::torch7::SharedCallback<void (*)(void*)> gc_handler_;
  THCState* next_ = nullptr;  // In the list of all states.

  alignas(64) thc::ForkSafeMutex mutex_{thc::LockRank::registry};
  thc::torch7::Resources resources_;
  thc::torch7::HeapCount heap_count_;
};

namespace thc::torch7 {

// This thread's current stream on the device that owns the storage.
inline Stream* stream_of(THCState* state, const Storage& storage) {
  return &THCState::running(state).current_stream(*storage.device);
}

}  // namespace thc::torch7
