#include "backend/host/blas.hpp"

#include "base/floating_environment.hpp"
#include "base/lazy.hpp"
#include "base/shared_library.hpp"

namespace thc::backend::host {
namespace {

// The numbers of cblas.h, which need not be installed.
constexpr int row_major = 101;
constexpr int transposition(bool transposed) { return transposed ? 112 : 111; }

template <class Real>
struct Cblas {
  void (*gemm)(int, int, int, int, int, int, Real, const Real*, int, const Real*, int, Real, Real*,
               int) = nullptr;
  void (*gemv)(int, int, int, int, Real, const Real*, int, const Real*, int, Real, Real*,
               int) = nullptr;

  void multiply_one(const Blas::Gemm& g, std::int64_t index) const {
    const auto at = [index](const Blas::Matrices& matrices) {
      return reinterpret_cast<Real*>(matrices.address) + index * matrices.batch_stride;
    };
    if (g.rows != 1 && g.columns != 1) {
      return gemm(row_major, transposition(g.first.transposed), transposition(g.second.transposed),
                  g.rows, g.columns, g.depth, 1, at(g.first), g.first.leading, at(g.second),
                  g.second.leading, 0, at(g.result), g.result.leading);
    }
    // gemm would copy the whole matrix, to use each element once.
    const bool vector_is_first = g.columns != 1;
    const Blas::Matrices& matrix = vector_is_first ? g.second : g.first;
    const Blas::Matrices& vector = vector_is_first ? g.first : g.second;
    const bool flips = matrix.transposed != vector_is_first;
    const std::int64_t length = g.rows * g.columns;
    std::fill_n(at(g.result), length, 0);  // Old versions multiply it by 0, which keeps a NaN.
    gemv(row_major, transposition(flips), flips ? g.depth : length, flips ? length : g.depth, 1,
         at(matrix), matrix.leading, at(vector),
         vector.transposed == vector_is_first ? vector.leading : 1, 1, at(g.result), 1);
  }
};

struct OpenBlasLibrary {
  OpenBlasLibrary() {
    const SharedLibrary library({"libopenblas.so.0"});
    library.require("cblas_sgemm", floats.gemm);
    library.require("cblas_sgemv", floats.gemv);
    library.require("cblas_dgemm", doubles.gemm);
    library.require("cblas_dgemv", doubles.gemv);
  }
  Cblas<float> floats;
  Cblas<double> doubles;
};

Lazy<OpenBlasLibrary> open_blas;

}  // namespace

const char* OpenBlas::open() {
  open_blas.get();
  return "OpenBLAS";
}

bool OpenBlas::multiply(Queue& /*queue*/, const Gemm& gemm, std::byte* /*workspace*/) {
  if (!gemm.fits_int()) return false;
  const OpenBlasLibrary& library = open_blas.get();
  const DefaultFloatingEnvironment environment;
  for (std::int64_t index = 0; index < gemm.batch; ++index) {
    if (gemm.type == ElementType::float32) {
      library.floats.multiply_one(gemm, index);
    } else {
      library.doubles.multiply_one(gemm, index);
    }
  }
  return true;
}

}  // namespace thc::backend::host
