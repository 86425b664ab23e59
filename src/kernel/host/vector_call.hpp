#pragma once

#include <cstddef>

namespace thc::kernel::host {

// Applies a function of vectors to a whole number of them. A function of one argument ignores the
// second, and floats and doubles are passed in the same registers.
using VectorCall = void(void* function, void* out, const void* a, const void* b, std::size_t bytes);

// For vectors of 16, 32 and 64 bytes.
VectorCall call_portable;
VectorCall call_avx2;
VectorCall call_avx512;

}  // namespace thc::kernel::host
