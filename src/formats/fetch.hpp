#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "formats/header.hpp"
#include "formats/options.hpp"
#include "storage/access.hpp"

// Brings the tensors of a save to the host, converted to their entries' types.
namespace thc::formats {

struct SaveJob {
  const Entry* entry;
  ElementType type;  // Of the storage.
  storage::Region region;
};

// Receives the bytes of a job's entry from `offset` on.
using ChunkWriter =
    std::function<void(const SaveJob& job, std::size_t offset, std::span<const std::byte> chunk)>;

// For a large tensor. The chunks come on several threads at once, in no fixed order.
void fetch_in_parallel(const SaveJob& job, const Options& options, const ChunkWriter& write);
// The chunks come in order, and at least one for each job. Small tensors are copied many at a time,
// with one wait for them all.
void fetch_in_order(std::span<const SaveJob> jobs, const Options& options,
                    const ChunkWriter& write);

}  // namespace thc::formats
