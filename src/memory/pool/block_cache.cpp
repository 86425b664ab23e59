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
