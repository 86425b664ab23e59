#pragma once

#include <array>
#include <bitset>

#include "kernel/ir/limits.hpp"
#include "kernel/run/engine.hpp"
#include "kernel/run/field_memory.hpp"
#include "kernel/run/kernel.hpp"

namespace thc::kernel {

// A launch's arguments, checked against a program in all that does not depend on the variant.
class BoundArguments {
 public:
  BoundArguments(const Program& program, std::size_t parameter_bytes, const Arguments& arguments);

  Stream& stream() const noexcept { return *stream_; }
  std::span<const BoundField> fields() const noexcept { return {fields_.data(), count_}; }
  std::span<const FieldMemory> memory() const noexcept { return {memory_.data(), count_}; }
  std::size_t bytes(FieldId field) const noexcept { return bytes_[field]; }

  // Fails if the variant cannot index these grids, or they do not fit its work. Unlike an engine's,
  // its work may be empty.
  Launch describe(const Variant& variant, Group group) const;

 private:
  void bind(FieldId id, const FieldArgument& argument);
  void check_overlap(FieldId output, FieldId other);
  void check_shape(FieldId id, const FieldUse& use, const Threading& threading,
                   const Extents& work) const;

  const Program& program_;
  std::span<const std::byte> parameters_;
  Stream* stream_ = nullptr;
  std::size_t count_;
  std::bitset<limits::fields> in_place_;  // The outputs that share their memory with another field.
  std::array<BoundField, limits::fields> fields_;
  std::array<std::size_t, limits::fields> bytes_;
  std::array<FieldMemory, limits::fields> memory_;
};

}  // namespace thc::kernel
