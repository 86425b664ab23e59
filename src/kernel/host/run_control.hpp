#pragma once

#include <atomic>
#include <compare>
#include <cstdint>
#include <string>

#include "base/interruption.hpp"
#include "base/spin_lock.hpp"
#include "kernel/run/engine.hpp"

namespace thc::kernel::host {

struct ThreadId {
  std::int64_t element;
  Extents position;

  auto operator<=>(const ThreadId&) const = default;
};

// Groups are numbered with the column varying fastest, and the element slowest.
ThreadId first_thread_of(const Launch& launch, std::size_t group) noexcept;
// "layer 0, row 3, column 17".
std::string describe_position(const Extents& position);

// What the workers of one launch share: whether to stop, and why. It reports the first bad index of
// the first thread that has one, so neither timing nor the engine shows in the message.
class RunControl {
 public:
  Interruption& interruption() noexcept { return interruption_; }

  // Whether the launch was cancelled, or an earlier thread has failed.
  bool has_ended_before(const ThreadId& thread) noexcept;
  // The same, but it asks whether to cancel. Only kernels with loops do, so one with none is never
  // left half done.
  bool should_stop(const ThreadId& thread) noexcept;
  void report(const ThreadId& thread, std::int64_t index, std::int64_t extent) noexcept;

  // Fails as cancelled or as out_of_range, if the launch was stopped.
  void throw_failure();

 private:
  Interruption interruption_;
  std::atomic<bool> cancelled_{false};
  std::atomic<bool> failed_{false};
  SpinLock lock_;  // For the rest.
  ThreadId thread_{};
  std::int64_t index_ = 0;
  std::int64_t extent_ = 0;
};

}  // namespace thc::kernel::host
