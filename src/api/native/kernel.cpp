#include "kernel/run/kernel.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "base/error.hpp"
#include "base/floating_environment.hpp"
#include "kernel/emit/emit.hpp"
#include "kernel/emit/literal.hpp"
#include "kernel/host/engine_choice.hpp"
#include "kernel/ir/limits.hpp"
#include "kernel/run/engine.hpp"
#include "storage/access.hpp"

namespace thc::native {

struct SharedKernel {
  kernel::Kernel kernel;
  std::atomic<std::int64_t> references{1};
};

namespace {

static_assert(static_cast<int>(kernel::Dialect::cuda) == THC_LANGUAGE_CUDA_CPP);

// A caller's arguments, in the form that a Kernel takes. It allocates nothing.
class LaunchRequest {
 public:
  explicit LaunchRequest(const thc_kernel_arguments& given) {
    require_flags(given.flags, "arguments->flags", THC_KERNEL_FORCE_VARIANT | THC_KERNEL_RETIME);
    require_between(given.input_count, "arguments->input_count", 0, kernel::limits::fields);
    require_between(given.output_count, "arguments->output_count", 0,
                    std::int64_t{kernel::limits::fields} - given.input_count);
    require_between(given.parameter_bytes, "arguments->parameter_bytes", 0, INT32_MAX);
    require_pointer(given.parameters != nullptr || given.parameter_bytes == 0,
                    "arguments->parameters");
    arguments_.inputs = take(given.inputs, given.input_count, "arguments->inputs");
    arguments_.outputs = take(given.outputs, given.output_count, "arguments->outputs");
    arguments_.parameters = {static_cast<const std::byte*>(given.parameters),
                             static_cast<std::size_t>(given.parameter_bytes)};
    arguments_.stream = reinterpret_cast<Stream*>(given.stream);
    require_live(arguments_.stream, "arguments->stream");
  }

  const kernel::Arguments& arguments() const { return arguments_; }

 private:
  std::span<const kernel::FieldArgument> take(const thc_tensor* tensor, std::int32_t count,
                                              const char* name) {
    require_pointer(tensor != nullptr || count == 0, name);
    const std::size_t first = taken_;
    for (std::int32_t i = 0; i < count; ++i) {
      if (tensor->struct_size != sizeof *tensor) check_other_size(*tensor, i, name);
      fields_[taken_++] = {&storage::checked(tensor->storage), tensor->offset, tensor->shape,
                           tensor->rank};
      tensor = reinterpret_cast<const thc_tensor*>(reinterpret_cast<const std::byte*>(tensor) +
                                                   tensor->struct_size);
    }
    return std::span(fields_).subspan(first, taken_ - first);
  }

  // The array is read in place, so an older element must hold all that is read of it.
  static void check_other_size(const thc_tensor& tensor, std::int32_t index, const char* name) {
    std::size_t least = offsetof(thc_tensor, shape);
    if (tensor.struct_size >= least) {
      least +=
          sizeof *tensor.shape * static_cast<std::size_t>(std::clamp(tensor.rank, 0, THC_MAX_RANK));
    }
    if (tensor.struct_size < least || tensor.struct_size % alignof(thc_tensor) != 0) {
      fail(ErrorCode::invalid_argument,
           "{}[{}].struct_size is {}; it must be the struct's sizeof, {}", name, index,
           tensor.struct_size, sizeof tensor);
    }
    read_options(&tensor, name);
  }

  std::array<kernel::FieldArgument, kernel::limits::fields> fields_;
  std::size_t taken_ = 0;
  kernel::Arguments arguments_;
};

const kernel::Variant& variant_at(const SharedKernel& shared, std::int32_t index) {
  const std::vector<kernel::Variant>& variants = shared.kernel.program().variants;
  if (index < 0 || index >= std::ssize(variants)) {
    fail(ErrorCode::out_of_range, "variant {} is out of range; the kernel has {}", index,
         variants.size());
  }
  return variants[static_cast<std::size_t>(index)];
}

// Kernel::best, unless the caller forces one.
int forced_variant(const SharedKernel& shared, const thc_kernel_arguments& arguments) {
  if ((arguments.flags & THC_KERNEL_FORCE_VARIANT) == 0) return kernel::Kernel::best;
  variant_at(shared, arguments.variant);
  return arguments.variant;
}

bool retimes(const thc_kernel_arguments& arguments) {
  return (arguments.flags & THC_KERNEL_RETIME) != 0;
}

}  // namespace

SharedKernel* share_kernel(kernel::Program program) {
  return new SharedKernel{kernel::Kernel(std::move(program))};
}

void kernel_retain(SharedKernel* kernel) noexcept {
  if (kernel != nullptr) kernel->references.fetch_add(1, std::memory_order_relaxed);
}

void kernel_release(SharedKernel* kernel) noexcept {
  if (kernel != nullptr && kernel->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    delete kernel;
  }
}

void kernel_get_info(SharedKernel& kernel, thc_kernel_info& info) {
  const kernel::Program& program = kernel.kernel.program();
  info.inputs = static_cast<std::int32_t>(program.inputs.size());
  info.outputs = static_cast<std::int32_t>(program.outputs.size());
  info.parameters = static_cast<std::int32_t>(program.parameters.size());
  info.parameter_bytes =
      static_cast<std::int32_t>(kernel::parameter_offset(program, program.parameters.size()));
  info.variants = static_cast<std::int32_t>(program.variants.size());
  info.name = program.name.c_str();
}

void kernel_get_parameter_info(SharedKernel& kernel, int32_t parameter,
                               thc_kernel_parameter_info& info) {
  const kernel::Program& program = kernel.kernel.program();
  if (parameter < 0 || parameter >= std::ssize(program.parameters)) {
    fail(ErrorCode::out_of_range, "parameter {} is out of range; the kernel has {}", parameter,
         program.parameters.size());
  }
  const auto index = static_cast<std::size_t>(parameter);
  info.kind = static_cast<thc_element_type>(program.parameters[index].kind);
  info.width = program.parameters[index].width;
  info.offset = static_cast<std::int32_t>(kernel::parameter_offset(program, index));
}

void kernel_get_variant_name(SharedKernel& kernel, int32_t variant, const char*& name) {
  name = variant_at(kernel, variant).name.c_str();
}

void kernel_get_source(SharedKernel& kernel, int32_t variant, kernel::Dialect language, char* text,
                       int64_t text_bytes, int64_t& length) {
  length = store_text(
      kernel::kernel_source(kernel.kernel.program(), variant_at(kernel, variant), language), text,
      text_bytes);
}

void kernel_format_literal(ElementType kind, double value, char* text, int64_t text_bytes,
                           int64_t& length) {
  if (kind != ElementType::float32 && kind != ElementType::float64) {
    fail(ErrorCode::invalid_argument, "kind is {}; it must be float32 or float64",
         element_name(kind));
  }
  const DefaultFloatingEnvironment environment;
  length =
      store_text(kind == ElementType::float32 ? kernel::float_literal(static_cast<float>(value))
                                              : kernel::double_literal(value),
                 text, text_bytes);
}

void kernel_launch(SharedKernel& kernel, const thc_kernel_arguments& arguments) {
  const LaunchRequest request(arguments);
  int variant = forced_variant(kernel, arguments);
  if (variant == kernel::Kernel::best && retimes(arguments)) {
    variant = kernel.kernel.choose(request.arguments(), true);
  }
  kernel.kernel.launch(request.arguments(), variant);
}

void kernel_choose_variant(SharedKernel& kernel, const thc_kernel_arguments& arguments,
                           int32_t& variant) {
  const LaunchRequest request(arguments);
  variant = forced_variant(kernel, arguments);
  if (variant == kernel::Kernel::best) {
    variant = kernel.kernel.choose(request.arguments(), retimes(arguments));
  }
}

void kernel_get_host_engine(const char*& description) {
  description = kernel::host::describe_engine().c_str();
}

void kernel_prepare(SharedKernel& kernel, Device& device) { kernel.kernel.prepare(device); }

}  // namespace thc::native
