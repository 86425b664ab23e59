#include "chunked_transfer.hpp"

#include <algorithm>

#include "libthc/transfer.h"
#include "reduction.hpp"

// Open MPI and MPICH have it; others leave it null.
extern "C" [[gnu::weak]] int MPIX_Query_cuda_support();

namespace thc::mpi {

thc_storage_info info_of(thc_storage* storage) {
  thc_storage_info info{};
  info.struct_size = sizeof info;
  check(thc_storage_get_info(storage, &info));
  return info;
}

ChunkedTransfer::ChunkedTransfer(const Job& job, const thc_mpi_options& options)
    : job_(job),
      info_(info_of(job.storage)),
      wire_type_(job.reduces ? accumulator_for(info_.type) : info_.type),
      part_size_(info_.size / job.parts) {
  require(!job.writes || (info_.flags & THC_STORAGE_READ_ONLY) == 0, "the storage is read-only");
  if (job_.stream == nullptr) check(thc_stream_get_default(info_.device, &job_.stream));
  // This checks the stream, and puts it after other streams' work on the storage.
  void* handle = nullptr;
  std::int64_t offset = 0;
  check(thc_storage_get_handle(job.storage, job_.stream, &handle, &offset));

  check(thc_element_get_bytes(wire_type_, &element_bytes_));
  const std::int64_t fitting = options.chunk_bytes / element_bytes_ / job.parts;
  strip_size_ = std::min(std::max<std::int64_t>(fitting, 1), part_size_);
  if (part_size_ != 0 && !mpi_can_reach(options)) make_buffers();
}

bool ChunkedTransfer::mpi_can_reach(const thc_mpi_options& options) const {
  if ((options.flags & THC_MPI_ALWAYS_STAGE) != 0 || wire_type_ != info_.type) return false;
  thc_device_info device{};
  device.struct_size = sizeof device;
  check(thc_device_get_info(info_.device, &device));
  if ((device.flags & THC_DEVICE_HOST_ADDRESSABLE) != 0) return true;
  // A Reduction runs on the host.
  return (options.flags & THC_MPI_DEVICE_POINTERS) != 0 && device.backend == THC_BACKEND_CUDA &&
         !job_.reduces && MPIX_Query_cuda_support != nullptr && MPIX_Query_cuda_support() != 0;
}

void ChunkedTransfer::make_buffers() {
  const std::int64_t size = strip_size_ * job_.parts;
  thc_storage* made = nullptr;
  check(thc_storage_new_pinned(info_.device, wire_type_, 2 * size, &made));
  pinned_.reset(made);
  buffers_[0].address = static_cast<std::byte*>(info_of(made).data);
  buffers_[1].address = buffers_[0].address + size * element_bytes_;
  if (wire_type_ == info_.type) return;
  check(thc_storage_new(info_.device, wire_type_, strip_size_, nullptr, &made));
  widened_.reset(made);
}

Chunk ChunkedTransfer::chunk_at(std::int64_t first, std::byte* address,
                                std::int64_t stride) const noexcept {
  const std::int64_t count = std::min(strip_size_, part_size_ - first);
  return {address, static_cast<int>(count), static_cast<int>(count * element_bytes_), stride};
}

void ChunkedTransfer::run(const std::function<void(const Chunk&)>& move,
                          FirstFailure& first_failure) {
  pinned_ ? run_staged(move, first_failure) : run_in_place(move, first_failure);
}

void ChunkedTransfer::run_in_place(const std::function<void(const Chunk&)>& move,
                                   FirstFailure& first_failure) {
  first_failure.attempt([&] { check(thc_stream_synchronize(job_.stream)); });
  auto* data = static_cast<std::byte*>(info_.data);
  for (std::int64_t first = 0; first < part_size_; first += strip_size_) {
    move(chunk_at(first, data + first * element_bytes_, part_size_ * element_bytes_));
  }
}

// All copies are on one stream, so a buffer is refilled only after it has been emptied.
void ChunkedTransfer::run_staged(const std::function<void(const Chunk&)>& move,
                                 FirstFailure& first_failure) {
  const auto await = [&first_failure](const Buffer& buffer) {
    if (buffer.last_copy)
      first_failure.attempt([&] { check(thc_event_synchronize(buffer.last_copy.get())); });
  };
  first_failure.attempt([&] {
    download(buffers_[0], 0);
    download(buffers_[1], strip_size_);
  });
  for (std::int64_t first = 0; first < part_size_; first += strip_size_) {
    Buffer& buffer = buffers_[first / strip_size_ % 2];
    await(buffer);
    move(chunk_at(first, buffer.address, strip_size_ * element_bytes_));
    first_failure.attempt([&] {
      upload(buffer, first);
      download(buffer, first + 2 * strip_size_);
    });
  }
  for (const Buffer& buffer : buffers_) await(buffer);
}

void ChunkedTransfer::download(Buffer& buffer, std::int64_t first) {
  if (!job_.reads || first >= part_size_) return;
  const std::int64_t count = std::min(strip_size_, part_size_ - first);
  thc_storage* from = job_.storage;
  std::int64_t offset = job_.own_part * part_size_ + first;
  if (widened_) {
    check(thc_storage_copy(widened_.get(), 0, from, offset, count, THC_CONVERSION_SATURATE,
                           job_.stream));
    from = widened_.get();
    offset = 0;
  }
  std::byte* strip = buffer.address + job_.own_part * strip_size_ * element_bytes_;
  thc_event* copied = nullptr;
  check(thc_storage_read_async(from, offset, count, strip, job_.stream, &copied));
  buffer.last_copy.reset(copied);
}

void ChunkedTransfer::upload(Buffer& buffer, std::int64_t first) {
  if (!job_.writes) return;
  const std::int64_t count = std::min(strip_size_, part_size_ - first);
  for (int part = 0; part < job_.parts; ++part) {
    if (part == job_.own_part && job_.reads && !job_.reduces) continue;
    const std::int64_t offset = part * part_size_ + first;
    const std::byte* strip = buffer.address + part * strip_size_ * element_bytes_;
    thc_event* copied = nullptr;
    check(thc_storage_write_async(widened_ ? widened_.get() : job_.storage, widened_ ? 0 : offset,
                                  count, strip, job_.stream, &copied));
    buffer.last_copy.reset(copied);
    if (!widened_) continue;
    check(thc_storage_copy(job_.storage, offset, widened_.get(), 0, count, THC_CONVERSION_SATURATE,
                           job_.stream));
  }
}

}  // namespace thc::mpi
