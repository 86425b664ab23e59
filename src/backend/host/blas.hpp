#pragma once

#include "backend/blas.hpp"

namespace thc::backend::host {

class OpenBlas final : public Blas {
 public:
  const char* open() override;
  bool multiplies(ElementType type) const noexcept override {
    return type == ElementType::float32 || type == ElementType::float64;
  }
  bool multiply(Queue& queue, const Gemm& gemm, std::byte* workspace) override;
};

}  // namespace thc::backend::host
