#pragma once

#include <bitset>
#include <memory>
#include <span>
#include <vector>

#include "kernel/host/register.hpp"
#include "kernel/host/run_control.hpp"
#include "kernel/ir/limits.hpp"
#include "kernel/run/engine.hpp"

namespace thc::kernel::host {

// A register that is given its value from outside, and never by a step.
struct Preset {
  Op op;  // literal, parameter, index or field_extent.
  std::size_t bytes;
  std::uint64_t datum;  // The bits, the offset among the parameters, or the field.
  Index index;
  Axis axis;
  RegisterId id;
};

// What a variant needs of a frame.
struct FramePlan {
  std::size_t registers = 0;
  std::size_t masks = 0;
  std::size_t thread_bytes = 0;  // Of arrays, for each thread.
  std::size_t local_bytes = 0;
  std::vector<Preset> presets;
  bool surplus_threads_run = false;
  std::span<const Field> fields;
};

// A set of threads.
struct Mask {
  std::uint8_t* has;  // 1 or 0 for each thread, unless there are none.
  std::size_t count = 0;
};
using MaskId = std::uint32_t;

// The state of one group, which a worker reuses for each group that it runs.
class Frame {
 public:
  Frame(const FramePlan& plan, const Launch& launch, RunControl& control);

  // False if the launch has ended before that group.
  bool enter_group(std::size_t number);

  const Launch& launch() const noexcept { return launch_; }
  // The group's, in whole blocks.
  std::size_t threads() const noexcept { return threads_; }
  // How many values a register has.
  std::size_t extent(bool uniform) const noexcept { return uniform ? block_threads : threads_; }
  Register& operator[](RegisterId id) noexcept {
    registers_[id].expand(threads_);
    return registers_[id];
  }
  // For a step that knows of ramps, or that only rewrites the register.
  Register& unexpanded(RegisterId id) noexcept { return registers_[id]; }
  // Whether no output overlaps this field.
  bool is_constant(FieldId id) const noexcept { return constant_fields_[id]; }
  // If the active threads are just the first so many, their count. Otherwise 0.
  std::size_t leading_threads() const noexcept {
    const bool are_all =
        active_.count == working_threads_ &&
        (!plan_.surplus_threads_run || working_threads_ == launch_.group.threads());
    return are_all && launch_.group.rows == 1 ? working_threads_ : 0;
  }
  std::byte* thread_memory() const noexcept { return thread_memory_; }
  std::byte* local_memory() const noexcept { return local_memory_; }

  const Mask& active() const noexcept { return active_; }
  // 1 for each thread that is not surplus.
  const std::uint8_t* within_work() const noexcept { return within_work_; }
  void park(MaskId mask) noexcept { move(active_, masks_[mask]); }
  // Parks the active threads for which an int is 0.
  void park_unless(RegisterId condition, MaskId mask) noexcept;
  void resume(MaskId mask) noexcept { move(masks_[mask], active_); }

  Extents position_of(std::size_t thread) const noexcept;
  // Ends an active thread that has met a bad index, and those after it. Earlier threads run on,
  // since one of them may meet a bad index later.
  void fail_thread(std::size_t thread, std::int64_t index, std::int64_t extent) noexcept;
  // Ends every active thread if the launch is to stop. A loop calls it in each pass.
  void poll() noexcept {
    if (failed_ || ++passes_ % 64 == 0) stop_if_asked();
  }
  // Whether threads were ended in one of these ways.
  bool has_failed() const noexcept { return failed_; }

 private:
  void move(Mask& from, Mask& to) const noexcept;
  void load(const Preset& preset);
  void load_positions(const Preset& preset, std::int64_t origin);
  void mark_work();
  void stop_if_asked() noexcept;
  void end_threads_from(std::size_t thread) noexcept;

  const FramePlan& plan_;
  const Launch& launch_;
  RunControl& control_;
  const Extents shape_;  // Of the group.
  const std::size_t threads_;
  std::unique_ptr<std::byte[]> memory_;
  std::byte* thread_memory_;
  std::byte* local_memory_;
  std::vector<Register> registers_;
  std::vector<Mask> masks_;
  std::bitset<limits::fields> constant_fields_;
  Mask active_{};
  Mask spare_{};
  std::uint8_t* within_work_;
  std::size_t working_threads_ = 0;
  std::array<std::vector<std::int32_t>, max_axes> local_positions_;
  std::vector<const Preset*> presets_by_group_;
  Extents group_{};
  std::int64_t element_ = 0;
  unsigned passes_ = 0;
  bool failed_ = false;
  std::size_t first_failed_ = 0;  // If `failed_`, the threads from this one on are to end.
};

}  // namespace thc::kernel::host
