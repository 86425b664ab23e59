// Sends each routine to the host's loops or to a device's kernels.
#include "array/routines/routines.hpp"

#include "array/routines/device/routines.hpp"
#include "array/routines/host/routines.hpp"
#include "array/routines/order.hpp"

namespace thc::array::routines {

Array bits_of(const Array& array) {
  const ElementType type = kernel::unsigned_kind(element_size(array.type()));
  if (type == array.type()) return array;
  // The new array has a view of its own, so no other array sees the change.
  Array bits = Array::over(array.storage(), array.layout());
  bits.storage().type = type;
  return bits;
}

void cumulative_sum(const Array& values, const Array& sums, Stream& stream) {
  (is_host(stream) ? on_host::cumulative_sum : on_device::cumulative_sum)(values, sums, stream);
}

void sort(const Array& values, bool descending, const Array& sorted, Stream& stream) {
  (is_host(stream) ? on_host::sort : on_device::sort)(values, descending, sorted, stream);
}

void argsort(const Array& values, bool descending, const Array& indices, Stream& stream) {
  (is_host(stream) ? on_host::argsort : on_device::argsort)(values, descending, indices, stream);
}

void top_k(const Array& values, bool descending, const Array& best, const Array& indices,
           Stream& stream) {
  (is_host(stream) ? on_host::top_k : on_device::top_k)(values, descending, best, indices, stream);
}

void searchsorted(const Array& sorted, const Array& values, bool right, const Array& indices,
                  Stream& stream) {
  const auto search = is_host(stream) ? on_host::searchsorted : on_device::searchsorted;
  search(sorted, values, right, indices, stream);
}

Array compress(const Array& mask, const Array* values, Stream& stream) {
  return (is_host(stream) ? on_host::compress : on_device::compress)(mask, values, stream);
}

}  // namespace thc::array::routines
