#include "backend/opencl/program.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"

namespace thc::backend::opencl {
namespace {

ProgramHandle built(Context& context, ProgramHandle program, const std::string& options) {
  cl_device_id device = context.device();
  const cl_int status =
      cl().BuildProgram(program.get(), 1, &device, options.c_str(), nullptr, nullptr);
  precede_driver_exit();  // The compiler may have added exit handlers of its own.
  if (status == CL_BUILD_PROGRAM_FAILURE || status == CL_INVALID_BUILD_OPTIONS) {
    fail(ErrorCode::compile, "clBuildProgram refused the {} for {}:\n{}",
         status == CL_BUILD_PROGRAM_FAILURE ? "source" : "options", context.info().name,
         query_text("clGetProgramBuildInfo", cl().GetProgramBuildInfo, program.get(), device,
                    CL_PROGRAM_BUILD_LOG));
  }
  check("clBuildProgram", status);
  return program;
}

ProgramHandle retained(cl_program program) {
  check("clRetainProgram", cl().RetainProgram(program));
  return ProgramHandle(program);
}

KernelHandle create_kernel(cl_program program, const std::string& name) {
  cl_int status = CL_SUCCESS;
  KernelHandle kernel(cl().CreateKernel(program, name.c_str(), &status));
  if (status == CL_INVALID_KERNEL_NAME) {
    fail(ErrorCode::compile, "the source has no kernel named \"{}\"", name);
  }
  check("clCreateKernel", status);
  return kernel;
}

}  // namespace

ProgramHandle build_program(Context& context, std::string_view source, const std::string& options) {
  const char* start = source.data();
  const std::size_t length = source.size();
  return built(context,
               create<ProgramHandle>("clCreateProgramWithSource", cl().CreateProgramWithSource,
                                     context.get(), 1, &start, &length),
               options);
}

ProgramHandle load_program(Context& context, std::string_view binary, const std::string& options) {
  const auto* start = reinterpret_cast<const unsigned char*>(binary.data());
  const std::size_t length = binary.size();
  cl_device_id device = context.device();
  return built(context,
               create<ProgramHandle>("clCreateProgramWithBinary", cl().CreateProgramWithBinary,
                                     context.get(), 1, &device, &length, &start, nullptr),
               options);
}

void Arguments::add_bytes(const void* value, std::size_t bytes) {
  values_.emplace_back(static_cast<const char*>(value), bytes);
  is_svm_.push_back(false);
}

void Arguments::add_pointer(const Location& location) {
  if (location.pointer == nullptr) return add_bytes(&location.buffer, sizeof(cl_mem));
  add_bytes(&location.pointer, sizeof(void*));
  is_svm_.back() = true;
}

void Arguments::add(const Location& location) {
  add_pointer(location);
  add(cl_ulong{location.offset});
}

void Arguments::set_on(cl_kernel kernel) const {
  for (cl_uint index = 0; index < values_.size(); ++index) {
    const std::string& value = values_[index];
    if (is_svm_[index]) {
      void* pointer = nullptr;
      std::memcpy(static_cast<void*>(&pointer), value.data(), sizeof pointer);
      check("clSetKernelArgSVMPointer", cl().SetKernelArgSVMPointer(kernel, index, pointer));
      continue;
    }
    const cl_int status = cl().SetKernelArg(kernel, index, value.size(), value.data());
    if (status == CL_INVALID_ARG_SIZE) {
      fail(ErrorCode::invalid_argument,
           "argument {} has {} bytes, which is not its parameter's size", index, value.size());
    }
    check("clSetKernelArg", status);
  }
}

Kernel::Kernel(Context& context, cl_program program, const char* name)
    : program_(retained(program)),
      name_(name),
      first_(create_kernel(program, name_)),
      // One size for every launch, since PoCL compiles again for each.
      group_size_(std::min<std::size_t>(
          256, query<std::size_t>("clGetKernelWorkGroupInfo", cl().GetKernelWorkGroupInfo,
                                  first_.get(), context.device(), CL_KERNEL_WORK_GROUP_SIZE))) {}

void Kernel::enqueue(cl_command_queue queue, const Arguments& arguments,
                     std::span<const std::size_t> global, const std::size_t* group) {
  const std::lock_guard lock(mutex_);
  KernelHandle& kernel = by_mix_[arguments.which_are_svm()];
  if (!kernel) kernel = create_kernel(program_.get(), name_);
  arguments.set_on(kernel.get());
  check("clEnqueueNDRangeKernel",
        cl().EnqueueNDRangeKernel(queue, kernel.get(), static_cast<cl_uint>(global.size()), nullptr,
                                  global.data(), group, 0, nullptr, nullptr));
}

}  // namespace thc::backend::opencl
