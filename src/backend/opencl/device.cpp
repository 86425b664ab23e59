#include "backend/opencl/device.hpp"

#include "backend/opencl/queue.hpp"
#include "base/text.hpp"

namespace thc::backend::opencl {
namespace {

// The text starts "OpenCL major.minor", with a digit each, so it sorts as the version does.
bool speaks(cl_device_id id, const char* version) {
  return device_text(id, CL_DEVICE_VERSION) >= text("OpenCL {}", version);
}

bool has_svm(cl_device_id id) {
  return cl().has_svm && speaks(id, "2.0") &&
         (device_property<cl_device_svm_capabilities>(id, CL_DEVICE_SVM_CAPABILITIES) &
          CL_DEVICE_SVM_COARSE_GRAIN_BUFFER) != 0;
}

DeviceInfo describe(cl_platform_id platform, cl_device_id id, bool allow_svm) {
  return {
      .name = device_text(id, CL_DEVICE_NAME),
      .driver =
          text("{} {}",
               query_text("clGetPlatformInfo", cl().GetPlatformInfo, platform, CL_PLATFORM_NAME),
               device_text(id, CL_DRIVER_VERSION)),
      .total_memory = device_property<cl_ulong>(id, CL_DEVICE_GLOBAL_MEM_SIZE),
      .max_allocation =
          device_property<cl_ulong>(id, CL_DEVICE_MAX_MEM_ALLOC_SIZE) - memory_alignment,
      .compute_units = static_cast<int>(device_property<cl_uint>(id, CL_DEVICE_MAX_COMPUTE_UNITS)),
      .is_gpu = (device_property<cl_device_type>(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0,
      .fp64 = device_property<cl_device_fp_config>(id, CL_DEVICE_DOUBLE_FP_CONFIG) != 0,
      .flushes_subnormals = (device_property<cl_device_fp_config>(id, CL_DEVICE_SINGLE_FP_CONFIG) &
                             CL_FP_DENORM) == 0,
      .real_addresses = allow_svm && has_svm(id),
  };
}

}  // namespace

bool is_suitable(cl_device_id id) {
  return device_property<cl_bool>(id, CL_DEVICE_AVAILABLE) != 0 &&
         device_property<cl_bool>(id, CL_DEVICE_COMPILER_AVAILABLE) != 0 && speaks(id, "1.2");
}

OpenClDevice::OpenClDevice(cl_platform_id platform, cl_device_id id, bool allow_svm)
    : info_(describe(platform, id, allow_svm)), context_(platform, id, info_) {}

std::unique_ptr<Queue> OpenClDevice::new_queue(QueueOptions /*options*/) {
  return wrap_queue(context_, kernels_, context_.new_queue());
}

NativeBuffer OpenClDevice::native_buffer(std::byte* address) {
  const Location location = context_.addresses().locate_buffer(address);
  return {location.buffer, location.offset};
}

}  // namespace thc::backend::opencl
