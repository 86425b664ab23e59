#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <type_traits>

namespace thc::torch7 {

// Note [Handlers come last]. A handler may return, throw or longjmp. So a failure is first copied
// into this plain struct, and the handler runs once the exception and all it unwound are gone.
struct Failure {
  static constexpr std::size_t capacity = 2048;

  // Returns false for an exception that is not ours. A handler threw that one inside a caller's
  // allocator or collector, and it must be rethrown.
  [[gnu::cold]] bool capture(const char* call, const std::exception& exception) noexcept;
  // Calls the error handler. With no handler, it records the failure or ends the process.
  [[gnu::cold]] void report() const;
  // Returns false if there is no handler.
  bool call_handler() const;
  [[noreturn]] void end_process() const;

  std::optional<int> argument;  // Set for the argument handler.
  char message[capacity];
};

// The result of a call for which 0 means success, and so must not be what a failure returns.
template <int Failed>
struct Code {
  operator int() const noexcept { return value; }
  int value = Failed;
};

// Runs `work`. If it fails and the handler returns, the result is NULL or 0.
// One copy serves every entry point with the same signature.
template <class Result, class... Parameters>
[[gnu::noinline]] Result guard(const char* call, Result (*work)(Parameters...),
                               std::type_identity_t<Parameters>... arguments) {
  Failure failure;
  try {
    return work(arguments...);
  } catch (const std::exception& exception) {
    if (!failure.capture(call, exception)) throw;
  }
  failure.report();
  return Result();
}

}  // namespace thc::torch7
