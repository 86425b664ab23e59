// Each case runs under many seeds: see LateDevice.

#include <array>

#include "memory/blocks.hpp"

namespace thc::test {
namespace {

template <class Scenario>
void under_many_orders(Scenario scenario) {
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    CAPTURE(seed);
    const LateDevice device({.seed = seed, .paged = seed % 2 == 0});
    scenario(device, device->streams().open({}), device->streams().open({}));
  }
}

// Work that the pool does not hear of, as through a raw pointer.
void paint_raw(Stream& stream, Block& block, std::uint8_t value) {
  const std::byte pattern{value};
  stream.queue().fill(block.address, block.bytes, {&pattern, 1});
}

// Frees `block`, whose users have work queued, and checks that `next` gets it without seeing that.
void check_reuse(const LateDevice& device, Block& block, Stream& next) {
  const std::size_t bytes = block.bytes;
  const std::byte* address = block.address;
  device->pool().free(block);
  const std::size_t waits = device.host_waits();
  Block& reused = allocate(next, bytes);
  CHECK(reused.address == address);
  CHECK(device.host_waits() == waits);
  paint_raw(next, reused, 0x77);
  next.queue().synchronize();
  device->synchronize();
  CHECK(is_painted(next, reused, 0, bytes, 0x77));
}

constexpr std::size_t size = 128 * KiB;

// Queues a copy of the first byte of `block` to `seen`.
void peek(Stream& stream, Block& block, std::byte& seen, Intent intent = Intent::read) {
  const StreamUse use(block.uses, stream, intent);
  stream.queue().read_async(&seen, block.address, 1);
}

// The driver calls of a write to a block, and of a read of it by a second stream.
std::size_t calls_to_share(const LateDevice& device, Stream& writer, Stream& reader) {
  Block& block = allocate(writer, size);
  const std::size_t before = device.driver_calls();
  paint(writer, block, 0, size, 1);
  CHECK(is_painted(reader, block, 0, size, 1));
  return device.driver_calls() - before;
}

}  // namespace

TEST_CASE("the late device exposes a missing wait", "[streams][portable]") {
  int exposed = 0;
  under_many_orders([&](const LateDevice& /*device*/, Stream& first, Stream& second) {
    Block& block = allocate(first, size);
    paint_raw(first, block, 1);
    std::byte seen{};
    second.queue().read(&seen, block.address, 1);
    exposed += seen != std::byte{1} ? 1 : 0;
  });
  CHECK(exposed >= 10);
}

TEST_CASE("work on another stream waits for earlier uses", "[streams][portable]") {
  under_many_orders([](const LateDevice& device, Stream& first, Stream& second) {
    Block& block = allocate(first, size);
    paint_raw(first, block, 1);
    CHECK(is_painted(second, block, 0, size, 1));
    paint(second, block, 0, size, 2);
    paint(first, block, 0, size / 2, 3);
    CHECK(is_painted(device->default_stream(), block, 0, size / 2, 3));
    CHECK(is_painted(device->default_stream(), block, size / 2, size / 2, 2));
  });
}

TEST_CASE("a stream waits once, not at every use", "[streams][portable]") {
  under_many_orders([](const LateDevice& device, Stream& first, Stream& second) {
    Block& block = allocate(first, size);
    paint(second, block, 0, size, 1);
    const std::size_t calls = device.driver_calls();
    paint(second, block, 0, size, 2);
    CHECK(device.driver_calls() == calls + 1);
  });
}

TEST_CASE("streams that only read a block do not wait for each other", "[streams][portable]") {
  // Declared as writes, the same uses do wait, which shows that the count would notice.
  const Intent intent = GENERATE(Intent::read, Intent::write);
  under_many_orders([&](const LateDevice& device, Stream& first, Stream& second) {
    Block& block = allocate(first, size);
    paint(first, block, 0, size, 1);
    std::array<std::byte, 7> seen{};
    peek(second, block, seen[0], intent);
    const std::size_t calls = device.driver_calls();
    for (std::size_t i = 1; i < seen.size(); ++i) {
      peek(i % 2 == 0 ? second : first, block, seen[i], intent);
    }
    CHECK(device.driver_calls() - calls == (intent == Intent::read ? 6 : 18));
    device->synchronize();
    CHECK(std::count(seen.begin(), seen.end(), std::byte{1}) == 7);
  });
}

TEST_CASE("a write waits for every reader, and readers for each write", "[streams][portable]") {
  const int streams_between = GENERATE(0, 45);
  const bool declared = GENERATE(false, true);
  int wrong = 0;
  under_many_orders([&](const LateDevice& device, Stream& first, Stream& /*second*/) {
    std::array<Stream*, 4> readers{};
    for (Stream*& reader : readers) {
      for (int extra = 0; extra < streams_between; ++extra) device->streams().open({});
      reader = &device->streams().open({});
    }
    Block& block = allocate(first, size);
    std::array<std::byte, 12> seen{};
    for (std::size_t i = 0; i < seen.size(); ++i) {
      const auto round = static_cast<std::uint8_t>(i / 4 + 1);
      if (i % 4 == 0)
        declared ? paint(first, block, 0, size, round) : paint_raw(first, block, round);
      peek(*readers[i % 4], block, seen[i]);
    }
    device->synchronize();
    for (std::size_t i = 0; i < seen.size(); ++i) {
      wrong += std::to_integer<std::size_t>(seen[i]) != i / 4 + 1 ? 1 : 0;
    }
  });
  CHECK((wrong == 0) == declared);
}

TEST_CASE("streams that are not involved cost no driver call", "[streams][portable]") {
  const LateDevice device({});
  std::vector<Stream*> streams(2000);
  for (Stream*& stream : streams) stream = &device->streams().open({});
  const std::size_t among_few = calls_to_share(device, *streams[0], *streams[1]);
  CHECK(calls_to_share(device, *streams[255], *streams[1999]) == among_few);

  for (Stream* stream : streams) stream->release();
  device->synchronize();
  Stream& reader = device->streams().open({});
  CHECK(reader.slot() == 1);
  const std::size_t before = device.driver_calls();
  device->synchronize();
  CHECK(device.driver_calls() - before == 4);  // An event and a wait for each live stream.
}

TEST_CASE("memory freed on one stream serves another, after the work", "[streams][portable]") {
  under_many_orders([](const LateDevice& device, Stream& first, Stream& second) {
    Block& block = allocate(first, size);
    paint_raw(first, block, 1);
    check_reuse(device, block, second);
  });
}

TEST_CASE("the allocating stream reuses a block only after its other users",
          "[streams][portable]") {
  const bool recorded_by_hand = GENERATE(false, true);
  under_many_orders([&](const LateDevice& device, Stream& first, Stream& second) {
    Block& block = allocate(first, size);
    if (recorded_by_hand) {
      block.uses.record(second);
      paint_raw(second, block, 1);
    } else {
      paint(second, block, 0, size, 1);
    }
    check_reuse(device, block, first);
  });
}

TEST_CASE("a released stream's work still holds its blocks", "[streams][portable]") {
  under_many_orders([](const LateDevice& device, Stream& first, Stream& /*second*/) {
    Block& block = allocate(first, size);
    paint_raw(first, block, 1);
    first.release();
    check_reuse(device, block, device->streams().open({}));
  });
}

TEST_CASE("streams beyond the 64th are ordered too", "[streams][portable]") {
  under_many_orders([](const LateDevice& device, Stream& /*first*/, Stream& /*second*/) {
    for (int extra = 0; extra < 70; ++extra) device->streams().open({});
    Stream& first = device->streams().open({});
    Block& block = allocate(first, size);
    paint(first, block, 0, size, 1);
    check_reuse(device, block, device->streams().open({}));
  });
}

TEST_CASE("trimming waits for the work on what it gives back", "[streams][portable]") {
  under_many_orders([](const LateDevice& device, Stream& first, Stream& /*second*/) {
    Block& block = allocate(first, size);
    paint(first, block, 0, size, 1);
    device->pool().free(block);
    device->pool().trim();
    device->synchronize();  // Work left over would fault here.
    CHECK(device.bytes_in_use() == 0);
  });
}

TEST_CASE("a pinned block is not reused while a stream reads it", "[streams][portable]") {
  under_many_orders([](const LateDevice& device, Stream& first, Stream& /*second*/) {
    Block& target = allocate(first, size);
    Block& source = device->pinned_pool().allocate(size);
    std::fill_n(source.address, size, std::byte{1});
    first.queue().write_async(target.address, source.address, size);
    source.uses.record(first);
    device->pinned_pool().free(source);
    std::fill_n(device->pinned_pool().allocate(size).address, size, std::byte{2});
    CHECK(is_painted(first, target, 0, size, 1));
  });
}

TEST_CASE("a deferred action runs after its streams, and not from add", "[streams][portable]") {
  under_many_orders([](const LateDevice& device, Stream& first, Stream& /*second*/) {
    Block& block = allocate(first, size);
    paint(first, block, 0, size, 9);
    std::byte seen{};
    device->deferred().add(first.as_set(), Deferred::Action([&] { seen = *block.address; }));
    CHECK(seen == std::byte{0});
    device->deferred().run_ready();
    device->synchronize();
    CHECK(seen == std::byte{9});
  });
}

}  // namespace thc::test
