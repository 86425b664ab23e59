#pragma once

#include <cstddef>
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
// waits long. `growth_` is held by whoever maps, unmaps or has free blocks out on loan, so nobody
// concludes that memory is short while it is only being rearranged.
class Heap {
 public:
  // Blocks up to this size live apart, so that they do not pin the gaps between large ones.
  static constexpr std::size_t largest_small = MiB;
  static constexpr std::size_t everything = ~std::size_t{0};

  // `plain`: every block is a driver allocation of its own, returned when it is given back.
  Heap(Streams& streams, backend::Memory& memory, std::size_t capacity, bool plain);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;

  Supply& supply() noexcept { return supply_; }

  // From idle memory that `stream` can use at once.
  Block* take_ready(std::size_t bytes, const Stream& stream);
  // From any idle memory, which `stream` is made to wait for; else from the device, giving back as
  // much that is idle as it takes.
  Block* take(std::size_t bytes, Stream& stream);
  // Takes a chain linked through `next`.
  void give(Block* chain) noexcept;

  // In place. The block's `uses` gain those of the memory added.
  bool extend(Block& block, std::size_t bytes);
  // Whether `relocate` can move the block.
  bool can_relocate(const Block& block);
  // Grows a block at a new address with room to grow on, by moving its pages. Waits for its users.
  Block* relocate(Block& block, std::size_t bytes, Stream& stream);
  // The rest becomes idle, and its whole chunks go back to the device.
  void shrink(Block& block, std::size_t bytes);

  // Gives idle memory back to the device until `bytes` have gone or none is left.
  void release_idle(std::size_t bytes);

  Block* block_at(const void* address) noexcept;
  std::size_t largest_idle() noexcept;

 private:
  class Loan;

  Arena& arena_for(std::size_t bytes) noexcept { return bytes <= largest_small ? small_ : large_; }

  // The rest hold `growth_`.
  Block* take_run(Arena& arena, std::size_t bytes, Stream& stream);
  Block* take_slab(Arena& arena, std::size_t bytes);
  Block* reserve_segment(Arena& arena, std::size_t least);
  Block* add_segment(Arena& arena, std::span<std::byte> range, bool paged);
  void drop_segment(Block& whole) noexcept;
  bool map(Segment& segment, std::span<std::byte> span);
  bool obtain(std::size_t bytes, const std::function<bool()>& attempt);
  void release_idle_locked(std::size_t bytes);
  void release(Loan& loan);

  Streams& streams_;
  const bool plain_;
  Supply supply_;
  ForkSafeMutex growth_{LockRank::pool_growth};
  ForkSafe<SpinLock> lock_{LockRank::pool};
  Arena small_{16};
  Arena large_{21};
};

}  // namespace thc
