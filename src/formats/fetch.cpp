#include "formats/fetch.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "base/arithmetic.hpp"
#include "transfer/scratch.hpp"
#include "transfer/staging.hpp"

namespace thc::formats {
namespace {

constexpr std::size_t most_batch_bytes = 4 * MiB;
// Below this, making pinned memory costs more than it saves.
constexpr std::size_t least_pinned_bytes = 512 * KiB;
constexpr std::size_t widest_element = sizeof(double);

void deliver(const SaveJob& job, std::size_t offset, std::span<std::byte> chunk,
             const Options& options, const ChunkWriter& write) {
  if (job.entry->type == ElementType::boolean) {
    // Other readers know only 0 and 1.
    for (std::byte& value : chunk) value = static_cast<std::byte>(value != std::byte{0});
  }
  write(job, offset, chunk);
  options.progress.advance(chunk.size());
}

struct FreePinned {
  void operator()(Block* block) const noexcept { device->pinned_pool().free(*block); }
  Device* device;
};

// Collects parts of tensors in one buffer. It is pinned for `stream`, if that is worth it.
class Batch {
 public:
  Batch(Stream& stream, std::size_t bytes, const Options& options, const ChunkWriter& write)
      : stream_(stream),
        options_(options),
        write_(write),
        capacity_(std::min(bytes, most_batch_bytes)) {
    Device& device = stream.device();
    if (bytes >= least_pinned_bytes && !transfer::is_plain_host(device)) {
      ignoring_errors([&] { pinned_ = {&device.pinned_pool().allocate(capacity_), {&device}}; });
    }
    memory_ = pinned_ ? pinned_->address : pageable_.emplace(nullptr, capacity_).address();
  }

  void add(const SaveJob& job) {
    std::size_t offset = 0;
    do {
      if (used_ == capacity_) finish();
      const std::span part(memory_ + used_, std::min(job.region.bytes - offset, capacity_ - used_));
      if (!part.empty()) download(job, offset, part);
      parts_.push_back({&job, offset, part});
      used_ += round_up(part.size(), widest_element);
      offset += part.size();
    } while (offset < job.region.bytes);
  }

  // Waits for the parts, and delivers them.
  void finish() {
    if (pinned_) stream_.queue().synchronize();
    for (const Part& part : parts_) convert_and_deliver(part);
    parts_.clear();
    used_ = 0;
  }

 private:
  struct Part {
    const SaveJob* job;
    std::size_t offset;  // In the storage's bytes.
    std::span<std::byte> bytes;
  };

  void download(const SaveJob& job, std::size_t offset, std::span<std::byte> to) {
    Stream& stream = *job.region.stream;
    const StreamUse use(*job.region.uses, stream, Intent::read);
    if (pinned_ && &stream == &stream_) {
      const StreamUse of_buffer(pinned_->uses, stream);
      stream.queue().read_async(to.data(), job.region.address + offset, to.size());
    } else {
      transfer::download(stream, to.data(), job.region.address + offset, to.size());
    }
  }

  void convert_and_deliver(const Part& part) {
    const SaveJob& job = *part.job;
    const ElementType type = job.entry->type;
    if (type == job.type) return deliver(job, part.offset, part.bytes, options_, write_);
    const std::size_t first = part.offset / element_size(job.type);
    const std::size_t count = part.bytes.size() / element_size(job.type);
    const transfer::End from{part.bytes.data(), job.type, nullptr};
    check_values(options_, *job.entry, type, from, count, first);
    converted_.resize(count * element_size(type));
    transfer::copy({converted_.data(), type, nullptr}, from, count,
                   storage::after_check(options_.conversion));
    deliver(job, first * element_size(type), converted_, options_, write_);
  }

  Stream& stream_;
  const Options& options_;
  const ChunkWriter& write_;
  std::size_t capacity_;
  std::unique_ptr<Block, FreePinned> pinned_;
  std::optional<transfer::Scratch> pageable_;
  std::byte* memory_ = nullptr;
  std::size_t used_ = 0;
  std::vector<Part> parts_;
  std::vector<std::byte> converted_;
};

}  // namespace

void fetch_in_parallel(const SaveJob& job, const Options& options, const ChunkWriter& write) {
  const auto consume = [&](std::span<std::byte> chunk, std::size_t offset) {
    deliver(job, offset, chunk, options, write);
  };
  const StreamUse use(*job.region.uses, *job.region.stream, Intent::read);
  const transfer::End from{job.region.address, job.type, job.region.stream};
  const std::size_t count = job.region.bytes / element_size(job.type);
  check_values(options, *job.entry, job.entry->type, from, count);
  transfer::read_into(consume, job.entry->type, from, count,
                      storage::after_check(options.conversion));
}

void fetch_in_order(std::span<const SaveJob> jobs, const Options& options,
                    const ChunkWriter& write) {
  if (jobs.empty()) return;
  std::size_t bytes = widest_element;
  for (const SaveJob& job : jobs) bytes += round_up(job.region.bytes, widest_element);
  Batch batch(*jobs.front().region.stream, bytes, options, write);
  for (const SaveJob& job : jobs) batch.add(job);
  batch.finish();
}

}  // namespace thc::formats
