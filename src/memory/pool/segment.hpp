#pragma once

#include <cstddef>
#include <cstdlib>
#include <map>
#include <memory>
#include <span>

#include "backend/backend.hpp"
#include "memory/pool/block.hpp"

namespace thc {

class Arena;

// A run of addresses from the back end: either reserved, with chunks mapped behind parts of it, or
// a slab, which is backed whole.
class Segment {
 public:
  using Chunk = backend::Paging::Chunk;

  // `granule_bits`: the index has an entry for every 2^granule_bits bytes.
  Segment(Arena& arena, std::span<std::byte> range, bool paged, int granule_bits);

  Arena& arena() const noexcept { return arena_; }
  std::span<std::byte> range() const noexcept { return range_; }
  bool paged() const noexcept { return paged_; }

  // The index from addresses to blocks. A block is added once linked, and removed before unlinking.
  void add_to_index(Block& block) noexcept {
    Block*& first = first_in_granule(block.address);
    if (first == nullptr || block.address < first->address) first = &block;
  }
  void remove_from_index(Block& block) noexcept {
    Block*& first = first_in_granule(block.address);
    if (first != &block) return;
    const bool shared = block.after != nullptr && &first_in_granule(block.after->address) == &first;
    first = shared ? block.after : nullptr;
  }
  Block& block_at(const std::byte* address) const noexcept;

  // The part of `span`, which is all mapped, that whole chunks cover.
  std::span<std::byte> whole_chunks_in(std::span<std::byte> span) const noexcept;

  // The mapped chunks, by address. The heap's growth lock guards them.
  std::map<std::byte*, Chunk> chunks;
  // A block that moved here to grow. While it lives, the segment's holes are kept for it.
  const Block* reserved_for = nullptr;

 private:
  Block*& first_in_granule(const std::byte* address) const noexcept {
    return index_[static_cast<std::size_t>(address - range_.data()) >> granule_bits_];
  }

  struct Free {
    void operator()(Block** index) const noexcept { std::free(static_cast<void*>(index)); }
  };

  Arena& arena_;
  std::span<std::byte> range_;
  bool paged_;
  int granule_bits_;
  std::unique_ptr<Block*[], Free> index_;  // From calloc, so that untouched parts cost nothing.
};

}  // namespace thc
