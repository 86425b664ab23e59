#include <algorithm>
#include <bit>
#include <cstring>

#include "kernel/host/steps.hpp"

namespace thc::kernel::host {
namespace {

template <class T>
void report_overrun(const Register& index, std::int64_t extent, Frame& frame) {
  for (std::size_t thread = 0; thread < frame.threads(); ++thread) {
    const T value = *index.at<T>(thread);
    if (frame.active().has[thread] != 0 && (value < 0 || value >= extent)) {
      return frame.fail_thread(thread, value, extent);
    }
  }
}

template <class T>
OwnedStep subscript_step_for(RegisterId out, RegisterId outer, RegisterId index,
                             std::uint32_t extent) {
  using Unsigned = std::make_unsigned_t<T>;
  return step_of([=](Frame& frame) {
    const bool uniform = frame[outer].is_uniform() && frame[index].is_uniform();
    auto* result = frame[out].rewrite<std::uint32_t>(uniform);
    std::uint32_t strays = 0;
    for (std::size_t first = 0; first < frame.extent(uniform); first += block_threads) {
      const auto* __restrict major = frame[outer].at<std::uint32_t>(first);
      const auto* __restrict minor = frame[index].at<Unsigned>(first);
      std::uint32_t* __restrict block = result + first;
      for (std::size_t i = 0; i < block_threads; ++i) {
        const bool inside = minor[i] < extent;
        strays |= inside ? 0 : 1;
        block[i] = major[i] * extent + static_cast<std::uint32_t>(inside ? minor[i] : 0);
      }
    }
    if (strays != 0) report_overrun<T>(frame[index], extent, frame);
  });
}

// An array as it lies in a frame. In thread memory, the threads' copies of a scalar are adjacent.
template <class T>
class Cells {
 public:
  Cells(const ArrayLane& array, const Frame& frame)
      : thread_step_(array.space == Space::thread ? 1 : 0) {
    const std::size_t copies = is_shared() ? 1 : frame.threads();
    std::byte* memory = is_shared() ? frame.local_memory() : frame.thread_memory();
    if (array.space == Space::constant) memory = const_cast<std::byte*>(array.constants);
    first_ = reinterpret_cast<T*>(memory + array.offset * copies);
    element_step_ = array.stride / sizeof(T) * copies;
  }

  bool is_shared() const noexcept { return thread_step_ == 0; }
  T& at(std::uint32_t element, std::size_t thread) const noexcept {
    return first_[element * element_step_ + thread * thread_step_];
  }

 private:
  std::size_t thread_step_;
  std::size_t element_step_;
  T* first_;
};

template <class T>
void load_cells(Register& out, const Cells<T> cells, const Register& element, std::size_t threads) {
  const auto* elements = element.at<std::uint32_t>(0);
  T* values = out.rewrite<T>(element.is_uniform() && cells.is_shared());
  if (out.is_uniform()) {
    std::fill_n(values, block_threads, T{cells.at(*elements, 0)});
  } else if (element.is_uniform()) {
    std::copy_n(&cells.at(*elements, 0), threads, values);
  } else {
    for (std::size_t i = 0; i < threads; ++i) values[i] = cells.at(elements[i], i);
  }
}

template <class T>
void store_cells(const Register value, const Cells<T> cells, const Register element,
                 const Frame& frame) {
  const std::uint8_t* active = frame.active().has;
  for (std::size_t i = 0, end = frame.threads(); i < end; ++i) {
    if (active[i] != 0) cells.at(*element.at<std::uint32_t>(i), i) = *value.at<T>(i);
  }
}

}  // namespace

OwnedStep subscript_step(RegisterId out, RegisterId outer, Subscript index, std::int64_t extent) {
  const auto make =
      index.is_long ? subscript_step_for<std::int64_t> : subscript_step_for<std::int32_t>;
  return make(out, outer, index.id, static_cast<std::uint32_t>(extent));
}

OwnedStep load_step(RegisterId out, ArrayLane array, RegisterId element) {
  return visit_size(array.bytes, [=](auto zero) {
    using T = decltype(zero);
    return step_of([=](Frame& frame) {
      load_cells<T>(frame[out], {array, frame}, frame[element], frame.threads());
    });
  });
}

OwnedStep store_step(RegisterId value, ArrayLane array, RegisterId element) {
  return visit_size(array.bytes, [=](auto zero) {
    using T = decltype(zero);
    return step_of([=](Frame& frame) {
      store_cells<T>(frame[value], {array, frame}, frame[element], frame);
    });
  });
}

OwnedStep clear_step(std::size_t offset, std::size_t bytes) {
  return step_of([=](Frame& frame) {
    // Threads that are not active are outside the array's scope, and have nothing in it.
    std::memset(frame.thread_memory() + offset * frame.threads(), 0, bytes * frame.threads());
  });
}

template <class Bits>
Bits AtomicOperands::applied(Bits old, Frame& frame, std::size_t thread) const noexcept {
  using Real = std::conditional_t<sizeof(Bits) == 4, float, double>;
  const Bits operand = *frame[value].at<Bits>(thread);
  if (is_float(kind)) {
    return std::bit_cast<Bits>(std::bit_cast<Real>(old) + std::bit_cast<Real>(operand));
  }
  const Bits sign = is_signed(kind) ? Bits{1} << (8 * sizeof(Bits) - 1) : 0;
  switch (op) {
    case AtomicOp::add:
      return old + operand;
    case AtomicOp::sub:
      return old - operand;
    case AtomicOp::xchg:
      return operand;
    case AtomicOp::min:
      return std::min(old ^ sign, operand ^ sign) ^ sign;
    case AtomicOp::max:
      return std::max(old ^ sign, operand ^ sign) ^ sign;
    case AtomicOp::bit_and:
      return old & operand;
    case AtomicOp::bit_or:
      return old | operand;
    case AtomicOp::bit_xor:
      return old ^ operand;
    case AtomicOp::cmpxchg:
      break;
  }
  return old == *frame[expected].at<Bits>(thread) ? operand : old;
}
template std::uint32_t AtomicOperands::applied(std::uint32_t, Frame&, std::size_t) const noexcept;
template std::uint64_t AtomicOperands::applied(std::uint64_t, Frame&, std::size_t) const noexcept;

OwnedStep local_atomic_step(AtomicOperands atomic, ArrayLane array, RegisterId element) {
  const auto step_on = [=](auto zero) {
    using Bits = decltype(zero);
    return step_of([=](Frame& frame) {
      const Cells<Bits> cells(array, frame);
      Bits* old = frame[atomic.result].rewrite<Bits>(false);
      for (std::size_t i = 0; i < frame.threads(); ++i) {
        if (frame.active().has[i] == 0) continue;
        Bits& cell = cells.at(*frame[element].at<std::uint32_t>(i), i);
        old[i] = cell;
        cell = atomic.applied(cell, frame, i);
      }
    });
  };
  return array.bytes == 4 ? step_on(std::uint32_t{}) : step_on(std::uint64_t{});
}

}  // namespace thc::kernel::host
