#include "transfer/staging.hpp"

#include <algorithm>
#include <atomic>
#include <latch>
#include <thread>

#include "base/error.hpp"
#include "storage/asynchronous.hpp"
#include "storage/core_storage.hpp"
#include "storage/create.hpp"
#include "support/catch.hpp"
#include "support/late_backend.hpp"
#include "support/sanitizers.hpp"
#include "transfer/bytes.hpp"
#include "transfer/ring.hpp"

namespace thc::test {
namespace {

using Data = std::vector<std::byte>;
using transfer::End;
using transfer::Ring;
constexpr ElementType uint8 = ElementType::uint8;
constexpr ElementType uint16 = ElementType::uint16;

struct ThreadCount {
  explicit ThreadCount(int count) { workers::set_thread_count(count); }
  ~ThreadCount() { workers::set_thread_count(0); }
};

// Memory on a device, which starts one byte off any alignment.
class Askew {
 public:
  Askew(Stream& stream, std::size_t bytes) : stream_(stream), scratch_(&stream, bytes + 1) {}
  End as(ElementType type) const { return {scratch_.address() + 1, type, &stream_}; }

  // Bypasses staging.
  bool holds(const Data& expected) const {
    Data found(expected.size());
    stream_.queue().read(found.data(), as(uint8).address, found.size());
    return same_bytes(found, expected);
  }

 private:
  Stream& stream_;
  transfer::Scratch scratch_;
};

End on_host(Data& data, ElementType type) { return {data.data(), type, nullptr}; }

Data converted(Data data, ElementType from, ElementType to) {
  const std::size_t count = data.size() / element_size(from);
  Data result(count * element_size(to));
  transfer::copy(on_host(result, to), on_host(data, from), count, Conversion::torch7);
  return result;
}

std::size_t peak_pinned(Device& device) {
  return device.pinned_pool().statistics().peak_held_bytes;
}

// Up and down again, from memory and through a producer and a consumer.
void check_both_ways(Stream& stream, ElementType host_type, ElementType device_type,
                     std::size_t count) {
  CAPTURE(element_name(host_type), element_name(device_type), count);
  constexpr Conversion mode = Conversion::torch7;
  for (const bool by_chunks : {false, true}) {
    CAPTURE(by_chunks);
    Data source = distinct_bytes(count * element_size(host_type), by_chunks ? 1 : 2);
    const Data there = converted(source, host_type, device_type);
    const Askew device(stream, there.size());
    Data back(source.size());
    if (by_chunks) {
      const auto produce = [&](std::span<std::byte> chunk, std::size_t offset) {
        std::memcpy(chunk.data(), &source[offset], chunk.size());
      };
      const auto consume = [&](std::span<std::byte> chunk, std::size_t offset) {
        std::memcpy(&back[offset], chunk.data(), chunk.size());
        std::memset(chunk.data(), 0, chunk.size());
      };
      transfer::write_from(produce, host_type, device.as(device_type), count, mode);
      transfer::read_into(consume, host_type, device.as(device_type), count, mode);
    } else {
      transfer::copy(device.as(device_type), on_host(source, host_type), count, mode);
      std::memset(source.data(), 0, source.size());
      transfer::copy(on_host(back, host_type), device.as(device_type), count, mode);
    }
    CHECK(device.holds(there));
    CHECK(same_bytes(back, converted(there, device_type, host_type)));
  }
}

void check_all_routes(Stream& stream) {
  for (const std::size_t count : {std::size_t{3}, 8 * MiB + 5}) {
    check_both_ways(stream, uint8, uint8, 2 * count);
    // TSan takes minutes to watch so many bytes being converted one by one.
    const std::size_t converting = under_tsan() ? std::min(count, MiB + 5) : count;
    check_both_ways(stream, uint8, uint16, 2 * converting);
    check_both_ways(stream, uint16, uint8, converting);
  }
}

}  // namespace

TEST_CASE("Chunks arrive whole on every route, at any alignment", "[transfer]") {
  const ThreadCount threads(3);
  check_all_routes(default_stream());
}

TEST_CASE("A buffer of the ring is not reused before the device has finished with it",
          "[transfer]") {
  const int count = GENERATE(1, 4);
  const ThreadCount threads(count);
  const LateDevice late({.seed = static_cast<std::uint64_t>(count)});
  check_all_routes(late->default_stream());
  CHECK(late->pinned_pool().statistics().peak_live_bytes == count * 4 * MiB);
}

TEST_CASE("Workers share the chunks of a transfer of a few MiB", "[transfer]") {
  const ThreadCount threads(3);
  const LateDevice late({.seed = GENERATE(1U, 2U)});
  check_both_ways(late->default_stream(), uint8, uint8, 2 * MiB + 1);
  check_both_ways(late->default_stream(), uint16, uint8, MiB + 4099);
}

TEST_CASE("An upload's last buffers are not handed to the next while in flight", "[transfer]") {
  const ThreadCount threads(2);
  const LateDevice late({.seed = GENERATE(1U, 2U, 3U)});
  Stream& stream = late->default_stream();
  const Data first = distinct_bytes(16 * MiB, 1);
  const Data second = distinct_bytes(16 * MiB, 2);
  const Askew here(stream, first.size());
  const Askew there(stream, second.size());
  transfer::upload(stream, here.as(uint8).address, first.data(), first.size());
  transfer::upload(stream, there.as(uint8).address, second.data(), second.size());
  CHECK(here.holds(first));
  CHECK(there.holds(second));
}

TEST_CASE("Staging takes pinned memory only when it is needed, and gives it back", "[transfer]") {
  const ThreadCount threads(2);
  const LateDevice late({});
  Stream& stream = late->default_stream();
  const Askew device(stream, 16 * MiB);
  const Data data = distinct_bytes(16 * MiB);
  transfer::upload(stream, device.as(uint8).address, data.data(), 64 * KiB);
  CHECK(peak_pinned(*late) == 0);

  Block& pinned = late->pinned_pool().allocate(16 * MiB);
  std::memcpy(pinned.address, data.data(), data.size());
  transfer::upload(stream, device.as(uint8).address, pinned.address, data.size());
  CHECK(late->pinned_pool().statistics().peak_live_bytes == 16 * MiB);
  CHECK(device.holds(data));

  transfer::upload(stream, device.as(uint8).address, data.data(), data.size());
  CHECK(late->pinned_pool().statistics().peak_live_bytes > 16 * MiB);
  late->pinned_pool().free(pinned);
  CHECK(late->pinned_pool().statistics().live_bytes == 0);
}

TEST_CASE("Pinned memory stays under its cap however many transfers are under way", "[transfer]") {
  constexpr int callers = 24;
  const ThreadCount threads(4);
  const LateDevice late({});
  const Data data = distinct_bytes(MiB + 3);
  std::latch all_under_way(callers);
  std::atomic<int> correct{0};
  const auto call = [&](Stream* stream) {
    const Askew device(*stream, data.size());
    const auto produce = [&](std::span<std::byte> chunk, std::size_t offset) {
      if (offset == 0) all_under_way.arrive_and_wait();
      std::memcpy(chunk.data(), &data[offset], chunk.size());
    };
    transfer::write_from(produce, uint8, device.as(uint8), data.size(), Conversion::saturate);
    if (device.holds(data)) ++correct;
  };
  std::vector<std::thread> running;
  running.reserve(callers);
  for (int each = 0; each < callers; ++each) running.emplace_back(call, &late->streams().open({}));
  for (std::thread& thread : running) thread.join();
  CHECK(correct == callers);
  CHECK(late->pinned_pool().statistics().peak_live_bytes == Ring::pinned_budget);
  CHECK(peak_pinned(*late) < 128 * MiB);
}

TEST_CASE("A transfer completes with no room for pinned buffers or a temporary", "[transfer]") {
  const LateDevice late({.total_memory = 2 * MiB, .paged = false});
  Stream& stream = late->default_stream();
  Data bytes = distinct_bytes(MiB - KiB);
  const transfer::Scratch device(&stream, 2 * bytes.size());
  const End words{device.address(), uint16, &stream};
  transfer::copy(words, on_host(bytes, uint8), bytes.size(), Conversion::torch7);
  Data back(bytes.size());
  transfer::copy(on_host(back, uint8), words, bytes.size(), Conversion::torch7);
  CHECK(same_bytes(back, bytes));
  CHECK(peak_pinned(*late) == 0);
}

TEST_CASE("The host converts float64 for a device that cannot", "[transfer]") {
  constexpr ElementType float64 = ElementType::float64;
  const LateDevice late({.fp64 = false});
  Stream& stream = late->default_stream();
  const std::size_t count = GENERATE(4095, 4096, 300'000);
  check_both_ways(stream, uint16, float64, count);

  Data words = distinct_bytes(2 * count);
  const Askew device(stream, 8 * count);
  transfer::copy(device.as(uint16), on_host(words, uint16), count, Conversion::torch7);
  transfer::copy(device.as(float64), device.as(uint16), count, Conversion::torch7);
  CHECK(device.holds(converted(words, uint16, float64)));
}

TEST_CASE("An exception from a producer or a consumer ends the transfer", "[transfer]") {
  const ThreadCount threads(GENERATE(1, 3));
  const LateDevice late({});
  constexpr std::size_t count = 64 * MiB;
  const Askew device(late->default_stream(), count);
  std::atomic<int> calls{0};
  const auto cancel = [&](std::span<std::byte> /*chunk*/, std::size_t /*offset*/) {
    if (++calls >= 3) fail(ErrorCode::cancelled, "cancelled");
  };
  const bool writing = GENERATE(true, false);
  CHECK_THROWS_AS(
      writing ? transfer::write_from(cancel, uint8, device.as(uint8), count, Conversion::saturate)
              : transfer::read_into(cancel, uint8, device.as(uint8), count, Conversion::saturate),
      Error);
  CHECK(calls <= 2 + workers::thread_count());
  REQUIRE(late->pinned_pool().statistics().live_bytes == 0);
  // Work that was still queued would now fault.
  late->pinned_pool().trim();
  late->synchronize();
}

TEST_CASE("A lane takes its own stripe in order, and then helps with the others", "[transfer]") {
  const ThreadCount threads(3);
  Ring ring(nullptr, 75, 1, 3, 10);
  ring.divide_into_stripes();
  CHECK(ring.claim(2)->begin == 60);
  std::vector<std::size_t> ends;
  while (const auto chunk = ring.claim(1)) ends.push_back(chunk->end);
  CHECK(ends == std::vector<std::size_t>{40, 50, 60, 75, 10, 20, 30});
}

TEST_CASE("With a thread count of one, a transfer stays on the caller's thread", "[transfer]") {
  const ThreadCount threads(1);
  const Askew device(default_stream(), 9 * MiB);
  std::atomic<std::size_t> here{0};
  const auto produce = [&, caller = std::this_thread::get_id()](std::span<std::byte> chunk,
                                                                std::size_t /*offset*/) {
    if (std::this_thread::get_id() == caller) here += chunk.size();
  };
  transfer::write_from(produce, uint8, device.as(uint8), 9 * MiB, Conversion::saturate);
  CHECK(here == 9 * MiB);
}

TEST_CASE("An asynchronous write does not wait, and keeps its pinned block from reuse",
          "[transfer]") {
  const LateDevice late({.seed = GENERATE(1U, 2U, 3U, 4U)});
  Stream& stream = late->streams().open({});
  const Data data = distinct_bytes(4 * KiB);
  const Held storage(&storage::new_pooled(uint8, 4 * KiB, late->default_stream()));
  Block& pinned = late->pinned_pool().allocate(data.size());
  std::memcpy(pinned.address, data.data(), data.size());

  const std::size_t waits = late.host_waits();
  storage::start_write(*storage, storage::whole(*storage), pinned.address, &stream);
  late->pinned_pool().free(pinned);
  Block& next = late->pinned_pool().allocate(data.size());
  std::memset(next.address, 0, data.size());
  Stream& reader = storage::start_read(*storage, storage::whole(*storage), next.address, nullptr);
  CHECK(late.host_waits() == waits);

  reader.queue().synchronize();
  CHECK(std::memcmp(next.address, data.data(), data.size()) == 0);
  late->pinned_pool().free(next);
  late->synchronize();
}

}  // namespace thc::test
