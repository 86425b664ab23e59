#pragma once

#include <cstddef>

#include "base/element_type.hpp"
#include "transfer/transfer.hpp"

// Note [Checked conversion]. Conversion::checked refuses to change a value, except by rounding it
// to a floating type:
// - an integer type takes whole numbers in its range, and bool takes 0 and 1;
// - a floating type takes all but the finite values that would become infinite.
// What passes is converted as by Conversion::saturate.
namespace thc::storage {

// The conversion to run once the check has passed.
constexpr Conversion after_check(Conversion conversion) noexcept {
  return conversion == Conversion::checked ? Conversion::saturate : conversion;
}

// Fails as out of range unless the `count` elements of `from` can become `to`. Messages number the
// elements from `first`. It does nothing unless `conversion` is checked. Where it must look at the
// elements of a device, it waits for them.
void check_conversion(Conversion conversion, ElementType to, const transfer::End& from,
                      std::size_t count, std::size_t first = 0);

}  // namespace thc::storage
