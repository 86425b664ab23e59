#include "formats/load.hpp"

#include <algorithm>

#include "base/workers.hpp"
#include "formats/column_major.hpp"
#include "storage/checked_conversion.hpp"
#include "storage/create.hpp"
#include "storage/tensor.hpp"
#include "transfer/staging.hpp"

namespace thc::formats {
namespace {

struct Job {
  const Entry* entry;
  ElementType type;  // Of the storage.
  storage::Region region;
};

void run(const Job& job, const TensorFile& file, const Options& options, std::size_t lanes) {
  const Entry& entry = *job.entry;
  const storage::Region& region = job.region;
  const std::size_t width = element_size(entry.type);
  const auto read = [&](std::size_t first, std::size_t count, std::byte* to) {
    file.read(entry, first, count, to);
    check_values(options, entry, job.type, {to, entry.type, nullptr}, count, first);
    options.progress.advance(count * width);
  };
  const StreamUse use(*region.uses, *region.stream);
  const auto end_at = [&](std::size_t first) -> transfer::End {
    return {region.address + first * element_size(job.type), job.type, region.stream};
  };

  if (entry.column_major) {
    const auto write = [&](std::size_t first, std::size_t count, std::byte* from) {
      transfer::copy(end_at(first), {from, entry.type, nullptr}, count,
                     storage::after_check(options.conversion));
    };
    reorder(entry.shape, width, {read, write});
  } else {
    const auto produce = [&](std::span<std::byte> chunk, std::size_t offset) {
      read(offset / width, chunk.size() / width, chunk.data());
    };
    transfer::write_from(produce, entry.type, end_at(0), entry.bytes / width,
                         storage::after_check(options.conversion), lanes);
  }
}

}  // namespace

std::vector<storage::Owned> load(const TensorFile& file, std::span<const Entry> entries,
                                 const Options& options) {
  options.progress.check();
  // All the memory comes first, so that a model that does not fit fails at once.
  std::vector<storage::Owned> loaded(entries.size());
  std::size_t bytes = 0;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Entry& entry = entries[index];
    if (!entry.refusal.empty()) continue;
    loaded[index].reset(&storage::new_pooled(options.result_for(entry.type),
                                             element_count(entry.shape), *options.stream));
    bytes += entry.bytes;
  }
  options.progress.expect(bytes);

  // Threads that share a tensor all idle at its start and end. So where there are enough to keep
  // them busy, each takes whole tensors, the largest first.
  std::vector<Job> side_by_side;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Entry& entry = entries[index];
    if (!loaded[index] || entry.bytes == 0) continue;
    Storage& storage = *loaded[index];
    const Job job{
        &entry, storage.type,
        storage::region(storage, storage::whole(storage), storage::Intent::write, options.stream)};
    if (entry.column_major || entry.bytes > bytes / (2 * transfer::most_lanes)) {
      run(job, file, options, transfer::most_lanes);
    } else {
      side_by_side.push_back(job);
    }
  }
  std::sort(side_by_side.begin(), side_by_side.end(),
            [](const Job& one, const Job& other) { return one.entry->bytes > other.entry->bytes; });
  workers::parallel_for(
      {side_by_side.size(), 1, static_cast<int>(transfer::most_lanes)},
      [&](workers::Chunk chunk) { run(side_by_side[chunk.begin], file, options, 1); });
  return loaded;
}

}  // namespace thc::formats
