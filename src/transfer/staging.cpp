#include "transfer/staging.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <optional>
#include <utility>

#include "backend/host_copy.hpp"
#include "base/arithmetic.hpp"
#include "memory/device.hpp"
#include "transfer/legs.hpp"
#include "transfer/ring.hpp"

namespace thc::transfer {
namespace {

using workers::Chunk;

// Below this, the driver's own staging is as fast.
constexpr std::size_t least_staged = MiB;
// Below this, waking the workers costs more than they save.
constexpr std::size_t least_worth_waking = 2 * MiB;
// The most that a device converts at once, when no ring sets the pace.
constexpr std::size_t largest_direct_chunk = 16 * MiB;

// Copies within the host. A lane is one thread, so it converts no more at once than the
// host's kernels do without calling for others.
void copy_in_lane(const End& to, const End& from, std::size_t count, Conversion conversion) {
  if (to.type == from.type) {
    std::memcpy(to.address, from.address, count * element_size(to.type));
    return;
  }
  constexpr std::size_t step = 32 * KiB;
  for (std::size_t at = 0; at < count; at += step) {
    copy(to.at(at), from.at(at), std::min(step, count - at), conversion);
  }
}

// A move between a device and the buffers of a ring, which the caller fills or empties.
class StagedTransfer {
 public:
  // `buffer` is for the elements of `chunk`, in the type that crosses.
  using Step = std::function<void(const End& buffer, Chunk chunk)>;

  StagedTransfer(const End& device, Direction direction, ElementType host_type, std::size_t count,
                 Conversion conversion, std::size_t lanes = most_lanes,
                 std::size_t chunk_bytes = Ring::largest_chunk)
      : leg_(device, direction, host_type,
             std::min(count, Ring::largest_chunk / element_size(host_type)), conversion),
        ring_(device.stream, count,
              std::max(element_size(host_type), element_size(leg_.crossing_type())), lanes,
              chunk_bytes) {}

  Ring& ring() noexcept { return ring_; }
  ElementType crossing_type() const noexcept { return leg_.crossing_type(); }

  void send(const Step& fill) {
    ring_.run_lanes([&](Ring::Lane& lane, int lane_index) {
      for (std::size_t round = 0; const auto chunk = ring_.claim(lane_index); ++round) {
        Ring::Buffer& buffer = lane[round % 2];
        buffer.wait();
        fill(end_of(buffer), *chunk);
        move(buffer, *chunk);
      }
    });
  }

  void receive(const Step& empty) {
    ring_.run_lanes([&](Ring::Lane& lane, int lane_index) {
      const auto request = [&](Ring::Buffer& buffer) {
        const auto chunk = ring_.claim(lane_index);
        if (chunk) move(buffer, *chunk);
        return chunk;
      };
      auto arriving = request(lane[0]);
      for (std::size_t round = 0; arriving; ++round) {
        Ring::Buffer& buffer = lane[round % 2];
        // Ask for the next chunk only now: a lane that took two at the start would starve others.
        buffer.wait();
        const auto next = request(lane[(round + 1) % 2]);
        empty(end_of(buffer), *arriving);
        arriving = next;
      }
    });
  }

 private:
  End end_of(const Ring::Buffer& buffer) const {
    return {buffer.address, crossing_type(), nullptr};
  }

  void move(Ring::Buffer& buffer, Chunk chunk) {
    if (ring_.pinned()) {
      buffer.in_flight = leg_.start(buffer.address, chunk.begin, chunk.size());
    } else {
      leg_.run(buffer.address, chunk.begin, chunk.size());
    }
  }

  DeviceLeg leg_;
  Ring ring_;
};

// A buffer for each lane of a ring, for chunks in a type that does not cross the bus.
class ConversionBuffers {
 public:
  ConversionBuffers(const Ring& ring, ElementType type)
      : type_(type),
        bytes_each_(ring.chunk_elements() * element_size(type)),
        scratch_(nullptr, ring.lane_count() * bytes_each_) {}

  End of(Chunk chunk) const {
    return {scratch_.address() + static_cast<std::size_t>(chunk.worker_index) * bytes_each_, type_,
            nullptr};
  }

 private:
  ElementType type_;
  std::size_t bytes_each_;
  Scratch scratch_;
};

// Calls a producer or a consumer.
void call_with_chunk(const Producer& callee, const End& buffer, Chunk chunk) {
  const std::size_t size = element_size(buffer.type);
  callee({buffer.address, chunk.size() * size}, chunk.begin * size);
}

// Runs `step` on every chunk, with a buffer of `type`, when no device takes part.
void run_lanes_on_host(Ring& ring, ElementType type, const StagedTransfer::Step& step) {
  ring.run_lanes([&](Ring::Lane& lane, int lane_index) {
    while (const auto chunk = ring.claim(lane_index))
      step({lane[0].address, type, nullptr}, *chunk);
  });
}

// Whether this thread asked a moment ago too, so that the workers are awake or soon worth waking.
bool is_in_burst() {
  using Clock = std::chrono::steady_clock;
  thread_local Clock::time_point last{};
  const Clock::time_point now = Clock::now();
  return now - std::exchange(last, now) < std::chrono::microseconds(300);
}

// One thread would only do what the driver does.
bool is_worth_staging(Device& device, const std::byte* host, std::size_t bytes) {
  return bytes >= least_staged && workers::thread_count() > 1 && device.info().is_gpu &&
         !device.info().host_addressable && (bytes >= least_worth_waking || is_in_burst()) &&
         device.pinned_pool().find(host) == nullptr && !device.backend().describe(host);
}

// Leaves the host's memory to the driver. False, with nothing done, if the host has to convert.
bool cross_directly(const End& device, Direction direction, const End& host, std::size_t count,
                    Conversion conversion) {
  // Setting up a leg would show in the time of a small copy.
  if (device.type == host.type) {
    backend::Queue& queue = device.stream->queue();
    const std::size_t bytes = count * element_size(host.type);
    direction == Direction::upload ? queue.write(device.address, host.address, bytes)
                                   : queue.read(host.address, device.address, bytes);
    return true;
  }
  const std::size_t step = std::min(count, largest_direct_chunk / element_size(device.type));
  DeviceLeg leg(device, direction, host.type, step, conversion);
  if (leg.crossing_type() != host.type) return false;
  for (std::size_t at = 0; at < count; at += step) {
    leg.run(host.at(at).address, at, std::min(step, count - at));
  }
  return true;
}

// Note [Sharing a chunk]. A lane for each thread suits a large transfer. In a small one a thread
// would wake, fill one buffer and queue for the driver, all at about the same time as the others.
// So there the caller alone drives one lane, and the workers help it with pieces of each chunk.
StagedTransfer::Step shared_among_workers(StagedTransfer::Step step) {
  return [step = std::move(step)](const End& buffer, Chunk chunk) {
    const workers::Loop pieces{chunk.size(), 32 * KiB / element_size(buffer.type), most_lanes};
    workers::parallel_for(pieces, [&](Chunk piece) {
      step(buffer.at(piece.begin),
           {chunk.begin + piece.begin, chunk.begin + piece.end, chunk.worker_index});
    });
  };
}

void cross(const End& device, Direction direction, const End& host, std::size_t count,
           Conversion conversion) {
  const auto directly = [&] { return cross_directly(device, direction, host, count, conversion); };
  const std::size_t bytes = count * element_size(host.type);
  if (!is_worth_staging(device.stream->device(), host.address, bytes) && directly()) return;

  const bool uploads = direction == Direction::upload;
  // One lane keeps the bus busy on the way up, but reaches only half its speed on the way down.
  const bool one_lane = bytes < (uploads && device.type == host.type ? 256 * MiB : 16 * MiB);
  const std::size_t chunks = uploads ? 4 : 2;
  const std::size_t chunk_bytes =
      std::clamp(round_up(bytes / chunks, 64 * KiB), 512 * KiB, Ring::largest_chunk);
  StagedTransfer staged(device, direction, host.type, count, conversion, one_lane ? 1 : most_lanes,
                        chunk_bytes);
  if (!staged.ring().pinned() && directly()) return;

  // The bus reads slowly from lines that are dirty in the caches of many cores, and the result of a
  // large download would not stay cached anyway.
  const bool bypasses_cache = staged.crossing_type() == host.type && uploads == one_lane;
  StagedTransfer::Step step = [&](const End& buffer, Chunk chunk) {
    const End to = uploads ? buffer : host.at(chunk.begin);
    const End from = uploads ? host.at(chunk.begin) : buffer;
    if (bypasses_cache) {
      backend::copy_uncached(to.address, from.address, chunk.size() * element_size(host.type));
    } else {
      copy_in_lane(to, from, chunk.size(), conversion);
    }
  };
  if (one_lane) step = shared_among_workers(std::move(step));
  uploads ? staged.send(step) : staged.receive(step);
}

// Copies from one device to another, through the host in the narrower type.
void relay(const End& to, const End& from, std::size_t count, Conversion conversion) {
  DeviceLeg onward(to, Direction::upload, from.type,
                   std::min(count, Ring::largest_chunk / element_size(from.type)), conversion);
  const std::size_t size = element_size(onward.crossing_type());
  const auto forward = [&](std::span<std::byte> chunk, std::size_t offset) {
    onward.run(chunk.data(), offset / size, chunk.size() / size);
  };
  read_into(forward, onward.crossing_type(), from, count, conversion);
}

// False, with nothing done, unless the devices can copy without the host.
bool copy_between_peers(const End& to, const End& from, std::size_t count) {
  backend::Device& source = from.stream->device().driver();
  if (to.type != from.type || !to.stream->device().driver().can_access(source)) return false;
  from.stream->queue().synchronize();
  backend::Queue& queue = to.stream->queue();
  if (!queue.copy_from_peer(to.address, source, from.address, count * element_size(to.type))) {
    return false;
  }
  // The source's memory cannot record a stream of another device as its user.
  queue.synchronize();
  return true;
}

End bytes_at(const std::byte* address, Stream* stream) {
  return {const_cast<std::byte*>(address), ElementType::uint8, stream};
}

}  // namespace

void copy_across(const End& to, const End& from, std::size_t count, Conversion conversion) {
  if (from.stream == nullptr) {
    cross(to, Direction::upload, from, count, conversion);
  } else if (to.stream == nullptr) {
    cross(from, Direction::download, to, count, conversion);
  } else if (!copy_between_peers(to, from, count)) {
    relay(to, from, count, conversion);
  }
}

void upload(Stream& stream, std::byte* to, const std::byte* host, std::size_t bytes) {
  copy(bytes_at(to, &stream), bytes_at(host, nullptr), bytes, Conversion::saturate);
}

void download(Stream& stream, std::byte* host, const std::byte* from, std::size_t bytes) {
  copy(bytes_at(host, nullptr), bytes_at(from, &stream), bytes, Conversion::saturate);
}

void write_from(const Producer& producer, ElementType type, const End& to, std::size_t count,
                Conversion conversion, std::size_t lanes) {
  if (count == 0) return;
  const auto produce_through = [&](const End& buffer, const End& target, Chunk chunk) {
    call_with_chunk(producer, type == target.type ? target : buffer, chunk);
    if (type != target.type) copy_in_lane(target, buffer, chunk.size(), conversion);
  };
  if (const End host = simplified(to); host.stream == nullptr) {
    Ring ring(nullptr, count, element_size(type), lanes);
    ring.divide_into_stripes();
    return run_lanes_on_host(ring, type, [&](const End& buffer, Chunk chunk) {
      produce_through(buffer, host.at(chunk.begin), chunk);
    });
  }
  StagedTransfer staged(to, Direction::upload, type, count, conversion, lanes);
  staged.ring().divide_into_stripes();
  std::optional<ConversionBuffers> converted;
  if (staged.crossing_type() != type) converted.emplace(staged.ring(), type);
  staged.send([&](const End& buffer, Chunk chunk) {
    produce_through(converted ? converted->of(chunk) : buffer, buffer, chunk);
  });
}

void read_into(const Consumer& consumer, ElementType type, const End& from, std::size_t count,
               Conversion conversion) {
  if (count == 0) return;
  const auto consume_through = [&](const End& buffer, const End& source, Chunk chunk) {
    if (buffer.address != source.address) copy_in_lane(buffer, source, chunk.size(), conversion);
    call_with_chunk(consumer, buffer, chunk);
  };
  if (const End host = simplified(from); host.stream == nullptr) {
    Ring ring(nullptr, count, element_size(type));
    return run_lanes_on_host(ring, type, [&](const End& buffer, Chunk chunk) {
      consume_through(buffer, host.at(chunk.begin), chunk);
    });
  }
  StagedTransfer staged(from, Direction::download, type, count, conversion);
  std::optional<ConversionBuffers> converted;
  if (staged.crossing_type() != type) converted.emplace(staged.ring(), type);
  staged.receive([&](const End& buffer, Chunk chunk) {
    consume_through(converted ? converted->of(chunk) : buffer, buffer, chunk);
  });
}

}  // namespace thc::transfer
