#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "backend/compiler.hpp"

// NVIDIA's run-time compiler. Its library has 100 MB, so only compiling loads it.
namespace thc::backend::cuda {

// Tells one installed NVRTC from another.
std::string nvrtc_identity();

struct Image {
  std::string symbol;  // The entry point's, mangled.
  std::string code;    // A cubin, or PTX for a device that is newer than the compiler.
  std::vector<std::size_t> parameter_sizes;  // Empty unless the source asks to describe them.
};

// `architecture` is 90 for compute capability 9.0.
Image nvrtc_compile(const KernelSource& source, int architecture);

}  // namespace thc::backend::cuda
