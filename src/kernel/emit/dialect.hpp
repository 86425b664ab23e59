#pragma once

#include <cstdint>

namespace thc::kernel {

enum class Dialect : std::uint8_t { opencl, cuda };

}  // namespace thc::kernel
