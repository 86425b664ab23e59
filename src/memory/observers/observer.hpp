#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "memory/pool/block.hpp"

namespace thc {

// Watches a pool's blocks, for debugging. A resize is `detach`, then `attach` of whichever block
// results. Observers attach in their order, and detach in reverse.
class PoolObserver {
 public:
  // Added to every block when an observer guards it.
  static constexpr std::size_t guard_bytes = Block::alignment;

  virtual ~PoolObserver() = default;
  virtual bool needs_guard() const noexcept { return false; }
  // The block is handed out, and its first `kept_bytes` hold data.
  virtual void attach(Block& block, std::size_t kept_bytes, Stream& stream) noexcept = 0;
  virtual void detach(Block& block) noexcept = 0;
  // The contents of a detached block are dead.
  virtual void discard(Block& /*block*/) noexcept {}

 protected:
  // What follows the bytes asked for, up to the next block.
  static std::span<std::byte> guard_of(const Block& block) noexcept {
    return {block.address + block.asked, std::min(block.bytes - block.asked, 2 * guard_bytes)};
  }
};

// THC_DEBUG: poison, guard zones, and a list of leaks at exit.
std::unique_ptr<PoolObserver> make_debug_observer(Device& device);
// Shows the guard zones to a tool such as ASan or compute-sanitizer.
std::unique_ptr<PoolObserver> make_checker_observer(
    std::unique_ptr<backend::MemoryChecker> checker);
// THC_TRACE. All pools share the file that the first one names.
std::unique_ptr<PoolObserver> make_trace_observer(const std::string& path);

}  // namespace thc
