#include "kernel/run/prepared.hpp"

#include <algorithm>
#include <vector>

#include "base/error.hpp"
#include "kernel/ir/walk.hpp"
#include "memory/streams/long_work.hpp"
#include "transfer/transfer.hpp"

namespace thc::kernel {
namespace {

std::unique_ptr<Engine> engine_for(Device& device) {
  if (device.driver().compiler() != nullptr) return make_device_engine(device);
  if (!transfer::is_plain_host(device)) fail(ErrorCode::unsupported, "the device has no compiler");
  return make_host_engine();
}

// Devices hold halves as floats.
std::size_t private_bytes_of(const Variant& variant) {
  std::size_t bytes = 0;
  for (const Variable& variable : variant.variables) {
    if (variable.space != Space::thread || variable.extents.empty()) continue;
    bytes += variable.bytes() * (variable.type.kind == Kind::float16 ? 2 : 1);
  }
  return bytes;
}

bool has_loop(const Block& block) {
  bool found = false;
  for (const Statement& statement : block) {
    if (std::holds_alternative<Loop>(statement.is)) return true;
    for_each_block(statement, [&](const Block& inner) { found |= has_loop(inner); });
  }
  return found;
}

Group fit_group(const Variant& variant, const DeviceLimits& limits) {
  const Threading& threading = variant.threading;
  const std::size_t private_bytes = private_bytes_of(variant);
  Group group{threading.group_rows, threading.group_columns};
  // One point needs no idle threads, among which Mesa 22.3 would lose its write.
  const auto is_one = [](const WorkExtent& work) { return work.field == no_id && work.fixed == 1; };
  if (!threading.group_is_fixed && std::ranges::all_of(threading.work, is_one)) group = {1, 1};
  for (;;) {
    const bool too_tall = static_cast<std::size_t>(group.rows) > limits.group_rows;
    const bool too_wide = static_cast<std::size_t>(group.columns) > limits.group_columns;
    const bool too_many = too_tall || too_wide || group.threads() > limits.group_threads;
    if (!too_many && group.threads() * private_bytes <= limits.private_bytes) return group;
    if (threading.group_is_fixed || group.threads() == 1) {
      if (!too_many) {
        fail(ErrorCode::unsupported,
             "a group of {} x {} has {} of private arrays, over the limit of {}: make it smaller",
             group.rows, group.columns, describe_bytes(group.threads() * private_bytes),
             describe_bytes(limits.private_bytes));
      }
      fail(ErrorCode::unsupported,
           "a group of {} x {} is over the limit of {} threads, {} rows and {} columns", group.rows,
           group.columns, limits.group_threads, limits.group_rows, limits.group_columns);
    }
    // Rows go first, since a row's threads reach neighbouring memory.
    int& side = group.rows > 1 && !too_wide ? group.rows : group.columns;
    side = (side + 1) / 2;
  }
}

void check_device_needs(const Analysis& analysis, const DeviceLimits& limits, Device& device) {
  if (analysis.uses(Kind::float64) && !device.info().fp64) {
    fail(ErrorCode::unsupported, "it uses double, which the device lacks");
  }
  if (analysis.local_bytes > limits.local_bytes) {
    fail(ErrorCode::unsupported, "its local memory is {}, over the limit of {}",
         describe_bytes(analysis.local_bytes), describe_bytes(limits.local_bytes));
  }
}

}  // namespace

Prepared::Prepared(const Program& program, const Variant& variant, Device& device)
    : may_never_end(!program.trusts_indices && has_loop(variant.body)) {
  try {
    const std::unique_ptr<Engine> engine = engine_for(device);
    const DeviceLimits limits = engine->limits();
    check_device_needs(variant.analysis, limits, device);
    group = fit_group(variant, limits);
    executable = engine->prepare(program, variant, group);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::unsupported) throw;
    const auto index = &variant - program.variants.data();
    refusal =
        text("{} cannot run {}: {}", device.label(),
             program.variants.size() == 1 ? "the kernel" : text("variant {}", index), error.what());
  }
}

void Prepared::launch(const Launch& launch, std::span<const FieldMemory> memory, Stream& stream,
                      std::string_view name) const {
  const StreamUseList uses(memory, stream);
  const bool is_checked = executable->needs_fault_record();
  if (!is_checked && !storage::faults::possible()) return queue(launch, stream);

  std::vector<storage::Elements> inputs;
  std::vector<storage::Elements> outputs;
  for (const FieldMemory& field : memory) {
    (field.intent == Intent::read ? inputs : outputs).push_back(field.elements);
  }
  storage::faults::inherit(outputs, inputs);
  if (!is_checked) return queue(launch, stream);
  const storage::CheckedLaunch checked(stream, outputs, std::string(name));
  Launch recording_faults = launch;
  recording_faults.fault_record = checked.record();
  queue(recording_faults, stream);
}

void Prepared::queue(const Launch& launch, Stream& stream) const {
  constexpr std::int64_t long_points = 1 << 24;
  const std::int64_t points = points_of(launch.work);
  if (points == 0) return;
  if (may_never_end || points >= long_points) long_work::note(stream);
  executable->launch(launch, stream.queue());
}

const Prepared& Prepared::required() const {
  if (!executable) fail(ErrorCode::unsupported, "{}", refusal);
  return *this;
}

}  // namespace thc::kernel
