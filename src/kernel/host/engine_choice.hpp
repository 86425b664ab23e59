#pragma once

#include <cstdint>
#include <string>

namespace thc::kernel::host {

// THC_HOST_ENGINE. With `automatic`, a kernel is compiled once that is worth the time.
enum class EngineChoice : std::uint8_t { automatic, interpreter, native };

// Fails if the variable has another value.
EngineChoice chosen_engine();

// Which engine runs long work, and why. It tries the compiler once, and lasts as long as the
// process.
const std::string& describe_engine();

}  // namespace thc::kernel::host
