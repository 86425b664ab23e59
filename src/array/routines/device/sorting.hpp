#pragma once

#include <cstdint>

#include "array/routines/device/launch.hpp"
#include "array/routines/order.hpp"

// What the kernels that order elements share. See Note [Sort keys].
namespace thc::array::routines::on_device {

inline Kind bits_kind(ElementType type) { return kernel::unsigned_kind(element_size(type)); }
// What bits and keys are held in.
inline Kind key_kind(ElementType type) {
  return element_size(type) == 8 ? Kind::uint64 : Kind::uint32;
}

// The ascending key of an element's bits.
Value key_of(Value bits, ElementType type);

// Where to keep element `index` in a local array, so that threads whose indices are a power of two
// apart use different banks.
inline Value padded(Value index, Kind kind) {
  return index + (index >> (element_size(kind) == 8 ? 4 : 5));
}
constexpr int padded_size(int size) { return size + size / 16; }

// Rows to put in order.
struct Rows {
  Rows(const Array& values, bool descending)
      : bits(bits_of(values)),
        type(values.type()),
        length(values.shape().back()),
        count(values.size() / length),
        flip(static_cast<std::int64_t>(Encoding(type).flip(descending))) {}

  Array bits;
  ElementType type;
  std::int64_t length;
  std::int64_t count;
  std::int64_t flip;
};

// The result of either sort is the sorted bits, or with `gives_indices` their int64 places.
inline constexpr int bitonic_tile = 2048;
// For rows of up to bitonic_tile elements.
void bitonic_sort(const Rows& rows, bool gives_indices, const Array& result, Stream& stream);
void radix_sort(const Rows& rows, bool gives_indices, const Array& result, Stream& stream);

inline void sort_rows(const Rows& rows, bool gives_indices, const Array& result, Stream& stream) {
  (rows.length <= bitonic_tile ? bitonic_sort : radix_sort)(rows, gives_indices, result, stream);
}

}  // namespace thc::array::routines::on_device
