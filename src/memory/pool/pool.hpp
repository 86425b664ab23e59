#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/arithmetic.hpp"
#include "memory/pool/block.hpp"

namespace thc {

class BlockCache;
class Heap;
class PoolObserver;

struct PoolStatistics {
  std::size_t live_bytes = 0;  // In blocks handed out.
  std::size_t peak_live_bytes = 0;
  std::size_t held_bytes = 0;  // Taken from the device, in use or not.
  std::size_t peak_held_bytes = 0;
  std::size_t largest_idle_bytes = 0;
  std::optional<std::size_t> limit;
};

struct PoolOptions {
  // THC_MEMORY_LIMIT, THC_ALLOCATOR, THC_DEBUG and THC_TRACE.
  static PoolOptions from_environment(std::size_t total_memory);

  std::optional<std::size_t> limit;
  bool plain = false;   // Each block is a driver allocation of its own.
  bool pinned = false;  // The pool holds pinned host memory, not the device's.
  bool debug = false;
  bool checkable = false;  // Shows a memory checker, if there is one, where blocks end.
  std::optional<std::string> trace_path{};
};

// A device's allocator: a cache per shard in front of one heap.
class Pool {
 public:
  static constexpr std::size_t alignment = Block::alignment;

  Pool(Device& device, backend::Memory& memory, const PoolOptions& options);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  // `bytes` is not 0. The block is ready for work on `stream`. Before failing as out of memory,
  // with the sizes in the message, the pool gives back all that is idle; nothing has then changed,
  // so the caller can run a collector and call again.
  Block& allocate(std::size_t bytes, Stream& stream, Block::Holder holder);
  // A hint that blocks of these sizes are about to be allocated, and will be freed together. The
  // memory that is missing is then taken from the device at once, since each request is slow.
  void expect(std::span<const std::size_t> sizes, Stream& stream);
  // Any thread may free a block at any time. This does nothing once the back end is unusable, and
  // waits only in a `plain` or `debug` pool.
  void free(Block& block) noexcept;
  // Keeps the first min(old_bytes, new_bytes) bytes, in place where it can; neither is 0. The
  // result replaces `block`. On failure nothing has changed.
  Block& resize(Block& block, std::size_t old_bytes, std::size_t new_bytes, Stream& stream);
  // The block handed out that contains `address`, or null.
  Block* find(const void* address) noexcept;
  // Whether `address` lies in the pool's address space, in use or not.
  bool owns(const void* address) noexcept;

  // Gives back all idle memory, waiting for the streams that used it.
  void trim();
  PoolStatistics statistics();
  // What the pool could still get from the device, within the limit.
  std::size_t room();
  void reset_peaks();
  void set_limit(std::optional<std::size_t> bytes);

 private:
  std::size_t block_size_for(std::size_t bytes);
  // These count what they return as live, and give null when memory is short.
  Block* take_ready(std::size_t bytes, Stream& stream);
  Block* take(std::size_t bytes, Stream& stream);
  Block* take_with_headroom(std::size_t bytes, std::size_t old_size, Stream& stream);
  Block* relocate(Block& block, std::size_t bytes, Stream& stream);
  Block* grow(Block& block, std::size_t kept_bytes, std::size_t bytes, Stream& stream);
  Block* copy_to(Block& target, Block& block, std::size_t kept_bytes, Stream& stream);
  Block& change_size(Block& block, std::size_t old_bytes, std::size_t new_bytes, Stream& stream);
  void recycle(Block& block) noexcept;
  void attach(Block& block, std::size_t bytes, std::size_t kept_bytes, Stream& stream) noexcept;
  void detach(Block& block) noexcept;
  [[noreturn]] void fail_exhausted(std::size_t bytes);

  Device& device_;
  backend::Backend& backend_;
  const bool plain_;
  const bool pinned_;
  std::vector<std::unique_ptr<PoolObserver>> observers_;
  std::size_t guard_bytes_ = 0;
  std::unique_ptr<Heap> heap_;
  std::unique_ptr<BlockCache> cache_;
};

}  // namespace thc
