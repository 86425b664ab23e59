#include "backend/cuda/blas.hpp"

#include <optional>

#include "backend/cuda/vendor_library.hpp"
#include "base/arithmetic.hpp"
#include "base/lazy.hpp"

namespace thc::backend::cuda {
namespace {

// The numbers of cublas_api.h and library_types.h, which need not be installed.
constexpr int status_not_supported = 15;
constexpr int no_reduced_precision_reduction = 16;
constexpr int compute_in_float = 68;
constexpr int compute_in_double = 70;
constexpr int default_algorithm = -1;

std::optional<int> data_type(ElementType type) {
  if (type == ElementType::float32) return 0;
  if (type == ElementType::float64) return 1;
  if (type == ElementType::float16) return 2;
  return type == ElementType::bfloat16 ? std::optional(14) : std::nullopt;
}

struct CublasLibrary {
  CublasLibrary() {
    const SharedLibrary library = open_vendor_library(VendorLibrary::blas);
    library.require("cublasSetMathMode", set_math_mode);
    library.require("cublasSetWorkspace_v2", set_workspace);
    library.require("cublasGemmStridedBatchedEx", gemm);
  }

  int (*set_math_mode)(void*, int) = nullptr;
  int (*set_workspace)(void*, void*, std::size_t) = nullptr;
  int (*gemm)(void*, int, int, int, int, int, const void*, const void*, int, int, long long,
              const void*, int, int, long long, const void*, void*, int, int, long long, int, int,
              int) = nullptr;
};

Lazy<CublasLibrary> cublas;

}  // namespace

const char* Cublas::open() {
  cublas.get();
  return "cuBLAS";
}

bool Cublas::multiplies(ElementType type) const noexcept { return data_type(type).has_value(); }

// The larger is what NVIDIA recommends. Small products cannot use it, and may have a small pool.
std::size_t Cublas::workspace_bytes(const Gemm& gemm) const noexcept {
  const bool is_small = std::max({gemm.rows, gemm.columns, gemm.depth}) <= 256;
  return is_small ? 32 * KiB : 32 * MiB;
}

bool Cublas::multiply(Queue& queue, const Gemm& gemm, std::byte* workspace) {
  // Generated kernels are faster for dot products and for batches of tiny matrices.
  const bool is_tiny = std::max({gemm.rows, gemm.columns, gemm.depth}) <= 8;
  if (is_tiny || gemm.rows * gemm.columns == 1 || !gemm.fits_int()) return false;
  const CublasLibrary& library = cublas.get();
  const Context::Scope scope(context_);
  const std::lock_guard lock(mutex_);
  if (!handle_) {
    std::shared_ptr<void> made = create_vendor_handle(context_, VendorLibrary::blas);
    check_vendor_call(VendorLibrary::blas, "cublasSetMathMode",
                      library.set_math_mode(made.get(), no_reduced_precision_reduction));
    handle_ = std::move(made);
  }
  void* handle = handle_.get();
  set_vendor_stream(context_, VendorLibrary::blas, handle, static_cast<CUstream>(queue.native()));
  check_vendor_call(VendorLibrary::blas, "cublasSetWorkspace",
                    library.set_workspace(handle, workspace, workspace_bytes(gemm)));

  static constexpr float floats[] = {0, 1};
  static constexpr double doubles[] = {0, 1};
  const bool wide = gemm.type == ElementType::float64;
  const auto scale = [wide](int by) -> const void* {
    return wide ? static_cast<const void*>(&doubles[by]) : &floats[by];
  };
  const int type = data_type(gemm.type).value_or(0);
  // cuBLAS is column-major, so it is asked for the transpose: second' x first'.
  const Matrices& left = gemm.second;
  const Matrices& right = gemm.first;
  const int status = library.gemm(handle, left.transposed ? 1 : 0, right.transposed ? 1 : 0,
                                  gemm.columns, gemm.rows, gemm.depth, scale(1), left.address, type,
                                  left.leading, left.batch_stride, right.address, type,
                                  right.leading, right.batch_stride, scale(0), gemm.result.address,
                                  type, gemm.result.leading, gemm.result.batch_stride, gemm.batch,
                                  wide ? compute_in_double : compute_in_float, default_algorithm);
  if (status == status_not_supported) return false;
  check_vendor_call(VendorLibrary::blas, "cublasGemmStridedBatchedEx", status);
  return true;
}

}  // namespace thc::backend::cuda
