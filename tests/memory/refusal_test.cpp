// The pool over a driver that refuses calls while other work is still queued.
#include <optional>

#include "memory/blocks.hpp"

namespace thc::test {

TEST_CASE("growth that fails at any call keeps the block, and leaves no copy under way",
          "[pool][growth][portable]") {
  constexpr std::size_t size = 10 * MiB;
  for (int refused = 0;; ++refused) {
    // There is no room for a copy, and its neighbours share its first and last pages.
    const LateDevice device({.pool = {.limit = 24 * MiB}});
    Stream& stream = device->default_stream();
    allocate(stream, MiB + 256);
    Block& block = allocate(stream, size);
    allocate(stream, 2 * MiB);
    paint(stream, block, 0, size, 7);

    int calls = 0;
    device.refuse_when([&] { return calls++ == refused; });
    Block* now = &block;
    ignoring_errors([&] { now = &device->pool().resize(block, size, 14 * MiB, stream); });
    device.refuse_when({});
    CHECK(is_painted(stream, *now, 0, size, 7));
    if (calls > refused) continue;
    CHECK(now->bytes >= 14 * MiB);
    CHECK(device.bytes_copied() < size);
    break;
  }
}

TEST_CASE("a deferred action whose streams cannot be marked still runs later, and after them",
          "[streams][portable]") {
  const LateDevice device({});
  Stream& stream = device->default_stream();
  Block& block = allocate(stream, KiB);
  paint(stream, block, 0, KiB, 9);
  std::optional<std::byte> seen;

  int calls = 0;
  const int refusals = GENERATE(1, 100);
  device.refuse_when([&] { return calls++ < refusals; });
  device->deferred().add(stream.as_set(), Deferred::Action([&] { seen = *block.address; }));
  device.refuse_when({});
  CHECK_FALSE(seen.has_value());
  CHECK(device.host_waits() == 0);

  device->deferred().run_ready();
  CHECK(seen == std::byte{9});
}

}  // namespace thc::test
