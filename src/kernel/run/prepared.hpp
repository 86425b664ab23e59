#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "kernel/run/engine.hpp"
#include "kernel/run/field_memory.hpp"

namespace thc::kernel {

// A variant made ready for a device, or the reason why that device cannot run it.
struct Prepared {
  Prepared(const Program& program, const Variant& variant, Device& device);

  // Fails as unsupported if there is no executable.
  const Prepared& required() const;
  // Queues it in stream order, and sees to Note [Faults]. `name` is for a fault's message.
  void launch(const Launch& launch, std::span<const FieldMemory> memory, Stream& stream,
              std::string_view name) const;
  // Queues it with neither. It does nothing if the work is empty.
  void queue(const Launch& launch, Stream& stream) const;

  std::unique_ptr<Executable> executable;
  Group group;
  std::string refusal;
  bool may_never_end;  // It has a loop that a user wrote.
};

}  // namespace thc::kernel
