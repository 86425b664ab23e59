#include <algorithm>

#include "api/torch7/allocators.hpp"
#include "api/torch7/checks.hpp"
#include "api/torch7/foreign_blocks.hpp"
#include "api/torch7/state.hpp"
#include "memory/streams/foreign_streams.hpp"
#include "storage/blocks.hpp"

namespace thc::torch7 {
namespace {

constexpr int success = 0;
constexpr int invalid_value = 1;
constexpr int out_of_memory = 2;
constexpr int other_failure = 999;

// An allocator's functions return a status, and call no error handler.
template <class Action>
int status_of(Action action) noexcept {
  try {
    action();
    return success;
  } catch (const Error& error) {
    if (error.code() == ErrorCode::out_of_memory) return out_of_memory;
    return error.code() == ErrorCode::invalid_argument || error.code() == ErrorCode::out_of_range
               ? invalid_value
               : other_failure;
  } catch (const std::exception&) {
    return out_of_memory;
  }
}

[[noreturn]] void fail_pointer(const void* address, const char* expected) {
  fail(ErrorCode::invalid_argument, "invalid device pointer {}: it is not {}", address, expected);
}

storage::FoundBlock containing_block(const void* address) {
  const storage::FoundBlock found = storage::find_block(address).of_device();
  if (!found) fail_pointer(address, "inside a live block of the pool");
  return found;
}

storage::FoundBlock callers_block(const void* address) {
  const storage::FoundBlock found = storage::find_block(address).of_device();
  if (!found.held_by_caller(address)) fail_pointer(address, "a live block from THCudaMalloc");
  return found;
}

int pool_malloc(void* /*context*/, void** out, std::size_t bytes, CUstream_st* native) {
  return status_of([&] {
    void*& address = not_null(out, "the result's address");
    address = storage::allocate_for_caller(
        bytes, find_own_or_foreign_stream(default_backend_current_device(), native));
  });
}

int pool_free(void* /*context*/, void* address) {
  return status_of([&] {
    if (address != nullptr && !storage::free_by_address(address))
      fail_pointer(address, "a caller's block");
  });
}

int pool_realloc(void* context, void** address, std::size_t old_bytes, std::size_t new_bytes,
                 CUstream_st* native) {
  if (address == nullptr || *address == nullptr) {
    return pool_malloc(context, address, new_bytes, native);
  }
  return status_of([&] {
    const storage::FoundBlock found = callers_block(*address);
    if (new_bytes == 0) {
      *address = nullptr;
      return found.device->pool().free(*found.block);
    }
    found.device->require_usable();
    const std::size_t kept = std::clamp<std::size_t>(old_bytes, 1, found.block->bytes);
    const ForeignStream foreign = find_own_or_foreign_stream(*found.device, native);
    Block& block = found.device->pool().resize(*found.block, kept, new_bytes, foreign.stream);
    block.uses.include(foreign.users);
    *address = block.address;
  });
}

int pool_empty_cache(void* /*context*/) {
  return status_of([] {
    for (Device* device : Device::opened()) {
      device->require_usable();
      device->deferred().run_all();
      device->pool().trim();
    }
  });
}

PoolStatistics statistics_of(int device) {
  return default_backend_device(device).pool().statistics();
}

int pool_cache_info(void* /*context*/, int device, std::size_t* cached, std::size_t* largest) {
  if (cached == nullptr || largest == nullptr) return invalid_value;
  return status_of([&] {
    const PoolStatistics now = statistics_of(device);
    *cached = now.held_bytes - std::min(now.live_bytes, now.held_bytes);
    *largest = now.largest_idle_bytes;
  });
}

int take_from(THCDeviceAllocator& allocator, void*& result, std::size_t bytes, Stream& stream,
              Collector collector) {
  void* address = nullptr;
  int status = allocator.malloc(allocator.state, &address, bytes, native_stream(stream));
  if (status == out_of_memory) {
    collector.run(collector.context);
    status = allocator.malloc(allocator.state, &address, bytes, native_stream(stream));
  }
  if (status != success) return status;
  if (address != nullptr &&
      !ignoring_errors([&] { foreign_blocks::remember(address, allocator); })) {
    allocator.free(allocator.state, address);
    return out_of_memory;
  }
  result = address;
  return success;
}

}  // namespace

constinit THCDeviceAllocator pool_allocator = {pool_malloc,      pool_realloc,    pool_free,
                                               pool_empty_cache, pool_cache_info, nullptr};

Status cuda_malloc(THCState* state, void** out, std::size_t bytes) {
  Stream& stream = THCState::running(state).current_stream();
  void*& result = not_null(out, "the result's address");
  THCDeviceAllocator& allocator = state->allocator();
  if (&allocator != &pool_allocator) {
    return {take_from(allocator, result, bytes, stream, state->collector())};
  }
  try {
    result = storage::allocate_for_caller(bytes, {stream, stream.as_set()}, state->collector());
  } catch (const Error& error) {
    if (error.code() != ErrorCode::out_of_memory) throw;
    return {out_of_memory};
  }
  return {success};
}

// Finalizers call this after the state has gone, so it is read only for a block outside the pool.
Status cuda_free(THCState* state, void* address) {
  if (address == nullptr) return {success};
  THCDeviceAllocator* maker = foreign_blocks::maker_of(address);
  if (maker != nullptr) {
    foreign_blocks::forget(address);
  } else if (storage::free_by_address(address)) {
    return {success};
  } else {
    maker = &THCState::allocated(state).allocator();
  }
  return {maker->free(maker->state, address)};
}

Status cuda_mem_get_info(THCState* state, std::size_t* free, std::size_t* total) {
  std::size_t largest = 0;
  return cuda_mem_get_info_cached(state, free, total, &largest);
}

Status cuda_mem_get_info_cached(THCState* state, std::size_t* free, std::size_t* total,
                                std::size_t* largest) {
  Device& device = THCState::running(state).current_device();
  not_null(free, "the address for the free bytes");
  not_null(total, "the address for the total bytes");
  not_null(largest, "the address for the largest block");
  const THCDeviceAllocator& allocator = state->allocator();
  std::size_t cached = 0;
  std::size_t largest_cached = 0;
  if (allocator.cacheInfo != nullptr) {
    const int status =
        allocator.cacheInfo(allocator.state, device.index(), &cached, &largest_cached);
    if (status != success) return {status};
  }
  const std::size_t untaken = device.free_bytes();
  *total = device.info().total_memory;
  *free = std::min(untaken + cached, *total);
  *largest = std::min(std::max(untaken, largest_cached), *free);
  return {success};
}

THCDeviceAllocator* state_get_device_allocator(THCState* state) {
  return &THCState::allocated(state).allocator();
}

void state_set_device_allocator(THCState* state, THCDeviceAllocator* allocator) {
  THCState::allocated(state).set_allocator(complete_allocator(allocator));
}

THCDeviceAllocator* caching_allocator_get() { return &pool_allocator; }

void* caching_allocator_get_base_allocation(void* address, std::size_t* bytes) {
  const Block& block = *containing_block(address).block;
  if (bytes != nullptr) *bytes = block.bytes;
  return block.address;
}

void caching_allocator_record_stream(void* address, THCStream* stream) {
  Stream& user = StreamHandle::checked(stream).target();
  if (address != nullptr) storage::record_use(containing_block(address), user);
}

std::uint64_t caching_allocator_current_memory_allocated(int device) {
  return statistics_of(device).live_bytes;
}
std::uint64_t caching_allocator_max_memory_allocated(int device) {
  return statistics_of(device).peak_live_bytes;
}
std::uint64_t caching_allocator_current_memory_cached(int device) {
  return statistics_of(device).held_bytes;
}
std::uint64_t caching_allocator_max_memory_cached(int device) {
  return statistics_of(device).peak_held_bytes;
}

}  // namespace thc::torch7
