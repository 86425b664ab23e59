#pragma once

#include <semaphore.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/process.hpp"
#include "base/spin_lock.hpp"
#include "memory/pool/arena.hpp"
#include "memory/pool/supply.hpp"

namespace thc {

// The blocks that all threads share, and the memory behind them. Sizes are multiples of the
// alignment. A call that returns null or false found too little memory, and has changed no block.
//
// Two locks: `lock_` guards the arenas and is never held across a driver call, so a free never
// waits long. `growth_` is held by whoever maps, unmaps or has claimed free blocks, so no thread
// concludes that memory is short while it is only being rearranged.
class Heap {
 public:
  // Blocks up to this size live apart, so that they do not pin the gaps between large ones.
  static constexpr std::size_t largest_small = MiB;
  static constexpr std::size_t everything = ~std::size_t{0};

  struct Options {
    std::size_t capacity;     // All that the memory could ever give.
    std::size_t usual_chunk;  // See Note [Chunk sizes].
    bool plain;               // Each block is a driver allocation, freed when the block is.
    bool returns_unused;      // See Note [Unused host memory].
  };

  Heap(Streams& streams, backend::Memory& memory, const Options& options);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  Supply& supply() noexcept { return supply_; }
  // Idle memory goes back before the heap grows past this size, but no request is refused for it.
  void set_soft_limit(std::size_t bytes) noexcept { soft_limit_ = bytes; }

  // Takes from idle memory that `stream` can use at once.
  Block* take_ready(std::size_t bytes, const Stream& stream);
  // Takes from any idle memory, whose users `stream` is made to wait for. Failing that, it takes
  // from the device, and gives back as much idle memory as it must.
  Block* take(std::size_t bytes, Stream& stream);
  // Makes so many bytes idle for small blocks and for large ones, where there is room.
  void grow_ahead(std::size_t small_bytes, std::size_t large_bytes, Stream& stream);
  // Frees a chain of blocks, linked through `next`.
  void give(Block* chain) noexcept;

  // Grows a block in place. The block's `uses` gain those of the memory added.
  bool extend(Block& block, std::size_t bytes);
  // Whether `relocate` can move the block.
  bool can_relocate(const Block& block);
  // Grows a block at a new address with room to grow on, by moving its pages. Waits for its users.
  Block* relocate(Block& block, std::size_t bytes, Stream& stream);
  // The block's tail becomes idle, and its whole chunks go back to the device.
  void shrink(Block& block, std::size_t bytes);

  // Gives idle memory back to the device until `bytes` have gone or none is left.
  void release_idle(std::size_t bytes);

  Block* block_at(const void* address) noexcept;
  std::size_t largest_idle() noexcept;

 private:
  class Claim;

  Arena& arena_for(std::size_t bytes) noexcept { return bytes <= largest_small ? small_ : large_; }

  bool uses_pages(const Arena& arena) const noexcept;
  std::size_t largest_slab_for(std::size_t bytes) const noexcept;

  // These need `lock_`.
  std::size_t idle_bytes() const noexcept { return small_.idle_bytes() + large_.idle_bytes(); }
  void note_usage() noexcept {
    least_idle_ = std::min(least_idle_, idle_bytes());
    peak_used_ = std::max(peak_used_, supply_.held() - idle_bytes());
  }
  bool should_start_timer() noexcept;

  // These need `growth_`.
  Block* take_run(Arena& arena, std::size_t bytes, std::size_t max_segment, Stream& stream);
  Block* take_slab(Arena& arena, std::size_t bytes);
  Block* reserve_segment(Arena& arena, std::size_t least);
  Block* add_segment(Arena& arena, std::span<std::byte> range, bool paged);
  void drop_segment(Block& whole) noexcept;
  void drop_empty_segments();
  bool map(Segment& segment, std::span<std::byte> span);
  bool obtain(std::size_t bytes, const std::function<bool()>& attempt);
  void release_surplus(std::size_t request, std::size_t growth);
  void release_idle_locked(std::size_t bytes);
  void release(Claim& claim);

  void start_timer() noexcept;
  // One tick of the timer. Returns whether another is needed.
  bool release_unused() noexcept;

  Streams& streams_;
  const Options options_;
  Supply supply_;
  std::atomic<std::size_t> soft_limit_{everything};
  ForkSafeMutex growth_{LockRank::pool_growth};
  ForkSafe<SpinLock> lock_{LockRank::pool};
  Arena small_{16};
  Arena large_{21};
  // `lock_` guards these four too.
  std::size_t peak_used_ = 0;   // The most that was held and not idle.
  std::size_t least_idle_ = 0;  // The least that was idle since the timer's last tick.
  // One more than the fork generation of the process whose timer thread is running, or 0.
  std::uint32_t timer_owner_ = 0;
  bool closing_ = false;
  sem_t timer_wakeup_{};
};

}  // namespace thc
