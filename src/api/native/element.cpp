#include <limits>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "base/convert_value.hpp"
#include "storage/checked_conversion.hpp"

namespace thc::native {

static_assert(static_cast<int>(ElementType::bfloat16) == THC_BFLOAT16);
static_assert(static_cast<int>(Conversion::checked) == THC_CONVERSION_CHECKED);

void element_get_bytes(ElementType type, int64_t& bytes) {
  bytes = static_cast<int64_t>(element_size(type));
}

void element_get_name(ElementType type, const char*& name) { name = element_name(type); }

void element_convert(ElementType to_type, void* to, ElementType from_type, const void* from,
                     int64_t count, Conversion conversion) {
  require_between(count, "count", 0, std::numeric_limits<int64_t>::max() / int64_t{sizeof(double)});
  require_pointer(to != nullptr || count == 0, "to");
  require_pointer(from != nullptr || count == 0, "from");
  const transfer::End source{static_cast<std::byte*>(const_cast<void*>(from)), from_type, nullptr};
  storage::check_conversion(conversion, to_type, source, static_cast<std::size_t>(count));
  transfer::copy({static_cast<std::byte*>(to), to_type, nullptr}, source,
                 static_cast<std::size_t>(count), storage::after_check(conversion));
}

uint16_t half_from_float(float value) noexcept { return to_half(value).bits; }

float half_to_float(uint16_t bits) noexcept { return to_float(Half{bits}); }

uint16_t bfloat16_from_float(float value) noexcept { return to_bfloat16(value).bits; }

float bfloat16_to_float(uint16_t bits) noexcept { return to_float(BFloat16{bits}); }

}  // namespace thc::native
