// The heap's ways to give memory back to the device.

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <cerrno>
#include <ctime>
#include <iterator>
#include <utility>

#include "base/error.hpp"
#include "base/thread.hpp"
#include "memory/pool/heap.hpp"
#include "memory/pool/heap_claim.hpp"

namespace thc {
namespace {

// Note [Unused host memory]. The host's pool shares its memory with the rest of the machine, so it
// must not keep a large freed block for ever. But unmapping at each free would make a loop fault
// its pages in again in every round. So while more than a reserve is idle, a thread wakes once a
// second and gives back what was not needed at any moment of that second.
constexpr std::size_t idle_reserve = 64 * MiB;
constexpr std::time_t timer_seconds = 1;

// A heap this small keeps all that it has, so that a few slabs of different uses do not churn.
constexpr std::size_t always_kept = 16 * MiB;

bool is_whole_segment(const Block& block) { return block.bytes == block.segment->range().size(); }

// The part of an idle block that can go back to the device.
std::span<std::byte> releasable_part(const Block& block) {
  const std::span<std::byte> all{block.address, block.bytes};
  if (block.segment->paged()) return block.segment->whole_chunks_in(all);
  return is_whole_segment(block) ? all : std::span<std::byte>{};
}

}  // namespace

Heap::~Heap() {
  std::unique_lock lock(lock_);
  closing_ = true;
  sem_post(&timer_wakeup_);
  while (timer_owner_ == fork_generation() + 1) {
    lock.unlock();
    sched_yield();
    lock.lock();
  }
  sem_destroy(&timer_wakeup_);
}

void Heap::give(Block* chain) noexcept {
  bool starts_timer = false;
  {
    const std::lock_guard lock(lock_);
    while (chain != nullptr) {
      Block& block = *std::exchange(chain, chain->next);
      block.segment->arena().settle(block, Block::State::idle);
    }
    starts_timer = options_.returns_unused && should_start_timer();
  }
  if (starts_timer) [[unlikely]] {
    start_timer();
  }
  if (options_.plain) [[unlikely]] {
    ignoring_errors([&] { release_idle(everything); });
  }
}

bool Heap::should_start_timer() noexcept {
  if (idle_bytes() <= idle_reserve || timer_owner_ == fork_generation() + 1) return false;
  timer_owner_ = fork_generation() + 1;
  least_idle_ = idle_bytes();
  return true;
}

void Heap::start_timer() noexcept {
  const auto run = [](void* argument) -> void* {
    pthread_setname_np(pthread_self(), "thc-trim");
    auto& heap = *static_cast<Heap*>(argument);
    do {
      timespec deadline{};
      clock_gettime(CLOCK_MONOTONIC, &deadline);
      deadline.tv_sec += timer_seconds;
      while (sem_clockwait(&heap.timer_wakeup_, CLOCK_MONOTONIC, &deadline) != 0 &&
             errno == EINTR) {
      }
    } while (heap.release_unused());
    return nullptr;
  };
  if (start_background_thread(run, this)) return;
  // With no thread to do it later, the memory goes back now.
  ignoring_errors([&] { release_idle(everything); });
  const std::lock_guard lock(lock_);
  timer_owner_ = 0;
}

bool Heap::release_unused() noexcept {
  std::unique_lock lock(lock_);
  const std::size_t unused = std::exchange(least_idle_, idle_bytes());
  if (unused > idle_reserve && !closing_) {
    lock.unlock();
    ignoring_errors([&] { release_idle(unused - idle_reserve); });
    lock.lock();
    least_idle_ = std::min(least_idle_, idle_bytes());
  }
  // If nothing changed, what is idle shares its chunks with live blocks. A free restarts the timer.
  const bool goes_on = !closing_ && idle_bytes() > idle_reserve && idle_bytes() != unused;
  if (!goes_on) timer_owner_ = 0;
  return goes_on;
}

// Note [Twice the peak]. Separate slabs never merge, so a program whose requests keep growing would
// keep every slab that it has outgrown. Before the heap grows by `growth` for a block of `request`
// bytes, it gives back idle memory until it would hold at most twice its peak use.
void Heap::release_surplus(std::size_t request, std::size_t growth) {
  std::unique_lock lock(lock_);
  const std::size_t peak = std::max(peak_used_, supply_.held() - idle_bytes() + request);
  lock.unlock();
  const std::size_t allowed = std::min(std::max(2 * peak, always_kept), soft_limit_.load());
  const std::size_t total = supply_.held() + growth;
  if (total > allowed) release_idle_locked(total - allowed);
}

void Heap::release_idle(std::size_t bytes) {
  const std::lock_guard growing(growth_);
  release_idle_locked(bytes);
  drop_empty_segments();
  const std::lock_guard lock(lock_);
  peak_used_ = supply_.held() - idle_bytes();
}

// An empty segment is only address space, but any number of them could gather.
void Heap::drop_empty_segments() {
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
  Claim claim(*this);
  {
    const std::lock_guard lock(lock_);
    std::vector<std::pair<Block*, std::span<std::byte>>> chosen;
    const auto choose = [&](Block& block) {
      std::span<std::byte> part = releasable_part(block);
      if (part.size() > bytes && block.segment->paged()) {
        // Release from the end, so that the rest stays next to its neighbour.
        std::byte* const end = part.data() + part.size();
        part = {std::prev(block.segment->chunks.upper_bound(end - bytes))->first, end};
      }
      if (!part.empty()) chosen.emplace_back(&block, part);
      bytes -= std::min(bytes, part.size());
      return bytes != 0;
    };
    const std::size_t smallest = supply_.has_slabs() ? 0 : Supply::page_size;
    if (bytes != 0 && large_.visit_idle(smallest, choose)) small_.visit_idle(smallest, choose);
    for (const auto& [block, part] : chosen) claim.add(*block, part);
  }
  release(claim);
}

// The pieces are whole chunks or whole slabs.
void Heap::release(Claim& claim) {
  streams_.fence(claim.users()).wait();
  for (auto& piece : claim.pieces) {
    if (piece.block->segment->paged()) {
      supply_.unmap(*piece.block->segment, piece.span());
      piece.state = Block::State::hole;
    } else {
      drop_segment(*std::exchange(piece.block, nullptr));
    }
  }
  std::erase_if(claim.pieces, [](const auto& piece) { return piece.block == nullptr; });
}

}  // namespace thc
