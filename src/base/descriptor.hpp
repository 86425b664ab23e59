#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "base/error.hpp"

namespace thc {

// Owns a file descriptor, or none if it is negative.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) noexcept : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  // Returns a second descriptor for the same open file, which is closed on exec.
  static Descriptor duplicate(int number) {
    Descriptor copy(fcntl(number, F_DUPFD_CLOEXEC, 0));
    if (copy.get() >= 0) return copy;
    const int problem = errno;
    fail(problem == EBADF ? ErrorCode::invalid_argument : errno_code(problem),
         "descriptor {} cannot be duplicated: {}", number, describe_errno(problem));
  }

  int get() const noexcept { return number_; }
  int release() noexcept { return std::exchange(number_, -1); }

 private:
  int number_;
};

}  // namespace thc
