#include "api/torch7/general.hpp"

#include <cmath>
#include <cstdlib>

#include "api/torch7/checks.hpp"
#include "api/torch7/collector.hpp"
#include "api/torch7/host_heap.hpp"
#include "base/convert_value.hpp"
#include "base/workers.hpp"

namespace thc::torch7 {
namespace {

void* attempt(void* block, std::ptrdiff_t bytes) noexcept {
  if (bytes < 0) return nullptr;
  const auto size = static_cast<std::size_t>(bytes);
  return block == nullptr ? host_heap::allocate(size) : host_heap::reallocate(block, size);
}

}  // namespace

void* alloc(std::ptrdiff_t bytes) { return realloc(nullptr, bytes); }

void* realloc(void* block, std::ptrdiff_t bytes) {
  if (bytes < 0) {
    fail(ErrorCode::invalid_argument, "invalid memory size {}; it must be 0 or more", bytes);
  }
  void* result = attempt(block, bytes);
  if (result != nullptr || bytes == 0) return result;
  if (const Collector collector = host_collector(); collector.run != nullptr) {
    collector.run(collector.context);
    result = attempt(block, bytes);
  }
  if (result == nullptr) {
    fail(ErrorCode::out_of_memory, "not enough memory for {}",
         describe_bytes(static_cast<std::size_t>(bytes)));
  }
  return result;
}

void free(void* block) { std::free(block); }

void set_num_threads(int count) { workers::set_thread_count(count); }
int get_num_threads() { return workers::thread_count(); }
int get_num_cores() { return workers::core_count(); }
void infer_num_threads() {}

double log1p(double value) { return std::log1p(value); }

THHalf float2half(float value) { return {to_half(value).bits}; }
float half2float(THHalf value) { return to_float(Half{value.x}); }

void float2halfbits(float* value, unsigned short* bits) {
  not_null(bits, "the result's address") = float2half(not_null(value, "the value's address")).x;
}

void halfbits2float(unsigned short* bits, float* value) {
  not_null(value, "the result's address") = half2float({not_null(bits, "the value's address")});
}

}  // namespace thc::torch7

// It fails by returning NULL: the storage that asked then collects, retries and reports.
THAllocator THDefaultAllocator = {
    [](void*, std::ptrdiff_t bytes) { return thc::torch7::attempt(nullptr, bytes); },
    [](void*, void* block, std::ptrdiff_t bytes) { return thc::torch7::attempt(block, bytes); },
    [](void*, void* block) { std::free(block); },
};
