#pragma once

#include <cstddef>

#include "memory/device.hpp"

// Note [Guest streams]. An allocator hook or a DLPack consumer names a stream by its native handle,
// and never says when that is destroyed. So a guest is remembered for ever, and its handle is used
// only inside a call that names it. To keep places in the StreamSet for others, guests after the
// first few are not told apart: memory for one of them is readied for all streams at once.
namespace thc {

struct Guest {
  Stream& stream;   // To ready memory on.
  StreamSet users;  // What memory must then remember.

  // What work on the guest may use at once, and may be freed by its address. `bytes` is not 0.
  Block& allocate(std::size_t bytes) const {
    Block& block = stream.device().pool().allocate(bytes, stream, Block::Holder::caller);
    if (users != stream.bit()) block.uses.include(users);
    return block;
  }
};

// Takes no lock for a stream that it has seen. A null handle is the default stream.
Guest find_guest(Device& device, void* native);
// The same, but a live stream of ours is found as itself.
Guest find_stream_or_guest(Device& device, void* native);
// For work on streams that nobody names. Where the driver cannot cover them all: the default.
Guest unnamed_guest(Device& device);

// A stream over a caller's own, with one reference.
Stream& adopt_stream(Device& device, void* native);

}  // namespace thc
