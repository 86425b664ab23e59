#include "backend/opencl/compiler.hpp"

#include <pthread.h>

#include <limits>
#include <span>
#include <vector>

#include "backend/opencl/program.hpp"
#include "backend/opencl/range_arguments.hpp"
#include "base/error.hpp"

namespace thc::backend::opencl {
namespace {

KernelParameter parameter_of(cl_kernel kernel, cl_uint index) {
  using Takes = KernelParameter::Takes;
  const auto space = query<cl_kernel_arg_address_qualifier>(
      "clGetKernelArgInfo", cl().GetKernelArgInfo, kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER);
  const std::string type = query_text("clGetKernelArgInfo", cl().GetKernelArgInfo, kernel, index,
                                      CL_KERNEL_ARG_TYPE_NAME);
  const bool is_object = (type.starts_with("image") && type.ends_with("_t")) || type == "sampler_t";
  if (is_object || space == CL_KERNEL_ARG_ADDRESS_LOCAL) return {Takes::neither, 0};
  return {space == CL_KERNEL_ARG_ADDRESS_PRIVATE ? Takes::value : Takes::memory, 0};
}

class OpenClKernel final : public CompiledKernel {
 public:
  OpenClKernel(Context& context, cl_program program, const KernelSource& source)
      : context_(context), kernel_(context, program, source.entry.c_str()) {
    if (!source.describe_parameters) return;
    const auto count =
        query<cl_uint>("clGetKernelInfo", cl().GetKernelInfo, kernel_.get(), CL_KERNEL_NUM_ARGS);
    for (cl_uint i = 0; i < count; ++i) parameters_.push_back(parameter_of(kernel_.get(), i));
  }

  std::span<const KernelParameter> parameters() const noexcept override { return parameters_; }

  void launch(Queue& queue, const Extents& groups, const Extents& threads,
              std::span<const KernelArgument> arguments) override {
    auto* native = static_cast<cl_command_queue>(queue.native());
    const Extents global{groups[0] * threads[0], groups[1] * threads[1], groups[2] * threads[2]};
    RangeArguments ranges(context_, native, arguments);
    Arguments setter;
    for (const KernelArgument& argument : arguments) {
      if (argument.form == KernelArgument::Form::value) {
        setter.add_bytes(argument.data, argument.bytes);
      } else if (argument.form == KernelArgument::Form::address) {
        setter.add(argument.data != nullptr ? context_.addresses().locate(argument.data)
                                            : Location{});
      } else {
        setter.add_pointer(ranges.locate(argument));
      }
    }
    kernel_.enqueue(native, setter, global, threads.data());
    ranges.copy_back();
    check("clFlush", cl().Flush(native));
  }

 private:
  Context& context_;
  Kernel kernel_;
  std::vector<KernelParameter> parameters_;
};

// A program has a binary for each device of its context, and an adopted context may have several.
std::string binary_of(cl_program program, cl_device_id device) {
  const auto count =
      query<cl_uint>("clGetProgramInfo", cl().GetProgramInfo, program, CL_PROGRAM_NUM_DEVICES);
  const auto get = [program](cl_program_info name, auto& list) {
    const auto bytes = std::as_writable_bytes(std::span(list));
    check("clGetProgramInfo",
          cl().GetProgramInfo(program, name, bytes.size(), bytes.data(), nullptr));
  };
  std::vector<cl_device_id> devices(count);
  std::vector<std::size_t> sizes(count);
  get(CL_PROGRAM_DEVICES, devices);
  get(CL_PROGRAM_BINARY_SIZES, sizes);
  // Not every driver skips a null place, so each device gets one.
  std::vector<std::string> binaries(count);
  std::vector<char*> places(count);
  for (cl_uint i = 0; i < count; ++i) places[i] = binaries[i].assign(sizes[i], '\0').data();
  get(CL_PROGRAM_BINARIES, places);
  for (cl_uint i = 0; i < count; ++i) {
    if (devices[i] == device) return binaries[i];
  }
  return {};
}

// A driver for CPUs keeps a whole group's private arrays, and copies of them, on the stack of one
// of its threads, and does not check that they fit.
std::size_t private_bytes_of(const Context& context) {
  if (context.info().is_gpu) return std::numeric_limits<std::size_t>::max();
  pthread_attr_t defaults;
  std::size_t stack = 0;
  pthread_attr_init(&defaults);
  pthread_attr_getstacksize(&defaults, &stack);
  pthread_attr_destroy(&defaults);
  return stack / 4;
}

KernelLimits query_limits(const Context& context) {
  // OpenCL states no limit on groups. These are NVIDIA's, and keep a global size within 32 bits.
  constexpr Extents groups{std::numeric_limits<cl_uint>::max() / 1024, 65535, 65535};
  const auto sizes = context.property<std::array<std::size_t, 16>>(CL_DEVICE_MAX_WORK_ITEM_SIZES);
  return {.group_threads = context.property<std::size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE),
          .group_extents = {sizes[0], sizes[1], sizes[2]},
          .groups = groups,
          .local_bytes = context.property<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE),
          .constant_bytes = context.property<cl_ulong>(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE),
          .argument_bytes = context.property<std::size_t>(CL_DEVICE_MAX_PARAMETER_SIZE),
          .private_bytes = private_bytes_of(context),
          .reaches_pinned_memory = false};
}

}  // namespace

OpenClCompiler::OpenClCompiler(Context& context)
    : context_(context), limits_(query_limits(context)) {}

std::string OpenClCompiler::identity() {
  return text("{}; {}; {}", context_.info().name, context_.info().driver,
              device_text(context_.device(), CL_DEVICE_VERSION));
}

// Division and square roots are exact where the device offers that, as they are on CUDA.
std::string OpenClCompiler::options_for(const KernelSource& source) const {
  const bool exact = (context_.property<cl_device_fp_config>(CL_DEVICE_SINGLE_FP_CONFIG) &
                      CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
  return text("{}{}{}", exact ? "-cl-fp32-correctly-rounded-divide-sqrt " : "",
              source.describe_parameters ? "-cl-kernel-arg-info " : "", source.options);
}

Compiler::Result OpenClCompiler::compile(const KernelSource& source) {
  const ProgramHandle program = build_program(context_, source.text, options_for(source));
  auto kernel = std::make_unique<OpenClKernel>(context_, program.get(), source);
  // A binary need not keep the description of its parameters.
  return {std::move(kernel),
          source.describe_parameters ? "" : binary_of(program.get(), context_.device())};
}

std::unique_ptr<CompiledKernel> OpenClCompiler::load(const KernelSource& source,
                                                     std::string_view binary) {
  const ProgramHandle program = load_program(context_, binary, options_for(source));
  return std::make_unique<OpenClKernel>(context_, program.get(), source);
}

}  // namespace thc::backend::opencl
