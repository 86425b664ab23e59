#pragma once

#include <cstddef>
#include <cstdint>

// Note [The interpreter]. A variant is lowered once to a tree of steps over scalar registers; a
// vector is several registers. A register holds its value for every thread of a group, so that one
// step does a whole group's work in a vectorised loop, and the cost of interpreting is shared among
// them.
//
// Threads go in blocks. A value that is the same in all of them, such as a loop's counter, is
// `uniform`: it has only one block, which stands for all. That is found out while running.
//
// An integer that rises by 1 from each thread to the next is a `ramp`. It too has only one block,
// until a step needs the rest, and memory at such an index moves in one copy.
//
// Threads that a branch leaves out are parked in a mask. Arithmetic runs for them too, on whatever
// their registers hold, so none of it may trap. Only assignments, memory and errors heed the mask.
// The group moves in step, so a barrier has nothing to do but check that no thread is parked.
namespace thc::kernel::host {

inline constexpr std::size_t block_threads = 16;

using RegisterId = std::uint32_t;

// Values that an operation reads. Native code has this layout too.
struct Operand {
  bool is_uniform() const noexcept { return wrap == block_threads - 1; }
  // A thread's value, which the rest of its block follows.
  template <class T>
  const T* at(std::size_t thread) const noexcept {
    return reinterpret_cast<const T*>(values) + (thread & wrap);
  }

  std::byte* values;
  std::size_t wrap;  // All ones, unless it is uniform.
};

class Register : public Operand {
 public:
  explicit Register(std::byte* memory) : Operand{memory, block_threads - 1}, memory_(memory) {}

  // The caller then stores one block if `uniform`, and otherwise all.
  template <class T>
  T* rewrite(bool uniform) noexcept {
    ramp_bytes_ = 0;
    values = memory_;
    wrap = uniform ? block_threads - 1 : ~std::size_t{0};
    return reinterpret_cast<T*>(values);
  }

  // The values are those in a field, which has one for each thread and does not change.
  void refer_to(std::byte* field) noexcept {
    rewrite<std::byte>(false);
    values = field;
  }

  // The caller has stored the first block of a ramp of this size.
  void mark_ramp(std::size_t bytes) noexcept { ramp_bytes_ = bytes; }
  bool is_ramp() const noexcept { return ramp_bytes_ != 0; }
  // Fills in the other blocks, if this is a ramp that lacks them.
  void expand(std::size_t threads) noexcept {
    if (is_ramp() && is_uniform()) expand_ramp(threads);
  }

  // Of a variable: how many threads reached its declaration.
  std::size_t owners = 0;

 private:
  void expand_ramp(std::size_t threads) noexcept;

  std::byte* memory_;
  std::size_t ramp_bytes_ = 0;
};

// Calls `visitor` with a zero of the unsigned type of this size.
template <class Visitor>
decltype(auto) visit_size(std::size_t bytes, Visitor&& visitor) {
  if (bytes == 1) return visitor(std::uint8_t{});
  if (bytes == 2) return visitor(std::uint16_t{});
  if (bytes == 4) return visitor(std::uint32_t{});
  return visitor(std::uint64_t{});
}

}  // namespace thc::kernel::host
