#include "backend/cuda/compiler.hpp"

#include <sstream>
#include <vector>

#include "backend/cuda/nvrtc.hpp"
#include "backend/cuda/queue.hpp"
#include "backend/cuda/replay.hpp"

namespace thc::backend::cuda {
namespace {

std::vector<KernelParameter> parameters_of(const Image& image) {
  std::vector<KernelParameter> parameters;
  parameters.reserve(image.parameter_sizes.size());
  for (const std::size_t bytes : image.parameter_sizes) {
    using Takes = KernelParameter::Takes;
    parameters.push_back({bytes == sizeof(CUdeviceptr) ? Takes::either : Takes::value, bytes});
  }
  return parameters;
}

class CudaKernel final : public CompiledKernel {
 public:
  CudaKernel(Context& context, const Image& image, bool describe_parameters)
      : context_(context), module_(nullptr, Unloader{&context}) {
    const Context::Scope scope(context_);
    CUmodule module = nullptr;
    driver.module_load(&module, image.code.c_str());
    module_.reset(module);
    driver.module_function(&function_, module, image.symbol.c_str());
    if (describe_parameters) parameters_ = parameters_of(image);
  }

  std::span<const KernelParameter> parameters() const noexcept override { return parameters_; }

  void launch(Queue& queue, const Extents& groups, const Extents& threads,
              std::span<const KernelArgument> arguments) override {
    std::array<void*, max_kernel_arguments> places;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const KernelArgument& argument = arguments[i];
      const void* place = &argument.data;
      if (argument.form == KernelArgument::Form::value) place = argument.data;
      places[i] = const_cast<void*>(place);
    }
    static_cast<CudaQueue&>(queue).launch(function_, groups, threads, places.data());
  }

 private:
  struct Unloader {
    void operator()(CUmodule module) const noexcept {
      context->release([module] { driver.module_unload(module); });
    }
    Context* context;
  };

  Context& context_;
  std::unique_ptr<std::remove_pointer_t<CUmodule>, Unloader> module_;
  CUfunction function_ = nullptr;
  std::vector<KernelParameter> parameters_;
};

KernelLimits limits_of(const Context& context) {
  const auto get = [&](CUdevice_attribute which) {
    return static_cast<std::size_t>(context.attribute(which));
  };
  return {
      .group_threads = get(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
      .group_extents = {get(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X),
                        get(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y),
                        get(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z)},
      .groups = {get(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X), get(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y),
                 get(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z)},
      .local_bytes = get(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK),
      .constant_bytes = get(CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY),
      .argument_bytes = 4096,
      .private_bytes = std::numeric_limits<std::size_t>::max(),
      .reaches_pinned_memory = get(CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING) != 0};
}

}  // namespace

CudaCompiler::CudaCompiler(CudaDevice& device, Context& context)
    : device_(device),
      context_(context),
      architecture_(context.architecture()),
      limits_(limits_of(context)) {}

std::string CudaCompiler::identity() {
  return text("sm_{} {}, with sizes", architecture_, nvrtc_identity());
}

// A binary is the symbol and the parameters' sizes with spaces between, then a NUL and the code.
Compiler::Result CudaCompiler::compile(const KernelSource& source) {
  const Image image = nvrtc_compile(source, architecture_);
  std::string head = image.symbol;
  for (const std::size_t bytes : image.parameter_sizes) head += text(" {}", bytes);
  return {std::make_unique<CudaKernel>(context_, image, source.describe_parameters),
          head + '\0' + image.code};
}

std::unique_ptr<CompiledKernel> CudaCompiler::load(const KernelSource& source,
                                                   std::string_view binary) {
  const std::size_t end = binary.find('\0');
  Image image{{}, std::string(binary.substr(end + 1)), {}};
  std::istringstream head(std::string(binary.substr(0, end)));
  head >> image.symbol;
  for (std::size_t bytes = 0; head >> bytes;) image.parameter_sizes.push_back(bytes);
  return std::make_unique<CudaKernel>(context_, image, source.describe_parameters);
}

std::unique_ptr<Replay> CudaCompiler::record(const std::function<void(Queue&)>& launches) {
  return record_graph(device_, launches);
}

}  // namespace thc::backend::cuda
