#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>

#include "memory/pool/free_lists.hpp"
#include "memory/pool/segment.hpp"

namespace thc {

// Note [Placement]. A request takes the smallest idle block that fits, and freed blocks merge with
// their neighbours. An idle block that a hole follows is used last, since it could grow to any
// size. That also makes placement independent of how much happens to be mapped, so a job that
// repeats itself maps nothing after its first round.
//
// An arena only cuts and joins blocks: it calls no driver and takes no lock.
class Arena {
 public:
  // These cuts are always kept ready for a relocation, which must not fail once pages have moved.
  static constexpr std::size_t relocation_cuts = 4;

  explicit Arena(int granule_bits) : granule_bits_(granule_bits) {}

  // Blocks in segments of more than `max_segment` bytes are passed over.
  Block* best_fit(std::size_t bytes, std::size_t max_candidates,
                  std::size_t max_segment) const noexcept {
    const auto accept = [max_segment](const Block& block) {
      return max_segment == SIZE_MAX || block.segment->range().size() <= max_segment;
    };
    Block* block = idle_.best_fit(bytes, max_candidates, accept);
    return block != nullptr ? block : frontier_.best_fit(bytes, max_candidates, accept);
  }
  // The start of the run of free blocks that holds `bytes` with the least mapping, or null.
  Block* cheapest_run(std::size_t bytes) const noexcept;
  // Bytes of holes in the first `bytes` from `first` on; nothing if a taken block is in the way.
  static std::optional<std::size_t> unmapped_in_run(const Block* first, std::size_t bytes) noexcept;

  // Visits idle blocks of about `bytes` and more, large ones first, until `visit` returns false.
  template <class Visit>
  bool visit_idle(std::size_t bytes, Visit&& visit) const {
    return frontier_.visit_down_to(bytes, visit) && idle_.visit_down_to(bytes, visit);
  }
  std::size_t largest_idle() const noexcept;
  std::size_t idle_bytes() const noexcept { return idle_bytes_; }

  // Makes sure that the next `count` cuts cannot fail, and `relocation_cuts` more after those.
  void prepare_cuts(std::size_t count) {
    if (spare_count_ < count + relocation_cuts) add_spares(count + relocation_cuts);
  }
  // Takes `span` out of a free block, whose other parts stay as they were. At most two cuts.
  Block& claim(Block& block, std::span<std::byte> span) noexcept;
  // Cuts a taken block after `bytes`, and returns the rest, taken too.
  Block& cut(Block& block, std::size_t bytes) noexcept;
  // Joins the next block to this one. Neither is listed.
  void absorb_next(Block& block) noexcept;
  // Makes a taken block idle or a hole, merged with its like.
  Block& settle(Block& block, Block::State state) noexcept;

  // Returns the segment's one block, which is taken.
  Block& add_segment(std::span<std::byte> range, bool paged);
  // `block` is taken and is all of its segment.
  void remove_segment(Block& block) noexcept;
  Block* first_hole() const noexcept { return holes_.first(); }
  // Returns a block in any state, or null for an address outside the arena.
  Block* block_at(const void* address) const noexcept;

 private:
  void add_spares(std::size_t count);
  Block& take_spare() noexcept;
  void keep_spare(Block& block) noexcept;
  void list(Block& block, Block::State state) noexcept;
  void unlist(Block& block) noexcept;

  int granule_bits_;
  Block* spares_ = nullptr;
  std::size_t spare_count_ = 0;
  std::size_t idle_bytes_ = 0;
  BlockList holes_;
  FreeLists idle_;
  FreeLists frontier_;
  std::map<const std::byte*, Segment> segments_;
  std::deque<Block> all_blocks_;
};

}  // namespace thc
