#include "api/native/calls.hpp"
#include "backend/registry.hpp"
#include "storage/mapping/mapping.hpp"

namespace thc::native {
namespace {

backend::Kind kind_of(thc_backend backend) {
  return backend == THC_BACKEND_DEFAULT ? backend::default_kind()
                                        : static_cast<backend::Kind>(backend);
}

thc_device_flags flags_of(const backend::DeviceInfo& info) {
  return (info.is_gpu ? THC_DEVICE_GPU : 0) | (info.fp64 ? THC_DEVICE_FP64 : 0) |
         (info.host_addressable ? THC_DEVICE_HOST_ADDRESSABLE : 0) |
         (info.real_addresses ? THC_DEVICE_REAL_ADDRESSES : 0);
}

}  // namespace

void backend_get_default(thc_backend& backend) {
  backend = static_cast<thc_backend>(backend::default_kind());
}

void backend_get_name(thc_backend backend, const char*& name) {
  name = backend::kind_name(kind_of(backend));
}

void backend_count_devices(thc_backend backend, int32_t& count) {
  const backend::Backend& started = backend::get(kind_of(backend));
  started.require_usable();
  count = started.device_count();
}

void device_get(thc_backend backend, int32_t index, Device*& device) {
  const int named = backend == THC_BACKEND_DEFAULT ? backend::default_device().index : 0;
  if (index == 0 || index == named) index = named - index;
  device = &Device::get(kind_of(backend), index);
}

void device_find(const char* name, Device*& device) {
  const backend::DeviceName parsed = backend::parse_device_name(name, "the device's name");
  device = &Device::get(parsed.kind, parsed.index);
}

void device_get_info(Device& device, thc_device_info& info) {
  const backend::DeviceInfo& known = device.info();
  info.backend = static_cast<thc_backend>(device.backend().kind());
  info.index = device.index();
  info.flags = flags_of(known);
  info.name = known.name.c_str();
  info.driver = known.driver.c_str();
  info.total_bytes = static_cast<int64_t>(known.total_memory);
  info.compute_units = known.compute_units;
}

void device_get_handles(Device& device, void*& context, void*& handle) {
  device.require_usable();
  context = device.driver().native_context();
  handle = device.driver().native_device();
}

void device_synchronize(Device& device) { storage::synchronize(device); }

}  // namespace thc::native
