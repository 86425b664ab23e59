#pragma once

#include <vector>

#include "base/workers.hpp"
#include "kernel/host/native/system_compiler.hpp"
#include "kernel/host/run_control.hpp"

namespace thc::kernel::host {

// A variant, compiled by the system's compiler: see Note [Native code].
class NativeCode {
 public:
  // The variant is one that can_translate takes. Fails as load_c_source does.
  NativeCode(const Program& program, const Variant& variant, Group group,
             Interruption& interruption);

  // The scratch memory that each worker needs, aligned to a cache line.
  std::size_t frame_bytes() const noexcept { return frame_bytes_; }
  // Runs some of a launch's groups, which may be other than the kernel's unless it is cooperative.
  void run(const Launch& launch, workers::Chunk groups, std::byte* frame,
           RunControl& control) const noexcept;

 private:
  struct NativeLaunch;
  using Entry = void (*)(const NativeLaunch* launch, std::byte* frame, std::int64_t element,
                         std::int64_t layer, std::int64_t row, std::int64_t end_row,
                         std::int64_t column, std::int64_t end_column);

  Group group_;
  LoadedLibrary library_;
  Entry entry_ = nullptr;
  std::vector<const void*> table_;
  std::size_t frame_bytes_ = 0;
};

}  // namespace thc::kernel::host
