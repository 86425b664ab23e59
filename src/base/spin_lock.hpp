#pragma once

#include <sched.h>

#include <atomic>

namespace thc {

// A lock for sections of a few dozen instructions. It costs one atomic exchange; a mutex costs two.
class SpinLock {
 public:
  bool try_lock() noexcept { return !held_.exchange(true, std::memory_order_acquire); }

  void lock() noexcept {
    while (!try_lock()) {
      for (int spins = 0; held_.load(std::memory_order_relaxed); ++spins) {
        if (spins > 256) sched_yield();
      }
    }
  }

  void unlock() noexcept { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_{false};
};

}  // namespace thc
