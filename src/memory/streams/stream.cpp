#include "memory/streams/stream.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

#include "base/error.hpp"
#include "memory/device.hpp"

namespace thc {
namespace {

// See Note [Stream sets]. A digit counts `weight` slots, and has `radix` bits from bit `shift` on.
struct SlotDigit {
  std::size_t weight;
  unsigned radix;
  unsigned shift;
};
constexpr std::array<SlotDigit, 5> slot_digits{
    {{8640, 6, 58}, {1440, 6, 52}, {240, 6, 46}, {40, 6, 40}, {1, 40, 0}}};
// A stream in a later slot has every bit, and is ordered against all streams.
constexpr std::size_t numbered_slots = slot_digits[0].weight * slot_digits[0].radix;

StreamSet set_of_slot(std::size_t slot) {
  if (slot >= numbered_slots) return Streams::all;
  StreamSet set = 0;
  for (const SlotDigit& digit : slot_digits) {
    set |= StreamSet{1} << (digit.shift + slot / digit.weight % digit.radix);
  }
  return set;
}

// Visits the slots of `set` below `end`. The digits before `place` are chosen, and add up to
// `base`.
template <class Visit>
void visit_slots(StreamSet set, std::size_t end, const Visit& visit, std::size_t place = 0,
                 std::size_t base = 0) {
  if (base >= end) return;
  if (place == slot_digits.size()) return visit(base);
  const SlotDigit& digit = slot_digits[place];
  StreamSet values = (set >> digit.shift) & ((StreamSet{1} << digit.radix) - 1);
  for (; values != 0; values &= values - 1) {
    visit_slots(set, end, visit, place + 1, base + digit.weight * std::countr_zero(values));
  }
}

}  // namespace

Stream::Stream(Device& device, std::size_t slot, bool immediate)
    : device_(device),
      slot_(slot),
      set_(immediate ? 0 : set_of_slot(slot)),
      others_(slot < numbered_slots ? ~set_ : Streams::all) {}

void Stream::retain() noexcept {
  if (slot_ != 0) references_.fetch_add(1, std::memory_order_relaxed);
}

void Stream::release() noexcept {
  if (slot_ == 0 || references_.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  if (!device_.usable()) return;
  if (set_ == 0) {
    queue_.reset();
  } else {
    const std::lock_guard lock(mutex_);
    // If no event can stand for the queued work, wait for that work now.
    if (!ignoring_errors([&] { last_event_ = queue_->record(false); })) {
      ignoring_errors([&] { queue_->synchronize(); });
    }
    queue_.reset();
  }
  device_.streams().retire(*this);
}

void Stream::wait_for_others(StreamSet set) {
  device_.streams().fence(set, this).hold_back(*queue_);
}

std::shared_ptr<backend::Event> Stream::mark() {
  const std::lock_guard lock(mutex_);
  return queue_ ? queue_->record(false) : last_event_;
}

bool Stream::drained() {
  if (set_ == 0) return true;
  const std::lock_guard lock(mutex_);
  // A query that fails counts as unfinished: whoever waits for the event gets the error.
  ignoring_errors([&] {
    if (last_event_ && last_event_->finished()) last_event_.reset();
  });
  return !last_event_;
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
  vacate_drained(8);
  if (vacant_.empty()) add_slot();
  Stream& stream = *slots_[vacant_.front()];
  stream.entry_ = open_.emplace(queue->native(), &stream);
  std::pop_heap(vacant_.begin(), vacant_.end(), std::greater{});
  vacant_.pop_back();
  std::unique_lock stream_lock(stream.mutex_, std::defer_lock);
  if (stream.set_ != 0) stream_lock.lock();
  stream.queue_ = std::move(queue);
  stream.references_ = 1;
  return stream;
}

void Streams::add_slot() {
  const std::size_t slot = slots_.size();
  draining_.reserve(std::bit_ceil(slot + 1));
  vacant_.reserve(std::bit_ceil(slot + 1));
  slots_.push_back(std::unique_ptr<Stream>(new Stream(device_, slot, device_.info().immediate)));
  vacant_.push_back(slot);
}

void Streams::retire(Stream& stream) noexcept {
  const std::lock_guard lock(mutex_);
  open_.erase(stream.entry_);
  draining_.push_back(&stream);
}

// The search stops after `max_unfinished` streams, so that a long backlog does not slow each call.
void Streams::vacate_drained(std::size_t max_unfinished) {
  auto kept = draining_.begin();
  auto next = kept;
  for (; next != draining_.end() && max_unfinished != 0; ++next) {
    if ((*next)->drained()) {
      vacant_.push_back((*next)->slot_);
      std::push_heap(vacant_.begin(), vacant_.end(), std::greater{});
    } else {
      *kept++ = *next;
      --max_unfinished;
    }
  }
  draining_.erase(kept, next);
}

Stream* Streams::find(void* native) {
  const std::lock_guard lock(mutex_);
  for (auto [entry, end] = open_.equal_range(native); entry != end; ++entry) {
    if (entry->second->alive()) return entry->second;
  }
  return nullptr;
}

Fence Streams::mark(StreamSet set, const Stream* except) {
  Fence fence;
  if (set == 0 || default_->set_ == 0) return fence;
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
    if (stream.set_ == 0 || (stream.set_ & ~set) != 0 || &stream == except) continue;
    const std::lock_guard lock(stream.mutex_);
    if (stream.queue_) stream.queue_->synchronize();
    if (stream.last_event_) stream.last_event_->synchronize();
  }
}

std::vector<Stream*> Streams::members(StreamSet set) {
  std::vector<Stream*> members;
  const std::lock_guard lock(mutex_);
  if (set == all) {
    vacate_drained(draining_.size());
    members = draining_;
    for (const auto& entry : open_) members.push_back(entry.second);
  } else {
    visit_slots(set, slots_.size(),
                [&](std::size_t slot) { members.push_back(slots_[slot].get()); });
  }
  return members;
}

}  // namespace thc
