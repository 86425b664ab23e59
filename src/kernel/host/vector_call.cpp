// This is compiled once for each instruction set, since that decides how vectors are passed.

#include "kernel/host/vector_call.hpp"

namespace thc::kernel::host {

void THC_VECTOR_CALL(void* function, void* out, const void* a, const void* b, std::size_t bytes) {
#if defined(__AVX512F__)
  using Vector [[gnu::vector_size(64)]] = float;
#elif defined(__AVX2__)
  using Vector [[gnu::vector_size(32)]] = float;
#else
  using Vector [[gnu::vector_size(16)]] = float;
#endif
  const auto call = reinterpret_cast<Vector (*)(Vector, Vector)>(function);
  for (std::size_t at = 0; at < bytes; at += sizeof(Vector)) {
    Vector first;
    Vector second;
    __builtin_memcpy(&first, static_cast<const char*>(a) + at, sizeof first);
    __builtin_memcpy(&second, static_cast<const char*>(b) + at, sizeof second);
    const Vector result = call(first, second);
    __builtin_memcpy(static_cast<char*>(out) + at, &result, sizeof result);
  }
}

}  // namespace thc::kernel::host
