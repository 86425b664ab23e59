#include "api/torch7/allocators.hpp"
#include "api/torch7/state.hpp"
#include "storage/blocks.hpp"
#include "storage/retry.hpp"

namespace thc::torch7 {
namespace {

void* take_pinned(Device& device, std::size_t bytes, Collector collector) {
  if (bytes == 0) return nullptr;
  return storage::retrying(device, collector,
                           [&] { return device.pinned_pool().allocate(bytes).address; });
}

// Returns false if the address does not start a live pinned block.
bool give_pinned(void* address) {
  if (address == nullptr) return true;
  const storage::FoundBlock found = storage::find_block(address).of_pinned();
  if (!found.held_by_caller(address)) return false;
  found.device->pinned_pool().free(*found.block);
  return true;
}

// Callers record every host pointer that they copy from, pinned or not.
void record_if_pinned(void* address, Stream& stream) {
  if (const storage::FoundBlock found = storage::find_block(address).of_pinned())
    storage::record_use(found, stream);
}

void* pinned_malloc(void* /*context*/, std::ptrdiff_t bytes) {
  void* address = nullptr;
  if (bytes <= 0) return address;
  ignoring_errors([&] {
    address = take_pinned(default_backend_current_device(), static_cast<std::size_t>(bytes), {});
  });
  return address;
}

void pinned_free(void* /*context*/, void* address) {
  ignoring_errors([address] { give_pinned(address); });
}

constexpr THAllocator pinned_allocator{pinned_malloc, nullptr, pinned_free};

}  // namespace

void* cuda_host_alloc(THCState* state, std::size_t bytes) {
  THCState& running = THCState::running(state);
  return take_pinned(running.current_device(), bytes, running.collector());
}

void cuda_host_free(THCState* /*state*/, void* address) {
  if (!give_pinned(address)) {
    fail(ErrorCode::invalid_argument, "{} is not a live block from THCudaHostAlloc", address);
  }
}

void cuda_host_record(THCState* state, void* address) {
  record_if_pinned(address, THCState::running(state).current_stream());
}

THAllocator* state_get_cuda_host_allocator(THCState* state) {
  THCState::allocated(state);
  return &THCCachingHostAllocator;
}

// Pinned memory has one address on host and device, which is all that callers ask of this one.
THAllocator* state_get_cuda_uva_allocator(THCState* state) {
  return state_get_cuda_host_allocator(state);
}

int state_is_caching_allocator_enabled(THCState* state) {
  THCState::allocated(state);
  return 1;
}

Status caching_host_allocator_record_event(void* address, THCStream* stream) {
  record_if_pinned(address, StreamHandle::checked(stream).target());
  return {0};
}

void caching_host_allocator_empty_cache() {
  for (Device* device : Device::opened()) {
    if (device->usable()) device->pinned_pool().trim();
  }
}

}  // namespace thc::torch7

THAllocator THCCachingHostAllocator = thc::torch7::pinned_allocator;
THAllocator THCudaHostAllocator = thc::torch7::pinned_allocator;
THAllocator THCUVAAllocator = thc::torch7::pinned_allocator;
