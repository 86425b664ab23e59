// The calls by which a caller reports an error of its own. Its code does not expect them to return.
#include <cstdarg>
#include <cstdio>
#include <cstring>

#include "THC/THC.h"
#include "api/torch7/guard.hpp"

namespace {

using thc::torch7::Failure;

void append_list(Failure& failure, const char* format, std::va_list arguments) {
  if (format == nullptr) return;
  const std::size_t used = std::strlen(failure.message);
  std::vsnprintf(failure.message + used, Failure::capacity - used, format, arguments);
}

[[gnu::format(printf, 2, 3)]] void append(Failure& failure, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  append_list(failure, format, arguments);
  va_end(arguments);
}

[[noreturn]] void raise_at(Failure& failure, const char* file, int line) {
  if (file != nullptr) append(failure, " at %s:%d", file, line);
  failure.call_handler();
  failure.end_process();
}

const char* describe_status(int code) {
  switch (code) {
    case 1:
      return "invalid argument";
    case 2:
      return "out of memory";
    default:
      return "the device reported a failure";
  }
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): Torch7 chose these names.
void _THError(const char* file, int line, const char* format, ...) {
  Failure failure{};
  std::va_list arguments;
  va_start(arguments, format);
  append_list(failure, format, arguments);
  va_end(arguments);
  raise_at(failure, file, line);
}

void _THArgCheck(const char* file, int line, int condition, int argument, const char* format, ...) {
  if (condition != 0) return;
  Failure failure{};
  failure.argument = argument;
  std::va_list arguments;
  va_start(arguments, format);
  append_list(failure, format, arguments);
  va_end(arguments);
  raise_at(failure, file, line);
}

void _THAssertionFailed(const char* file, int line, const char* expression, const char* format,
                        ...) {
  Failure failure{};
  append(failure, "Assertion `%s' failed. ", expression != nullptr ? expression : "");
  std::va_list arguments;
  va_start(arguments, format);
  append_list(failure, format, arguments);
  va_end(arguments);
  raise_at(failure, file, line);
}

void __THCudaCheck(int code, const char* file, int line) {
  if (code == 0) return;
  Failure failure{};
  append(failure, "cuda runtime error (%d) : %s", code, describe_status(code));
  raise_at(failure, file, line);
}

void __THCudaCheckWarn(int code, const char* file, int line) {
  if (code == 0) return;
  std::fprintf(stderr, "THCudaCheckWarn: cuda runtime error (%d) : %s at %s:%d\n", code,
               describe_status(code), file != nullptr ? file : "", line);
}
// NOLINTEND(bugprone-reserved-identifier)
