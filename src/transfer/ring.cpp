#include "transfer/ring.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "memory/device.hpp"

namespace thc::transfer {
namespace {

// Threads queue for the driver, tens of microseconds a chunk, so few lanes and whole chunks are
// faster than many small ones.
constexpr std::size_t chunks_per_lane = 2;
// Below this, the driver's own copy of the buffer costs less than an event.
constexpr std::size_t least_pinned = 512 * KiB;

// Every lane has one size, so that the pool's blocks always fit again.
constexpr std::size_t lane_bytes = 2 * Ring::largest_chunk;

std::atomic<std::size_t> pinned_lanes{0};

bool reserve_lane() noexcept {
  for (std::size_t taken = pinned_lanes; taken < Ring::pinned_budget / lane_bytes;) {
    if (pinned_lanes.compare_exchange_weak(taken, taken + 1)) return true;
  }
  return false;
}

}  // namespace

void Ring::Buffer::wait() {
  if (in_flight) in_flight->synchronize();
  in_flight.reset();
}

void Ring::GiveBack::operator()(Block* block) const noexcept {
  device->pinned_pool().free(*block);
  --pinned_lanes;
}

Ring::Ring(Stream* stream, std::size_t count, std::size_t element_bytes, std::size_t lanes,
           std::size_t chunk_bytes)
    : stream_(stream),
      count_(count),
      chunk_elements_(std::min(count, chunk_bytes / element_bytes)) {
  stripes_[0].end = count;
  const std::size_t bytes = count * element_bytes;
  const auto threads = std::min(lanes, static_cast<std::size_t>(workers::thread_count()));
  const std::size_t wanted =
      std::clamp<std::size_t>(bytes / (chunks_per_lane * chunk_bytes), 1, threads);

  if (stream != nullptr && bytes > least_pinned) pin(wanted);
  for (const auto& block : blocks_) {
    lanes_.push_back({{{block->address, nullptr}, {block->address + largest_chunk, nullptr}}});
  }
  if (pinned()) return;

  const std::size_t buffer_bytes = chunk_elements_ * element_bytes;
  std::byte* address = pageable_.emplace(nullptr, 2 * wanted * buffer_bytes).address();
  for (; lanes_.size() < wanted; address += 2 * buffer_bytes) {
    lanes_.push_back({{{address, nullptr}, {address + buffer_bytes, nullptr}}});
  }
}

void Ring::pin(std::size_t wanted) {
  Device& device = stream_->device();
  blocks_.reserve(wanted);
  const std::size_t allowed = pinned_budget / lane_bytes - pinned_lanes;
  ignoring_errors(
      [&] { device.pinned_pool().expect(std::vector(std::min(wanted, allowed), lane_bytes)); });
  while (blocks_.size() < wanted && reserve_lane()) {
    const auto take = [&] {
      blocks_.emplace_back(&device.pinned_pool().allocate(lane_bytes), GiveBack{&device});
    };
    if (!ignoring_errors(take)) {
      --pinned_lanes;
      return;
    }
  }
}

void Ring::run_lanes(const std::function<void(Lane&, int)>& body) {
  try {
    workers::parallel_for({lanes_.size(), 1}, [&](workers::Chunk lane) {
      try {
        body(lanes_[lane.begin], static_cast<int>(lane.begin));
      } catch (...) {
        for (Stripe& stripe : stripes_) stripe.claimed = count_;
        throw;
      }
    });
    for (Lane& lane : lanes_) {
      for (Buffer& buffer : lane) buffer.wait();
    }
  } catch (...) {
    if (pinned()) ignoring_errors([this] { stream_->queue().synchronize(); });
    throw;
  }
}

void Ring::divide_into_stripes() noexcept {
  stripe_count_ = lanes_.size();
  const std::size_t length = round_up(divide_up(count_, stripe_count_), chunk_elements_);
  for (std::size_t index = 0; index < stripe_count_; ++index) {
    stripes_[index].claimed = index * length;
    stripes_[index].end = std::min(count_, (index + 1) * length);
  }
}

std::optional<workers::Chunk> Ring::claim(int lane_index) noexcept {
  for (std::size_t step = 0; step < stripe_count_; ++step) {
    Stripe& stripe = stripes_[(static_cast<std::size_t>(lane_index) + step) % stripe_count_];
    const std::size_t first = stripe.claimed.fetch_add(chunk_elements_);
    if (first < stripe.end) {
      return workers::Chunk{first, std::min(stripe.end, first + chunk_elements_), lane_index};
    }
  }
  return std::nullopt;
}

}  // namespace thc::transfer
