#include <vector>

#include "backend/cuda/device.hpp"
#include "backend/registry.hpp"

namespace thc::backend {
namespace cuda {
namespace {

class CudaBackend final : public Backend {
 public:
  CudaBackend() : Backend(Kind::cuda) {
    start_driver();
    int count = 0;
    driver.device_count(&count);
    if (count == 0) fail(ErrorCode::unavailable, "the driver finds no device");
    for (int index = 0; index < count; ++index) {
      devices_.push_back(std::make_unique<CudaDevice>(*this, index));
    }
    // The driver lists the fastest device first. Others that are too old fail when they are opened.
    devices_.front()->require_supported();
  }

  int device_count() const noexcept override { return static_cast<int>(devices_.size()); }
  CudaDevice& device(int index) override { return *devices_[static_cast<std::size_t>(index)]; }

  // The runtime's current device is that of the current context, or the default if there is none.
  int current_device() override {
    if (devices_.size() == 1 || !usable()) return 0;
    CUcontext current = nullptr;
    driver.context_current(&current);
    if (current == nullptr) return Backend::current_device();
    for (int index = 0; index < device_count(); ++index) {
      if (device(index).context().peek() == current) return index;
    }
    CUdevice ordinal = 0;
    driver.context_device(&ordinal);
    return ordinal;
  }

  void set_current_device(int index) override {
    require_usable();
    driver.context_set(device(index).context().get());
  }

  std::optional<AddressInfo> describe(const void* address) override {
    std::optional<AddressInfo> info = describe_address(address);
    if (info && info->starts_allocation && device(info->device).memory().owns(address)) {
      info->starts_allocation = false;
    }
    return info;
  }

 private:
  std::vector<std::unique_ptr<CudaDevice>> devices_;
};

}  // namespace
}  // namespace cuda

std::unique_ptr<Backend> start_cuda() { return std::make_unique<cuda::CudaBackend>(); }

}  // namespace thc::backend
