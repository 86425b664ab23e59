#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace thc {

// The values are those of the native surface's codes.
enum class ErrorCode : std::int32_t {
  invalid_argument = 1,
  out_of_range = 2,
  out_of_memory = 3,  // Or out of descriptors. A retry is safe once something has been freed.
  unsupported = 4,    // This back end or device cannot do it.
  unavailable = 5,    // No driver, no device, a forked child, or a process that is ending.
  device = 6,         // The driver reported a failure.
  io = 7,
  busy = 8,  // The storage has a view or an export.
  internal = 9,
  format = 10,  // A file or description that cannot be read.
  cancelled = 11,
  kernel = 12,   // Misuse of the kernel language, found while building or running.
  compile = 13,  // The device's compiler refused; the message holds its log.
};

// The code for a system call that failed with this errno. Running out of descriptors counts as
// out_of_memory, because a collection may close some and the caller can then retry.
ErrorCode errno_code(int number, ErrorCode otherwise = ErrorCode::io) noexcept;

// The one exception libthc throws. Its message gives the value and the limit; the boundary adds the
// name of the call.
class Error : public std::exception {
 public:
  Error(ErrorCode code, std::string message, int argument = 0)
      : code_(code), argument_(argument), message_(std::move(message)) {}

  ErrorCode code() const noexcept { return code_; }
  // Not 0 when Torch7 reports this through its argument handler.
  int argument() const noexcept { return argument_; }
  const char* what() const noexcept override { return message_.c_str(); }

 private:
  ErrorCode code_;
  int argument_;
  std::string message_;
};

[[noreturn, gnu::cold]] void throw_error(ErrorCode code, int argument, fmt::string_view format,
                                         fmt::format_args arguments);

template <class... Args>
[[noreturn]] void fail(ErrorCode code, fmt::format_string<const Args&...> format,
                       const Args&... arguments) {
  throw_error(code, 0, format, fmt::make_format_args(arguments...));
}

template <class... Args>
[[noreturn]] void fail_argument(int argument, ErrorCode code,
                                fmt::format_string<const Args&...> format,
                                const Args&... arguments) {
  throw_error(code, argument, format, fmt::make_format_args(arguments...));
}

// For release paths, which cannot report a failure. Returns whether the action finished.
template <class Action>
bool ignoring_errors(Action&& action) noexcept {
  try {
    std::forward<Action>(action)();
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace thc
