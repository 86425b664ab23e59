#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "memory/streams/stream.hpp"
#include "transfer/transfer.hpp"

// Every bulk move between host memory and a device goes through here.
namespace thc::transfer {

// This many threads fill the bus; more only compete for memory.
inline constexpr std::size_t most_lanes = 12;

// The route of `copy` between the host and a device, or between two devices.
void copy_across(const End& to, const End& from, std::size_t count, Conversion conversion);

// `bytes` is not 0. `host` is reusable on return.
void upload(Stream& stream, std::byte* to, const std::byte* host, std::size_t bytes);
// `bytes` is not 0. Returns once they have arrived.
void download(Stream& stream, std::byte* host, const std::byte* from, std::size_t bytes);

// The host's side of a transfer whose bytes are not in memory, such as a file's. Each is called
// once for every chunk: whole elements, a few MiB at most, which start `offset` bytes into the
// data. Calls come on several threads at once, in no fixed order. After an exception no more chunks
// start, and it reaches the caller once those under way have ended; the destination is then partly
// written.
using Producer = std::function<void(std::span<std::byte> chunk, std::size_t offset)>;
// A consumer may change the chunk.
using Consumer = std::function<void(std::span<std::byte> chunk, std::size_t offset)>;

// Writes `count` elements, which the producer gives as `type`. `to` is on any device or the host.
void write_from(const Producer& producer, ElementType type, const End& to, std::size_t count,
                Conversion conversion, std::size_t lanes = most_lanes);
// Reads `count` elements, which the consumer gets as `type`, and waits until it has had them all.
void read_into(const Consumer& consumer, ElementType type, const End& from, std::size_t count,
               Conversion conversion);

}  // namespace thc::transfer
