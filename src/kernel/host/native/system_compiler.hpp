#pragma once

#include <memory>
#include <string>

#include "base/interruption.hpp"

// The system's C compiler: `cc`, or what THC_HOST_COMPILER names.
namespace thc::kernel::host {

struct UnloadLibrary {
  void operator()(void* handle) const noexcept;
};
// A handle of dlopen.
using LoadedLibrary = std::unique_ptr<void, UnloadLibrary>;

// The compiler's path. Fails as unavailable if there is none.
std::string find_system_compiler();

// Loads the source's binary from the kernel cache, or compiles it first. Fails as unavailable if
// the compiler is missing, keeps failing or is too slow, as `compile` with its output, or as
// cancelled.
LoadedLibrary load_c_source(const std::string& source, Interruption& interruption);

}  // namespace thc::kernel::host
