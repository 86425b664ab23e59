#include "base/workers.hpp"

#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <chrono>
#include <exception>
#include <memory>
#include <mutex>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/cgroup.hpp"
#include "base/error.hpp"
#include "base/interruption.hpp"
#include "base/process.hpp"
#include "base/spin_lock.hpp"
#include "base/thread.hpp"

namespace thc::workers {
namespace {

// Waits use plain futexes. Unlike condition variables they hold no state that a fork could cut in
// half, and waking one that has just been destroyed is harmless.
using Word = std::atomic<std::uint32_t>;

void sleep_while(Word& word, std::uint32_t value, const timespec* limit = nullptr) noexcept {
  syscall(SYS_futex, &word, FUTEX_WAIT_PRIVATE, value, limit, nullptr, 0);
}

void wake(Word* word, int sleepers) noexcept {
  syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, sleepers, nullptr, nullptr, 0);
}

// Polls for about as long as sleeping and waking would take. Returns whether `ready` came true.
template <class Ready>
bool spin_until(const Ready& ready) noexcept {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::microseconds(50);
  do {
    for (int poll = 0; poll < 32; ++poll) {
      if (ready()) return true;
#ifdef __x86_64__
      __builtin_ia32_pause();
#endif
    }
  } while (Clock::now() < deadline);
  return false;
}

// One call of parallel_for. It lives on the caller's stack.
class Job {
 public:
  Job(const Loop& loop, void (*call)(const void*, Chunk), const void* body)
      : loop_(loop), chunks_(divide_up(loop.count, loop.chunk_size)), call_(call), body_(body) {
    const auto threads = static_cast<std::size_t>(std::clamp(loop.threads, 1, thread_count()));
    thread_limit_ = static_cast<int>(std::min(threads, chunks_));
  }

  int thread_limit() const noexcept { return thread_limit_; }

  // These two are called under the pool's lock.
  bool wants_help() const noexcept {
    return threads_joined_ < thread_limit_ && next_chunk_ < chunks_;
  }
  int join() noexcept {
    helpers_ += one_helper;
    return threads_joined_++;
  }

  void work(int worker_index) noexcept {
    try {
      for (std::size_t index = 0; (index = next_chunk_++) < chunks_;) {
        const std::size_t begin = index * loop_.chunk_size;
        call_(body_,
              {begin, begin + std::min(loop_.chunk_size, loop_.count - begin), worker_index});
      }
    } catch (...) {
      next_chunk_ = chunks_;
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
  }

  // The job may be gone as soon as the count drops.
  void leave() noexcept {
    Word* helpers = &helpers_;
    if (helpers->fetch_sub(one_helper) == (one_helper | caller_asleep)) wake(helpers, 1);
  }

  // Called once no more helpers can join.
  void finish() {
    if (!spin_until([this] { return helpers_ == 0; })) {
      for (auto seen = helpers_ |= caller_asleep; seen != caller_asleep; seen = helpers_) {
        constexpr timespec interval{0, std::chrono::nanoseconds(Interruption::interval).count()};
        if (loop_.interruption != nullptr) loop_.interruption->requested();
        sleep_while(helpers_, seen, loop_.interruption != nullptr ? &interval : nullptr);
      }
    }
    if (failure_) std::rethrow_exception(failure_);
  }

  Job* next = nullptr;

 private:
  static constexpr std::uint32_t caller_asleep = 1;
  static constexpr std::uint32_t one_helper = 2;

  const Loop loop_;
  const std::size_t chunks_;
  void (*const call_)(const void*, Chunk);
  const void* const body_;
  int thread_limit_;
  int threads_joined_ = 1;
  std::atomic<std::size_t> next_chunk_{0};
  Word helpers_{0};
  std::atomic<bool> failed_{false};
  std::exception_ptr failure_;
};

// The workers of one process.
class ThreadPool {
 public:
  static ThreadPool& get() {
    static std::atomic<ThreadPool*> current{nullptr};
    ThreadPool* pool = current.load(std::memory_order_acquire);
    if (pool != nullptr && pool->generation_ == fork_generation()) return *pool;
    watch_forks();
    auto made = std::make_unique<ThreadPool>(pool);
    return current.compare_exchange_strong(pool, made.get()) ? *made.release() : *pool;
  }

  explicit ThreadPool(ThreadPool* inherited) : inherited_(inherited) {
    // Read the main thread's affinity, since the caller may be pinned to a core of its own.
    const long allowed = sched_getaffinity(getpid(), sizeof affinity_, &affinity_) == 0
                             ? CPU_COUNT(&affinity_)
                             : sysconf(_SC_NPROCESSORS_ONLN);
    const auto quota = static_cast<long>(Cgroup().cores().value_or(max_threads));
    cores_ = static_cast<int>(std::clamp<long>(std::min(allowed, quota), 1, max_threads));
  }

  int cores() const noexcept { return cores_; }

  void post(Job& job) noexcept {
    {
      const std::lock_guard lock(lock_);
      job.next = jobs_;
      jobs_ = &job;
    }
    ++postings_;
    wake_workers(job.thread_limit() - 1);
    start_workers(job.thread_limit() - 1);
  }

  void withdraw(Job& job) noexcept {
    const std::lock_guard lock(lock_);
    Job** link = &jobs_;
    while (*link != &job) link = &(*link)->next;
    *link = job.next;
  }

 private:
  // Each thread wakes at most two, and those wake others, so that no thread pays for all.
  void wake_workers(int wanted) noexcept {
    if (wanted > 0 && sleepers_ > 0) wake(&postings_, std::min(wanted, 2));
  }

  void start_workers(int wanted) noexcept {
    const auto entry = [](void* pool) -> void* { static_cast<ThreadPool*>(pool)->serve(); };
    for (int started = started_; started < wanted;) {
      if (!started_.compare_exchange_weak(started, started + 1)) continue;
      if (!start_background_thread(entry, this)) {
        --started_;
        return;
      }
      ++started;
    }
  }

  [[noreturn]] void serve() noexcept {
    pthread_setname_np(pthread_self(), "thc-worker");
    sched_setaffinity(0, sizeof affinity_, &affinity_);
    std::fesetenv(FE_DFL_ENV);
    for (bool was_useful = true;;) {
      const std::uint32_t seen = postings_;
      if (help_one_job()) {
        was_useful = true;
        continue;
      }
      // A worker that found no job sleeps at once, so that spare workers burn no time.
      const bool may_spin = std::exchange(was_useful, false) && thread_count() <= cores_;
      if (may_spin && spin_until([&] { return postings_ != seen; })) continue;
      ++sleepers_;
      sleep_while(postings_, seen);
      --sleepers_;
    }
  }

  bool help_one_job() noexcept {
    std::unique_lock lock(lock_);
    Job* job = jobs_;
    while (job != nullptr && !job->wants_help()) job = job->next;
    if (job == nullptr) return false;
    const int worker_index = job->join();
    lock.unlock();
    wake_workers(job->thread_limit() - 1 - worker_index);
    job->work(worker_index);
    job->leave();
    return true;
  }

  const std::uint32_t generation_ = fork_generation();
  [[maybe_unused]] const ThreadPool* inherited_;  // The parent's, kept for leak checkers.
  cpu_set_t affinity_{};
  int cores_;
  std::atomic<int> started_{0};
  alignas(128) Word postings_{0};
  std::atomic<int> sleepers_{0};
  alignas(128) SpinLock lock_;
  Job* jobs_ = nullptr;
};

std::atomic<int> chosen_thread_count{0};

}  // namespace

int core_count() { return ThreadPool::get().cores(); }

int thread_count() {
  const int chosen = chosen_thread_count.load(std::memory_order_relaxed);
  return chosen != 0 ? chosen : core_count();
}

void set_thread_count(int count) {
  if (count < 0 || count > max_threads) {
    fail(ErrorCode::out_of_range, "the thread count is {}; it must be from 0 to {}", count,
         max_threads);
  }
  chosen_thread_count = count;
}

void detail::run(const Loop& loop, void (*call)(const void*, Chunk), const void* body) {
  Job job(loop, call, body);
  ThreadPool* pool = job.thread_limit() > 1 ? &ThreadPool::get() : nullptr;
  if (pool != nullptr) pool->post(job);
  job.work(0);
  if (pool != nullptr) pool->withdraw(job);
  job.finish();
}

}  // namespace thc::workers
