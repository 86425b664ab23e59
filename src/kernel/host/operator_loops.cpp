#include <algorithm>
#include <bit>
#include <functional>
#include <limits>

#include "kernel/host/loops.hpp"

namespace thc::kernel::host {
namespace {

template <class T>
constexpr unsigned bit_count = 8 * sizeof(T);
// Arithmetic in this wraps, since it is not promoted to int.
template <class T>
using Wrapping = std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>;
// Holds a product and one more term.
template <class T>
using Doubled =
    std::conditional_t<sizeof(T) == 8,
                       std::conditional_t<std::is_signed_v<T>, __int128_t, __uint128_t>,
                       std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>>;

template <class T>
constexpr bool is_negative(T value) {
  return std::cmp_less(value, 0);
}
template <class T>
constexpr bool is_minus_one(T value) {
  return std::cmp_equal(value, -1);
}
template <class T>
constexpr T extreme(bool low) {
  return low ? std::numeric_limits<T>::min() : std::numeric_limits<T>::max();
}

// Those that floats have too. `Work` is the type to compute in.
template <class T, class Work>
ThreadLoop arithmetic_loop(Op op) {
  switch (op) {
    case Op::negate:
      return loop_of<T, T>([](Work a) { return -a; });
    case Op::add:
      return loop_of<T, T, T>(std::plus<Work>());
    case Op::subtract:
      return loop_of<T, T, T>(std::minus<Work>());
    case Op::multiply:
      return loop_of<T, T, T>(std::multiplies<Work>());
    case Op::equal:
      return loop_of<std::int32_t, T, T>(std::equal_to<T>());
    case Op::not_equal:
      return loop_of<std::int32_t, T, T>(std::not_equal_to<T>());
    default:
      return nullptr;
  }
}

template <class T>
ThreadLoop signless_loop(Op op) {
  switch (op) {
    case Op::bit_and:
      return loop_of<T, T, T>(std::bit_and<T>());
    case Op::bit_or:
      return loop_of<T, T, T>(std::bit_or<T>());
    case Op::bit_xor:
      return loop_of<T, T, T>(std::bit_xor<T>());
    case Op::shift_left:
      return loop_of<T, T, T>([](Wrapping<T> a, T b) { return a << (b % bit_count<T>); });
    default:
      return arithmetic_loop<T, Wrapping<T>>(op);
  }
}

template <class T>
ThreadLoop operator_loop_for(Op op) {
  if (op == Op::less) return loop_of<std::int32_t, T, T>(std::less<T>());
  if (op == Op::less_equal) return loop_of<std::int32_t, T, T>(std::less_equal<T>());
  if constexpr (std::is_floating_point_v<T>) {
    return op == Op::divide ? loop_of<T, T, T>(std::divides<T>()) : arithmetic_loop<T, T>(op);
  } else {
    switch (op) {
      case Op::divide:
        return loop_of<T, T, T>([](T a, T b) {
          if (is_minus_one(b)) return static_cast<T>(-static_cast<Wrapping<T>>(a));
          return static_cast<T>(b == 0 ? 0 : a / b);
        });
      case Op::remainder:
        return loop_of<T, T, T>([](T a, T b) { return b == 0 ? a : is_minus_one(b) ? 0 : a % b; });
      case Op::shift_right:
        return loop_of<T, T, T>([](T a, T b) { return a >> (b & (bit_count<T> - 1)); });
      default:
        return signless_loop<std::make_unsigned_t<T>>(op);
    }
  }
}

template <class T>
ThreadLoop integer_loop_for(Builtin builtin) {
  using Unsigned = std::make_unsigned_t<T>;
  switch (builtin) {
    case Builtin::min:
      return loop_of<T, T, T>([](T a, T b) { return b < a ? b : a; });
    case Builtin::max:
      return loop_of<T, T, T>([](T a, T b) { return a < b ? b : a; });
    case Builtin::clz:
      return loop_of<T, Unsigned>([](Unsigned a) { return std::countl_zero(a); });
    case Builtin::popcount:
      return loop_of<T, Unsigned>([](Unsigned a) { return std::popcount(a); });
    case Builtin::rotate:
      return loop_of<T, Unsigned, Unsigned>(
          [](Unsigned a, Unsigned b) { return std::rotl(a, static_cast<int>(b % bit_count<T>)); });
    case Builtin::add_sat:
      return loop_of<T, T, T>([](T a, T b) {
        T sum = 0;
        return __builtin_add_overflow(a, b, &sum) ? extreme<T>(is_negative(b)) : sum;
      });
    case Builtin::sub_sat:
      return loop_of<T, T, T>([](T a, T b) {
        T rest = 0;
        return __builtin_sub_overflow(a, b, &rest) ? extreme<T>(!is_negative(b)) : rest;
      });
    case Builtin::hadd:
      return loop_of<T, T, T>([](T a, T b) { return (a & b) + ((a ^ b) >> 1); });
    case Builtin::rhadd:
      return loop_of<T, T, T>([](T a, T b) { return (a | b) - ((a ^ b) >> 1); });
    case Builtin::mul_hi:
      return loop_of<T, T, T>([](Doubled<T> a, Doubled<T> b) { return a * b >> bit_count<T>; });
    case Builtin::mad_sat:
      return loop_of<T, T, T, T>([](Doubled<T> a, Doubled<T> b, Doubled<T> c) {
        return Doubled<T>{std::clamp<Doubled<T>>(a * b + c, extreme<T>(true), extreme<T>(false))};
      });
    default:
      return nullptr;
  }
}

}  // namespace

ThreadLoop operator_loop(Op op, Kind kind) {
  return visit_element_type(kind, [op](auto zero) -> ThreadLoop {
    if constexpr (std::is_arithmetic_v<decltype(zero)>) {
      return operator_loop_for<decltype(zero)>(op);
    }
    return nullptr;
  });
}

ThreadLoop integer_loop(Builtin builtin, Kind kind) {
  return visit_element_type(kind, [builtin](auto zero) -> ThreadLoop {
    if constexpr (std::is_integral_v<decltype(zero)>) {
      return integer_loop_for<decltype(zero)>(builtin);
    }
    return nullptr;
  });
}

ThreadLoop choice_loop(std::size_t bytes) {
  return visit_size(bytes, [](auto zero) {
    using T = decltype(zero);
    return loop_of<T, std::int32_t, T, T>(
        [](std::int32_t condition, T a, T b) { return condition != 0 ? a : b; });
  });
}

}  // namespace thc::kernel::host
