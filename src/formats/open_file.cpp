#include "formats/open_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "storage/mapping/file_calls.hpp"

namespace thc::formats {

OpenFile::~OpenFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool OpenFile::open(const std::string& name, int flags, unsigned mode) noexcept {
  do {
    descriptor_ = ::open(name.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode);
  } while (descriptor_ < 0 && errno == EINTR);
  return descriptor_ >= 0;
}

void OpenFile::open_to_read() {
  struct stat status {};
  // Without O_NONBLOCK, opening a pipe would wait for its other end.
  if (!open(path_, O_RDONLY | O_NONBLOCK) || fstat(descriptor_, &status) != 0) fail_to("open");
  require_regular(status.st_mode, "open");
  size_ = static_cast<std::size_t>(status.st_size);
}

void OpenFile::read(void* to, std::size_t offset, std::size_t bytes) const {
  read_file_at(descriptor_, path_, to, offset, bytes);
}

void OpenFile::read(std::span<const Part> parts) const {
  // A gap of up to this size, such as a zip header, costs less to read than a second call does.
  std::array<std::byte, 8 * KiB> gap;
  std::vector<iovec> vectors;
  while (!parts.empty()) {
    const std::size_t start = parts.front().offset;
    std::size_t end = start;
    std::size_t count = 0;
    vectors.clear();
    for (const Part& part : parts) {
      if (part.offset < end || part.offset - end > gap.size() || vectors.size() + 2 > IOV_MAX)
        break;
      if (part.offset != end) vectors.push_back({gap.data(), part.offset - end});
      vectors.push_back({part.to.data(), part.to.size()});
      end = part.offset + part.to.size();
      ++count;
    }
    const ssize_t got = preadv(descriptor_, vectors.data(), static_cast<int>(vectors.size()),
                               static_cast<off_t>(start));
    // After a short read or a failure, the plain reads finish the work or find the cause.
    if (got != static_cast<ssize_t>(end - start)) {
      for (const Part& part : parts.first(count)) read(part.to.data(), part.offset, part.to.size());
    }
    parts = parts.subspan(count);
  }
}

Source OpenFile::source() const {
  return {size_,
          [this](char* to, std::size_t offset, std::size_t bytes) { read(to, offset, bytes); }};
}

void OpenFile::write(const void* from, std::size_t offset, std::size_t bytes) const {
  write_file_at(descriptor_, path_, from, offset, bytes);
}

void OpenFile::fail_to(const char* verb) const { fail_file_call(verb, path_); }

void OpenFile::require_regular(unsigned mode, const char* verb) const {
  if (S_ISREG(mode)) return;
  fail(ErrorCode::io, "unable to {} <{}>: it is {}, not a regular file", verb, path_,
       S_ISDIR(mode) ? "a directory" : "a pipe, a socket or a device");
}

}  // namespace thc::formats
