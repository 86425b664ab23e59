#pragma once

#include <memory>
#include <mutex>

#include "backend/blas.hpp"
#include "backend/cuda/context.hpp"

namespace thc::backend::cuda {

// One handle serves all streams. Each product has a workspace of its own, without which its bits
// could depend on what other streams are doing.
class Cublas final : public Blas {
 public:
  explicit Cublas(Context& context) : context_(context) {}

  const char* open() override;
  bool multiplies(ElementType type) const noexcept override;
  std::size_t workspace_bytes(const Gemm& gemm) const noexcept override;
  bool multiply(Queue& queue, const Gemm& gemm, std::byte* workspace) override;

 private:
  Context& context_;
  std::mutex mutex_;
  std::shared_ptr<void> handle_;
};

}  // namespace thc::backend::cuda
