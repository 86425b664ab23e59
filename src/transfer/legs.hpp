#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

#include "transfer/scratch.hpp"
#include "transfer/transfer.hpp"

// The legs that routes are made of. A leg takes all its temporaries when it is built, so that a
// copy cannot run out of memory half way, and then moves up to `capacity` elements a run.
namespace thc::transfer {

bool is_aligned(const End& end) noexcept;
// The queue that works on an end's memory.
backend::Queue& queue_of(const End& end);

// Whether the end's device converts between these types by the rule. One may lack float64, or flush
// subnormal floats to zero.
bool converts_exactly(const End& device, ElementType to, ElementType from) noexcept;

// A copy within one device, or within the host. It remembers the types, streams and alignment of
// its ends, but not their addresses.
class LocalLeg {
 public:
  LocalLeg(const End& to, const End& from, std::size_t capacity, Conversion conversion,
           bool overlapping);
  void run(std::byte* to, const std::byte* from, std::size_t count);

 private:
  backend::Queue& queue_;
  ElementType to_type_;
  ElementType from_type_;
  Conversion conversion_;
  bool through_host_;              // The host converts, and both temporaries are there.
  std::optional<Scratch> source_;  // For a source that is overlapped or misaligned.
  std::optional<Scratch> result_;  // For a misaligned destination.
};

enum class Direction : std::uint8_t { upload, download };

// The device's half of a move from or to the host. The narrower type crosses: the device converts
// where that is the host's, and otherwise leaves converting to the caller. Safe from any thread.
class DeviceLeg {
 public:
  DeviceLeg(const End& device, Direction direction, ElementType host_type, std::size_t capacity,
            Conversion conversion);

  // The type of the elements at `host` below. It is the device's type if the host must convert.
  ElementType crossing_type() const noexcept { return staged_ ? host_type_ : device_.type; }

  // Moves the device's elements from `first` on, and is done with `host` on return.
  void run(std::byte* host, std::size_t first, std::size_t count);
  // Like `run`, but `host` is pinned, and stays in use until the event.
  std::unique_ptr<backend::Event> start(std::byte* host, std::size_t first, std::size_t count);

 private:
  void enqueue(std::byte* host, std::size_t first, std::size_t count, bool waits);

  End device_;
  Direction direction_;
  ElementType host_type_;
  std::mutex mutex_;  // Keeps a chunk's commands together, so that all can share the temporaries.
  std::optional<Scratch> staged_;
  std::optional<LocalLeg> converter_;
};

}  // namespace thc::transfer
