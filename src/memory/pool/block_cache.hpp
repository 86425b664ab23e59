#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/shards.hpp"
#include "memory/pool/heap.hpp"

namespace thc {

// Lets threads allocate without contending. It keeps small freed blocks per shard, by exact size,
// and counts live bytes.
//
// Note [Credit]. One shared counter of live bytes would make all threads queue for its cache line,
// and counters per shard could not tell the peak. So the shards hold the gap between the two: a
// free adds to its shard's credit, and an allocation spends it. Only when no shard has any left
// does the peak rise. Live bytes are the peak less all credit.
//
// Note [The depot]. When one thread allocates and another frees, as with finalizers, every block
// would be merged into the heap and cut from it again. So a full shard first offers its bins to a
// depot, where a shard that runs out takes a whole bin. The heap gets them before it grows.
class BlockCache {
 public:
  static constexpr std::size_t largest_cached = 64 * KiB;

  // A cache that is not `enabled` only counts.
  BlockCache(Heap& heap, bool enabled) : heap_(heap), largest_(enabled ? largest_cached : 0) {}

  // Returns a block of exactly `bytes` that `stream` can use at once, counted as live; or null.
  Block* take(std::size_t bytes, const Stream& stream) noexcept {
    if (bytes > largest_) return nullptr;
    Block* block = nullptr;
    {
      const auto bins = shards_.mine();
      Block*& top = bins->by_size[bytes / Block::alignment];
      if (top == nullptr) [[unlikely]] {
        if (!refill(*bins, bytes / Block::alignment)) return nullptr;
      }
      if (stream.must_wait_for(top->uses.ever())) return nullptr;
      block = std::exchange(top, top->next);
      prefetch(top);
      bins->bytes -= bytes;
      if (bins->spend(bytes)) return block;
    }
    gather_credit(bytes);
    return block;
  }

  // Counts the block as no longer live, and keeps it or passes it to the heap.
  void give(Block& block) noexcept {
    Block* surplus = &block;
    block.next = nullptr;
    {
      const auto bins = shards_.mine();
      bins->earn(block.bytes);
      if (block.bytes <= largest_) {
        surplus = bins->bytes >= shard_capacity ? overflow(*bins) : nullptr;
        block.next = std::exchange(bins->by_size[block.bytes / Block::alignment], &block);
        bins->bytes += block.bytes;
      }
    }
    if (surplus != nullptr) heap_.give(surplus);
  }

  void count_gain(std::size_t bytes) noexcept {
    if (shards_.mine()->spend(bytes)) return;
    gather_credit(bytes);
  }
  void count_loss(std::size_t bytes) noexcept { shards_.mine()->earn(bytes); }

  // Passes every kept block to the heap.
  void drain() noexcept;
  // Passes the depot's blocks to the heap.
  void drain_depot() noexcept;

  struct Counts {
    std::size_t live;
    std::size_t peak;
  };
  Counts counts() noexcept;
  void reset_peak() noexcept;

 private:
  static constexpr std::size_t shard_capacity = MiB;
  static constexpr std::size_t depot_capacity = 32 * MiB;
  static constexpr std::size_t size_count = largest_cached / Block::alignment + 1;

  struct Bins {
    std::size_t credit_now() const noexcept { return credit.load(std::memory_order_relaxed); }
    void earn(std::size_t amount) noexcept {
      credit.store(credit_now() + amount, std::memory_order_relaxed);
    }
    bool spend(std::size_t amount) noexcept {
      if (credit_now() < amount) return false;
      credit.store(credit_now() - amount, std::memory_order_relaxed);
      return true;
    }
    // Empties the bins, and returns their blocks as one chain.
    Block* clear() noexcept;

    std::atomic<std::size_t> credit{0};  // Written under the shard's lock, and peeked at without.
    std::size_t bytes = 0;
    std::array<Block*, size_count> by_size{};
  };

  // Another core may have written the block last.
  static void prefetch(const Block* block) noexcept {
    if (block == nullptr) return;
    __builtin_prefetch(block, 1);
    __builtin_prefetch(&block->next, 1);
  }
  // Fills an empty bin from the depot, if that has one of the size.
  bool refill(Bins& bins, std::size_t index) noexcept;
  // Empties the bins, into the depot if it has room. Returns the blocks that are left for the heap.
  Block* overflow(Bins& bins) noexcept;
  void gather_credit(std::size_t bytes) noexcept;

  Heap& heap_;
  const std::size_t largest_;
  Shards<Bins> shards_;
  std::atomic<std::size_t> peak_{0};
  // Each entry is a stack of bins. A bin's first block links to the next bin by `previous`, and
  // holds the bin's bytes in `asked`. Both members may be read without the lock.
  ForkSafe<SpinLock> depot_lock_{LockRank::leaf};
  std::array<std::atomic<Block*>, size_count> depot_{};
  std::atomic<std::size_t> depot_bytes_{0};
};

}  // namespace thc
