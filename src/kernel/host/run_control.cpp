#include "kernel/host/run_control.hpp"

#include <mutex>

#include "base/error.hpp"
#include "storage/faults.hpp"

namespace thc::kernel::host {

ThreadId first_thread_of(const Launch& launch, std::size_t group) noexcept {
  const Extents shape{1, launch.group.rows, launch.group.columns};
  ThreadId first{static_cast<std::int64_t>(group), {}};
  for (int axis = column_axis; axis >= 0; --axis) {
    first.position[axis] = first.element % launch.groups[axis] * shape[axis];
    first.element /= launch.groups[axis];
  }
  return first;
}

std::string describe_position(const Extents& position) {
  return text("layer {}, row {}, column {}", position[layer_axis], position[row_axis],
              position[column_axis]);
}

bool RunControl::has_ended_before(const ThreadId& thread) noexcept {
  if (cancelled_.load(std::memory_order_relaxed)) return true;
  if (!failed_.load(std::memory_order_relaxed)) return false;
  const std::lock_guard lock(lock_);
  return thread_ < thread;
}

bool RunControl::should_stop(const ThreadId& thread) noexcept {
  if (interruption_.requested()) cancelled_ = true;
  return has_ended_before(thread);
}

void RunControl::report(const ThreadId& thread, std::int64_t index, std::int64_t extent) noexcept {
  const std::lock_guard lock(lock_);
  if (failed_ && thread_ <= thread) return;
  thread_ = thread;
  index_ = index;
  extent_ = extent;
  failed_ = true;
}

void RunControl::throw_failure() {
  if (cancelled_) interruption_.poll();
  if (!failed_) return;
  fail(ErrorCode::out_of_range, "{}, in the thread at {}", storage::describe_fault(index_, extent_),
       describe_position(thread_.position));
}

}  // namespace thc::kernel::host
