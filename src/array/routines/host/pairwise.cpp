#include "array/routines/host/pairwise.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <functional>

#include "array/routines/operands.hpp"
#include "base/floating_environment.hpp"
#include "base/workers.hpp"
#include "kernel/host/loops.hpp"

namespace thc::array::routines::on_host {
namespace {

using kernel::host::block_threads;
using kernel::host::loop_of;
using kernel::host::ThreadLoop;
using Truth = std::uint8_t;

ThreadLoop loop_on_truths(Pairwise function) {
  const auto of_truths = []<class Function>(Function) {
    return loop_of<Truth, Truth, Truth>(
        [](Truth a, Truth b) { return Function()(a != 0, b != 0); });
  };
  if (function == Pairwise::bit_and) return of_truths(std::bit_and());
  if (function == Pairwise::bit_or) return of_truths(std::bit_or());
  if (function == Pairwise::invert) return loop_of<Truth, Truth>(std::logical_not<Truth>());
  return function == Pairwise::bit_xor ? of_truths(std::bit_xor()) : nullptr;
}

// The lowest integer wraps to itself.
template <class T>
T negated(T a) {
  if constexpr (std::is_integral_v<T>)
    return static_cast<T>(0 - static_cast<std::uint64_t>(a));
  else
    return -a;
}

template <class T>
T magnitude(T a) {
  if constexpr (std::is_integral_v<T>)
    return a > 0 || std::is_unsigned_v<T> ? a : negated(a);
  else
    return std::fabs(a);
}

template <class T>
ThreadLoop loop_on_numbers(Pairwise function, ElementType type) {
  using kernel::Op;
  using kernel::host::operator_loop;
  switch (function) {
      // clang-format off
    case Pairwise::add: return operator_loop(Op::add, type);
    case Pairwise::subtract: return operator_loop(Op::subtract, type);
    case Pairwise::multiply: return operator_loop(Op::multiply, type);
    case Pairwise::divide: return operator_loop(Op::divide, type);
    case Pairwise::bit_and: return operator_loop(Op::bit_and, type);
    case Pairwise::bit_or: return operator_loop(Op::bit_or, type);
    case Pairwise::bit_xor: return operator_loop(Op::bit_xor, type);
    case Pairwise::maximum: return loop_of<T, T, T>([](T a, T b) { return (a > b) | (a != a) ? a : b; });
    case Pairwise::minimum: return loop_of<T, T, T>([](T a, T b) { return (a < b) | (a != a) ? a : b; });
    case Pairwise::equal: return loop_of<Truth, T, T>(std::equal_to<T>());
    case Pairwise::not_equal: return loop_of<Truth, T, T>(std::not_equal_to<T>());
    case Pairwise::less: return loop_of<Truth, T, T>(std::less<T>());
    case Pairwise::less_equal: return loop_of<Truth, T, T>(std::less_equal<T>());
    case Pairwise::negative: return loop_of<T, T>([](T a) { return negated(a); });
    case Pairwise::absolute: return loop_of<T, T>([](T a) { return magnitude(a); });
    case Pairwise::invert: break;
      // clang-format on
  }
  if constexpr (std::is_integral_v<T>) return loop_of<T, T>(std::bit_not<T>());
  return nullptr;
}

ThreadLoop pairwise_loop(Pairwise function, ElementType type) {
  if (type == ElementType::boolean) return loop_on_truths(function);
  return visit_element_type(type, [&]<class T>(T) -> ThreadLoop {
    if constexpr (std::is_arithmetic_v<T>) return loop_on_numbers<T>(function, type);
    return nullptr;
  });
}

// An array as a loop's operand. One that repeats an element becomes a uniform block.
class LoopOperand {
 public:
  explicit LoopOperand(const Array& array)
      : elements_(address_of(array)),
        size_(element_size(array.type())),
        repeats_(array.span().count == 1) {
    for (std::size_t i = 0; i < block_threads; ++i)
      std::memcpy(&block_[i * size_], elements_, size_);
  }

  kernel::host::Operand from(std::size_t first) {
    if (repeats_) return {block_.data(), block_threads - 1};
    return {elements_ + first * size_, ~std::size_t{0}};
  }

 private:
  std::byte* elements_;
  std::size_t size_;
  bool repeats_;
  alignas(64) std::array<std::byte, block_threads * sizeof(double)> block_{};
};

}  // namespace

bool has_loop(Pairwise function, ElementType type) {
  return pairwise_loop(function, type) != nullptr;
}

void apply_pairwise(Pairwise function, const Array& first, const Array& second, const Array& result,
                    Stream& stream) {
  constexpr std::size_t chunk_bytes = 1 << 17;
  const DirectUse use({&first, &second}, {&result}, stream);
  const ThreadLoop loop = pairwise_loop(function, first.type());
  LoopOperand left(first);
  LoopOperand right(second);
  const workers::Loop chunks{static_cast<std::size_t>(result.size()),
                             chunk_bytes / element_size(first.type())};
  workers::parallel_for(chunks, [&](workers::Chunk chunk) {
    const DefaultFloatingEnvironment environment;
    const std::array operands{left.from(chunk.begin), right.from(chunk.begin)};
    loop(address_of(result) + chunk.begin * element_size(result.type()), operands.data(),
         chunk.size());
  });
}

}  // namespace thc::array::routines::on_host
