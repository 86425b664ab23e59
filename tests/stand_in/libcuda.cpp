// A stand-in for libcuda, over host memory, that plays machines which the tests cannot get. It runs
// no kernels. It aborts on a call that breaks the rules of cuda.h, and counts the calls.
//
// The variable STAND_IN_CUDA holds words that choose the machine:
//   two-gpus, no-peers  two devices, which reach each other's memory unless told otherwise
//   peer-refuses        cuMemSetAccess fails for any device but the owner
//   old-gpu             compute capability 6.1
//   old-driver          CUDA 11.8
//   no-start            cuInit always says that memory has run out, as WSL2 can
//   no-rdma, no-pages   cuMemSetAccess fails for pages with the RDMA flag, or for all
//   not-ready           cuMemSetAccess says "not ready" beyond 64 MiB, and cuMemAlloc has no more
//   no-register         cuMemHostRegister fails
//   coherent            a copy reads pageable memory late, as on Grace Hopper
//   busy                a download arrives only when the caller waits

#include <cuda.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace {

constexpr std::size_t page_bytes = std::size_t{2} << 20;
constexpr std::size_t device_bytes = std::size_t{8} << 30;

bool plays(const char* word) {
  const char* words = std::getenv("STAND_IN_CUDA");
  return words != nullptr && std::strstr(words, word) != nullptr;
}

void expect(bool condition, const char* rule) {
  if (condition) return;
  std::fprintf(stderr, "stand-in libcuda: %s\n", rule);
  std::abort();
}

struct Pages {
  int file;
  int owner;
  bool rdma;
};

struct Mapping {
  std::size_t bytes;
  Pages pages;
  std::set<int> open_to;
};

struct Machine {
  std::recursive_mutex mutex;
  std::map<std::string, int> calls;
  std::array<int, 2> contexts{0, 1};  // A context is the address of its device's number.
  std::map<CUmemGenericAllocationHandle, Pages> handles;
  std::map<CUdeviceptr, Mapping> mappings;
  std::vector<std::function<void()>> late_work;
};

Machine& machine() {
  static auto* const only = new Machine;
  return *only;
}

thread_local std::array<CUcontext, 16> context_stack{};
thread_local std::size_t context_depth = 0;

int device_of(CUcontext context) { return *reinterpret_cast<int*>(context); }

int current_device() {
  expect(context_stack.at(context_depth) != nullptr, "the call needs a current context");
  return device_of(context_stack.at(context_depth));
}

void* pointer(CUdeviceptr address) {
  return reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
}

Mapping* mapping_at(CUdeviceptr address) {
  auto entry = machine().mappings.upper_bound(address);
  if (entry == machine().mappings.begin()) return nullptr;
  --entry;
  return address < entry->first + entry->second.bytes ? &entry->second : nullptr;
}

void* reached(CUdeviceptr address, int device = current_device()) {
  const Mapping* mapping = mapping_at(address);
  expect(mapping == nullptr || mapping->open_to.contains(device), "the device has no access");
  return pointer(address);
}

bool over_budget(std::size_t bytes) {
  for (const auto& entry : machine().mappings) bytes += entry.second.bytes;
  return plays("not-ready") && bytes > 32 * page_bytes;
}

void finish_work() {
  for (const auto& work : std::exchange(machine().late_work, {})) work();
}

int attribute_of(CUdevice_attribute which) {
  switch (which) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
      return plays("old-gpu") ? 6 : 8;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
      return plays("old-gpu") ? 1 : 0;
    case CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES:
      return plays("coherent") ? 1 : 0;
    case CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED:
      return 1;
    case CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS:
    case CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED:
      return 0;
    case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK:
      return 48 << 10;
    default:
      return 1024;  // The others are limits of kernels.
  }
}

CUresult set_access(CUdeviceptr address, std::size_t bytes, const CUmemAccessDesc* access,
                    std::size_t count) {
  if (over_budget(0)) return CUDA_ERROR_NOT_READY;
  for (CUdeviceptr at = address; at < address + bytes;) {
    Mapping* mapping = mapping_at(at);
    expect(mapping != nullptr, "cuMemSetAccess needs mapped pages");
    if (plays("no-pages") || (plays("no-rdma") && mapping->pages.rdma)) return CUDA_ERROR_UNKNOWN;
    for (const CUmemAccessDesc* each = access; each != access + count; ++each) {
      if (each->location.id != mapping->pages.owner) {
        expect(!plays("no-peers"), "only a capable peer can be given access");
        if (plays("peer-refuses")) return CUDA_ERROR_INVALID_DEVICE;
      }
      mapping->open_to.insert(each->location.id);
    }
    at += mapping->bytes;
  }
  mprotect(pointer(address), bytes, PROT_READ | PROT_WRITE);
  return CUDA_SUCCESS;
}

using Entries = std::map<std::string, void*>;

// Lists a lambda as an entry point that is locked and counted. One with no result succeeds.
template <class Body, class Result, class... Args>
void define(Entries& entries, const char* name, Result (Body::* /*call*/)(Args...) const) {
  static const char* own_name = nullptr;
  own_name = name;
  entries[name] = reinterpret_cast<void*>(+[](Args... arguments) -> CUresult {
    const std::lock_guard lock(machine().mutex);
    ++machine().calls[own_name];
    if constexpr (std::is_void_v<Result>) {
      Body{}(arguments...);
      return CUDA_SUCCESS;
    } else {
      return Body{}(arguments...);
    }
  });
}

struct Definitions {
  template <class Body>
  void operator()(const char* name, Body /*body*/) {
    define<Body>(entries, name, &Body::operator());
  }
  Entries entries;
};

void define_devices(Definitions& add) {
  add("cuInit",
      [](unsigned) { return plays("no-start") ? CUDA_ERROR_OUT_OF_MEMORY : CUDA_SUCCESS; });
  add("cuDriverGetVersion",
      [](int* version) { *version = plays("old-driver") ? 11080 : CUDA_VERSION; });
  add("cuDeviceGetCount", [](int* count) { *count = plays("two-gpus") ? 2 : 1; });
  add("cuDeviceGet", [](CUdevice* device, int index) { *device = index; });
  add("cuDeviceGetName",
      [](char* name, int size, CUdevice) { std::snprintf(name, size, "Stand-in"); });
  add("cuDeviceTotalMem", [](std::size_t* bytes, CUdevice) { *bytes = device_bytes; });
  add("cuDeviceGetAttribute",
      [](int* value, CUdevice_attribute which, CUdevice) { *value = attribute_of(which); });
  add("cuDeviceCanAccessPeer",
      [](int* can, CUdevice, CUdevice) { *can = plays("no-peers") ? 0 : 1; });
  add("cuDevicePrimaryCtxRetain", [](CUcontext* context, CUdevice device) {
    *context = reinterpret_cast<CUcontext>(&machine().contexts.at(device));
  });
  add("cuCtxGetCurrent", [](CUcontext* context) { *context = context_stack.at(context_depth); });
  add("cuCtxSetCurrent", [](CUcontext context) { context_stack.at(context_depth) = context; });
  add("cuCtxPushCurrent", [](CUcontext context) { context_stack.at(++context_depth) = context; });
  add("cuCtxPopCurrent", [](CUcontext* context) { *context = context_stack.at(context_depth--); });
}

void define_memory(Definitions& add) {
  add("cuMemGetInfo", [](std::size_t* free, std::size_t* total) { *free = *total = device_bytes; });
  add("cuMemAlloc", [](CUdeviceptr* address, std::size_t bytes) {
    current_device();
    if (over_budget(bytes)) return CUDA_ERROR_OUT_OF_MEMORY;
    *address = reinterpret_cast<CUdeviceptr>(std::aligned_alloc(256, bytes));
    return CUDA_SUCCESS;
  });
  add("cuMemFree", [](CUdeviceptr address) { std::free(pointer(address)); });
  add("cuMemHostAlloc", [](void** address, std::size_t bytes, unsigned) {
    *address = std::aligned_alloc(256, bytes);
  });
  add("cuMemFreeHost", [](void* address) { std::free(address); });
  add("cuMemHostRegister", [](void* /*address*/, std::size_t, unsigned) {
    return plays("no-register") ? CUDA_ERROR_NOT_SUPPORTED : CUDA_SUCCESS;
  });
  add("cuMemHostUnregister", [](void* /*address*/) {});
  add("cuPointerGetAttributes", [](unsigned, CUpointer_attribute*, void**, CUdeviceptr) {});
  add("cuMemGetAllocationGranularity",
      [](std::size_t* bytes, const CUmemAllocationProp*, CUmemAllocationGranularity_flags) {
        *bytes = page_bytes;
      });
  add("cuMemAddressReserve", [](CUdeviceptr* address, std::size_t bytes, std::size_t, CUdeviceptr,
                                unsigned long long) {
    void* start = mmap(nullptr, bytes + page_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *address = (reinterpret_cast<CUdeviceptr>(start) + page_bytes - 1) / page_bytes * page_bytes;
  });
  add("cuMemAddressFree", [](CUdeviceptr address, std::size_t bytes) {
    expect(
        machine().mappings.lower_bound(address) == machine().mappings.lower_bound(address + bytes),
        "cuMemAddressFree needs an unmapped range");
    munmap(pointer(address), bytes);
  });
  add("cuMemCreate", [](CUmemGenericAllocationHandle* handle, std::size_t bytes,
                        const CUmemAllocationProp* properties, unsigned long long) {
    const int file = memfd_create("stand-in", MFD_CLOEXEC);
    expect(bytes % page_bytes == 0, "cuMemCreate takes whole pages");
    if (ftruncate(file, static_cast<off_t>(bytes)) != 0) return CUDA_ERROR_OUT_OF_MEMORY;
    *handle = file;
    machine().handles[*handle] = {file, properties->location.id,
                                  properties->allocFlags.gpuDirectRDMACapable != 0};
    return CUDA_SUCCESS;
  });
  add("cuMemRelease", [](CUmemGenericAllocationHandle handle) {
    expect(machine().handles.erase(handle) == 1, "cuMemRelease needs a live handle");
    close(static_cast<int>(handle));
  });
  add("cuMemMap", [](CUdeviceptr address, std::size_t bytes, std::size_t,
                     CUmemGenericAllocationHandle handle, unsigned long long) {
    expect(mapping_at(address) == nullptr, "cuMemMap needs an unmapped range");
    const Pages pages = machine().handles.at(handle);
    machine().mappings[address] = {bytes, pages, {}};
    expect(mmap(pointer(address), bytes, PROT_NONE, MAP_SHARED | MAP_FIXED, pages.file, 0) !=
               MAP_FAILED,
           "the stand-in can map its pages");
  });
  add("cuMemUnmap", [](CUdeviceptr address, std::size_t bytes) {
    expect(machine().mappings.at(address).bytes == bytes, "cuMemUnmap takes a whole mapping");
    machine().mappings.erase(address);
    expect(mmap(pointer(address), bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1,
                0) != MAP_FAILED,
           "the stand-in can unmap its pages");
  });
  add("cuMemSetAccess",
      [](CUdeviceptr address, std::size_t bytes, const CUmemAccessDesc* access, std::size_t count) {
        return set_access(address, bytes, access, count);
      });
}

// All streams are one. Only some machines' copies are late, and all else comes after them.
void define_work(Definitions& add) {
  add("cuMemcpyHtoDAsync", [](CUdeviceptr to, const void* from, std::size_t bytes, CUstream) {
    machine().late_work.emplace_back([=, place = reached(to)] { std::memcpy(place, from, bytes); });
    if (!plays("coherent")) finish_work();
  });
  add("cuMemcpyDtoHAsync", [](void* to, CUdeviceptr from, std::size_t bytes, CUstream) {
    machine().late_work.emplace_back([=, place = reached(from)] { std::memcpy(to, place, bytes); });
    if (!plays("busy")) finish_work();
  });
  add("cuMemcpyAsync", [](CUdeviceptr to, CUdeviceptr from, std::size_t bytes, CUstream) {
    finish_work();
    std::memcpy(reached(to), reached(from), bytes);
  });
  add("cuMemcpyPeerAsync", [](CUdeviceptr to, CUcontext to_context, CUdeviceptr from,
                              CUcontext from_context, std::size_t bytes, CUstream) {
    finish_work();
    std::memcpy(reached(to, device_of(to_context)), reached(from, device_of(from_context)), bytes);
  });
  add("cuMemsetD8Async", [](CUdeviceptr to, unsigned char value, std::size_t bytes, CUstream) {
    finish_work();
    std::memset(reached(to), value, bytes);
  });
  add("cuCtxSynchronize", [] { finish_work(); });
  add("cuStreamSynchronize", [](CUstream) { finish_work(); });
  add("cuStreamQuery", [](CUstream) { finish_work(); });
  add("cuStreamWaitEvent", [](CUstream, CUevent, unsigned) { current_device(); });
  add("cuEventCreate", [](CUevent*, unsigned) { current_device(); });
  add("cuEventRecord", [](CUevent, CUstream) { current_device(); });
  add("cuEventQuery", [](CUevent) { finish_work(); });
  add("cuEventSynchronize", [](CUevent) { finish_work(); });
  add("cuEventDestroy", [](CUevent) {});
  add("cuModuleLoadData", [](CUmodule*, const void*) { current_device(); });
  add("cuModuleGetFunction", [](CUfunction*, CUmodule, const char*) {});
  add("cuLaunchKernel", [](CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                           unsigned, CUstream, void**, void**) { current_device(); });
}

CUresult unsupported() { return CUDA_ERROR_NOT_SUPPORTED; }

}  // namespace

// cuda.h gives this the suffix _v2.
CUresult cuGetProcAddress(const char* symbol, void** pfn, int /*cudaVersion*/, cuuint64_t /*flags*/,
                          CUdriverProcAddressQueryResult* /*symbolStatus*/) {
  static const Entries entries = [] {
    Definitions add;
    define_devices(add);
    define_memory(add);
    define_work(add);
    return add.entries;
  }();
  const auto found = entries.find(symbol);
  *pfn = found != entries.end() ? found->second : reinterpret_cast<void*>(unsupported);
  return CUDA_SUCCESS;
}

// These two are for the tests.
extern "C" int stand_in_count_calls(const char* name) {
  const std::lock_guard lock(machine().mutex);
  return machine().calls[name];
}

extern "C" bool stand_in_is_open_to(const void* address, int device) {
  const std::lock_guard lock(machine().mutex);
  const Mapping* mapping = mapping_at(reinterpret_cast<CUdeviceptr>(address));
  return mapping != nullptr && mapping->open_to.contains(device);
}
