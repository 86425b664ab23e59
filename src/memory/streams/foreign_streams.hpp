#pragma once

#include <cstddef>

#include "memory/device.hpp"

// Note [Foreign streams]. An allocator hook or a DLPack consumer names a stream by its native
// handle, and never says when it destroys that stream. So a foreign stream is remembered for ever,
// and its handle is used only inside a call that names it. Only the first few are tracked one by
// one. Memory for any later one is made ready for all streams at once.
namespace thc {

struct ForeignStream {
  Stream& stream;   // This stream waits for the earlier users of memory.
  StreamSet users;  // The memory then records these streams as its users.

  // The block is ready for work on the stream, and is freed by its address. `bytes` is not 0.
  Block& allocate(std::size_t bytes) const {
    Block& block = stream.device().pool().allocate(bytes, stream, Block::Holder::caller);
    if (users != stream.as_set()) block.uses.include(users);
    return block;
  }
};

// Takes no lock for a stream that it has seen. A null handle is the default stream.
ForeignStream find_foreign_stream(Device& device, void* native);
// The same, but a live stream of ours is found as itself.
ForeignStream find_own_or_foreign_stream(Device& device, void* native);
// Stands for streams that no call names. It is the default stream if the driver cannot cover them.
ForeignStream any_foreign_stream(Device& device);

// Wraps a caller's native stream. The caller owns one reference to the result.
Stream& adopt_stream(Device& device, void* native);

}  // namespace thc
