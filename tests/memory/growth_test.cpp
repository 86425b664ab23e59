#include "memory/blocks.hpp"

namespace thc::test {
namespace {

// Marks every `step`th kilobyte, which shows lost or misplaced pages without touching them all.
class Marks {
 public:
  Marks(Stream& stream, Block& block, std::size_t bytes) : stream_(stream) {
    for (std::size_t offset = 0; offset < bytes - KiB; offset += bytes / 61)
      offsets_.push_back(offset);
    offsets_.push_back(bytes - KiB);
    std::uint8_t value = 0;
    for (const std::size_t offset : offsets_) paint(stream, block, offset, 16, ++value);
  }

  bool intact(Block& block) const {
    std::uint8_t value = 0;
    return std::all_of(offsets_.begin(), offsets_.end(), [&](std::size_t offset) {
      return is_painted(stream_, block, offset, 16, ++value);
    });
  }

 private:
  Stream& stream_;
  std::vector<std::size_t> offsets_;
};

void grow_from_60_to_90_percent(Device& device, std::size_t memory) {
  Pool& pool = device.pool();
  Stream& stream = device.default_stream();
  // Neighbours on both sides, at odd addresses: it shares pages with them and cannot just extend.
  Block& before = allocate(device, 3 * MiB + 256);
  Block* block = &allocate(device, memory / 10 * 6);
  Block& after = allocate(device, 3 * MiB);
  paint(stream, before, 0, before.bytes, 0xb0);
  paint(stream, after, 0, after.bytes, 0xaf);
  const Marks marks(stream, *block, memory / 10 * 6);

  block = &pool.resize(*block, memory / 10 * 6, memory / 10 * 9, stream);
  paint(stream, *block, memory / 10 * 9 - KiB, KiB, 0xee);
  CHECK(marks.intact(*block));
  CHECK(is_painted(stream, before, 0, before.bytes, 0xb0));
  CHECK(is_painted(stream, after, 0, after.bytes, 0xaf));
  for (Block* each : {&before, block, &after}) pool.free(*each);
  pool.trim();
  CHECK(pool.statistics().held_bytes == 0);
}

}  // namespace

TEST_CASE("a block that fills 60% of the limit grows to 90%", "[pool][growth]") {
  const std::size_t limit = GENERATE(200 * MiB, GiB);
  const FreshDevice device({.limit = limit});
  SKIP_UNLESS(device.paged(), "slabs cannot grow");
  grow_from_60_to_90_percent(*device, limit);
}

TEST_CASE("a block that fills 60% of the card grows to 90%", "[pool][growth][.whole-card]") {
  const FreshDevice device;
  SKIP_UNLESS(device.paged(), "slabs cannot grow");
  const std::size_t total = device->info().total_memory;
  SKIP_UNLESS(device->free_bytes() > total / 100 * 92, "others are using the device's memory");
  grow_from_60_to_90_percent(*device, total);
}

TEST_CASE("two large blocks grow by turns with next to no copying", "[pool][growth][portable]") {
  const LateDevice device({});
  Stream& stream = device->default_stream();
  std::size_t bytes = 300 * MiB;
  std::array blocks{&allocate(*device, bytes), &allocate(*device, bytes)};
  const std::array marks{Marks(stream, *blocks[0], bytes), Marks(stream, *blocks[1], bytes)};
  for (; bytes < 2 * GiB; bytes += 64 * MiB) {
    for (Block*& block : blocks)
      block = &device->pool().resize(*block, bytes, bytes + 64 * MiB, stream);
  }
  CHECK(marks[0].intact(*blocks[0]));
  CHECK(marks[1].intact(*blocks[1]));
  CHECK(device.bytes_copied() <= 64 * MiB);
  CHECK(device->pool().statistics().peak_held_bytes <= 2 * bytes + 64 * MiB);
}

TEST_CASE("a failed growth leaves the block as it was", "[pool][growth]") {
  const FreshDevice device({.limit = 128 * MiB});
  Stream& stream = device->default_stream();
  Block& block = allocate(*device, 80 * MiB);
  Block& neighbour = allocate(*device, 2 * MiB);
  const std::byte* address = block.address;
  const Marks marks(stream, block, 80 * MiB);

  CHECK_FALSE(
      exhaustion_of([&] { device->pool().resize(block, 80 * MiB, 127 * MiB, stream); }).empty());
  CHECK(block.address == address);
  CHECK(marks.intact(block));
  CHECK(device->pool().statistics().live_bytes == 82 * MiB);
  device->pool().free(block);
  device->pool().free(neighbour);
}

TEST_CASE("shrinking gives whole chunks back", "[pool][growth]") {
  const FreshDevice device;
  SKIP_UNLESS(device.paged(), "slabs go back whole");
  Stream& stream = device->default_stream();
  Block& block = allocate(*device, GiB);
  const Marks marks(stream, block, 100 * MiB);
  CHECK(&device->pool().resize(block, GiB, 100 * MiB, stream) == &block);
  CHECK(marks.intact(block));
  CHECK(device->pool().statistics().held_bytes <= 164 * MiB);
  device->pool().free(block);
}

TEST_CASE("growing an element at a time copies each byte a few times", "[pool][growth][portable]") {
  const LateDevice device({.paged = GENERATE(true, false)});
  Block* block = &allocate(*device, 4);
  const std::size_t final_bytes = 4'000'000;
  for (std::size_t bytes = 4; bytes < final_bytes; bytes += 4) {
    block = &device->pool().resize(*block, bytes, bytes + 4, device->default_stream());
    // Others allocate meanwhile, and take the room behind it.
    if (bytes % 40'000 == 0) allocate(*device, std::min(bytes, 2 * MiB));
  }
  CHECK(device.bytes_copied() <= 4 * final_bytes);
}

}  // namespace thc::test
