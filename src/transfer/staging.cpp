#include "transfer/staging.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "backend/host_copy.hpp"
#include "base/arithmetic.hpp"
#include "memory/device.hpp"
#include "transfer/legs.hpp"
#include "transfer/ring.hpp"

namespace thc::transfer {
namespace {

using workers::Chunk;

// Below this there are too few chunks to overlap, and the driver's own staging is about as fast.
constexpr std::size_t least_staged = 16 * MiB;
// The most that a device converts at once, when no ring sets the pace.
constexpr std::size_t largest_direct_chunk = 16 * MiB;

// Between two places on the host. A lane is one thread, so it converts no more at once than the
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
class Passage {
 public:
  // `buffer` is for the elements of `chunk`, in the type that crosses.
  using Step = std::function<void(const End& buffer, Chunk chunk)>;

  Passage(const End& device, Direction direction, ElementType host_type, std::size_t count,
          Conversion conversion, std::size_t lanes = most_lanes)
      : leg_(device, direction, host_type,
             std::min(count, Ring::largest_chunk / element_size(host_type)), conversion),
        ring_(device.stream, count,
              std::max(element_size(host_type), element_size(leg_.crossing_type())), lanes) {}

  const Ring& ring() const noexcept { return ring_; }
  ElementType crossing_type() const noexcept { return leg_.crossing_type(); }

  void send(const Step& fill) {
    ring_.turn([&](Ring::Lane& lane, int seat) {
      for (std::size_t turn = 0; const auto chunk = ring_.claim(seat); ++turn) {
        Ring::Buffer& buffer = lane[turn % 2];
        buffer.wait();
        fill(end_of(buffer), *chunk);
        move(buffer, *chunk);
      }
    });
  }

  void receive(const Step& empty) {
    ring_.turn([&](Ring::Lane& lane, int seat) {
      const auto request = [&](Ring::Buffer& buffer) {
        const auto chunk = ring_.claim(seat);
        if (chunk) move(buffer, *chunk);
        return chunk;
      };
      auto arriving = request(lane[0]);
      for (std::size_t turn = 0; arriving; ++turn) {
        Ring::Buffer& buffer = lane[turn % 2];
        // Not before the wait: a lane that asked for two at the start would starve later ones.
        buffer.wait();
        const auto next = request(lane[(turn + 1) % 2]);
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

// A chunk's room for each lane of a ring, in a type that does not cross.
class SideBuffers {
 public:
  SideBuffers(const Ring& ring, ElementType type)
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
void offer(const Producer& callee, const End& buffer, Chunk chunk) {
  const std::size_t size = element_size(buffer.type);
  callee({buffer.address, chunk.size() * size}, chunk.begin * size);
}

// Runs `step` on every chunk, with a buffer of `type`, when no device takes part.
void turn_on_host(ElementType type, std::size_t count, std::size_t lanes,
                  const Passage::Step& step) {
  Ring ring(nullptr, count, element_size(type), lanes);
  ring.turn([&](Ring::Lane& lane, int seat) {
    while (const auto chunk = ring.claim(seat)) step({lane[0].address, type, nullptr}, *chunk);
  });
}

// One thread would only do what the driver does.
bool gains_by_staging(Device& device, const std::byte* host, std::size_t bytes) {
  return bytes >= least_staged && workers::thread_count() > 1 && device.info().is_gpu &&
         !device.info().host_addressable && device.pinned_pool().find(host) == nullptr &&
         !device.backend().describe(host);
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

void cross(const End& device, Direction direction, const End& host, std::size_t count,
           Conversion conversion) {
  const auto directly = [&] { return cross_directly(device, direction, host, count, conversion); };
  const std::size_t bytes = count * element_size(host.type);
  if (!gains_by_staging(device.stream->device(), host.address, bytes) && directly()) {
    return;
  }
  Passage passage(device, direction, host.type, count, conversion);
  if (!passage.ring().pinned() && directly()) return;
  if (direction == Direction::upload) {
    passage.send([&](const End& buffer, Chunk chunk) {
      copy_in_lane(buffer, host.at(chunk.begin), chunk.size(), conversion);
    });
  } else if (passage.crossing_type() == host.type) {
    passage.receive([&](const End& buffer, Chunk chunk) {
      backend::copy_uncached(host.at(chunk.begin).address, buffer.address,
                             chunk.size() * element_size(host.type));
    });
  } else {
    passage.receive([&](const End& buffer, Chunk chunk) {
      copy_in_lane(host.at(chunk.begin), buffer, chunk.size(), conversion);
    });
  }
}

// From one device to another, through the host in the narrower type.
void relay(const End& to, const End& from, std::size_t count, Conversion conversion) {
  DeviceLeg onward(to, Direction::upload, from.type,
                   std::min(count, Ring::largest_chunk / element_size(from.type)), conversion);
  const std::size_t size = element_size(onward.crossing_type());
  const auto forward = [&](std::span<std::byte> chunk, std::size_t offset) {
    onward.run(chunk.data(), offset / size, chunk.size() / size);
  };
  read_into(forward, onward.crossing_type(), from, count, conversion);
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
  } else {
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
    offer(producer, type == target.type ? target : buffer, chunk);
    if (type != target.type) copy_in_lane(target, buffer, chunk.size(), conversion);
  };
  if (const End host = simplified(to); host.stream == nullptr) {
    return turn_on_host(type, count, lanes, [&](const End& buffer, Chunk chunk) {
      produce_through(buffer, host.at(chunk.begin), chunk);
    });
  }
  Passage passage(to, Direction::upload, type, count, conversion, lanes);
  std::optional<SideBuffers> side;
  if (passage.crossing_type() != type) side.emplace(passage.ring(), type);
  passage.send([&](const End& buffer, Chunk chunk) {
    produce_through(side ? side->of(chunk) : buffer, buffer, chunk);
  });
}

void read_into(const Consumer& consumer, ElementType type, const End& from, std::size_t count,
               Conversion conversion) {
  if (count == 0) return;
  const auto consume_through = [&](const End& buffer, const End& source, Chunk chunk) {
    if (buffer.address != source.address) copy_in_lane(buffer, source, chunk.size(), conversion);
    offer(consumer, buffer, chunk);
  };
  if (const End host = simplified(from); host.stream == nullptr) {
    return turn_on_host(type, count, most_lanes, [&](const End& buffer, Chunk chunk) {
      consume_through(buffer, host.at(chunk.begin), chunk);
    });
  }
  Passage passage(from, Direction::download, type, count, conversion);
  std::optional<SideBuffers> side;
  if (passage.crossing_type() != type) side.emplace(passage.ring(), type);
  passage.receive([&](const End& buffer, Chunk chunk) {
    consume_through(side ? side->of(chunk) : buffer, buffer, chunk);
  });
}

}  // namespace thc::transfer
