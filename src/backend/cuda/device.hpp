#pragma once

#include "backend/backend.hpp"
#include "backend/cuda/blas.hpp"
#include "backend/cuda/compiler.hpp"
#include "backend/cuda/context.hpp"
#include "backend/cuda/indexing.hpp"
#include "backend/cuda/interop.hpp"
#include "backend/cuda/kernels.hpp"
#include "backend/cuda/memory.hpp"
#include "backend/cuda/sharing.hpp"

namespace thc::backend::cuda {

class CudaDevice final : public Device {
 public:
  CudaDevice(const Backend& backend, int index);

  Context& context() noexcept { return context_; }
  Kernels& kernels() noexcept { return kernels_; }
  BounceBuffer& bounce_buffer() noexcept { return bounce_buffer_; }
  // Whether a stream can store a 64-bit value with no kernel.
  bool can_write64() const noexcept { return can_write64_; }

  // Whether copies read pageable memory in place, as on Grace Hopper.
  bool reads_pageable_memory() const noexcept { return reads_pageable_memory_; }
  // Fails as unavailable if the device is older than the built-in kernels.
  void require_supported() const;

  const DeviceInfo& info() const noexcept override { return info_; }
  std::optional<std::size_t> free_memory() override;
  DeviceMemory& memory() noexcept override { return memory_; }
  Memory& pinned_memory() noexcept override { return pinned_memory_; }
  Indexing* indexing() override { return &indexing_; }
  Blas* blas() override { return &blas_; }

  std::unique_ptr<Queue> default_queue() override;
  std::unique_ptr<Queue> new_queue(QueueOptions options) override;
  void synchronize() override;

  Compiler* compiler() override { return &compiler_; }

  void* native_context() override { return context_.get(); }
  void* native_device() override;

  Interop* interop() override { return &interop_; }

  std::byte* share_host(std::byte* host, std::size_t bytes) override;
  void unshare_host(std::byte* host, std::size_t bytes) noexcept override;
  void free_foreign(std::byte* address) noexcept override;
  Sharing* sharing() override { return sharing_.supported() ? &sharing_ : nullptr; }

  bool can_access(Device& peer) override;
  void set_access(Device& peer, bool enable) override;

  std::shared_ptr<void> new_vendor_handle(VendorLibrary library) override;
  void set_vendor_queue(VendorLibrary library, void* handle, Queue& queue) override;

 private:
  Context context_;
  DeviceInfo info_;
  DeviceMemory memory_;
  PinnedMemory pinned_memory_;
  CudaSharing sharing_{context_};
  BounceBuffer bounce_buffer_{pinned_memory_};
  Kernels kernels_;
  CudaCompiler compiler_{*this, context_};
  CudaIndexing indexing_{context_};
  Cublas blas_{context_};
  bool can_write64_;
  bool reads_pageable_memory_;
  CudaInterop interop_{*this};
};

}  // namespace thc::backend::cuda
