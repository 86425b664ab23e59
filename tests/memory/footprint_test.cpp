// How much the pool holds beyond what is live, and what it does near the system's limits.

#include <sys/resource.h>

#include <chrono>
#include <cstring>
#include <thread>

#include "backend/host/memory.hpp"
#include "base/host_budget.hpp"
#include "base/system_file.hpp"
#include "memory/blocks.hpp"
#include "support/child_process.hpp"
#include "support/sanitizers.hpp"
#include "support/scratch_directory.hpp"

namespace thc::test {
namespace {

std::unique_ptr<Device> fresh_host() {
  return std::make_unique<Device>(backend::get(backend::Kind::host), 0, PoolOptions{});
}

// Waits, with a generous deadline, for the pool to hold at most `bytes`.
bool shrinks_to(Pool& pool, std::size_t bytes) {
  for (int poll = 0; poll < 3000 && pool.statistics().held_bytes > bytes; ++poll) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return pool.statistics().held_bytes <= bytes;
}

std::size_t address_space_in_use() {
  return keyed_number(read_system_file("/proc/self/status"), "VmSize:").value_or(0) * KiB;
}

}  // namespace

TEST_CASE("ever larger requests hold at most twice the peak", "[pool][footprint]") {
  const FreshDevice device;
  for (std::size_t bytes = 22 * MiB; bytes <= 60 * MiB; bytes += 2 * MiB) {
    device->pool().free(allocate(*device, bytes));
    device->pinned_pool().free(device->pinned_pool().allocate(bytes));
  }
  CHECK(device->pool().statistics().peak_held_bytes <= 120 * MiB);
  CHECK(device->pinned_pool().statistics().peak_held_bytes <= 120 * MiB);
}

TEST_CASE("expected blocks cost one request to the device", "[pool][footprint][portable]") {
  const LateDevice device({.total_memory = 64 * GiB, .paged = GENERATE(true, false)});
  const std::size_t bytes = GENERATE(256 * KiB, 2 * MiB);
  const std::vector sizes(32 * MiB / bytes, bytes);
  for (int round = 0; round < 2; ++round) {
    device->pool().expect(sizes, device->default_stream());
    const std::size_t calls = device.driver_calls();
    std::vector<Block*> blocks(sizes.size());
    for (Block*& block : blocks) block = &allocate(*device, bytes);
    CHECK(device.driver_calls() == calls);
    CHECK(device->pool().statistics().held_bytes == 32 * MiB);
    for (Block* block : blocks) device->pool().free(*block);
  }
  device->pool().trim();
  CHECK(device.bytes_in_use() == 0);
}

TEST_CASE("a loop over several sizes of slab becomes warm", "[pool][footprint][portable]") {
  const LateDevice device({.paged = false});
  const auto round = [&] {
    for (const std::size_t bytes : {4 * KiB, 3 * MiB, 40 * MiB, 102 * MiB, 160 * MiB}) {
      device->pool().free(allocate(*device, bytes));
    }
  };
  round();
  round();
  const std::size_t calls = device.driver_calls();
  round();
  CHECK(device.driver_calls() == calls);
}

TEST_CASE("the limit bounds idle pinned memory, and refuses none", "[pool][footprint][portable]") {
  const LateDevice device({.pool = {.limit = 48 * MiB}});
  PinnedPool& pinned = device->pinned_pool();
  for (std::size_t bytes = 30 * MiB; bytes <= 40 * MiB; bytes += 2 * MiB) {
    pinned.free(pinned.allocate(bytes));
  }
  CHECK(pinned.statistics().peak_held_bytes <= 48 * MiB);
  CHECK(pinned.allocate(100 * MiB).bytes == 100 * MiB);
}

TEST_CASE("a small block does not keep a slab that is most of the limit", "[pool][footprint]") {
  const std::size_t small = GENERATE(4 * KiB, 4 * MiB, 24 * MiB - 256);
  const FreshDevice device({.limit = 128 * MiB});
  device->pool().free(allocate(*device, 100 * MiB));
  Block& kept = allocate(*device, small);
  CHECK(exhaustion_of([&] { device->pool().free(allocate(*device, 104 * MiB)); }).empty());
  device->pool().free(kept);
}

TEST_CASE("a limit of less than a page can be used in full", "[pool][footprint]") {
  const FreshDevice device({.limit = MiB});
  Block& first = allocate(*device, 4);
  Block& second = allocate(*device, 900 * KiB);
  paint(device->default_stream(), second, 0, 900 * KiB, 7);
  CHECK(is_painted(device->default_stream(), second, 0, 900 * KiB, 7));
  CHECK_FALSE(exhaustion_of([&] { allocate(*device, 200 * KiB); }).empty());
  device->pool().free(first);
  device->pool().free(second);
  device->pool().free(allocate(*device, MiB));
}

TEST_CASE("unused host memory goes back by itself, also after a fork",
          "[pool][footprint][portable]") {
  const auto host = fresh_host();
  const auto goes_back = [&] {
    Block& block = allocate(*host, 512 * MiB);
    *block.address = std::byte{1};
    host->pool().free(block);
    return shrinks_to(host->pool(), 64 * MiB);
  };
  CHECK(goes_back());
  host->pool().free(allocate(*host, 512 * MiB));  // The child inherits a timer with no thread.
  if (!under_tsan()) CHECK_CHILD(run_forked(goes_back));
  host->pool().trim();
}

TEST_CASE("host memory that a loop keeps using stays mapped", "[pool][footprint][portable]") {
  using Clock = std::chrono::steady_clock;
  const auto host = fresh_host();
  const std::size_t bytes = 256 * MiB;
  const auto start = Clock::now();
  auto last_free = start;
  for (std::uint8_t round = 0; last_free - start < std::chrono::milliseconds(2200); ++round) {
    Block& block = allocate(*host, bytes);
    const bool stalled = Clock::now() - last_free > std::chrono::milliseconds(900);
    if (round != 0 && !stalled) REQUIRE(block.address[bytes - 1] == std::byte{round});
    block.address[bytes - 1] = static_cast<std::byte>(round + 1);
    last_free = Clock::now();
    host->pool().free(block);
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  host->pool().trim();
}

TEST_CASE("the host refuses what its cgroup has no room for", "[pool][footprint][portable]") {
  const ScratchDirectory root;
  root.write("memory.max", std::to_string(256 * MiB));
  root.write("memory.current", std::to_string(150 * MiB));
  HostBudget budget(Cgroup(root.write("membership", "0::/\n"), root.path()));
  backend::host::HostMemory memory(256 * MiB, &budget);
  CHECK(memory.allocate(200 * MiB) == nullptr);
  std::byte* const first = memory.allocate(64 * MiB);
  REQUIRE(first != nullptr);
  SKIP_UNLESS(budget.available() != 106 * MiB, "this system calls every page resident");

  // The cgroup does not count untouched pages yet, so the budget must.
  CHECK(memory.allocate(64 * MiB) == nullptr);
  std::memset(first, 1, 64 * MiB);
  root.write("memory.current", std::to_string(214 * MiB));
  CHECK(budget.available() == 42 * MiB);
  memory.deallocate(first, 64 * MiB);
}

TEST_CASE("under ulimit -v the pool leaves the program its address space",
          "[pool][footprint][portable]") {
  CHECK_CHILD(run_child_test("child: a limited address space"));
}

TEST_CASE("child: a limited address space", "[.]") {
  const auto host = fresh_host();
  const std::size_t before = address_space_in_use();
  SKIP_UNLESS(before < GiB, "a sanitizer needs its address space");
  const rlimit limit{before + GiB, before + GiB};
  REQUIRE(setrlimit(RLIMIT_AS, &limit) == 0);
  allocate(*host, 4 * MiB);
  allocate(*host, 16);
  CHECK(address_space_in_use() - before <= 40 * MiB);
  for (std::size_t bytes = 100 * MiB; bytes <= 700 * MiB; bytes += 50 * MiB) {
    host->pool().free(allocate(*host, bytes));
  }
  CHECK(exhaustion_of([&] { allocate(*host, 1100 * MiB); }).find("ulimit -v") != std::string::npos);
}

}  // namespace thc::test
