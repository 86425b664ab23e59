#include "array/plan.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "array/graph/passes.hpp"
#include "base/arithmetic.hpp"
#include "base/lazy.hpp"
#include "base/recent.hpp"
#include "base/workers.hpp"
#include "kernel/ir/limits.hpp"
#include "kernel/run/prepared.hpp"

namespace thc::array {
namespace {

std::shared_ptr<const kernel::Kernel> kernel_for(const Spec& spec) {
  using Kernels = Recent<Spec, kernel::Kernel>;
  static Lazy<Kernels> kernels;
  return kernels.get([] { return std::make_unique<Kernels>(512); }).get(spec, [&] {
    return std::make_shared<kernel::Kernel>(write_kernel(spec));
  });
}

}  // namespace

void Signature::add(const Array& array) {
  const Layout& layout = array.layout();
  add(static_cast<std::int64_t>(array.type()) | misalignment_of(array) << 8 |
      std::ssize(layout.shape) << 16);
  for (std::size_t axis = 0; axis < layout.rank(); ++axis) {
    add(layout.shape[axis]);
    add(layout.place.steps[axis]);
  }
}

const Array& Plan::Homes::operator[](std::size_t home) const {
  if (home < arguments.size()) return *arguments[home];
  home -= arguments.size();
  return home < results.size() ? results[home] : scratch[home - results.size()];
}

Plan::Plan(const Graph& graph, Device& device) {
  // A number must fit even where no element is left to use it.
  for (const Node& node : graph.nodes) {
    const Scalar* scalar = node.as<Scalar>();
    if (scalar != nullptr && scalar->slot) numbers_.emplace_back(*scalar->slot, node.type);
  }
  std::sort(numbers_.begin(), numbers_.end());
  numbers_.erase(std::unique(numbers_.begin(), numbers_.end()), numbers_.end());
  if (graph.destination && graph.destination->size() == 0) return;
  for (const NodeId id : graph.results) {
    if (!graph.destination) results_.push_back({graph[id].type, graph[id].shape});
  }
  const Graph staged = after_passes(graph);
  Fused fused = fuse(staged);
  const MemoryPlan memory = plan_memory(fused, graph.arguments.size());
  scratch_ = memory.scratch;
  for (auto& step : fused.steps) {
    if (auto* kernel = std::get_if<FusedKernel>(&step)) {
      steps_.emplace_back(step_for(schedule(staged, fused.buffers, std::move(*kernel)), memory));
      continue;
    }
    RoutineCall& call = std::get<RoutineCall>(step);
    for (Placed& each : call.operands) each.buffer = memory.homes[each.buffer];
    for (Placed& each : call.results) each.buffer = memory.homes[each.buffer];
    steps_.emplace_back(std::move(call));
  }
  compile(device);
}

// A device's compiler takes a tenth of a second for each kernel, so they compile side by side.
void Plan::compile(Device& device) {
  std::vector<KernelStep*> kernels;
  for (auto& step : steps_) {
    if (auto* kernel = std::get_if<KernelStep>(&step)) kernels.push_back(kernel);
  }
  const int threads = device.driver().compiler() != nullptr ? workers::max_threads : 1;
  workers::parallel_for({kernels.size(), 1, threads}, [&](workers::Chunk one) {
    kernels[one.begin]->prepared = &kernels[one.begin]->kernel->prepared(device);
  });
}

Plan::KernelStep Plan::step_for(const Scheduled& scheduled, const MemoryPlan& memory) const {
  const Spec& spec = scheduled.spec;
  KernelStep step{kernel_for(spec)};
  step.work = scheduled.work;
  for (const Intent intent : {Intent::read, Intent::write}) {
    for (std::size_t id = 0; id < spec.fields.size(); ++id) {
      if (spec.fields[id].is_output != (intent == Intent::write)) continue;
      step.fields.push_back({memory.homes[scheduled.buffers[id]], intent});
    }
  }
  std::vector<std::size_t> offsets;
  for (std::size_t id = 0; id < spec.parameters.size(); ++id) {
    const std::size_t bytes = element_size(spec.parameters[id]);
    offsets.push_back(round_up(step.parameters.size(), bytes));
    step.parameters.resize(offsets.back() + bytes);
    std::memcpy(&step.parameters[offsets.back()], &scheduled.parameters[id], bytes);
  }
  for (const NumberUse& use : scheduled.numbers) {
    const auto number =
        std::lower_bound(numbers_.begin(), numbers_.end(), std::pair(use.slot, use.type));
    step.patches.push_back({static_cast<std::size_t>(number - numbers_.begin()),
                            offsets[use.parameter], element_size(spec.parameters[use.parameter])});
  }
  return step;
}

std::vector<Array> Plan::run(std::span<const Array* const> arguments,
                             std::span<const Number> numbers, Stream& stream) const {
  const Bits bits = convert(numbers);
  std::vector<Array> results = allocate_results(stream);
  const std::vector<Array> scratch = allocate_scratch(stream);
  launch({arguments, results, scratch}, bits, stream);
  return results;
}

Plan::Bits Plan::convert(std::span<const Number> numbers) const {
  Bits bits;
  bits.reserve(numbers_.size());
  for (const auto& [slot, type] : numbers_) bits.push_back(numbers[slot].register_bits(type));
  return bits;
}

std::vector<Array> Plan::allocate_results(Stream& stream) const {
  std::vector<Array> arrays;
  arrays.reserve(results_.size());
  for (const auto& [type, shape] : results_) arrays.push_back(Array::allocate(type, shape, stream));
  return arrays;
}

std::vector<Array> Plan::allocate_scratch(Stream& stream) const {
  std::vector<Array> arrays;
  arrays.reserve(scratch_.size());
  for (const auto& [type, size] : scratch_) arrays.push_back(Array::allocate(type, {size}, stream));
  return arrays;
}

void Plan::launch(const Homes& homes, const Bits& bits, Stream& stream) const {
  for (const auto& step : steps_) {
    std::visit([&](const auto& each) { launch(each, homes, bits, stream); }, step);
  }
}

void Plan::with_launch(const KernelStep& step, const Homes& homes, const Bits& bits,
                       const auto& body) {
  std::array<kernel::BoundField, kernel::limits::fields> fields;
  std::array<kernel::FieldMemory, kernel::limits::fields> memory;
  fields[0] = {nullptr, step.work};
  for (std::size_t i = 0; i < step.fields.size(); ++i) {
    const Array& array = homes[step.fields[i].home];
    const storage::Range span = array.span();
    fields[i + 1] = {array.storage().data + span.offset * element_size(array.type()),
                     {1, 1, span.count}};
    memory[i] = {{&array.storage(), span.offset, span.count}, nullptr, step.fields[i].intent};
  }
  std::array<std::byte, kernel::limits::parameter_bytes> parameters;
  std::copy(step.parameters.begin(), step.parameters.end(), parameters.begin());
  for (const auto& [index, offset, bytes] : step.patches) {
    std::memcpy(&parameters[offset], &bits[index], bytes);
  }
  const kernel::Group group = step.prepared->group;
  kernel::Extents groups = step.work;
  groups.back() = static_cast<std::int64_t>(divide_up(groups.back(), group.threads()));
  const kernel::Launch launch{{fields.data(), step.fields.size() + 1},
                              {parameters.data(), step.parameters.size()},
                              step.work,
                              group,
                              groups};
  body(launch, std::span(memory.data(), step.fields.size()));
}

void Plan::launch(const KernelStep& step, const Homes& homes, const Bits& bits, Stream& stream) {
  const auto in_order = [&](const kernel::Launch& launch, std::span<kernel::FieldMemory> memory) {
    for (auto& [elements, uses, intent] : memory) {
      const storage::Range range{elements.offset, elements.count};
      uses = storage::region_for_device(*elements.storage, range, intent, &stream).uses;
    }
    step.prepared->launch(launch, memory, stream, "");
  };
  with_launch(step, homes, bits, in_order);
}

void Plan::launch(const RoutineCall& call, const Homes& homes, const Bits& /*bits*/,
                  Stream& stream) {
  const auto arrays_at = [&](const std::vector<Placed>& places) {
    std::vector<Array> arrays;
    for (Placed each : places) {
      each.layout.place.offset += homes[each.buffer].span().offset;
      arrays.push_back(homes[each.buffer].with(std::move(each.layout)));
    }
    return arrays;
  };
  call.routine.row->run(arrays_at(call.operands), arrays_at(call.results), call.routine.option,
                        stream);
}

bool Plan::is_replayable() const {
  return std::all_of(steps_.begin(), steps_.end(), [](const auto& step) {
    const KernelStep* kernel = std::get_if<KernelStep>(&step);
    return kernel != nullptr && !kernel->prepared->executable->needs_fault_record();
  });
}

void Plan::launch_bare(const Homes& homes, const Bits& bits, backend::Queue& queue) const {
  for (const auto& each : steps_) {
    const KernelStep& step = std::get<KernelStep>(each);
    with_launch(step, homes, bits, [&](const kernel::Launch& launch, auto /*memory*/) {
      step.prepared->executable->launch(launch, queue);
    });
  }
}

}  // namespace thc::array
