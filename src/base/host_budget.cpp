#include "base/host_budget.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <limits>
#include <mutex>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "base/lazy.hpp"
#include "base/system_file.hpp"

namespace thc {
namespace {

// Counts the whole pages of `range` that have no memory behind them.
std::size_t absent_bytes(std::span<std::byte> range) noexcept {
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  range = range.subspan(std::min(range.size(), bytes_to_boundary(range.data(), page)));
  std::array<unsigned char, 4096> states{};
  std::size_t absent = 0;
  while (const std::size_t pages = std::min(states.size(), range.size() / page)) {
    if (mincore(range.data(), pages * page, states.data()) != 0) break;
    for (const unsigned char state : std::span(states).first(pages)) absent += ~state & 1;
    range = range.subspan(pages * page);
  }
  return absent * page;
}

}  // namespace

HostBudget& HostBudget::get() {
  static Lazy<HostBudget> budget;
  return budget.get();
}

std::size_t HostBudget::available() {
  const std::lock_guard lock(mutex_);
  const std::size_t untouched = untouched_bytes();
  const std::size_t free = system_free_bytes();
  return free - std::min(free, untouched);
}

bool HostBudget::admits(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  if (bytes <= allowance_) {
    allowance_ -= bytes;
    return true;
  }
  allowance_ = 0;
  const std::size_t free = system_free_bytes();
  if (bytes > free) return false;
  // Looking at pages is slow, and matters only if all that was promised would not fit.
  const std::size_t untouched =
      promised_bytes_ <= free - bytes ? promised_bytes_ : untouched_bytes();
  if (untouched > free - bytes) return false;
  allowance_ = std::min((free - bytes - untouched) / 16, 32 * MiB);
  return true;
}

void HostBudget::promise(std::span<std::byte> range) noexcept {
  const std::lock_guard lock(mutex_);
  ignoring_errors([&] {
    if (promised_.emplace(range.data(), range.size()).second) promised_bytes_ += range.size();
  });
}

void HostBudget::forget(std::byte* start) noexcept {
  const std::lock_guard lock(mutex_);
  if (const auto entry = promised_.extract(start)) promised_bytes_ -= entry.mapped();
}

std::size_t HostBudget::system_free_bytes() const {
  const std::string machine = read_system_file("/proc/meminfo");
  std::size_t free = std::numeric_limits<std::size_t>::max();
  if (const auto kibibytes = keyed_number(machine, "MemAvailable:")) {
    free = (*kibibytes + keyed_number(machine, "SwapFree:").value_or(0)) * KiB;
  }
  return std::min(free, cgroup_.free_memory().value_or(free));
}

std::size_t HostBudget::untouched_bytes() {
  std::size_t untouched = 0;
  std::erase_if(promised_, [&](const auto& entry) {
    const std::size_t absent = absent_bytes({entry.first, entry.second});
    untouched += absent;
    if (absent == 0) promised_bytes_ -= entry.second;
    return absent == 0;
  });
  return untouched;
}

std::optional<std::size_t> address_space_limit() noexcept {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return std::nullopt;
  return limit.rlim_cur;
}

}  // namespace thc
