#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <string>

#include "base/interruption.hpp"
#include "base/spin_lock.hpp"
#include "base/workers.hpp"
#include "kernel/run/engine.hpp"

namespace thc::kernel::host {

struct BadIndex {
  std::uint64_t group;
  Extents position;  // Of the thread.
  std::int64_t index;
  std::int64_t extent;
};

// What the workers of one launch share: whether to stop, and why. Of the bad indices it reports the
// first of the first thread of the first group, so timing never shows in the message.
class RunControl {
 public:
  // Runs the loop over groups. Fails as cancelled, or as out_of_range.
  template <class Body>
  void run(workers::Loop loop, const Body& body) {
    loop.interruption = &interruption_;
    workers::parallel_for(loop, [&](workers::Chunk part) {
      if (part.begin <= failed_group_ && !cancelled_) body(part);
    });
    throw_failure();
  }

  // Only loops ask this, every so often, so a kernel with none is never left half done.
  bool should_stop(std::uint64_t group) noexcept {
    if (group > failed_group_.load(std::memory_order_relaxed)) return true;
    if (!interruption_.requested()) return false;
    cancelled_.store(true, std::memory_order_relaxed);
    return true;
  }
  void report(const BadIndex& found) noexcept;

 private:
  void throw_failure();

  Interruption interruption_;
  std::atomic<bool> cancelled_{false};
  std::atomic<std::uint64_t> failed_group_{std::numeric_limits<std::uint64_t>::max()};
  SpinLock lock_;
  BadIndex first_{};
};

// "layer 0, row 3, column 17".
std::string describe_position(const Extents& position);

}  // namespace thc::kernel::host
