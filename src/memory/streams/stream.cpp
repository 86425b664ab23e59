#include "memory/streams/stream.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "memory/device.hpp"

namespace thc {
namespace {

constexpr std::size_t shared_slot = 63;

}  // namespace

Stream::Stream(Device& device, std::size_t slot, bool immediate)
    : device_(device),
      is_default_(slot == 0),
      bit_(immediate ? 0 : StreamSet{1} << std::min(slot, shared_slot)),
      others_(slot < shared_slot ? ~bit_ : Streams::all) {}

void Stream::retain() noexcept {
  if (!is_default_) references_.fetch_add(1, std::memory_order_relaxed);
}

void Stream::release() noexcept {
  if (is_default_ || references_.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  if (!device_.usable()) return;
  if (bit_ == 0) {
    queue_.reset();
  } else {
    const std::lock_guard lock(mutex_);
    // With no event to stand for the queued work, that has to end now.
    if (!ignoring_errors([&] { last_event_ = queue_->record(false); })) {
      ignoring_errors([&] { queue_->synchronize(); });
    }
    queue_.reset();
  }
  vacant_.store(true, std::memory_order_release);
}

void Stream::wait_for_others(StreamSet set) {
  device_.streams().fence(others_in(set), this).hold_back(*queue_);
}

std::shared_ptr<backend::Event> Stream::mark() {
  const std::lock_guard lock(mutex_);
  return queue_ ? queue_->record(false) : last_event_;
}

bool Stream::occupy(std::unique_ptr<backend::Queue>& queue) {
  if (!vacant_.load(std::memory_order_acquire)) return false;
  std::unique_lock lock(mutex_, std::defer_lock);
  if (bit_ != 0) lock.lock();
  if (last_event_ && !last_event_->finished()) return false;
  last_event_.reset();
  queue_ = std::move(queue);
  native_ = queue_->native();
  vacant_ = false;
  references_ = 1;
  return true;
}

bool Fence::passed() const {
  return std::all_of(events_.begin(), events_.end(),
                     [](const auto& event) { return event->finished(); });
}

void Fence::wait() const {
  for (const auto& event : events_) event->synchronize();
}

void Fence::hold_back(backend::Queue& queue) const {
  for (const auto& event : events_) queue.wait(*event);
}

Streams::Streams(Device& device)
    : device_(device), default_(&adopt(device.driver().default_queue())) {}

Stream& Streams::open(backend::QueueOptions options) {
  device_.require_usable();
  return adopt(device_.driver().new_queue(options));
}

Stream& Streams::adopt(std::unique_ptr<backend::Queue> queue) {
  const std::lock_guard lock(mutex_);
  for (const auto& slot : slots_) {
    if (slot->occupy(queue)) return *slot;
  }
  std::unique_ptr<Stream> added(new Stream(device_, slots_.size(), device_.info().immediate));
  added->occupy(queue);
  return *slots_.emplace_back(std::move(added));
}

Stream* Streams::find(void* native) {
  const std::lock_guard lock(mutex_);
  for (const auto& slot : slots_) {
    if (slot->alive() && slot->native_ == native) return slot.get();
  }
  return nullptr;
}

Fence Streams::mark(StreamSet set, const Stream* except) {
  Fence fence;
  if (set == 0) return fence;
  for (Stream* stream : members(set)) {
    if (stream == except) continue;
    if (auto event = stream->mark()) fence.add(std::move(event));
  }
  return fence;
}

Fence Streams::fence(StreamSet set, const Stream* except) {
  if (Fence marked; ignoring_errors([&] { marked = mark(set, except); })) return marked;

  // Releases cannot fail, and must not free what is in use. Waiting here needs no memory.
  for (std::size_t slot = 0;; ++slot) {
    std::unique_lock all_streams(mutex_);
    if (slot == slots_.size()) return {};
    Stream& stream = *slots_[slot];
    all_streams.unlock();
    if ((stream.bit() & set) == 0 || &stream == except) continue;
    const std::lock_guard lock(stream.mutex_);
    if (stream.queue_) stream.queue_->synchronize();
    if (stream.last_event_) stream.last_event_->synchronize();
  }
}

std::vector<Stream*> Streams::members(StreamSet set) {
  std::vector<Stream*> members;
  const std::lock_guard lock(mutex_);
  for (const auto& slot : slots_) {
    if ((slot->bit() & set) != 0) members.push_back(slot.get());
  }
  return members;
}

}  // namespace thc
