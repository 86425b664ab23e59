#include "base/convert_value.hpp"
#include "kernel/host/loops.hpp"

namespace thc::kernel::host {
namespace {

// GCC does not vectorise the copy of a struct.
template <class T>
using Plain = std::conditional_t<std::is_same_v<T, Half>, std::uint16_t, T>;

template <class T>
constexpr bool is_lane = std::is_arithmetic_v<T> || std::is_same_v<T, Half>;

template <class To, class From>
ThreadLoop conversion_between() {
  if constexpr (!is_lane<To> || !is_lane<From>) {
    return nullptr;
  } else if constexpr (std::is_integral_v<To> && std::is_integral_v<From>) {
    if constexpr (std::is_signed_v<To>) {
      return conversion_between<std::make_unsigned_t<To>, From>();
    } else {
      return loop_of<To, From>([](From value) { return value; });
    }
  } else {
    return loop_of<Plain<To>, Plain<From>>([](Plain<From> value) {
      const To result = convert_value<To, Conversion::saturate>(From{value});
      if constexpr (std::is_same_v<To, Half>) {
        return result.bits;
      } else {
        return result;
      }
    });
  }
}

}  // namespace

ThreadLoop conversion_loop(Kind to, Kind from) {
  if (to == ElementType::bfloat16) {
    return loop_of<std::uint16_t, float>([](float value) { return to_bfloat16(value).bits; });
  }
  return visit_element_type(to, [from](auto target) {
    using To = decltype(target);
    return visit_element_type(
        from, [](auto source) { return conversion_between<To, decltype(source)>(); });
  });
}

}  // namespace thc::kernel::host
