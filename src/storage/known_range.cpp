#include "storage/known_range.hpp"

#include <functional>
#include <iterator>
#include <mutex>

#include "base/lazy.hpp"
#include "base/process.hpp"

namespace thc::storage {
namespace {

struct Ranges {
  ForkSafeMutex mutex{LockRank::leaf};
  KnownRange::Entries by_start;
};
Lazy<Ranges> known_ranges;

}  // namespace

KnownRange::KnownRange(Device& device, const std::byte* address, std::size_t bytes,
                       bool read_only) {
  Ranges& all = known_ranges.get();
  const std::lock_guard lock(all.mutex);
  place_ = all.by_start.emplace(address, Entry{&device, address + bytes, read_only});
}

KnownRange::~KnownRange() {
  Ranges& all = *known_ranges.peek();
  const std::lock_guard lock(all.mutex);
  all.by_start.erase(place_);
}

std::optional<KnownRange::Entry> KnownRange::find(const void* address) {
  Ranges* all = known_ranges.peek();
  if (all == nullptr) return std::nullopt;
  const std::lock_guard lock(all->mutex);
  const auto next = all->by_start.upper_bound(address);
  if (next == all->by_start.begin()) return std::nullopt;
  const Entry& entry = std::prev(next)->second;
  if (!std::less<const void*>()(address, entry.end)) return std::nullopt;
  return entry;
}

}  // namespace thc::storage
