#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "base/cgroup.hpp"
#include "base/process.hpp"

namespace thc {

// Note [Overcommit]. Linux grants more memory than it has, finds each page when it is first
// touched, and kills the process if there is none. So whoever takes host memory asks here first.
// What is available is the free memory of the machine and the cgroup, less the pages that libthc
// has granted and nobody has touched yet.
class HostBudget {
 public:
  // The first call must come with no lock held, so back ends make it when they start.
  static HostBudget& get();
  explicit HostBudget(Cgroup cgroup = Cgroup()) : cgroup_(std::move(cgroup)) {}

  std::size_t available();
  // Whether `bytes` more can be taken. Small requests seldom read the system's files.
  bool admits(std::size_t bytes);
  // Counts a range against the budget until its pages are touched, or until `forget`.
  void promise(std::span<std::byte> range) noexcept;
  void forget(std::byte* start) noexcept;

 private:
  // These two need the lock.
  std::size_t system_free_bytes() const;
  std::size_t untouched_bytes();

  const Cgroup cgroup_;
  ForkSafeMutex mutex_{LockRank::leaf};
  std::map<std::byte*, std::size_t> promised_;  // Ranges that may have untouched pages.
  std::size_t promised_bytes_ = 0;
  std::size_t allowance_ = 0;  // This much more is admitted before the next look at the system.
};

// The limit of `ulimit -v`, if there is one.
std::optional<std::size_t> address_space_limit() noexcept;

}  // namespace thc
