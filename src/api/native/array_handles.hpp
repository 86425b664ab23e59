#pragma once

#include <atomic>
#include <memory>

#include "api/native/array.hpp"
#include "array/function/recording.hpp"
#include "base/small_vector.hpp"
#include "libthc/array.h"

namespace thc::native {

struct Placeholder {
  std::shared_ptr<array::Recording> recording;
  array::ValueId id;
};

struct SharedArray {
  std::variant<std::monostate, array::Array, Placeholder> is{};
  std::atomic<std::int64_t> references{1};

  // Fails for a placeholder.
  const array::Array& array() const;
};

struct SharedGenerator {
  std::shared_ptr<array::Generator> generator;
};

struct SharedRecording {
  std::shared_ptr<array::Recording> recording;
};

using RealOperands = SmallVector<array::Operand, 8>;

// A caller's list of operands, checked.
class OperandList {
 public:
  OperandList(const thc_operand* given, std::int32_t count, const char* name);

  // The recording of its placeholders, or else `found`. Fails unless all these are one.
  std::shared_ptr<array::Recording> recording(std::shared_ptr<array::Recording> found) const;
  // Fails if it has a placeholder.
  RealOperands real() const;
  std::vector<array::Recorded> recorded() const;

 private:
  std::span<const thc_operand> operands_;
};

// Handles are made before the work, so that nothing can fail once that is queued.
class NewHandles {
 public:
  explicit NewHandles(std::size_t count);
  NewHandles(const NewHandles&) = delete;
  NewHandles& operator=(const NewHandles&) = delete;
  ~NewHandles();

  void hand_over(std::vector<array::Array> arrays, SharedArray** results);
  void hand_over(const Placeholder& first, SharedArray** results);

 private:
  NewHandles() = default;

  SmallVector<SharedArray*, 4> handles_;  // Those that it still owns.
};

}  // namespace thc::native
