#pragma once

#include <memory>

#include "backend/compiler.hpp"
#include "memory/device.hpp"

namespace thc::kernel {

// The kernel from memory, else from disk, else from the device's compiler. The cache keeps it until
// its launches are over, so the result may be dropped at any time.
std::shared_ptr<backend::CompiledKernel> cached_kernel(Device& device,
                                                       const backend::KernelSource& source);

}  // namespace thc::kernel
