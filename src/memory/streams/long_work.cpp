#include "memory/streams/long_work.hpp"

#include <algorithm>
#include <map>

#include "base/interruption.hpp"
#include "base/lazy.hpp"

namespace thc::long_work {
namespace {

struct BusyStream {
  const Device* device;
  std::uint64_t last_launch;
  bool abandoned = false;
};

struct BusyStreams {
  ForkSafeMutex mutex{LockRank::leaf};
  std::map<const Stream*, BusyStream> streams;
  std::atomic<bool> any{false};
  std::atomic<std::uint64_t> launches{0};
};
constinit Lazy<BusyStreams> busy_streams;

template <class Test>
bool any_busy_stream(const Device& device, const Test& test) noexcept {
  BusyStreams* busy = busy_streams.peek();
  if (busy == nullptr || !busy->any.load(std::memory_order_relaxed)) return false;
  const std::lock_guard lock(busy->mutex);
  return std::any_of(busy->streams.begin(), busy->streams.end(), [&](const auto& entry) {
    return entry.second.device == &device && test(entry.second);
  });
}

// It spins at first, as drivers do, and then sleeps for a small part of the time so far.
template <class Finished>
void poll_until(const Device& device, const Finished& finished) {
  using namespace std::chrono_literals;
  const auto start = std::chrono::steady_clock::now();
  Interruption interruption;
  while (!finished() && !interruption.requested()) {
    const std::chrono::nanoseconds waited = std::chrono::steady_clock::now() - start;
    if (waited < (device.info().is_gpu ? 5ms : 200us)) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(std::min<std::chrono::nanoseconds>(waited / 64, 5ms));
    }
    device.require_usable();
  }
  if (!interruption.requested()) return;
  {
    BusyStreams& busy = busy_streams.get();
    const std::lock_guard lock(busy.mutex);
    for (auto& entry : busy.streams) entry.second.abandoned |= entry.second.device == &device;
  }
  interruption.poll();
}

// Forgets the launches up to `last` on one stream of the device, or with null on all.
void forget(const Device& device, const Stream* stream, std::uint64_t last) {
  BusyStreams& busy = busy_streams.get();
  const std::lock_guard lock(busy.mutex);
  std::erase_if(busy.streams, [&](const auto& entry) {
    return entry.second.device == &device && (stream == nullptr || entry.first == stream) &&
           entry.second.last_launch <= last;
  });
  busy.any = !busy.streams.empty();
}

}  // namespace

void note(Stream& stream) {
  if (!has_interrupt_check() || stream.device().info().immediate) return;
  BusyStreams& busy = busy_streams.get();
  const std::lock_guard lock(busy.mutex);
  BusyStream& entry = busy.streams[&stream];
  entry.device = &stream.device();
  entry.last_launch = ++busy.launches;
  busy.any = true;
}

bool is_queued(const Device& device) noexcept {
  return any_busy_stream(device, [](const BusyStream& /*stream*/) { return true; });
}

void await(Stream& stream) {
  if (!is_queued(stream.device())) return;
  const std::uint64_t last = busy_streams.get().launches;
  const std::unique_ptr<backend::Event> end = stream.queue().record(false);
  poll_until(stream.device(), [&] { return end->finished(); });
  forget(stream.device(), &stream, last);
}

void await(Device& device) {
  if (!is_queued(device)) return;
  const std::uint64_t last = busy_streams.get().launches;
  const Fence fence = device.streams().fence(Streams::all);
  poll_until(device, [&] { return fence.passed(); });
  forget(device, nullptr, last);
}

void await(const Device& device, backend::Event& event) {
  if (is_queued(device)) poll_until(device, [&] { return event.finished(); });
}

bool was_abandoned(const Device& device) noexcept {
  return any_busy_stream(device, [](const BusyStream& stream) { return stream.abandoned; });
}

}  // namespace thc::long_work
