#include "formats/open_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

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

std::size_t OpenFile::open_to_read() {
  struct stat status {};
  // Without O_NONBLOCK, opening a pipe would wait for its other end.
  if (!open(path_, O_RDONLY | O_NONBLOCK) || fstat(descriptor_, &status) != 0) fail_to("open");
  require_regular(status.st_mode, "open");
  return static_cast<std::size_t>(status.st_size);
}

void OpenFile::read(void* to, std::size_t offset, std::size_t bytes) const {
  read_file_at(descriptor_, path_, to, offset, bytes);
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
