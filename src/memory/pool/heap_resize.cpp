// The heap's ways to change a block's size without copying it.

#include <algorithm>

#include "base/error.hpp"
#include "memory/pool/heap.hpp"
#include "memory/pool/heap_claim.hpp"

namespace thc {

using State = Block::State;

bool Heap::extend(Block& block, std::size_t bytes) {
  if (&block.segment->arena() == &small_ && bytes > largest_small) return false;
  const std::lock_guard growing(growth_);
  Claim claim(*this);
  {
    const std::lock_guard lock(lock_);
    if (!Arena::unmapped_in_run(block.after, bytes - block.bytes)) return false;
    claim.add_run(block.after, bytes - block.bytes);
  }
  if (!claim.map_holes()) return false;
  claim.keep_run(block, bytes);
  return true;
}

bool Heap::can_relocate(const Block& block) {
  const std::lock_guard growing(growth_);
  return !block.segment->whole_chunks_in({block.address, block.bytes}).empty();
}

// The chunks that are wholly the block's move to a segment of its own. Those at its two ends are
// shared with neighbours, so their bytes are copied to new ones.
Block* Heap::relocate(Block& block, std::size_t bytes, Stream& stream) {
  const std::lock_guard growing(growth_);
  Segment& old_segment = *block.segment;
  Arena& old_arena = old_segment.arena();
  const std::span<std::byte> moved = old_segment.whole_chunks_in({block.address, block.bytes});
  const auto head_bytes = static_cast<std::size_t>(moved.data() - block.address);
  const std::size_t tail_bytes = block.bytes - head_bytes - moved.size();
  const std::size_t moved_offset = round_up(head_bytes, Supply::page_size);
  const std::size_t start = moved_offset - head_bytes;
  const std::size_t extent = round_up(start + bytes, Supply::page_size);

  {
    const std::lock_guard lock(lock_);
    old_arena.prepare_cuts(0);
  }
  Block* const fresh = reserve_segment(large_, extent);
  if (fresh == nullptr) return nullptr;
  Segment& segment = *fresh->segment;
  const std::span<std::byte> range = segment.range();
  const std::span<std::byte> head = range.first(moved_offset);
  const std::span<std::byte> tail = range.first(extent).subspan(moved_offset + moved.size());
  const auto abandon = [&] {
    supply_.unmap(segment, range);
    drop_segment(*fresh);
    return nullptr;
  };

  try {
    if ((!head.empty() && !map(segment, head)) || !map(segment, tail)) return abandon();
    streams_.fence(block.uses.ever()).wait();
    backend::Queue& queue = stream.queue();
    if (head_bytes != 0) queue.copy(range.data() + start, block.address, head_bytes);
    if (tail_bytes != 0) queue.copy(tail.data(), moved.data() + moved.size(), tail_bytes);
    queue.synchronize();
    supply_.move(old_segment, moved, segment, range.data() + moved_offset);
  } catch (...) {
    // A copy may be on its way into the pages that are about to go.
    ignoring_errors([&] { stream.queue().synchronize(); });
    abandon();
    throw;
  }

  const std::lock_guard lock(lock_);
  const Block::Holder holder = block.holder.exchange(Block::Holder::nobody);
  const StreamSet users = block.uses.ever();
  block.uses.reset(0);
  Block& vacated = head_bytes != 0 ? old_arena.cut(block, head_bytes) : block;
  if (tail_bytes != 0) old_arena.settle(old_arena.cut(vacated, moved.size()), State::idle);
  if (head_bytes != 0) old_arena.settle(block, State::idle);
  old_arena.settle(vacated, State::hole);

  // The block keeps the rest of its last page, where a neighbour would stop its growth.
  if (extent < range.size()) large_.settle(large_.cut(*fresh, extent), State::hole);
  Block& grown = start != 0 ? large_.cut(*fresh, start) : *fresh;
  if (start != 0) large_.settle(*fresh, State::idle);
  segment.reserved_for = &grown;
  grown.holder = holder;
  grown.uses.reset(users | stream.as_set());
  return &grown;
}

void Heap::shrink(Block& block, std::size_t bytes) {
  const std::lock_guard growing(growth_);
  Segment& segment = *block.segment;
  Claim claim(*this);
  {
    const std::lock_guard lock(lock_);
    segment.arena().prepare_cuts(1);
    std::byte* const old_end = block.end();
    Block& idle = segment.arena().settle(segment.arena().cut(block, bytes), State::idle);
    // The chunk that held the old end may have become whole too.
    const auto beyond = segment.chunks.lower_bound(old_end);
    std::byte* const end =
        beyond == segment.chunks.end() ? idle.end() : std::min(idle.end(), beyond->first);
    const std::span<std::byte> chunks = segment.whole_chunks_in({idle.address, end});
    if (chunks.empty()) return;
    ignoring_errors([&] { claim.add(idle, chunks); });
  }
  // The block has shrunk, so this must not fail; what is not released stays idle.
  ignoring_errors([&] { release(claim); });
}

}  // namespace thc
