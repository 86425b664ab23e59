#pragma once

#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "backend/backend.hpp"
#include "backend/cuda/context.hpp"
#include "backend/cuda/tools.hpp"
#include "base/host_budget.hpp"
#include "base/spin_lock.hpp"

namespace thc::backend::cuda {

// Finds properties with which a page can really be mapped, by trying one: under WSL2 the driver
// offers more than works. Empty if there are none. The context must be current.
std::optional<CUmemAllocationProp> probe_page_properties(const Context& context);
// False if the driver's result means that memory is exhausted. Other failures throw.
template <class Function, class... Args>
bool finds_memory(const Entry<Function>& entry, Args... arguments) {
  const CUresult result = entry.unchecked(arguments...);
  // WSL2 says "not ready" when it cannot make pages resident.
  if (result == CUDA_ERROR_OUT_OF_MEMORY || result == CUDA_ERROR_NOT_READY) return false;
  entry.check(result);
  return true;
}
CUmemAccessDesc access_for(CUdevice device, bool enable);

// The driver's virtual memory management.
class CudaPaging final : public Paging {
 public:
  static bool supported(const Context& context);
  explicit CudaPaging(Context& context);
  // True once the first `reserve` has found that the driver cannot map pages after all.
  bool broken() const noexcept { return broken_; }

  std::byte* reserve(std::size_t bytes) override;
  void unreserve(std::byte* address, std::size_t bytes) noexcept override;
  bool map(std::span<Chunk> chunks) override;
  void unmap(const Chunk& chunk) noexcept override;
  void move(std::span<Chunk> chunks, std::byte* address) override;

  // Peer access between contexts does not cover mapped pages: each mapping lists its devices.
  void set_access(CUdevice peer, bool enable);

 private:
  void prepare();
  bool attach(const Chunk& chunk);
  void detach(const Chunk& chunk) noexcept;
  bool open(std::byte* address, std::size_t bytes);

  Context& context_;
  std::mutex mutex_;
  std::optional<CUmemAllocationProp> properties_;  // Empty before the first `reserve`.
  std::atomic<bool> broken_{false};
  std::vector<CUmemAccessDesc> access_;  // The owner's comes first.
  std::map<std::byte*, std::size_t> mapped_;
};

class DeviceMemory final : public Memory {
 public:
  explicit DeviceMemory(Context& context);

  std::byte* allocate(std::size_t bytes) override;
  void deallocate(std::byte* address, std::size_t bytes) noexcept override;
  CudaPaging* paging() noexcept override {
    return paging_ && !paging_->broken() ? &*paging_ : nullptr;
  }
  std::unique_ptr<MemoryChecker> make_checker() override {
    return sanitizer_ ? sanitizer_->make_checker() : nullptr;
  }

  // Whether `allocate` returned this address.
  bool owns(const void* address);

 private:
  Context& context_;
  std::optional<CudaPaging> paging_;
  std::optional<ComputeSanitizer> sanitizer_;
  std::mutex mutex_;
  std::set<const void*> allocated_;
};

class PinnedMemory final : public Memory {
 public:
  explicit PinnedMemory(Context& context) : context_(context) {}

  std::byte* allocate(std::size_t bytes) override;
  void deallocate(std::byte* address, std::size_t bytes) noexcept override;

 private:
  // See Note [Pinning]. Returns null where the driver has to allocate the memory itself.
  std::byte* map_and_register(std::size_t bytes);

  Context& context_;
  HostBudget& budget_ = HostBudget::get();
  std::mutex mutex_;
  std::set<const void*> registered_;
};

// A little pinned memory that small reads pass through, since pageable memory is slower to reach.
class BounceBuffer {
 public:
  static constexpr std::size_t capacity = 4096;

  explicit BounceBuffer(Memory& pinned) : pinned_(pinned) {}

  // Has `deliver` fill the buffer, and copies that to `host`. False if it cannot be used now.
  template <class Deliver>
  bool receive(std::byte* host, std::size_t bytes, Deliver&& deliver) {
    if (bytes > capacity) return false;
    const std::unique_lock lock(in_use_, std::try_to_lock);
    if (!lock) return false;
    if (address_ == nullptr) address_ = pinned_.allocate(capacity);
    if (address_ == nullptr) return false;
    deliver(address_);
    std::memcpy(host, address_, bytes);
    return true;
  }

 private:
  Memory& pinned_;
  SpinLock in_use_;
  std::byte* address_ = nullptr;
};

// Empty for pageable memory.
std::optional<AddressInfo> describe_address(const void* address);

}  // namespace thc::backend::cuda
