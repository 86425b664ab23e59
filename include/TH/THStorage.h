/* Generated from abi/torch7/th_storage.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Typed, reference-counted arrays in host memory. Sizes and indices count elements.
 *
 * A constructor's result has one reference. Different storages are safe from any threads; so
 * are retain, free, reads and disjoint writes on one. A resize needs the storage to itself.
 *
 * Copies need equal sizes, and may overlap. Integers wrap. Floats go to integers toward zero:
 * out of range or NaN, Int and Long get their minimum, and narrower types get the low bits of
 * the Int. Conversions to floats round to nearest even; Double goes to Half through Float.
 */

#ifndef TH_THSTORAGE_H_INCLUDED
#define TH_THSTORAGE_H_INCLUDED

#include "THAllocator.h"
#include "THGeneral.h"
#include "THHalf.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Without it, retain and free do nothing. */
#define TH_STORAGE_REFCOUNTED 1

/** Without it, resize is an error. */
#define TH_STORAGE_RESIZABLE 2

/** The last free releases `data`. */
#define TH_STORAGE_FREEMEM 4

/** The last free also frees `view`. */
#define TH_STORAGE_VIEW 8

/** The storage of a generic file's type, and its calls. See THGenerateAllTypes.h. */
#define THStorage TH_CONCAT_3(TH, Real, Storage)
#define THStorage_(name) TH_CONCAT_4(TH, Real, Storage_, name)

/** An element, with no check of the index. */
#define TH_STORAGE_GET(storage, index) ((storage)->data[index])
#define TH_STORAGE_SET(storage, index, value) (TH_STORAGE_GET(storage, index) = (value))

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THByteStorage {
  uint8_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator* allocator;
  void* allocatorContext;
  struct THByteStorage* view;
} THByteStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THCharStorage {
  int8_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator* allocator;
  void* allocatorContext;
  struct THCharStorage* view;
} THCharStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THShortStorage {
  int16_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator* allocator;
  void* allocatorContext;
  struct THShortStorage* view;
} THShortStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THIntStorage {
  int32_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator* allocator;
  void* allocatorContext;
  struct THIntStorage* view;
} THIntStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THLongStorage {
  int64_t* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator* allocator;
  void* allocatorContext;
  struct THLongStorage* view;
} THLongStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THHalfStorage {
  THHalf* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator* allocator;
  void* allocatorContext;
  struct THHalfStorage* view;
} THHalfStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THFloatStorage {
  float* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator* allocator;
  void* allocatorContext;
  struct THFloatStorage* view;
} THFloatStorage;

/** Callers may read and write these fields. Only a constructor can make one: more follows them. */
typedef struct THDoubleStorage {
  double* data;
  ptrdiff_t size;
  int refcount;
  char flag;
  THAllocator* allocator;
  void* allocatorContext;
  struct THDoubleStorage* view;
} THDoubleStorage;

/** The first element's address. A resize may change it. */
THC_EXPORT uint8_t* THByteStorage_data(const THByteStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THByteStorage_size(const THByteStorage* storage);

/** The bytes in an element. */
THC_EXPORT size_t THByteStorage_elementSize(void);

/** Reads one element. The index is checked. */
THC_EXPORT uint8_t THByteStorage_get(const THByteStorage* storage, ptrdiff_t index);

/** Writes one element. The index is checked. */
THC_EXPORT void THByteStorage_set(THByteStorage* storage, ptrdiff_t index, uint8_t value);

/** An empty storage. */
THC_EXPORT THByteStorage* THByteStorage_new(void);

/** `size` elements, not initialised. */
THC_EXPORT THByteStorage* THByteStorage_newWithSize(ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THByteStorage* THByteStorage_newWithSize1(uint8_t a);

/** A storage of these two elements. */
THC_EXPORT THByteStorage* THByteStorage_newWithSize2(uint8_t a, uint8_t b);

/** A storage of these three elements. */
THC_EXPORT THByteStorage* THByteStorage_newWithSize3(uint8_t a, uint8_t b, uint8_t c);

/** A storage of these four elements. */
THC_EXPORT THByteStorage* THByteStorage_newWithSize4(uint8_t a, uint8_t b, uint8_t c, uint8_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized.
 */
THC_EXPORT THByteStorage* THByteStorage_newWithMapping(const char* file, ptrdiff_t size, int flags);

/** Takes over a block of malloc's. */
THC_EXPORT THByteStorage* THByteStorage_newWithData(uint8_t* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THByteStorage* THByteStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THByteStorage* THByteStorage_newWithDataAndAllocator(uint8_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THByteStorage_setFlag(THByteStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THByteStorage_clearFlag(THByteStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THByteStorage_retain(THByteStorage* storage);

/** Drops a reference. Does nothing to NULL. */
THC_EXPORT void THByteStorage_free(THByteStorage* storage);

/** Keeps the elements that fit; new ones are not initialised. */
THC_EXPORT void THByteStorage_resize(THByteStorage* storage, ptrdiff_t size);

/** Sets every element. */
THC_EXPORT void THByteStorage_fill(THByteStorage* storage, uint8_t value);

/** Exchanges all but the reference counts. */
THC_EXPORT void THByteStorage_swap(THByteStorage* storage, THByteStorage* other);

/** Copies in as many elements as the storage has. */
THC_EXPORT void THByteStorage_rawCopy(THByteStorage* storage, uint8_t* source);

/** Copies from a storage of the same type. */
THC_EXPORT void THByteStorage_copy(THByteStorage* storage, THByteStorage* source);

/** Converts from Byte. */
THC_EXPORT void THByteStorage_copyByte(THByteStorage* storage, THByteStorage* source);

/** Converts from Char. */
THC_EXPORT void THByteStorage_copyChar(THByteStorage* storage, THCharStorage* source);

/** Converts from Short. */
THC_EXPORT void THByteStorage_copyShort(THByteStorage* storage, THShortStorage* source);

/** Converts from Int. */
THC_EXPORT void THByteStorage_copyInt(THByteStorage* storage, THIntStorage* source);

/** Converts from Long. */
THC_EXPORT void THByteStorage_copyLong(THByteStorage* storage, THLongStorage* source);

/** Converts from Half. */
THC_EXPORT void THByteStorage_copyHalf(THByteStorage* storage, THHalfStorage* source);

/** Converts from Float. */
THC_EXPORT void THByteStorage_copyFloat(THByteStorage* storage, THFloatStorage* source);

/** Converts from Double. */
THC_EXPORT void THByteStorage_copyDouble(THByteStorage* storage, THDoubleStorage* source);

/** The first element's address. A resize may change it. */
THC_EXPORT int8_t* THCharStorage_data(const THCharStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THCharStorage_size(const THCharStorage* storage);

/** The bytes in an element. */
THC_EXPORT size_t THCharStorage_elementSize(void);

/** Reads one element. The index is checked. */
THC_EXPORT int8_t THCharStorage_get(const THCharStorage* storage, ptrdiff_t index);

/** Writes one element. The index is checked. */
THC_EXPORT void THCharStorage_set(THCharStorage* storage, ptrdiff_t index, int8_t value);

/** An empty storage. */
THC_EXPORT THCharStorage* THCharStorage_new(void);

/** `size` elements, not initialised. */
THC_EXPORT THCharStorage* THCharStorage_newWithSize(ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THCharStorage* THCharStorage_newWithSize1(int8_t a);

/** A storage of these two elements. */
THC_EXPORT THCharStorage* THCharStorage_newWithSize2(int8_t a, int8_t b);

/** A storage of these three elements. */
THC_EXPORT THCharStorage* THCharStorage_newWithSize3(int8_t a, int8_t b, int8_t c);

/** A storage of these four elements. */
THC_EXPORT THCharStorage* THCharStorage_newWithSize4(int8_t a, int8_t b, int8_t c, int8_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized.
 */
THC_EXPORT THCharStorage* THCharStorage_newWithMapping(const char* file, ptrdiff_t size, int flags);

/** Takes over a block of malloc's. */
THC_EXPORT THCharStorage* THCharStorage_newWithData(int8_t* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THCharStorage* THCharStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THCharStorage* THCharStorage_newWithDataAndAllocator(int8_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THCharStorage_setFlag(THCharStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THCharStorage_clearFlag(THCharStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THCharStorage_retain(THCharStorage* storage);

/** Drops a reference. Does nothing to NULL. */
THC_EXPORT void THCharStorage_free(THCharStorage* storage);

/** Keeps the elements that fit; new ones are not initialised. */
THC_EXPORT void THCharStorage_resize(THCharStorage* storage, ptrdiff_t size);

/** Sets every element. */
THC_EXPORT void THCharStorage_fill(THCharStorage* storage, int8_t value);

/** Exchanges all but the reference counts. */
THC_EXPORT void THCharStorage_swap(THCharStorage* storage, THCharStorage* other);

/** Copies in as many elements as the storage has. */
THC_EXPORT void THCharStorage_rawCopy(THCharStorage* storage, int8_t* source);

/** Copies from a storage of the same type. */
THC_EXPORT void THCharStorage_copy(THCharStorage* storage, THCharStorage* source);

/** Converts from Byte. */
THC_EXPORT void THCharStorage_copyByte(THCharStorage* storage, THByteStorage* source);

/** Converts from Char. */
THC_EXPORT void THCharStorage_copyChar(THCharStorage* storage, THCharStorage* source);

/** Converts from Short. */
THC_EXPORT void THCharStorage_copyShort(THCharStorage* storage, THShortStorage* source);

/** Converts from Int. */
THC_EXPORT void THCharStorage_copyInt(THCharStorage* storage, THIntStorage* source);

/** Converts from Long. */
THC_EXPORT void THCharStorage_copyLong(THCharStorage* storage, THLongStorage* source);

/** Converts from Half. */
THC_EXPORT void THCharStorage_copyHalf(THCharStorage* storage, THHalfStorage* source);

/** Converts from Float. */
THC_EXPORT void THCharStorage_copyFloat(THCharStorage* storage, THFloatStorage* source);

/** Converts from Double. */
THC_EXPORT void THCharStorage_copyDouble(THCharStorage* storage, THDoubleStorage* source);

/** The first element's address. A resize may change it. */
THC_EXPORT int16_t* THShortStorage_data(const THShortStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THShortStorage_size(const THShortStorage* storage);

/** The bytes in an element. */
THC_EXPORT size_t THShortStorage_elementSize(void);

/** Reads one element. The index is checked. */
THC_EXPORT int16_t THShortStorage_get(const THShortStorage* storage, ptrdiff_t index);

/** Writes one element. The index is checked. */
THC_EXPORT void THShortStorage_set(THShortStorage* storage, ptrdiff_t index, int16_t value);

/** An empty storage. */
THC_EXPORT THShortStorage* THShortStorage_new(void);

/** `size` elements, not initialised. */
THC_EXPORT THShortStorage* THShortStorage_newWithSize(ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THShortStorage* THShortStorage_newWithSize1(int16_t a);

/** A storage of these two elements. */
THC_EXPORT THShortStorage* THShortStorage_newWithSize2(int16_t a, int16_t b);

/** A storage of these three elements. */
THC_EXPORT THShortStorage* THShortStorage_newWithSize3(int16_t a, int16_t b, int16_t c);

/** A storage of these four elements. */
THC_EXPORT THShortStorage* THShortStorage_newWithSize4(int16_t a, int16_t b, int16_t c, int16_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized.
 */
THC_EXPORT THShortStorage* THShortStorage_newWithMapping(const char* file, ptrdiff_t size,
    int flags);

/** Takes over a block of malloc's. */
THC_EXPORT THShortStorage* THShortStorage_newWithData(int16_t* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THShortStorage* THShortStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THShortStorage* THShortStorage_newWithDataAndAllocator(int16_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THShortStorage_setFlag(THShortStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THShortStorage_clearFlag(THShortStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THShortStorage_retain(THShortStorage* storage);

/** Drops a reference. Does nothing to NULL. */
THC_EXPORT void THShortStorage_free(THShortStorage* storage);

/** Keeps the elements that fit; new ones are not initialised. */
THC_EXPORT void THShortStorage_resize(THShortStorage* storage, ptrdiff_t size);

/** Sets every element. */
THC_EXPORT void THShortStorage_fill(THShortStorage* storage, int16_t value);

/** Exchanges all but the reference counts. */
THC_EXPORT void THShortStorage_swap(THShortStorage* storage, THShortStorage* other);

/** Copies in as many elements as the storage has. */
THC_EXPORT void THShortStorage_rawCopy(THShortStorage* storage, int16_t* source);

/** Copies from a storage of the same type. */
THC_EXPORT void THShortStorage_copy(THShortStorage* storage, THShortStorage* source);

/** Converts from Byte. */
THC_EXPORT void THShortStorage_copyByte(THShortStorage* storage, THByteStorage* source);

/** Converts from Char. */
THC_EXPORT void THShortStorage_copyChar(THShortStorage* storage, THCharStorage* source);

/** Converts from Short. */
THC_EXPORT void THShortStorage_copyShort(THShortStorage* storage, THShortStorage* source);

/** Converts from Int. */
THC_EXPORT void THShortStorage_copyInt(THShortStorage* storage, THIntStorage* source);

/** Converts from Long. */
THC_EXPORT void THShortStorage_copyLong(THShortStorage* storage, THLongStorage* source);

/** Converts from Half. */
THC_EXPORT void THShortStorage_copyHalf(THShortStorage* storage, THHalfStorage* source);

/** Converts from Float. */
THC_EXPORT void THShortStorage_copyFloat(THShortStorage* storage, THFloatStorage* source);

/** Converts from Double. */
THC_EXPORT void THShortStorage_copyDouble(THShortStorage* storage, THDoubleStorage* source);

/** The first element's address. A resize may change it. */
THC_EXPORT int32_t* THIntStorage_data(const THIntStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THIntStorage_size(const THIntStorage* storage);

/** The bytes in an element. */
THC_EXPORT size_t THIntStorage_elementSize(void);

/** Reads one element. The index is checked. */
THC_EXPORT int32_t THIntStorage_get(const THIntStorage* storage, ptrdiff_t index);

/** Writes one element. The index is checked. */
THC_EXPORT void THIntStorage_set(THIntStorage* storage, ptrdiff_t index, int32_t value);

/** An empty storage. */
THC_EXPORT THIntStorage* THIntStorage_new(void);

/** `size` elements, not initialised. */
THC_EXPORT THIntStorage* THIntStorage_newWithSize(ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THIntStorage* THIntStorage_newWithSize1(int32_t a);

/** A storage of these two elements. */
THC_EXPORT THIntStorage* THIntStorage_newWithSize2(int32_t a, int32_t b);

/** A storage of these three elements. */
THC_EXPORT THIntStorage* THIntStorage_newWithSize3(int32_t a, int32_t b, int32_t c);

/** A storage of these four elements. */
THC_EXPORT THIntStorage* THIntStorage_newWithSize4(int32_t a, int32_t b, int32_t c, int32_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized.
 */
THC_EXPORT THIntStorage* THIntStorage_newWithMapping(const char* file, ptrdiff_t size, int flags);

/** Takes over a block of malloc's. */
THC_EXPORT THIntStorage* THIntStorage_newWithData(int32_t* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THIntStorage* THIntStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THIntStorage* THIntStorage_newWithDataAndAllocator(int32_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THIntStorage_setFlag(THIntStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THIntStorage_clearFlag(THIntStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THIntStorage_retain(THIntStorage* storage);

/** Drops a reference. Does nothing to NULL. */
THC_EXPORT void THIntStorage_free(THIntStorage* storage);

/** Keeps the elements that fit; new ones are not initialised. */
THC_EXPORT void THIntStorage_resize(THIntStorage* storage, ptrdiff_t size);

/** Sets every element. */
THC_EXPORT void THIntStorage_fill(THIntStorage* storage, int32_t value);

/** Exchanges all but the reference counts. */
THC_EXPORT void THIntStorage_swap(THIntStorage* storage, THIntStorage* other);

/** Copies in as many elements as the storage has. */
THC_EXPORT void THIntStorage_rawCopy(THIntStorage* storage, int32_t* source);

/** Copies from a storage of the same type. */
THC_EXPORT void THIntStorage_copy(THIntStorage* storage, THIntStorage* source);

/** Converts from Byte. */
THC_EXPORT void THIntStorage_copyByte(THIntStorage* storage, THByteStorage* source);

/** Converts from Char. */
THC_EXPORT void THIntStorage_copyChar(THIntStorage* storage, THCharStorage* source);

/** Converts from Short. */
THC_EXPORT void THIntStorage_copyShort(THIntStorage* storage, THShortStorage* source);

/** Converts from Int. */
THC_EXPORT void THIntStorage_copyInt(THIntStorage* storage, THIntStorage* source);

/** Converts from Long. */
THC_EXPORT void THIntStorage_copyLong(THIntStorage* storage, THLongStorage* source);

/** Converts from Half. */
THC_EXPORT void THIntStorage_copyHalf(THIntStorage* storage, THHalfStorage* source);

/** Converts from Float. */
THC_EXPORT void THIntStorage_copyFloat(THIntStorage* storage, THFloatStorage* source);

/** Converts from Double. */
THC_EXPORT void THIntStorage_copyDouble(THIntStorage* storage, THDoubleStorage* source);

/** The first element's address. A resize may change it. */
THC_EXPORT int64_t* THLongStorage_data(const THLongStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THLongStorage_size(const THLongStorage* storage);

/** The bytes in an element. */
THC_EXPORT size_t THLongStorage_elementSize(void);

/** Reads one element. The index is checked. */
THC_EXPORT int64_t THLongStorage_get(const THLongStorage* storage, ptrdiff_t index);

/** Writes one element. The index is checked. */
THC_EXPORT void THLongStorage_set(THLongStorage* storage, ptrdiff_t index, int64_t value);

/** An empty storage. */
THC_EXPORT THLongStorage* THLongStorage_new(void);

/** `size` elements, not initialised. */
THC_EXPORT THLongStorage* THLongStorage_newWithSize(ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THLongStorage* THLongStorage_newWithSize1(int64_t a);

/** A storage of these two elements. */
THC_EXPORT THLongStorage* THLongStorage_newWithSize2(int64_t a, int64_t b);

/** A storage of these three elements. */
THC_EXPORT THLongStorage* THLongStorage_newWithSize3(int64_t a, int64_t b, int64_t c);

/** A storage of these four elements. */
THC_EXPORT THLongStorage* THLongStorage_newWithSize4(int64_t a, int64_t b, int64_t c, int64_t d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized.
 */
THC_EXPORT THLongStorage* THLongStorage_newWithMapping(const char* file, ptrdiff_t size, int flags);

/** Takes over a block of malloc's. */
THC_EXPORT THLongStorage* THLongStorage_newWithData(int64_t* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THLongStorage* THLongStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THLongStorage* THLongStorage_newWithDataAndAllocator(int64_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THLongStorage_setFlag(THLongStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THLongStorage_clearFlag(THLongStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THLongStorage_retain(THLongStorage* storage);

/** Drops a reference. Does nothing to NULL. */
THC_EXPORT void THLongStorage_free(THLongStorage* storage);

/** Keeps the elements that fit; new ones are not initialised. */
THC_EXPORT void THLongStorage_resize(THLongStorage* storage, ptrdiff_t size);

/** Sets every element. */
THC_EXPORT void THLongStorage_fill(THLongStorage* storage, int64_t value);

/** Exchanges all but the reference counts. */
THC_EXPORT void THLongStorage_swap(THLongStorage* storage, THLongStorage* other);

/** Copies in as many elements as the storage has. */
THC_EXPORT void THLongStorage_rawCopy(THLongStorage* storage, int64_t* source);

/** Copies from a storage of the same type. */
THC_EXPORT void THLongStorage_copy(THLongStorage* storage, THLongStorage* source);

/** Converts from Byte. */
THC_EXPORT void THLongStorage_copyByte(THLongStorage* storage, THByteStorage* source);

/** Converts from Char. */
THC_EXPORT void THLongStorage_copyChar(THLongStorage* storage, THCharStorage* source);

/** Converts from Short. */
THC_EXPORT void THLongStorage_copyShort(THLongStorage* storage, THShortStorage* source);

/** Converts from Int. */
THC_EXPORT void THLongStorage_copyInt(THLongStorage* storage, THIntStorage* source);

/** Converts from Long. */
THC_EXPORT void THLongStorage_copyLong(THLongStorage* storage, THLongStorage* source);

/** Converts from Half. */
THC_EXPORT void THLongStorage_copyHalf(THLongStorage* storage, THHalfStorage* source);

/** Converts from Float. */
THC_EXPORT void THLongStorage_copyFloat(THLongStorage* storage, THFloatStorage* source);

/** Converts from Double. */
THC_EXPORT void THLongStorage_copyDouble(THLongStorage* storage, THDoubleStorage* source);

/** The first element's address. A resize may change it. */
THC_EXPORT THHalf* THHalfStorage_data(const THHalfStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THHalfStorage_size(const THHalfStorage* storage);

/** The bytes in an element. */
THC_EXPORT size_t THHalfStorage_elementSize(void);

/** Reads one element. The index is checked. */
THC_EXPORT THHalf THHalfStorage_get(const THHalfStorage* storage, ptrdiff_t index);

/** Writes one element. The index is checked. */
THC_EXPORT void THHalfStorage_set(THHalfStorage* storage, ptrdiff_t index, THHalf value);

/** An empty storage. */
THC_EXPORT THHalfStorage* THHalfStorage_new(void);

/** `size` elements, not initialised. */
THC_EXPORT THHalfStorage* THHalfStorage_newWithSize(ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THHalfStorage* THHalfStorage_newWithSize1(THHalf a);

/** A storage of these two elements. */
THC_EXPORT THHalfStorage* THHalfStorage_newWithSize2(THHalf a, THHalf b);

/** A storage of these three elements. */
THC_EXPORT THHalfStorage* THHalfStorage_newWithSize3(THHalf a, THHalf b, THHalf c);

/** A storage of these four elements. */
THC_EXPORT THHalfStorage* THHalfStorage_newWithSize4(THHalf a, THHalf b, THHalf c, THHalf d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized.
 */
THC_EXPORT THHalfStorage* THHalfStorage_newWithMapping(const char* file, ptrdiff_t size, int flags);

/** Takes over a block of malloc's. */
THC_EXPORT THHalfStorage* THHalfStorage_newWithData(THHalf* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THHalfStorage* THHalfStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THHalfStorage* THHalfStorage_newWithDataAndAllocator(THHalf* data, ptrdiff_t size,
    THAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THHalfStorage_setFlag(THHalfStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THHalfStorage_clearFlag(THHalfStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THHalfStorage_retain(THHalfStorage* storage);

/** Drops a reference. Does nothing to NULL. */
THC_EXPORT void THHalfStorage_free(THHalfStorage* storage);

/** Keeps the elements that fit; new ones are not initialised. */
THC_EXPORT void THHalfStorage_resize(THHalfStorage* storage, ptrdiff_t size);

/** Sets every element. */
THC_EXPORT void THHalfStorage_fill(THHalfStorage* storage, THHalf value);

/** Exchanges all but the reference counts. */
THC_EXPORT void THHalfStorage_swap(THHalfStorage* storage, THHalfStorage* other);

/** Copies in as many elements as the storage has. */
THC_EXPORT void THHalfStorage_rawCopy(THHalfStorage* storage, THHalf* source);

/** Copies from a storage of the same type. */
THC_EXPORT void THHalfStorage_copy(THHalfStorage* storage, THHalfStorage* source);

/** Converts from Byte. */
THC_EXPORT void THHalfStorage_copyByte(THHalfStorage* storage, THByteStorage* source);

/** Converts from Char. */
THC_EXPORT void THHalfStorage_copyChar(THHalfStorage* storage, THCharStorage* source);

/** Converts from Short. */
THC_EXPORT void THHalfStorage_copyShort(THHalfStorage* storage, THShortStorage* source);

/** Converts from Int. */
THC_EXPORT void THHalfStorage_copyInt(THHalfStorage* storage, THIntStorage* source);

/** Converts from Long. */
THC_EXPORT void THHalfStorage_copyLong(THHalfStorage* storage, THLongStorage* source);

/** Converts from Half. */
THC_EXPORT void THHalfStorage_copyHalf(THHalfStorage* storage, THHalfStorage* source);

/** Converts from Float. */
THC_EXPORT void THHalfStorage_copyFloat(THHalfStorage* storage, THFloatStorage* source);

/** Converts from Double. */
THC_EXPORT void THHalfStorage_copyDouble(THHalfStorage* storage, THDoubleStorage* source);

/** The first element's address. A resize may change it. */
THC_EXPORT float* THFloatStorage_data(const THFloatStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THFloatStorage_size(const THFloatStorage* storage);

/** The bytes in an element. */
THC_EXPORT size_t THFloatStorage_elementSize(void);

/** Reads one element. The index is checked. */
THC_EXPORT float THFloatStorage_get(const THFloatStorage* storage, ptrdiff_t index);

/** Writes one element. The index is checked. */
THC_EXPORT void THFloatStorage_set(THFloatStorage* storage, ptrdiff_t index, float value);

/** An empty storage. */
THC_EXPORT THFloatStorage* THFloatStorage_new(void);

/** `size` elements, not initialised. */
THC_EXPORT THFloatStorage* THFloatStorage_newWithSize(ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THFloatStorage* THFloatStorage_newWithSize1(float a);

/** A storage of these two elements. */
THC_EXPORT THFloatStorage* THFloatStorage_newWithSize2(float a, float b);

/** A storage of these three elements. */
THC_EXPORT THFloatStorage* THFloatStorage_newWithSize3(float a, float b, float c);

/** A storage of these four elements. */
THC_EXPORT THFloatStorage* THFloatStorage_newWithSize4(float a, float b, float c, float d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized.
 */
THC_EXPORT THFloatStorage* THFloatStorage_newWithMapping(const char* file, ptrdiff_t size,
    int flags);

/** Takes over a block of malloc's. */
THC_EXPORT THFloatStorage* THFloatStorage_newWithData(float* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THFloatStorage* THFloatStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THFloatStorage* THFloatStorage_newWithDataAndAllocator(float* data, ptrdiff_t size,
    THAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THFloatStorage_setFlag(THFloatStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THFloatStorage_clearFlag(THFloatStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THFloatStorage_retain(THFloatStorage* storage);

/** Drops a reference. Does nothing to NULL. */
THC_EXPORT void THFloatStorage_free(THFloatStorage* storage);

/** Keeps the elements that fit; new ones are not initialised. */
THC_EXPORT void THFloatStorage_resize(THFloatStorage* storage, ptrdiff_t size);

/** Sets every element. */
THC_EXPORT void THFloatStorage_fill(THFloatStorage* storage, float value);

/** Exchanges all but the reference counts. */
THC_EXPORT void THFloatStorage_swap(THFloatStorage* storage, THFloatStorage* other);

/** Copies in as many elements as the storage has. */
THC_EXPORT void THFloatStorage_rawCopy(THFloatStorage* storage, float* source);

/** Copies from a storage of the same type. */
THC_EXPORT void THFloatStorage_copy(THFloatStorage* storage, THFloatStorage* source);

/** Converts from Byte. */
THC_EXPORT void THFloatStorage_copyByte(THFloatStorage* storage, THByteStorage* source);

/** Converts from Char. */
THC_EXPORT void THFloatStorage_copyChar(THFloatStorage* storage, THCharStorage* source);

/** Converts from Short. */
THC_EXPORT void THFloatStorage_copyShort(THFloatStorage* storage, THShortStorage* source);

/** Converts from Int. */
THC_EXPORT void THFloatStorage_copyInt(THFloatStorage* storage, THIntStorage* source);

/** Converts from Long. */
THC_EXPORT void THFloatStorage_copyLong(THFloatStorage* storage, THLongStorage* source);

/** Converts from Half. */
THC_EXPORT void THFloatStorage_copyHalf(THFloatStorage* storage, THHalfStorage* source);

/** Converts from Float. */
THC_EXPORT void THFloatStorage_copyFloat(THFloatStorage* storage, THFloatStorage* source);

/** Converts from Double. */
THC_EXPORT void THFloatStorage_copyDouble(THFloatStorage* storage, THDoubleStorage* source);

/** The first element's address. A resize may change it. */
THC_EXPORT double* THDoubleStorage_data(const THDoubleStorage* storage);

/** The number of elements. */
THC_EXPORT ptrdiff_t THDoubleStorage_size(const THDoubleStorage* storage);

/** The bytes in an element. */
THC_EXPORT size_t THDoubleStorage_elementSize(void);

/** Reads one element. The index is checked. */
THC_EXPORT double THDoubleStorage_get(const THDoubleStorage* storage, ptrdiff_t index);

/** Writes one element. The index is checked. */
THC_EXPORT void THDoubleStorage_set(THDoubleStorage* storage, ptrdiff_t index, double value);

/** An empty storage. */
THC_EXPORT THDoubleStorage* THDoubleStorage_new(void);

/** `size` elements, not initialised. */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithSize(ptrdiff_t size);

/** A storage of this one element. */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithSize1(double a);

/** A storage of these two elements. */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithSize2(double a, double b);

/** A storage of these three elements. */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithSize3(double a, double b, double c);

/** A storage of these four elements. */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithSize4(double a, double b, double c, double d);

/**
 * The first `size` elements of a file, or all of it if `size` <= 0. `flags` are
 * TH_ALLOCATOR_MAPPED_*. It cannot be resized.
 */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithMapping(const char* file, ptrdiff_t size,
    int flags);

/** Takes over a block of malloc's. */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithData(double* data, ptrdiff_t size);

/** `size` elements from `allocator`, which must outlive the storage. */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context);

/** Takes over a block, which `allocator` will resize and free. */
THC_EXPORT THDoubleStorage* THDoubleStorage_newWithDataAndAllocator(double* data, ptrdiff_t size,
    THAllocator* allocator, void* context);

/** Sets TH_STORAGE_* bits. */
THC_EXPORT void THDoubleStorage_setFlag(THDoubleStorage* storage, char flag);

/** Clears TH_STORAGE_* bits. */
THC_EXPORT void THDoubleStorage_clearFlag(THDoubleStorage* storage, char flag);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void THDoubleStorage_retain(THDoubleStorage* storage);

/** Drops a reference. Does nothing to NULL. */
THC_EXPORT void THDoubleStorage_free(THDoubleStorage* storage);

/** Keeps the elements that fit; new ones are not initialised. */
THC_EXPORT void THDoubleStorage_resize(THDoubleStorage* storage, ptrdiff_t size);

/** Sets every element. */
THC_EXPORT void THDoubleStorage_fill(THDoubleStorage* storage, double value);

/** Exchanges all but the reference counts. */
THC_EXPORT void THDoubleStorage_swap(THDoubleStorage* storage, THDoubleStorage* other);

/** Copies in as many elements as the storage has. */
THC_EXPORT void THDoubleStorage_rawCopy(THDoubleStorage* storage, double* source);

/** Copies from a storage of the same type. */
THC_EXPORT void THDoubleStorage_copy(THDoubleStorage* storage, THDoubleStorage* source);

/** Converts from Byte. */
THC_EXPORT void THDoubleStorage_copyByte(THDoubleStorage* storage, THByteStorage* source);

/** Converts from Char. */
THC_EXPORT void THDoubleStorage_copyChar(THDoubleStorage* storage, THCharStorage* source);

/** Converts from Short. */
THC_EXPORT void THDoubleStorage_copyShort(THDoubleStorage* storage, THShortStorage* source);

/** Converts from Int. */
THC_EXPORT void THDoubleStorage_copyInt(THDoubleStorage* storage, THIntStorage* source);

/** Converts from Long. */
THC_EXPORT void THDoubleStorage_copyLong(THDoubleStorage* storage, THLongStorage* source);

/** Converts from Half. */
THC_EXPORT void THDoubleStorage_copyHalf(THDoubleStorage* storage, THHalfStorage* source);

/** Converts from Float. */
THC_EXPORT void THDoubleStorage_copyFloat(THDoubleStorage* storage, THFloatStorage* source);

/** Converts from Double. */
THC_EXPORT void THDoubleStorage_copyDouble(THDoubleStorage* storage, THDoubleStorage* source);

/** A shape as text, such as "[2 x 3]". */
THC_EXPORT THDescBuff THLongStorage_sizeDesc(const THLongStorage* sizes);

/** A new copy of a shape, with its one -1 replaced so that it holds `elements`. */
THC_EXPORT THLongStorage* THLongStorage_newInferSize(THLongStorage* sizes, ptrdiff_t elements);

/**
 * Stores the shape that two shapes broadcast to and returns 0, or returns -1 and writes at most
 * `length` bytes of explanation to `message`.
 */
THC_EXPORT int THLongStorage_inferSize2(THLongStorage* shape, int64_t* a, int64_t aRank, int64_t* b,
    int64_t bRank, char* message, int length);

/** As THLongStorage_inferSize2, for `count` shapes. */
THC_EXPORT int THLongStorage_inferSizeN(THLongStorage* shape, int count, int64_t** shapes,
    int64_t* ranks, char* message, int length);

/**
 * The sizes and strides that stretch a tensor to `target`, where -1 keeps a size. A stretched
 * axis gets stride 0. The caller releases both with THFree. Returns as THLongStorage_inferSize2
 * does.
 */
THC_EXPORT int THLongStorage_inferExpandGeometry(int64_t* sizes, int64_t* strides, int64_t rank,
    THLongStorage* target, int64_t** newSizes, int64_t** newStrides, char* message, int length);

#ifdef __cplusplus
}
#endif

#endif
