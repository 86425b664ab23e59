#pragma once

#include <cstddef>
#include <cstdint>

#include "kernel/reduce/exact_integer.hpp"

// Sums as plain loops, for the host. Chunks have a fixed length and are joined in order,
// so the number of threads never shows in a result.
namespace thc::kernel::host {

struct Terms {
  ElementType type;
  const std::byte* first;
  const std::byte* second;  // The other factors of a dot product. Null for a sum.
  std::size_t count;
};

double floating_total(const Terms& terms);
ExactInteger integer_total(const Terms& terms);
// The sum of the squared distances from `centre`, for any type.
double total_of_squares(const Terms& terms, double centre);
// Stores the sum of each of `count` contiguous rows. Rows and sums are both float32, or float64.
void add_rows(ElementType type, const std::byte* rows, std::size_t count, std::size_t length,
              std::byte* sums);

}  // namespace thc::kernel::host
