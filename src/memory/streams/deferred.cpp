#include "memory/streams/deferred.hpp"

#include <mutex>

#include "base/error.hpp"
#include "memory/device.hpp"

namespace thc {

void Deferred::add(StreamSet set, Action action) noexcept {
  if (!device_.usable()) return;
  Entry& entry = action.entry_.front();
  if (!ignoring_errors([&] { entry.fence = device_.streams().mark(set); })) entry.unmarked = set;
  const std::lock_guard lock(mutex_);
  entries_.splice(entries_.end(), action.entry_);
  count_ = entries_.size();
}

std::function<void()> Deferred::take_next(bool even_if_early) {
  std::list<Entry> taken;
  {
    const std::lock_guard lock(mutex_);
    // A few only, so that a long backlog does not slow every call.
    auto entry = entries_.begin();
    for (int looked = 0; entry != entries_.end(); ++entry) {
      if (even_if_early || entry->fence.passed()) break;
      if (++looked == 8) return {};
    }
    if (entry == entries_.end()) return {};
    taken.splice(taken.end(), entries_, entry);
    count_ = entries_.size();
  }
  Entry& entry = taken.front();
  // After a fault these fail, and nothing is running.
  if (even_if_early) ignoring_errors([&] { entry.fence.wait(); });
  ignoring_errors([&] { device_.streams().fence(entry.unmarked).wait(); });
  return std::move(entry.work);
}

void Deferred::run(bool wait) {
  if (!device_.usable()) return;
  while (const auto action = take_next(wait)) action();
}

}  // namespace thc
