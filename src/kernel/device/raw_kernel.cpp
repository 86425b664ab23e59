#include "kernel/device/raw_kernel.hpp"

#include <forward_list>
#include <vector>

#include "base/error.hpp"
#include "kernel/device/cache.hpp"
#include "memory/streams/long_work.hpp"
#include "storage/access.hpp"
#include "storage/checks.hpp"
#include "storage/faults.hpp"

namespace thc::kernel {
namespace {

backend::Extents checked_extents(const RawKernel::Counts& counts, const char* name,
                                 std::int64_t least, const backend::Extents& most) {
  backend::Extents extents{};
  for (std::size_t axis = 0; axis < extents.size(); ++axis) {
    extents[axis] = static_cast<std::size_t>(counts[axis]);
    if (counts[axis] < least || extents[axis] > most[axis]) {
      fail(ErrorCode::invalid_argument, "{}[{}] is {}; it must be from {} to {}", name, axis,
           counts[axis], least, most[axis]);
    }
  }
  return extents;
}

// Any of a raw kernel's storages may be computed from any other: see Note [Faults].
void pass_on_faults(std::span<const RawKernel::Argument> arguments) {
  std::vector<storage::Elements> all;
  for (const RawKernel::Argument& argument : arguments) {
    if (argument.storage == nullptr) continue;
    all.push_back({argument.storage, 0, argument.storage->size});
    storage::faults::before_write(all.back());
  }
  if (!all.empty()) storage::faults::inherit(all, all);
}

}  // namespace

RawKernel::RawKernel(Device& device, backend::KernelSource source) : device_(device) {
  device.require_usable();
  backend::Compiler* compiler = device.driver().compiler();
  if (compiler == nullptr) {
    fail(ErrorCode::unsupported, "{} compiles no source text; use the kernel builder there",
         device.label());
  }
  source.describe_parameters = true;
  kernel_ = cached_kernel(device, source);
}

void RawKernel::check_argument(std::size_t index, const Argument& argument) const {
  using Takes = backend::KernelParameter::Takes;
  const backend::KernelParameter& parameter = kernel_->parameters()[index];
  if (parameter.takes == Takes::neither) {
    fail(ErrorCode::unsupported,
         "parameter {} is an image, a sampler or a local pointer, which cannot be passed", index);
  }
  if (argument.storage == nullptr) {
    if (parameter.takes == Takes::memory) {
      fail(ErrorCode::invalid_argument, "argument {} is a value; it must be a storage", index);
    }
    if (parameter.bytes != 0 && parameter.bytes != argument.value.size()) {
      fail(ErrorCode::invalid_argument, "argument {} has {} bytes; its parameter has {}", index,
           argument.value.size(), parameter.bytes);
    }
  } else if (parameter.takes == Takes::value) {
    fail(ErrorCode::invalid_argument, "argument {} is a storage; it must be a value", index);
  } else if (argument.storage->device != &device_) {
    fail(ErrorCode::invalid_argument, "argument {} is on {}; it must be on {}", index,
         argument.storage->device->label(), device_.label());
  }
}

void RawKernel::launch(const Counts& groups, const Counts& threads,
                       std::span<const Argument> arguments, Stream* stream) const {
  storage::enter(device_);
  if (stream == nullptr) stream = &device_.default_stream();
  if (&stream->device() != &device_) {
    fail(ErrorCode::invalid_argument, "the stream is of {}; it must be of {}",
         stream->device().label(), device_.label());
  }
  const backend::KernelLimits& limits = device_.driver().compiler()->limits();
  const backend::Extents grid = checked_extents(groups, "groups", 0, limits.groups);
  const backend::Extents group = checked_extents(threads, "threads", 1, limits.group_extents);
  if (group[0] * group[1] * group[2] > limits.group_threads) {
    fail(ErrorCode::invalid_argument, "a group has {} threads; {} allows {}",
         group[0] * group[1] * group[2], device_.label(), limits.group_threads);
  }
  if (arguments.size() != kernel_->parameters().size()) {
    fail(ErrorCode::invalid_argument, "there are {} arguments; the kernel takes {}",
         arguments.size(), kernel_->parameters().size());
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) check_argument(i, arguments[i]);
  if (grid[0] == 0 || grid[1] == 0 || grid[2] == 0) return;

  using Form = backend::KernelArgument::Form;
  std::vector<backend::KernelArgument> passed;
  passed.reserve(arguments.size());
  std::forward_list<StreamUse> uses;
  for (const Argument& argument : arguments) {
    if (Storage* memory = argument.storage) {
      passed.push_back({memory->source.read_only ? Form::read_only_range : Form::range,
                        memory->size > 0 ? memory->data : nullptr, memory->bytes()});
      uses.emplace_front(storage::uses_of(*memory), *stream,
                         memory->source.read_only ? Intent::read : Intent::write);
    } else {
      passed.push_back({Form::value, argument.value.data(), argument.value.size()});
    }
  }
  if (storage::faults::possible()) pass_on_faults(arguments);
  long_work::note(*stream);
  kernel_->launch(stream->queue(), grid, group, passed);
}

}  // namespace thc::kernel
