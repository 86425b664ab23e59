#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "backend/backend.hpp"

namespace thc {

class Device;

// Note [Stream sets]. A set of one device's streams is one word, and `|` is its union. A stream's
// slot number is written in five digits, and each digit sets one bit in its own field of the word.
// The members of a set are the streams all of whose bits it has. Sets of one stream, and sets among
// the first 40, are exact. Another may gain a few members: slots 1 and 42 (digits 1,0 and 2,1)
// bring in 2 and 41. That adds waits and never loses one, and the cost does not grow with the
// number of streams. Immediate streams have no bits, since nothing ever waits for them.
using StreamSet = std::uint64_t;

// A back end's queue, with a reference count and a slot among its device's streams.
//
// Blocks record streams without counting references, so a Stream is never destroyed. Its last
// release replaces the queue with an event, and the slot is reused once that event has passed.
class Stream {
 public:
  Device& device() const noexcept { return device_; }
  backend::Queue& queue() const noexcept { return *queue_; }
  // A new stream takes the lowest vacant slot. The default stream has slot 0.
  std::size_t slot() const noexcept { return slot_; }
  // The set that holds only this stream.
  StreamSet as_set() const noexcept { return set_; }
  // Whether `set` holds any other stream.
  bool must_wait_for(StreamSet set) const noexcept { return (set & others_) != 0; }

  // False from the last release until the slot is reused.
  bool alive() const noexcept { return references_.load(std::memory_order_relaxed) > 0; }
  // Both do nothing to a default stream.
  void retain() noexcept;
  void release() noexcept;

  // Later work here waits, on the device, for all that the streams of `set` have queued.
  void wait_for(StreamSet set) {
    if (must_wait_for(set)) wait_for_others(set);
  }

 private:
  friend class Streams;
  Stream(Device& device, std::size_t slot, bool immediate);
  void wait_for_others(StreamSet set);
  // Returns an event after all that is queued, or null if the slot is vacant.
  std::shared_ptr<backend::Event> mark();
  // Whether the work of a released stream has ended. Its last event is then dropped.
  bool drained();

  Device& device_;
  const std::size_t slot_;
  const StreamSet set_;
  const StreamSet others_;
  std::atomic<int> references_{0};
  std::mutex mutex_;  // Guards the next two members. Immediate streams never lock it.
  std::unique_ptr<backend::Queue> queue_;
  std::shared_ptr<backend::Event> last_event_;
  std::multimap<void*, Stream*>::iterator entry_;  // Its entry in Streams::open_.
};

// Events after all that some streams had queued at one moment.
class Fence {
 public:
  void add(std::shared_ptr<backend::Event> event) { events_.push_back(std::move(event)); }
  bool passed() const;
  void wait() const;
  // Later work in `queue` waits for the events, on the device.
  void hold_back(backend::Queue& queue) const;

 private:
  std::vector<std::shared_ptr<backend::Event>> events_;
};

// All the streams of a device.
class Streams {
 public:
  explicit Streams(Device& device);

  Stream& default_stream() const noexcept { return *default_; }
  // The caller owns one reference.
  Stream& open(backend::QueueOptions options);
  Stream& adopt(std::unique_ptr<backend::Queue> queue);
  // The live stream with this native handle, or null.
  Stream* find(void* native);

  // Records an event on each stream of `set`, and never waits.
  Fence mark(StreamSet set, const Stream* except = nullptr);
  // Like `mark`, but if the events cannot be made it waits for the streams and returns no events.
  Fence fence(StreamSet set, const Stream* except = nullptr);

  static constexpr StreamSet all = ~StreamSet{0};

 private:
  friend class Stream;
  std::vector<Stream*> members(StreamSet set);
  void retire(Stream& stream) noexcept;
  // These two need the lock.
  void add_slot();
  void vacate_drained(std::size_t max_unfinished);

  Device& device_;
  ForkSafeMutex mutex_{LockRank::streams};
  std::vector<std::unique_ptr<Stream>> slots_;
  // Each slot is in one of these three. The vectors have room for all, so a release cannot fail.
  std::multimap<void*, Stream*> open_;  // By native handle.
  std::vector<Stream*> draining_;       // Released, with work that may still be running.
  std::vector<std::size_t> vacant_;     // A heap, with the lowest slot on top.
  Stream* default_;
};

}  // namespace thc
