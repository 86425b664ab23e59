#include "transfer/transfer.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <optional>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "memory/device.hpp"
#include "transfer/legs.hpp"
#include "transfer/staging.hpp"

namespace thc::transfer {
namespace {

// Temporaries are bounded, whatever the size of the copy.
constexpr std::size_t largest_chunk = 16 * MiB;
constexpr std::size_t least_chunk_elements = 4 * KiB;

// Elements [first, last).
struct Span {
  std::size_t first;
  std::size_t last;
};

struct Job {
  std::byte* to_at(std::size_t index) const { return to.at(index).address; }
  std::byte* from_at(std::size_t index) const { return from.at(index).address; }
  bool converts() const { return to.type != from.type; }
  bool overlaps() const {
    const std::less<> before;
    return before(to.address, from_at(count)) && before(from.address, to_at(count));
  }
  std::size_t chunk() const {
    return std::min(count,
                    largest_chunk / std::max(element_size(to.type), element_size(from.type)));
  }

  void forwards(LocalLeg& leg, Span span, std::size_t step) const {
    for (std::size_t at = span.first; at < span.last; at += step) {
      leg.run(to_at(at), from_at(at), std::min(step, span.last - at));
    }
  }
  void backwards(LocalLeg& leg, Span span, std::size_t step) const {
    for (std::size_t at = span.last; at > span.first;) {
      const std::size_t length = std::min(step, at - span.first);
      at -= length;
      leg.run(to_at(at), from_at(at), length);
    }
  }

  End to;
  End from;
  std::size_t count;
  Conversion conversion;
};

// Note [Overlap]. An element that lands above its source can only cover later sources, so such
// elements go first and from the back; the others can only cover earlier ones, and go from the
// front. The distance between source and destination is linear in the index, so the first kind are
// a prefix or a suffix, even when the element sizes differ.
Span landing_higher(const Job& job) {
  const auto gap = static_cast<std::ptrdiff_t>(job.to.address - job.from.address);
  const std::size_t to_size = element_size(job.to.type);
  const std::size_t from_size = element_size(job.from.type);
  if (gap > 0) {
    if (to_size >= from_size) return {0, job.count};
    return {0, std::min(job.count, divide_up(static_cast<std::size_t>(gap), from_size - to_size))};
  }
  if (to_size <= from_size) return {0, 0};
  return {std::min(job.count, static_cast<std::size_t>(-gap) / (to_size - from_size) + 1),
          job.count};
}

void copy_through_temporaries(const Job& job) {
  const bool overlapping = job.overlaps();
  std::size_t step = job.chunk();
  std::optional<LocalLeg> leg;
  while (!leg) {
    try {
      leg.emplace(job.to, job.from, step, job.conversion, overlapping);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::out_of_memory || step <= least_chunk_elements) throw;
      step /= 4;
    }
  }
  const Span higher = overlapping ? landing_higher(job) : Span{0, 0};
  job.backwards(*leg, higher, step);
  job.forwards(*leg, {0, higher.first}, step);
  job.forwards(*leg, {higher.last, job.count}, step);
}

void copy_locally(const Job& job) {
  const End& to = job.to;
  const End& from = job.from;
  if (job.converts()) {
    if (job.overlaps() || !is_aligned(to) || !is_aligned(from) ||
        !converts_exactly(to, to.type, from.type)) {
      copy_through_temporaries(job);
    } else {
      queue_of(to).convert(to.address, to.type, from.address, from.type, job.count, job.conversion);
    }
    return;
  }
  if (to.address == from.address) return;
  const std::size_t bytes = job.count * element_size(to.type);
  if (!job.overlaps()) {
    queue_of(to).copy(to.address, from.address, bytes);
  } else if (to.stream == nullptr) {
    std::memmove(to.address, from.address, bytes);
  } else {
    copy_through_temporaries(job);
  }
}

}  // namespace

bool is_plain_host(const Device& device) noexcept {
  const backend::DeviceInfo& info = device.info();
  return info.immediate && info.host_addressable;
}

End simplified(End end) noexcept {
  if (end.stream != nullptr && is_plain_host(end.stream->device())) end.stream = nullptr;
  return end;
}

void copy(const End& to, const End& from, std::size_t count, Conversion conversion) {
  if (count == 0) return;
  const Job job{simplified(to), simplified(from), count, conversion};
  if (job.to.stream == job.from.stream) {
    copy_locally(job);
  } else {
    copy_across(job.to, job.from, count, conversion);
  }
}

}  // namespace thc::transfer
