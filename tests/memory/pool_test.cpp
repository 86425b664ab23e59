#include <atomic>
#include <mutex>
#include <thread>

#include "memory/blocks.hpp"
#include "support/sanitizers.hpp"

namespace thc::test {

TEST_CASE("a warm allocation and free call no driver", "[pool][portable]") {
  const LateDevice device({});
  for (const std::size_t bytes : {std::size_t{1}, 4 * KiB, 500 * KiB, 50 * MiB}) {
    device->pool().free(allocate(*device, bytes));
    const std::size_t calls = device.driver_calls();
    for (int round = 0; round < 100; ++round) device->pool().free(allocate(*device, bytes));
    CHECK(device.driver_calls() == calls);
  }
}

TEST_CASE("exhaustion gives the sizes, empties the cache and is safe to retry", "[pool]") {
  const FreshDevice device({.limit = 64 * MiB});
  Pool& pool = device->pool();
  Block& kept = allocate(*device, 40 * MiB);
  pool.free(allocate(*device, 4 * KiB));

  const std::string message = exhaustion_of([&] { allocate(*device, 30 * MiB); });
  for (const char* part : {"out of memory", "asked for 31457280 bytes", "live 41943040 bytes",
                           "held 41943040 bytes", "free 25165824 bytes", "limit 67108864 bytes"}) {
    CAPTURE(message, part);
    CHECK(message.find(part) != std::string::npos);
  }
  CHECK_FALSE(exhaustion_of([&] { allocate(*device, SIZE_MAX); }).empty());

  pool.free(kept);
  pool.free(allocate(*device, 64 * MiB));
}

TEST_CASE("idle pages move to a request that no gap can hold", "[pool]") {
  SKIP_UNLESS(!under_tsan(), slow_under_tsan);
  const FreshDevice device({.limit = 128 * MiB});
  SKIP_UNLESS(device.paged(), "slabs cannot move");
  Pool& pool = device->pool();
  Stream& stream = device->default_stream();
  std::vector<Block*> blocks;
  for (std::uint8_t index = 0; index < 16; ++index) {
    blocks.push_back(&allocate(*device, 8 * MiB));
    paint(stream, *blocks.back(), 0, 8 * MiB, index);
  }
  for (std::size_t index = 0; index < 16; index += 2) pool.free(*blocks[index]);

  Block& large = allocate(*device, 64 * MiB);
  paint(stream, large, 0, 64 * MiB, 0xff);
  for (std::uint8_t index = 1; index < 16; index += 2) {
    CHECK(is_painted(stream, *blocks[index], 0, 8 * MiB, index));
    pool.free(*blocks[index]);
  }
  pool.free(large);
}

TEST_CASE("blocks freed on a thread that has ended are not stranded", "[pool][portable]") {
  const LateDevice device({.total_memory = 8 * MiB});
  std::vector<Block*> blocks(2048);
  for (Block*& block : blocks) block = &allocate(*device, 4 * KiB);
  std::thread([&] {
    for (Block* block : blocks) device->pool().free(*block);
  }).join();
  CHECK(allocate(*device, 8 * MiB).bytes == 8 * MiB);
}

TEST_CASE("many freed small blocks are reused, for their own size or another", "[pool][portable]") {
  const LateDevice device({});
  for (const std::size_t bytes : {4 * KiB, 4 * KiB, KiB, 256 * KiB}) {
    std::vector<Block*> blocks(12 * MiB / bytes);
    for (Block*& block : blocks) block = &allocate(*device, bytes);
    CHECK(device->pool().statistics().live_bytes == 12 * MiB);
    for (Block* block : blocks) device->pool().free(*block);
  }
  CHECK(device->pool().statistics().peak_held_bytes <= 14 * MiB);
  device->pool().trim();
  CHECK(device.bytes_in_use() == 0);
}

TEST_CASE("threads that pass blocks around never share one", "[pool][portable][threads]") {
  const LateDevice device({.pool = {.limit = 96 * MiB}});
  std::array<std::atomic<Block*>, 16> exchange{};
  std::atomic<int> clashes{0};
  const auto stamp = [](Block& block) -> Block*& {
    return *reinterpret_cast<Block**>(block.address);
  };
  const auto retire = [&](Block* block) {
    if (block == nullptr) return;
    if (stamp(*block) != block) ++clashes;
    device->pool().free(*block);
  };
  std::vector<std::thread> threads;
  for (std::size_t id = 0; id < 6; ++id) {
    threads.emplace_back([&, id] {
      for (std::size_t round = 0; round < 4000; ++round) {
        Block& block = allocate(*device, std::size_t{8} << ((round * 7 + id) % 19));
        stamp(block) = &block;
        retire(exchange[(round + id * 5) % exchange.size()].exchange(&block));
        if (round % 997 == 0) device->pool().trim();
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (auto& slot : exchange) retire(slot);

  CHECK(clashes == 0);
  CHECK(device->pool().statistics().live_bytes == 0);
  device->pool().trim();
  CHECK(device.bytes_in_use() == 0);
}

TEST_CASE("the plain allocator holds only what is live", "[pool]") {
  const FreshDevice device({.limit = {}, .plain = true});
  Block& first = allocate(*device, 4 * KiB);
  Block& second = allocate(*device, 3 * MiB);
  CHECK(device->pool().statistics().held_bytes == 4 * KiB + 3 * MiB);
  device->pool().free(second);
  CHECK(device->pool().statistics().held_bytes == 4 * KiB);
  device->pool().free(first);
}

TEST_CASE("resetting the peaks brings them down to the present", "[pool][portable]") {
  const LateDevice device({});
  Pool& pool = device->pool();
  allocate(*device, 2 * MiB);
  pool.free(allocate(*device, 30 * MiB));
  pool.trim();
  CHECK(pool.statistics().peak_live_bytes == 32 * MiB);
  pool.reset_peaks();
  CHECK(pool.statistics().peak_live_bytes == 2 * MiB);
  CHECK(pool.statistics().peak_held_bytes == 2 * MiB);
}

TEST_CASE("pinned blocks are pooled, and not rounded to powers of two", "[pool]") {
  const FreshDevice device;
  PinnedPool& pinned = device->pinned_pool();
  Block& block = pinned.allocate(33 * MiB);
  const std::byte* address = block.address;
  CHECK(pinned.statistics().held_bytes == 34 * MiB);
  pinned.free(block);
  Block& again = pinned.allocate(33 * MiB);
  CHECK(again.address == address);
  pinned.free(again);
}

}  // namespace thc::test
