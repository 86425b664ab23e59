/* Generated from abi/torch7/thc_general.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * The state: devices, streams, allocators and vendor libraries.
 *
 * Call THCState_alloc and THCudaInit first, THCudaShutdown and THCState_free last. Storages may
 * outlive the state. Devices count from 0, and each thread has its own current device and
 * stream. An `int` status is 0 for success and 2 for out of memory.
 */

#ifndef THC_THCGENERAL_H_INCLUDED
#define THC_THCGENERAL_H_INCLUDED

#include "../TH/THAllocator.h"
#include "../TH/THGeneral.h"
#include "THCStream.h"

#ifdef __cplusplus
extern "C" {
#endif

/** For callers' own declarations. */
#define THC_EXTERNC TH_EXTERNC
#define THC_API TH_API

/**
 * For bindings that read its fields, it starts as Torch7's did: three pointers, here NULL; the
 * ints numDevices, numUserStreams, numUserBlasHandles and numUserSparseHandles; and the
 * addresses of the host, UVA and device allocators. Only calls may change them. What follows
 * them is private.
 */
typedef struct THCState THCState;

/** What cublasHandle_t and cusparseHandle_t point to. */
struct cublasContext;
struct cusparseContext;

/** A source of device memory. Sizes are in bytes, and each function returns a status. */
typedef struct THCDeviceAllocator {
  int (*malloc)(void* context, void** block, size_t bytes, struct CUstream_st* stream);
  /** May be NULL: a resize then allocates, copies and frees. */
  int (*realloc)(void* context, void** block, size_t oldBytes, size_t newBytes,
      struct CUstream_st* stream);
  int (*free)(void* context, void* block);
  int (*emptyCache)(void* context);
  int (*cacheInfo)(void* context, int device, size_t* cachedBytes, size_t* largestBytes);
  /** The context to pass to them. */
  void* state;
} THCDeviceAllocator;

/** Reports a status other than 0 as _THError does. */
THC_EXPORT void __THCudaCheck(int code, const char* file, int line);

/** Prints a status other than 0 on standard error, and returns. */
THC_EXPORT void __THCudaCheckWarn(int code, const char* file, int line);

/** Those two, with the caller's file and line. */
#define THCudaCheck(code) __THCudaCheck((int)(code), __FILE__, __LINE__)
#define THCudaCheckWarn(code) __THCudaCheckWarn((int)(code), __FILE__, __LINE__)

/** A state for THCudaInit. */
THC_EXPORT THCState* THCState_alloc(void);

/** Frees a state. */
THC_EXPORT void THCState_free(THCState* state);

/** Starts the default back end, which THC_BACKEND can choose. */
THC_EXPORT void THCudaInit(THCState* state);

/** Releases the state's streams, handles and scratch space. */
THC_EXPORT void THCudaShutdown(THCState* state);

/** Does nothing. */
THC_EXPORT void THCMagma_init(THCState* state);

/** Sets the collector that runs once when device memory is exhausted, before one retry. */
THC_EXPORT void THCSetGCHandler(THCState* state, THGCHandlerFunction handler, void* data);

/** As THHeapUpdate, for device memory and that collector. */
THC_EXPORT void THCHeapUpdate(THCState* state, ptrdiff_t bytes);

/** The number of devices. */
THC_EXPORT int THCState_getNumDevices(THCState* state);

/** This thread's device. On CUDA it agrees with cudaGetDevice. */
THC_EXPORT int THCState_getDevice(THCState* state);

/** Sets this thread's device. On CUDA it agrees with cudaSetDevice. */
THC_EXPORT void THCState_setDevice(THCState* state, int device);

/** Waits for the current device, and writes its shared mappings back to their files. */
THC_EXPORT void THCState_synchronize(THCState* state);

/** Whether device `from` can reach the memory of device `to`. */
THC_EXPORT int THCState_getPeerToPeerAccess(THCState* state, int from, int to);

/** Grants or withdraws that access. */
THC_EXPORT void THCState_setPeerToPeerAccess(THCState* state, int from, int to, int enable);

/** A setting kept for callers' kernels: whether they may reach other devices. */
THC_EXPORT int THCState_getKernelPeerToPeerAccessEnabled(THCState* state);

/** Changes that setting. */
THC_EXPORT void THCState_setKernelPeerToPeerAccessEnabled(THCState* state, int enable);

/** Makes sure that each device has streams 1 to `count`. Stream 0 is the default stream. */
THC_EXPORT void THCState_reserveStreams(THCState* state, int count, int nonBlocking);

/** The number of reserved streams. */
THC_EXPORT int THCState_getNumStreams(THCState* state);

/** This thread's stream on its device. No reference is added. */
THC_EXPORT THCStream* THCState_getStream(THCState* state);

/** Sets and retains this thread's stream, which must be of its device. */
THC_EXPORT void THCState_setStream(THCState* state, THCStream* stream);

/** The native handle of this thread's stream. */
THC_EXPORT struct CUstream_st* THCState_getCurrentStream(THCState* state);

/** The native handle of this thread's stream on a device. */
THC_EXPORT struct CUstream_st* THCState_getCurrentStreamOnDevice(THCState* state, int device);

/** The native handle of a device's stream. */
THC_EXPORT struct CUstream_st* THCState_getDeviceStream(THCState* state, int device, int index);

/** The index of this thread's stream, or -1 if it has none. */
THC_EXPORT int THCState_getCurrentStreamIndex(THCState* state);

/** Sets this thread's stream on every device. */
THC_EXPORT void THCState_setCurrentStreamIndex(THCState* state, int index);

/** Makes sure that each device has cuBLAS handles 1 to `count`. There is one at first. */
THC_EXPORT void THCState_reserveBlasHandles(THCState* state, int count);

/** The number of cuBLAS handles on each device. */
THC_EXPORT int THCState_getNumBlasHandles(THCState* state);

/** The index of this thread's cuBLAS handle. */
THC_EXPORT int THCState_getCurrentBlasHandleIndex(THCState* state);

/** Chooses this thread's cuBLAS handle. */
THC_EXPORT void THCState_setCurrentBlasHandleIndex(THCState* state, int index);

/** This thread's handle. cuBLAS is loaded on first use; back ends other than CUDA fail. */
THC_EXPORT struct cublasContext* THCState_getCurrentBlasHandle(THCState* state);

/** The same, for any device and index. */
THC_EXPORT struct cublasContext* THCState_getDeviceBlasHandle(THCState* state, int device,
    int index);

/** Makes sure that each device has cuSPARSE handles 1 to `count`. There is one at first. */
THC_EXPORT void THCState_reserveSparseHandles(THCState* state, int count);

/** The number of cuSPARSE handles on each device. */
THC_EXPORT int THCState_getNumSparseHandles(THCState* state);

/** The index of this thread's cuSPARSE handle. */
THC_EXPORT int THCState_getCurrentSparseHandleIndex(THCState* state);

/** Chooses this thread's cuSPARSE handle. */
THC_EXPORT void THCState_setCurrentSparseHandleIndex(THCState* state, int index);

/** This thread's handle. cuSPARSE is loaded on first use; back ends other than CUDA fail. */
THC_EXPORT struct cusparseContext* THCState_getCurrentSparseHandle(THCState* state);

/** The same, for any device and index. */
THC_EXPORT struct cusparseContext* THCState_getDeviceSparseHandle(THCState* state, int device,
    int index);

/** Device memory for the current stream's own use; NULL if the stream has no index. */
THC_EXPORT void* THCState_getCurrentDeviceScratchSpace(THCState* state);

/** Device memory for one stream's own use, made on first use. */
THC_EXPORT void* THCState_getDeviceScratchSpace(THCState* state, int device, int stream);

/** The bytes in a scratch space of the current device: 32 KiB at least. */
THC_EXPORT size_t THCState_getCurrentDeviceScratchSpaceSize(THCState* state);

/** The bytes in a scratch space of a device: 32 KiB at least. */
THC_EXPORT size_t THCState_getDeviceScratchSpaceSize(THCState* state, int device);

/** The allocator of new storages: at first, THCCachingAllocator_get's. */
THC_EXPORT THCDeviceAllocator* THCState_getDeviceAllocator(THCState* state);

/** Changes it. Existing storages keep theirs. */
THC_EXPORT void THCState_setDeviceAllocator(THCState* state, THCDeviceAllocator* allocator);

/** Takes a block from that allocator, for the current device and stream. Returns a status. */
THC_EXPORT int THCudaMalloc(THCState* state, void** block, size_t bytes);

/** Releases a block of THCudaMalloc's. Returns a status. */
THC_EXPORT int THCudaFree(THCState* state, void* block);

/** The current device's free and total bytes. Free includes the cache. Returns a status. */
THC_EXPORT int THCudaMemGetInfo(THCState* state, size_t* freeBytes, size_t* totalBytes);

/** The same, with the size of the largest free block. */
THC_EXPORT int THCudaMemGetInfoCached(THCState* state, size_t* freeBytes, size_t* totalBytes,
    size_t* largestBytes);

/** An allocator of pinned host memory. */
THC_EXPORT THAllocator* THCState_getCudaHostAllocator(THCState* state);

/** An allocator of host memory that the device can reach. */
THC_EXPORT THAllocator* THCState_getCudaUVAAllocator(THCState* state);

/** Whether pinned host memory is pooled. */
THC_EXPORT int THCState_isCachingAllocatorEnabled(THCState* state);

/** A block of pinned host memory. */
THC_EXPORT void* THCudaHostAlloc(THCState* state, size_t bytes);

/** Releases a block of THCudaHostAlloc's. */
THC_EXPORT void THCudaHostFree(THCState* state, void* block);

/** Keeps a pinned block from being reused until the current stream is done with it. */
THC_EXPORT void THCudaHostRecord(THCState* state, void* block);

#ifdef __cplusplus
}
#endif

#endif
