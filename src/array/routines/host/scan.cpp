// Cumulative sums, and selection by a mask, which is placed by one.
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>
#include <vector>

#include "array/routines/host/routines.hpp"
#include "array/routines/host/types.hpp"
#include "array/routines/operands.hpp"
#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "base/floating_environment.hpp"
#include "base/workers.hpp"
#include "kernel/ir/type.hpp"
#include "storage/faults.hpp"

namespace thc::array::routines::on_host {
namespace {

constexpr std::size_t scan_chunk = 1 << 16;

template <class T>
class RunningSum {
 public:
  T add(T value) {
    if constexpr (is_floating<T>) {
      recent_ += wrapped<double>(value);
      return convert_value<T, Conversion::saturate>(settled_ + recent_);
    } else if constexpr (sizeof(T) == 8) {
      if (__builtin_add_overflow(recent_, value, &recent_)) fail_overflow();
      return recent_;
    } else {
      recent_ += wrapped<Sum>(value);
      return wrapped<T>(recent_);
    }
  }

  // Doing this now and then keeps small terms from being rounded against a large sum.
  void settle() {
    if constexpr (is_floating<T>) settled_ += std::exchange(recent_, zero);
  }

 private:
  [[noreturn]] static void fail_overflow() {
    const auto cause = static_cast<std::int64_t>(storage::FaultCause::sum_overflow);
    fail(ErrorCode::out_of_range, "{}", storage::describe_fault(0, cause));
  }

  using Integer = std::conditional_t<sizeof(T) == 8, T, std::uint64_t>;
  using Sum = std::conditional_t<is_floating<T>, double, Integer>;
  static constexpr Sum zero = static_cast<Sum>(-0.0);  // Adding 0.0 would change -0.0.
  Sum settled_ = zero;
  Sum recent_ = zero;
};

// Scans `width` neighbouring lines, whose elements are `stride` apart.
template <std::size_t MostWidth, class T>
void scan_strip(const T* from, T* to, std::size_t length, std::size_t stride, std::size_t width) {
  constexpr std::size_t settling_length = 1024;
  std::array<RunningSum<T>, MostWidth> sums;
  width = MostWidth == 1 ? 1 : width;
  for (std::size_t first = 0; first < length; first += settling_length) {
    const std::size_t last = std::min(first + settling_length, length);
    for (std::size_t at = first * stride; at < last * stride; at += stride) {
      for (std::size_t i = 0; i < width; ++i) to[at + i] = sums[i].add(from[at + i]);
    }
    for (std::size_t i = 0; i < width; ++i) sums[i].settle();
  }
}

// `from` may be the memory of `sums`.
template <class T>
void scan_lines(const T* from, const Array& sums) {
  constexpr std::size_t narrow = 8;
  constexpr std::size_t wide = 512;
  const std::size_t length = sums.shape()[1];
  const std::size_t inner = sums.shape()[2];
  const std::size_t most = inner <= 8 * narrow ? narrow : wide;
  const auto scan = inner == 1       ? scan_strip<1, T>
                    : most == narrow ? scan_strip<narrow, T>
                                     : scan_strip<wide, T>;
  const std::size_t strips = divide_up(inner, most);
  const workers::Loop loop{sums.shape()[0] * strips,
                           divide_up(scan_chunk, length * std::min(inner, most))};
  T* to = address_of<T>(sums);
  workers::parallel_for(loop, [&](workers::Chunk chunk) {
    const DefaultFloatingEnvironment environment;
    std::size_t block = chunk.begin / strips * length * inner;
    std::size_t column = chunk.begin % strips * most;
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      scan(from + block + column, to + block + column, length, inner,
           std::min(most, inner - column));
      column += most;
      if (column < inner) continue;
      column = 0;
      block += length * inner;
    }
  });
}

// `ends` has the number of true elements up to the end of each chunk of the mask.
template <class T>
void choose(const std::uint8_t* mask, const std::vector<std::int64_t>& ends, T* chosen,
            const auto& element) {
  workers::parallel_for({ends.size(), 1}, [&](workers::Chunk chunk) {
    T* next = chosen + (chunk.begin == 0 ? 0 : ends[chunk.begin - 1]);
    T* const end = chosen + ends[chunk.begin];
    // Every element is stored and most are overwritten, which costs less than a branch.
    for (std::size_t i = chunk.begin * scan_chunk; next != end; ++i) {
      *next = element(i);
      next += mask[i] != 0 ? 1 : 0;
    }
  });
}

}  // namespace

void cumulative_sum(const Array& values, const Array& sums, Stream& stream) {
  const bool converts = values.type() != sums.type();
  if (converts) {
    const bool is_real = values.type() == ElementType::bfloat16 || kernel::is_float(values.type());
    storage::copy({sums.storage(), &stream}, sums.span().offset, {values.storage(), &stream},
                  values.span(), is_real ? Conversion::saturate : Conversion::torch7);
  }
  const DirectUse use({&values}, {&sums}, stream);
  const Array& terms = converts ? sums : values;
  if (sums.type() == ElementType::int64) return scan_lines(address_of<std::int64_t>(terms), sums);
  visit_without_sign(sums.type(), [&]<class T>(T) { scan_lines(address_of<T>(terms), sums); });
}

Array compress(const Array& mask, const Array* values, Stream& stream) {
  const DirectUse use({&mask, values}, {}, stream);
  const auto* flags = address_of<const std::uint8_t>(mask);
  const std::size_t size = mask.size();
  std::vector<std::int64_t> ends(divide_up(size, scan_chunk));
  workers::parallel_for({size, scan_chunk}, [&](workers::Chunk chunk) {
    std::uint32_t count = 0;
    for (std::size_t i = chunk.begin; i < chunk.end; ++i) count += flags[i] != 0 ? 1 : 0;
    ends[chunk.begin / scan_chunk] = count;
  });
  std::partial_sum(ends.begin(), ends.end(), ends.begin());

  const ElementType type = values != nullptr ? values->type() : ElementType::int64;
  Array chosen = Array::allocate(type, {ends.back()}, stream);
  if (values == nullptr) {
    choose(flags, ends, address_of<std::uint64_t>(chosen), [](std::size_t i) { return i; });
  } else {
    visit_bits(type, [&]<class Bits>(Bits) {
      const Bits* from = address_of<Bits>(*values);
      choose(flags, ends, address_of<Bits>(chosen), [from](std::size_t i) { return from[i]; });
    });
  }
  return chosen;
}

}  // namespace thc::array::routines::on_host
