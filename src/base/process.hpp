#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>

// The life of the process: fork and exit.
//
// Note [Nothing global is destroyed]. Finalizers and busy threads call in while the process ends,
// so every global object is made on first use with `new`, and left to the operating system.
namespace thc {

namespace detail {
inline std::atomic<std::uint32_t> fork_generation{0};
inline std::atomic<bool> exiting{false};
}  // namespace detail

// Differs between a process and its forked children, once watch_forks has been called.
inline std::uint32_t fork_generation() noexcept {
  return detail::fork_generation.load(std::memory_order_relaxed);
}
void watch_forks();

// True from ExitStage::stopped on. No call may reach a driver then.
inline bool process_is_exiting() noexcept {
  return detail::exiting.load(std::memory_order_relaxed);
}

enum class ExitStage : std::uint8_t {
  working,  // All calls still work, on every thread.
  stopped,  // Calls that need a driver fail, but the drivers' own exit handlers have not run.
};

// Runs `action` once at normal exit. Within a stage, the latest added runs first.
void at_exit(void (*action)() noexcept, ExitStage stage = ExitStage::working);

// A back end calls this just after starting its driver. Exit handlers run in reverse order, so ours
// then comes before the driver's own.
void precede_driver_exit();

// The order in which locks nest: one may be taken only while holding those listed before it.
enum class LockRank : std::uint8_t {
  registry,  // Devices, states, mappings and caches. Its holder may call any lower layer.
  pool_growth,
  pool,
  shard,
  streams,
  leaf,  // Its holder takes no other lock.
};

// State that must be consistent at a fork: it is locked before the fork, and unlocked in both
// processes after it. A subclass calls `register_for_fork` once built and `unregister_for_fork`
// before it is destroyed, holding no such lock at either moment.
class ForkGuarded {
 public:
  ForkGuarded(const ForkGuarded&) = delete;
  ForkGuarded& operator=(const ForkGuarded&) = delete;

  virtual void lock() = 0;
  virtual void unlock() = 0;

 protected:
  ForkGuarded() = default;
  ~ForkGuarded() = default;
  void register_for_fork(LockRank rank);
  void unregister_for_fork() noexcept;

 private:
  friend class ForkLocks;
  ForkGuarded* next_ = nullptr;
  LockRank rank_ = LockRank::leaf;
};

// A lock that a forked child finds unlocked. Long-lived objects of the host back end need one.
template <class Lock>
class ForkSafe final : public ForkGuarded {
 public:
  explicit ForkSafe(LockRank rank) { register_for_fork(rank); }
  ~ForkSafe() { unregister_for_fork(); }

  void lock() override { lock_.lock(); }
  void unlock() override { lock_.unlock(); }

 private:
  Lock lock_;
};
using ForkSafeMutex = ForkSafe<std::mutex>;

}  // namespace thc
