/* Generated from abi/native/device.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Back ends and their devices. A back end starts on first use, and all can serve one process. */

#ifndef LIBTHC_DEVICE_H_INCLUDED
#define LIBTHC_DEVICE_H_INCLUDED

#include "error.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A device of one back end. It lasts as long as the process, so there is no release. */
typedef struct thc_device thc_device;

typedef int32_t thc_backend;
enum {
  /**
   * The back end that the variable THC_BACKEND names. Without it: CUDA, then an OpenCL GPU,
   * then the host.
   */
  THC_BACKEND_DEFAULT = 0,
  THC_BACKEND_HOST = 1,
  THC_BACKEND_CUDA = 2,
  THC_BACKEND_OPENCL = 3,
};

typedef int32_t thc_device_flags;
enum {
  THC_DEVICE_GPU = 1,
  /** Its kernels can compute in double precision. Without it, the host converts float64. */
  THC_DEVICE_FP64 = 2,
  /** The host may read and write a storage's `data`, once the work queued on it has finished. */
  THC_DEVICE_HOST_ADDRESSABLE = 4,
  /**
   * A storage's `data` is valid in kernels. OpenCL devices without shared virtual memory lack
   * this.
   */
  THC_DEVICE_REAL_ADDRESSES = 8,
};

/** The texts last as long as the process. */
typedef struct thc_device_info {
  uint32_t struct_size;
  /** Never THC_BACKEND_DEFAULT. */
  thc_backend backend;
  int32_t index;
  thc_device_flags flags;
  const char* name;
  /** The driver's name and version. */
  const char* driver;
  int64_t total_bytes;
  int64_t compute_units;
} thc_device_info;

/** Which back end THC_BACKEND_DEFAULT stands for. The Torch7 surface uses that one. */
THC_EXPORT thc_error* thc_backend_get_default(thc_backend* backend);

/** "host", "cuda" or "opencl". It lasts as long as the process. */
THC_EXPORT thc_error* thc_backend_get_name(thc_backend backend, const char** name);

/**
 * The number of devices, which is at least 1. A back end that cannot be used fails with
 * THC_ERROR_UNAVAILABLE, and says why.
 */
THC_EXPORT thc_error* thc_backend_count_devices(thc_backend backend, int32_t* count);

/**
 * Devices count from 0, GPUs first. The same device always has the same handle. If THC_BACKEND
 * names a device, as in "cuda:1", then for THC_BACKEND_DEFAULT that device and device 0 change
 * places.
 */
THC_EXPORT thc_error* thc_device_get(thc_backend backend, int32_t index, thc_device** device);

/**
 * The device of a name as THC_BACKEND takes it: "cuda", "opencl:1", "host" or "cpu", in any
 * case.
 */
THC_EXPORT thc_error* thc_device_find(const char* name, thc_device** device);

/** What the device is, and what it can do. */
THC_EXPORT thc_error* thc_device_get_info(thc_device* device, thc_device_info* info);

/**
 * The CUcontext and CUdevice, or the cl_context and cl_device_id, which stay libthc's. Both are
 * NULL on the host. Pass NULL for a result that is not wanted.
 */
THC_EXPORT thc_error* thc_device_get_handles(thc_device* device, void** context, void** handle);

/**
 * Waits for all streams of the device, sends the release notices that are due, and writes
 * shared mappings back to their files.
 */
THC_EXPORT thc_error* thc_device_synchronize(thc_device* device);

#ifdef __cplusplus
}
#endif

#endif
