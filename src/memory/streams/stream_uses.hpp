#pragma once

#include <atomic>
#include <cstdint>

#include "base/spin_lock.hpp"
#include "memory/streams/stream.hpp"

namespace thc {

// Note [Stream order]. Memory remembers which streams used it, as two sets and no events, so work
// that stays on one stream costs no driver call. When another stream arrives, an event is recorded
// on the earlier ones just then, and the newcomer waits for it on the device. That waits for more
// than it must, but it also covers what callers queued there themselves through raw pointers.
class StreamUses {
 public:
  // For memory that nobody else can see yet.
  void reset(StreamSet first) noexcept {
    ever_.store(first, std::memory_order_relaxed);
    unordered_ = first;
  }

  // Every stream that used it: the memory is idle once these are.
  StreamSet ever() const noexcept { return ever_.load(std::memory_order_relaxed); }

  // The caller queued work of its own on `stream`.
  void record(const Stream& stream) noexcept { include(stream.bit()); }
  void include(StreamSet users) noexcept { finish_use(users, 0, 0); }

 private:
  friend class StreamUse;
  void finish_use(StreamSet users, StreamSet awaited, std::uint32_t version) noexcept;

  std::atomic<StreamSet> ever_{0};
  SpinLock lock_;
  std::uint32_t version_ = 0;  // Counts uses, to tell whether one slipped in beside another.
  StreamSet unordered_ = 0;    // Streams whose uses no later use has waited for.
};

// Lives around the queueing of work that touches some memory: the stream first waits for other
// streams' uses, and is then noted as a user. The stream is of the memory's device.
class StreamUse {
 public:
  StreamUse(StreamUses& uses, Stream& stream);
  StreamUse(const StreamUse&) = delete;
  StreamUse& operator=(const StreamUse&) = delete;
  ~StreamUse() { uses_.finish_use(stream_.bit(), awaited_, version_); }

 private:
  StreamUses& uses_;
  Stream& stream_;
  StreamSet awaited_ = 0;
  std::uint32_t version_ = 0;
};

}  // namespace thc
