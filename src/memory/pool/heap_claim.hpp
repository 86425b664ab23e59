#pragma once

#include <algorithm>
#include <mutex>
#include <span>
#include <vector>

#include "memory/pool/heap.hpp"

namespace thc {

// Free blocks taken out of their arenas while the driver works on them with the heap unlocked.
// Those still here at the end go back, in the state that each has reached.
class Heap::Claim {
 public:
  struct Piece {
    Block* block;
    Block::State state;
    std::span<std::byte> span() const { return {block->address, block->bytes}; }
  };

  explicit Claim(Heap& heap) : heap_(heap) {}
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() {
    const std::lock_guard lock(heap_.lock_);
    for (const Piece& piece : pieces)
      piece.block->segment->arena().settle(*piece.block, piece.state);
  }

  // The heap must be locked, here and in `add_run`.
  Block& add(Block& block, std::span<std::byte> span) {
    Arena& arena = block.segment->arena();
    arena.prepare_cuts(2);
    Piece& piece = pieces.emplace_back(Piece{nullptr, block.state});
    piece.block = &arena.claim(block, span);
    return *piece.block;
  }

  // Adds the free blocks that cover `bytes` from `first` on. Holes are taken in whole pages.
  void add_run(Block* first, std::size_t bytes) {
    for (Block* block = first; bytes != 0;) {
      const bool hole = block->state == Block::State::hole;
      const std::size_t wanted = hole ? round_up(bytes, Supply::page_size) : bytes;
      Block& piece = add(*block, {block->address, std::min(wanted, block->bytes)});
      bytes -= std::min(bytes, piece.bytes);
      block = piece.after;
    }
  }

  bool map_holes() {
    for (Piece& piece : pieces) {
      if (piece.state != Block::State::hole) continue;
      if (!heap_.map(*piece.block->segment, piece.span())) return false;
      piece.state = Block::State::idle;
    }
    return true;
  }

  StreamSet users() const {
    StreamSet users = 0;
    for (const Piece& piece : pieces) users |= piece.block->uses.ever();
    return users;
  }

  // Keeps a mapped run: `head`, its first piece or the block before that, grows to `bytes`.
  Block& keep_run(Block& head, std::size_t bytes) {
    const std::lock_guard lock(heap_.lock_);
    Arena& arena = head.segment->arena();
    arena.prepare_cuts(1);
    for (const Piece& piece : pieces) {
      if (piece.block != &head) arena.absorb_next(head);
    }
    pieces.clear();
    if (head.bytes > bytes) arena.settle(arena.cut(head, bytes), Block::State::idle);
    heap_.note_usage();
    return head;
  }

  std::vector<Piece> pieces;

 private:
  Heap& heap_;
};

}  // namespace thc
