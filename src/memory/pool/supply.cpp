#include "memory/pool/supply.hpp"

#include <utility>
#include <vector>

#include "base/arithmetic.hpp"

namespace thc {

std::optional<std::size_t> Supply::limit() const noexcept {
  const std::size_t bytes = limit_;
  return bytes == no_limit ? std::nullopt : std::optional(bytes);
}

std::span<std::byte> Supply::reserve(std::size_t wanted, std::size_t least) {
  for (; paged(); wanted /= 4) {
    const std::size_t bytes = round_up(std::max(wanted, least), page_size);
    if (std::byte* address = paging_.load()->reserve(bytes)) return {address, bytes};
    paging_ = memory_.paging();
    if (wanted <= least) break;
  }
  return {};
}

void Supply::unreserve(std::span<std::byte> range) noexcept {
  paging_.load()->unreserve(range.data(), range.size());
}

// Note [Chunk sizes]. A GPU's mapping costs tens of microseconds whatever its size, which asks for
// large chunks. But a chunk cannot be split, so one live byte holds all of it, which asks for small
// ones: the more so under a tight limit.
std::size_t Supply::chunk_size_for(std::size_t bytes) const noexcept {
  const std::size_t wanted = std::min(std::max(usual_chunk_, bytes / 256), ceiling() / 1024);
  return std::max(round_down(wanted, page_size), page_size);
}

bool Supply::map(Segment& segment, std::span<std::byte> span) {
  if (span.size() > room()) return false;
  const std::size_t step = chunk_size_for(span.size());
  std::vector<Segment::Chunk> chunks;
  // The map's nodes are made first, so that nothing can fail once the memory is ours.
  std::map<std::byte*, Segment::Chunk> by_address;
  for (std::size_t done = 0; done < span.size(); done += step) {
    chunks.push_back({span.data() + done, std::min(step, span.size() - done), 0});
    by_address.emplace(chunks.back().address, chunks.back());
  }
  if (!paging_.load()->map(chunks)) return false;
  for (const Segment::Chunk& chunk : chunks) by_address.find(chunk.address)->second = chunk;
  segment.chunks.merge(by_address);
  count(span.size());
  return true;
}

void Supply::unmap(Segment& segment, std::span<std::byte> span) noexcept {
  auto chunk = segment.chunks.lower_bound(span.data());
  while (chunk != segment.chunks.end() && chunk->first < span.data() + span.size()) {
    paging_.load()->unmap(chunk->second);
    held_ -= chunk->second.bytes;
    chunk = segment.chunks.erase(chunk);
  }
}

void Supply::move(Segment& from, std::span<std::byte> span, Segment& to, std::byte* address) {
  auto entry = from.chunks.find(span.data());
  const auto beyond = from.chunks.lower_bound(span.data() + span.size());
  std::vector<Segment::Chunk> chunks;
  for (auto each = entry; each != beyond; ++each) chunks.push_back(each->second);
  paging_.load()->move(chunks, address);
  for (const Segment::Chunk& chunk : chunks) {
    auto node = from.chunks.extract(entry++);
    node.key() = chunk.address;
    node.mapped() = chunk;
    to.chunks.insert(std::move(node));
  }
}

std::byte* Supply::allocate_slab(std::size_t bytes) {
  std::byte* slab = bytes <= room() ? memory_.allocate(bytes) : nullptr;
  if (slab == nullptr) return nullptr;
  ++slab_count_;
  count(bytes);
  return slab;
}

void Supply::free_slab(std::span<std::byte> slab) noexcept {
  memory_.deallocate(slab.data(), slab.size());
  --slab_count_;
  held_ -= slab.size();
}

void Supply::count(std::size_t gained) noexcept {
  peak_held_ = std::max(peak_held(), held_ += gained);
}

}  // namespace thc
