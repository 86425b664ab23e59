#include "storage/selection.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <functional>
#include <limits>
#include <optional>
#include <span>

#include "backend/indexing.hpp"
#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "base/workers.hpp"
#include "memory/streams/long_work.hpp"
#include "storage/access.hpp"
#include "transfer/scratch.hpp"
#include "transfer/staging.hpp"

namespace thc::storage {
namespace {

using backend::Indexing;
using Memory = std::span<const std::byte>;

constexpr std::size_t index_bytes = sizeof(std::int64_t);
// Bounds the device's temporaries at 24 MiB.
constexpr std::size_t largest_batch = MiB;
static_assert(largest_batch <= Indexing::max_count);

void check_indices(const std::byte* indices, std::size_t count, std::int64_t size) {
  const auto index_at = [indices](std::size_t position) {
    std::int64_t index = 0;
    std::memcpy(&index, indices + position * index_bytes, index_bytes);
    return index;
  };
  const auto first_outside = [index_at, size](std::size_t position, std::size_t end) {
    while (position < end && index_at(position) >= 0 && index_at(position) < size) ++position;
    return position;
  };
  std::atomic<bool> found{false};
  workers::parallel_for({count, 64 * KiB}, [&](workers::Chunk chunk) {
    if (first_outside(chunk.begin, chunk.end) != chunk.end) found = true;
  });
  if (!found) return;
  const std::size_t position = first_outside(0, count - 1);
  fail(ErrorCode::out_of_range, "index out of bounds: indices[{}] is {}, which is not in [0, {})",
       position, index_at(position), size);
}

void check_apart(Memory first, Memory second, const char* both) {
  const std::less<> before;
  if (before(first.data(), second.data() + second.size()) &&
      before(second.data(), first.data() + first.size())) {
    fail(ErrorCode::invalid_argument, "{} overlap", both);
  }
}

// Checks a call's indices, and returns the whole selection, with its values in host memory.
Indexing::Selection checked_selection(const Storage& storage, Intent intent,
                                      const std::int64_t* indices, std::int64_t count,
                                      const void* values) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max() / index_bytes;
  if (count < 0 || count > most) {
    fail(ErrorCode::out_of_range, "count is {}; it must be from 0 to {}", count, most);
  }
  const Indexing::Selection all{storage.data, static_cast<std::byte*>(const_cast<void*>(values)),
                                reinterpret_cast<const std::byte*>(indices),
                                static_cast<std::size_t>(count), element_size(storage.type)};
  const Memory array(all.array, storage.bytes());
  const Memory list(all.indices, all.count * index_bytes);
  const Memory packed(all.values, all.count * all.element_bytes);
  if (count != 0) {
    check_apart(packed, array, "the values and the storage");
    if (intent == Intent::read) check_apart(packed, list, "the values and the indices");
    if (intent == Intent::write) check_apart(array, list, "the storage and the indices");
  }
  check_indices(all.indices, all.count, storage.size);
  return all;
}

// Moves batches through temporaries on a device.
class DeviceBatches {
 public:
  DeviceBatches(Stream& stream, Indexing& indexing, const Indexing::Selection& all, Intent intent)
      : stream_(stream),
        indexing_(indexing),
        capacity_(std::min(all.count, largest_batch)),
        indices_(&stream, capacity_ * index_bytes),
        values_(&stream, capacity_ * all.element_bytes) {
    if (intent == Intent::write) table_.emplace(&stream, table_bytes(capacity_));
  }

  void run(const Indexing::Selection& batch) {
    backend::Queue& queue = stream_.queue();
    const std::size_t bytes = batch.count * batch.element_bytes;
    Indexing::Selection there = batch;
    there.indices = indices_.address();
    there.values = values_.address();
    transfer::upload(stream_, indices_.address(), batch.indices, batch.count * index_bytes);
    if (table_) {
      constexpr std::byte zero{0};
      transfer::upload(stream_, there.values, batch.values, bytes);
      queue.fill(table_->address(), table_bytes(batch.count), {&zero, 1});
      indexing_.scatter(queue, there, table_->address());
    } else {
      indexing_.gather(queue, there);
      transfer::download(stream_, batch.values, there.values, bytes);
    }
  }

 private:
  static std::size_t table_bytes(std::size_t count) {
    return Indexing::table_slots(count) * sizeof(std::uint32_t);
  }

  Stream& stream_;
  Indexing& indexing_;
  std::size_t capacity_;
  transfer::Scratch indices_;
  transfer::Scratch values_;
  std::optional<transfer::Scratch> table_;  // For a scatter.
};

void select(Storage& storage, Intent intent, const std::int64_t* indices, std::int64_t count,
            const void* values, Stream* given) {
  const Region array = region(storage, whole(storage), intent, given);
  const Indexing::Selection all = checked_selection(storage, intent, indices, count, values);
  if (all.count == 0) return;
  Stream& stream = *array.stream;
  Indexing* indexing = stream.device().driver().indexing();
  if (indexing == nullptr) {
    fail(ErrorCode::unsupported, "{} cannot gather or scatter", stream.device().label());
  }
  std::optional<DeviceBatches> batches;
  if (!transfer::is_plain_host(stream.device())) batches.emplace(stream, *indexing, all, intent);

  const StreamUse use(*array.uses, stream, intent);
  long_work::await(stream);
  for (std::size_t at = 0; at < all.count; at += largest_batch) {
    const Indexing::Selection batch{all.array, all.values + at * all.element_bytes,
                                    all.indices + at * index_bytes,
                                    std::min(largest_batch, all.count - at), all.element_bytes};
    if (batches) {
      batches->run(batch);
    } else if (intent == Intent::read) {
      indexing->gather(stream.queue(), batch);
    } else {
      indexing->scatter(stream.queue(), batch, nullptr);
    }
  }
}

}  // namespace

void gather(Storage& storage, const std::int64_t* indices, std::int64_t count, void* values,
            Stream* stream) {
  select(storage, Intent::read, indices, count, values, stream);
}

void scatter(Storage& storage, const std::int64_t* indices, std::int64_t count, const void* values,
             Stream* stream) {
  select(storage, Intent::write, indices, count, values, stream);
}

}  // namespace thc::storage
