#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>

#include "array/array.hpp"

namespace thc::array::routines {

// The device address of the element whose coordinates are all 0.
template <class Element = std::byte>
Element* address_of(const Array& array) {
  const auto size = static_cast<std::int64_t>(element_size(array.type()));
  return reinterpret_cast<Element*>(array.storage().data + array.layout().place.offset * size);
}

// Lives around work that reaches arrays by their addresses, and does for it what a kernel's launch
// does: the stream waits for other users, and the outputs inherit the inputs' faults.
class DirectUse {
 public:
  // Null entries are skipped.
  using Arrays = std::initializer_list<const Array*>;
  DirectUse(Arrays inputs, Arrays outputs, Stream& stream);

 private:
  static constexpr std::size_t most_arrays = 4;
  std::array<std::optional<StreamUse>, most_arrays> uses_;
};

}  // namespace thc::array::routines
