#pragma once

#include "backend/compiler.hpp"
#include "backend/cuda/context.hpp"

namespace thc::backend::cuda {

class CudaDevice;

class CudaCompiler final : public Compiler {
 public:
  CudaCompiler(CudaDevice& device, Context& context);

  Language language() const noexcept override { return Language::cuda_cpp; }
  const KernelLimits& limits() const noexcept override { return limits_; }
  std::string identity() override;
  Result compile(const KernelSource& source) override;
  std::unique_ptr<CompiledKernel> load(const KernelSource& source,
                                       std::string_view binary) override;
  std::unique_ptr<Replay> record(const std::function<void(Queue&)>& launches) override;

 private:
  CudaDevice& device_;
  Context& context_;
  int architecture_;
  KernelLimits limits_;
};

}  // namespace thc::backend::cuda
