#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/element_type.hpp"

namespace thc::kernel::host {

// Gives each row's first NaN, or else the first of its least or greatest elements. The rows are
// contiguous and not empty, and there is one for each place.
void find_extremes(ElementType type, const std::byte* rows, std::size_t length, bool greatest,
                   std::span<std::int64_t> places);

}  // namespace thc::kernel::host
