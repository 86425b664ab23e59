#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kernel/ir/program.hpp"
#include "storage/storage.hpp"

namespace thc::kernel {

// Part of a storage, as a field. `shape` is either the grid alone, or the whole row-major shape: a
// planar field has (2 if complex, the tensor's shape, the grid), and an interleaved one the grid,
// the tensor's shape, and 2 if complex.
//
// It has no constructor, so that an array of them on the stack costs nothing.
struct FieldArgument {
  Storage* storage;  // Live.
  std::int64_t offset;
  const std::int64_t* shape;
  int rank;  // Not yet checked.
};

// A launch's arguments, not yet checked.
struct Arguments {
  std::span<const FieldArgument> inputs;
  std::span<const FieldArgument> outputs;
  // Laid out as parameter_offset says; padding after the last is allowed.
  std::span<const std::byte> parameters;
  // Null is the default stream of the first output's device.
  Stream* stream = nullptr;
};

struct Prepared;

// A program, and its variants as prepared for the devices that it has met. Safe from any threads.
// It may be destroyed while its launches are queued.
class Kernel {
 public:
  // For `variant`: the fastest, or the only one.
  static constexpr int best = -1;

  explicit Kernel(Program program);
  Kernel(const Kernel&) = delete;
  Kernel& operator=(const Kernel&) = delete;
  ~Kernel();

  const Program& program() const noexcept { return program_; }

  // Queues it. The first launch on a device compiles, and with several variants the first with new
  // grids times them. Any other `variant` than `best` is a valid index, which it forces.
  void launch(const Arguments& arguments, int variant = best) const;
  // The variant that such a launch runs. The arguments' storages are left alone.
  int choose(const Arguments& arguments, bool retime) const;
  // Compiles ahead of a launch, or fails as that would if no variant can run.
  void prepare(Device& device) const;
  // The first variant, for a caller that makes its own Launch. It lasts as long as the kernel.
  const Prepared& prepared(Device& device) const;

 private:
  class OnDevice;
  OnDevice& on(Device& device) const;

  const Program program_;
  const std::size_t parameter_bytes_;
  mutable std::atomic<OnDevice*> devices_{nullptr};
};

}  // namespace thc::kernel
