#pragma once

#include <string_view>

namespace thc {

// Prints "libthc: " and the message on stderr, for problems that cannot be returned to a caller.
void report(std::string_view message) noexcept;

// Under THC_DEBUG=1, reports that `what` at `address` was freed a second time.
void report_double_free(const char* what, const void* address) noexcept;

}  // namespace thc
