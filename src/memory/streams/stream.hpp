#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "backend/backend.hpp"

namespace thc {

class Device;

// Streams of one device, a bit each. The 64th and later share the last bit, and immediate streams
// have none, since nothing ever has to wait for them.
using StreamSet = std::uint64_t;

// A back end's queue, with a reference count and a place in its device's StreamSet.
//
// Blocks remember streams without counting references, so a Stream is never destroyed: its last
// release drops the queue and leaves an event behind, and it is handed out again once that passes.
class Stream {
 public:
  Device& device() const noexcept { return device_; }
  backend::Queue& queue() const noexcept { return *queue_; }
  StreamSet bit() const noexcept { return bit_; }
  // The streams of `set` that this one is not already ordered after.
  StreamSet others_in(StreamSet set) const noexcept { return set & others_; }

  // False after the last release, until it is handed out again.
  bool alive() const noexcept { return references_.load(std::memory_order_relaxed) > 0; }
  // Both do nothing to a default stream.
  void retain() noexcept;
  void release() noexcept;

  // Later work here waits, on the device, for all that the streams of `set` have queued.
  void wait_for(StreamSet set) {
    if (others_in(set) != 0) wait_for_others(set);
  }

 private:
  friend class Streams;
  Stream(Device& device, std::size_t slot, bool immediate);
  void wait_for_others(StreamSet set);
  // An event after all that is queued; null if nothing can be.
  std::shared_ptr<backend::Event> mark();
  // Takes `queue` if this stream is vacant and its old work is over.
  bool occupy(std::unique_ptr<backend::Queue>& queue);

  Device& device_;
  const bool is_default_;
  const StreamSet bit_;
  const StreamSet others_;
  std::atomic<int> references_{0};
  std::mutex mutex_;  // Between mark and the last release. Immediate streams never take it.
  std::unique_ptr<backend::Queue> queue_;
  std::shared_ptr<backend::Event> last_event_;
  std::atomic<bool> vacant_{true};
  void* native_ = nullptr;
};

// Events after all that some streams had queued at one moment.
class Fence {
 public:
  void add(std::shared_ptr<backend::Event> event) { events_.push_back(std::move(event)); }
  bool passed() const;
  void wait() const;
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

  // An event on each stream of `set`. It never waits.
  Fence mark(StreamSet set, const Stream* except = nullptr);
  // The same; but if the events cannot be made, it waits for the streams and is empty.
  Fence fence(StreamSet set, const Stream* except = nullptr);

  static constexpr StreamSet all = ~StreamSet{0};

 private:
  std::vector<Stream*> members(StreamSet set);

  Device& device_;
  ForkSafeMutex mutex_{LockRank::streams};
  std::vector<std::unique_ptr<Stream>> slots_;
  Stream* default_;
};

}  // namespace thc
