#include "base/error.hpp"

#include <cerrno>

namespace thc {

ErrorCode errno_code(int number, ErrorCode otherwise) noexcept {
  return number == EMFILE || number == ENFILE ? ErrorCode::out_of_memory : otherwise;
}

void throw_error(ErrorCode code, int argument, fmt::string_view format,
                 fmt::format_args arguments) {
  throw Error(code, format_text(format, arguments), argument);
}

}  // namespace thc
