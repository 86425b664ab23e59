#include "kernel/run/engine.hpp"

#include <algorithm>
#include <cstdio>

#include "base/error.hpp"
#include "kernel/device/cache.hpp"
#include "kernel/emit/emit.hpp"
#include "kernel/emit/prelude.hpp"
#include "kernel/ir/limits.hpp"

namespace thc::kernel {
namespace {

using backend::KernelArgument;

// An address and three extents for each field, the parameters, and the rest of SourceParameter.
constexpr std::size_t most_arguments = limits::fields * 4 + limits::parameters + 6;
static_assert(most_arguments <= backend::max_kernel_arguments);

KernelArgument by_value(const std::int64_t& value) {
  return {KernelArgument::Form::value, reinterpret_cast<const std::byte*>(&value), sizeof value};
}

// See Note [Packs].
struct Packs {
  std::int64_t count = 0;
  std::int64_t in_row = 0;
};

class DeviceExecutable final : public Executable {
 public:
  DeviceExecutable(const Program& program, const Variant& variant, EmittedKernel emitted,
                   Device& device)
      : program_(program),
        elements_(variant.threading.threads_per_point()),
        can_fault_(variant.analysis.can_fault),
        most_groups_(device.driver().compiler()->limits().groups),
        parameters_(std::move(emitted.parameters)),
        packing_(std::move(emitted.packing)),
        kernel_(cached_kernel(device, {std::move(emitted.text), std::move(emitted.entry),
                                       std::move(emitted.options)})) {
    for (std::size_t i = 0; i < program.parameters.size(); ++i) {
      offsets_.push_back(parameter_offset(program, i));
    }
  }

  bool needs_fault_record() const noexcept override { return can_fault_; }

  void launch(const Launch& launch, backend::Queue& queue) override {
    // By Axis: see Note [Groups on a device].
    Extents groups{launch.groups[layer_axis] * elements_, launch.groups[row_axis],
                   launch.groups[column_axis]};
    const Packs packs = count_packs(launch);
    if (packs.count != 0) {
      const std::size_t threads = packs.count + points_of(launch.work) % packing_->points;
      groups = {1, 1, static_cast<std::int64_t>(divide_up(threads, launch.group.threads()))};
    }
    Extents first{};
    std::array<KernelArgument, most_arguments> arguments;
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
      arguments[i] = argument_for(parameters_[i], launch, first, packs);
    }
    const backend::Extents threads{static_cast<std::size_t>(launch.group.columns),
                                   static_cast<std::size_t>(launch.group.rows), 1};
    const auto piece = [&](Axis axis) {
      return std::min<std::int64_t>(groups[axis] - first[axis],
                                    static_cast<std::int64_t>(most_groups_[column_axis - axis]));
    };
    for (; first[0] < groups[0]; first[0] += piece(layer_axis)) {
      for (first[1] = 0; first[1] < groups[1]; first[1] += piece(row_axis)) {
        for (first[2] = 0; first[2] < groups[2]; first[2] += piece(column_axis)) {
          const backend::Extents count{static_cast<std::size_t>(piece(column_axis)),
                                       static_cast<std::size_t>(piece(row_axis)),
                                       static_cast<std::size_t>(piece(layer_axis))};
          kernel_->launch(queue, count, threads, {arguments.data(), parameters_.size()});
        }
      }
    }
  }

 private:
  // The result points into the arguments.
  KernelArgument argument_for(const SourceParameter& wanted, const Launch& launch,
                              const Extents& first, const Packs& packs) const {
    switch (wanted.is) {
      case SourceParameter::Is::address: {
        const BoundField& field = launch.fields[wanted.id];
        return {KernelArgument::Form::address, points_of(field.grid) != 0 ? field.address : nullptr,
                0};
      }
      case SourceParameter::Is::parameter:
        return {KernelArgument::Form::value, launch.parameters.data() + offsets_[wanted.id],
                program_.parameters[wanted.id].bytes()};
      case SourceParameter::Is::extent:
        return by_value(launch.fields[wanted.id].grid[wanted.axis]);
      case SourceParameter::Is::first_group:
        return by_value(first[wanted.axis]);
      case SourceParameter::Is::fault_record:
        return {KernelArgument::Form::address, launch.fault_record, 0};
      case SourceParameter::Is::packs_in_row:
        return by_value(packs.in_row);
      case SourceParameter::Is::packs:
        break;
    }
    return by_value(packs.count);
  }

  // Gives none unless the launch can use packs.
  Packs count_packs(const Launch& launch) const {
    if (!packing_) return {};
    bool broadcasts = false;
    const std::int64_t points = points_of(launch.work);
    for (const PackedField& packed : packing_->fields) {
      const Field& field = program_.fields[packed.id];
      const BoundField& bound = launch.fields[packed.id];
      const std::size_t size = element_size(field.stored);
      auto starts = reinterpret_cast<std::uintptr_t>(bound.address);
      if (!field.interleaved && field.components() > 1) starts |= points * size;
      const bool is_smaller = bound.grid != launch.work;
      const bool moves_scalars = is_smaller && bound.grid[column_axis] == 1;
      if (is_smaller && !packed.may_broadcast) return {};
      if (!moves_scalars && (starts & (packed.width * size - 1)) != 0) return {};
      if (field.is_output && is_another_output(packed.id, launch)) return {};
      broadcasts |= is_smaller;
    }
    const std::int64_t count = points / packing_->points;
    if (!broadcasts) return {count, 0};
    const std::int64_t columns = launch.work[column_axis];
    if (columns % packing_->points != 0 || count > UINT32_MAX) return {};
    return {count, columns / packing_->points};
  }

  // Packs are not stored in the order of the writes.
  bool is_another_output(FieldId id, const Launch& launch) const {
    return std::any_of(program_.outputs.begin(), program_.outputs.end(), [&](FieldId other) {
      return other != id && launch.fields[other].address == launch.fields[id].address;
    });
  }

  const Program& program_;
  std::int64_t elements_;
  bool can_fault_;
  backend::Extents most_groups_;
  std::vector<SourceParameter> parameters_;
  std::vector<std::size_t> offsets_;
  std::optional<Packing> packing_;
  std::shared_ptr<backend::CompiledKernel> kernel_;
};

Dialect dialect_of(backend::Language language) {
  switch (language) {
    case backend::Language::opencl_c:
      return Dialect::opencl;
    case backend::Language::cuda_cpp:
      break;
  }
  return Dialect::cuda;
}

class DeviceEngine final : public Engine {
 public:
  explicit DeviceEngine(Device& device)
      : device_(device),
        compiler_(*device.driver().compiler()),
        dialect_(dialect_of(compiler_.language())) {}

  DeviceLimits limits() override {
    const backend::KernelLimits& limits = compiler_.limits();
    return {limits.group_threads, limits.group_extents[1], limits.group_extents[0],
            limits.local_bytes, limits.private_bytes};
  }

  std::unique_ptr<Executable> prepare(const Program& program, const Variant& variant,
                                      Group group) override {
    require_room(variant, Space::local, "local", compiler_.limits().local_bytes);
    require_room(variant, Space::constant, "constant", compiler_.limits().constant_bytes);
    EmittedKernel emitted = emit_kernel(program, variant, dialect_, group.rows, group.columns);
    if (emitted.argument_bytes > compiler_.limits().argument_bytes) {
      fail(ErrorCode::unsupported, "its fields and parameters take {} bytes, and the limit is {}",
           emitted.argument_bytes, compiler_.limits().argument_bytes);
    }
    if (program.debug) std::fputs(emitted.text.c_str(), stderr);
    return std::make_unique<DeviceExecutable>(program, variant, std::move(emitted), device_);
  }

 private:
  // Arrays of halves are larger here than in the program: see Note [Half is float].
  void require_room(const Variant& variant, Space space, const char* name,
                    std::size_t limit) const {
    std::size_t bytes = 0;
    for (const Variable& variable : variant.variables) {
      if (variable.space == space) bytes += variable.count() * emit::held_as(variable.type).bytes();
    }
    if (bytes > limit) {
      fail(ErrorCode::unsupported, "the kernel needs {} bytes of {} memory, and {} has {}", bytes,
           name, device_.label(), limit);
    }
  }

  Device& device_;
  backend::Compiler& compiler_;
  Dialect dialect_;
};

}  // namespace

std::unique_ptr<Engine> make_device_engine(Device& device) {
  return std::make_unique<DeviceEngine>(device);
}

}  // namespace thc::kernel
