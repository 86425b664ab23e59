#include "storage/mapping/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <limits>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "storage/mapping/file_calls.hpp"

namespace thc {
namespace {

constexpr int known_flags = 127;
constexpr mode_t new_file_mode = 0600;
// MADV_POPULATE_READ and _WRITE, which older C libraries do not name.
constexpr int populate_read = 22;
constexpr int populate_write = 23;

std::size_t past_page_start(std::size_t position) {
  return position % static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

// The range, widened to start on a page.
std::span<std::byte> from_page_start(std::byte* address, std::size_t bytes) {
  const std::size_t lead = past_page_start(reinterpret_cast<std::uintptr_t>(address));
  return {address - lead, bytes + lead};
}

void check_flags(const MapRequest& request) {
  if ((request.flags & ~known_flags) != 0) {
    fail(ErrorCode::invalid_argument, "mapping flags {} have bits outside {}", request.flags,
         known_flags);
  }
  if (request.has(MapRequest::shared) && request.has(MapRequest::shared_memory)) {
    fail(ErrorCode::invalid_argument,
         "mapping flags {} ask for both SHARED, a file, and SHAREDMEM, a shared memory name",
         request.flags);
  }
  if (request.has(MapRequest::exclusive) && (!request.is_shared() || request.read_only)) {
    fail(ErrorCode::invalid_argument,
         "the EXCLUSIVE flag requires opening the file in shared mode, for writing");
  }
}

// 0 for the whole file.
std::size_t bytes_wanted(const MapRequest& request, MappedFile::Extent extent) {
  constexpr auto largest = static_cast<std::size_t>(std::numeric_limits<off_t>::max());
  const std::size_t count = extent.count > 0 ? static_cast<std::size_t>(extent.count) : 0;
  if (request.offset > largest - extent.prefix ||
      count > (largest - extent.prefix - request.offset) / extent.element_bytes) {
    fail(ErrorCode::invalid_argument,
         "invalid memory size: {} elements of {} bytes from offset {} of <{}> end past byte {}",
         count, extent.element_bytes, request.offset, request.path, largest);
  }
  return count == 0 ? 0 : extent.prefix + count * extent.element_bytes;
}

}  // namespace

MappedFile::MappedFile(MapRequest request, Extent extent) : request_(std::move(request)) {
  check_flags(request_);
  const std::size_t wanted = bytes_wanted(request_, extent);
  try {
    open(wanted == 0);
    measure(extent, wanted);
    map();
  } catch (const std::exception&) {
    close();
    throw;
  }
}

int MappedFile::open_name(int mode) const {
  const char* path = request_.path.c_str();
  if (request_.has(MapRequest::shared_memory)) return shm_open(path, mode, new_file_mode);
  // Without O_NONBLOCK, opening a pipe would wait for its other end.
  return ::open(path, mode | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, new_file_mode);
}

int MappedFile::remove_name() const noexcept {
  const char* path = request_.path.c_str();
  return request_.has(MapRequest::shared_memory) ? shm_unlink(path) : ::unlink(path);
}

void MappedFile::open(bool whole) {
  if (request_.has(MapRequest::from_descriptor)) {
    descriptor_ = request_.descriptor;
    return;
  }
  owns_descriptor_ = true;
  const bool may_create = writes_file() && !request_.has(MapRequest::no_create);
  const bool must_create = may_create && request_.has(MapRequest::exclusive);

  // Opening and creating are separate steps, so that we know whether the file is ours to remove.
  descriptor_ = open_name(writes_file() ? O_RDWR : O_RDONLY);
  int cause = errno;
  if (descriptor_ >= 0) {
    if (!must_create) return;
    cause = EEXIST;
  } else if (may_create && cause == ENOENT) {
    if (whole) {
      fail(ErrorCode::io,
           "unable to mmap the whole of <{}>: it does not exist; give a size to create it",
           request_.path);
    }
    descriptor_ = open_name(O_RDWR | O_CREAT | O_EXCL);
    removes_name_ = descriptor_ >= 0;
    // Another process was quicker, or the name is a link to a missing file.
    if (descriptor_ < 0 && errno == EEXIST && !must_create) {
      descriptor_ = open_name(O_RDWR | O_CREAT);
    }
    if (descriptor_ >= 0) return;
    cause = errno;
  }
  fail(errno_code(cause), "unable to open {} <{}> in {} mode: {}",
       request_.has(MapRequest::shared_memory) ? "shared memory object" : "file", request_.path,
       writes_file() ? "read-write" : "read-only", describe_errno(cause));
}

void MappedFile::measure(Extent extent, std::size_t wanted) {
  struct stat status {};
  if (fstat(descriptor_, &status) != 0) {
    const int cause = errno;
    fail(ErrorCode::io, "unable to stat the file <{}>, descriptor {}: {}", request_.path,
         descriptor_, describe_errno(cause));
  }
  if (S_ISDIR(status.st_mode)) {
    fail(ErrorCode::io, "unable to mmap <{}>: {}", request_.path, describe_errno(EISDIR));
  }
  const auto size = static_cast<std::size_t>(status.st_size);
  const std::size_t start = request_.offset + extent.prefix;
  if (wanted == 0 && size <= start) {
    fail(ErrorCode::io, "unable to mmap <{}>: it has {} bytes, and none from offset {}",
         request_.path, size, start);
  }
  bytes_ = wanted != 0 ? wanted : size - request_.offset - (size - start) % extent.element_bytes;
  const std::size_t end = request_.offset + bytes_;
  if (writes_file()) {
    reserve(status, end);
  } else if (end > size) {
    fail(ErrorCode::io, "file <{}> of {} bytes is smaller than the required mapping size of {}",
         request_.path, size, end);
  }
}

// The space is reserved now, so that a full disk is an error here and never a SIGBUS later.
void MappedFile::reserve(const struct stat& status, std::size_t end) {
  const auto size = static_cast<std::size_t>(status.st_size);
  const auto occupied = static_cast<std::size_t>(status.st_blocks) * S_BLKSIZE;
  if (end > size) check_file_room(descriptor_, request_.path, size, end);
  if (const std::size_t kept = std::min(end, size); occupied < size && request_.offset < kept) {
    reserve_file_holes(descriptor_, request_.path, request_.offset, kept - request_.offset,
                       occupied);
  }
  if (end <= size) return;
  size_to_restore_ = status.st_size;
  reserve_file_space(descriptor_, request_.path, size, end);
}

void MappedFile::map() {
  if (bytes_ == 0) return;  // The file is shorter than one element.
  lead_ = past_page_start(request_.offset);
  void* pages =
      mmap(nullptr, lead_ + bytes_, request_.read_only ? PROT_READ : PROT_READ | PROT_WRITE,
           request_.is_shared() ? MAP_SHARED : MAP_PRIVATE | MAP_NORESERVE, descriptor_,
           static_cast<off_t>(request_.offset - lead_));
  if (pages == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr)
    const int cause = errno;
    fail(ErrorCode::io, "unable to mmap {} of <{}>: {}", describe_bytes(bytes_), request_.path,
         describe_errno(cause));
  }
  pages_ = static_cast<std::byte*>(pages);
}

void MappedFile::commit() {
  if (request_.has(MapRequest::unlink) && remove_name() != 0 && errno != ENOENT) {
    const int cause = errno;
    fail(ErrorCode::io, "could not unlink <{}>: {}", request_.path, describe_errno(cause));
  }
  size_to_restore_.reset();
  removes_name_ = request_.has(MapRequest::shared_memory) && !request_.read_only &&
                  !request_.has(MapRequest::unlink) && !request_.has(MapRequest::from_descriptor);
  owns_descriptor_ = true;
  if (!request_.has(MapRequest::keep_descriptor)) ::close(std::exchange(descriptor_, -1));
}

void MappedFile::close() noexcept {
  if (pages_ != nullptr) munmap(pages_, lead_ + bytes_);
  if (size_to_restore_) {
    [[maybe_unused]] const int status = ftruncate(descriptor_, *size_to_restore_);
  }
  if (removes_name_) remove_name();
  if (owns_descriptor_ && descriptor_ >= 0) ::close(descriptor_);
}

void MappedFile::populate(std::size_t offset, std::size_t bytes, int advice) const {
  const std::span<std::byte> range = from_page_start(data() + offset, bytes);
  if (madvise(range.data(), range.size(), advice) != 0 && errno == EFAULT) {
    fail(ErrorCode::io,
         "unable to {} {} at offset {} of <{}>: it has been cut short, or its disk is full",
         advice == populate_read ? "read" : "write", describe_bytes(bytes),
         request_.offset + offset, request_.path);
  }
}

void MappedFile::prepare_to_read(std::size_t offset, std::size_t bytes) const {
  populate(offset, bytes, populate_read);
}

void MappedFile::prepare_to_write(std::size_t offset, std::size_t bytes) const {
  populate(offset, bytes, populate_write);
}

void MappedFile::drop_pages(std::size_t offset, std::size_t bytes) const noexcept {
  const std::span<std::byte> range = from_page_start(data() + offset, bytes);
  madvise(range.data(), range.size(), MADV_DONTNEED);
}

void sync_mapped_pages(std::byte* address, std::size_t bytes) {
  const std::span<std::byte> range = from_page_start(address, bytes);
  if (bytes != 0 && msync(range.data(), range.size(), MS_SYNC) != 0) {
    const int cause = errno;
    fail(ErrorCode::io, "unable to write {} of a mapping to its file: {}", describe_bytes(bytes),
         describe_errno(cause));
  }
}

}  // namespace thc
