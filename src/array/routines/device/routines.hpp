#pragma once

#include "array/routines/product.hpp"

// The routines as kernels. See routines/routines.hpp for the contracts. No group waits for another,
// and no result depends on the order in which threads run. They also work on the host, slowly.
namespace thc::array::routines::on_device {

void multiply(const Product& product, Stream& stream);
void cumulative_sum(const Array& values, const Array& sums, Stream& stream);
void sort(const Array& values, bool descending, const Array& sorted, Stream& stream);
void argsort(const Array& values, bool descending, const Array& indices, Stream& stream);
void top_k(const Array& values, bool descending, const Array& best, const Array& indices,
           Stream& stream);
void searchsorted(const Array& sorted, const Array& values, bool right, const Array& indices,
                  Stream& stream);
Array compress(const Array& mask, const Array* values, Stream& stream);

// The inclusive sums along the rows of a matrix of counts, which cannot overflow `type`.
Array sum_counts(const Array& counts, ElementType type, Stream& stream);

}  // namespace thc::array::routines::on_device
