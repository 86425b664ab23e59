#pragma once

#include <sys/stat.h>
#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <optional>

#include "storage/mapping/map_request.hpp"

namespace thc {

// A file, or a shared memory object, mapped into the host's address space. Until `commit`,
// destroying it undoes what opening did: a new file is removed and an extended one is cut back.
class MappedFile {
 public:
  // How much to map: `prefix` bytes, then `count` elements, or as many as the file has if <= 0.
  struct Extent {
    std::int64_t count;
    std::size_t element_bytes;
    std::size_t prefix = 0;
  };

  MappedFile(MapRequest request, Extent extent);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile() { close(); }

  // Takes the steps that cannot be undone: unlinks the name if asked, and takes over the
  // descriptor.
  void commit();
  // The destructor removes a shared memory name, unless this has been called.
  void keep_name() noexcept { removes_name_ = false; }

  const MapRequest& request() const noexcept { return request_; }
  int descriptor() const noexcept { return descriptor_; }
  std::byte* data() const noexcept { return pages_ + lead_; }
  std::size_t bytes() const noexcept { return bytes_; }
  // The mapping starts on a page, `lead` bytes before the data.
  std::byte* pages() const noexcept { return pages_; }
  std::size_t lead() const noexcept { return lead_; }

  // These take a range of the data. The first two fail, where touching it would raise SIGBUS, if
  // the file has been cut short or its disk is full; kernels before Linux 5.14 cannot tell.
  void prepare_to_read(std::size_t offset, std::size_t bytes) const;
  void prepare_to_write(std::size_t offset, std::size_t bytes) const;
  // Takes pages that match the file out of this process's resident set.
  void drop_pages(std::size_t offset, std::size_t bytes) const noexcept;

 private:
  void open(bool whole);
  int open_name(int mode) const;
  int remove_name() const noexcept;
  void measure(Extent extent, std::size_t wanted);
  void reserve(const struct stat& status, std::size_t end);
  void map();
  void populate(std::size_t offset, std::size_t bytes, int advice) const;
  void close() noexcept;
  bool writes_file() const noexcept { return request_.is_shared() && !request_.read_only; }

  MapRequest request_;
  int descriptor_ = -1;
  std::byte* pages_ = nullptr;
  std::size_t lead_ = 0;
  std::size_t bytes_ = 0;
  bool owns_descriptor_ = false;
  bool removes_name_ = false;
  std::optional<off_t> size_to_restore_;
};

// Waits until the mapped pages of a range are in their file.
void sync_mapped_pages(std::byte* address, std::size_t bytes);

}  // namespace thc
