#include <cstdio>
#include <stdexcept>

#include "api/native/calls.hpp"
#include "backend/registry.hpp"
#include "base/error.hpp"
#include "memory/streams/foreign_streams.hpp"
#include "storage/blocks.hpp"

namespace thc::native {
namespace {

Device& cuda_device(int32_t ordinal) { return Device::get(backend::allocator_hook_kind, ordinal); }

void take_back(void* address) noexcept {
  ignoring_errors([&] { storage::free_by_address(address); });
}

template <class Action>
void for_each_cuda_device(Action action) noexcept {
  ignoring_errors([&] {
    for (Device* device : Device::opened()) {
      if (device->backend().kind() == backend::allocator_hook_kind && device->usable())
        action(*device);
    }
  });
}

}  // namespace

void* pytorch_malloc(size_t bytes, int32_t device, void* stream) {
  if (bytes == 0) return nullptr;
  try {
    return storage::allocate_for_caller(bytes, find_foreign_stream(cuda_device(device), stream));
  } catch (const std::exception& problem) {
    throw std::runtime_error(text("thc_pytorch_malloc: {}", problem.what()));
  }
}

// The block knows the stream that it was made for, whose handle may be dead by now.
void pytorch_free(void* address, size_t /*bytes*/, int32_t /*device*/, void* /*stream*/) noexcept {
  take_back(address);
}

void pytorch_record_stream(void* address, void* stream) noexcept {
  storage::FoundBlock found;
  const bool noted = ignoring_errors([&] {
    found = storage::find_block(address).of_device();
    if (found) found.block->uses.include(find_foreign_stream(*found.device, stream).users);
  });
  if (noted) return;
  // A block can remember only the streams of its own device.
  for_each_cuda_device([&](Device& device) {
    if (&device != found.device) return device.driver().synchronize();
    found.block->uses.include(any_foreign_stream(device).users);
  });
}

void pytorch_empty_cache() noexcept {
  for_each_cuda_device([](Device& device) { memory_trim(device); });
}

void* cupy_malloc(void* stream, size_t bytes, int32_t device) noexcept {
  if (bytes == 0) return nullptr;
  try {
    Device& chosen = cuda_device(device);
    return storage::allocate_for_caller(bytes, stream == nullptr
                                                   ? any_foreign_stream(chosen)
                                                   : find_foreign_stream(chosen, stream));
  } catch (const std::exception& problem) {
    std::fprintf(stderr, "thc_cupy_malloc: %s\n", problem.what());
    return nullptr;
  }
}

void cupy_free(void* /*stream*/, void* address, int32_t /*device*/) noexcept { take_back(address); }

}  // namespace thc::native
