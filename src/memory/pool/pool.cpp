#include "memory/pool/pool.hpp"

#include <algorithm>

#include "backend/registry.hpp"
#include "base/debug.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/host_budget.hpp"
#include "memory/device.hpp"
#include "memory/observers/observer.hpp"
#include "memory/pool/block_cache.hpp"
#include "memory/pool/heap.hpp"

namespace thc {
namespace {

// A device copies a chunk many times faster than it remaps one, so pages move only to save memory:
// for blocks of this size and more, or when there is no room for a copy.
constexpr std::size_t smallest_relocated = 256 * MiB;

Heap::Options heap_options(const Device& device, const PoolOptions& options) {
  const backend::DeviceInfo& info =
      options.pinned ? backend::get(backend::Kind::host).device(0).info() : device.info();
  const bool on_host = device.backend().kind() == backend::Kind::host;
  return {.capacity = info.total_memory,
          .usual_chunk = on_host ? 16 * MiB : 64 * MiB,
          .plain = options.plain,
          .returns_unused = on_host};
}

}  // namespace

PoolOptions PoolOptions::from_environment(std::size_t total_memory) {
  const std::string allocator = environment_word("THC_ALLOCATOR").value_or("pool");
  if (allocator != "pool" && allocator != "plain") {
    fail(ErrorCode::invalid_argument, "THC_ALLOCATOR is \"{}\"; it must be pool or plain",
         allocator);
  }
  return {.limit = environment_bytes("THC_MEMORY_LIMIT", total_memory),
          .plain = allocator == "plain",
          .debug = environment_flag("THC_DEBUG", false),
          .checkable = true,
          .trace_path = std::optional<std::string>(environment_text("THC_TRACE"))};
}

Pool::Pool(Device& device, backend::Memory& memory, const PoolOptions& options)
    : device_(device),
      backend_(device.backend()),
      plain_(options.plain),
      pinned_(options.pinned),
      heap_(std::make_unique<Heap>(device.streams(), memory, heap_options(device, options))),
      cache_(std::make_unique<BlockCache>(*heap_, !options.plain)) {
  heap_->supply().set_limit(options.limit);
  if (options.trace_path) observers_.push_back(make_trace_observer(*options.trace_path));
  if (options.debug) observers_.push_back(make_debug_observer(device));
  // The checker comes last, since it forbids the guard zones that the debug observer writes and
  // reads.
  if (auto checker = options.checkable ? memory.make_checker() : nullptr) {
    observers_.push_back(make_checker_observer(std::move(checker)));
  }
  for (const auto& observer : observers_) {
    if (observer->needs_guard()) guard_bytes_ = PoolObserver::guard_bytes;
  }
}

Pool::~Pool() = default;

Block& Pool::allocate(std::size_t bytes, Stream& stream, Block::Holder holder) {
  backend_.require_usable();
  const std::size_t size = block_size_for(bytes);
  Block* block = cache_->take(size, stream);
  if (block == nullptr) {
    block = take(size, stream);
    if (block == nullptr) fail_exhausted(bytes);
  }
  block->uses.reset(pinned_ ? 0 : stream.as_set());
  block->holder.store(holder, std::memory_order_relaxed);
  if (!observers_.empty()) [[unlikely]] {
    attach(*block, bytes, 0, stream);
  }
  return *block;
}

void Pool::expect(std::span<const std::size_t> sizes, Stream& stream) {
  backend_.require_usable();
  if (plain_ || sizes.size() < 2) return;
  std::size_t small_bytes = 0;
  std::size_t large_bytes = 0;
  for (const std::size_t bytes : sizes) {
    const std::size_t size = block_size_for(bytes);
    (size <= Heap::largest_small ? small_bytes : large_bytes) += size;
  }
  heap_->grow_ahead(small_bytes, large_bytes, stream);
}

void Pool::free(Block& block) noexcept {
  if (!backend_.usable()) return;
  if (block.holder.load(std::memory_order_relaxed) == Block::Holder::nobody) [[unlikely]] {
    return report_double_free("the block", block.address);
  }
  if (!observers_.empty()) [[unlikely]] {
    detach(block);
  }
  recycle(block);
}

void Pool::recycle(Block& block) noexcept {
  for (const auto& observer : observers_) observer->discard(block);
  block.holder.store(Block::Holder::nobody, std::memory_order_relaxed);
  cache_->give(block);
}

void Pool::attach(Block& block, std::size_t bytes, std::size_t kept_bytes,
                  Stream& stream) noexcept {
  block.asked = bytes;
  for (const auto& observer : observers_) observer->attach(block, kept_bytes, stream);
}

void Pool::detach(Block& block) noexcept {
  for (auto each = observers_.rbegin(); each != observers_.rend(); ++each) (*each)->detach(block);
}

std::size_t Pool::block_size_for(std::size_t bytes) {
  if (bytes > heap_->supply().capacity()) [[unlikely]] {
    fail_exhausted(bytes);
  }
  return round_up(bytes + guard_bytes_, alignment);
}

Block* Pool::take_ready(std::size_t bytes, Stream& stream) {
  Block* block = plain_ ? nullptr : heap_->take_ready(bytes, stream);
  if (block != nullptr) cache_->count_gain(bytes);
  return block;
}

Block* Pool::take(std::size_t bytes, Stream& stream) {
  if (Block* ready = take_ready(bytes, stream)) return ready;
  // The depot holds only small blocks, which cannot make room for a large one.
  if (bytes <= Heap::largest_small) cache_->drain_depot();
  Block* block = heap_->take(bytes, stream);
  if (block == nullptr) {
    cache_->drain();
    block = heap_->take(bytes, stream);
  }
  if (block != nullptr) cache_->count_gain(bytes);
  return block;
}

Block& Pool::resize(Block& block, std::size_t old_bytes, std::size_t new_bytes, Stream& stream) {
  backend_.require_usable();
  if (observers_.empty()) return change_size(block, old_bytes, new_bytes, stream);
  detach(block);
  try {
    Block& changed = change_size(block, old_bytes, new_bytes, stream);
    attach(changed, new_bytes, std::min(old_bytes, new_bytes), stream);
    return changed;
  } catch (...) {
    attach(block, block.asked, block.asked, stream);
    throw;
  }
}

Block& Pool::change_size(Block& block, std::size_t old_bytes, std::size_t new_bytes,
                         Stream& stream) {
  const std::size_t size = block_size_for(new_bytes);
  const std::size_t old_size = block.bytes;
  if (size <= old_size) {
    // A block that is still growing keeps its spare room.
    if (size < old_size && new_bytes < old_bytes && !plain_) {
      heap_->shrink(block, size);
      cache_->count_loss(old_size - size);
    }
    return block;
  }
  Block* grown = grow(block, old_bytes, size, stream);
  if (grown == nullptr) {
    trim();
    grown = grow(block, old_bytes, size, stream);
  }
  if (grown == nullptr) fail_exhausted(new_bytes);
  return *grown;
}

Block* Pool::grow(Block& block, std::size_t kept_bytes, std::size_t bytes, Stream& stream) {
  const std::size_t old_size = block.bytes;
  const bool large = old_size >= smallest_relocated && heap_->can_relocate(block);
  // A large block takes the rest of its last page, where a neighbour would stop its growth.
  const auto start = reinterpret_cast<std::uintptr_t>(block.address);
  if (heap_->extend(block, large ? round_up(start + bytes, Supply::page_size) - start : bytes)) {
    cache_->count_gain(block.bytes - old_size);
    const StreamUse ready(block.uses, stream);
    return &block;
  }
  Block* target = large ? take_ready(bytes, stream) : take_with_headroom(bytes, old_size, stream);
  if (target != nullptr) return copy_to(*target, block, kept_bytes, stream);
  return heap_->can_relocate(block) ? relocate(block, bytes, stream) : nullptr;
}

// Takes half as much again, so that growing a little at a time copies each byte only a few times.
Block* Pool::take_with_headroom(std::size_t bytes, std::size_t old_size, Stream& stream) {
  const std::size_t roomy = round_up(old_size + old_size / 2, alignment);
  Block* block = roomy > bytes && roomy <= heap_->supply().room() ? take(roomy, stream) : nullptr;
  return block != nullptr ? block : take(bytes, stream);
}

Block* Pool::relocate(Block& block, std::size_t bytes, Stream& stream) {
  const std::size_t old_size = block.bytes;
  Block* moved = heap_->relocate(block, bytes, stream);
  if (moved != nullptr) cache_->count_gain(moved->bytes - old_size);
  return moved;
}

Block* Pool::copy_to(Block& target, Block& block, std::size_t kept_bytes, Stream& stream) {
  target.uses.reset(stream.as_set());
  target.holder = block.holder.load();
  try {
    const StreamUse reading(block.uses, stream);
    stream.queue().copy(target.address, block.address, kept_bytes);
  } catch (...) {
    target.asked = 0;
    recycle(target);
    throw;
  }
  // Whoever took the raw pointer to an earlier stream will do so again.
  target.uses.include(block.uses.ever());
  recycle(block);
  return &target;
}

Block* Pool::find(const void* address) noexcept {
  Block* block = backend_.usable() ? heap_->block_at(address) : nullptr;
  return block != nullptr && block->holder != Block::Holder::nobody ? block : nullptr;
}

bool Pool::owns(const void* address) noexcept { return heap_->block_at(address) != nullptr; }

void Pool::trim() {
  backend_.require_usable();
  cache_->drain();
  heap_->release_idle(Heap::everything);
}

PoolStatistics Pool::statistics() {
  const BlockCache::Counts counts = cache_->counts();
  const Supply& supply = heap_->supply();
  return {counts.live,        counts.peak,           supply.held(),
          supply.peak_held(), heap_->largest_idle(), supply.limit()};
}

std::size_t Pool::room() {
  const std::size_t allowed = heap_->supply().room();
  if (pinned_) return std::min(allowed, HostBudget::get().available());
  return std::min(allowed, device_.driver().free_memory().value_or(allowed));
}

void Pool::reset_peaks() {
  cache_->reset_peak();
  heap_->supply().reset_peak();
}

void Pool::set_limit(std::optional<std::size_t> bytes) {
  if (pinned_) return heap_->set_soft_limit(bytes.value_or(Heap::everything));
  backend_.require_usable();
  if (bytes && heap_->supply().held() > *bytes) trim();
  heap_->supply().set_limit(bytes);
}

void Pool::fail_exhausted(std::size_t bytes) {
  trim();
  const PoolStatistics now = statistics();
  const std::size_t largest = device_.info().max_allocation;
  std::string limits = now.limit ? describe_bytes(*now.limit) : "none";
  if (!heap_->supply().paged() && !pinned_ && largest != 0 && bytes > largest) {
    limits += "; the largest allocation of this device is " + describe_bytes(largest);
  }
  if (const auto cgroup =
          pinned_ || !device_.info().is_gpu ? Cgroup().memory_limit() : std::nullopt) {
    limits += "; the process's cgroup has " + describe_bytes(*cgroup);
  }
  if (const auto addresses = address_space_limit()) {
    limits += "; ulimit -v limits the process's address space to " + describe_bytes(*addresses);
  }
  fail(ErrorCode::out_of_memory,
       "out of memory on {}{}: asked for {}; live {}, held {}, free {}, limit {}", device_.label(),
       pinned_ ? " (pinned host memory)" : "", describe_bytes(bytes),
       describe_bytes(now.live_bytes), describe_bytes(now.held_bytes), describe_bytes(room()),
       limits);
}

}  // namespace thc
