#pragma once

#include "backend/compiler.hpp"
#include "backend/opencl/context.hpp"

namespace thc::backend::opencl {

class OpenClCompiler final : public Compiler {
 public:
  explicit OpenClCompiler(Context& context);

  Language language() const noexcept override { return Language::opencl_c; }
  const KernelLimits& limits() const noexcept override { return limits_; }
  std::string identity() override;
  Result compile(const KernelSource& source) override;
  std::unique_ptr<CompiledKernel> load(const KernelSource& source,
                                       std::string_view binary) override;

 private:
  std::string options_for(const KernelSource& source) const;

  Context& context_;
  KernelLimits limits_;
};

}  // namespace thc::backend::opencl
