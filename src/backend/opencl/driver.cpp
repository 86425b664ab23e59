#include "backend/opencl/driver.hpp"

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "base/process.hpp"
#include "base/shared_library.hpp"

namespace thc::backend::opencl {
namespace {

struct Loaded {
  Loaded() {
    const SharedLibrary library({"libOpenCL.so.1", "libOpenCL.so"});
#define THC_REQUIRE(name) library.require("cl" #name, driver.name);
    THC_OPENCL_ENTRIES(THC_REQUIRE)
    driver.has_svm = library.find("clSVMAlloc") != nullptr;
    if (driver.has_svm) {
      THC_OPENCL_SVM_ENTRIES(THC_REQUIRE)
    }
#undef THC_REQUIRE
  }

  Driver driver;
  std::uint32_t generation = fork_generation();
};

Lazy<Loaded> loaded;

const char* status_name(cl_int status) {
  switch (status) {
#define THC_NAME(name) \
  case name:           \
    return #name;
    THC_NAME(CL_DEVICE_NOT_FOUND)
    THC_NAME(CL_DEVICE_NOT_AVAILABLE)
    THC_NAME(CL_COMPILER_NOT_AVAILABLE)
    THC_NAME(CL_MEM_OBJECT_ALLOCATION_FAILURE)
    THC_NAME(CL_OUT_OF_RESOURCES)
    THC_NAME(CL_OUT_OF_HOST_MEMORY)
    THC_NAME(CL_PROFILING_INFO_NOT_AVAILABLE)
    THC_NAME(CL_MEM_COPY_OVERLAP)
    THC_NAME(CL_BUILD_PROGRAM_FAILURE)
    THC_NAME(CL_MAP_FAILURE)
    THC_NAME(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
    THC_NAME(CL_INVALID_VALUE)
    THC_NAME(CL_INVALID_PLATFORM)
    THC_NAME(CL_INVALID_DEVICE)
    THC_NAME(CL_INVALID_CONTEXT)
    THC_NAME(CL_INVALID_COMMAND_QUEUE)
    THC_NAME(CL_INVALID_HOST_PTR)
    THC_NAME(CL_INVALID_MEM_OBJECT)
    THC_NAME(CL_INVALID_BINARY)
    THC_NAME(CL_INVALID_BUILD_OPTIONS)
    THC_NAME(CL_INVALID_PROGRAM)
    THC_NAME(CL_INVALID_PROGRAM_EXECUTABLE)
    THC_NAME(CL_INVALID_KERNEL)
    THC_NAME(CL_INVALID_KERNEL_NAME)
    THC_NAME(CL_INVALID_ARG_INDEX)
    THC_NAME(CL_INVALID_ARG_VALUE)
    THC_NAME(CL_INVALID_ARG_SIZE)
    THC_NAME(CL_INVALID_KERNEL_ARGS)
    THC_NAME(CL_INVALID_WORK_GROUP_SIZE)
    THC_NAME(CL_INVALID_WORK_ITEM_SIZE)
    THC_NAME(CL_INVALID_EVENT_WAIT_LIST)
    THC_NAME(CL_INVALID_EVENT)
    THC_NAME(CL_INVALID_OPERATION)
    THC_NAME(CL_INVALID_BUFFER_SIZE)
    THC_NAME(CL_INVALID_GLOBAL_WORK_SIZE)
#undef THC_NAME
    default:
      return "an OpenCL error";
  }
}

}  // namespace

const Driver& cl() { return loaded.get().driver; }

bool driver_usable() noexcept {
  const Loaded* state = loaded.peek();
  return state != nullptr && state->generation == fork_generation() && !process_is_exiting();
}

void fail_call(const char* call, cl_int status) {
  if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_OUT_OF_HOST_MEMORY) {
    fail(ErrorCode::out_of_memory, "out of memory: {} gave {} ({})", call, status_name(status),
         status);
  }
  fail(ErrorCode::device, "{} gave {} ({})", call, status_name(status), status);
}

}  // namespace thc::backend::opencl
