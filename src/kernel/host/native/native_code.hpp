#pragma once

#include <vector>

#include "base/workers.hpp"
#include "kernel/host/native/system_compiler.hpp"
#include "kernel/host/run_control.hpp"

namespace thc::kernel::host {

// A variant, compiled by the system's compiler: see Note [Native code].
class NativeCode {
 public:
  // Cooperative kernels cannot be compiled, and huge ones would take too long.
  static bool can_compile(const Variant& variant);

  // Fails as load_c_source does.
  NativeCode(const Program& program, const Variant& variant, Interruption& interruption);

  // The scratch memory that each worker needs, aligned to a cache line.
  std::size_t frame_bytes() const noexcept { return frame_bytes_; }
  // Runs some of a launch's groups. `given` is the group that the kernel is told of.
  void run(const Launch& launch, Group given, workers::Chunk groups, std::byte* frame,
           RunControl& control) const noexcept;

 private:
  struct NativeLaunch;
  using Entry = void (*)(const NativeLaunch* launch, std::byte* frame, std::int64_t element,
                         std::int64_t layer, std::int64_t row, std::int64_t end_row,
                         std::int64_t column, std::int64_t end_column);

  LoadedLibrary library_;
  Entry entry_ = nullptr;
  std::vector<const void*> table_;
  std::size_t frame_bytes_ = 0;
};

}  // namespace thc::kernel::host
