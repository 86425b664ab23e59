#include "memory/pool/segment.hpp"

#include <iterator>
#include <new>

namespace thc {

Segment::Segment(Arena& arena, std::span<std::byte> range, bool paged, int granule_bits)
    : arena_(arena),
      range_(range),
      paged_(paged),
      granule_bits_(granule_bits),
      index_(static_cast<Block**>(std::calloc((range.size() >> granule_bits) + 1, sizeof(void*)))) {
  if (!index_) throw std::bad_alloc();
}

Block& Segment::block_at(const std::byte* address) const noexcept {
  Block** entry = &first_in_granule(address);
  while (*entry == nullptr) --entry;
  Block* block = *entry;
  if (address < block->address) return *block->before;
  while (!block->contains(address)) block = block->after;
  return *block;
}

std::span<std::byte> Segment::whole_chunks_in(std::span<std::byte> span) const noexcept {
  std::byte* const limit = span.data() + span.size();
  const auto first = chunks.lower_bound(span.data());
  const auto beyond = chunks.lower_bound(limit);
  if (first == beyond) return {};
  const Chunk& last = std::prev(beyond)->second;
  std::byte* const end = last.address + last.bytes;
  return {first->first, end <= limit ? end : last.address};
}

}  // namespace thc
