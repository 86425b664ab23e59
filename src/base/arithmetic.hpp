#pragma once

#include <cstddef>
#include <cstdint>

namespace thc {

inline constexpr std::size_t KiB = std::size_t{1} << 10;
inline constexpr std::size_t MiB = std::size_t{1} << 20;
inline constexpr std::size_t GiB = std::size_t{1} << 30;

constexpr std::size_t divide_up(std::size_t value, std::size_t step) {
  return value / step + (value % step != 0 ? 1 : 0);
}
constexpr std::size_t round_up(std::size_t value, std::size_t step) {
  return divide_up(value, step) * step;
}
constexpr std::size_t round_down(std::size_t value, std::size_t step) {
  return value / step * step;
}

// The distance from `address` up to a multiple of `step`; 0 if it is one already.
inline std::size_t bytes_to_boundary(const void* address, std::size_t step) {
  return (step - reinterpret_cast<std::uintptr_t>(address) % step) % step;
}

}  // namespace thc
