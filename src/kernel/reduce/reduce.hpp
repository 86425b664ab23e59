#pragma once

#include <cstdint>
#include <span>

#include "kernel/reduce/exact_integer.hpp"
#include "storage/storage.hpp"

// The ready-made kernels. libthc/reduce.h has their contracts.
namespace thc::kernel {

// All but `dot` have the values of the native surface.
enum class Reduction : std::uint8_t { sum, min, max, argmax, dot };

struct Series {
  Storage* storage;
  std::int64_t offset;
};

// One element in host memory.
struct ReductionResult {
  ElementType type;
  void* address;
};

// `dot` takes two series, and the others one.
void reduce(Reduction reduction, std::span<const Series> series, std::int64_t count,
            ReductionResult result, Stream* stream);
// The sum of one series of integers, or the dot product of two.
ExactInteger exact_total(std::span<const Series> series, std::int64_t count, Stream* stream);

}  // namespace thc::kernel
