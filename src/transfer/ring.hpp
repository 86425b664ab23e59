#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/workers.hpp"
#include "memory/pool/block.hpp"
#include "transfer/scratch.hpp"
#include "transfer/staging.hpp"

namespace thc::transfer {

// The staging buffers of one transfer. Each thread has a lane of two buffers, and works on one
// while the bus has the other.
//
// Note [Pinned budget]. Buffers come from the device's pinned pool, and all transfers together hold
// at most `pinned_budget`. A transfer that finds none left uses pageable buffers. It never waits
// for another transfer, whose stream may be stalled.
class Ring {
 public:
  static constexpr std::size_t largest_chunk = 2 * MiB;
  // The pool may hold half as much again.
  static constexpr std::size_t pinned_budget = 64 * MiB;

  struct Buffer {
    // Waits until the bus has finished with the buffer.
    void wait();

    std::byte* address = nullptr;
    std::unique_ptr<backend::Event> in_flight;
  };
  using Lane = std::array<Buffer, 2>;

  // For `count` elements of at most `element_bytes`. With no stream the buffers are pageable.
  // `lanes` is at most `most_lanes`.
  Ring(Stream* stream, std::size_t count, std::size_t element_bytes, std::size_t lanes = most_lanes,
       std::size_t chunk_bytes = largest_chunk);

  bool pinned() const noexcept { return !blocks_.empty(); }
  std::size_t lane_count() const noexcept { return lanes_.size(); }
  std::size_t chunk_elements() const noexcept { return chunk_elements_; }

  // Calls body(lane, lane_index) for every lane, on the workers. When it returns or throws, no
  // buffer is in flight.
  void run_lanes(const std::function<void(Lane& lane, int lane_index)>& body);
  // Gives each lane a stripe of neighbouring chunks, to take in order before it helps with the
  // others. The system then reads ahead in a file for every lane.
  void divide_into_stripes() noexcept;
  // Takes the next chunk. Empty at the end, and once a lane has thrown.
  std::optional<workers::Chunk> claim(int lane_index) noexcept;

 private:
  struct GiveBack {
    Device* device;
    void operator()(Block* block) const noexcept;
  };

  struct Stripe {
    std::atomic<std::size_t> claimed{0};
    std::size_t end = 0;
  };

  void pin(std::size_t wanted);

  Stream* stream_;
  std::size_t count_;
  std::size_t chunk_elements_;
  std::array<Stripe, most_lanes> stripes_;
  std::size_t stripe_count_ = 1;
  std::vector<std::unique_ptr<Block, GiveBack>> blocks_;
  std::optional<Scratch> pageable_;
  std::vector<Lane> lanes_;
};

}  // namespace thc::transfer
