#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "kernel/ir/program.hpp"
#include "memory/device.hpp"

// What runs programs on one kind of device. Checks, stream order, caching and the choice among
// variants are done once, above this: see kernel.hpp.
namespace thc::kernel {

// By Axis. An absent axis has 1.
using Extents = std::array<std::int64_t, max_axes>;

constexpr std::int64_t points_of(const Extents& extents) {
  return extents[layer_axis] * extents[row_axis] * extents[column_axis];
}

struct BoundField {
  // The address of the first scalar, aligned to that and no more. It may be null if an extent is 0.
  std::byte* address;
  Extents grid;
};

struct Group {
  int rows = 1;
  int columns = 1;

  constexpr std::size_t threads() const {
    return static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
  }
};

// A launch that has passed every check. A written field overlaps no other that is accessed, unless
// the two cover the same bytes in the same way and every access to them is to the thread's own
// point.
struct Launch {
  std::span<const BoundField> fields;     // By FieldId.
  std::span<const std::byte> parameters;  // At any alignment.
  Extents work;                           // None is 0.
  Group group;                            // The one given to Engine::prepare.
  // Enough groups to cover the work, for each of Threading::elements. With those, the threads
  // number under 2^62; a count may still be more than the device takes in one launch.
  Extents groups;
  // For an Executable that needs one: see Note [Faults].
  std::byte* fault_record = nullptr;
};

// One variant, ready for one device. It is destroyed before its program, on any thread, perhaps
// while its launches are still queued, after a fork or at exit.
class Executable {
 public:
  virtual ~Executable() = default;
  // If not, it has no index to check, or `launch` itself fails on a bad one.
  virtual bool needs_fault_record() const noexcept { return false; }
  // Safe from many threads at once. The launch's own memory is free for reuse on return.
  virtual void launch(const Launch& launch, backend::Queue& queue) = 0;
};

struct DeviceLimits {
  std::size_t group_threads;
  std::size_t group_rows;
  std::size_t group_columns;
  std::size_t local_bytes;
  std::size_t private_bytes;  // Of the private arrays of a whole group.
};

// An engine lives for one preparation, so an Executable must not refer to it.
class Engine {
 public:
  virtual ~Engine() = default;
  virtual DeviceLimits limits() = 0;
  // The group and the local memory are within the limits, and the device has every kind used.
  // Fails as `unsupported` if the device still cannot run it, and the variant is then skipped.
  virtual std::unique_ptr<Executable> prepare(const Program& program, const Variant& variant,
                                              Group group) = 0;
};

std::unique_ptr<Engine> make_host_engine();
// For a device whose driver has a compiler.
std::unique_ptr<Engine> make_device_engine(Device& device);

}  // namespace thc::kernel
