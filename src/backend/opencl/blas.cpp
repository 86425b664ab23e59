#include "backend/opencl/blas.hpp"

#include "base/lazy.hpp"
#include "base/shared_library.hpp"

namespace thc::backend::opencl {
namespace {

// The numbers of clblast_c.h, which need not be installed.
constexpr int row_major = 101;
constexpr int transposition(const Blas::Matrices& matrices) {
  return matrices.transposed ? 112 : 111;
}

struct ClBlastLibrary {
  ClBlastLibrary() {
    const SharedLibrary library({"libclblast.so.1"});
    library.require("CLBlastSgemm", floats);
    library.require("CLBlastDgemm", doubles);
  }

  using Size = std::size_t;
  template <class Real>
  using Gemm = cl_int(int, int, int, Size, Size, Size, Real, cl_mem, Size, Size, cl_mem, Size, Size,
                      Real, cl_mem, Size, Size, cl_command_queue*, cl_event*);
  Gemm<float>* floats = nullptr;
  Gemm<double>* doubles = nullptr;
};

Lazy<ClBlastLibrary> clblast;

}  // namespace

const char* ClBlast::open() {
  clblast.get();
  return "CLBlast";
}

bool ClBlast::multiply(Queue& queue, const Gemm& gemm, std::byte* /*workspace*/) {
  // CLBlast takes seconds to compile, and pads its operands into copies, which only large matrices
  // repay. Its kernels index with ints.
  constexpr std::int64_t least_extent = 1024;
  constexpr std::size_t most_elements = std::numeric_limits<int>::max() / 2;
  if (std::min({gemm.rows, gemm.columns, gemm.depth}) < least_extent) return false;
  const std::size_t size = element_size(gemm.type);
  const auto locate = [&](const Matrices& matrices, std::int64_t index) {
    Location location = context_.addresses().locate_buffer(matrices.address);
    location.offset = location.offset / size + index * matrices.batch_stride;
    return location;
  };
  const auto is_in_reach = [&](const Matrices& matrices, std::int64_t rows, std::int64_t columns) {
    const Location last = locate(matrices, gemm.batch - 1);
    return last.offset + (matrices.transposed ? columns : rows) * matrices.leading <= most_elements;
  };
  if (!is_in_reach(gemm.first, gemm.rows, gemm.depth) ||
      !is_in_reach(gemm.second, gemm.depth, gemm.columns) ||
      !is_in_reach(gemm.result, gemm.rows, gemm.columns)) {
    return false;
  }

  auto* native = static_cast<cl_command_queue>(queue.native());
  const auto run = [&](auto* function, std::int64_t index) {
    const Location first = locate(gemm.first, index);
    const Location second = locate(gemm.second, index);
    const Location result = locate(gemm.result, index);
    return function(row_major, transposition(gemm.first), transposition(gemm.second), gemm.rows,
                    gemm.columns, gemm.depth, 1, first.buffer, first.offset, gemm.first.leading,
                    second.buffer, second.offset, gemm.second.leading, 0, result.buffer,
                    result.offset, gemm.result.leading, &native, nullptr);
  };
  const ClBlastLibrary& library = clblast.get();
  for (std::int64_t index = 0; index < gemm.batch; ++index) {
    check("CLBlastGemm", gemm.type == ElementType::float32 ? run(library.floats, index)
                                                           : run(library.doubles, index));
  }
  return true;
}

}  // namespace thc::backend::opencl
