#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "failure.hpp"
#include "libthc/mpi.h"

namespace thc::mpi {

thc_storage_info info_of(thc_storage* storage);

// What MPI does to this rank's storage.
struct Job {
  thc_storage* storage;
  thc_stream* stream;
  bool reads;
  bool writes;
  bool reduces = false;
  // An all-gather's storage has a part for each rank: it reads its own, and writes the others.
  int parts = 1;
  int own_part = 0;
};

// What one MPI call works on: a strip of `count` elements from each part.
struct Chunk {
  std::byte* address;
  int count;
  int bytes;            // Of a strip.
  std::int64_t stride;  // In bytes, from one strip to the next.
};

// Brings a storage to MPI a chunk at a time: in place if MPI can reach it, and otherwise through
// two pinned buffers, of which MPI has one while the device empties and refills the other.
class ChunkedTransfer {
 public:
  // Checks the job and gets all that it needs. The storage is not changed.
  ChunkedTransfer(const Job& job, const thc_mpi_options& options);

  // Calls `move` on every chunk, even after a failure. Ranks that agree have the same chunks.
  void run(const std::function<void(const Chunk&)>& move, FirstFailure& first_failure);

 private:
  template <class Object, void (*Release)(Object*)>
  struct Releasing {
    void operator()(Object* object) const noexcept { Release(object); }
  };
  using Storage = std::unique_ptr<thc_storage, Releasing<thc_storage, thc_storage_release>>;
  using Event = std::unique_ptr<thc_event, Releasing<thc_event, thc_event_release>>;

  struct Buffer {
    std::byte* address = nullptr;
    Event last_copy;
  };

  bool mpi_can_reach(const thc_mpi_options& options) const;
  void make_buffers();
  void run_in_place(const std::function<void(const Chunk&)>& move, FirstFailure& first_failure);
  void run_staged(const std::function<void(const Chunk&)>& move, FirstFailure& first_failure);
  Chunk chunk_at(std::int64_t first, std::byte* address, std::int64_t stride) const noexcept;
  void download(Buffer& buffer, std::int64_t first);
  void upload(Buffer& buffer, std::int64_t first);

  Job job_;
  thc_storage_info info_;
  thc_element_type wire_type_;
  std::int64_t element_bytes_ = 0;  // Of that type.
  std::int64_t part_size_;
  std::int64_t strip_size_ = 0;
  Storage pinned_;   // Null when MPI works in place.
  Storage widened_;  // A strip on the device, if the wire type is not the storage's.
  std::array<Buffer, 2> buffers_;
};

}  // namespace thc::mpi
