#pragma once

// OpenCL 1.2 is all that a device needs. Shared virtual memory (SVM), of 2.0, is optional.
#define CL_TARGET_OPENCL_VERSION 200
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>

#include <memory>
#include <string>
#include <type_traits>

namespace thc::backend::opencl {

#define THC_OPENCL_ENTRIES(X)   \
  X(BuildProgram)               \
  X(CreateBuffer)               \
  X(CreateCommandQueue)         \
  X(CreateContext)              \
  X(CreateKernel)               \
  X(CreateProgramWithBinary)    \
  X(CreateProgramWithSource)    \
  X(CreateSubBuffer)            \
  X(EnqueueBarrierWithWaitList) \
  X(EnqueueCopyBuffer)          \
  X(EnqueueMapBuffer)           \
  X(EnqueueMarkerWithWaitList)  \
  X(EnqueueNDRangeKernel)       \
  X(EnqueueReadBuffer)          \
  X(EnqueueUnmapMemObject)      \
  X(EnqueueWriteBuffer)         \
  X(Finish)                     \
  X(Flush)                      \
  X(GetCommandQueueInfo)        \
  X(GetContextInfo)             \
  X(GetDeviceIDs)               \
  X(GetDeviceInfo)              \
  X(GetEventInfo)               \
  X(GetEventProfilingInfo)      \
  X(GetKernelArgInfo)           \
  X(GetKernelInfo)              \
  X(GetKernelWorkGroupInfo)     \
  X(GetMemObjectInfo)           \
  X(GetPlatformIDs)             \
  X(GetPlatformInfo)            \
  X(GetProgramBuildInfo)        \
  X(GetProgramInfo)             \
  X(ReleaseCommandQueue)        \
  X(ReleaseContext)             \
  X(ReleaseEvent)               \
  X(ReleaseKernel)              \
  X(ReleaseMemObject)           \
  X(ReleaseProgram)             \
  X(RetainCommandQueue)         \
  X(RetainContext)              \
  X(RetainMemObject)            \
  X(RetainProgram)              \
  X(SetKernelArg)               \
  X(WaitForEvents)

#define THC_OPENCL_SVM_ENTRIES(X) \
  X(EnqueueSVMMemcpy) X(SetKernelArgSVMPointer) X(SVMAlloc) X(SVMFree)

// The ICD loader's entry points, without their "cl".
struct Driver {
#define THC_DECLARE(name) std::add_pointer_t<decltype(::cl##name)> name = nullptr;
  THC_OPENCL_ENTRIES(THC_DECLARE)
  THC_OPENCL_SVM_ENTRIES(THC_DECLARE)
#undef THC_DECLARE
  bool has_svm = true;
};

// Loads it on first use, or fails as unavailable.
const Driver& cl();

// False in a forked child and at exit.
bool driver_usable() noexcept;

[[noreturn]] void fail_call(const char* call, cl_int status);

inline void check(const char* call, cl_int status) {
  if (status != CL_SUCCESS) fail_call(call, status);
}

// Owns one reference, which it abandons once the driver is unusable.
template <class Object, auto release>
struct Releaser {
  void operator()(Object object) const noexcept {
    if (driver_usable()) (cl().*release)(object);
  }
};
template <class Object, auto release>
using Handle = std::unique_ptr<std::remove_pointer_t<Object>, Releaser<Object, release>>;

using BufferHandle = Handle<cl_mem, &Driver::ReleaseMemObject>;
using ContextHandle = Handle<cl_context, &Driver::ReleaseContext>;
using EventHandle = Handle<cl_event, &Driver::ReleaseEvent>;
using KernelHandle = Handle<cl_kernel, &Driver::ReleaseKernel>;
using ProgramHandle = Handle<cl_program, &Driver::ReleaseProgram>;
using QueueHandle = Handle<cl_command_queue, &Driver::ReleaseCommandQueue>;

// Calls a clCreate function, whose last parameter receives the status.
template <class Owner, class Function, class... Arguments>
Owner create(const char* call, Function function, Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  Owner made(function(arguments..., &status));
  check(call, status);
  return made;
}

// Calls a clGet...Info function for a value of fixed size.
template <class Value, class Function, class... Arguments>
Value query(const char* call, Function function, Arguments... arguments) {
  Value value{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the value may be a handle, which is a pointer.
  check(call, function(arguments..., sizeof(Value), &value, nullptr));
  return value;
}

// The same for text, which comes without its terminator and trailing blanks.
template <class Function, class... Arguments>
std::string query_text(const char* call, Function function, Arguments... arguments) {
  std::size_t size = 0;
  check(call, function(arguments..., 0, nullptr, &size));
  std::string value(size + 1, '\0');
  check(call, function(arguments..., value.size(), value.data(), nullptr));
  value.erase(value.find_last_not_of(std::string_view(" \n\0", 3)) + 1);
  return value;
}

template <class Value>
Value device_property(cl_device_id device, cl_device_info name) {
  return query<Value>("clGetDeviceInfo", cl().GetDeviceInfo, device, name);
}
inline std::string device_text(cl_device_id device, cl_device_info name) {
  return query_text("clGetDeviceInfo", cl().GetDeviceInfo, device, name);
}

}  // namespace thc::backend::opencl
