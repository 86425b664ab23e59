#include "backend/cuda/driver.hpp"

#include "base/error.hpp"
#include "base/process.hpp"
#include "base/shared_library.hpp"

namespace thc::backend::cuda {

constinit Driver driver;

namespace {

ErrorCode code_of(CUresult result) {
  if (result == CUDA_ERROR_OUT_OF_MEMORY) return ErrorCode::out_of_memory;
  return result == CUDA_ERROR_DEINITIALIZED ? ErrorCode::unavailable : ErrorCode::device;
}

template <class Function>
void look_up(PFN_cuGetProcAddress_v12000 find, Entry<Function>& entry, const char* name,
             int version) {
  void* address = nullptr;
  find(name, &address, version, CU_GET_PROC_ADDRESS_LEGACY_STREAM, nullptr);
  if (address == nullptr) fail(ErrorCode::unavailable, "the driver lacks {}", name);
  entry = {reinterpret_cast<Function>(address), name};
}

}  // namespace

void fail_call(const char* call, CUresult result) {
  const char* name = nullptr;
  const char* meaning = nullptr;
  driver.error_name.unchecked(result, &name);
  driver.error_text.unchecked(result, &meaning);
  fail(code_of(result), "{} failed with {} ({}): {}", call, name != nullptr ? name : "an error",
       static_cast<int>(result), meaning != nullptr ? meaning : "unknown to the driver");
}

void start_driver() {
  const SharedLibrary library({"libcuda.so.1"});
  PFN_cuGetProcAddress_v12000 find = nullptr;
  library.require("cuGetProcAddress_v2", find);
#define THC_LOOK_UP_ENTRY(member, symbol, version) look_up(find, driver.member, #symbol, version);
  THC_CUDA_ENTRIES(THC_LOOK_UP_ENTRY)
#undef THC_LOOK_UP_ENTRY

  // A driver cannot load kernels from a later major version of the toolkit.
  if (driver_version() / 1000 < CUDA_VERSION / 1000) {
    fail(ErrorCode::unavailable, "the driver supports {}, but libthc was built with CUDA {}",
         driver_name(), CUDA_VERSION / 1000);
  }
  driver.init(0);
  precede_driver_exit();
}

int driver_version() {
  int version = 0;
  driver.version(&version);
  return version;
}

std::string driver_name() {
  const int version = driver_version();
  return text("CUDA {}.{}", version / 1000, version % 1000 / 10);
}

}  // namespace thc::backend::cuda
