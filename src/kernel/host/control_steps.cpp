#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "kernel/host/steps.hpp"

namespace thc::kernel::host {
namespace {

template <class T>
void blend_block(T* __restrict out, const T* __restrict in, const std::uint8_t* __restrict active) {
  for (std::size_t i = 0; i < block_threads; ++i) {
    const T taken = -static_cast<T>(active[i]);
    out[i] = (in[i] & taken) | (out[i] & ~taken);
  }
}

template <class T>
void assign(Register& variable, const Register& value, const Frame& frame) {
  // Threads that never reached the declaration cannot read it, and need no protection.
  if (frame.active().count == variable.owners) {
    T* out = variable.rewrite<T>(value.is_uniform());
    if (value.is_uniform()) {
      std::memcpy(out, value.at<T>(0), block_threads * sizeof(T));
    } else {
      std::memcpy(out, value.at<T>(0), frame.threads() * sizeof(T));
    }
    return;
  }
  const bool was_uniform = variable.is_uniform();
  T* out = variable.rewrite<T>(false);
  if (was_uniform) std::fill_n(out, frame.threads(), T{*out});
  for (std::size_t first = 0; first < frame.threads(); first += block_threads) {
    blend_block(out + first, value.at<T>(first), frame.active().has + first);
  }
}

void run_guarded(const Guarded& guarded, Frame& frame, MaskId others) {
  run_steps(guarded.head, frame);
  frame.park_unless(guarded.condition, others);
  run_steps(guarded.body, frame);
}

void compute(ThreadLoop loop, RegisterId out, std::array<RegisterId, 3> in, Frame& frame) {
  const std::array<Operand, 3> operands{frame[in[0]], frame[in[1]], frame[in[2]]};
  const bool uniform =
      operands[0].is_uniform() && operands[1].is_uniform() && operands[2].is_uniform();
  loop(frame.unexpanded(out).rewrite<std::byte>(uniform), operands.data(), frame.extent(uniform));
}

// `bytes` is the result's size.
bool gives_ramp(Op op, std::size_t bytes, const Register& first, const Register& second) {
  if (op == Op::convert) {
    // A wider integer does not wrap where this one does.
    return first.is_ramp() && (bytes == 4 || *first.at<std::uint32_t>(0) < 1U << 30);
  }
  const auto is_constant = [](const Register& each) {
    return each.is_uniform() && !each.is_ramp();
  };
  return (first.is_ramp() && is_constant(second)) ||
         (op == Op::add && second.is_ramp() && is_constant(first));
}

}  // namespace

OwnedStep compute_step(ThreadLoop loop, RegisterId out, std::array<RegisterId, 3> in) {
  return step_of([=](Frame& frame) { compute(loop, out, in, frame); });
}

OwnedStep ramp_step(Op op, std::size_t bytes, ThreadLoop loop, RegisterId out,
                    std::array<RegisterId, 3> in) {
  return step_of([=](Frame& frame) {
    const Register& first = frame.unexpanded(in[0]);
    const Register& second = frame.unexpanded(in[1]);
    if (!gives_ramp(op, bytes, first, second)) return compute(loop, out, in, frame);
    const std::array<Operand, 3> operands{first, second, second};
    loop(frame.unexpanded(out).rewrite<std::byte>(true), operands.data(), block_threads);
    frame.unexpanded(out).mark_ramp(bytes);
  });
}

OwnedStep declare_step(RegisterId variable) {
  return step_of([=](Frame& frame) {
    std::fill_n(frame[variable].rewrite<std::uint64_t>(true), block_threads, 0);
    frame[variable].owners = frame.active().count;
  });
}

OwnedStep assign_step(RegisterId variable, RegisterId value, std::size_t bytes) {
  return visit_size(bytes, [=](auto zero) {
    using T = decltype(zero);
    return step_of([=](Frame& frame) { assign<T>(frame[variable], frame[value], frame); });
  });
}

OwnedStep if_step(std::vector<Guarded> branches, Steps otherwise, MaskId untaken, MaskId finished) {
  return step_of([branches = std::move(branches), otherwise = std::move(otherwise), untaken,
                  finished](Frame& frame) {
    for (const Guarded& branch : branches) {
      run_guarded(branch, frame, untaken);
      frame.park(finished);
      frame.resume(untaken);
      if (frame.active().count == 0) break;
    }
    run_steps(otherwise, frame);
    frame.resume(finished);
  });
}

OwnedStep loop_step(Guarded pass, Steps step, MaskId broken, MaskId continued) {
  return step_of([pass = std::move(pass), step = std::move(step), broken, continued](Frame& frame) {
    while (frame.active().count != 0) {
      run_guarded(pass, frame, broken);
      frame.resume(continued);
      run_steps(step, frame);
      frame.poll();
    }
    frame.resume(broken);
  });
}

OwnedStep park_step(MaskId mask) {
  return step_of([mask](Frame& frame) { frame.park(mask); });
}

OwnedStep barrier_step() {
  return step_of([](Frame& frame) {
    const Mask& active = frame.active();
    const std::size_t all = frame.launch().group.threads();
    if (active.count == all || frame.has_failed()) return;
    const auto missing = std::find(active.has, active.has + all, 0) - active.has;
    fail(ErrorCode::kernel,
         "only {} of a group's {} threads reached a barrier; the one at {} did not", active.count,
         all, describe_position(frame.position_of(missing)));
  });
}

OwnedStep shuffle_step(RegisterId out, RegisterId value, RegisterId lane, std::size_t bytes) {
  return visit_size(bytes, [=](auto zero) {
    using T = decltype(zero);
    return step_of([=](Frame& frame) {
      T* result = frame[out].rewrite<T>(false);
      for (std::size_t thread = 0; thread < frame.threads(); ++thread) {
        const std::size_t source = *frame[lane].at<std::uint32_t>(thread) % warp_threads;
        result[thread] = *frame[value].at<T>(thread - thread % warp_threads + source);
      }
    });
  });
}

OwnedStep ballot_step(RegisterId out, RegisterId condition) {
  return step_of([=](Frame& frame) {
    auto* result = frame[out].rewrite<std::uint32_t>(false);
    for (std::size_t first = 0; first < frame.threads(); first += warp_threads) {
      std::uint32_t votes = 0;
      for (int lane = 0; lane < warp_threads; ++lane) {
        if (*frame[condition].at<std::int32_t>(first + lane) != 0) votes |= 1U << lane;
      }
      std::fill_n(result + first, warp_threads, votes);
    }
  });
}

OwnedStep require_step(RegisterId index, RegisterId extent) {
  return step_of([=](Frame& frame) {
    const Register indices = frame[index];
    const Register extents = frame[extent];
    const std::uint8_t* active = frame.active().has;
    for (std::size_t thread = 0, end = frame.threads(); thread < end; ++thread) {
      const std::int64_t given = *indices.at<std::int64_t>(thread);
      const std::int64_t limit = *extents.at<std::int64_t>(thread);
      if ((given < 0 || given >= limit) && active[thread] != 0) {
        return frame.fail_thread(thread, given, limit);
      }
    }
  });
}

}  // namespace thc::kernel::host
