#pragma once

#include "memory/pool/pool.hpp"
#include "memory/streams/deferred.hpp"

namespace thc {

// Host memory that a device reaches by DMA. The host may touch a block as soon as it has it, so a
// freed block comes back only once the streams in its `uses` have passed the free.
class PinnedPool {
 public:
  explicit PinnedPool(Device& device);

  Block& allocate(std::size_t bytes);               // The holder is Holder::caller.
  void expect(std::span<const std::size_t> sizes);  // See Pool::expect.
  void free(Block& block) noexcept;
  Block* find(const void* address) noexcept { return pool_.find(address); }
  void trim();
  PoolStatistics statistics();
  void reset_peaks() { pool_.reset_peaks(); }
  // Idle memory goes back before the pool grows past this limit, but no request is refused for it.
  void set_limit(std::optional<std::size_t> bytes) { pool_.set_limit(bytes); }

 private:
  Device& device_;
  Pool pool_;
  Deferred returning_;
};

}  // namespace thc
