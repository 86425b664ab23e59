#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>

#include "backend/backend.hpp"
#include "backend/opencl/context.hpp"
#include "base/host_budget.hpp"

namespace thc::backend::opencl {

// Drivers promise an alignment of 128 bytes, so an allocation may need this much slack.
inline constexpr std::size_t memory_alignment = 256;

// Reserves the stand-in addresses of a buffer. Null if the address space is exhausted.
std::byte* reserve_addresses(std::size_t bytes) noexcept;
void unreserve_addresses(std::byte* start, std::size_t bytes) noexcept;

// SVM, or buffers: see Note [Addresses for buffers].
class DeviceMemory final : public Memory {
 public:
  explicit DeviceMemory(Context& context)
      : context_(context), budget_(context.info().is_gpu ? nullptr : &HostBudget::get()) {}

  // Empty for a GPU, since OpenCL has no way to ask.
  std::optional<std::size_t> free_bytes();
  std::byte* allocate(std::size_t bytes) override;
  void deallocate(std::byte* address, std::size_t bytes) noexcept override;

 private:
  std::byte* allocate_svm(std::size_t bytes);
  std::byte* allocate_buffer(std::size_t bytes);
  std::byte* commit(Addresses::Range range);
  void release(Addresses::Range range) noexcept;

  Context& context_;
  HostBudget* budget_;  // Null unless the device's memory is the host's.
  // Drivers hand out more than the device has, and then swap or abort.
  std::atomic<std::size_t> allocated_{0};
};

// Buffers in host memory, mapped for as long as they live.
class PinnedMemory final : public Memory {
 public:
  explicit PinnedMemory(Context& context) : context_(context) {}

  std::byte* allocate(std::size_t bytes) override;
  void deallocate(std::byte* address, std::size_t bytes) noexcept override;

 private:
  struct Unmapper {
    cl_command_queue queue;
    cl_mem buffer;
    void operator()(void* mapped) const noexcept;
  };
  struct Mapping {
    BufferHandle buffer;
    std::unique_ptr<void, Unmapper> mapped;
  };

  Context& context_;
  HostBudget& budget_ = HostBudget::get();
  std::mutex mutex_;
  std::map<std::byte*, Mapping> mappings_;
};

}  // namespace thc::backend::opencl
