#include "backend/cuda/vendor_library.hpp"

#include <array>

#include "base/environment.hpp"
#include "base/lazy.hpp"

namespace thc::backend::cuda {
namespace {

struct Names {
  const char* file;
  const char* create;
  const char* destroy;
  const char* set_stream;
  int out_of_memory_status;
};

constexpr std::array<Names, 2> names_by_library{{
    {"libcublas.so", "cublasCreate_v2", "cublasDestroy_v2", "cublasSetStream_v2", 3},
    {"libcusparse.so", "cusparseCreate", "cusparseDestroy", "cusparseSetStream", 2},
}};

// The two libraries share these signatures.
struct Functions {
  explicit Functions(VendorLibrary which)
      : names(names_by_library[static_cast<std::size_t>(which)]) {
    const SharedLibrary library = open_vendor_library(which);
    library.require(names.create, create);
    library.require(names.destroy, destroy);
    library.require(names.set_stream, set_stream);
  }

  const Names& names;
  int (*create)(void**) = nullptr;
  int (*destroy)(void*) = nullptr;
  int (*set_stream)(void*, CUstream) = nullptr;
};

const Functions& functions_of(VendorLibrary library) {
  static std::array<Lazy<Functions>, names_by_library.size()> loaded;
  return loaded[static_cast<std::size_t>(library)].get(
      [library] { return std::make_unique<Functions>(library); });
}

}  // namespace

SharedLibrary open_vendor_library(VendorLibrary library) {
  const char* file = names_by_library[static_cast<std::size_t>(library)].file;
  const std::string current = text("{}.{}", file, CUDA_VERSION / 1000);
  const std::string_view toolkit = environment_text("CUDA_HOME").value_or("/usr/local/cuda");
  // cuSPARSE kept the number 12 in CUDA 13.
  return SharedLibrary({current, text("{}.12", file), file, text("{}/lib64/{}", toolkit, current)});
}

void check_vendor_call(VendorLibrary library, const char* call, int status) {
  if (status == names_by_library[static_cast<std::size_t>(library)].out_of_memory_status) {
    fail(ErrorCode::out_of_memory, "out of memory: {} could not allocate on the device", call);
  }
  if (status != 0) fail(ErrorCode::device, "{} failed with status {}", call, status);
}

std::shared_ptr<void> create_vendor_handle(Context& context, VendorLibrary library) {
  const Functions& functions = functions_of(library);
  const Context::Scope scope(context);
  void* handle = nullptr;
  check_vendor_call(library, functions.names.create, functions.create(&handle));
  return {handle, [&context, &functions](void* last) {
            context.release([&] { functions.destroy(last); });
          }};
}

void set_vendor_stream(Context& context, VendorLibrary library, void* handle, CUstream stream) {
  const Functions& functions = functions_of(library);
  const Context::Scope scope(context);
  check_vendor_call(library, functions.names.set_stream, functions.set_stream(handle, stream));
}

}  // namespace thc::backend::cuda
