/* Generated from abi/torch7/thc_storage.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Typed, reference-counted arrays on a device. Flags and rules are those of TH/THStorage.h.
 *
 * Constructors use this thread's current device. Each call has two spellings, THC<T>Storage_
 * and THCuda<T>Storage_, and those for Float have a third, THCudaStorage_.
 */

#ifndef THC_THCSTORAGE_H_INCLUDED
#define THC_THCSTORAGE_H_INCLUDED

#include "../TH/THStorage.h"
#include "THCGeneral.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCByteStorage {
  uint8_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THCDeviceAllocator* allocator;
  void* allocatorContext;
  struct THCByteStorage* view;
  int device;
} THCByteStorage;

typedef THCByteStorage THCudaByteStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCCharStorage {
  int8_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THCDeviceAllocator* allocator;
  void* allocatorContext;
  struct THCCharStorage* view;
  int device;
} THCCharStorage;

typedef THCCharStorage THCudaCharStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCShortStorage {
  int16_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THCDeviceAllocator* allocator;
  void* allocatorContext;
  struct THCShortStorage* view;
  int device;
} THCShortStorage;

typedef THCShortStorage THCudaShortStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCIntStorage {
  int32_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THCDeviceAllocator* allocator;
  void* allocatorContext;
  struct THCIntStorage* view;
  int device;
} THCIntStorage;

typedef THCIntStorage THCudaIntStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCLongStorage {
  int64_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THCDeviceAllocator* allocator;
  void* allocatorContext;
  struct THCLongStorage* view;
  int device;
} THCLongStorage;

typedef THCLongStorage THCudaLongStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCHalfStorage {
  THHalf* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THCDeviceAllocator* allocator;
  void* allocatorContext;
  struct THCHalfStorage* view;
  int device;
} THCHalfStorage;

typedef THCHalfStorage THCudaHalfStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCFloatStorage {
  float* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THCDeviceAllocator* allocator;
  void* allocatorContext;
  struct THCFloatStorage* view;
  int device;
} THCFloatStorage;

typedef THCFloatStorage THCudaFloatStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCDoubleStorage {
  double* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THCDeviceAllocator* allocator;
  void* allocatorContext;
  struct THCDoubleStorage* view;
  int device;
} THCDoubleStorage;

typedef THCDoubleStorage THCudaDoubleStorage;

typedef THCFloatStorage THCudaStorage;

#define THCudaByteStorage THCByteStorage /* So that it is a struct's tag too. */

#define THCudaCharStorage THCCharStorage /* So that it is a struct's tag too. */

#define THCudaShortStorage THCShortStorage /* So that it is a struct's tag too. */

#define THCudaIntStorage THCIntStorage /* So that it is a struct's tag too. */

#define THCudaLongStorage THCLongStorage /* So that it is a struct's tag too. */

#define THCudaHalfStorage THCHalfStorage /* So that it is a struct's tag too. */

#define THCudaFloatStorage THCFloatStorage /* So that it is a struct's tag too. */

#define THCudaDoubleStorage THCDoubleStorage /* So that it is a struct's tag too. */

#define THCudaStorage THCFloatStorage

/** The storage of a generic file's type, and its calls. See THCGenerateAllTypes.h. */
#define THCStorage TH_CONCAT_3(TH, CReal, Storage)
#define THCStorage_(name) TH_CONCAT_4(TH, CReal, Storage_, name)

/** The first element's address on the device. A resize may change it. */
THC_EXPORT uint8_t* THCByteStorage_data(THCState* state, const THCByteStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCByteStorage_size(THCState* state, const THCByteStorage* storage);

/** The bytes in an element. */
THC_EXPORT int THCByteStorage_elementSize(THCState* state);

/** Reads one element, after the current stream's work. */
THC_EXPORT uint8_t THCByteStorage_get(THCState* state, const THCByteStorage* storage,
    ptrdiff_t index);

/** Writes one element, on the current stream. */
THC_EXPORT void THCByteStorage_set(THCState* state, THCByteStorage* storage, ptrdiff_t index,
    uint8_t value);

/** The device that it lives on, from 0. */
THC_EXPORT int THCByteStorage_getDevice(THCState* state, const THCByteStorage* storage);

/** An empty storage. */
THC_EXPORT THCByteStorage* THCByteStorage_new(THCState* state);

/** `size` elements, not initialised. */
THC_EXPORT THCByteStorage* THCByteStorage_newWithSize(THCState* state, ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCByteStorage* THCByteStorage_newWithSize1(THCState* state, uint8_t a);

/** A storage of these two elements. */
THC_EXPORT THCByteStorage* THCByteStorage_newWithSize2(THCState* state, uint8_t a, uint8_t b);

/** A storage of these three elements. */
THC_EXPORT THCByteStorage* THCByteStorage_newWithSize3(THCState* state, uint8_t a, uint8_t b,
    uint8_t c);

/** A storage of these four elements. */
THC_EXPORT THCByteStorage* THCByteStorage_newWithSize4(THCState* state, uint8_t a, uint8_t b,
    uint8_t c, uint8_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized. A shared one is written back by
 * THCState_synchronize, by the last free and at exit.
 */
THC_EXPORT THCByteStorage* THCByteStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/**
 * Takes over a block of THCudaMalloc's or cudaMalloc's. Other memory that the device can reach
 * is used in place and never released; pageable memory is copied.
 */
THC_EXPORT THCByteStorage* THCByteStorage_newWithData(THCState* state, uint8_t* data,
    ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCByteStorage* THCByteStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCByteStorage* THCByteStorage_newWithDataAndAllocator(THCState* state, uint8_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCByteStorage_setFlag(THCState* state, THCByteStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCByteStorage_clearFlag(THCState* state, THCByteStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCByteStorage_retain(THCState* state, THCByteStorage* storage);

/** Drops a reference. Does nothing to NULL. The state is not read, and may be gone. */
THC_EXPORT void THCByteStorage_free(THCState* state, THCByteStorage* storage);

/**
 * Keeps the elements that fit; new ones are not initialised. Only an empty storage moves to the
 * current device.
 */
THC_EXPORT void THCByteStorage_resize(THCState* state, THCByteStorage* storage, ptrdiff_t size);

/** Sets every element, on the current stream of the storage's device. */
THC_EXPORT void THCByteStorage_fill(THCState* state, THCByteStorage* storage, uint8_t value);

/** As THCByteStorage_data. */
THC_EXPORT uint8_t* THCudaByteStorage_data(THCState* state, const THCByteStorage* storage);

/** As THCByteStorage_size. */
THC_EXPORT ptrdiff_t THCudaByteStorage_size(THCState* state, const THCByteStorage* storage);

/** As THCByteStorage_elementSize. */
THC_EXPORT int THCudaByteStorage_elementSize(THCState* state);

/** As THCByteStorage_get. */
THC_EXPORT uint8_t THCudaByteStorage_get(THCState* state, const THCByteStorage* storage,
    ptrdiff_t index);

/** As THCByteStorage_set. */
THC_EXPORT void THCudaByteStorage_set(THCState* state, THCByteStorage* storage, ptrdiff_t index,
    uint8_t value);

/** As THCByteStorage_getDevice. */
THC_EXPORT int THCudaByteStorage_getDevice(THCState* state, const THCByteStorage* storage);

/** As THCByteStorage_new. */
THC_EXPORT THCByteStorage* THCudaByteStorage_new(THCState* state);

/** As THCByteStorage_newWithSize. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCByteStorage_newWithSize1. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithSize1(THCState* state, uint8_t a);

/** As THCByteStorage_newWithSize2. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithSize2(THCState* state, uint8_t a, uint8_t b);

/** As THCByteStorage_newWithSize3. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithSize3(THCState* state, uint8_t a, uint8_t b,
    uint8_t c);

/** As THCByteStorage_newWithSize4. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithSize4(THCState* state, uint8_t a, uint8_t b,
    uint8_t c, uint8_t d);

/** As THCByteStorage_newWithMapping. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCByteStorage_newWithData. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithData(THCState* state, uint8_t* data,
    ptrdiff_t size);

/** As THCByteStorage_newWithAllocator. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCByteStorage_newWithDataAndAllocator. */
THC_EXPORT THCByteStorage* THCudaByteStorage_newWithDataAndAllocator(THCState* state, uint8_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCByteStorage_setFlag. */
THC_EXPORT void THCudaByteStorage_setFlag(THCState* state, THCByteStorage* storage, char flag);

/** As THCByteStorage_clearFlag. */
THC_EXPORT void THCudaByteStorage_clearFlag(THCState* state, THCByteStorage* storage, char flag);

/** As THCByteStorage_retain. */
THC_EXPORT void THCudaByteStorage_retain(THCState* state, THCByteStorage* storage);

/** As THCByteStorage_free. */
THC_EXPORT void THCudaByteStorage_free(THCState* state, THCByteStorage* storage);

/** As THCByteStorage_resize. */
THC_EXPORT void THCudaByteStorage_resize(THCState* state, THCByteStorage* storage, ptrdiff_t size);

/** As THCByteStorage_fill. */
THC_EXPORT void THCudaByteStorage_fill(THCState* state, THCByteStorage* storage, uint8_t value);

/** The first element's address on the device. A resize may change it. */
THC_EXPORT int8_t* THCCharStorage_data(THCState* state, const THCCharStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCCharStorage_size(THCState* state, const THCCharStorage* storage);

/** The bytes in an element. */
THC_EXPORT int THCCharStorage_elementSize(THCState* state);

/** Reads one element, after the current stream's work. */
THC_EXPORT int8_t THCCharStorage_get(THCState* state, const THCCharStorage* storage,
    ptrdiff_t index);

/** Writes one element, on the current stream. */
THC_EXPORT void THCCharStorage_set(THCState* state, THCCharStorage* storage, ptrdiff_t index,
    int8_t value);

/** The device that it lives on, from 0. */
THC_EXPORT int THCCharStorage_getDevice(THCState* state, const THCCharStorage* storage);

/** An empty storage. */
THC_EXPORT THCCharStorage* THCCharStorage_new(THCState* state);

/** `size` elements, not initialised. */
THC_EXPORT THCCharStorage* THCCharStorage_newWithSize(THCState* state, ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCCharStorage* THCCharStorage_newWithSize1(THCState* state, int8_t a);

/** A storage of these two elements. */
THC_EXPORT THCCharStorage* THCCharStorage_newWithSize2(THCState* state, int8_t a, int8_t b);

/** A storage of these three elements. */
THC_EXPORT THCCharStorage* THCCharStorage_newWithSize3(THCState* state, int8_t a, int8_t b,
    int8_t c);

/** A storage of these four elements. */
THC_EXPORT THCCharStorage* THCCharStorage_newWithSize4(THCState* state, int8_t a, int8_t b,
    int8_t c, int8_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized. A shared one is written back by
 * THCState_synchronize, by the last free and at exit.
 */
THC_EXPORT THCCharStorage* THCCharStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/**
 * Takes over a block of THCudaMalloc's or cudaMalloc's. Other memory that the device can reach
 * is used in place and never released; pageable memory is copied.
 */
THC_EXPORT THCCharStorage* THCCharStorage_newWithData(THCState* state, int8_t* data,
    ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCCharStorage* THCCharStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCCharStorage* THCCharStorage_newWithDataAndAllocator(THCState* state, int8_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCCharStorage_setFlag(THCState* state, THCCharStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCCharStorage_clearFlag(THCState* state, THCCharStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCCharStorage_retain(THCState* state, THCCharStorage* storage);

/** Drops a reference. Does nothing to NULL. The state is not read, and may be gone. */
THC_EXPORT void THCCharStorage_free(THCState* state, THCCharStorage* storage);

/**
 * Keeps the elements that fit; new ones are not initialised. Only an empty storage moves to the
 * current device.
 */
THC_EXPORT void THCCharStorage_resize(THCState* state, THCCharStorage* storage, ptrdiff_t size);

/** Sets every element, on the current stream of the storage's device. */
THC_EXPORT void THCCharStorage_fill(THCState* state, THCCharStorage* storage, int8_t value);

/** As THCCharStorage_data. */
THC_EXPORT int8_t* THCudaCharStorage_data(THCState* state, const THCCharStorage* storage);

/** As THCCharStorage_size. */
THC_EXPORT ptrdiff_t THCudaCharStorage_size(THCState* state, const THCCharStorage* storage);

/** As THCCharStorage_elementSize. */
THC_EXPORT int THCudaCharStorage_elementSize(THCState* state);

/** As THCCharStorage_get. */
THC_EXPORT int8_t THCudaCharStorage_get(THCState* state, const THCCharStorage* storage,
    ptrdiff_t index);

/** As THCCharStorage_set. */
THC_EXPORT void THCudaCharStorage_set(THCState* state, THCCharStorage* storage, ptrdiff_t index,
    int8_t value);

/** As THCCharStorage_getDevice. */
THC_EXPORT int THCudaCharStorage_getDevice(THCState* state, const THCCharStorage* storage);

/** As THCCharStorage_new. */
THC_EXPORT THCCharStorage* THCudaCharStorage_new(THCState* state);

/** As THCCharStorage_newWithSize. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCCharStorage_newWithSize1. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithSize1(THCState* state, int8_t a);

/** As THCCharStorage_newWithSize2. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithSize2(THCState* state, int8_t a, int8_t b);

/** As THCCharStorage_newWithSize3. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithSize3(THCState* state, int8_t a, int8_t b,
    int8_t c);

/** As THCCharStorage_newWithSize4. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithSize4(THCState* state, int8_t a, int8_t b,
    int8_t c, int8_t d);

/** As THCCharStorage_newWithMapping. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCCharStorage_newWithData. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithData(THCState* state, int8_t* data,
    ptrdiff_t size);

/** As THCCharStorage_newWithAllocator. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCCharStorage_newWithDataAndAllocator. */
THC_EXPORT THCCharStorage* THCudaCharStorage_newWithDataAndAllocator(THCState* state, int8_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCCharStorage_setFlag. */
THC_EXPORT void THCudaCharStorage_setFlag(THCState* state, THCCharStorage* storage, char flag);

/** As THCCharStorage_clearFlag. */
THC_EXPORT void THCudaCharStorage_clearFlag(THCState* state, THCCharStorage* storage, char flag);

/** As THCCharStorage_retain. */
THC_EXPORT void THCudaCharStorage_retain(THCState* state, THCCharStorage* storage);

/** As THCCharStorage_free. */
THC_EXPORT void THCudaCharStorage_free(THCState* state, THCCharStorage* storage);

/** As THCCharStorage_resize. */
THC_EXPORT void THCudaCharStorage_resize(THCState* state, THCCharStorage* storage, ptrdiff_t size);

/** As THCCharStorage_fill. */
THC_EXPORT void THCudaCharStorage_fill(THCState* state, THCCharStorage* storage, int8_t value);

/** The first element's address on the device. A resize may change it. */
THC_EXPORT int16_t* THCShortStorage_data(THCState* state, const THCShortStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCShortStorage_size(THCState* state, const THCShortStorage* storage);

/** The bytes in an element. */
THC_EXPORT int THCShortStorage_elementSize(THCState* state);

/** Reads one element, after the current stream's work. */
THC_EXPORT int16_t THCShortStorage_get(THCState* state, const THCShortStorage* storage,
    ptrdiff_t index);

/** Writes one element, on the current stream. */
THC_EXPORT void THCShortStorage_set(THCState* state, THCShortStorage* storage, ptrdiff_t index,
    int16_t value);

/** The device that it lives on, from 0. */
THC_EXPORT int THCShortStorage_getDevice(THCState* state, const THCShortStorage* storage);

/** An empty storage. */
THC_EXPORT THCShortStorage* THCShortStorage_new(THCState* state);

/** `size` elements, not initialised. */
THC_EXPORT THCShortStorage* THCShortStorage_newWithSize(THCState* state, ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCShortStorage* THCShortStorage_newWithSize1(THCState* state, int16_t a);

/** A storage of these two elements. */
THC_EXPORT THCShortStorage* THCShortStorage_newWithSize2(THCState* state, int16_t a, int16_t b);

/** A storage of these three elements. */
THC_EXPORT THCShortStorage* THCShortStorage_newWithSize3(THCState* state, int16_t a, int16_t b,
    int16_t c);

/** A storage of these four elements. */
THC_EXPORT THCShortStorage* THCShortStorage_newWithSize4(THCState* state, int16_t a, int16_t b,
    int16_t c, int16_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized. A shared one is written back by
 * THCState_synchronize, by the last free and at exit.
 */
THC_EXPORT THCShortStorage* THCShortStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/**
 * Takes over a block of THCudaMalloc's or cudaMalloc's. Other memory that the device can reach
 * is used in place and never released; pageable memory is copied.
 */
THC_EXPORT THCShortStorage* THCShortStorage_newWithData(THCState* state, int16_t* data,
    ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCShortStorage* THCShortStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCShortStorage* THCShortStorage_newWithDataAndAllocator(THCState* state, int16_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCShortStorage_setFlag(THCState* state, THCShortStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCShortStorage_clearFlag(THCState* state, THCShortStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCShortStorage_retain(THCState* state, THCShortStorage* storage);

/** Drops a reference. Does nothing to NULL. The state is not read, and may be gone. */
THC_EXPORT void THCShortStorage_free(THCState* state, THCShortStorage* storage);

/**
 * Keeps the elements that fit; new ones are not initialised. Only an empty storage moves to the
 * current device.
 */
THC_EXPORT void THCShortStorage_resize(THCState* state, THCShortStorage* storage, ptrdiff_t size);

/** Sets every element, on the current stream of the storage's device. */
THC_EXPORT void THCShortStorage_fill(THCState* state, THCShortStorage* storage, int16_t value);

/** As THCShortStorage_data. */
THC_EXPORT int16_t* THCudaShortStorage_data(THCState* state, const THCShortStorage* storage);

/** As THCShortStorage_size. */
THC_EXPORT ptrdiff_t THCudaShortStorage_size(THCState* state, const THCShortStorage* storage);

/** As THCShortStorage_elementSize. */
THC_EXPORT int THCudaShortStorage_elementSize(THCState* state);

/** As THCShortStorage_get. */
THC_EXPORT int16_t THCudaShortStorage_get(THCState* state, const THCShortStorage* storage,
    ptrdiff_t index);

/** As THCShortStorage_set. */
THC_EXPORT void THCudaShortStorage_set(THCState* state, THCShortStorage* storage, ptrdiff_t index,
    int16_t value);

/** As THCShortStorage_getDevice. */
THC_EXPORT int THCudaShortStorage_getDevice(THCState* state, const THCShortStorage* storage);

/** As THCShortStorage_new. */
THC_EXPORT THCShortStorage* THCudaShortStorage_new(THCState* state);

/** As THCShortStorage_newWithSize. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCShortStorage_newWithSize1. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithSize1(THCState* state, int16_t a);

/** As THCShortStorage_newWithSize2. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithSize2(THCState* state, int16_t a, int16_t b);

/** As THCShortStorage_newWithSize3. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithSize3(THCState* state, int16_t a, int16_t b,
    int16_t c);

/** As THCShortStorage_newWithSize4. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithSize4(THCState* state, int16_t a, int16_t b,
    int16_t c, int16_t d);

/** As THCShortStorage_newWithMapping. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCShortStorage_newWithData. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithData(THCState* state, int16_t* data,
    ptrdiff_t size);

/** As THCShortStorage_newWithAllocator. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCShortStorage_newWithDataAndAllocator. */
THC_EXPORT THCShortStorage* THCudaShortStorage_newWithDataAndAllocator(THCState* state,
    int16_t* data, ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCShortStorage_setFlag. */
THC_EXPORT void THCudaShortStorage_setFlag(THCState* state, THCShortStorage* storage, char flag);

/** As THCShortStorage_clearFlag. */
THC_EXPORT void THCudaShortStorage_clearFlag(THCState* state, THCShortStorage* storage, char flag);

/** As THCShortStorage_retain. */
THC_EXPORT void THCudaShortStorage_retain(THCState* state, THCShortStorage* storage);

/** As THCShortStorage_free. */
THC_EXPORT void THCudaShortStorage_free(THCState* state, THCShortStorage* storage);

/** As THCShortStorage_resize. */
THC_EXPORT void THCudaShortStorage_resize(THCState* state, THCShortStorage* storage,
    ptrdiff_t size);

/** As THCShortStorage_fill. */
THC_EXPORT void THCudaShortStorage_fill(THCState* state, THCShortStorage* storage, int16_t value);

/** The first element's address on the device. A resize may change it. */
THC_EXPORT int32_t* THCIntStorage_data(THCState* state, const THCIntStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCIntStorage_size(THCState* state, const THCIntStorage* storage);

/** The bytes in an element. */
THC_EXPORT int THCIntStorage_elementSize(THCState* state);

/** Reads one element, after the current stream's work. */
THC_EXPORT int32_t THCIntStorage_get(THCState* state, const THCIntStorage* storage,
    ptrdiff_t index);

/** Writes one element, on the current stream. */
THC_EXPORT void THCIntStorage_set(THCState* state, THCIntStorage* storage, ptrdiff_t index,
    int32_t value);

/** The device that it lives on, from 0. */
THC_EXPORT int THCIntStorage_getDevice(THCState* state, const THCIntStorage* storage);

/** An empty storage. */
THC_EXPORT THCIntStorage* THCIntStorage_new(THCState* state);

/** `size` elements, not initialised. */
THC_EXPORT THCIntStorage* THCIntStorage_newWithSize(THCState* state, ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCIntStorage* THCIntStorage_newWithSize1(THCState* state, int32_t a);

/** A storage of these two elements. */
THC_EXPORT THCIntStorage* THCIntStorage_newWithSize2(THCState* state, int32_t a, int32_t b);

/** A storage of these three elements. */
THC_EXPORT THCIntStorage* THCIntStorage_newWithSize3(THCState* state, int32_t a, int32_t b,
    int32_t c);

/** A storage of these four elements. */
THC_EXPORT THCIntStorage* THCIntStorage_newWithSize4(THCState* state, int32_t a, int32_t b,
    int32_t c, int32_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized. A shared one is written back by
 * THCState_synchronize, by the last free and at exit.
 */
THC_EXPORT THCIntStorage* THCIntStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/**
 * Takes over a block of THCudaMalloc's or cudaMalloc's. Other memory that the device can reach
 * is used in place and never released; pageable memory is copied.
 */
THC_EXPORT THCIntStorage* THCIntStorage_newWithData(THCState* state, int32_t* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCIntStorage* THCIntStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCIntStorage* THCIntStorage_newWithDataAndAllocator(THCState* state, int32_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCIntStorage_setFlag(THCState* state, THCIntStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCIntStorage_clearFlag(THCState* state, THCIntStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCIntStorage_retain(THCState* state, THCIntStorage* storage);

/** Drops a reference. Does nothing to NULL. The state is not read, and may be gone. */
THC_EXPORT void THCIntStorage_free(THCState* state, THCIntStorage* storage);

/**
 * Keeps the elements that fit; new ones are not initialised. Only an empty storage moves to the
 * current device.
 */
THC_EXPORT void THCIntStorage_resize(THCState* state, THCIntStorage* storage, ptrdiff_t size);

/** Sets every element, on the current stream of the storage's device. */
THC_EXPORT void THCIntStorage_fill(THCState* state, THCIntStorage* storage, int32_t value);

/** As THCIntStorage_data. */
THC_EXPORT int32_t* THCudaIntStorage_data(THCState* state, const THCIntStorage* storage);

/** As THCIntStorage_size. */
THC_EXPORT ptrdiff_t THCudaIntStorage_size(THCState* state, const THCIntStorage* storage);

/** As THCIntStorage_elementSize. */
THC_EXPORT int THCudaIntStorage_elementSize(THCState* state);

/** As THCIntStorage_get. */
THC_EXPORT int32_t THCudaIntStorage_get(THCState* state, const THCIntStorage* storage,
    ptrdiff_t index);

/** As THCIntStorage_set. */
THC_EXPORT void THCudaIntStorage_set(THCState* state, THCIntStorage* storage, ptrdiff_t index,
    int32_t value);

/** As THCIntStorage_getDevice. */
THC_EXPORT int THCudaIntStorage_getDevice(THCState* state, const THCIntStorage* storage);

/** As THCIntStorage_new. */
THC_EXPORT THCIntStorage* THCudaIntStorage_new(THCState* state);

/** As THCIntStorage_newWithSize. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCIntStorage_newWithSize1. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithSize1(THCState* state, int32_t a);

/** As THCIntStorage_newWithSize2. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithSize2(THCState* state, int32_t a, int32_t b);

/** As THCIntStorage_newWithSize3. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithSize3(THCState* state, int32_t a, int32_t b,
    int32_t c);

/** As THCIntStorage_newWithSize4. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithSize4(THCState* state, int32_t a, int32_t b,
    int32_t c, int32_t d);

/** As THCIntStorage_newWithMapping. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCIntStorage_newWithData. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithData(THCState* state, int32_t* data,
    ptrdiff_t size);

/** As THCIntStorage_newWithAllocator. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCIntStorage_newWithDataAndAllocator. */
THC_EXPORT THCIntStorage* THCudaIntStorage_newWithDataAndAllocator(THCState* state, int32_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCIntStorage_setFlag. */
THC_EXPORT void THCudaIntStorage_setFlag(THCState* state, THCIntStorage* storage, char flag);

/** As THCIntStorage_clearFlag. */
THC_EXPORT void THCudaIntStorage_clearFlag(THCState* state, THCIntStorage* storage, char flag);

/** As THCIntStorage_retain. */
THC_EXPORT void THCudaIntStorage_retain(THCState* state, THCIntStorage* storage);

/** As THCIntStorage_free. */
THC_EXPORT void THCudaIntStorage_free(THCState* state, THCIntStorage* storage);

/** As THCIntStorage_resize. */
THC_EXPORT void THCudaIntStorage_resize(THCState* state, THCIntStorage* storage, ptrdiff_t size);

/** As THCIntStorage_fill. */
THC_EXPORT void THCudaIntStorage_fill(THCState* state, THCIntStorage* storage, int32_t value);

/** The first element's address on the device. A resize may change it. */
THC_EXPORT int64_t* THCLongStorage_data(THCState* state, const THCLongStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCLongStorage_size(THCState* state, const THCLongStorage* storage);

/** The bytes in an element. */
THC_EXPORT int THCLongStorage_elementSize(THCState* state);

/** Reads one element, after the current stream's work. */
THC_EXPORT int64_t THCLongStorage_get(THCState* state, const THCLongStorage* storage,
    ptrdiff_t index);

/** Writes one element, on the current stream. */
THC_EXPORT void THCLongStorage_set(THCState* state, THCLongStorage* storage, ptrdiff_t index,
    int64_t value);

/** The device that it lives on, from 0. */
THC_EXPORT int THCLongStorage_getDevice(THCState* state, const THCLongStorage* storage);

/** An empty storage. */
THC_EXPORT THCLongStorage* THCLongStorage_new(THCState* state);

/** `size` elements, not initialised. */
THC_EXPORT THCLongStorage* THCLongStorage_newWithSize(THCState* state, ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCLongStorage* THCLongStorage_newWithSize1(THCState* state, int64_t a);

/** A storage of these two elements. */
THC_EXPORT THCLongStorage* THCLongStorage_newWithSize2(THCState* state, int64_t a, int64_t b);

/** A storage of these three elements. */
THC_EXPORT THCLongStorage* THCLongStorage_newWithSize3(THCState* state, int64_t a, int64_t b,
    int64_t c);

/** A storage of these four elements. */
THC_EXPORT THCLongStorage* THCLongStorage_newWithSize4(THCState* state, int64_t a, int64_t b,
    int64_t c, int64_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized. A shared one is written back by
 * THCState_synchronize, by the last free and at exit.
 */
THC_EXPORT THCLongStorage* THCLongStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/**
 * Takes over a block of THCudaMalloc's or cudaMalloc's. Other memory that the device can reach
 * is used in place and never released; pageable memory is copied.
 */
THC_EXPORT THCLongStorage* THCLongStorage_newWithData(THCState* state, int64_t* data,
    ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCLongStorage* THCLongStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCLongStorage* THCLongStorage_newWithDataAndAllocator(THCState* state, int64_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCLongStorage_setFlag(THCState* state, THCLongStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCLongStorage_clearFlag(THCState* state, THCLongStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCLongStorage_retain(THCState* state, THCLongStorage* storage);

/** Drops a reference. Does nothing to NULL. The state is not read, and may be gone. */
THC_EXPORT void THCLongStorage_free(THCState* state, THCLongStorage* storage);

/**
 * Keeps the elements that fit; new ones are not initialised. Only an empty storage moves to the
 * current device.
 */
THC_EXPORT void THCLongStorage_resize(THCState* state, THCLongStorage* storage, ptrdiff_t size);

/** Sets every element, on the current stream of the storage's device. */
THC_EXPORT void THCLongStorage_fill(THCState* state, THCLongStorage* storage, int64_t value);

/** As THCLongStorage_data. */
THC_EXPORT int64_t* THCudaLongStorage_data(THCState* state, const THCLongStorage* storage);

/** As THCLongStorage_size. */
THC_EXPORT ptrdiff_t THCudaLongStorage_size(THCState* state, const THCLongStorage* storage);

/** As THCLongStorage_elementSize. */
THC_EXPORT int THCudaLongStorage_elementSize(THCState* state);

/** As THCLongStorage_get. */
THC_EXPORT int64_t THCudaLongStorage_get(THCState* state, const THCLongStorage* storage,
    ptrdiff_t index);

/** As THCLongStorage_set. */
THC_EXPORT void THCudaLongStorage_set(THCState* state, THCLongStorage* storage, ptrdiff_t index,
    int64_t value);

/** As THCLongStorage_getDevice. */
THC_EXPORT int THCudaLongStorage_getDevice(THCState* state, const THCLongStorage* storage);

/** As THCLongStorage_new. */
THC_EXPORT THCLongStorage* THCudaLongStorage_new(THCState* state);

/** As THCLongStorage_newWithSize. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCLongStorage_newWithSize1. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithSize1(THCState* state, int64_t a);

/** As THCLongStorage_newWithSize2. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithSize2(THCState* state, int64_t a, int64_t b);

/** As THCLongStorage_newWithSize3. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithSize3(THCState* state, int64_t a, int64_t b,
    int64_t c);

/** As THCLongStorage_newWithSize4. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithSize4(THCState* state, int64_t a, int64_t b,
    int64_t c, int64_t d);

/** As THCLongStorage_newWithMapping. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCLongStorage_newWithData. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithData(THCState* state, int64_t* data,
    ptrdiff_t size);

/** As THCLongStorage_newWithAllocator. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCLongStorage_newWithDataAndAllocator. */
THC_EXPORT THCLongStorage* THCudaLongStorage_newWithDataAndAllocator(THCState* state, int64_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCLongStorage_setFlag. */
THC_EXPORT void THCudaLongStorage_setFlag(THCState* state, THCLongStorage* storage, char flag);

/** As THCLongStorage_clearFlag. */
THC_EXPORT void THCudaLongStorage_clearFlag(THCState* state, THCLongStorage* storage, char flag);

/** As THCLongStorage_retain. */
THC_EXPORT void THCudaLongStorage_retain(THCState* state, THCLongStorage* storage);

/** As THCLongStorage_free. */
THC_EXPORT void THCudaLongStorage_free(THCState* state, THCLongStorage* storage);

/** As THCLongStorage_resize. */
THC_EXPORT void THCudaLongStorage_resize(THCState* state, THCLongStorage* storage, ptrdiff_t size);

/** As THCLongStorage_fill. */
THC_EXPORT void THCudaLongStorage_fill(THCState* state, THCLongStorage* storage, int64_t value);

/** The first element's address on the device. A resize may change it. */
THC_EXPORT THHalf* THCHalfStorage_data(THCState* state, const THCHalfStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCHalfStorage_size(THCState* state, const THCHalfStorage* storage);

/** The bytes in an element. */
THC_EXPORT int THCHalfStorage_elementSize(THCState* state);

/** Reads one element, after the current stream's work. */
THC_EXPORT THHalf THCHalfStorage_get(THCState* state, const THCHalfStorage* storage,
    ptrdiff_t index);

/** Writes one element, on the current stream. */
THC_EXPORT void THCHalfStorage_set(THCState* state, THCHalfStorage* storage, ptrdiff_t index,
    THHalf value);

/** The device that it lives on, from 0. */
THC_EXPORT int THCHalfStorage_getDevice(THCState* state, const THCHalfStorage* storage);

/** An empty storage. */
THC_EXPORT THCHalfStorage* THCHalfStorage_new(THCState* state);

/** `size` elements, not initialised. */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithSize(THCState* state, ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithSize1(THCState* state, THHalf a);

/** A storage of these two elements. */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithSize2(THCState* state, THHalf a, THHalf b);

/** A storage of these three elements. */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithSize3(THCState* state, THHalf a, THHalf b,
    THHalf c);

/** A storage of these four elements. */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithSize4(THCState* state, THHalf a, THHalf b,
    THHalf c, THHalf d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized. A shared one is written back by
 * THCState_synchronize, by the last free and at exit.
 */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/**
 * Takes over a block of THCudaMalloc's or cudaMalloc's. Other memory that the device can reach
 * is used in place and never released; pageable memory is copied.
 */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithData(THCState* state, THHalf* data,
    ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCHalfStorage* THCHalfStorage_newWithDataAndAllocator(THCState* state, THHalf* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCHalfStorage_setFlag(THCState* state, THCHalfStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCHalfStorage_clearFlag(THCState* state, THCHalfStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCHalfStorage_retain(THCState* state, THCHalfStorage* storage);

/** Drops a reference. Does nothing to NULL. The state is not read, and may be gone. */
THC_EXPORT void THCHalfStorage_free(THCState* state, THCHalfStorage* storage);

/**
 * Keeps the elements that fit; new ones are not initialised. Only an empty storage moves to the
 * current device.
 */
THC_EXPORT void THCHalfStorage_resize(THCState* state, THCHalfStorage* storage, ptrdiff_t size);

/** Sets every element, on the current stream of the storage's device. */
THC_EXPORT void THCHalfStorage_fill(THCState* state, THCHalfStorage* storage, THHalf value);

/** As THCHalfStorage_data. */
THC_EXPORT THHalf* THCudaHalfStorage_data(THCState* state, const THCHalfStorage* storage);

/** As THCHalfStorage_size. */
THC_EXPORT ptrdiff_t THCudaHalfStorage_size(THCState* state, const THCHalfStorage* storage);

/** As THCHalfStorage_elementSize. */
THC_EXPORT int THCudaHalfStorage_elementSize(THCState* state);

/** As THCHalfStorage_get. */
THC_EXPORT THHalf THCudaHalfStorage_get(THCState* state, const THCHalfStorage* storage,
    ptrdiff_t index);

/** As THCHalfStorage_set. */
THC_EXPORT void THCudaHalfStorage_set(THCState* state, THCHalfStorage* storage, ptrdiff_t index,
    THHalf value);

/** As THCHalfStorage_getDevice. */
THC_EXPORT int THCudaHalfStorage_getDevice(THCState* state, const THCHalfStorage* storage);

/** As THCHalfStorage_new. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_new(THCState* state);

/** As THCHalfStorage_newWithSize. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCHalfStorage_newWithSize1. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithSize1(THCState* state, THHalf a);

/** As THCHalfStorage_newWithSize2. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithSize2(THCState* state, THHalf a, THHalf b);

/** As THCHalfStorage_newWithSize3. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithSize3(THCState* state, THHalf a, THHalf b,
    THHalf c);

/** As THCHalfStorage_newWithSize4. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithSize4(THCState* state, THHalf a, THHalf b,
    THHalf c, THHalf d);

/** As THCHalfStorage_newWithMapping. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCHalfStorage_newWithData. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithData(THCState* state, THHalf* data,
    ptrdiff_t size);

/** As THCHalfStorage_newWithAllocator. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCHalfStorage_newWithDataAndAllocator. */
THC_EXPORT THCHalfStorage* THCudaHalfStorage_newWithDataAndAllocator(THCState* state, THHalf* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCHalfStorage_setFlag. */
THC_EXPORT void THCudaHalfStorage_setFlag(THCState* state, THCHalfStorage* storage, char flag);

/** As THCHalfStorage_clearFlag. */
THC_EXPORT void THCudaHalfStorage_clearFlag(THCState* state, THCHalfStorage* storage, char flag);

/** As THCHalfStorage_retain. */
THC_EXPORT void THCudaHalfStorage_retain(THCState* state, THCHalfStorage* storage);

/** As THCHalfStorage_free. */
THC_EXPORT void THCudaHalfStorage_free(THCState* state, THCHalfStorage* storage);

/** As THCHalfStorage_resize. */
THC_EXPORT void THCudaHalfStorage_resize(THCState* state, THCHalfStorage* storage, ptrdiff_t size);

/** As THCHalfStorage_fill. */
THC_EXPORT void THCudaHalfStorage_fill(THCState* state, THCHalfStorage* storage, THHalf value);

/** The first element's address on the device. A resize may change it. */
THC_EXPORT float* THCFloatStorage_data(THCState* state, const THCFloatStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCFloatStorage_size(THCState* state, const THCFloatStorage* storage);

/** The bytes in an element. */
THC_EXPORT int THCFloatStorage_elementSize(THCState* state);

/** Reads one element, after the current stream's work. */
THC_EXPORT float THCFloatStorage_get(THCState* state, const THCFloatStorage* storage,
    ptrdiff_t index);

/** Writes one element, on the current stream. */
THC_EXPORT void THCFloatStorage_set(THCState* state, THCFloatStorage* storage, ptrdiff_t index,
    float value);

/** The device that it lives on, from 0. */
THC_EXPORT int THCFloatStorage_getDevice(THCState* state, const THCFloatStorage* storage);

/** An empty storage. */
THC_EXPORT THCFloatStorage* THCFloatStorage_new(THCState* state);

/** `size` elements, not initialised. */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithSize(THCState* state, ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithSize1(THCState* state, float a);

/** A storage of these two elements. */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithSize2(THCState* state, float a, float b);

/** A storage of these three elements. */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithSize3(THCState* state, float a, float b,
    float c);

/** A storage of these four elements. */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithSize4(THCState* state, float a, float b, float c,
    float d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized. A shared one is written back by
 * THCState_synchronize, by the last free and at exit.
 */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/**
 * Takes over a block of THCudaMalloc's or cudaMalloc's. Other memory that the device can reach
 * is used in place and never released; pageable memory is copied.
 */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithData(THCState* state, float* data,
    ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCFloatStorage* THCFloatStorage_newWithDataAndAllocator(THCState* state, float* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCFloatStorage_setFlag(THCState* state, THCFloatStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCFloatStorage_clearFlag(THCState* state, THCFloatStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCFloatStorage_retain(THCState* state, THCFloatStorage* storage);

/** Drops a reference. Does nothing to NULL. The state is not read, and may be gone. */
THC_EXPORT void THCFloatStorage_free(THCState* state, THCFloatStorage* storage);

/**
 * Keeps the elements that fit; new ones are not initialised. Only an empty storage moves to the
 * current device.
 */
THC_EXPORT void THCFloatStorage_resize(THCState* state, THCFloatStorage* storage, ptrdiff_t size);

/** Sets every element, on the current stream of the storage's device. */
THC_EXPORT void THCFloatStorage_fill(THCState* state, THCFloatStorage* storage, float value);

/** As THCFloatStorage_data. */
THC_EXPORT float* THCudaFloatStorage_data(THCState* state, const THCFloatStorage* storage);

/** As THCFloatStorage_size. */
THC_EXPORT ptrdiff_t THCudaFloatStorage_size(THCState* state, const THCFloatStorage* storage);

/** As THCFloatStorage_elementSize. */
THC_EXPORT int THCudaFloatStorage_elementSize(THCState* state);

/** As THCFloatStorage_get. */
THC_EXPORT float THCudaFloatStorage_get(THCState* state, const THCFloatStorage* storage,
    ptrdiff_t index);

/** As THCFloatStorage_set. */
THC_EXPORT void THCudaFloatStorage_set(THCState* state, THCFloatStorage* storage, ptrdiff_t index,
    float value);

/** As THCFloatStorage_getDevice. */
THC_EXPORT int THCudaFloatStorage_getDevice(THCState* state, const THCFloatStorage* storage);

/** As THCFloatStorage_new. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_new(THCState* state);

/** As THCFloatStorage_newWithSize. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCFloatStorage_newWithSize1. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithSize1(THCState* state, float a);

/** As THCFloatStorage_newWithSize2. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithSize2(THCState* state, float a, float b);

/** As THCFloatStorage_newWithSize3. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithSize3(THCState* state, float a, float b,
    float c);

/** As THCFloatStorage_newWithSize4. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithSize4(THCState* state, float a, float b,
    float c, float d);

/** As THCFloatStorage_newWithMapping. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCFloatStorage_newWithData. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithData(THCState* state, float* data,
    ptrdiff_t size);

/** As THCFloatStorage_newWithAllocator. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCFloatStorage_newWithDataAndAllocator. */
THC_EXPORT THCFloatStorage* THCudaFloatStorage_newWithDataAndAllocator(THCState* state, float* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCFloatStorage_setFlag. */
THC_EXPORT void THCudaFloatStorage_setFlag(THCState* state, THCFloatStorage* storage, char flag);

/** As THCFloatStorage_clearFlag. */
THC_EXPORT void THCudaFloatStorage_clearFlag(THCState* state, THCFloatStorage* storage, char flag);

/** As THCFloatStorage_retain. */
THC_EXPORT void THCudaFloatStorage_retain(THCState* state, THCFloatStorage* storage);

/** As THCFloatStorage_free. */
THC_EXPORT void THCudaFloatStorage_free(THCState* state, THCFloatStorage* storage);

/** As THCFloatStorage_resize. */
THC_EXPORT void THCudaFloatStorage_resize(THCState* state, THCFloatStorage* storage,
    ptrdiff_t size);

/** As THCFloatStorage_fill. */
THC_EXPORT void THCudaFloatStorage_fill(THCState* state, THCFloatStorage* storage, float value);

/** The first element's address on the device. A resize may change it. */
THC_EXPORT double* THCDoubleStorage_data(THCState* state, const THCDoubleStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCDoubleStorage_size(THCState* state, const THCDoubleStorage* storage);

/** The bytes in an element. */
THC_EXPORT int THCDoubleStorage_elementSize(THCState* state);

/** Reads one element, after the current stream's work. */
THC_EXPORT double THCDoubleStorage_get(THCState* state, const THCDoubleStorage* storage,
    ptrdiff_t index);

/** Writes one element, on the current stream. */
THC_EXPORT void THCDoubleStorage_set(THCState* state, THCDoubleStorage* storage, ptrdiff_t index,
    double value);

/** The device that it lives on, from 0. */
THC_EXPORT int THCDoubleStorage_getDevice(THCState* state, const THCDoubleStorage* storage);

/** An empty storage. */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_new(THCState* state);

/** `size` elements, not initialised. */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithSize(THCState* state, ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithSize1(THCState* state, double a);

/** A storage of these two elements. */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithSize2(THCState* state, double a, double b);

/** A storage of these three elements. */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithSize3(THCState* state, double a, double b,
    double c);

/** A storage of these four elements. */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithSize4(THCState* state, double a, double b,
    double c, double d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized. A shared one is written back by
 * THCState_synchronize, by the last free and at exit.
 */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/**
 * Takes over a block of THCudaMalloc's or cudaMalloc's. Other memory that the device can reach
 * is used in place and never released; pageable memory is copied.
 */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithData(THCState* state, double* data,
    ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCDoubleStorage* THCDoubleStorage_newWithDataAndAllocator(THCState* state, double* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCDoubleStorage_setFlag(THCState* state, THCDoubleStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCDoubleStorage_clearFlag(THCState* state, THCDoubleStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCDoubleStorage_retain(THCState* state, THCDoubleStorage* storage);

/** Drops a reference. Does nothing to NULL. The state is not read, and may be gone. */
THC_EXPORT void THCDoubleStorage_free(THCState* state, THCDoubleStorage* storage);

/**
 * Keeps the elements that fit; new ones are not initialised. Only an empty storage moves to the
 * current device.
 */
THC_EXPORT void THCDoubleStorage_resize(THCState* state, THCDoubleStorage* storage, ptrdiff_t size);

/** Sets every element, on the current stream of the storage's device. */
THC_EXPORT void THCDoubleStorage_fill(THCState* state, THCDoubleStorage* storage, double value);

/** As THCDoubleStorage_data. */
THC_EXPORT double* THCudaDoubleStorage_data(THCState* state, const THCDoubleStorage* storage);

/** As THCDoubleStorage_size. */
THC_EXPORT ptrdiff_t THCudaDoubleStorage_size(THCState* state, const THCDoubleStorage* storage);

/** As THCDoubleStorage_elementSize. */
THC_EXPORT int THCudaDoubleStorage_elementSize(THCState* state);

/** As THCDoubleStorage_get. */
THC_EXPORT double THCudaDoubleStorage_get(THCState* state, const THCDoubleStorage* storage,
    ptrdiff_t index);

/** As THCDoubleStorage_set. */
THC_EXPORT void THCudaDoubleStorage_set(THCState* state, THCDoubleStorage* storage, ptrdiff_t index,
    double value);

/** As THCDoubleStorage_getDevice. */
THC_EXPORT int THCudaDoubleStorage_getDevice(THCState* state, const THCDoubleStorage* storage);

/** As THCDoubleStorage_new. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_new(THCState* state);

/** As THCDoubleStorage_newWithSize. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCDoubleStorage_newWithSize1. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithSize1(THCState* state, double a);

/** As THCDoubleStorage_newWithSize2. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithSize2(THCState* state, double a, double b);

/** As THCDoubleStorage_newWithSize3. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithSize3(THCState* state, double a, double b,
    double c);

/** As THCDoubleStorage_newWithSize4. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithSize4(THCState* state, double a, double b,
    double c, double d);

/** As THCDoubleStorage_newWithMapping. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCDoubleStorage_newWithData. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithData(THCState* state, double* data,
    ptrdiff_t size);

/** As THCDoubleStorage_newWithAllocator. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCDoubleStorage_newWithDataAndAllocator. */
THC_EXPORT THCDoubleStorage* THCudaDoubleStorage_newWithDataAndAllocator(THCState* state,
    double* data, ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCDoubleStorage_setFlag. */
THC_EXPORT void THCudaDoubleStorage_setFlag(THCState* state, THCDoubleStorage* storage, char flag);

/** As THCDoubleStorage_clearFlag. */
THC_EXPORT void THCudaDoubleStorage_clearFlag(THCState* state, THCDoubleStorage* storage,
    char flag);

/** As THCDoubleStorage_retain. */
THC_EXPORT void THCudaDoubleStorage_retain(THCState* state, THCDoubleStorage* storage);

/** As THCDoubleStorage_free. */
THC_EXPORT void THCudaDoubleStorage_free(THCState* state, THCDoubleStorage* storage);

/** As THCDoubleStorage_resize. */
THC_EXPORT void THCudaDoubleStorage_resize(THCState* state, THCDoubleStorage* storage,
    ptrdiff_t size);

/** As THCDoubleStorage_fill. */
THC_EXPORT void THCudaDoubleStorage_fill(THCState* state, THCDoubleStorage* storage, double value);

/** As THCFloatStorage_data. */
THC_EXPORT float* THCudaStorage_data(THCState* state, const THCFloatStorage* storage);

/** As THCFloatStorage_size. */
THC_EXPORT ptrdiff_t THCudaStorage_size(THCState* state, const THCFloatStorage* storage);

/** As THCFloatStorage_elementSize. */
THC_EXPORT int THCudaStorage_elementSize(THCState* state);

/** As THCFloatStorage_get. */
THC_EXPORT float THCudaStorage_get(THCState* state, const THCFloatStorage* storage,
    ptrdiff_t index);

/** As THCFloatStorage_set. */
THC_EXPORT void THCudaStorage_set(THCState* state, THCFloatStorage* storage, ptrdiff_t index,
    float value);

/** As THCFloatStorage_getDevice. */
THC_EXPORT int THCudaStorage_getDevice(THCState* state, const THCFloatStorage* storage);

/** As THCFloatStorage_new. */
THC_EXPORT THCFloatStorage* THCudaStorage_new(THCState* state);

/** As THCFloatStorage_newWithSize. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithSize(THCState* state, ptrdiff_t size);

/** As THCFloatStorage_newWithSize1. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithSize1(THCState* state, float a);

/** As THCFloatStorage_newWithSize2. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithSize2(THCState* state, float a, float b);

/** As THCFloatStorage_newWithSize3. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithSize3(THCState* state, float a, float b, float c);

/** As THCFloatStorage_newWithSize4. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithSize4(THCState* state, float a, float b, float c,
    float d);

/** As THCFloatStorage_newWithMapping. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags);

/** As THCFloatStorage_newWithData. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithData(THCState* state, float* data, ptrdiff_t size);

/** As THCFloatStorage_newWithAllocator. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context);

/** As THCFloatStorage_newWithDataAndAllocator. */
THC_EXPORT THCFloatStorage* THCudaStorage_newWithDataAndAllocator(THCState* state, float* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context);

/** As THCFloatStorage_setFlag. */
THC_EXPORT void THCudaStorage_setFlag(THCState* state, THCFloatStorage* storage, char flag);

/** As THCFloatStorage_clearFlag. */
THC_EXPORT void THCudaStorage_clearFlag(THCState* state, THCFloatStorage* storage, char flag);

/** As THCFloatStorage_retain. */
THC_EXPORT void THCudaStorage_retain(THCState* state, THCFloatStorage* storage);

/** As THCFloatStorage_free. */
THC_EXPORT void THCudaStorage_free(THCState* state, THCFloatStorage* storage);

/** As THCFloatStorage_resize. */
THC_EXPORT void THCudaStorage_resize(THCState* state, THCFloatStorage* storage, ptrdiff_t size);

/** As THCFloatStorage_fill. */
THC_EXPORT void THCudaStorage_fill(THCState* state, THCFloatStorage* storage, float value);

#ifdef __cplusplus
}
#endif

#endif
