#pragma once

#include <cuda.h>
#include <cudaTypedefs.h>

#include <cstddef>
#include <string>

namespace thc::backend::cuda {

// Throws, naming the call and the driver's error.
[[noreturn]] void fail_call(const char* call, CUresult result);

// One function of the driver's.
template <class Function>
struct Entry;

template <class... Args>
struct Entry<CUresult (*)(Args...)> {
  void operator()(Args... arguments) const { check(unchecked(arguments...)); }

  // False if the driver answers `refusal`. Other failures throw.
  bool unless(CUresult refusal, Args... arguments) const {
    const CUresult result = unchecked(arguments...);
    if (result == refusal) return false;
    check(result);
    return true;
  }

  void check(CUresult result) const {
    if (result != CUDA_SUCCESS) fail_call(name, result);
  }

  CUresult (*unchecked)(Args...) = nullptr;
  const char* name = nullptr;
};

// The version picks both the signature and the driver's implementation of it, so that neither a
// newer toolkit nor a newer driver changes what is called.
#define THC_CUDA_ENTRIES(ENTRY)                                  \
  ENTRY(init, cuInit, 2000)                                      \
  ENTRY(version, cuDriverGetVersion, 2020)                       \
  ENTRY(error_name, cuGetErrorName, 6000)                        \
  ENTRY(error_text, cuGetErrorString, 6000)                      \
  ENTRY(device_count, cuDeviceGetCount, 2000)                    \
  ENTRY(device_get, cuDeviceGet, 2000)                           \
  ENTRY(device_name, cuDeviceGetName, 2000)                      \
  ENTRY(device_uuid, cuDeviceGetUuid, 11040)                     \
  ENTRY(device_memory, cuDeviceTotalMem, 3020)                   \
  ENTRY(device_attribute, cuDeviceGetAttribute, 2000)            \
  ENTRY(device_can_access, cuDeviceCanAccessPeer, 4000)          \
  ENTRY(context_retain, cuDevicePrimaryCtxRetain, 7000)          \
  ENTRY(context_current, cuCtxGetCurrent, 4000)                  \
  ENTRY(context_set, cuCtxSetCurrent, 4000)                      \
  ENTRY(context_push, cuCtxPushCurrent, 4000)                    \
  ENTRY(context_pop, cuCtxPopCurrent, 4000)                      \
  ENTRY(context_device, cuCtxGetDevice, 2000)                    \
  ENTRY(context_synchronize, cuCtxSynchronize, 2000)             \
  ENTRY(peer_enable, cuCtxEnablePeerAccess, 4000)                \
  ENTRY(peer_disable, cuCtxDisablePeerAccess, 4000)              \
  ENTRY(memory_info, cuMemGetInfo, 3020)                         \
  ENTRY(memory_allocate, cuMemAlloc, 3020)                       \
  ENTRY(memory_free, cuMemFree, 3020)                            \
  ENTRY(pinned_allocate, cuMemHostAlloc, 2020)                   \
  ENTRY(pinned_free, cuMemFreeHost, 2000)                        \
  ENTRY(host_register, cuMemHostRegister, 6050)                  \
  ENTRY(host_unregister, cuMemHostUnregister, 4000)              \
  ENTRY(host_device_address, cuMemHostGetDevicePointer, 3020)    \
  ENTRY(pointer_attributes, cuPointerGetAttributes, 7000)        \
  ENTRY(address_reserve, cuMemAddressReserve, 10020)             \
  ENTRY(address_free, cuMemAddressFree, 10020)                   \
  ENTRY(pages_granularity, cuMemGetAllocationGranularity, 10020) \
  ENTRY(pages_create, cuMemCreate, 10020)                        \
  ENTRY(pages_release, cuMemRelease, 10020)                      \
  ENTRY(pages_map, cuMemMap, 10020)                              \
  ENTRY(pages_unmap, cuMemUnmap, 10020)                          \
  ENTRY(pages_set_access, cuMemSetAccess, 10020)                 \
  ENTRY(pages_export, cuMemExportToShareableHandle, 10020)       \
  ENTRY(pages_import, cuMemImportFromShareableHandle, 10020)     \
  ENTRY(copy, cuMemcpyAsync, 4000)                               \
  ENTRY(copy_from_peer, cuMemcpyPeerAsync, 4000)                 \
  ENTRY(copy_to_device, cuMemcpyHtoDAsync, 3020)                 \
  ENTRY(copy_to_host, cuMemcpyDtoHAsync, 3020)                   \
  ENTRY(memset8, cuMemsetD8Async, 3020)                          \
  ENTRY(memset16, cuMemsetD16Async, 3020)                        \
  ENTRY(memset32, cuMemsetD32Async, 3020)                        \
  ENTRY(write64, cuStreamWriteValue64, 11070)                    \
  ENTRY(stream_create, cuStreamCreateWithPriority, 5050)         \
  ENTRY(stream_destroy, cuStreamDestroy, 4000)                   \
  ENTRY(stream_context, cuStreamGetCtx, 9020)                    \
  ENTRY(stream_id, cuStreamGetId, 12000)                         \
  ENTRY(stream_capturing, cuStreamIsCapturing, 10000)            \
  ENTRY(stream_wait, cuStreamWaitEvent, 3020)                    \
  ENTRY(stream_synchronize, cuStreamSynchronize, 2000)           \
  ENTRY(event_create, cuEventCreate, 2000)                       \
  ENTRY(event_destroy, cuEventDestroy, 4000)                     \
  ENTRY(event_record, cuEventRecord, 2000)                       \
  ENTRY(event_query, cuEventQuery, 2000)                         \
  ENTRY(event_synchronize, cuEventSynchronize, 2000)             \
  ENTRY(event_elapsed, cuEventElapsedTime, 2000)                 \
  ENTRY(module_load, cuModuleLoadData, 2000)                     \
  ENTRY(module_unload, cuModuleUnload, 2000)                     \
  ENTRY(module_function, cuModuleGetFunction, 2000)              \
  ENTRY(graph_create, cuGraphCreate, 10000)                      \
  ENTRY(graph_add_kernel, cuGraphAddKernelNode, 10000)           \
  ENTRY(graph_destroy, cuGraphDestroy, 10000)                    \
  ENTRY(graph_instantiate, cuGraphInstantiateWithFlags, 11040)   \
  ENTRY(graph_launch, cuGraphLaunch, 10000)                      \
  ENTRY(graph_instance_destroy, cuGraphExecDestroy, 10000)       \
  ENTRY(launch, cuLaunchKernel, 4000)

struct Driver {
#define THC_DECLARE_ENTRY(member, symbol, version) Entry<PFN_##symbol##_v##version> member;
  THC_CUDA_ENTRIES(THC_DECLARE_ENTRY)
#undef THC_DECLARE_ENTRY
};

// Empty until start_driver has returned.
extern constinit Driver driver;

// Loads libcuda and initialises it, or throws the reason why not.
void start_driver();

// 13000 stands for CUDA 13.0.
int driver_version();
// Such as "CUDA 13.0".
std::string driver_name();

inline CUdeviceptr to_driver(const void* address) { return reinterpret_cast<CUdeviceptr>(address); }
inline std::byte* from_driver(CUdeviceptr address) {
  return reinterpret_cast<std::byte*>(address);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace thc::backend::cuda
