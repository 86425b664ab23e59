#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "backend/backend.hpp"

namespace thc::backend {

// Starts the back end on first use. Fails as unavailable, with the reason, if it was not compiled
// in, has no driver or has no device.
Backend& get(Kind kind);

struct DeviceName {
  Kind kind;
  int index;
};

// Reads a name such as "cuda", "CPU" or "opencl:1". `what` says in an error where it came from.
DeviceName parse_device_name(std::string_view name, const char* what);

// THC_BACKEND's choice; with none, CUDA, then an OpenCL GPU, then the host.
DeviceName default_device();
inline Kind default_kind() { return default_device().kind; }

// These find a back end by one of its Traits. Memory that is pinned counts as the host's.
std::optional<Kind> kind_of_dlpack_type(std::int32_t type) noexcept;
std::optional<Kind> kind_of_number(unsigned number) noexcept;

// The back ends that own the handles in calls that name none: the streams and ordinals of PyTorch's
// and CuPy's allocator hooks, and the contexts of thc_device_adopt_opencl.
inline constexpr Kind allocator_hook_kind = Kind::cuda;
inline constexpr Kind adopted_context_kind = Kind::opencl;

// Each back end's folder defines its own. They fail as `get` does. OpenCL lists GPUs first.
std::unique_ptr<Backend> start_host();
std::unique_ptr<Backend> start_cuda();
std::unique_ptr<Backend> start_opencl();

}  // namespace thc::backend
