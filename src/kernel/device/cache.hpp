#pragma once

#include <memory>
#include <string>
#include <utility>

#include "backend/compiler.hpp"
#include "base/recent.hpp"
#include "memory/device.hpp"

namespace thc::kernel {

// The loaded kernels that were used most lately. Safe from any threads.
class KernelCache {
 public:
  explicit KernelCache(std::size_t capacity) : entries_(capacity) {}

  // The kernel from memory, else from disk, else from the compiler. It stays loaded until its
  // launches are over, so the result may be dropped at any time.
  std::shared_ptr<backend::CompiledKernel> get(Device& device, backend::Compiler& compiler,
                                               const backend::KernelSource& source);

 private:
  struct Entry;
  Recent<std::pair<Device*, std::string>, Entry> entries_;
};

// KernelCache::get, from the process's cache and the device's compiler.
std::shared_ptr<backend::CompiledKernel> cached_kernel(Device& device,
                                                       const backend::KernelSource& source);

}  // namespace thc::kernel
