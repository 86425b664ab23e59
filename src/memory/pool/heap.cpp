#include "memory/pool/heap.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/error.hpp"
#include "memory/pool/heap_loan.hpp"

namespace thc {
namespace {

using State = Block::State;

bool is_whole_segment(const Block& block) { return block.bytes == block.segment->range().size(); }

// The part of an idle block that can go back to the device.
std::span<std::byte> releasable_part(const Block& block) {
  const std::span<std::byte> all{block.address, block.bytes};
  if (block.segment->paged()) return block.segment->whole_chunks_in(all);
  return is_whole_segment(block) ? all : std::span<std::byte>{};
}

}  // namespace

Heap::Heap(Streams& streams, backend::Memory& memory, std::size_t capacity, bool plain)
    : streams_(streams), plain_(plain), supply_(memory, !plain, capacity) {}

Block* Heap::take_ready(std::size_t bytes, const Stream& stream) {
  Arena& arena = arena_for(bytes);
  const std::lock_guard lock(lock_);
  Block* block = arena.best_fit(bytes);
  if (block == nullptr || stream.must_wait_for(block->uses.ever())) return nullptr;
  arena.prepare_cuts(1);
  return &arena.claim(*block, {block->address, bytes});
}

Block* Heap::take(std::size_t bytes, Stream& stream) {
  Arena& arena = arena_for(bytes);
  const std::lock_guard growing(growth_);
  if (Block* block = take_run(arena, bytes, stream)) return block;
  return supply_.paged() ? nullptr : take_slab(arena, bytes);
}

Block* Heap::take_run(Arena& arena, std::size_t bytes, Stream& stream) {
  Loan loan(*this);
  const auto claim = [&] {
    const std::lock_guard lock(lock_);
    if (Block* idle = arena.best_fit(bytes, 4096)) {
      // All of it, so that one wait serves for the rest as well.
      loan.claim(*idle, {idle->address, idle->bytes});
    } else if (Block* first = arena.cheapest_run(bytes)) {
      loan.claim_run(first, bytes);
    }
    return !loan.pieces.empty();
  };
  if (!claim()) {
    Block* fresh = supply_.paged() ? reserve_segment(arena, bytes) : nullptr;
    if (fresh == nullptr) return nullptr;
    const std::lock_guard lock(lock_);
    loan.claim_run(&arena.settle(*fresh, State::hole), bytes);
  }
  if (!loan.map_holes()) return nullptr;
  if (const StreamSet users = loan.users(); stream.must_wait_for(users)) {
    stream.wait_for(users);
    for (const auto& piece : loan.pieces) piece.block->uses.reset(stream.as_set());
  }
  return &loan.keep_run(*loan.pieces.front().block, bytes);
}

Block* Heap::take_slab(Arena& arena, std::size_t bytes) {
  // Slabs grow with the heap, so that many blocks need few of them.
  const std::size_t generous = &arena == &small_ ? 0 : std::min(supply_.held() / 2, 64 * MiB);
  std::size_t size = plain_ ? bytes : round_up(std::max(bytes, generous), Supply::page_size);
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
  return &arena.claim(idle, {slab, bytes});
}

void Heap::give(Block* chain) noexcept {
  {
    const std::lock_guard lock(lock_);
    while (chain != nullptr) {
      Block& block = *std::exchange(chain, chain->next);
      block.segment->arena().settle(block, State::idle);
    }
  }
  if (plain_) [[unlikely]] {
    ignoring_errors([&] { release_idle(everything); });
  }
}

Block* Heap::reserve_segment(Arena& arena, std::size_t least) {
  // Address space costs nothing, and twice the memory leaves room for holes.
  const std::span<std::byte> range =
      supply_.reserve(&arena == &small_ ? GiB : 2 * supply_.capacity(), least);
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

void Heap::release_idle(std::size_t bytes) {
  const std::lock_guard growing(growth_);
  release_idle_locked(bytes);
  // An empty segment is only address space, but there is no end to how many could gather.
  const auto claim_empty_segment = [&](Arena& arena) -> Block* {
    const std::lock_guard lock(lock_);
    for (Block* hole = arena.first_hole(); hole != nullptr; hole = hole->next) {
      if (is_whole_segment(*hole)) return &arena.claim(*hole, hole->segment->range());
    }
    return nullptr;
  };
  for (Arena* arena : {&large_, &small_}) {
    while (Block* whole = claim_empty_segment(*arena)) drop_segment(*whole);
  }
}

void Heap::release_idle_locked(std::size_t bytes) {
  Loan loan(*this);
  {
    const std::lock_guard lock(lock_);
    std::vector<std::pair<Block*, std::span<std::byte>>> chosen;
    const auto choose = [&](Block& block) {
      std::span<std::byte> part = releasable_part(block);
      if (part.size() > bytes && block.segment->paged()) {
        // From the end, which leaves what stays next to its neighbour.
        std::byte* const end = part.data() + part.size();
        part = {std::prev(block.segment->chunks.upper_bound(end - bytes))->first, end};
      }
      if (!part.empty()) chosen.emplace_back(&block, part);
      bytes -= std::min(bytes, part.size());
      return bytes != 0;
    };
    const std::size_t smallest = supply_.paged() ? Supply::page_size : 0;
    if (bytes != 0 && large_.visit_idle(smallest, choose)) small_.visit_idle(smallest, choose);
    for (const auto& [block, part] : chosen) loan.claim(*block, part);
  }
  release(loan);
}

// The pieces are whole chunks or whole slabs.
void Heap::release(Loan& loan) {
  streams_.fence(loan.users()).wait();
  for (auto& piece : loan.pieces) {
    if (piece.block->segment->paged()) {
      supply_.unmap(*piece.block->segment, piece.span());
      piece.state = State::hole;
    } else {
      drop_segment(*std::exchange(piece.block, nullptr));
    }
  }
  std::erase_if(loan.pieces, [](const auto& piece) { return piece.block == nullptr; });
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
