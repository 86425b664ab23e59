#pragma once

#include "backend/interop.hpp"

namespace thc::backend::cuda {

class CudaDevice;

// CUDA counts no references to streams, and reuses their handles.
class CudaInterop final : public Interop {
 public:
  explicit CudaInterop(CudaDevice& device) : device_(device) {}

  bool names_default_queue(void* handle) noexcept override;
  std::unique_ptr<Queue> adopt_queue(void* handle) override;
  std::unique_ptr<Queue> foreign_queue(void* handle) override;
  std::uint64_t foreign_identity(void* handle) override;
  std::unique_ptr<Queue> every_queue() override;

 private:
  CudaDevice& device_;
};

}  // namespace thc::backend::cuda
