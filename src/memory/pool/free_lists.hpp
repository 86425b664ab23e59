#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "memory/pool/block.hpp"

namespace thc {

// Blocks linked through `previous` and `next`.
class BlockList {
 public:
  Block* first() const noexcept { return first_; }

  void push(Block& block) noexcept {
    block.previous = nullptr;
    block.next = first_;
    if (first_ != nullptr) first_->previous = &block;
    first_ = &block;
  }

  void remove(Block& block) noexcept {
    (block.previous != nullptr ? block.previous->next : first_) = block.next;
    if (block.next != nullptr) block.next->previous = block.previous;
  }

 private:
  Block* first_ = nullptr;
};

// Free blocks by size, 16 bins to a doubling, with bitmaps of the bins in use. Every operation
// takes bounded time, however many blocks there are.
class FreeLists {
 public:
  void add(Block& block) noexcept {
    const std::size_t bin = bin_of(block.bytes);
    bins_[bin].push(block);
    used_[bin / 64] |= bit(bin % 64);
    used_words_ |= bit(bin / 64);
  }

  void remove(Block& block) noexcept {
    const std::size_t bin = bin_of(block.bytes);
    bins_[bin].remove(block);
    if (bins_[bin].first() != nullptr) return;
    used_[bin / 64] &= ~bit(bin % 64);
    if (used_[bin / 64] == 0) used_words_ &= ~bit(bin / 64);
  }

  // The smallest acceptable block that holds `bytes`, and of equals the lowest. Only the first
  // `max_candidates` of each bin are examined.
  template <class Accept>
  Block* best_fit(std::size_t bytes, std::size_t max_candidates, Accept accept) const noexcept {
    for (std::size_t bin = next_used(bin_of(bytes)); bin < bin_count; bin = next_used(bin + 1)) {
      Block* best = nullptr;
      std::size_t looked = 0;
      for (Block* block = bins_[bin].first(); block != nullptr; block = block->next) {
        if (block->bytes >= bytes && (best == nullptr || better(*block, *best)) && accept(*block)) {
          best = block;
        }
        if (++looked == max_candidates) break;
      }
      if (best != nullptr) return best;
    }
    return nullptr;
  }

  // Visits blocks from the largest bin down. Stops, and returns false, when `visit` does.
  template <class Visit>
  bool visit_down_to(std::size_t bytes, Visit&& visit) const {
    for (std::size_t bin = bin_count; bin-- > bin_of(bytes);) {
      for (Block* block = bins_[bin].first(); block != nullptr; block = block->next) {
        if (!visit(*block)) return false;
      }
    }
    return true;
  }

 private:
  static constexpr std::size_t bin_count = std::size_t{16} * 56;

  static constexpr std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << index; }

  static bool better(const Block& one, const Block& other) noexcept {
    return one.bytes != other.bytes ? one.bytes < other.bytes : one.address < other.address;
  }

  static std::size_t bin_of(std::size_t bytes) noexcept {
    const std::size_t units = bytes / Block::alignment;
    const std::size_t shift = std::bit_width(units | 16) - 5;
    return shift * 16 + (units >> shift);
  }

  std::size_t next_used(std::size_t bin) const noexcept {
    const std::size_t word = bin / 64;
    if (const std::uint64_t rest = used_[word] >> (bin % 64)) return bin + std::countr_zero(rest);
    const std::uint64_t later = used_words_ >> (word + 1);
    if (later == 0) return bin_count;
    const std::size_t found = word + 1 + std::countr_zero(later);
    return found * 64 + std::countr_zero(used_[found]);
  }

  std::uint64_t used_words_ = 0;
  std::array<std::uint64_t, bin_count / 64 + 1> used_{};
  std::array<BlockList, bin_count> bins_{};
};

}  // namespace thc
