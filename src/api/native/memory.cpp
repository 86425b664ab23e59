#include <limits>
#include <optional>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"

namespace thc::native {

void memory_get_info(Device& device, thc_memory_info& info) {
  device.require_usable();
  const PoolStatistics pool = device.pool().statistics();
  info.live_bytes = static_cast<int64_t>(pool.live_bytes);
  info.peak_live_bytes = static_cast<int64_t>(pool.peak_live_bytes);
  info.held_bytes = static_cast<int64_t>(pool.held_bytes);
  info.peak_held_bytes = static_cast<int64_t>(pool.peak_held_bytes);
  info.free_bytes = static_cast<int64_t>(device.free_bytes());
  info.limit_bytes = pool.limit ? static_cast<int64_t>(*pool.limit) : THC_MEMORY_UNLIMITED;
  const PoolStatistics pinned = device.pinned_pool().statistics();
  info.pinned_live_bytes = static_cast<int64_t>(pinned.live_bytes);
  info.pinned_held_bytes = static_cast<int64_t>(pinned.held_bytes);
}

void memory_set_limit(Device& device, int64_t bytes) {
  require_between(bytes, "bytes", THC_MEMORY_UNLIMITED, std::numeric_limits<int64_t>::max());
  device.require_usable();
  std::optional<std::size_t> limit;
  if (bytes != THC_MEMORY_UNLIMITED) limit = static_cast<std::size_t>(bytes);
  device.pool().set_limit(limit);
  device.pinned_pool().set_limit(limit);
}

void memory_trim(Device& device) {
  device.require_usable();
  device.deferred().run_all();
  // A pinned storage is a memory to the host, so its block comes back through the host's notices.
  Device::host().deferred().run_all();
  device.pool().trim();
  device.pinned_pool().trim();
}

void memory_reset_peaks(Device& device) {
  device.require_usable();
  device.pool().reset_peaks();
  device.pinned_pool().reset_peaks();
}

}  // namespace thc::native
