#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "backend/backend.hpp"

// The seam's part for kernels that are compiled at run time. The rules of backend.hpp hold.
namespace thc::backend {

// Along x, y and z. x varies fastest.
using Extents = std::array<std::size_t, 3>;

enum class Language : std::uint8_t { opencl_c, cuda_cpp };

struct KernelLimits {
  std::size_t group_threads;
  Extents group_extents;
  Extents groups;  // In one launch.
  std::size_t local_bytes;
  std::size_t constant_bytes;
  std::size_t argument_bytes;  // Of all of a kernel's arguments.
  std::size_t private_bytes;   // Of the private arrays of a whole group.
  // Kernels can write Device::pinned_memory at its host address.
  bool reaches_pinned_memory;
};

struct KernelSource {
  std::string text;  // In the compiler's language.
  std::string entry;
  std::string options;  // Separated by spaces.
  // Whether CompiledKernel::parameters is wanted.
  bool describe_parameters = false;
};

struct KernelParameter {
  enum class Takes : std::uint8_t { memory, value, either, neither };
  Takes takes;
  std::size_t bytes;  // 0 if the driver checks that at launch.
};

struct KernelArgument {
  enum class Form : std::uint8_t {
    value,    // `bytes` bytes of host memory.
    address,  // A device address, which OpenCL C takes as a pointer and a ulong offset in bytes.
    // `bytes` bytes of the device, as one pointer in either language. It may cost a copy.
    range,
    read_only_range,
  };
  Form form;
  const std::byte* data;
  std::size_t bytes;
};

inline constexpr std::size_t max_kernel_arguments = 640;

// A loaded entry point. It must outlive its launches.
class CompiledKernel {
 public:
  virtual ~CompiledKernel() = default;
  virtual std::span<const KernelParameter> parameters() const noexcept = 0;
  // The arguments match the parameters, and the extents are within the limits.
  virtual void launch(Queue& queue, const Extents& groups, const Extents& threads,
                      std::span<const KernelArgument> arguments) = 0;
};

// Launches that the driver has recorded, and queues faster than one by one. It may be destroyed
// while they are queued.
class Replay {
 public:
  virtual ~Replay() = default;
  virtual void launch(Queue& queue) = 0;
};

class Compiler {
 public:
  struct Result {
    std::unique_ptr<CompiledKernel> kernel;
    std::string binary;  // Empty if there is none that `load` could take.
  };

  virtual ~Compiler() = default;
  virtual Language language() const noexcept = 0;
  virtual const KernelLimits& limits() const noexcept = 0;
  // Changes whenever a binary might: with the device, the driver or the compiler.
  virtual std::string identity() = 0;
  // Fails as `compile`, with the log.
  virtual Result compile(const KernelSource& source) = 0;
  // `binary` is what `compile` gave for this source, under the same identity.
  virtual std::unique_ptr<CompiledKernel> load(const KernelSource& source,
                                               std::string_view binary) = 0;
  // Records what `launches` puts on the queue, which is only kernels, and runs none of it. Null
  // where the driver cannot.
  virtual std::unique_ptr<Replay> record(const std::function<void(Queue&)>& /*launches*/) {
    return nullptr;
  }
};

}  // namespace thc::backend
