#pragma once

#include <array>
#include <type_traits>
#include <utility>

#include "kernel/host/register.hpp"
#include "kernel/ir/expression.hpp"

// The arithmetic of the interpreter: see Note [The interpreter]. Native code calls these loops too,
// for all that is not a few instructions, so that both engines give the same bits.
namespace thc::kernel::host {

// Computes `count` results from three operands, of which it may ignore the last two. `out` is none
// of them.
using ThreadLoop = void (*)(std::byte* out, const Operand* in, std::size_t count);

// Only conversions and `next_half_loop` take halves.
ThreadLoop conversion_loop(Kind to, Kind from);
// From `add` to `less_equal`, and `negate`. Comparisons give int 1 or 0.
ThreadLoop operator_loop(Op op, Kind kind);
// (int condition, if true, if false).
ThreadLoop choice_loop(std::size_t bytes);
// The built-ins that work lane by lane and are not made of others. `pown` takes an int.
ThreadLoop integer_loop(Builtin builtin, Kind kind);
ThreadLoop floating_loop(Builtin builtin, Kind kind);
ThreadLoop next_half_loop();
// The same from the system's vector maths library. Null if that lacks it.
ThreadLoop vector_maths_loop(Builtin builtin, Kind kind);

namespace detail {

template <class Function, class Out, class... In>
[[gnu::always_inline]] inline void run_block(Out* __restrict out, std::size_t count,
                                             const In* __restrict... in) {
  // NOLINTNEXTLINE(bugprone-signed-char-misuse): a char here is a number.
  for (std::size_t i = 0; i < count; ++i) out[i] = static_cast<Out>(Function()(in[i]...));
}

template <class Function, class Out, class... In, std::size_t... Index>
ThreadLoop loop_over(std::index_sequence<Index...> /*indices*/) {
  return [](std::byte* bytes, const Operand* operands, std::size_t count) {
    const std::array in{operands[Index]...};
    Out* out = reinterpret_cast<Out*>(bytes);
    std::size_t first = 0;
    for (; first + block_threads <= count; first += block_threads) {
      run_block<Function>(out + first, block_threads, in[Index].template at<In>(first)...);
    }
    for (; first < count; ++first) {
      run_block<Function>(out + first, 1, in[Index].template at<In>(first)...);
    }
  };
}

}  // namespace detail

// The loop that applies a function with no state to each thread's operands.
template <class Out, class... In, class Function>
ThreadLoop loop_of(Function /*function*/) {
  return detail::loop_over<Function, Out, In...>(std::index_sequence_for<In...>());
}

}  // namespace thc::kernel::host
