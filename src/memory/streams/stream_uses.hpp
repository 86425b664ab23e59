#pragma once

#include <atomic>
#include <cstdint>

#include "base/spin_lock.hpp"
#include "memory/streams/stream.hpp"

namespace thc {

enum class Intent : std::uint8_t { read, write };

// Note [Stream order]. Memory records which streams used it, as sets and not events, so work that
// stays on one stream costs no driver call. When another stream arrives, an event is recorded on
// the earlier streams at that moment, and the new one waits for it on the device. That waits for
// more than it must, but it also covers what callers queued there through raw pointers. A write
// waits for earlier writes and reads. A read waits only for writes, and only once.
class StreamUses {
 public:
  // Only for memory that no other thread can see yet.
  void reset(StreamSet first) noexcept {
    ever_.store(first, std::memory_order_relaxed);
    writers_ = first;
    readers_ = 0;
    ordered_slots_ = 0;
  }

  // Every stream that used the memory. The memory is idle once these are.
  StreamSet ever() const noexcept { return ever_.load(std::memory_order_relaxed); }

  // The caller queues work of its own on these streams, which counts as a write.
  void record(const Stream& stream) noexcept { include(stream.as_set()); }
  void include(StreamSet users) noexcept { add(users, Intent::write); }

 private:
  friend class StreamUse;
  void order_before(Stream& stream, Intent intent);
  void add(StreamSet users, Intent intent) noexcept;

  std::atomic<StreamSet> ever_{0};
  StreamSet writers_ = 0;  // The streams whose writes no later write has waited for.
  StreamSet readers_ = 0;  // The streams whose reads no later write has waited for.
  // Bit i is set if the stream in slot i has waited for `writers_`. A StreamSet would not do, since
  // it may have extra members. Streams past slot 63 wait for the writers at every read.
  std::uint64_t ordered_slots_ = 0;
  // These counts tell whether another thread's use came in during a wait.
  std::uint32_t use_count_ = 0;
  std::uint32_t write_count_ = 0;
  SpinLock lock_;
};

// Lives around the queueing of work that touches some memory. The stream first waits for other
// streams' uses, and is recorded as a user at the end. The stream is of the memory's device.
class StreamUse {
 public:
  StreamUse(StreamUses& uses, Stream& stream, Intent intent = Intent::write)
      : uses_(uses), stream_(stream), intent_(intent) {
    if (stream.as_set() != 0) uses.order_before(stream, intent);
  }
  StreamUse(const StreamUse&) = delete;
  StreamUse& operator=(const StreamUse&) = delete;
  ~StreamUse() { uses_.add(stream_.as_set(), intent_); }

 private:
  StreamUses& uses_;
  Stream& stream_;
  Intent intent_;
};

}  // namespace thc
