#pragma once

#include <memory>
#include <optional>

#include "backend/backend.hpp"
#include "backend/opencl/blas.hpp"
#include "backend/opencl/compiler.hpp"
#include "backend/opencl/context.hpp"
#include "backend/opencl/indexing.hpp"
#include "backend/opencl/interop.hpp"
#include "backend/opencl/kernels.hpp"
#include "backend/opencl/memory.hpp"

namespace thc::backend::opencl {

// Whether the device is switched on, has a compiler and speaks OpenCL 1.2 or later.
bool is_suitable(cl_device_id id);

class OpenClDevice final : public Device {
 public:
  OpenClDevice(cl_platform_id platform, cl_device_id id, bool allow_svm);

  const DeviceInfo& info() const noexcept override { return info_; }
  std::optional<std::size_t> free_memory() override { return memory_.free_bytes(); }
  Memory& memory() noexcept override { return memory_; }
  Memory& pinned_memory() noexcept override { return pinned_memory_; }
  Indexing* indexing() override { return &indexing_; }
  Blas* blas() override { return &blas_; }

  std::unique_ptr<Queue> default_queue() override { return new_queue({}); }
  // Core OpenCL has no priorities, and no queue is ordered against another.
  std::unique_ptr<Queue> new_queue(QueueOptions options) override;

  Compiler* compiler() override { return &compiler_; }

  void* native_context() override { return context_.get(); }
  void* native_device() override { return context_.device(); }
  NativeBuffer native_buffer(std::byte* address) override;

  Interop* interop() override { return &interop_; }

  Context& context() noexcept { return context_; }

 private:
  DeviceInfo info_;
  Context context_;
  DeviceMemory memory_{context_};
  PinnedMemory pinned_memory_{context_};
  Kernels kernels_{context_};
  OpenClInterop interop_{context_, kernels_};
  OpenClCompiler compiler_{context_};
  OpenClIndexing indexing_{context_};
  ClBlast blas_{context_};
};

}  // namespace thc::backend::opencl
