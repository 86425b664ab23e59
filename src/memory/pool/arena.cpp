#include "memory/pool/arena.hpp"

#include <algorithm>
#include <iterator>

namespace thc {

using State = Block::State;

std::optional<std::size_t> Arena::unmapped_in_run(const Block* first, std::size_t bytes) noexcept {
  std::size_t unmapped = 0;
  for (const Block* block = first; bytes != 0; block = block->after) {
    if (block == nullptr || block->state == State::taken) return std::nullopt;
    const std::size_t part = std::min(bytes, block->bytes);
    if (block->state == State::hole) unmapped += part;
    bytes -= part;
  }
  return unmapped;
}

Block* Arena::cheapest_run(std::size_t bytes) const noexcept {
  Block* best = nullptr;
  std::size_t least = 0;
  for (Block* hole = holes_.first(); hole != nullptr; hole = hole->next) {
    if (hole->segment->reserved_for != nullptr) continue;
    const bool follows_idle = hole->before != nullptr && hole->before->state == State::idle;
    Block* first = follows_idle ? hole->before : hole;
    const auto unmapped = unmapped_in_run(first, bytes);
    if (!unmapped) continue;
    if (best == nullptr || *unmapped < least ||
        (*unmapped == least && first->address < best->address)) {
      best = first;
      least = *unmapped;
    }
  }
  return best;
}

std::size_t Arena::largest_idle() const noexcept {
  std::size_t largest = 0;
  for (const FreeLists* lists : {&idle_, &frontier_}) {
    std::size_t looked = 0;
    lists->visit_down_to(0, [&](const Block& block) {
      largest = std::max(largest, block.bytes);
      return ++looked < 64;
    });
  }
  return largest;
}

Block& Arena::claim(Block& block, std::span<std::byte> span) noexcept {
  const State state = block.state;
  unlist(block);
  Block* claimed = &block;
  if (span.data() != block.address) {
    claimed = &cut(block, static_cast<std::size_t>(span.data() - block.address));
    list(block, state);
  }
  if (span.size() != claimed->bytes) list(cut(*claimed, span.size()), state);
  return *claimed;
}

Block& Arena::cut(Block& block, std::size_t bytes) noexcept {
  Block& rest = take_spare();
  rest.address = block.address + bytes;
  rest.bytes = block.bytes - bytes;
  rest.uses.reset(block.uses.ever());
  rest.segment = block.segment;
  rest.before = &block;
  rest.after = block.after;
  if (block.after != nullptr) block.after->before = &rest;
  block.after = &rest;
  block.bytes = bytes;
  rest.segment->add_to_index(rest);
  return rest;
}

void Arena::absorb_next(Block& block) noexcept {
  Block& next = *block.after;
  next.segment->remove_from_index(next);
  block.bytes += next.bytes;
  block.uses.reset(block.uses.ever() | next.uses.ever());
  block.after = next.after;
  if (next.after != nullptr) next.after->before = &block;
  keep_spare(next);
}

Block& Arena::settle(Block& block, State state) noexcept {
  if (state == State::hole) block.uses.reset(0);
  if (block.segment->reserved_for == &block) block.segment->reserved_for = nullptr;
  if (block.after != nullptr && block.after->state == state) {
    unlist(*block.after);
    absorb_next(block);
  }
  Block* merged = &block;
  if (block.before != nullptr && block.before->state == state) {
    merged = block.before;
    unlist(*merged);
    absorb_next(*merged);
  }
  list(*merged, state);
  return *merged;
}

Block& Arena::add_segment(std::span<std::byte> range, bool paged) {
  prepare_cuts(1);
  Segment& segment =
      segments_.try_emplace(range.data(), *this, range, paged, granule_bits_).first->second;
  Block& block = take_spare();
  block.address = range.data();
  block.bytes = range.size();
  block.uses.reset(0);
  block.segment = &segment;
  block.before = block.after = nullptr;
  segment.add_to_index(block);
  return block;
}

void Arena::remove_segment(Block& block) noexcept {
  segments_.erase(block.address);
  keep_spare(block);
}

Block* Arena::block_at(const void* address) const noexcept {
  const auto* byte = static_cast<const std::byte*>(address);
  const auto beyond = segments_.upper_bound(byte);
  if (beyond == segments_.begin()) return nullptr;
  const Segment& segment = std::prev(beyond)->second;
  if (byte >= segment.range().data() + segment.range().size()) return nullptr;
  return &segment.block_at(byte);
}

void Arena::add_spares(std::size_t count) {
  while (spare_count_ < count) keep_spare(all_blocks_.emplace_back());
}

Block& Arena::take_spare() noexcept {
  Block& block = *spares_;
  spares_ = block.next;
  --spare_count_;
  block.state = State::taken;
  return block;
}

void Arena::keep_spare(Block& block) noexcept {
  block.bytes = 0;  // So that a stale pointer to it contains nothing.
  block.next = spares_;
  spares_ = &block;
  ++spare_count_;
}

void Arena::list(Block& block, State state) noexcept {
  block.state = state;
  if (state == State::hole) return holes_.push(block);
  idle_bytes_ += block.bytes;
  block.at_frontier = block.after != nullptr && block.after->state == State::hole;
  (block.at_frontier ? frontier_ : idle_).add(block);
}

void Arena::unlist(Block& block) noexcept {
  if (block.state == State::hole) {
    holes_.remove(block);
  } else {
    idle_bytes_ -= block.bytes;
    (block.at_frontier ? frontier_ : idle_).remove(block);
  }
  block.state = State::taken;
}

}  // namespace thc
