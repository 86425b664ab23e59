#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "backend/opencl/device.hpp"
#include "backend/registry.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"

namespace thc::backend {
namespace opencl {
namespace {

using Devices = std::vector<std::unique_ptr<OpenClDevice>>;

// Calls clGetPlatformIDs or clGetDeviceIDs, which report an empty list as an error.
template <class Id, class Function, class... Arguments>
std::vector<Id> list(const char* call, Function function, Arguments... arguments) {
  constexpr cl_int platform_not_found = -1001;  // Of cl_khr_icd.
  cl_uint count = 0;
  const cl_int status = function(arguments..., 0, nullptr, &count);
  if (status == platform_not_found || status == CL_DEVICE_NOT_FOUND) return {};
  check(call, status);
  std::vector<Id> ids(count);
  if (count > 0) check(call, function(arguments..., count, ids.data(), nullptr));
  return ids;
}

Devices find_devices(bool allow_svm) {
  const auto platforms = list<cl_platform_id>("clGetPlatformIDs", cl().GetPlatformIDs);
  if (platforms.empty()) {
    fail(ErrorCode::unavailable,
         "the OpenCL loader found no driver; install the GPU vendor's, or PoCL for the processor");
  }

  Devices devices;
  std::string problem = "no OpenCL driver has a device with OpenCL 1.2 and a compiler";
  for (cl_platform_id platform : platforms) {
    try {
      const auto ids =
          list<cl_device_id>("clGetDeviceIDs", cl().GetDeviceIDs, platform, CL_DEVICE_TYPE_ALL);
      if (ids.empty()) {
        problem = text(
            "clGetDeviceIDs gave CL_DEVICE_NOT_FOUND for the driver \"{}\": it sees no device, or "
            "could not start (PoCL needs a cache folder that it can write: see POCL_CACHE_DIR)",
            query_text("clGetPlatformInfo", cl().GetPlatformInfo, platform, CL_PLATFORM_NAME));
      }
      for (cl_device_id id : ids) {
        if (!is_suitable(id)) continue;
        devices.push_back(std::make_unique<OpenClDevice>(platform, id, allow_svm));
      }
    } catch (const Error& error) {
      // A shortage passes, but the list of devices is for good.
      if (error.code() == ErrorCode::out_of_memory) throw;
      problem = error.what();  // One broken driver must not hide the others.
    }
  }
  if (devices.empty()) fail(ErrorCode::unavailable, "{}", problem);
  std::stable_partition(devices.begin(), devices.end(),
                        [](const auto& device) { return device->info().is_gpu; });
  return devices;
}

class OpenClBackend final : public Backend, public ContextAdopter {
 public:
  OpenClBackend() : Backend(Kind::opencl) { precede_driver_exit(); }

  int device_count() const noexcept override { return listed_; }
  Device& device(int index) override {
    const std::lock_guard lock(mutex_);
    return *devices_[static_cast<std::size_t>(index)];
  }

  int adopt_context(void* context, void* device) override {
    auto* theirs = static_cast<cl_context>(context);
    auto* id = static_cast<cl_device_id>(device);
    ContextHandle retained = retain_context(theirs, id);
    if (!is_suitable(id)) {
      fail(ErrorCode::unsupported, "the device {} lacks OpenCL 1.2 or a compiler", device);
    }
    const std::lock_guard lock(mutex_);
    for (std::size_t index = 0; index < devices_.size(); ++index) {
      if (devices_[index]->context().is(theirs, id)) return static_cast<int>(index);
    }
    auto added = std::make_unique<OpenClDevice>(
        device_property<cl_platform_id>(id, CL_DEVICE_PLATFORM), id, allow_svm_);
    added->context().adopt(std::move(retained));
    devices_.push_back(std::move(added));
    return static_cast<int>(devices_.size()) - 1;
  }

 private:
  const bool allow_svm_ = environment_flag("THC_OPENCL_SVM", true);
  ForkSafeMutex mutex_{LockRank::leaf};
  Devices devices_ = find_devices(allow_svm_);  // Those in callers' contexts come last.
  const int listed_ = static_cast<int>(devices_.size());
};

}  // namespace
}  // namespace opencl

std::unique_ptr<Backend> start_opencl() { return std::make_unique<opencl::OpenClBackend>(); }

}  // namespace thc::backend
