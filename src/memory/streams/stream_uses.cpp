#include "memory/streams/stream_uses.hpp"

#include <mutex>

namespace thc {

void StreamUses::order_before(Stream& stream, Intent intent) {
  const bool writes = intent == Intent::write;
  const std::uint64_t slot_bit = stream.slot() < 64 ? std::uint64_t{1} << stream.slot() : 0;
  std::unique_lock lock(lock_);
  if (!writes && (ordered_slots_ & slot_bit) != 0) return;
  const StreamSet awaited = writes ? writers_ | readers_ : writers_;
  if (!stream.must_wait_for(awaited)) return;
  const std::uint32_t& count = writes ? use_count_ : write_count_;
  const std::uint32_t count_before = count;
  lock.unlock();

  stream.wait_for(awaited);

  lock.lock();
  if (count != count_before) return;
  if (writes) {
    // From now on, a wait for this stream covers all the earlier uses.
    writers_ = stream.as_set();
    readers_ = 0;
    ++use_count_;
  } else {
    ordered_slots_ |= slot_bit;
  }
}

void StreamUses::add(StreamSet users, Intent intent) noexcept {
  if (users == 0) return;
  const std::lock_guard lock(lock_);
  ++use_count_;
  if (intent == Intent::write) {
    ++write_count_;
    writers_ |= users;
    ordered_slots_ = 0;
  } else {
    readers_ |= users;
  }
  ever_.store(ever() | users, std::memory_order_relaxed);
}

}  // namespace thc
