#include "memory/pool/pinned_pool.hpp"

#include "base/error.hpp"
#include "memory/device.hpp"

namespace thc {

PinnedPool::PinnedPool(Device& device)
    : device_(device),
      pool_(device, device.driver().pinned_memory(), {.limit = {}, .pinned = true}),
      returning_(device) {}

Block& PinnedPool::allocate(std::size_t bytes) {
  returning_.run_ready();
  try {
    return pool_.allocate(bytes, device_.default_stream(), Block::Holder::caller);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::out_of_memory || returning_.empty()) throw;
  }
  returning_.run_all();
  return pool_.allocate(bytes, device_.default_stream(), Block::Holder::caller);
}

void PinnedPool::expect(std::span<const std::size_t> sizes) {
  returning_.run_ready();
  pool_.expect(sizes, device_.default_stream());
}

void PinnedPool::free(Block& block) noexcept {
  if (!device_.usable() || block.uses.ever() == 0) return pool_.free(block);
  // Clear the holder before deferring the free, so that a double free is detected.
  if (block.holder.exchange(Block::Holder::nobody) == Block::Holder::nobody) return;
  const StreamSet users = block.uses.ever();
  const auto give_back = [this, &block] {
    block.uses.reset(0);
    block.holder = Block::Holder::caller;
    pool_.free(block);
  };
  if (ignoring_errors([&] { returning_.add(users, Deferred::Action(give_back)); })) return;
  // With no memory to remember it, waiting is the only safe way left.
  ignoring_errors([&] { device_.streams().fence(users).wait(); });
  give_back();
}

PoolStatistics PinnedPool::statistics() {
  returning_.run_ready();
  return pool_.statistics();
}

void PinnedPool::trim() {
  returning_.run_all();
  pool_.trim();
}

}  // namespace thc
