#include "memory/streams/stream_uses.hpp"

#include <mutex>

namespace thc {

void StreamUses::finish_use(StreamSet users, StreamSet awaited, std::uint32_t version) noexcept {
  if (users == 0) return;
  const std::lock_guard lock(lock_);
  if (version == version_) unordered_ &= ~awaited;
  ++version_;
  unordered_ |= users;
  ever_.store(ever() | users, std::memory_order_relaxed);
}

StreamUse::StreamUse(StreamUses& uses, Stream& stream) : uses_(uses), stream_(stream) {
  if (stream.bit() == 0) return;
  {
    const std::lock_guard lock(uses.lock_);
    awaited_ = stream.others_in(uses.unordered_);
    version_ = uses.version_;
  }
  stream.wait_for(awaited_);
}

}  // namespace thc
