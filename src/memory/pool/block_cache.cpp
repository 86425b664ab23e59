#include "memory/pool/block_cache.hpp"

#include <algorithm>
#include <mutex>

namespace thc {

Block* BlockCache::Bins::clear() noexcept {
  Block* chain = nullptr;
  for (Block*& top : by_size) {
    while (top != nullptr) {
      Block* block = std::exchange(top, top->next);
      block->next = std::exchange(chain, block);
    }
  }
  bytes = 0;
  return chain;
}

bool BlockCache::refill(Bins& bins, std::size_t index) noexcept {
  if (depot_[index].load(std::memory_order_relaxed) == nullptr) return false;
  const std::lock_guard lock(depot_lock_);
  Block* first = depot_[index];
  if (first == nullptr) return false;
  depot_[index] = first->previous;
  depot_bytes_ -= first->asked;
  bins.by_size[index] = first;
  bins.bytes += std::exchange(first->asked, 0);
  return true;
}

Block* BlockCache::overflow(Bins& bins) noexcept {
  if (depot_bytes_ + bins.bytes > depot_capacity) return bins.clear();
  for (std::size_t index = 0; index < size_count; ++index) {
    Block* first = std::exchange(bins.by_size[index], nullptr);
    if (first == nullptr) continue;
    first->asked = 0;
    for (const Block* block = first; block != nullptr; block = block->next) {
      first->asked += block->bytes;
    }
    const std::lock_guard lock(depot_lock_);
    depot_bytes_ += first->asked;
    first->previous = depot_[index].exchange(first);
  }
  bins.bytes = 0;
  return nullptr;
}

void BlockCache::drain_depot() noexcept {
  if (depot_bytes_ == 0) return;
  for (std::atomic<Block*>& stack : depot_) {
    if (stack.load(std::memory_order_relaxed) == nullptr) continue;
    std::unique_lock lock(depot_lock_);
    Block* first = stack.exchange(nullptr);
    for (Block* bin = first; bin != nullptr; bin = bin->previous) {
      depot_bytes_ -= std::exchange(bin->asked, 0);
    }
    lock.unlock();
    while (first != nullptr) heap_.give(std::exchange(first, first->previous));
  }
}

void BlockCache::gather_credit(std::size_t bytes) noexcept {
  std::size_t gathered = 0;
  for (auto& shard : shards_) {
    if (shard.value.credit_now() == 0) continue;
    const std::lock_guard lock(shard);
    // Take half of a large credit, so that a thread that only allocates seldom comes back.
    const std::size_t credit = shard.value.credit_now();
    const std::size_t amount = std::min(credit, std::max(bytes - gathered, credit / 2));
    shard.value.spend(amount);
    gathered += amount;
    if (gathered >= bytes) break;
  }
  if (gathered < bytes) peak_ += bytes - gathered;
  if (gathered > bytes) count_loss(gathered - bytes);
}

void BlockCache::drain() noexcept {
  for (auto& shard : shards_) {
    shard.lock();
    Block* chain = shard.value.bytes != 0 ? shard.value.clear() : nullptr;
    shard.unlock();
    if (chain != nullptr) heap_.give(chain);
  }
  drain_depot();
}

BlockCache::Counts BlockCache::counts() noexcept {
  const std::lock_guard lock(shards_);
  std::size_t credit = 0;
  for (auto& shard : shards_) credit += shard.value.credit_now();
  const std::size_t peak = peak_;
  return {peak - credit, peak};
}

void BlockCache::reset_peak() noexcept {
  const std::lock_guard lock(shards_);
  for (auto& shard : shards_) peak_ -= shard.value.credit.exchange(0);
}

}  // namespace thc
