#pragma once

#include "backend/blas.hpp"
#include "backend/opencl/context.hpp"

namespace thc::backend::opencl {

class ClBlast final : public Blas {
 public:
  explicit ClBlast(Context& context) : context_(context) {}

  const char* open() override;
  // CLBlast has halves too, but adds them in half.
  bool multiplies(ElementType type) const noexcept override {
    return type == ElementType::float32 || (type == ElementType::float64 && context_.info().fp64);
  }
  bool multiply(Queue& queue, const Gemm& gemm, std::byte* workspace) override;

 private:
  Context& context_;
};

}  // namespace thc::backend::opencl
