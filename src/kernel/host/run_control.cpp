#include "kernel/host/run_control.hpp"

#include <mutex>

#include "base/error.hpp"
#include "storage/faults.hpp"

namespace thc::kernel::host {

void RunControl::report(const BadIndex& found) noexcept {
  const std::lock_guard lock(lock_);
  if (found.group > failed_group_) return;
  if (found.group == failed_group_ && found.position >= first_.position) return;
  first_ = found;
  failed_group_ = found.group;
}

void RunControl::throw_failure() {
  if (cancelled_) interruption_.poll();
  if (failed_group_ == std::numeric_limits<std::uint64_t>::max()) return;
  fail(ErrorCode::out_of_range, "{}, in the thread at {}",
       storage::describe_fault(first_.index, first_.extent), describe_position(first_.position));
}

std::string describe_position(const Extents& position) {
  return text("layer {}, row {}, column {}", position[layer_axis], position[row_axis],
              position[column_axis]);
}

}  // namespace thc::kernel::host
