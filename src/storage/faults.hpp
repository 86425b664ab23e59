#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "storage/storage.hpp"

// Note [Faults]. A kernel on a device that finds an index out of range touches no memory. It fills
// in the FaultRecord of its launch, and carries on. The host finds out later, so until a launch's
// record has been read, its outputs and all that is computed from them are marked as depending on
// it. If it failed:
// - the next read of marked elements fails, on any thread or stream, and that ends the fault;
// - the next wait on the device fails too, once. The marks stay, since the waiter may be a stranger
//   to those elements; but a write by the thread that was told removes them.
// While nothing is marked, each call here costs one load.
namespace thc::storage {

// Threads store it whole, with no atomics, which are slow across the bus.
struct alignas(16) FaultRecord {
  std::int64_t index;
  std::int64_t not_extent;  // ~extent, so 0 means that there was no fault.
};

// Other faults are reported as a bad index, with one of these in place of the extent.
enum class FaultCause : std::int8_t { sum_overflow = -2, negative_power = -3, does_not_fit = -4 };

// "index 7 is not in [0, 3)", or the like for a FaultCause.
std::string describe_fault(std::int64_t index, std::int64_t extent);

// Elements that some work reads or writes. The range is valid.
struct Elements {
  Storage* storage;
  std::int64_t offset;
  std::int64_t count;
};

// Lives around the queueing of work that may fault, inside its StreamUse.
class CheckedLaunch {
 public:
  // `name` is the kernel's, and may be empty. The device is not immediate.
  CheckedLaunch(Stream& stream, std::span<const Elements> outputs, const std::string& name);
  CheckedLaunch(const CheckedLaunch&) = delete;
  CheckedLaunch& operator=(const CheckedLaunch&) = delete;
  ~CheckedLaunch();

  // The device address of a FaultRecord that is zero.
  std::byte* record() const noexcept { return record_; }

 private:
  Stream& stream_;
  std::size_t slot_;
  std::byte* record_;
};

// A FaultRecord that nobody reads, for launches whose results are thrown away.
std::byte* unread_fault_record(Device& device);

namespace faults {
namespace detail {
inline std::atomic<bool> in_use{false};
void inherit(std::span<const Elements> outputs, std::span<const Elements> inputs);
void before_read(const Elements& elements);
void before_write(const Elements& elements);
void after_wait(Device& device);
void forget(const Storage& storage) noexcept;
}  // namespace detail

inline bool possible() noexcept { return detail::in_use.load(std::memory_order_relaxed); }

// Called before queueing work that computes `outputs` from `inputs`, all on one device.
inline void inherit(std::span<const Elements> outputs, std::span<const Elements> inputs) {
  if (possible()) detail::inherit(outputs, inputs);
}
// Waits for the launches that the elements depend on, and fails as out_of_range if one did.
inline void before_read(const Elements& elements) {
  if (possible()) detail::before_read(elements);
}
inline void before_write(const Elements& elements) {
  if (possible()) detail::before_write(elements);
}
// Fails as out_of_range if a finished launch did, and nobody has been told.
inline void after_wait(Device& device) {
  if (possible()) detail::after_wait(device);
}
// The storage is being destroyed.
inline void forget(const Storage& storage) noexcept {
  if (possible()) detail::forget(storage);
}

}  // namespace faults
}  // namespace thc::storage
