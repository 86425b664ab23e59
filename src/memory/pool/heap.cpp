#include "memory/pool/heap.hpp"

#include <algorithm>
#include <utility>

#include "base/host_budget.hpp"
#include "memory/pool/heap_claim.hpp"

namespace thc {

using State = Block::State;

Heap::Heap(Streams& streams, backend::Memory& memory, const Options& options)
    : streams_(streams),
      options_(options),
      supply_(memory, !options.plain, options.capacity, options.usual_chunk) {
  sem_init(&timer_wakeup_, 0, 0);
}

// Under a limit of a few pages, a whole page for small blocks would be too much.
bool Heap::uses_pages(const Arena& arena) const noexcept {
  return supply_.paged() && (&arena == &large_ || supply_.ceiling() >= 16 * Supply::page_size);
}

// A slab goes back only when it is wholly idle, so one small block can keep all of it. A block
// therefore avoids a slab that it would mostly waste, if the waste is much of the device or limit.
std::size_t Heap::largest_slab_for(std::size_t bytes) const noexcept {
  if (supply_.paged() || bytes <= largest_small) return everything;
  return bytes + std::max(bytes, supply_.ceiling() / 4);
}

Block* Heap::take_ready(std::size_t bytes, const Stream& stream) {
  Arena& arena = arena_for(bytes);
  const std::lock_guard lock(lock_);
  Block* block = arena.best_fit(bytes, 8, largest_slab_for(bytes));
  if (block == nullptr || stream.must_wait_for(block->uses.ever())) return nullptr;
  arena.prepare_cuts(1);
  Block& taken = arena.claim(*block, {block->address, bytes});
  note_usage();
  return &taken;
}

Block* Heap::take(std::size_t bytes, Stream& stream) {
  Arena& arena = arena_for(bytes);
  const std::lock_guard growing(growth_);
  const std::size_t max_slab = largest_slab_for(bytes);
  if (Block* block = take_run(arena, bytes, max_slab, stream)) return block;
  // A paged heap gets here when less than a page is left, which a slab can still use.
  if (Block* block = take_slab(arena, bytes)) return block;
  return max_slab == everything ? nullptr : take_run(arena, bytes, everything, stream);
}

void Heap::grow_ahead(std::size_t small_bytes, std::size_t large_bytes, Stream& stream) {
  const std::lock_guard growing(growth_);
  for (const auto& [arena, bytes] : {std::pair(&small_, small_bytes), {&large_, large_bytes}}) {
    std::unique_lock lock(lock_);
    const std::size_t idle = arena->idle_bytes();
    lock.unlock();
    // Near the limit, a large chunk or slab could strand memory: see Note [Chunk sizes].
    if (idle >= bytes || bytes > supply_.room() / 16) continue;
    Block* block = uses_pages(*arena) ? take_run(*arena, bytes, everything, stream)
                                      : take_slab(*arena, bytes - idle);
    if (block == nullptr) continue;
    lock.lock();
    arena->settle(*block, State::idle);
  }
}

Block* Heap::take_run(Arena& arena, std::size_t bytes, std::size_t max_segment, Stream& stream) {
  Claim claim(*this);
  {
    const std::lock_guard lock(lock_);
    if (Block* idle = arena.best_fit(bytes, 4096, max_segment)) {
      // Claim the whole block, so that one wait serves for the rest of it too.
      claim.add(*idle, {idle->address, idle->bytes});
    } else if (Block* first = arena.cheapest_run(bytes)) {
      claim.add_run(first, bytes);
    }
  }
  if (claim.pieces.empty()) {
    Block* fresh = uses_pages(arena) ? reserve_segment(arena, bytes) : nullptr;
    if (fresh == nullptr) return nullptr;
    const std::lock_guard lock(lock_);
    claim.add_run(&arena.settle(*fresh, State::hole), bytes);
  }
  if (!claim.map_holes()) return nullptr;
  if (const StreamSet users = claim.users(); stream.must_wait_for(users)) {
    stream.wait_for(users);
    for (const auto& piece : claim.pieces) piece.block->uses.reset(stream.as_set());
  }
  return &claim.keep_run(*claim.pieces.front().block, bytes);
}

Block* Heap::take_slab(Arena& arena, std::size_t bytes) {
  // Slabs grow with the heap, so that many blocks need few of them.
  const std::size_t generous = &arena == &small_ ? 0 : std::min(supply_.held() / 2, 64 * MiB);
  const std::size_t most = bytes + round_down(supply_.ceiling() / 16, Block::alignment);
  std::size_t size = bytes;
  if (!options_.plain) {
    size = std::min(round_up(std::max(bytes, generous), Supply::page_size), most);
    release_surplus(bytes, size);
  }
  std::byte* slab = supply_.allocate_slab(size);
  if (slab == nullptr) {
    size = bytes;
    if (!obtain(size, [&] { return (slab = supply_.allocate_slab(size)) != nullptr; })) {
      return nullptr;
    }
  }
  Block* whole = add_segment(arena, {slab, size}, false);
  const std::lock_guard lock(lock_);
  Block& idle = arena.settle(*whole, State::idle);
  arena.prepare_cuts(1);
  Block& taken = arena.claim(idle, {slab, bytes});
  note_usage();
  return &taken;
}

Block* Heap::reserve_segment(Arena& arena, std::size_t least) {
  // Address space usually costs nothing, and twice the memory leaves room for holes.
  std::size_t wanted = &arena == &small_ ? GiB : 2 * supply_.capacity();
  if (const auto limit = address_space_limit()) {
    // The rest of the process needs addresses too, so segments are then as sparing as slabs.
    wanted = std::min(wanted, *limit / 128);
    if (least > wanted / 8) wanted = least;
    release_surplus(least, least);
    drop_empty_segments();
  }
  std::span<std::byte> range = supply_.reserve(wanted, least);
  if (range.empty()) {
    release_idle_locked(everything);
    drop_empty_segments();
    range = supply_.reserve(least, least);
  }
  return range.empty() ? nullptr : add_segment(arena, range, true);
}

Block* Heap::add_segment(Arena& arena, std::span<std::byte> range, bool paged) {
  try {
    const std::lock_guard lock(lock_);
    return &arena.add_segment(range, paged);
  } catch (...) {
    paged ? supply_.unreserve(range) : supply_.free_slab(range);
    throw;
  }
}

void Heap::drop_segment(Block& whole) noexcept {
  const std::span<std::byte> range = whole.segment->range();
  const bool paged = whole.segment->paged();
  {
    const std::lock_guard lock(lock_);
    whole.segment->arena().remove_segment(whole);
  }
  paged ? supply_.unreserve(range) : supply_.free_slab(range);
}

bool Heap::map(Segment& segment, std::span<std::byte> span) {
  return obtain(span.size(), [&] { return supply_.map(segment, span); });
}

// Idle pages "move" by going back to the device just before new ones are asked for: first as few as
// should do, then all.
bool Heap::obtain(std::size_t bytes, const std::function<bool()>& attempt) {
  if (attempt()) return true;
  const std::size_t total = supply_.held() + bytes;
  release_idle_locked(total > supply_.ceiling() ? total - supply_.ceiling() : bytes);
  if (attempt()) return true;
  release_idle_locked(everything);
  return attempt();
}

Block* Heap::block_at(const void* address) noexcept {
  const std::lock_guard lock(lock_);
  Block* block = small_.block_at(address);
  return block != nullptr ? block : large_.block_at(address);
}

std::size_t Heap::largest_idle() noexcept {
  const std::lock_guard lock(lock_);
  return std::max(small_.largest_idle(), large_.largest_idle());
}

}  // namespace thc
