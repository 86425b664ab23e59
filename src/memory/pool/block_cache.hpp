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
class BlockCache {
 public:
  static constexpr std::size_t largest_cached = 64 * KiB;

  // A cache that is not `enabled` only counts.
  BlockCache(Heap& heap, bool enabled) : heap_(heap), largest_(enabled ? largest_cached : 0) {}

  // A block of exactly `bytes` that `stream` can use at once, counted as live; or null.
  Block* take(std::size_t bytes, const Stream& stream) noexcept {
    if (bytes > largest_) return nullptr;
    Block* block = nullptr;
    {
      const auto bins = shards_.mine();
      Block*& top = bins->by_size[bytes / Block::alignment];
      if (top == nullptr || stream.must_wait_for(top->uses.ever())) return nullptr;
      block = std::exchange(top, top->next);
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
        surplus = bins->bytes >= shard_capacity ? bins->clear() : nullptr;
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

  struct Counts {
    std::size_t live;
    std::size_t peak;
  };
  Counts counts() noexcept;
  void reset_peak() noexcept;

 private:
  static constexpr std::size_t shard_capacity = MiB;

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
    std::array<Block*, largest_cached / Block::alignment + 1> by_size{};
  };

  void gather_credit(std::size_t bytes) noexcept;

  Heap& heap_;
  const std::size_t largest_;
  Shards<Bins> shards_;
  std::atomic<std::size_t> peak_{0};
};

}  // namespace thc
