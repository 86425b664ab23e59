#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "backend/backend.hpp"

namespace thc::backend {

// Matrix products by a library that is opened on first use, and may be missing. The conventions are
// those of backend.hpp.
class Blas {
 public:
  // A batch of row-major matrices. Strides count elements, and are not negative.
  struct Matrices {
    std::byte* address;
    bool transposed;       // Memory holds each matrix's columns as its rows.
    std::int64_t leading;  // The stride between rows in memory, which is at least their length.
    std::int64_t batch_stride;
  };

  // result = first x second, for [rows, depth] by [depth, columns]. The result is not transposed.
  struct Gemm {
    ElementType type;
    std::int64_t batch;
    std::int64_t rows;
    std::int64_t columns;
    std::int64_t depth;
    Matrices first;
    Matrices second;
    Matrices result;

    bool fits_int() const {
      return std::max({batch, rows, columns, depth, first.leading, second.leading}) <=
             std::numeric_limits<int>::max();
    }
  };

  virtual ~Blas() = default;
  // Opens the library and gives its name, or fails as unavailable. `multiply` comes after it.
  virtual const char* open() = 0;
  // Whether it has this type, and adds its products in float at least.
  virtual bool multiplies(ElementType type) const noexcept = 0;
  // The scratch memory that `multiply` wants.
  virtual std::size_t workspace_bytes(const Gemm& /*gemm*/) const noexcept { return 0; }
  // Returns false, having queued nothing, for a product that it cannot do or would do badly.
  virtual bool multiply(Queue& queue, const Gemm& gemm, std::byte* workspace) = 0;
};

}  // namespace thc::backend
