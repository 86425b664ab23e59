#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>

#include "backend/backend.hpp"
#include "memory/pool/segment.hpp"

namespace thc {

// Gets a back end's memory for a heap within the limit, gives it back, and counts it.
// The heap's growth lock guards all but the counts.
class Supply {
 public:
  static constexpr std::size_t page_size = backend::Paging::page_size;

  // `capacity` is all that the memory could ever give. For `usual_chunk`, see Note [Chunk sizes].
  Supply(backend::Memory& memory, bool use_paging, std::size_t capacity, std::size_t usual_chunk)
      : memory_(memory),
        paging_(use_paging ? memory.paging() : nullptr),
        capacity_(capacity),
        usual_chunk_(usual_chunk) {}

  bool paged() const noexcept { return paging_ != nullptr; }
  bool has_slabs() const noexcept { return slab_count_ != 0; }
  std::size_t held() const noexcept { return held_; }
  std::size_t peak_held() const noexcept { return peak_held_; }
  void reset_peak() noexcept { peak_held_ = held(); }
  std::optional<std::size_t> limit() const noexcept;
  void set_limit(std::optional<std::size_t> bytes) noexcept { limit_ = bytes.value_or(no_limit); }
  std::size_t capacity() const noexcept { return capacity_; }
  // The most that may be held, and how far off that is.
  std::size_t ceiling() const noexcept { return std::min(capacity_, limit_.load()); }
  std::size_t room() const noexcept { return ceiling() - std::min(ceiling(), held()); }

  // Reserves as near `wanted` as the address space allows. Empty if even `least` is too much.
  std::span<std::byte> reserve(std::size_t wanted, std::size_t least);
  void unreserve(std::span<std::byte> range) noexcept;
  // Maps all of `span` or none. False when memory is exhausted.
  bool map(Segment& segment, std::span<std::byte> span);
  // `span` is made of whole chunks, here and in `move`.
  void unmap(Segment& segment, std::span<std::byte> span) noexcept;
  // Moves all of `span` or none.
  void move(Segment& from, std::span<std::byte> span, Segment& to, std::byte* address);

  // Null when exhausted.
  std::byte* allocate_slab(std::size_t bytes);
  void free_slab(std::span<std::byte> slab) noexcept;

 private:
  static constexpr std::size_t no_limit = std::numeric_limits<std::size_t>::max();

  std::size_t chunk_size_for(std::size_t bytes) const noexcept;
  void count(std::size_t gained) noexcept;

  backend::Memory& memory_;
  std::atomic<backend::Paging*> paging_;  // It turns null if the first reservation shows a fault.
  std::size_t capacity_;
  std::size_t usual_chunk_;
  std::size_t slab_count_ = 0;
  std::atomic<std::size_t> limit_{no_limit};
  std::atomic<std::size_t> held_{0};
  std::atomic<std::size_t> peak_held_{0};
};

}  // namespace thc
