#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <utility>

#include "memory/streams/stream.hpp"

namespace thc {

// Actions that wait for streams without blocking a thread: release notices, and frees of memory
// that is not ordered by stream. They run in `run_ready` or `run_all`, with no lock held.
class Deferred {
  struct Entry {
    std::function<void()> work;
    Fence fence{};
    StreamSet unmarked = 0;  // Streams that the fence could not be made for.
  };

 public:
  // An action is made ahead of the release that adds it, so that the release needs no memory.
  class Action {
   public:
    explicit Action(std::function<void()> work) { entry_.push_back({std::move(work)}); }
    void run_now() const { entry_.front().work(); }

   private:
    friend class Deferred;
    std::list<Entry> entry_;
  };

  explicit Deferred(Device& device) : device_(device) {}

  // `action` is due once the streams of `set` pass all that they have queued now. This call never
  // runs it and never waits. It is dropped if the back end is unusable.
  void add(StreamSet set, Action action) noexcept;

  // Runs the actions that are due. It costs one load when there are none.
  void run_ready() {
    if (!empty()) run(false);
  }
  // Waits for every action, and runs it.
  void run_all() {
    if (!empty()) run(true);
  }
  bool empty() const noexcept { return count_.load(std::memory_order_relaxed) == 0; }

 private:
  void run(bool wait);
  std::function<void()> take_next(bool even_if_early);

  Device& device_;
  ForkSafeMutex mutex_{LockRank::leaf};
  std::list<Entry> entries_;
  std::atomic<std::size_t> count_{0};
};

}  // namespace thc
