#include "kernel/host/native/native_code.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <cstdio>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "kernel/host/native/translate.hpp"

namespace thc::kernel::host {

// `struct launch` of prelude.inc.
struct NativeCode::NativeLaunch {
  using Long = std::int64_t;

  static std::int32_t should_stop_at(RunControl* control, Long element, Long layer, Long row,
                                     Long column) noexcept {
    return control->should_stop({element, {layer, row, column}}) ? 1 : 0;
  }
  static void report_at(RunControl* control, Long element, Long layer, Long row, Long column,
                        Long index, Long extent) noexcept {
    control->report({element, {layer, row, column}}, index, extent);
  }

  const BoundField* fields;
  const std::byte* parameters;
  Extents work;
  Extents group;
  const void* const* table;
  RunControl* control;
  decltype(&should_stop_at) should_stop = should_stop_at;
  decltype(&report_at) report = report_at;
};

NativeCode::NativeCode(const Program& program, const Variant& variant, Group group,
                       Interruption& interruption)
    : group_(group) {
  BlockWriter::Source source = translate(program, variant, group);
  if (program.debug) std::fputs(source.text.c_str(), stderr);
  library_ = load_c_source(source.text, interruption);
  entry_ = reinterpret_cast<Entry>(dlsym(library_.get(), "thc_run"));
  if (entry_ == nullptr) fail(ErrorCode::compile, "the C compiler's output lacks the kernel");
  table_ = std::move(source.table);
  frame_bytes_ = round_up(source.frame_bytes, 64);
}

void NativeCode::run(const Launch& launch, workers::Chunk groups, std::byte* frame,
                     RunControl& control) const noexcept {
  const NativeLaunch native{launch.fields.data(), launch.parameters.data(),
                            launch.work,          {1, group_.rows, group_.columns},
                            table_.data(),        &control};
  const Extents& work = launch.work;
  for (std::size_t group = groups.begin; group < groups.end;) {
    // Groups that lie side by side run as one.
    const ThreadId first = first_thread_of(launch, group);
    const auto [layer, row, column] = first.position;
    const auto count =
        std::min<std::int64_t>(static_cast<std::int64_t>(groups.end - group),
                               launch.groups[column_axis] - column / launch.group.columns);
    if (control.has_ended_before(first)) return;
    entry_(&native, frame, first.element, layer, row,
           std::min(row + launch.group.rows, work[row_axis]), column,
           std::min(column + count * launch.group.columns, work[column_axis]));
    group += count;
  }
}

}  // namespace thc::kernel::host
