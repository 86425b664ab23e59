#pragma once

#include <cstddef>

#include "base/element_type.hpp"
#include "memory/streams/stream.hpp"

// The routes of a copy. Nothing here knows about storages or checks a range, and the caller orders
// the streams after earlier uses of the memory.
namespace thc::transfer {

// One end of a copy: elements at any alignment.
struct End {
  End at(std::size_t index) const noexcept {
    return {address + index * element_size(type), type, stream};
  }

  std::byte* address;
  ElementType type;
  Stream* stream;  // A stream of the memory's device, or null for host memory.
};

// Whether the device's memory is ordinary host memory, with no queued work to wait for.
bool is_plain_host(const Device& device) noexcept;

// Returns the end with no stream, if its memory is plain host memory.
End simplified(End end) noexcept;

// Copies `count` elements, converting if the types differ. Overlap behaves as in memmove. Two ends
// on one device have the same stream. Host memory is done with on return; between devices, so is
// the source. Running out of memory changes nothing.
void copy(const End& to, const End& from, std::size_t count, Conversion conversion);

}  // namespace thc::transfer
