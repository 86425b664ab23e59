#include "base/process.hpp"

#include <pthread.h>

#include <cstdlib>
#include <new>

namespace thc {

// Every ForkGuarded, outermost rank first.
class ForkLocks {
 public:
  static void add(ForkGuarded& guarded) {
    const std::lock_guard lock(mutex);
    ForkGuarded** link = &first;
    while (*link != nullptr && (*link)->rank_ <= guarded.rank_) link = &(*link)->next_;
    guarded.next_ = *link;
    *link = &guarded;
  }

  static void remove(ForkGuarded& guarded) noexcept {
    const std::lock_guard lock(mutex);
    ForkGuarded** link = &first;
    while (*link != &guarded) link = &(*link)->next_;
    *link = guarded.next_;
  }

  static void lock_all() {
    mutex.lock();
    for (ForkGuarded* each = first; each != nullptr; each = each->next_) each->lock();
  }

  static void unlock_all() {
    for (ForkGuarded* each = first; each != nullptr; each = each->next_) each->unlock();
    mutex.unlock();
  }

 private:
  static inline std::mutex mutex;
  static inline ForkGuarded* first = nullptr;
};

namespace {

struct ExitAction {
  void (*run)() noexcept;
  ExitStage stage;
  ExitAction* next;
};
// They stay linked after they have run, so that leak checkers stay quiet.
std::atomic<ExitAction*> exit_actions{nullptr};

void run_exit_stage(ExitStage stage) {
  for (ExitAction* action = exit_actions; action != nullptr; action = action->next) {
    if (action->stage == stage) action->run();
  }
}

void run_exit_actions() {
  static std::atomic<bool> ran{false};
  if (ran.exchange(true)) return;
  run_exit_stage(ExitStage::working);
  detail::exiting = true;
  run_exit_stage(ExitStage::stopped);
}

void resume_in_child() {
  ++detail::fork_generation;
  ForkLocks::unlock_all();
}

}  // namespace

void watch_forks() {
  // pthread_once, unlike a static's guard, recovers from a fork in mid-call.
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once,
               [] { pthread_atfork(ForkLocks::lock_all, ForkLocks::unlock_all, resume_in_child); });
}

void at_exit(void (*action)() noexcept, ExitStage stage) {
  if (exit_actions == nullptr) precede_driver_exit();
  auto* added = new ExitAction{action, stage, exit_actions};
  while (!exit_actions.compare_exchange_weak(added->next, added)) {
  }
}

void precede_driver_exit() {
  if (std::atexit(run_exit_actions) != 0) throw std::bad_alloc();
}

void ForkGuarded::register_for_fork(LockRank rank) {
  watch_forks();
  rank_ = rank;
  ForkLocks::add(*this);
}

void ForkGuarded::unregister_for_fork() noexcept { ForkLocks::remove(*this); }

}  // namespace thc
