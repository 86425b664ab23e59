#pragma once

#include <memory>
#include <string>

#include "kernel/run/engine.hpp"

namespace thc::kernel {

// A variant made ready for a device, or the reason why that device cannot run it.
struct Prepared {
  Prepared(const Program& program, const Variant& variant, Device& device);

  // Fails as unsupported if there is no executable.
  const Prepared& required() const;
  // Does nothing if the work is empty.
  void launch(const Launch& launch, Stream& stream) const;

  std::unique_ptr<Executable> executable;
  Group group;
  std::string refusal;
  bool may_never_end;  // It has a loop that a user wrote.
};

}  // namespace thc::kernel
