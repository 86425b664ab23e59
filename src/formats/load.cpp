#include "formats/load.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <functional>
#include <tuple>

#include "base/arithmetic.hpp"
#include "base/workers.hpp"
#include "formats/column_major.hpp"
#include "formats/decode.hpp"
#include "formats/strided.hpp"
#include "formats/zip.hpp"
#include "storage/blocks.hpp"
#include "storage/create.hpp"
#include "storage/tensor.hpp"
#include "transfer/scratch.hpp"
#include "transfer/staging.hpp"

// Note [Runs]. A transfer for each tensor would leave the threads idle at its start and end, and
// cost a small tensor a system call and several driver calls. But storages that are made one after
// the other mostly lie one after the other. So such a run of storages is filled by one transfer,
// padding included, whose chunks ignore the tensors' bounds. The storages are made in the order of
// the file, so that one read also fills a whole chunk.
namespace thc::formats {
namespace {

constexpr std::size_t inflated_chunk_bytes = 2 * MiB;
// The pool grows by this much at a time, and not by a page, for storages that are smaller.
constexpr std::size_t announced_bytes = 32 * MiB;

struct LoadJob {
  bool is_plain() const { return entry->is_row_major() && !entry->deflated; }

  // The types that a run of this job is read and written as. Where nothing is converted or decoded
  // they are bytes, so that tensors of different types can share a run.
  std::pair<ElementType, ElementType> run_types() const {
    if (entry->type == storage->type && !entry->swapped && !entry->is_float8()) {
      return {ElementType::uint8, ElementType::uint8};
    }
    return {entry->type, storage->type};
  }

  const Entry* entry;
  Storage* storage;
  std::uint32_t crc = 0;  // Of the bytes read so far: see zip::crc_share.
};

// Part of a job's elements, in host memory.
struct Slice {
  std::size_t stored_offset() const { return job->entry->is_float8() ? offset / 2 : offset; }
  std::span<std::byte> stored() const { return stored_part(*job->entry, elements); }

  LoadJob* job;
  std::size_t offset;  // In bytes of decoded elements.
  std::span<std::byte> elements;
};

// A run of plain jobs, or one job of any other kind.
struct LoadTask {
  std::span<LoadJob> jobs;
  std::size_t bytes;
};

class Loader {
 public:
  Loader(const TensorFile& file, const Options& options)
      : file_(file), options_(options), conversion_(storage::after_check(options.conversion)) {}

  void run(const LoadTask& task, std::size_t lanes) const {
    LoadJob& first = task.jobs.front();
    if (first.is_plain()) {
      load_run(task.jobs, lanes);
    } else {
      file_.file_of(*first.entry).naming_it([&] { load_alone(first); });
    }
    for (const LoadJob& job : task.jobs) {
      if (job.entry->crc.value_or(job.crc) == job.crc) continue;
      fail(ErrorCode::format, "unable to read <{}>: {} is damaged: its CRC-32 does not match",
           file_.file_of(*job.entry).path(), describe(*job.entry));
    }
  }

 private:
  // Call this once the stored bytes of the slice have been read.
  void finish(const Slice& slice) const {
    const Entry& entry = *slice.job->entry;
    const std::span<const std::byte> stored = slice.stored();
    if (entry.crc) {
      std::atomic_ref(slice.job->crc) ^=
          zip::crc_share(stored, entry.bytes - slice.stored_offset() - stored.size());
    }
    decode(entry, slice.elements);
    const std::size_t width = element_size(entry.type);
    check_values(options_, entry, slice.job->storage->type,
                 {slice.elements.data(), entry.type, nullptr}, slice.elements.size() / width,
                 slice.offset / width);
    options_.progress.advance(stored.size());
  }

  // See Note [Runs].
  void load_run(std::span<LoadJob> jobs, std::size_t lanes) const {
    const auto types = jobs.front().run_types();
    std::byte* const start = jobs.front().storage->data;
    // Turns an address on the device into an offset in the bytes that the transfer asks for.
    const auto offset_of = [&](const std::byte* address) {
      return static_cast<std::size_t>(address - start) / element_size(types.second) *
             element_size(types.first);
    };
    const auto end_of = [&](const LoadJob& job) {
      return offset_of(job.storage->data + job.storage->bytes());
    };
    const auto produce = [&](std::span<std::byte> chunk, std::size_t offset) {
      std::vector<Slice> slices;
      for (auto job = std::ranges::upper_bound(jobs, offset, {}, end_of); job != jobs.end();
           ++job) {
        const std::size_t job_start = offset_of(job->storage->data);
        const std::size_t begin = std::max(job_start, offset);
        const std::size_t end = std::min(end_of(*job), offset + chunk.size());
        if (begin >= end) break;
        slices.push_back({&*job, begin - job_start, chunk.subspan(begin - offset, end - begin)});
      }
      read_together(slices);
      for (const Slice& slice : slices) finish(slice);
    };
    transfer::write_from(produce, types.first, {start, types.second, options_.stream},
                         end_of(jobs.back()) / element_size(types.first), conversion_, lanes);
  }

  void read_together(std::vector<Slice>& slices) const {
    std::ranges::sort(slices, {}, [](const Slice& slice) {
      return std::pair(slice.job->entry->file, slice.job->entry->offset);
    });
    std::vector<OpenFile::Part> parts;
    for (std::size_t index = 0; index < slices.size(); ++index) {
      const Slice& slice = slices[index];
      const Entry& entry = *slice.job->entry;
      parts.push_back({entry.offset + slice.stored_offset(), slice.stored()});
      if (index + 1 == slices.size() || slices[index + 1].job->entry->file != entry.file) {
        file_.file_of(entry).read(parts);
        parts.clear();
      }
    }
  }

  void load_alone(LoadJob& job) const {
    const Entry& entry = *job.entry;
    Source content = file_.file_of(entry).source();
    if (entry.deflated) content = zip::open(content, *entry.deflated);
    const std::size_t span = stored_span(entry);
    const Source stored = content.part(entry.offset, span);
    if (entry.is_row_major()) return load_in_order(job, stored);
    if (!entry.deflated) return rearrange(job, stored);

    // Rearranging jumps about, which a deflate stream cannot do.
    const transfer::Scratch inflated(nullptr, span);
    for (std::size_t at = 0; at < span; at += inflated_chunk_bytes) {
      options_.progress.check();
      stored.read(reinterpret_cast<char*>(inflated.address() + at), at,
                  std::min(inflated_chunk_bytes, span - at));
    }
    rearrange(job, {span, [&](char* to, std::size_t offset, std::size_t bytes) {
                      std::memcpy(to, inflated.address() + offset, bytes);
                    }});
  }

  void read_slice(const Source& stored, const Slice& slice) const {
    stored.read(reinterpret_cast<char*>(slice.stored().data()), slice.stored_offset(),
                slice.stored().size());
    finish(slice);
  }

  void upload(const LoadJob& job, std::size_t first, std::size_t count, std::byte* from) const {
    const transfer::End to{job.storage->data, job.storage->type, options_.stream};
    transfer::copy(to.at(first), {from, job.entry->type, nullptr}, count, conversion_);
  }

  void load_in_order(LoadJob& job, const Source& stored) const {
    const std::size_t width = element_size(job.entry->type);
    const std::size_t bytes = static_cast<std::size_t>(job.storage->size) * width;
    const transfer::Scratch chunk(nullptr, std::min(bytes, inflated_chunk_bytes));
    for (std::size_t at = 0; at < bytes; at += inflated_chunk_bytes) {
      const std::size_t length = std::min(inflated_chunk_bytes, bytes - at);
      read_slice(stored, {&job, at, {chunk.address(), length}});
      upload(job, at / width, length / width, chunk.address());
    }
  }

  void rearrange(LoadJob& job, const Source& stored) const {
    const Entry& entry = *job.entry;
    const std::size_t width = element_size(entry.type);
    if (!entry.column_major) {
      return gather_strided(entry, stored, [&](std::size_t first, std::span<std::byte> elements) {
        finish({&job, first * width, elements});
        upload(job, first, elements.size() / width, elements.data());
      });
    }
    const auto read = [&](std::size_t first, std::size_t count, std::byte* to) {
      read_slice(stored, {&job, first * width, {to, count * width}});
    };
    const auto write = [&](std::size_t first, std::size_t count, std::byte* from) {
      upload(job, first, count, from);
    };
    reorder(entry.shape, width, {read, write});
  }

  const TensorFile& file_;
  const Options& options_;
  Conversion conversion_;
};

// Tells the pool of the first few of these storages, and returns their number.
std::size_t announce(std::span<const std::size_t> sizes, Stream& stream) {
  std::size_t count = 1;
  for (std::size_t bytes = sizes.front();
       count < sizes.size() && bytes <= announced_bytes && sizes[count] <= announced_bytes - bytes;
       ++count) {
    bytes += sizes[count];
  }
  stream.device().pool().expect(sizes.first(count), stream);
  return count;
}

// Makes the storages in the order of the file. An entry that cannot be loaded gets none.
std::vector<storage::Owned> allocate(std::span<const Entry> entries, const Options& options) {
  std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> places;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Entry& entry = entries[index];
    if (options.can_load(entry)) places.emplace_back(entry.file, entry.offset, index);
  }
  std::ranges::sort(places);
  std::vector<std::size_t> sizes;
  for (const auto& [file, offset, index] : places) {
    const Entry& entry = entries[index];
    sizes.push_back(entry.bytes / entry.stored_width() *
                    element_size(options.result_for(entry.type)));
  }

  std::vector<storage::Owned> storages(entries.size());
  for (std::size_t at = 0, announced = 0; at < places.size(); ++at) {
    if (at == announced) announced += announce(std::span(sizes).subspan(at), *options.stream);
    const std::size_t index = std::get<2>(places[at]);
    storages[index].reset(&storage::new_pooled(options.result_for(entries[index].type),
                                               element_count(entries[index].shape),
                                               *options.stream));
  }
  return storages;
}

// The jobs are in the order of their addresses.
std::vector<LoadTask> form_tasks(std::span<LoadJob> jobs) {
  const auto joins = [](const LoadJob& last, const LoadJob& next) {
    return last.is_plain() && next.is_plain() && last.run_types() == next.run_types() &&
           storage::can_write_across(*last.storage, *next.storage);
  };
  std::vector<LoadTask> tasks;
  for (LoadJob& job : jobs) {
    if (tasks.empty() || !joins(tasks.back().jobs.back(), job))
      tasks.push_back({{&job, std::size_t{0}}, 0});
    LoadTask& task = tasks.back();
    task = {{task.jobs.data(), task.jobs.size() + 1}, task.bytes + job.entry->bytes};
  }
  return tasks;
}

}  // namespace

std::vector<storage::Owned> load(const TensorFile& file, std::span<const Entry> entries,
                                 const Options& options) {
  options.progress.check();
  // All the memory comes first, so that a model that does not fit fails at once. It is ready for
  // the stream, and no other stream can know of it yet.
  std::vector<storage::Owned> loaded = allocate(entries, options);
  std::vector<LoadJob> jobs;
  std::size_t bytes = 0;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (!loaded[index] || entries[index].bytes == 0) continue;
    jobs.push_back({&entries[index], loaded[index].get()});
    bytes += entries[index].bytes;
  }
  options.progress.expect(bytes);
  std::ranges::sort(jobs, {}, [](const LoadJob& job) { return job.storage->data; });

  // Threads that share a task all idle at its start and end, and cannot share an inflation. So
  // where there are enough tasks to keep them busy, each takes whole ones, the largest first.
  // Rearranging goes one task at a time, which bounds its memory.
  const Loader loader(file, options);
  std::vector<LoadTask> side_by_side;
  for (const LoadTask& task : form_tasks(jobs)) {
    const Entry& entry = *task.jobs.front().entry;
    const bool is_large = task.bytes > bytes / (2 * transfer::most_lanes);
    if (!entry.is_row_major() || (is_large && !entry.deflated)) {
      loader.run(task, transfer::most_lanes);
    } else {
      side_by_side.push_back(task);
    }
  }
  std::ranges::stable_sort(side_by_side, std::greater(), &LoadTask::bytes);
  workers::parallel_for({side_by_side.size(), 1, static_cast<int>(transfer::most_lanes)},
                        [&](workers::Chunk chunk) { loader.run(side_by_side[chunk.begin], 1); });
  return loaded;
}

}  // namespace thc::formats
