/* Generated from abi/torch7/ by abi/generate.py. Do not edit. */
/* clang-format off */

#include <array>

#include "api/torch7/torch7.hpp"

using namespace thc;
using torch7::guard;

THMapAllocatorContext* THMapAllocatorContext_new(const char* file, int flags) {
  return guard(__func__, torch7::map_allocator_context_new, file, flags);
}

THMapAllocatorContext* THMapAllocatorContext_newWithFd(const char* file, int fd, int flags) {
  return guard(__func__, torch7::map_allocator_context_new_with_fd, file, fd, flags);
}

char* THMapAllocatorContext_filename(THMapAllocatorContext* context) {
  return guard(__func__, torch7::map_allocator_context_filename, context);
}

int THMapAllocatorContext_fd(THMapAllocatorContext* context) {
  return guard(__func__, torch7::map_allocator_context_fd, context);
}

ptrdiff_t THMapAllocatorContext_size(THMapAllocatorContext* context) {
  return guard(__func__, torch7::map_allocator_context_size, context);
}

void THMapAllocatorContext_free(THMapAllocatorContext* context) {
  return guard(__func__, torch7::map_allocator_context_free, context);
}

void THRefcountedMapAllocator_incref(THMapAllocatorContext* context, void* data) {
  return guard(__func__, torch7::refcounted_map_allocator_incref, context, data);
}

int THRefcountedMapAllocator_decref(THMapAllocatorContext* context, void* data) {
  return guard(__func__, torch7::refcounted_map_allocator_decref, context, data);
}

void THAtomicSet(volatile int* place, int value) {
  return guard(__func__, torch7::atomic_set<int>, place, value);
}

int THAtomicGet(volatile int* place) {
  return guard(__func__, torch7::atomic_get<int>, place);
}

int THAtomicAdd(volatile int* place, int value) {
  return guard(__func__, torch7::atomic_add<int>, place, value);
}

int THAtomicCompareAndSwap(volatile int* place, int expected, int value) {
  return guard(__func__, torch7::atomic_compare_and_swap<int>, place, expected, value);
}

void THAtomicSetLong(volatile int64_t* place, int64_t value) {
  return guard(__func__, torch7::atomic_set<int64_t>, place, value);
}

int64_t THAtomicGetLong(volatile int64_t* place) {
  return guard(__func__, torch7::atomic_get<int64_t>, place);
}

int64_t THAtomicAddLong(volatile int64_t* place, int64_t value) {
  return guard(__func__, torch7::atomic_add<int64_t>, place, value);
}

int64_t THAtomicCompareAndSwapLong(volatile int64_t* place, int64_t expected, int64_t value) {
  return guard(__func__, torch7::atomic_compare_and_swap<int64_t>, place, expected, value);
}

void THAtomicSetPtrdiff(volatile ptrdiff_t* place, ptrdiff_t value) {
  return guard(__func__, torch7::atomic_set<ptrdiff_t>, place, value);
}

ptrdiff_t THAtomicGetPtrdiff(volatile ptrdiff_t* place) {
  return guard(__func__, torch7::atomic_get<ptrdiff_t>, place);
}

ptrdiff_t THAtomicAddPtrdiff(volatile ptrdiff_t* place, ptrdiff_t value) {
  return guard(__func__, torch7::atomic_add<ptrdiff_t>, place, value);
}

ptrdiff_t THAtomicCompareAndSwapPtrdiff(volatile ptrdiff_t* place, ptrdiff_t expected,
    ptrdiff_t value) {
  return guard(__func__, torch7::atomic_compare_and_swap<ptrdiff_t>, place, expected, value);
}

void THAtomicIncrementRef(volatile int* count) {
  return guard(__func__, torch7::atomic_increment_ref, count);
}

int THAtomicDecrementRef(volatile int* count) {
  return guard(__func__, torch7::atomic_decrement_ref, count);
}

THDescBuff _THSizeDesc(const int64_t* sizes, int64_t rank) {
  return guard(__func__, torch7::size_desc, sizes, rank);
}

void THSetErrorHandler(THErrorHandlerFunction handler, void* data) {
  return guard(__func__, torch7::set_error_handler, handler, data);
}

void THSetDefaultErrorHandler(THErrorHandlerFunction handler, void* data) {
  return guard(__func__, torch7::set_default_error_handler, handler, data);
}

void THSetArgErrorHandler(THArgErrorHandlerFunction handler, void* data) {
  return guard(__func__, torch7::set_arg_error_handler, handler, data);
}

void THSetDefaultArgErrorHandler(THArgErrorHandlerFunction handler, void* data) {
  return guard(__func__, torch7::set_default_arg_error_handler, handler, data);
}

void THRecordErrors(int on) {
  return guard(__func__, torch7::record_errors, on);
}

const char* THTakeError(void) {
  return guard(__func__, torch7::take_error);
}

void THSetGCHandler(THGCHandlerFunction handler, void* data) {
  return guard(__func__, torch7::set_gc_handler, handler, data);
}

void THHeapUpdate(ptrdiff_t bytes) {
  return guard(__func__, torch7::heap_update, bytes);
}

void* THAlloc(ptrdiff_t bytes) {
  return guard(__func__, torch7::alloc, bytes);
}

void* THRealloc(void* block, ptrdiff_t bytes) {
  return guard(__func__, torch7::realloc, block, bytes);
}

void THFree(void* block) {
  return guard(__func__, torch7::free, block);
}

void THSetNumThreads(int count) {
  return guard(__func__, torch7::set_num_threads, count);
}

int THGetNumThreads(void) {
  return guard(__func__, torch7::get_num_threads);
}

int THGetNumCores(void) {
  return guard(__func__, torch7::get_num_cores);
}

void THInferNumThreads(void) {
  return guard(__func__, torch7::infer_num_threads);
}

double THLog1p(double value) {
  return guard(__func__, torch7::log1p, value);
}

THHalf TH_float2half(float value) {
  return guard(__func__, torch7::float2half, value);
}

float TH_half2float(THHalf value) {
  return guard(__func__, torch7::half2float, value);
}

void TH_float2halfbits(float* value, unsigned short* bits) {
  return guard(__func__, torch7::float2halfbits, value, bits);
}

void TH_halfbits2float(unsigned short* bits, float* value) {
  return guard(__func__, torch7::halfbits2float, bits, value);
}

int THSize_isSameSizeAs(const int64_t* a, int64_t aRank, const int64_t* b, int64_t bRank) {
  return guard(__func__, torch7::size_is_same_size_as, a, aRank, b, bRank);
}

ptrdiff_t THSize_nElement(int64_t rank, int64_t* sizes) {
  return guard(__func__, torch7::size_n_element, rank, sizes);
}

uint8_t* THByteStorage_data(const THByteStorage* storage) {
  return static_cast<uint8_t*>(guard(__func__, torch7::host_storage_data, ElementType::uint8,
      storage));
}

ptrdiff_t THByteStorage_size(const THByteStorage* storage) {
  return guard(__func__, torch7::host_storage_size, ElementType::uint8, storage);
}

size_t THByteStorage_elementSize(void) {
  return guard(__func__, torch7::host_storage_element_size, ElementType::uint8);
}

uint8_t THByteStorage_get(const THByteStorage* storage, ptrdiff_t index) {
  uint8_t result{};
  guard(__func__, torch7::host_storage_get, ElementType::uint8, storage, index, &result);
  return result;
}

void THByteStorage_set(THByteStorage* storage, ptrdiff_t index, uint8_t value) {
  return guard(__func__, torch7::host_storage_set, ElementType::uint8, storage, index, &value);
}

THByteStorage* THByteStorage_new(void) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new, ElementType::uint8));
}

THByteStorage* THByteStorage_newWithSize(ptrdiff_t size) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new_with_size,
      ElementType::uint8, size));
}

THByteStorage* THByteStorage_newWithSize1(uint8_t a) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::uint8, &a, 1));
}

THByteStorage* THByteStorage_newWithSize2(uint8_t a, uint8_t b) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::uint8, std::array{a, b}.data(), 2));
}

THByteStorage* THByteStorage_newWithSize3(uint8_t a, uint8_t b, uint8_t c) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::uint8, std::array{a, b, c}.data(), 3));
}

THByteStorage* THByteStorage_newWithSize4(uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::uint8, std::array{a, b, c, d}.data(), 4));
}

THByteStorage* THByteStorage_newWithMapping(const char* file, ptrdiff_t size, int flags) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new_with_mapping,
      ElementType::uint8, file, size, flags));
}

THByteStorage* THByteStorage_newWithData(uint8_t* data, ptrdiff_t size) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new_with_data,
      ElementType::uint8, data, size));
}

THByteStorage* THByteStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context) {
  return static_cast<THByteStorage*>(guard(__func__, torch7::host_storage_new_with_allocator,
      ElementType::uint8, size, allocator, context));
}

THByteStorage* THByteStorage_newWithDataAndAllocator(uint8_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context) {
  return static_cast<THByteStorage*>(guard(__func__,
      torch7::host_storage_new_with_data_and_allocator, ElementType::uint8, data, size, allocator,
      context));
}

void THByteStorage_setFlag(THByteStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_set_flag, ElementType::uint8, storage, flag);
}

void THByteStorage_clearFlag(THByteStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_clear_flag, ElementType::uint8, storage, flag);
}

void THByteStorage_retain(THByteStorage* storage) {
  return guard(__func__, torch7::host_storage_retain, ElementType::uint8, storage);
}

void THByteStorage_free(THByteStorage* storage) {
  return guard(__func__, torch7::host_storage_free, ElementType::uint8, storage);
}

void THByteStorage_resize(THByteStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::host_storage_resize, ElementType::uint8, storage, size);
}

void THByteStorage_fill(THByteStorage* storage, uint8_t value) {
  return guard(__func__, torch7::host_storage_fill, ElementType::uint8, storage, &value);
}

void THByteStorage_swap(THByteStorage* storage, THByteStorage* other) {
  return guard(__func__, torch7::host_storage_swap, ElementType::uint8, storage, other);
}

void THByteStorage_rawCopy(THByteStorage* storage, uint8_t* source) {
  return guard(__func__, torch7::host_storage_raw_copy, ElementType::uint8, storage, source);
}

void THByteStorage_copy(THByteStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy, ElementType::uint8, storage, source);
}

void THByteStorage_copyByte(THByteStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::uint8, storage,
      ElementType::uint8, source);
}

void THByteStorage_copyChar(THByteStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::uint8, storage,
      ElementType::int8, source);
}

void THByteStorage_copyShort(THByteStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::uint8, storage,
      ElementType::int16, source);
}

void THByteStorage_copyInt(THByteStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::uint8, storage,
      ElementType::int32, source);
}

void THByteStorage_copyLong(THByteStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::uint8, storage,
      ElementType::int64, source);
}

void THByteStorage_copyHalf(THByteStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::uint8, storage,
      ElementType::float16, source);
}

void THByteStorage_copyFloat(THByteStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::uint8, storage,
      ElementType::float32, source);
}

void THByteStorage_copyDouble(THByteStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::uint8, storage,
      ElementType::float64, source);
}

int8_t* THCharStorage_data(const THCharStorage* storage) {
  return static_cast<int8_t*>(guard(__func__, torch7::host_storage_data, ElementType::int8,
      storage));
}

ptrdiff_t THCharStorage_size(const THCharStorage* storage) {
  return guard(__func__, torch7::host_storage_size, ElementType::int8, storage);
}

size_t THCharStorage_elementSize(void) {
  return guard(__func__, torch7::host_storage_element_size, ElementType::int8);
}

int8_t THCharStorage_get(const THCharStorage* storage, ptrdiff_t index) {
  int8_t result{};
  guard(__func__, torch7::host_storage_get, ElementType::int8, storage, index, &result);
  return result;
}

void THCharStorage_set(THCharStorage* storage, ptrdiff_t index, int8_t value) {
  return guard(__func__, torch7::host_storage_set, ElementType::int8, storage, index, &value);
}

THCharStorage* THCharStorage_new(void) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new, ElementType::int8));
}

THCharStorage* THCharStorage_newWithSize(ptrdiff_t size) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new_with_size,
      ElementType::int8, size));
}

THCharStorage* THCharStorage_newWithSize1(int8_t a) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int8, &a, 1));
}

THCharStorage* THCharStorage_newWithSize2(int8_t a, int8_t b) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int8, std::array{a, b}.data(), 2));
}

THCharStorage* THCharStorage_newWithSize3(int8_t a, int8_t b, int8_t c) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int8, std::array{a, b, c}.data(), 3));
}

THCharStorage* THCharStorage_newWithSize4(int8_t a, int8_t b, int8_t c, int8_t d) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int8, std::array{a, b, c, d}.data(), 4));
}

THCharStorage* THCharStorage_newWithMapping(const char* file, ptrdiff_t size, int flags) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new_with_mapping,
      ElementType::int8, file, size, flags));
}

THCharStorage* THCharStorage_newWithData(int8_t* data, ptrdiff_t size) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new_with_data,
      ElementType::int8, data, size));
}

THCharStorage* THCharStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context) {
  return static_cast<THCharStorage*>(guard(__func__, torch7::host_storage_new_with_allocator,
      ElementType::int8, size, allocator, context));
}

THCharStorage* THCharStorage_newWithDataAndAllocator(int8_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context) {
  return static_cast<THCharStorage*>(guard(__func__,
      torch7::host_storage_new_with_data_and_allocator, ElementType::int8, data, size, allocator,
      context));
}

void THCharStorage_setFlag(THCharStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_set_flag, ElementType::int8, storage, flag);
}

void THCharStorage_clearFlag(THCharStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_clear_flag, ElementType::int8, storage, flag);
}

void THCharStorage_retain(THCharStorage* storage) {
  return guard(__func__, torch7::host_storage_retain, ElementType::int8, storage);
}

void THCharStorage_free(THCharStorage* storage) {
  return guard(__func__, torch7::host_storage_free, ElementType::int8, storage);
}

void THCharStorage_resize(THCharStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::host_storage_resize, ElementType::int8, storage, size);
}

void THCharStorage_fill(THCharStorage* storage, int8_t value) {
  return guard(__func__, torch7::host_storage_fill, ElementType::int8, storage, &value);
}

void THCharStorage_swap(THCharStorage* storage, THCharStorage* other) {
  return guard(__func__, torch7::host_storage_swap, ElementType::int8, storage, other);
}

void THCharStorage_rawCopy(THCharStorage* storage, int8_t* source) {
  return guard(__func__, torch7::host_storage_raw_copy, ElementType::int8, storage, source);
}

void THCharStorage_copy(THCharStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy, ElementType::int8, storage, source);
}

void THCharStorage_copyByte(THCharStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int8, storage,
      ElementType::uint8, source);
}

void THCharStorage_copyChar(THCharStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int8, storage,
      ElementType::int8, source);
}

void THCharStorage_copyShort(THCharStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int8, storage,
      ElementType::int16, source);
}

void THCharStorage_copyInt(THCharStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int8, storage,
      ElementType::int32, source);
}

void THCharStorage_copyLong(THCharStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int8, storage,
      ElementType::int64, source);
}

void THCharStorage_copyHalf(THCharStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int8, storage,
      ElementType::float16, source);
}

void THCharStorage_copyFloat(THCharStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int8, storage,
      ElementType::float32, source);
}

void THCharStorage_copyDouble(THCharStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int8, storage,
      ElementType::float64, source);
}

int16_t* THShortStorage_data(const THShortStorage* storage) {
  return static_cast<int16_t*>(guard(__func__, torch7::host_storage_data, ElementType::int16,
      storage));
}

ptrdiff_t THShortStorage_size(const THShortStorage* storage) {
  return guard(__func__, torch7::host_storage_size, ElementType::int16, storage);
}

size_t THShortStorage_elementSize(void) {
  return guard(__func__, torch7::host_storage_element_size, ElementType::int16);
}

int16_t THShortStorage_get(const THShortStorage* storage, ptrdiff_t index) {
  int16_t result{};
  guard(__func__, torch7::host_storage_get, ElementType::int16, storage, index, &result);
  return result;
}

void THShortStorage_set(THShortStorage* storage, ptrdiff_t index, int16_t value) {
  return guard(__func__, torch7::host_storage_set, ElementType::int16, storage, index, &value);
}

THShortStorage* THShortStorage_new(void) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new,
      ElementType::int16));
}

THShortStorage* THShortStorage_newWithSize(ptrdiff_t size) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new_with_size,
      ElementType::int16, size));
}

THShortStorage* THShortStorage_newWithSize1(int16_t a) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int16, &a, 1));
}

THShortStorage* THShortStorage_newWithSize2(int16_t a, int16_t b) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int16, std::array{a, b}.data(), 2));
}

THShortStorage* THShortStorage_newWithSize3(int16_t a, int16_t b, int16_t c) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int16, std::array{a, b, c}.data(), 3));
}

THShortStorage* THShortStorage_newWithSize4(int16_t a, int16_t b, int16_t c, int16_t d) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int16, std::array{a, b, c, d}.data(), 4));
}

THShortStorage* THShortStorage_newWithMapping(const char* file, ptrdiff_t size, int flags) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new_with_mapping,
      ElementType::int16, file, size, flags));
}

THShortStorage* THShortStorage_newWithData(int16_t* data, ptrdiff_t size) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new_with_data,
      ElementType::int16, data, size));
}

THShortStorage* THShortStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context) {
  return static_cast<THShortStorage*>(guard(__func__, torch7::host_storage_new_with_allocator,
      ElementType::int16, size, allocator, context));
}

THShortStorage* THShortStorage_newWithDataAndAllocator(int16_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context) {
  return static_cast<THShortStorage*>(guard(__func__,
      torch7::host_storage_new_with_data_and_allocator, ElementType::int16, data, size, allocator,
      context));
}

void THShortStorage_setFlag(THShortStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_set_flag, ElementType::int16, storage, flag);
}

void THShortStorage_clearFlag(THShortStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_clear_flag, ElementType::int16, storage, flag);
}

void THShortStorage_retain(THShortStorage* storage) {
  return guard(__func__, torch7::host_storage_retain, ElementType::int16, storage);
}

void THShortStorage_free(THShortStorage* storage) {
  return guard(__func__, torch7::host_storage_free, ElementType::int16, storage);
}

void THShortStorage_resize(THShortStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::host_storage_resize, ElementType::int16, storage, size);
}

void THShortStorage_fill(THShortStorage* storage, int16_t value) {
  return guard(__func__, torch7::host_storage_fill, ElementType::int16, storage, &value);
}

void THShortStorage_swap(THShortStorage* storage, THShortStorage* other) {
  return guard(__func__, torch7::host_storage_swap, ElementType::int16, storage, other);
}

void THShortStorage_rawCopy(THShortStorage* storage, int16_t* source) {
  return guard(__func__, torch7::host_storage_raw_copy, ElementType::int16, storage, source);
}

void THShortStorage_copy(THShortStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy, ElementType::int16, storage, source);
}

void THShortStorage_copyByte(THShortStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int16, storage,
      ElementType::uint8, source);
}

void THShortStorage_copyChar(THShortStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int16, storage,
      ElementType::int8, source);
}

void THShortStorage_copyShort(THShortStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int16, storage,
      ElementType::int16, source);
}

void THShortStorage_copyInt(THShortStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int16, storage,
      ElementType::int32, source);
}

void THShortStorage_copyLong(THShortStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int16, storage,
      ElementType::int64, source);
}

void THShortStorage_copyHalf(THShortStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int16, storage,
      ElementType::float16, source);
}

void THShortStorage_copyFloat(THShortStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int16, storage,
      ElementType::float32, source);
}

void THShortStorage_copyDouble(THShortStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int16, storage,
      ElementType::float64, source);
}

int32_t* THIntStorage_data(const THIntStorage* storage) {
  return static_cast<int32_t*>(guard(__func__, torch7::host_storage_data, ElementType::int32,
      storage));
}

ptrdiff_t THIntStorage_size(const THIntStorage* storage) {
  return guard(__func__, torch7::host_storage_size, ElementType::int32, storage);
}

size_t THIntStorage_elementSize(void) {
  return guard(__func__, torch7::host_storage_element_size, ElementType::int32);
}

int32_t THIntStorage_get(const THIntStorage* storage, ptrdiff_t index) {
  int32_t result{};
  guard(__func__, torch7::host_storage_get, ElementType::int32, storage, index, &result);
  return result;
}

void THIntStorage_set(THIntStorage* storage, ptrdiff_t index, int32_t value) {
  return guard(__func__, torch7::host_storage_set, ElementType::int32, storage, index, &value);
}

THIntStorage* THIntStorage_new(void) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new, ElementType::int32));
}

THIntStorage* THIntStorage_newWithSize(ptrdiff_t size) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new_with_size,
      ElementType::int32, size));
}

THIntStorage* THIntStorage_newWithSize1(int32_t a) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int32, &a, 1));
}

THIntStorage* THIntStorage_newWithSize2(int32_t a, int32_t b) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int32, std::array{a, b}.data(), 2));
}

THIntStorage* THIntStorage_newWithSize3(int32_t a, int32_t b, int32_t c) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int32, std::array{a, b, c}.data(), 3));
}

THIntStorage* THIntStorage_newWithSize4(int32_t a, int32_t b, int32_t c, int32_t d) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int32, std::array{a, b, c, d}.data(), 4));
}

THIntStorage* THIntStorage_newWithMapping(const char* file, ptrdiff_t size, int flags) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new_with_mapping,
      ElementType::int32, file, size, flags));
}

THIntStorage* THIntStorage_newWithData(int32_t* data, ptrdiff_t size) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new_with_data,
      ElementType::int32, data, size));
}

THIntStorage* THIntStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator, void* context) {
  return static_cast<THIntStorage*>(guard(__func__, torch7::host_storage_new_with_allocator,
      ElementType::int32, size, allocator, context));
}

THIntStorage* THIntStorage_newWithDataAndAllocator(int32_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context) {
  return static_cast<THIntStorage*>(guard(__func__,
      torch7::host_storage_new_with_data_and_allocator, ElementType::int32, data, size, allocator,
      context));
}

void THIntStorage_setFlag(THIntStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_set_flag, ElementType::int32, storage, flag);
}

void THIntStorage_clearFlag(THIntStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_clear_flag, ElementType::int32, storage, flag);
}

void THIntStorage_retain(THIntStorage* storage) {
  return guard(__func__, torch7::host_storage_retain, ElementType::int32, storage);
}

void THIntStorage_free(THIntStorage* storage) {
  return guard(__func__, torch7::host_storage_free, ElementType::int32, storage);
}

void THIntStorage_resize(THIntStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::host_storage_resize, ElementType::int32, storage, size);
}

void THIntStorage_fill(THIntStorage* storage, int32_t value) {
  return guard(__func__, torch7::host_storage_fill, ElementType::int32, storage, &value);
}

void THIntStorage_swap(THIntStorage* storage, THIntStorage* other) {
  return guard(__func__, torch7::host_storage_swap, ElementType::int32, storage, other);
}

void THIntStorage_rawCopy(THIntStorage* storage, int32_t* source) {
  return guard(__func__, torch7::host_storage_raw_copy, ElementType::int32, storage, source);
}

void THIntStorage_copy(THIntStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy, ElementType::int32, storage, source);
}

void THIntStorage_copyByte(THIntStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int32, storage,
      ElementType::uint8, source);
}

void THIntStorage_copyChar(THIntStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int32, storage,
      ElementType::int8, source);
}

void THIntStorage_copyShort(THIntStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int32, storage,
      ElementType::int16, source);
}

void THIntStorage_copyInt(THIntStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int32, storage,
      ElementType::int32, source);
}

void THIntStorage_copyLong(THIntStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int32, storage,
      ElementType::int64, source);
}

void THIntStorage_copyHalf(THIntStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int32, storage,
      ElementType::float16, source);
}

void THIntStorage_copyFloat(THIntStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int32, storage,
      ElementType::float32, source);
}

void THIntStorage_copyDouble(THIntStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int32, storage,
      ElementType::float64, source);
}

int64_t* THLongStorage_data(const THLongStorage* storage) {
  return static_cast<int64_t*>(guard(__func__, torch7::host_storage_data, ElementType::int64,
      storage));
}

ptrdiff_t THLongStorage_size(const THLongStorage* storage) {
  return guard(__func__, torch7::host_storage_size, ElementType::int64, storage);
}

size_t THLongStorage_elementSize(void) {
  return guard(__func__, torch7::host_storage_element_size, ElementType::int64);
}

int64_t THLongStorage_get(const THLongStorage* storage, ptrdiff_t index) {
  int64_t result{};
  guard(__func__, torch7::host_storage_get, ElementType::int64, storage, index, &result);
  return result;
}

void THLongStorage_set(THLongStorage* storage, ptrdiff_t index, int64_t value) {
  return guard(__func__, torch7::host_storage_set, ElementType::int64, storage, index, &value);
}

THLongStorage* THLongStorage_new(void) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new, ElementType::int64));
}

THLongStorage* THLongStorage_newWithSize(ptrdiff_t size) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new_with_size,
      ElementType::int64, size));
}

THLongStorage* THLongStorage_newWithSize1(int64_t a) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int64, &a, 1));
}

THLongStorage* THLongStorage_newWithSize2(int64_t a, int64_t b) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int64, std::array{a, b}.data(), 2));
}

THLongStorage* THLongStorage_newWithSize3(int64_t a, int64_t b, int64_t c) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int64, std::array{a, b, c}.data(), 3));
}

THLongStorage* THLongStorage_newWithSize4(int64_t a, int64_t b, int64_t c, int64_t d) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::int64, std::array{a, b, c, d}.data(), 4));
}

THLongStorage* THLongStorage_newWithMapping(const char* file, ptrdiff_t size, int flags) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new_with_mapping,
      ElementType::int64, file, size, flags));
}

THLongStorage* THLongStorage_newWithData(int64_t* data, ptrdiff_t size) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new_with_data,
      ElementType::int64, data, size));
}

THLongStorage* THLongStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context) {
  return static_cast<THLongStorage*>(guard(__func__, torch7::host_storage_new_with_allocator,
      ElementType::int64, size, allocator, context));
}

THLongStorage* THLongStorage_newWithDataAndAllocator(int64_t* data, ptrdiff_t size,
    THAllocator* allocator, void* context) {
  return static_cast<THLongStorage*>(guard(__func__,
      torch7::host_storage_new_with_data_and_allocator, ElementType::int64, data, size, allocator,
      context));
}

void THLongStorage_setFlag(THLongStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_set_flag, ElementType::int64, storage, flag);
}

void THLongStorage_clearFlag(THLongStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_clear_flag, ElementType::int64, storage, flag);
}

void THLongStorage_retain(THLongStorage* storage) {
  return guard(__func__, torch7::host_storage_retain, ElementType::int64, storage);
}

void THLongStorage_free(THLongStorage* storage) {
  return guard(__func__, torch7::host_storage_free, ElementType::int64, storage);
}

void THLongStorage_resize(THLongStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::host_storage_resize, ElementType::int64, storage, size);
}

void THLongStorage_fill(THLongStorage* storage, int64_t value) {
  return guard(__func__, torch7::host_storage_fill, ElementType::int64, storage, &value);
}

void THLongStorage_swap(THLongStorage* storage, THLongStorage* other) {
  return guard(__func__, torch7::host_storage_swap, ElementType::int64, storage, other);
}

void THLongStorage_rawCopy(THLongStorage* storage, int64_t* source) {
  return guard(__func__, torch7::host_storage_raw_copy, ElementType::int64, storage, source);
}

void THLongStorage_copy(THLongStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy, ElementType::int64, storage, source);
}

void THLongStorage_copyByte(THLongStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int64, storage,
      ElementType::uint8, source);
}

void THLongStorage_copyChar(THLongStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int64, storage,
      ElementType::int8, source);
}

void THLongStorage_copyShort(THLongStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int64, storage,
      ElementType::int16, source);
}

void THLongStorage_copyInt(THLongStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int64, storage,
      ElementType::int32, source);
}

void THLongStorage_copyLong(THLongStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int64, storage,
      ElementType::int64, source);
}

void THLongStorage_copyHalf(THLongStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int64, storage,
      ElementType::float16, source);
}

void THLongStorage_copyFloat(THLongStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int64, storage,
      ElementType::float32, source);
}

void THLongStorage_copyDouble(THLongStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::int64, storage,
      ElementType::float64, source);
}

THHalf* THHalfStorage_data(const THHalfStorage* storage) {
  return static_cast<THHalf*>(guard(__func__, torch7::host_storage_data, ElementType::float16,
      storage));
}

ptrdiff_t THHalfStorage_size(const THHalfStorage* storage) {
  return guard(__func__, torch7::host_storage_size, ElementType::float16, storage);
}

size_t THHalfStorage_elementSize(void) {
  return guard(__func__, torch7::host_storage_element_size, ElementType::float16);
}

THHalf THHalfStorage_get(const THHalfStorage* storage, ptrdiff_t index) {
  THHalf result{};
  guard(__func__, torch7::host_storage_get, ElementType::float16, storage, index, &result);
  return result;
}

void THHalfStorage_set(THHalfStorage* storage, ptrdiff_t index, THHalf value) {
  return guard(__func__, torch7::host_storage_set, ElementType::float16, storage, index, &value);
}

THHalfStorage* THHalfStorage_new(void) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new,
      ElementType::float16));
}

THHalfStorage* THHalfStorage_newWithSize(ptrdiff_t size) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new_with_size,
      ElementType::float16, size));
}

THHalfStorage* THHalfStorage_newWithSize1(THHalf a) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float16, &a, 1));
}

THHalfStorage* THHalfStorage_newWithSize2(THHalf a, THHalf b) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float16, std::array{a, b}.data(), 2));
}

THHalfStorage* THHalfStorage_newWithSize3(THHalf a, THHalf b, THHalf c) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float16, std::array{a, b, c}.data(), 3));
}

THHalfStorage* THHalfStorage_newWithSize4(THHalf a, THHalf b, THHalf c, THHalf d) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float16, std::array{a, b, c, d}.data(), 4));
}

THHalfStorage* THHalfStorage_newWithMapping(const char* file, ptrdiff_t size, int flags) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new_with_mapping,
      ElementType::float16, file, size, flags));
}

THHalfStorage* THHalfStorage_newWithData(THHalf* data, ptrdiff_t size) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new_with_data,
      ElementType::float16, data, size));
}

THHalfStorage* THHalfStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context) {
  return static_cast<THHalfStorage*>(guard(__func__, torch7::host_storage_new_with_allocator,
      ElementType::float16, size, allocator, context));
}

THHalfStorage* THHalfStorage_newWithDataAndAllocator(THHalf* data, ptrdiff_t size,
    THAllocator* allocator, void* context) {
  return static_cast<THHalfStorage*>(guard(__func__,
      torch7::host_storage_new_with_data_and_allocator, ElementType::float16, data, size, allocator,
      context));
}

void THHalfStorage_setFlag(THHalfStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_set_flag, ElementType::float16, storage, flag);
}

void THHalfStorage_clearFlag(THHalfStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_clear_flag, ElementType::float16, storage, flag);
}

void THHalfStorage_retain(THHalfStorage* storage) {
  return guard(__func__, torch7::host_storage_retain, ElementType::float16, storage);
}

void THHalfStorage_free(THHalfStorage* storage) {
  return guard(__func__, torch7::host_storage_free, ElementType::float16, storage);
}

void THHalfStorage_resize(THHalfStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::host_storage_resize, ElementType::float16, storage, size);
}

void THHalfStorage_fill(THHalfStorage* storage, THHalf value) {
  return guard(__func__, torch7::host_storage_fill, ElementType::float16, storage, &value);
}

void THHalfStorage_swap(THHalfStorage* storage, THHalfStorage* other) {
  return guard(__func__, torch7::host_storage_swap, ElementType::float16, storage, other);
}

void THHalfStorage_rawCopy(THHalfStorage* storage, THHalf* source) {
  return guard(__func__, torch7::host_storage_raw_copy, ElementType::float16, storage, source);
}

void THHalfStorage_copy(THHalfStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy, ElementType::float16, storage, source);
}

void THHalfStorage_copyByte(THHalfStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float16, storage,
      ElementType::uint8, source);
}

void THHalfStorage_copyChar(THHalfStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float16, storage,
      ElementType::int8, source);
}

void THHalfStorage_copyShort(THHalfStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float16, storage,
      ElementType::int16, source);
}

void THHalfStorage_copyInt(THHalfStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float16, storage,
      ElementType::int32, source);
}

void THHalfStorage_copyLong(THHalfStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float16, storage,
      ElementType::int64, source);
}

void THHalfStorage_copyHalf(THHalfStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float16, storage,
      ElementType::float16, source);
}

void THHalfStorage_copyFloat(THHalfStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float16, storage,
      ElementType::float32, source);
}

void THHalfStorage_copyDouble(THHalfStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float16, storage,
      ElementType::float64, source);
}

float* THFloatStorage_data(const THFloatStorage* storage) {
  return static_cast<float*>(guard(__func__, torch7::host_storage_data, ElementType::float32,
      storage));
}

ptrdiff_t THFloatStorage_size(const THFloatStorage* storage) {
  return guard(__func__, torch7::host_storage_size, ElementType::float32, storage);
}

size_t THFloatStorage_elementSize(void) {
  return guard(__func__, torch7::host_storage_element_size, ElementType::float32);
}

float THFloatStorage_get(const THFloatStorage* storage, ptrdiff_t index) {
  float result{};
  guard(__func__, torch7::host_storage_get, ElementType::float32, storage, index, &result);
  return result;
}

void THFloatStorage_set(THFloatStorage* storage, ptrdiff_t index, float value) {
  return guard(__func__, torch7::host_storage_set, ElementType::float32, storage, index, &value);
}

THFloatStorage* THFloatStorage_new(void) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new,
      ElementType::float32));
}

THFloatStorage* THFloatStorage_newWithSize(ptrdiff_t size) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new_with_size,
      ElementType::float32, size));
}

THFloatStorage* THFloatStorage_newWithSize1(float a) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float32, &a, 1));
}

THFloatStorage* THFloatStorage_newWithSize2(float a, float b) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float32, std::array{a, b}.data(), 2));
}

THFloatStorage* THFloatStorage_newWithSize3(float a, float b, float c) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float32, std::array{a, b, c}.data(), 3));
}

THFloatStorage* THFloatStorage_newWithSize4(float a, float b, float c, float d) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float32, std::array{a, b, c, d}.data(), 4));
}

THFloatStorage* THFloatStorage_newWithMapping(const char* file, ptrdiff_t size, int flags) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new_with_mapping,
      ElementType::float32, file, size, flags));
}

THFloatStorage* THFloatStorage_newWithData(float* data, ptrdiff_t size) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new_with_data,
      ElementType::float32, data, size));
}

THFloatStorage* THFloatStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context) {
  return static_cast<THFloatStorage*>(guard(__func__, torch7::host_storage_new_with_allocator,
      ElementType::float32, size, allocator, context));
}

THFloatStorage* THFloatStorage_newWithDataAndAllocator(float* data, ptrdiff_t size,
    THAllocator* allocator, void* context) {
  return static_cast<THFloatStorage*>(guard(__func__,
      torch7::host_storage_new_with_data_and_allocator, ElementType::float32, data, size, allocator,
      context));
}

void THFloatStorage_setFlag(THFloatStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_set_flag, ElementType::float32, storage, flag);
}

void THFloatStorage_clearFlag(THFloatStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_clear_flag, ElementType::float32, storage, flag);
}

void THFloatStorage_retain(THFloatStorage* storage) {
  return guard(__func__, torch7::host_storage_retain, ElementType::float32, storage);
}

void THFloatStorage_free(THFloatStorage* storage) {
  return guard(__func__, torch7::host_storage_free, ElementType::float32, storage);
}

void THFloatStorage_resize(THFloatStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::host_storage_resize, ElementType::float32, storage, size);
}

void THFloatStorage_fill(THFloatStorage* storage, float value) {
  return guard(__func__, torch7::host_storage_fill, ElementType::float32, storage, &value);
}

void THFloatStorage_swap(THFloatStorage* storage, THFloatStorage* other) {
  return guard(__func__, torch7::host_storage_swap, ElementType::float32, storage, other);
}

void THFloatStorage_rawCopy(THFloatStorage* storage, float* source) {
  return guard(__func__, torch7::host_storage_raw_copy, ElementType::float32, storage, source);
}

void THFloatStorage_copy(THFloatStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy, ElementType::float32, storage, source);
}

void THFloatStorage_copyByte(THFloatStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float32, storage,
      ElementType::uint8, source);
}

void THFloatStorage_copyChar(THFloatStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float32, storage,
      ElementType::int8, source);
}

void THFloatStorage_copyShort(THFloatStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float32, storage,
      ElementType::int16, source);
}

void THFloatStorage_copyInt(THFloatStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float32, storage,
      ElementType::int32, source);
}

void THFloatStorage_copyLong(THFloatStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float32, storage,
      ElementType::int64, source);
}

void THFloatStorage_copyHalf(THFloatStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float32, storage,
      ElementType::float16, source);
}

void THFloatStorage_copyFloat(THFloatStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float32, storage,
      ElementType::float32, source);
}

void THFloatStorage_copyDouble(THFloatStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float32, storage,
      ElementType::float64, source);
}

double* THDoubleStorage_data(const THDoubleStorage* storage) {
  return static_cast<double*>(guard(__func__, torch7::host_storage_data, ElementType::float64,
      storage));
}

ptrdiff_t THDoubleStorage_size(const THDoubleStorage* storage) {
  return guard(__func__, torch7::host_storage_size, ElementType::float64, storage);
}

size_t THDoubleStorage_elementSize(void) {
  return guard(__func__, torch7::host_storage_element_size, ElementType::float64);
}

double THDoubleStorage_get(const THDoubleStorage* storage, ptrdiff_t index) {
  double result{};
  guard(__func__, torch7::host_storage_get, ElementType::float64, storage, index, &result);
  return result;
}

void THDoubleStorage_set(THDoubleStorage* storage, ptrdiff_t index, double value) {
  return guard(__func__, torch7::host_storage_set, ElementType::float64, storage, index, &value);
}

THDoubleStorage* THDoubleStorage_new(void) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new,
      ElementType::float64));
}

THDoubleStorage* THDoubleStorage_newWithSize(ptrdiff_t size) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new_with_size,
      ElementType::float64, size));
}

THDoubleStorage* THDoubleStorage_newWithSize1(double a) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float64, &a, 1));
}

THDoubleStorage* THDoubleStorage_newWithSize2(double a, double b) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float64, std::array{a, b}.data(), 2));
}

THDoubleStorage* THDoubleStorage_newWithSize3(double a, double b, double c) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float64, std::array{a, b, c}.data(), 3));
}

THDoubleStorage* THDoubleStorage_newWithSize4(double a, double b, double c, double d) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new_with_values,
      ElementType::float64, std::array{a, b, c, d}.data(), 4));
}

THDoubleStorage* THDoubleStorage_newWithMapping(const char* file, ptrdiff_t size, int flags) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new_with_mapping,
      ElementType::float64, file, size, flags));
}

THDoubleStorage* THDoubleStorage_newWithData(double* data, ptrdiff_t size) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new_with_data,
      ElementType::float64, data, size));
}

THDoubleStorage* THDoubleStorage_newWithAllocator(ptrdiff_t size, THAllocator* allocator,
    void* context) {
  return static_cast<THDoubleStorage*>(guard(__func__, torch7::host_storage_new_with_allocator,
      ElementType::float64, size, allocator, context));
}

THDoubleStorage* THDoubleStorage_newWithDataAndAllocator(double* data, ptrdiff_t size,
    THAllocator* allocator, void* context) {
  return static_cast<THDoubleStorage*>(guard(__func__,
      torch7::host_storage_new_with_data_and_allocator, ElementType::float64, data, size, allocator,
      context));
}

void THDoubleStorage_setFlag(THDoubleStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_set_flag, ElementType::float64, storage, flag);
}

void THDoubleStorage_clearFlag(THDoubleStorage* storage, char flag) {
  return guard(__func__, torch7::host_storage_clear_flag, ElementType::float64, storage, flag);
}

void THDoubleStorage_retain(THDoubleStorage* storage) {
  return guard(__func__, torch7::host_storage_retain, ElementType::float64, storage);
}

void THDoubleStorage_free(THDoubleStorage* storage) {
  return guard(__func__, torch7::host_storage_free, ElementType::float64, storage);
}

void THDoubleStorage_resize(THDoubleStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::host_storage_resize, ElementType::float64, storage, size);
}

void THDoubleStorage_fill(THDoubleStorage* storage, double value) {
  return guard(__func__, torch7::host_storage_fill, ElementType::float64, storage, &value);
}

void THDoubleStorage_swap(THDoubleStorage* storage, THDoubleStorage* other) {
  return guard(__func__, torch7::host_storage_swap, ElementType::float64, storage, other);
}

void THDoubleStorage_rawCopy(THDoubleStorage* storage, double* source) {
  return guard(__func__, torch7::host_storage_raw_copy, ElementType::float64, storage, source);
}

void THDoubleStorage_copy(THDoubleStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy, ElementType::float64, storage, source);
}

void THDoubleStorage_copyByte(THDoubleStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float64, storage,
      ElementType::uint8, source);
}

void THDoubleStorage_copyChar(THDoubleStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float64, storage,
      ElementType::int8, source);
}

void THDoubleStorage_copyShort(THDoubleStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float64, storage,
      ElementType::int16, source);
}

void THDoubleStorage_copyInt(THDoubleStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float64, storage,
      ElementType::int32, source);
}

void THDoubleStorage_copyLong(THDoubleStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float64, storage,
      ElementType::int64, source);
}

void THDoubleStorage_copyHalf(THDoubleStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float64, storage,
      ElementType::float16, source);
}

void THDoubleStorage_copyFloat(THDoubleStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float64, storage,
      ElementType::float32, source);
}

void THDoubleStorage_copyDouble(THDoubleStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_host, ElementType::float64, storage,
      ElementType::float64, source);
}

THDescBuff THLongStorage_sizeDesc(const THLongStorage* sizes) {
  return guard(__func__, torch7::long_storage_size_desc, sizes);
}

THLongStorage* THLongStorage_newInferSize(THLongStorage* sizes, ptrdiff_t elements) {
  return guard(__func__, torch7::long_storage_new_infer_size, sizes, elements);
}

int THLongStorage_inferSize2(THLongStorage* shape, int64_t* a, int64_t aRank, int64_t* b,
    int64_t bRank, char* message, int length) {
  return guard(__func__, torch7::long_storage_infer_size2, shape, a, aRank, b, bRank, message,
      length);
}

int THLongStorage_inferSizeN(THLongStorage* shape, int count, int64_t** shapes, int64_t* ranks,
    char* message, int length) {
  return guard(__func__, torch7::long_storage_infer_size_n, shape, count, shapes, ranks, message,
      length);
}

int THLongStorage_inferExpandGeometry(int64_t* sizes, int64_t* strides, int64_t rank,
    THLongStorage* target, int64_t** newSizes, int64_t** newStrides, char* message, int length) {
  return guard(__func__, torch7::long_storage_infer_expand_geometry, sizes, strides, rank, target,
      newSizes, newStrides, message, length);
}

THCDeviceAllocator* THCCachingAllocator_get(void) {
  return guard(__func__, torch7::caching_allocator_get);
}

void* THCCachingAllocator_getBaseAllocation(void* address, size_t* bytes) {
  return guard(__func__, torch7::caching_allocator_get_base_allocation, address, bytes);
}

void THCCachingAllocator_recordStream(void* address, THCStream* stream) {
  return guard(__func__, torch7::caching_allocator_record_stream, address, stream);
}

uint64_t THCCachingAllocator_currentMemoryAllocated(int device) {
  return guard(__func__, torch7::caching_allocator_current_memory_allocated, device);
}

uint64_t THCCachingAllocator_maxMemoryAllocated(int device) {
  return guard(__func__, torch7::caching_allocator_max_memory_allocated, device);
}

uint64_t THCCachingAllocator_currentMemoryCached(int device) {
  return guard(__func__, torch7::caching_allocator_current_memory_cached, device);
}

uint64_t THCCachingAllocator_maxMemoryCached(int device) {
  return guard(__func__, torch7::caching_allocator_max_memory_cached, device);
}

int THCCachingHostAllocator_recordEvent(void* block, THCStream* stream) {
  return guard(__func__, torch7::caching_host_allocator_record_event, block, stream);
}

void THCCachingHostAllocator_emptyCache(void) {
  return guard(__func__, torch7::caching_host_allocator_empty_cache);
}

THCState* THCState_alloc(void) {
  return guard(__func__, torch7::state_alloc);
}

void THCState_free(THCState* state) {
  return guard(__func__, torch7::state_free, state);
}

void THCudaInit(THCState* state) {
  return guard(__func__, torch7::cuda_init, state);
}

void THCudaShutdown(THCState* state) {
  return guard(__func__, torch7::cuda_shutdown, state);
}

void THCMagma_init(THCState* state) {
  return guard(__func__, torch7::magma_init, state);
}

void THCSetGCHandler(THCState* state, THGCHandlerFunction handler, void* data) {
  return guard(__func__, torch7::state_set_gc_handler, state, handler, data);
}

void THCHeapUpdate(THCState* state, ptrdiff_t bytes) {
  return guard(__func__, torch7::state_heap_update, state, bytes);
}

int THCState_getNumDevices(THCState* state) {
  return guard(__func__, torch7::state_get_num_devices, state);
}

int THCState_getDevice(THCState* state) {
  return guard(__func__, torch7::state_get_device, state);
}

void THCState_setDevice(THCState* state, int device) {
  return guard(__func__, torch7::state_set_device, state, device);
}

void THCState_synchronize(THCState* state) {
  return guard(__func__, torch7::state_synchronize, state);
}

int THCState_getPeerToPeerAccess(THCState* state, int from, int to) {
  return guard(__func__, torch7::state_get_peer_to_peer_access, state, from, to);
}

void THCState_setPeerToPeerAccess(THCState* state, int from, int to, int enable) {
  return guard(__func__, torch7::state_set_peer_to_peer_access, state, from, to, enable);
}

int THCState_getKernelPeerToPeerAccessEnabled(THCState* state) {
  return guard(__func__, torch7::state_get_kernel_peer_to_peer_access_enabled, state);
}

void THCState_setKernelPeerToPeerAccessEnabled(THCState* state, int enable) {
  return guard(__func__, torch7::state_set_kernel_peer_to_peer_access_enabled, state, enable);
}

void THCState_reserveStreams(THCState* state, int count, int nonBlocking) {
  return guard(__func__, torch7::state_reserve_streams, state, count, nonBlocking);
}

int THCState_getNumStreams(THCState* state) {
  return guard(__func__, torch7::state_get_num_streams, state);
}

THCStream* THCState_getStream(THCState* state) {
  return guard(__func__, torch7::state_get_stream, state);
}

void THCState_setStream(THCState* state, THCStream* stream) {
  return guard(__func__, torch7::state_set_stream, state, stream);
}

struct CUstream_st* THCState_getCurrentStream(THCState* state) {
  return guard(__func__, torch7::state_get_current_stream, state);
}

struct CUstream_st* THCState_getCurrentStreamOnDevice(THCState* state, int device) {
  return guard(__func__, torch7::state_get_current_stream_on_device, state, device);
}

struct CUstream_st* THCState_getDeviceStream(THCState* state, int device, int index) {
  return guard(__func__, torch7::state_get_device_stream, state, device, index);
}

int THCState_getCurrentStreamIndex(THCState* state) {
  return guard(__func__, torch7::state_get_current_stream_index, state);
}

void THCState_setCurrentStreamIndex(THCState* state, int index) {
  return guard(__func__, torch7::state_set_current_stream_index, state, index);
}

void THCState_reserveBlasHandles(THCState* state, int count) {
  return guard(__func__, torch7::state_reserve_blas_handles, state, count);
}

int THCState_getNumBlasHandles(THCState* state) {
  return guard(__func__, torch7::state_get_num_blas_handles, state);
}

int THCState_getCurrentBlasHandleIndex(THCState* state) {
  return guard(__func__, torch7::state_get_current_blas_handle_index, state);
}

void THCState_setCurrentBlasHandleIndex(THCState* state, int index) {
  return guard(__func__, torch7::state_set_current_blas_handle_index, state, index);
}

struct cublasContext* THCState_getCurrentBlasHandle(THCState* state) {
  return guard(__func__, torch7::state_get_current_blas_handle, state);
}

struct cublasContext* THCState_getDeviceBlasHandle(THCState* state, int device, int index) {
  return guard(__func__, torch7::state_get_device_blas_handle, state, device, index);
}

void THCState_reserveSparseHandles(THCState* state, int count) {
  return guard(__func__, torch7::state_reserve_sparse_handles, state, count);
}

int THCState_getNumSparseHandles(THCState* state) {
  return guard(__func__, torch7::state_get_num_sparse_handles, state);
}

int THCState_getCurrentSparseHandleIndex(THCState* state) {
  return guard(__func__, torch7::state_get_current_sparse_handle_index, state);
}

void THCState_setCurrentSparseHandleIndex(THCState* state, int index) {
  return guard(__func__, torch7::state_set_current_sparse_handle_index, state, index);
}

struct cusparseContext* THCState_getCurrentSparseHandle(THCState* state) {
  return guard(__func__, torch7::state_get_current_sparse_handle, state);
}

struct cusparseContext* THCState_getDeviceSparseHandle(THCState* state, int device, int index) {
  return guard(__func__, torch7::state_get_device_sparse_handle, state, device, index);
}

void* THCState_getCurrentDeviceScratchSpace(THCState* state) {
  return guard(__func__, torch7::state_get_current_device_scratch_space, state);
}

void* THCState_getDeviceScratchSpace(THCState* state, int device, int stream) {
  return guard(__func__, torch7::state_get_device_scratch_space, state, device, stream);
}

size_t THCState_getCurrentDeviceScratchSpaceSize(THCState* state) {
  return guard(__func__, torch7::state_get_current_device_scratch_space_size, state);
}

size_t THCState_getDeviceScratchSpaceSize(THCState* state, int device) {
  return guard(__func__, torch7::state_get_device_scratch_space_size, state, device);
}

THCDeviceAllocator* THCState_getDeviceAllocator(THCState* state) {
  return guard(__func__, torch7::state_get_device_allocator, state);
}

void THCState_setDeviceAllocator(THCState* state, THCDeviceAllocator* allocator) {
  return guard(__func__, torch7::state_set_device_allocator, state, allocator);
}

int THCudaMalloc(THCState* state, void** block, size_t bytes) {
  return guard(__func__, torch7::cuda_malloc, state, block, bytes);
}

int THCudaFree(THCState* state, void* block) {
  return guard(__func__, torch7::cuda_free, state, block);
}

int THCudaMemGetInfo(THCState* state, size_t* freeBytes, size_t* totalBytes) {
  return guard(__func__, torch7::cuda_mem_get_info, state, freeBytes, totalBytes);
}

int THCudaMemGetInfoCached(THCState* state, size_t* freeBytes, size_t* totalBytes,
    size_t* largestBytes) {
  return guard(__func__, torch7::cuda_mem_get_info_cached, state, freeBytes, totalBytes,
      largestBytes);
}

THAllocator* THCState_getCudaHostAllocator(THCState* state) {
  return guard(__func__, torch7::state_get_cuda_host_allocator, state);
}

THAllocator* THCState_getCudaUVAAllocator(THCState* state) {
  return guard(__func__, torch7::state_get_cuda_uva_allocator, state);
}

int THCState_isCachingAllocatorEnabled(THCState* state) {
  return guard(__func__, torch7::state_is_caching_allocator_enabled, state);
}

void* THCudaHostAlloc(THCState* state, size_t bytes) {
  return guard(__func__, torch7::cuda_host_alloc, state, bytes);
}

void THCudaHostFree(THCState* state, void* block) {
  return guard(__func__, torch7::cuda_host_free, state, block);
}

void THCudaHostRecord(THCState* state, void* block) {
  return guard(__func__, torch7::cuda_host_record, state, block);
}

uint8_t* THCByteStorage_data(THCState* state, const THCByteStorage* storage) {
  return static_cast<uint8_t*>(guard(__func__, torch7::device_storage_data, ElementType::uint8,
      state, storage));
}

ptrdiff_t THCByteStorage_size(THCState* state, const THCByteStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::uint8, state, storage);
}

int THCByteStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::uint8, state);
}

uint8_t THCByteStorage_get(THCState* state, const THCByteStorage* storage, ptrdiff_t index) {
  uint8_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::uint8, state, storage, index, &result);
  return result;
}

void THCByteStorage_set(THCState* state, THCByteStorage* storage, ptrdiff_t index, uint8_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::uint8, state, storage, index,
      &value);
}

int THCByteStorage_getDevice(THCState* state, const THCByteStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::uint8, state, storage);
}

THCByteStorage* THCByteStorage_new(THCState* state) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::uint8, state));
}

THCByteStorage* THCByteStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::uint8, state, size));
}

THCByteStorage* THCByteStorage_newWithSize1(THCState* state, uint8_t a) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::uint8, state, &a, 1));
}

THCByteStorage* THCByteStorage_newWithSize2(THCState* state, uint8_t a, uint8_t b) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::uint8, state, std::array{a, b}.data(), 2));
}

THCByteStorage* THCByteStorage_newWithSize3(THCState* state, uint8_t a, uint8_t b, uint8_t c) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::uint8, state, std::array{a, b, c}.data(), 3));
}

THCByteStorage* THCByteStorage_newWithSize4(THCState* state, uint8_t a, uint8_t b, uint8_t c,
    uint8_t d) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::uint8, state, std::array{a, b, c, d}.data(), 4));
}

THCByteStorage* THCByteStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::uint8, state, file, size, flags));
}

THCByteStorage* THCByteStorage_newWithData(THCState* state, uint8_t* data, ptrdiff_t size) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::uint8, state, data, size));
}

THCByteStorage* THCByteStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::uint8, state, size, allocator, context));
}

THCByteStorage* THCByteStorage_newWithDataAndAllocator(THCState* state, uint8_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCByteStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::uint8, state, data, size,
      allocator, context));
}

void THCByteStorage_setFlag(THCState* state, THCByteStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::uint8, state, storage, flag);
}

void THCByteStorage_clearFlag(THCState* state, THCByteStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::uint8, state, storage,
      flag);
}

void THCByteStorage_retain(THCState* state, THCByteStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::uint8, state, storage);
}

void THCByteStorage_free(THCState* state, THCByteStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::uint8, state, storage);
}

void THCByteStorage_resize(THCState* state, THCByteStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::uint8, state, storage, size);
}

void THCByteStorage_fill(THCState* state, THCByteStorage* storage, uint8_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::uint8, state, storage, &value);
}

uint8_t* THCudaByteStorage_data(THCState* state, const THCByteStorage* storage) {
  return static_cast<uint8_t*>(guard(__func__, torch7::device_storage_data, ElementType::uint8,
      state, storage));
}

ptrdiff_t THCudaByteStorage_size(THCState* state, const THCByteStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::uint8, state, storage);
}

int THCudaByteStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::uint8, state);
}

uint8_t THCudaByteStorage_get(THCState* state, const THCByteStorage* storage, ptrdiff_t index) {
  uint8_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::uint8, state, storage, index, &result);
  return result;
}

void THCudaByteStorage_set(THCState* state, THCByteStorage* storage, ptrdiff_t index,
    uint8_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::uint8, state, storage, index,
      &value);
}

int THCudaByteStorage_getDevice(THCState* state, const THCByteStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::uint8, state, storage);
}

THCByteStorage* THCudaByteStorage_new(THCState* state) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::uint8, state));
}

THCByteStorage* THCudaByteStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::uint8, state, size));
}

THCByteStorage* THCudaByteStorage_newWithSize1(THCState* state, uint8_t a) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::uint8, state, &a, 1));
}

THCByteStorage* THCudaByteStorage_newWithSize2(THCState* state, uint8_t a, uint8_t b) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::uint8, state, std::array{a, b}.data(), 2));
}

THCByteStorage* THCudaByteStorage_newWithSize3(THCState* state, uint8_t a, uint8_t b, uint8_t c) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::uint8, state, std::array{a, b, c}.data(), 3));
}

THCByteStorage* THCudaByteStorage_newWithSize4(THCState* state, uint8_t a, uint8_t b, uint8_t c,
    uint8_t d) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::uint8, state, std::array{a, b, c, d}.data(), 4));
}

THCByteStorage* THCudaByteStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::uint8, state, file, size, flags));
}

THCByteStorage* THCudaByteStorage_newWithData(THCState* state, uint8_t* data, ptrdiff_t size) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::uint8, state, data, size));
}

THCByteStorage* THCudaByteStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCByteStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::uint8, state, size, allocator, context));
}

THCByteStorage* THCudaByteStorage_newWithDataAndAllocator(THCState* state, uint8_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCByteStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::uint8, state, data, size,
      allocator, context));
}

void THCudaByteStorage_setFlag(THCState* state, THCByteStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::uint8, state, storage, flag);
}

void THCudaByteStorage_clearFlag(THCState* state, THCByteStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::uint8, state, storage,
      flag);
}

void THCudaByteStorage_retain(THCState* state, THCByteStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::uint8, state, storage);
}

void THCudaByteStorage_free(THCState* state, THCByteStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::uint8, state, storage);
}

void THCudaByteStorage_resize(THCState* state, THCByteStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::uint8, state, storage, size);
}

void THCudaByteStorage_fill(THCState* state, THCByteStorage* storage, uint8_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::uint8, state, storage, &value);
}

int8_t* THCCharStorage_data(THCState* state, const THCCharStorage* storage) {
  return static_cast<int8_t*>(guard(__func__, torch7::device_storage_data, ElementType::int8, state,
      storage));
}

ptrdiff_t THCCharStorage_size(THCState* state, const THCCharStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::int8, state, storage);
}

int THCCharStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::int8, state);
}

int8_t THCCharStorage_get(THCState* state, const THCCharStorage* storage, ptrdiff_t index) {
  int8_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::int8, state, storage, index, &result);
  return result;
}

void THCCharStorage_set(THCState* state, THCCharStorage* storage, ptrdiff_t index, int8_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::int8, state, storage, index,
      &value);
}

int THCCharStorage_getDevice(THCState* state, const THCCharStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::int8, state, storage);
}

THCCharStorage* THCCharStorage_new(THCState* state) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new, ElementType::int8,
      state));
}

THCCharStorage* THCCharStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::int8, state, size));
}

THCCharStorage* THCCharStorage_newWithSize1(THCState* state, int8_t a) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int8, state, &a, 1));
}

THCCharStorage* THCCharStorage_newWithSize2(THCState* state, int8_t a, int8_t b) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int8, state, std::array{a, b}.data(), 2));
}

THCCharStorage* THCCharStorage_newWithSize3(THCState* state, int8_t a, int8_t b, int8_t c) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int8, state, std::array{a, b, c}.data(), 3));
}

THCCharStorage* THCCharStorage_newWithSize4(THCState* state, int8_t a, int8_t b, int8_t c,
    int8_t d) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int8, state, std::array{a, b, c, d}.data(), 4));
}

THCCharStorage* THCCharStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::int8, state, file, size, flags));
}

THCCharStorage* THCCharStorage_newWithData(THCState* state, int8_t* data, ptrdiff_t size) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::int8, state, data, size));
}

THCCharStorage* THCCharStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::int8, state, size, allocator, context));
}

THCCharStorage* THCCharStorage_newWithDataAndAllocator(THCState* state, int8_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCCharStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::int8, state, data, size,
      allocator, context));
}

void THCCharStorage_setFlag(THCState* state, THCCharStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::int8, state, storage, flag);
}

void THCCharStorage_clearFlag(THCState* state, THCCharStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::int8, state, storage,
      flag);
}

void THCCharStorage_retain(THCState* state, THCCharStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::int8, state, storage);
}

void THCCharStorage_free(THCState* state, THCCharStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::int8, state, storage);
}

void THCCharStorage_resize(THCState* state, THCCharStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::int8, state, storage, size);
}

void THCCharStorage_fill(THCState* state, THCCharStorage* storage, int8_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::int8, state, storage, &value);
}

int8_t* THCudaCharStorage_data(THCState* state, const THCCharStorage* storage) {
  return static_cast<int8_t*>(guard(__func__, torch7::device_storage_data, ElementType::int8, state,
      storage));
}

ptrdiff_t THCudaCharStorage_size(THCState* state, const THCCharStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::int8, state, storage);
}

int THCudaCharStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::int8, state);
}

int8_t THCudaCharStorage_get(THCState* state, const THCCharStorage* storage, ptrdiff_t index) {
  int8_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::int8, state, storage, index, &result);
  return result;
}

void THCudaCharStorage_set(THCState* state, THCCharStorage* storage, ptrdiff_t index,
    int8_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::int8, state, storage, index,
      &value);
}

int THCudaCharStorage_getDevice(THCState* state, const THCCharStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::int8, state, storage);
}

THCCharStorage* THCudaCharStorage_new(THCState* state) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new, ElementType::int8,
      state));
}

THCCharStorage* THCudaCharStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::int8, state, size));
}

THCCharStorage* THCudaCharStorage_newWithSize1(THCState* state, int8_t a) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int8, state, &a, 1));
}

THCCharStorage* THCudaCharStorage_newWithSize2(THCState* state, int8_t a, int8_t b) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int8, state, std::array{a, b}.data(), 2));
}

THCCharStorage* THCudaCharStorage_newWithSize3(THCState* state, int8_t a, int8_t b, int8_t c) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int8, state, std::array{a, b, c}.data(), 3));
}

THCCharStorage* THCudaCharStorage_newWithSize4(THCState* state, int8_t a, int8_t b, int8_t c,
    int8_t d) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int8, state, std::array{a, b, c, d}.data(), 4));
}

THCCharStorage* THCudaCharStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::int8, state, file, size, flags));
}

THCCharStorage* THCudaCharStorage_newWithData(THCState* state, int8_t* data, ptrdiff_t size) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::int8, state, data, size));
}

THCCharStorage* THCudaCharStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCCharStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::int8, state, size, allocator, context));
}

THCCharStorage* THCudaCharStorage_newWithDataAndAllocator(THCState* state, int8_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCCharStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::int8, state, data, size,
      allocator, context));
}

void THCudaCharStorage_setFlag(THCState* state, THCCharStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::int8, state, storage, flag);
}

void THCudaCharStorage_clearFlag(THCState* state, THCCharStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::int8, state, storage,
      flag);
}

void THCudaCharStorage_retain(THCState* state, THCCharStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::int8, state, storage);
}

void THCudaCharStorage_free(THCState* state, THCCharStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::int8, state, storage);
}

void THCudaCharStorage_resize(THCState* state, THCCharStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::int8, state, storage, size);
}

void THCudaCharStorage_fill(THCState* state, THCCharStorage* storage, int8_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::int8, state, storage, &value);
}

int16_t* THCShortStorage_data(THCState* state, const THCShortStorage* storage) {
  return static_cast<int16_t*>(guard(__func__, torch7::device_storage_data, ElementType::int16,
      state, storage));
}

ptrdiff_t THCShortStorage_size(THCState* state, const THCShortStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::int16, state, storage);
}

int THCShortStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::int16, state);
}

int16_t THCShortStorage_get(THCState* state, const THCShortStorage* storage, ptrdiff_t index) {
  int16_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::int16, state, storage, index, &result);
  return result;
}

void THCShortStorage_set(THCState* state, THCShortStorage* storage, ptrdiff_t index,
    int16_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::int16, state, storage, index,
      &value);
}

int THCShortStorage_getDevice(THCState* state, const THCShortStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::int16, state, storage);
}

THCShortStorage* THCShortStorage_new(THCState* state) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::int16, state));
}

THCShortStorage* THCShortStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::int16, state, size));
}

THCShortStorage* THCShortStorage_newWithSize1(THCState* state, int16_t a) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int16, state, &a, 1));
}

THCShortStorage* THCShortStorage_newWithSize2(THCState* state, int16_t a, int16_t b) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int16, state, std::array{a, b}.data(), 2));
}

THCShortStorage* THCShortStorage_newWithSize3(THCState* state, int16_t a, int16_t b, int16_t c) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int16, state, std::array{a, b, c}.data(), 3));
}

THCShortStorage* THCShortStorage_newWithSize4(THCState* state, int16_t a, int16_t b, int16_t c,
    int16_t d) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int16, state, std::array{a, b, c, d}.data(), 4));
}

THCShortStorage* THCShortStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::int16, state, file, size, flags));
}

THCShortStorage* THCShortStorage_newWithData(THCState* state, int16_t* data, ptrdiff_t size) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::int16, state, data, size));
}

THCShortStorage* THCShortStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::int16, state, size, allocator, context));
}

THCShortStorage* THCShortStorage_newWithDataAndAllocator(THCState* state, int16_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCShortStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::int16, state, data, size,
      allocator, context));
}

void THCShortStorage_setFlag(THCState* state, THCShortStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::int16, state, storage, flag);
}

void THCShortStorage_clearFlag(THCState* state, THCShortStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::int16, state, storage,
      flag);
}

void THCShortStorage_retain(THCState* state, THCShortStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::int16, state, storage);
}

void THCShortStorage_free(THCState* state, THCShortStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::int16, state, storage);
}

void THCShortStorage_resize(THCState* state, THCShortStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::int16, state, storage, size);
}

void THCShortStorage_fill(THCState* state, THCShortStorage* storage, int16_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::int16, state, storage, &value);
}

int16_t* THCudaShortStorage_data(THCState* state, const THCShortStorage* storage) {
  return static_cast<int16_t*>(guard(__func__, torch7::device_storage_data, ElementType::int16,
      state, storage));
}

ptrdiff_t THCudaShortStorage_size(THCState* state, const THCShortStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::int16, state, storage);
}

int THCudaShortStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::int16, state);
}

int16_t THCudaShortStorage_get(THCState* state, const THCShortStorage* storage, ptrdiff_t index) {
  int16_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::int16, state, storage, index, &result);
  return result;
}

void THCudaShortStorage_set(THCState* state, THCShortStorage* storage, ptrdiff_t index,
    int16_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::int16, state, storage, index,
      &value);
}

int THCudaShortStorage_getDevice(THCState* state, const THCShortStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::int16, state, storage);
}

THCShortStorage* THCudaShortStorage_new(THCState* state) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::int16, state));
}

THCShortStorage* THCudaShortStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::int16, state, size));
}

THCShortStorage* THCudaShortStorage_newWithSize1(THCState* state, int16_t a) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int16, state, &a, 1));
}

THCShortStorage* THCudaShortStorage_newWithSize2(THCState* state, int16_t a, int16_t b) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int16, state, std::array{a, b}.data(), 2));
}

THCShortStorage* THCudaShortStorage_newWithSize3(THCState* state, int16_t a, int16_t b, int16_t c) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int16, state, std::array{a, b, c}.data(), 3));
}

THCShortStorage* THCudaShortStorage_newWithSize4(THCState* state, int16_t a, int16_t b, int16_t c,
    int16_t d) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int16, state, std::array{a, b, c, d}.data(), 4));
}

THCShortStorage* THCudaShortStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::int16, state, file, size, flags));
}

THCShortStorage* THCudaShortStorage_newWithData(THCState* state, int16_t* data, ptrdiff_t size) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::int16, state, data, size));
}

THCShortStorage* THCudaShortStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCShortStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::int16, state, size, allocator, context));
}

THCShortStorage* THCudaShortStorage_newWithDataAndAllocator(THCState* state, int16_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCShortStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::int16, state, data, size,
      allocator, context));
}

void THCudaShortStorage_setFlag(THCState* state, THCShortStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::int16, state, storage, flag);
}

void THCudaShortStorage_clearFlag(THCState* state, THCShortStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::int16, state, storage,
      flag);
}

void THCudaShortStorage_retain(THCState* state, THCShortStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::int16, state, storage);
}

void THCudaShortStorage_free(THCState* state, THCShortStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::int16, state, storage);
}

void THCudaShortStorage_resize(THCState* state, THCShortStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::int16, state, storage, size);
}

void THCudaShortStorage_fill(THCState* state, THCShortStorage* storage, int16_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::int16, state, storage, &value);
}

int32_t* THCIntStorage_data(THCState* state, const THCIntStorage* storage) {
  return static_cast<int32_t*>(guard(__func__, torch7::device_storage_data, ElementType::int32,
      state, storage));
}

ptrdiff_t THCIntStorage_size(THCState* state, const THCIntStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::int32, state, storage);
}

int THCIntStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::int32, state);
}

int32_t THCIntStorage_get(THCState* state, const THCIntStorage* storage, ptrdiff_t index) {
  int32_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::int32, state, storage, index, &result);
  return result;
}

void THCIntStorage_set(THCState* state, THCIntStorage* storage, ptrdiff_t index, int32_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::int32, state, storage, index,
      &value);
}

int THCIntStorage_getDevice(THCState* state, const THCIntStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::int32, state, storage);
}

THCIntStorage* THCIntStorage_new(THCState* state) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new, ElementType::int32,
      state));
}

THCIntStorage* THCIntStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::int32, state, size));
}

THCIntStorage* THCIntStorage_newWithSize1(THCState* state, int32_t a) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int32, state, &a, 1));
}

THCIntStorage* THCIntStorage_newWithSize2(THCState* state, int32_t a, int32_t b) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int32, state, std::array{a, b}.data(), 2));
}

THCIntStorage* THCIntStorage_newWithSize3(THCState* state, int32_t a, int32_t b, int32_t c) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int32, state, std::array{a, b, c}.data(), 3));
}

THCIntStorage* THCIntStorage_newWithSize4(THCState* state, int32_t a, int32_t b, int32_t c,
    int32_t d) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int32, state, std::array{a, b, c, d}.data(), 4));
}

THCIntStorage* THCIntStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::int32, state, file, size, flags));
}

THCIntStorage* THCIntStorage_newWithData(THCState* state, int32_t* data, ptrdiff_t size) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::int32, state, data, size));
}

THCIntStorage* THCIntStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::int32, state, size, allocator, context));
}

THCIntStorage* THCIntStorage_newWithDataAndAllocator(THCState* state, int32_t* data, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCIntStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::int32, state, data, size,
      allocator, context));
}

void THCIntStorage_setFlag(THCState* state, THCIntStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::int32, state, storage, flag);
}

void THCIntStorage_clearFlag(THCState* state, THCIntStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::int32, state, storage,
      flag);
}

void THCIntStorage_retain(THCState* state, THCIntStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::int32, state, storage);
}

void THCIntStorage_free(THCState* state, THCIntStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::int32, state, storage);
}

void THCIntStorage_resize(THCState* state, THCIntStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::int32, state, storage, size);
}

void THCIntStorage_fill(THCState* state, THCIntStorage* storage, int32_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::int32, state, storage, &value);
}

int32_t* THCudaIntStorage_data(THCState* state, const THCIntStorage* storage) {
  return static_cast<int32_t*>(guard(__func__, torch7::device_storage_data, ElementType::int32,
      state, storage));
}

ptrdiff_t THCudaIntStorage_size(THCState* state, const THCIntStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::int32, state, storage);
}

int THCudaIntStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::int32, state);
}

int32_t THCudaIntStorage_get(THCState* state, const THCIntStorage* storage, ptrdiff_t index) {
  int32_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::int32, state, storage, index, &result);
  return result;
}

void THCudaIntStorage_set(THCState* state, THCIntStorage* storage, ptrdiff_t index, int32_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::int32, state, storage, index,
      &value);
}

int THCudaIntStorage_getDevice(THCState* state, const THCIntStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::int32, state, storage);
}

THCIntStorage* THCudaIntStorage_new(THCState* state) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new, ElementType::int32,
      state));
}

THCIntStorage* THCudaIntStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::int32, state, size));
}

THCIntStorage* THCudaIntStorage_newWithSize1(THCState* state, int32_t a) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int32, state, &a, 1));
}

THCIntStorage* THCudaIntStorage_newWithSize2(THCState* state, int32_t a, int32_t b) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int32, state, std::array{a, b}.data(), 2));
}

THCIntStorage* THCudaIntStorage_newWithSize3(THCState* state, int32_t a, int32_t b, int32_t c) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int32, state, std::array{a, b, c}.data(), 3));
}

THCIntStorage* THCudaIntStorage_newWithSize4(THCState* state, int32_t a, int32_t b, int32_t c,
    int32_t d) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int32, state, std::array{a, b, c, d}.data(), 4));
}

THCIntStorage* THCudaIntStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::int32, state, file, size, flags));
}

THCIntStorage* THCudaIntStorage_newWithData(THCState* state, int32_t* data, ptrdiff_t size) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::int32, state, data, size));
}

THCIntStorage* THCudaIntStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCIntStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::int32, state, size, allocator, context));
}

THCIntStorage* THCudaIntStorage_newWithDataAndAllocator(THCState* state, int32_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCIntStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::int32, state, data, size,
      allocator, context));
}

void THCudaIntStorage_setFlag(THCState* state, THCIntStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::int32, state, storage, flag);
}

void THCudaIntStorage_clearFlag(THCState* state, THCIntStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::int32, state, storage,
      flag);
}

void THCudaIntStorage_retain(THCState* state, THCIntStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::int32, state, storage);
}

void THCudaIntStorage_free(THCState* state, THCIntStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::int32, state, storage);
}

void THCudaIntStorage_resize(THCState* state, THCIntStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::int32, state, storage, size);
}

void THCudaIntStorage_fill(THCState* state, THCIntStorage* storage, int32_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::int32, state, storage, &value);
}

int64_t* THCLongStorage_data(THCState* state, const THCLongStorage* storage) {
  return static_cast<int64_t*>(guard(__func__, torch7::device_storage_data, ElementType::int64,
      state, storage));
}

ptrdiff_t THCLongStorage_size(THCState* state, const THCLongStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::int64, state, storage);
}

int THCLongStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::int64, state);
}

int64_t THCLongStorage_get(THCState* state, const THCLongStorage* storage, ptrdiff_t index) {
  int64_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::int64, state, storage, index, &result);
  return result;
}

void THCLongStorage_set(THCState* state, THCLongStorage* storage, ptrdiff_t index, int64_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::int64, state, storage, index,
      &value);
}

int THCLongStorage_getDevice(THCState* state, const THCLongStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::int64, state, storage);
}

THCLongStorage* THCLongStorage_new(THCState* state) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::int64, state));
}

THCLongStorage* THCLongStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::int64, state, size));
}

THCLongStorage* THCLongStorage_newWithSize1(THCState* state, int64_t a) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int64, state, &a, 1));
}

THCLongStorage* THCLongStorage_newWithSize2(THCState* state, int64_t a, int64_t b) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int64, state, std::array{a, b}.data(), 2));
}

THCLongStorage* THCLongStorage_newWithSize3(THCState* state, int64_t a, int64_t b, int64_t c) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int64, state, std::array{a, b, c}.data(), 3));
}

THCLongStorage* THCLongStorage_newWithSize4(THCState* state, int64_t a, int64_t b, int64_t c,
    int64_t d) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int64, state, std::array{a, b, c, d}.data(), 4));
}

THCLongStorage* THCLongStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::int64, state, file, size, flags));
}

THCLongStorage* THCLongStorage_newWithData(THCState* state, int64_t* data, ptrdiff_t size) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::int64, state, data, size));
}

THCLongStorage* THCLongStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::int64, state, size, allocator, context));
}

THCLongStorage* THCLongStorage_newWithDataAndAllocator(THCState* state, int64_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCLongStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::int64, state, data, size,
      allocator, context));
}

void THCLongStorage_setFlag(THCState* state, THCLongStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::int64, state, storage, flag);
}

void THCLongStorage_clearFlag(THCState* state, THCLongStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::int64, state, storage,
      flag);
}

void THCLongStorage_retain(THCState* state, THCLongStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::int64, state, storage);
}

void THCLongStorage_free(THCState* state, THCLongStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::int64, state, storage);
}

void THCLongStorage_resize(THCState* state, THCLongStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::int64, state, storage, size);
}

void THCLongStorage_fill(THCState* state, THCLongStorage* storage, int64_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::int64, state, storage, &value);
}

int64_t* THCudaLongStorage_data(THCState* state, const THCLongStorage* storage) {
  return static_cast<int64_t*>(guard(__func__, torch7::device_storage_data, ElementType::int64,
      state, storage));
}

ptrdiff_t THCudaLongStorage_size(THCState* state, const THCLongStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::int64, state, storage);
}

int THCudaLongStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::int64, state);
}

int64_t THCudaLongStorage_get(THCState* state, const THCLongStorage* storage, ptrdiff_t index) {
  int64_t result{};
  guard(__func__, torch7::device_storage_get, ElementType::int64, state, storage, index, &result);
  return result;
}

void THCudaLongStorage_set(THCState* state, THCLongStorage* storage, ptrdiff_t index,
    int64_t value) {
  return guard(__func__, torch7::device_storage_set, ElementType::int64, state, storage, index,
      &value);
}

int THCudaLongStorage_getDevice(THCState* state, const THCLongStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::int64, state, storage);
}

THCLongStorage* THCudaLongStorage_new(THCState* state) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::int64, state));
}

THCLongStorage* THCudaLongStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::int64, state, size));
}

THCLongStorage* THCudaLongStorage_newWithSize1(THCState* state, int64_t a) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int64, state, &a, 1));
}

THCLongStorage* THCudaLongStorage_newWithSize2(THCState* state, int64_t a, int64_t b) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int64, state, std::array{a, b}.data(), 2));
}

THCLongStorage* THCudaLongStorage_newWithSize3(THCState* state, int64_t a, int64_t b, int64_t c) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int64, state, std::array{a, b, c}.data(), 3));
}

THCLongStorage* THCudaLongStorage_newWithSize4(THCState* state, int64_t a, int64_t b, int64_t c,
    int64_t d) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::int64, state, std::array{a, b, c, d}.data(), 4));
}

THCLongStorage* THCudaLongStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::int64, state, file, size, flags));
}

THCLongStorage* THCudaLongStorage_newWithData(THCState* state, int64_t* data, ptrdiff_t size) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::int64, state, data, size));
}

THCLongStorage* THCudaLongStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCLongStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::int64, state, size, allocator, context));
}

THCLongStorage* THCudaLongStorage_newWithDataAndAllocator(THCState* state, int64_t* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCLongStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::int64, state, data, size,
      allocator, context));
}

void THCudaLongStorage_setFlag(THCState* state, THCLongStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::int64, state, storage, flag);
}

void THCudaLongStorage_clearFlag(THCState* state, THCLongStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::int64, state, storage,
      flag);
}

void THCudaLongStorage_retain(THCState* state, THCLongStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::int64, state, storage);
}

void THCudaLongStorage_free(THCState* state, THCLongStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::int64, state, storage);
}

void THCudaLongStorage_resize(THCState* state, THCLongStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::int64, state, storage, size);
}

void THCudaLongStorage_fill(THCState* state, THCLongStorage* storage, int64_t value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::int64, state, storage, &value);
}

THHalf* THCHalfStorage_data(THCState* state, const THCHalfStorage* storage) {
  return static_cast<THHalf*>(guard(__func__, torch7::device_storage_data, ElementType::float16,
      state, storage));
}

ptrdiff_t THCHalfStorage_size(THCState* state, const THCHalfStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::float16, state, storage);
}

int THCHalfStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::float16, state);
}

THHalf THCHalfStorage_get(THCState* state, const THCHalfStorage* storage, ptrdiff_t index) {
  THHalf result{};
  guard(__func__, torch7::device_storage_get, ElementType::float16, state, storage, index, &result);
  return result;
}

void THCHalfStorage_set(THCState* state, THCHalfStorage* storage, ptrdiff_t index, THHalf value) {
  return guard(__func__, torch7::device_storage_set, ElementType::float16, state, storage, index,
      &value);
}

int THCHalfStorage_getDevice(THCState* state, const THCHalfStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::float16, state, storage);
}

THCHalfStorage* THCHalfStorage_new(THCState* state) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::float16, state));
}

THCHalfStorage* THCHalfStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::float16, state, size));
}

THCHalfStorage* THCHalfStorage_newWithSize1(THCState* state, THHalf a) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float16, state, &a, 1));
}

THCHalfStorage* THCHalfStorage_newWithSize2(THCState* state, THHalf a, THHalf b) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float16, state, std::array{a, b}.data(), 2));
}

THCHalfStorage* THCHalfStorage_newWithSize3(THCState* state, THHalf a, THHalf b, THHalf c) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float16, state, std::array{a, b, c}.data(), 3));
}

THCHalfStorage* THCHalfStorage_newWithSize4(THCState* state, THHalf a, THHalf b, THHalf c,
    THHalf d) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float16, state, std::array{a, b, c, d}.data(), 4));
}

THCHalfStorage* THCHalfStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::float16, state, file, size, flags));
}

THCHalfStorage* THCHalfStorage_newWithData(THCState* state, THHalf* data, ptrdiff_t size) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::float16, state, data, size));
}

THCHalfStorage* THCHalfStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::float16, state, size, allocator, context));
}

THCHalfStorage* THCHalfStorage_newWithDataAndAllocator(THCState* state, THHalf* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCHalfStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::float16, state, data, size,
      allocator, context));
}

void THCHalfStorage_setFlag(THCState* state, THCHalfStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::float16, state, storage,
      flag);
}

void THCHalfStorage_clearFlag(THCState* state, THCHalfStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::float16, state, storage,
      flag);
}

void THCHalfStorage_retain(THCState* state, THCHalfStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::float16, state, storage);
}

void THCHalfStorage_free(THCState* state, THCHalfStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::float16, state, storage);
}

void THCHalfStorage_resize(THCState* state, THCHalfStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::float16, state, storage, size);
}

void THCHalfStorage_fill(THCState* state, THCHalfStorage* storage, THHalf value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::float16, state, storage, &value);
}

THHalf* THCudaHalfStorage_data(THCState* state, const THCHalfStorage* storage) {
  return static_cast<THHalf*>(guard(__func__, torch7::device_storage_data, ElementType::float16,
      state, storage));
}

ptrdiff_t THCudaHalfStorage_size(THCState* state, const THCHalfStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::float16, state, storage);
}

int THCudaHalfStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::float16, state);
}

THHalf THCudaHalfStorage_get(THCState* state, const THCHalfStorage* storage, ptrdiff_t index) {
  THHalf result{};
  guard(__func__, torch7::device_storage_get, ElementType::float16, state, storage, index, &result);
  return result;
}

void THCudaHalfStorage_set(THCState* state, THCHalfStorage* storage, ptrdiff_t index,
    THHalf value) {
  return guard(__func__, torch7::device_storage_set, ElementType::float16, state, storage, index,
      &value);
}

int THCudaHalfStorage_getDevice(THCState* state, const THCHalfStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::float16, state, storage);
}

THCHalfStorage* THCudaHalfStorage_new(THCState* state) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::float16, state));
}

THCHalfStorage* THCudaHalfStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::float16, state, size));
}

THCHalfStorage* THCudaHalfStorage_newWithSize1(THCState* state, THHalf a) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float16, state, &a, 1));
}

THCHalfStorage* THCudaHalfStorage_newWithSize2(THCState* state, THHalf a, THHalf b) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float16, state, std::array{a, b}.data(), 2));
}

THCHalfStorage* THCudaHalfStorage_newWithSize3(THCState* state, THHalf a, THHalf b, THHalf c) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float16, state, std::array{a, b, c}.data(), 3));
}

THCHalfStorage* THCudaHalfStorage_newWithSize4(THCState* state, THHalf a, THHalf b, THHalf c,
    THHalf d) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float16, state, std::array{a, b, c, d}.data(), 4));
}

THCHalfStorage* THCudaHalfStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::float16, state, file, size, flags));
}

THCHalfStorage* THCudaHalfStorage_newWithData(THCState* state, THHalf* data, ptrdiff_t size) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::float16, state, data, size));
}

THCHalfStorage* THCudaHalfStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCHalfStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::float16, state, size, allocator, context));
}

THCHalfStorage* THCudaHalfStorage_newWithDataAndAllocator(THCState* state, THHalf* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCHalfStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::float16, state, data, size,
      allocator, context));
}

void THCudaHalfStorage_setFlag(THCState* state, THCHalfStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::float16, state, storage,
      flag);
}

void THCudaHalfStorage_clearFlag(THCState* state, THCHalfStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::float16, state, storage,
      flag);
}

void THCudaHalfStorage_retain(THCState* state, THCHalfStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::float16, state, storage);
}

void THCudaHalfStorage_free(THCState* state, THCHalfStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::float16, state, storage);
}

void THCudaHalfStorage_resize(THCState* state, THCHalfStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::float16, state, storage, size);
}

void THCudaHalfStorage_fill(THCState* state, THCHalfStorage* storage, THHalf value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::float16, state, storage, &value);
}

float* THCFloatStorage_data(THCState* state, const THCFloatStorage* storage) {
  return static_cast<float*>(guard(__func__, torch7::device_storage_data, ElementType::float32,
      state, storage));
}

ptrdiff_t THCFloatStorage_size(THCState* state, const THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::float32, state, storage);
}

int THCFloatStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::float32, state);
}

float THCFloatStorage_get(THCState* state, const THCFloatStorage* storage, ptrdiff_t index) {
  float result{};
  guard(__func__, torch7::device_storage_get, ElementType::float32, state, storage, index, &result);
  return result;
}

void THCFloatStorage_set(THCState* state, THCFloatStorage* storage, ptrdiff_t index, float value) {
  return guard(__func__, torch7::device_storage_set, ElementType::float32, state, storage, index,
      &value);
}

int THCFloatStorage_getDevice(THCState* state, const THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::float32, state, storage);
}

THCFloatStorage* THCFloatStorage_new(THCState* state) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::float32, state));
}

THCFloatStorage* THCFloatStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::float32, state, size));
}

THCFloatStorage* THCFloatStorage_newWithSize1(THCState* state, float a) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, &a, 1));
}

THCFloatStorage* THCFloatStorage_newWithSize2(THCState* state, float a, float b) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b}.data(), 2));
}

THCFloatStorage* THCFloatStorage_newWithSize3(THCState* state, float a, float b, float c) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b, c}.data(), 3));
}

THCFloatStorage* THCFloatStorage_newWithSize4(THCState* state, float a, float b, float c, float d) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b, c, d}.data(), 4));
}

THCFloatStorage* THCFloatStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::float32, state, file, size, flags));
}

THCFloatStorage* THCFloatStorage_newWithData(THCState* state, float* data, ptrdiff_t size) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::float32, state, data, size));
}

THCFloatStorage* THCFloatStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::float32, state, size, allocator, context));
}

THCFloatStorage* THCFloatStorage_newWithDataAndAllocator(THCState* state, float* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCFloatStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::float32, state, data, size,
      allocator, context));
}

void THCFloatStorage_setFlag(THCState* state, THCFloatStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::float32, state, storage,
      flag);
}

void THCFloatStorage_clearFlag(THCState* state, THCFloatStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::float32, state, storage,
      flag);
}

void THCFloatStorage_retain(THCState* state, THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::float32, state, storage);
}

void THCFloatStorage_free(THCState* state, THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::float32, state, storage);
}

void THCFloatStorage_resize(THCState* state, THCFloatStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::float32, state, storage, size);
}

void THCFloatStorage_fill(THCState* state, THCFloatStorage* storage, float value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::float32, state, storage, &value);
}

float* THCudaFloatStorage_data(THCState* state, const THCFloatStorage* storage) {
  return static_cast<float*>(guard(__func__, torch7::device_storage_data, ElementType::float32,
      state, storage));
}

ptrdiff_t THCudaFloatStorage_size(THCState* state, const THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::float32, state, storage);
}

int THCudaFloatStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::float32, state);
}

float THCudaFloatStorage_get(THCState* state, const THCFloatStorage* storage, ptrdiff_t index) {
  float result{};
  guard(__func__, torch7::device_storage_get, ElementType::float32, state, storage, index, &result);
  return result;
}

void THCudaFloatStorage_set(THCState* state, THCFloatStorage* storage, ptrdiff_t index,
    float value) {
  return guard(__func__, torch7::device_storage_set, ElementType::float32, state, storage, index,
      &value);
}

int THCudaFloatStorage_getDevice(THCState* state, const THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::float32, state, storage);
}

THCFloatStorage* THCudaFloatStorage_new(THCState* state) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::float32, state));
}

THCFloatStorage* THCudaFloatStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::float32, state, size));
}

THCFloatStorage* THCudaFloatStorage_newWithSize1(THCState* state, float a) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, &a, 1));
}

THCFloatStorage* THCudaFloatStorage_newWithSize2(THCState* state, float a, float b) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b}.data(), 2));
}

THCFloatStorage* THCudaFloatStorage_newWithSize3(THCState* state, float a, float b, float c) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b, c}.data(), 3));
}

THCFloatStorage* THCudaFloatStorage_newWithSize4(THCState* state, float a, float b, float c,
    float d) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b, c, d}.data(), 4));
}

THCFloatStorage* THCudaFloatStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::float32, state, file, size, flags));
}

THCFloatStorage* THCudaFloatStorage_newWithData(THCState* state, float* data, ptrdiff_t size) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::float32, state, data, size));
}

THCFloatStorage* THCudaFloatStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::float32, state, size, allocator, context));
}

THCFloatStorage* THCudaFloatStorage_newWithDataAndAllocator(THCState* state, float* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCFloatStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::float32, state, data, size,
      allocator, context));
}

void THCudaFloatStorage_setFlag(THCState* state, THCFloatStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::float32, state, storage,
      flag);
}

void THCudaFloatStorage_clearFlag(THCState* state, THCFloatStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::float32, state, storage,
      flag);
}

void THCudaFloatStorage_retain(THCState* state, THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::float32, state, storage);
}

void THCudaFloatStorage_free(THCState* state, THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::float32, state, storage);
}

void THCudaFloatStorage_resize(THCState* state, THCFloatStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::float32, state, storage, size);
}

void THCudaFloatStorage_fill(THCState* state, THCFloatStorage* storage, float value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::float32, state, storage, &value);
}

double* THCDoubleStorage_data(THCState* state, const THCDoubleStorage* storage) {
  return static_cast<double*>(guard(__func__, torch7::device_storage_data, ElementType::float64,
      state, storage));
}

ptrdiff_t THCDoubleStorage_size(THCState* state, const THCDoubleStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::float64, state, storage);
}

int THCDoubleStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::float64, state);
}

double THCDoubleStorage_get(THCState* state, const THCDoubleStorage* storage, ptrdiff_t index) {
  double result{};
  guard(__func__, torch7::device_storage_get, ElementType::float64, state, storage, index, &result);
  return result;
}

void THCDoubleStorage_set(THCState* state, THCDoubleStorage* storage, ptrdiff_t index,
    double value) {
  return guard(__func__, torch7::device_storage_set, ElementType::float64, state, storage, index,
      &value);
}

int THCDoubleStorage_getDevice(THCState* state, const THCDoubleStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::float64, state, storage);
}

THCDoubleStorage* THCDoubleStorage_new(THCState* state) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::float64, state));
}

THCDoubleStorage* THCDoubleStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::float64, state, size));
}

THCDoubleStorage* THCDoubleStorage_newWithSize1(THCState* state, double a) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float64, state, &a, 1));
}

THCDoubleStorage* THCDoubleStorage_newWithSize2(THCState* state, double a, double b) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float64, state, std::array{a, b}.data(), 2));
}

THCDoubleStorage* THCDoubleStorage_newWithSize3(THCState* state, double a, double b, double c) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float64, state, std::array{a, b, c}.data(), 3));
}

THCDoubleStorage* THCDoubleStorage_newWithSize4(THCState* state, double a, double b, double c,
    double d) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float64, state, std::array{a, b, c, d}.data(), 4));
}

THCDoubleStorage* THCDoubleStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::float64, state, file, size, flags));
}

THCDoubleStorage* THCDoubleStorage_newWithData(THCState* state, double* data, ptrdiff_t size) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::float64, state, data, size));
}

THCDoubleStorage* THCDoubleStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::float64, state, size, allocator, context));
}

THCDoubleStorage* THCDoubleStorage_newWithDataAndAllocator(THCState* state, double* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCDoubleStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::float64, state, data, size,
      allocator, context));
}

void THCDoubleStorage_setFlag(THCState* state, THCDoubleStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::float64, state, storage,
      flag);
}

void THCDoubleStorage_clearFlag(THCState* state, THCDoubleStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::float64, state, storage,
      flag);
}

void THCDoubleStorage_retain(THCState* state, THCDoubleStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::float64, state, storage);
}

void THCDoubleStorage_free(THCState* state, THCDoubleStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::float64, state, storage);
}

void THCDoubleStorage_resize(THCState* state, THCDoubleStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::float64, state, storage, size);
}

void THCDoubleStorage_fill(THCState* state, THCDoubleStorage* storage, double value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::float64, state, storage, &value);
}

double* THCudaDoubleStorage_data(THCState* state, const THCDoubleStorage* storage) {
  return static_cast<double*>(guard(__func__, torch7::device_storage_data, ElementType::float64,
      state, storage));
}

ptrdiff_t THCudaDoubleStorage_size(THCState* state, const THCDoubleStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::float64, state, storage);
}

int THCudaDoubleStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::float64, state);
}

double THCudaDoubleStorage_get(THCState* state, const THCDoubleStorage* storage, ptrdiff_t index) {
  double result{};
  guard(__func__, torch7::device_storage_get, ElementType::float64, state, storage, index, &result);
  return result;
}

void THCudaDoubleStorage_set(THCState* state, THCDoubleStorage* storage, ptrdiff_t index,
    double value) {
  return guard(__func__, torch7::device_storage_set, ElementType::float64, state, storage, index,
      &value);
}

int THCudaDoubleStorage_getDevice(THCState* state, const THCDoubleStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::float64, state, storage);
}

THCDoubleStorage* THCudaDoubleStorage_new(THCState* state) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::float64, state));
}

THCDoubleStorage* THCudaDoubleStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::float64, state, size));
}

THCDoubleStorage* THCudaDoubleStorage_newWithSize1(THCState* state, double a) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float64, state, &a, 1));
}

THCDoubleStorage* THCudaDoubleStorage_newWithSize2(THCState* state, double a, double b) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float64, state, std::array{a, b}.data(), 2));
}

THCDoubleStorage* THCudaDoubleStorage_newWithSize3(THCState* state, double a, double b, double c) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float64, state, std::array{a, b, c}.data(), 3));
}

THCDoubleStorage* THCudaDoubleStorage_newWithSize4(THCState* state, double a, double b, double c,
    double d) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float64, state, std::array{a, b, c, d}.data(), 4));
}

THCDoubleStorage* THCudaDoubleStorage_newWithMapping(THCState* state, const char* file,
    ptrdiff_t size, int flags) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::float64, state, file, size, flags));
}

THCDoubleStorage* THCudaDoubleStorage_newWithData(THCState* state, double* data, ptrdiff_t size) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::float64, state, data, size));
}

THCDoubleStorage* THCudaDoubleStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCDoubleStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::float64, state, size, allocator, context));
}

THCDoubleStorage* THCudaDoubleStorage_newWithDataAndAllocator(THCState* state, double* data,
    ptrdiff_t size, THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCDoubleStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::float64, state, data, size,
      allocator, context));
}

void THCudaDoubleStorage_setFlag(THCState* state, THCDoubleStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::float64, state, storage,
      flag);
}

void THCudaDoubleStorage_clearFlag(THCState* state, THCDoubleStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::float64, state, storage,
      flag);
}

void THCudaDoubleStorage_retain(THCState* state, THCDoubleStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::float64, state, storage);
}

void THCudaDoubleStorage_free(THCState* state, THCDoubleStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::float64, state, storage);
}

void THCudaDoubleStorage_resize(THCState* state, THCDoubleStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::float64, state, storage, size);
}

void THCudaDoubleStorage_fill(THCState* state, THCDoubleStorage* storage, double value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::float64, state, storage, &value);
}

float* THCudaStorage_data(THCState* state, const THCFloatStorage* storage) {
  return static_cast<float*>(guard(__func__, torch7::device_storage_data, ElementType::float32,
      state, storage));
}

ptrdiff_t THCudaStorage_size(THCState* state, const THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_size, ElementType::float32, state, storage);
}

int THCudaStorage_elementSize(THCState* state) {
  return guard(__func__, torch7::device_storage_element_size, ElementType::float32, state);
}

float THCudaStorage_get(THCState* state, const THCFloatStorage* storage, ptrdiff_t index) {
  float result{};
  guard(__func__, torch7::device_storage_get, ElementType::float32, state, storage, index, &result);
  return result;
}

void THCudaStorage_set(THCState* state, THCFloatStorage* storage, ptrdiff_t index, float value) {
  return guard(__func__, torch7::device_storage_set, ElementType::float32, state, storage, index,
      &value);
}

int THCudaStorage_getDevice(THCState* state, const THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_get_device, ElementType::float32, state, storage);
}

THCFloatStorage* THCudaStorage_new(THCState* state) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new,
      ElementType::float32, state));
}

THCFloatStorage* THCudaStorage_newWithSize(THCState* state, ptrdiff_t size) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_size,
      ElementType::float32, state, size));
}

THCFloatStorage* THCudaStorage_newWithSize1(THCState* state, float a) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, &a, 1));
}

THCFloatStorage* THCudaStorage_newWithSize2(THCState* state, float a, float b) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b}.data(), 2));
}

THCFloatStorage* THCudaStorage_newWithSize3(THCState* state, float a, float b, float c) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b, c}.data(), 3));
}

THCFloatStorage* THCudaStorage_newWithSize4(THCState* state, float a, float b, float c, float d) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_values,
      ElementType::float32, state, std::array{a, b, c, d}.data(), 4));
}

THCFloatStorage* THCudaStorage_newWithMapping(THCState* state, const char* file, ptrdiff_t size,
    int flags) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_mapping,
      ElementType::float32, state, file, size, flags));
}

THCFloatStorage* THCudaStorage_newWithData(THCState* state, float* data, ptrdiff_t size) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_data,
      ElementType::float32, state, data, size));
}

THCFloatStorage* THCudaStorage_newWithAllocator(THCState* state, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCFloatStorage*>(guard(__func__, torch7::device_storage_new_with_allocator,
      ElementType::float32, state, size, allocator, context));
}

THCFloatStorage* THCudaStorage_newWithDataAndAllocator(THCState* state, float* data, ptrdiff_t size,
    THCDeviceAllocator* allocator, void* context) {
  return static_cast<THCFloatStorage*>(guard(__func__,
      torch7::device_storage_new_with_data_and_allocator, ElementType::float32, state, data, size,
      allocator, context));
}

void THCudaStorage_setFlag(THCState* state, THCFloatStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_set_flag, ElementType::float32, state, storage,
      flag);
}

void THCudaStorage_clearFlag(THCState* state, THCFloatStorage* storage, char flag) {
  return guard(__func__, torch7::device_storage_clear_flag, ElementType::float32, state, storage,
      flag);
}

void THCudaStorage_retain(THCState* state, THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_retain, ElementType::float32, state, storage);
}

void THCudaStorage_free(THCState* state, THCFloatStorage* storage) {
  return guard(__func__, torch7::device_storage_free, ElementType::float32, state, storage);
}

void THCudaStorage_resize(THCState* state, THCFloatStorage* storage, ptrdiff_t size) {
  return guard(__func__, torch7::device_storage_resize, ElementType::float32, state, storage, size);
}

void THCudaStorage_fill(THCState* state, THCFloatStorage* storage, float value) {
  return guard(__func__, torch7::device_storage_fill, ElementType::float32, state, storage, &value);
}

void THCByteStorage_rawCopy(THCState* state, THCByteStorage* storage, uint8_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::uint8, state, storage,
      source);
}

void THCByteStorage_copy(THCState* state, THCByteStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::uint8, state, storage, source);
}

void THCByteStorage_copyCuda(THCState* state, THCByteStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::uint8, state, storage,
      source);
}

void THCByteStorage_copyCPU(THCState* state, THCByteStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::uint8, state, storage,
      source);
}

void THByteStorage_copyCuda(THCState* state, THByteStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_cuda, ElementType::uint8, state, storage,
      source);
}

void THCByteStorage_copyByte(THCState* state, THCByteStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::uint8, source);
}

void THCByteStorage_copyCudaByte(THCState* state, THCByteStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::uint8, source);
}

void THByteStorage_copyCudaByte(THCState* state, THByteStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::uint8, state, storage,
      ElementType::uint8, source);
}

void THCByteStorage_copyChar(THCState* state, THCByteStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::int8, source);
}

void THCByteStorage_copyCudaChar(THCState* state, THCByteStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::int8, source);
}

void THByteStorage_copyCudaChar(THCState* state, THByteStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::uint8, state, storage,
      ElementType::int8, source);
}

void THCByteStorage_copyShort(THCState* state, THCByteStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::int16, source);
}

void THCByteStorage_copyCudaShort(THCState* state, THCByteStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::int16, source);
}

void THByteStorage_copyCudaShort(THCState* state, THByteStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::uint8, state, storage,
      ElementType::int16, source);
}

void THCByteStorage_copyInt(THCState* state, THCByteStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::int32, source);
}

void THCByteStorage_copyCudaInt(THCState* state, THCByteStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::int32, source);
}

void THByteStorage_copyCudaInt(THCState* state, THByteStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::uint8, state, storage,
      ElementType::int32, source);
}

void THCByteStorage_copyLong(THCState* state, THCByteStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::int64, source);
}

void THCByteStorage_copyCudaLong(THCState* state, THCByteStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::int64, source);
}

void THByteStorage_copyCudaLong(THCState* state, THByteStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::uint8, state, storage,
      ElementType::int64, source);
}

void THCByteStorage_copyHalf(THCState* state, THCByteStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::float16, source);
}

void THCByteStorage_copyCudaHalf(THCState* state, THCByteStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::float16, source);
}

void THByteStorage_copyCudaHalf(THCState* state, THByteStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::uint8, state, storage,
      ElementType::float16, source);
}

void THCByteStorage_copyFloat(THCState* state, THCByteStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::float32, source);
}

void THCByteStorage_copyCudaFloat(THCState* state, THCByteStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::float32, source);
}

void THByteStorage_copyCudaFloat(THCState* state, THByteStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::uint8, state, storage,
      ElementType::float32, source);
}

void THCByteStorage_copyDouble(THCState* state, THCByteStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::float64, source);
}

void THCByteStorage_copyCudaDouble(THCState* state, THCByteStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::float64, source);
}

void THByteStorage_copyCudaDouble(THCState* state, THByteStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::uint8, state, storage,
      ElementType::float64, source);
}

void THCudaByteStorage_rawCopy(THCState* state, THCByteStorage* storage, uint8_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::uint8, state, storage,
      source);
}

void THCudaByteStorage_copy(THCState* state, THCByteStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::uint8, state, storage, source);
}

void THCudaByteStorage_copyCuda(THCState* state, THCByteStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::uint8, state, storage,
      source);
}

void THCudaByteStorage_copyCPU(THCState* state, THCByteStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::uint8, state, storage,
      source);
}

void THCudaByteStorage_copyByte(THCState* state, THCByteStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::uint8, source);
}

void THCudaByteStorage_copyCudaByte(THCState* state, THCByteStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::uint8, source);
}

void THCudaByteStorage_copyChar(THCState* state, THCByteStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::int8, source);
}

void THCudaByteStorage_copyCudaChar(THCState* state, THCByteStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::int8, source);
}

void THCudaByteStorage_copyShort(THCState* state, THCByteStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::int16, source);
}

void THCudaByteStorage_copyCudaShort(THCState* state, THCByteStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::int16, source);
}

void THCudaByteStorage_copyInt(THCState* state, THCByteStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::int32, source);
}

void THCudaByteStorage_copyCudaInt(THCState* state, THCByteStorage* storage,
    THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::int32, source);
}

void THCudaByteStorage_copyLong(THCState* state, THCByteStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::int64, source);
}

void THCudaByteStorage_copyCudaLong(THCState* state, THCByteStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::int64, source);
}

void THCudaByteStorage_copyHalf(THCState* state, THCByteStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::float16, source);
}

void THCudaByteStorage_copyCudaHalf(THCState* state, THCByteStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::float16, source);
}

void THCudaByteStorage_copyFloat(THCState* state, THCByteStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::float32, source);
}

void THCudaByteStorage_copyCudaFloat(THCState* state, THCByteStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::float32, source);
}

void THCudaByteStorage_copyDouble(THCState* state, THCByteStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::uint8, state, storage,
      ElementType::float64, source);
}

void THCudaByteStorage_copyCudaDouble(THCState* state, THCByteStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::uint8, state,
      storage, ElementType::float64, source);
}

void THCCharStorage_rawCopy(THCState* state, THCCharStorage* storage, int8_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::int8, state, storage,
      source);
}

void THCCharStorage_copy(THCState* state, THCCharStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::int8, state, storage, source);
}

void THCCharStorage_copyCuda(THCState* state, THCCharStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::int8, state, storage,
      source);
}

void THCCharStorage_copyCPU(THCState* state, THCCharStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::int8, state, storage,
      source);
}

void THCharStorage_copyCuda(THCState* state, THCharStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_cuda, ElementType::int8, state, storage, source);
}

void THCCharStorage_copyByte(THCState* state, THCCharStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::uint8, source);
}

void THCCharStorage_copyCudaByte(THCState* state, THCCharStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::uint8, source);
}

void THCharStorage_copyCudaByte(THCState* state, THCharStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::uint8, source);
}

void THCCharStorage_copyChar(THCState* state, THCCharStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::int8, source);
}

void THCCharStorage_copyCudaChar(THCState* state, THCCharStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int8, source);
}

void THCharStorage_copyCudaChar(THCState* state, THCharStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int8, source);
}

void THCCharStorage_copyShort(THCState* state, THCCharStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::int16, source);
}

void THCCharStorage_copyCudaShort(THCState* state, THCCharStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int16, source);
}

void THCharStorage_copyCudaShort(THCState* state, THCharStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int16, source);
}

void THCCharStorage_copyInt(THCState* state, THCCharStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::int32, source);
}

void THCCharStorage_copyCudaInt(THCState* state, THCCharStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int32, source);
}

void THCharStorage_copyCudaInt(THCState* state, THCharStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int32, source);
}

void THCCharStorage_copyLong(THCState* state, THCCharStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::int64, source);
}

void THCCharStorage_copyCudaLong(THCState* state, THCCharStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int64, source);
}

void THCharStorage_copyCudaLong(THCState* state, THCharStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int64, source);
}

void THCCharStorage_copyHalf(THCState* state, THCCharStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::float16, source);
}

void THCCharStorage_copyCudaHalf(THCState* state, THCCharStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float16, source);
}

void THCharStorage_copyCudaHalf(THCState* state, THCharStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float16, source);
}

void THCCharStorage_copyFloat(THCState* state, THCCharStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::float32, source);
}

void THCCharStorage_copyCudaFloat(THCState* state, THCCharStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float32, source);
}

void THCharStorage_copyCudaFloat(THCState* state, THCharStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float32, source);
}

void THCCharStorage_copyDouble(THCState* state, THCCharStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::float64, source);
}

void THCCharStorage_copyCudaDouble(THCState* state, THCCharStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float64, source);
}

void THCharStorage_copyCudaDouble(THCState* state, THCharStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float64, source);
}

void THCudaCharStorage_rawCopy(THCState* state, THCCharStorage* storage, int8_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::int8, state, storage,
      source);
}

void THCudaCharStorage_copy(THCState* state, THCCharStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::int8, state, storage, source);
}

void THCudaCharStorage_copyCuda(THCState* state, THCCharStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::int8, state, storage,
      source);
}

void THCudaCharStorage_copyCPU(THCState* state, THCCharStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::int8, state, storage,
      source);
}

void THCudaCharStorage_copyByte(THCState* state, THCCharStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::uint8, source);
}

void THCudaCharStorage_copyCudaByte(THCState* state, THCCharStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::uint8, source);
}

void THCudaCharStorage_copyChar(THCState* state, THCCharStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::int8, source);
}

void THCudaCharStorage_copyCudaChar(THCState* state, THCCharStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int8, source);
}

void THCudaCharStorage_copyShort(THCState* state, THCCharStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::int16, source);
}

void THCudaCharStorage_copyCudaShort(THCState* state, THCCharStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int16, source);
}

void THCudaCharStorage_copyInt(THCState* state, THCCharStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::int32, source);
}

void THCudaCharStorage_copyCudaInt(THCState* state, THCCharStorage* storage,
    THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int32, source);
}

void THCudaCharStorage_copyLong(THCState* state, THCCharStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::int64, source);
}

void THCudaCharStorage_copyCudaLong(THCState* state, THCCharStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::int64, source);
}

void THCudaCharStorage_copyHalf(THCState* state, THCCharStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::float16, source);
}

void THCudaCharStorage_copyCudaHalf(THCState* state, THCCharStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float16, source);
}

void THCudaCharStorage_copyFloat(THCState* state, THCCharStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::float32, source);
}

void THCudaCharStorage_copyCudaFloat(THCState* state, THCCharStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float32, source);
}

void THCudaCharStorage_copyDouble(THCState* state, THCCharStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int8, state, storage,
      ElementType::float64, source);
}

void THCudaCharStorage_copyCudaDouble(THCState* state, THCCharStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int8, state, storage,
      ElementType::float64, source);
}

void THCShortStorage_rawCopy(THCState* state, THCShortStorage* storage, int16_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::int16, state, storage,
      source);
}

void THCShortStorage_copy(THCState* state, THCShortStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::int16, state, storage, source);
}

void THCShortStorage_copyCuda(THCState* state, THCShortStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::int16, state, storage,
      source);
}

void THCShortStorage_copyCPU(THCState* state, THCShortStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::int16, state, storage,
      source);
}

void THShortStorage_copyCuda(THCState* state, THShortStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_cuda, ElementType::int16, state, storage,
      source);
}

void THCShortStorage_copyByte(THCState* state, THCShortStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::uint8, source);
}

void THCShortStorage_copyCudaByte(THCState* state, THCShortStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::uint8, source);
}

void THShortStorage_copyCudaByte(THCState* state, THShortStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int16, state, storage,
      ElementType::uint8, source);
}

void THCShortStorage_copyChar(THCState* state, THCShortStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::int8, source);
}

void THCShortStorage_copyCudaChar(THCState* state, THCShortStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::int8, source);
}

void THShortStorage_copyCudaChar(THCState* state, THShortStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int16, state, storage,
      ElementType::int8, source);
}

void THCShortStorage_copyShort(THCState* state, THCShortStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::int16, source);
}

void THCShortStorage_copyCudaShort(THCState* state, THCShortStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::int16, source);
}

void THShortStorage_copyCudaShort(THCState* state, THShortStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int16, state, storage,
      ElementType::int16, source);
}

void THCShortStorage_copyInt(THCState* state, THCShortStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::int32, source);
}

void THCShortStorage_copyCudaInt(THCState* state, THCShortStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::int32, source);
}

void THShortStorage_copyCudaInt(THCState* state, THShortStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int16, state, storage,
      ElementType::int32, source);
}

void THCShortStorage_copyLong(THCState* state, THCShortStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::int64, source);
}

void THCShortStorage_copyCudaLong(THCState* state, THCShortStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::int64, source);
}

void THShortStorage_copyCudaLong(THCState* state, THShortStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int16, state, storage,
      ElementType::int64, source);
}

void THCShortStorage_copyHalf(THCState* state, THCShortStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::float16, source);
}

void THCShortStorage_copyCudaHalf(THCState* state, THCShortStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::float16, source);
}

void THShortStorage_copyCudaHalf(THCState* state, THShortStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int16, state, storage,
      ElementType::float16, source);
}

void THCShortStorage_copyFloat(THCState* state, THCShortStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::float32, source);
}

void THCShortStorage_copyCudaFloat(THCState* state, THCShortStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::float32, source);
}

void THShortStorage_copyCudaFloat(THCState* state, THShortStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int16, state, storage,
      ElementType::float32, source);
}

void THCShortStorage_copyDouble(THCState* state, THCShortStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::float64, source);
}

void THCShortStorage_copyCudaDouble(THCState* state, THCShortStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::float64, source);
}

void THShortStorage_copyCudaDouble(THCState* state, THShortStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int16, state, storage,
      ElementType::float64, source);
}

void THCudaShortStorage_rawCopy(THCState* state, THCShortStorage* storage, int16_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::int16, state, storage,
      source);
}

void THCudaShortStorage_copy(THCState* state, THCShortStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::int16, state, storage, source);
}

void THCudaShortStorage_copyCuda(THCState* state, THCShortStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::int16, state, storage,
      source);
}

void THCudaShortStorage_copyCPU(THCState* state, THCShortStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::int16, state, storage,
      source);
}

void THCudaShortStorage_copyByte(THCState* state, THCShortStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::uint8, source);
}

void THCudaShortStorage_copyCudaByte(THCState* state, THCShortStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::uint8, source);
}

void THCudaShortStorage_copyChar(THCState* state, THCShortStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::int8, source);
}

void THCudaShortStorage_copyCudaChar(THCState* state, THCShortStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::int8, source);
}

void THCudaShortStorage_copyShort(THCState* state, THCShortStorage* storage,
    THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::int16, source);
}

void THCudaShortStorage_copyCudaShort(THCState* state, THCShortStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::int16, source);
}

void THCudaShortStorage_copyInt(THCState* state, THCShortStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::int32, source);
}

void THCudaShortStorage_copyCudaInt(THCState* state, THCShortStorage* storage,
    THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::int32, source);
}

void THCudaShortStorage_copyLong(THCState* state, THCShortStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::int64, source);
}

void THCudaShortStorage_copyCudaLong(THCState* state, THCShortStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::int64, source);
}

void THCudaShortStorage_copyHalf(THCState* state, THCShortStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::float16, source);
}

void THCudaShortStorage_copyCudaHalf(THCState* state, THCShortStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::float16, source);
}

void THCudaShortStorage_copyFloat(THCState* state, THCShortStorage* storage,
    THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::float32, source);
}

void THCudaShortStorage_copyCudaFloat(THCState* state, THCShortStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::float32, source);
}

void THCudaShortStorage_copyDouble(THCState* state, THCShortStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int16, state, storage,
      ElementType::float64, source);
}

void THCudaShortStorage_copyCudaDouble(THCState* state, THCShortStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int16, state,
      storage, ElementType::float64, source);
}

void THCIntStorage_rawCopy(THCState* state, THCIntStorage* storage, int32_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::int32, state, storage,
      source);
}

void THCIntStorage_copy(THCState* state, THCIntStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::int32, state, storage, source);
}

void THCIntStorage_copyCuda(THCState* state, THCIntStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::int32, state, storage,
      source);
}

void THCIntStorage_copyCPU(THCState* state, THCIntStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::int32, state, storage,
      source);
}

void THIntStorage_copyCuda(THCState* state, THIntStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_cuda, ElementType::int32, state, storage,
      source);
}

void THCIntStorage_copyByte(THCState* state, THCIntStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::uint8, source);
}

void THCIntStorage_copyCudaByte(THCState* state, THCIntStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::uint8, source);
}

void THIntStorage_copyCudaByte(THCState* state, THIntStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int32, state, storage,
      ElementType::uint8, source);
}

void THCIntStorage_copyChar(THCState* state, THCIntStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::int8, source);
}

void THCIntStorage_copyCudaChar(THCState* state, THCIntStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::int8, source);
}

void THIntStorage_copyCudaChar(THCState* state, THIntStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int32, state, storage,
      ElementType::int8, source);
}

void THCIntStorage_copyShort(THCState* state, THCIntStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::int16, source);
}

void THCIntStorage_copyCudaShort(THCState* state, THCIntStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::int16, source);
}

void THIntStorage_copyCudaShort(THCState* state, THIntStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int32, state, storage,
      ElementType::int16, source);
}

void THCIntStorage_copyInt(THCState* state, THCIntStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::int32, source);
}

void THCIntStorage_copyCudaInt(THCState* state, THCIntStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::int32, source);
}

void THIntStorage_copyCudaInt(THCState* state, THIntStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int32, state, storage,
      ElementType::int32, source);
}

void THCIntStorage_copyLong(THCState* state, THCIntStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::int64, source);
}

void THCIntStorage_copyCudaLong(THCState* state, THCIntStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::int64, source);
}

void THIntStorage_copyCudaLong(THCState* state, THIntStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int32, state, storage,
      ElementType::int64, source);
}

void THCIntStorage_copyHalf(THCState* state, THCIntStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::float16, source);
}

void THCIntStorage_copyCudaHalf(THCState* state, THCIntStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::float16, source);
}

void THIntStorage_copyCudaHalf(THCState* state, THIntStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int32, state, storage,
      ElementType::float16, source);
}

void THCIntStorage_copyFloat(THCState* state, THCIntStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::float32, source);
}

void THCIntStorage_copyCudaFloat(THCState* state, THCIntStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::float32, source);
}

void THIntStorage_copyCudaFloat(THCState* state, THIntStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int32, state, storage,
      ElementType::float32, source);
}

void THCIntStorage_copyDouble(THCState* state, THCIntStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::float64, source);
}

void THCIntStorage_copyCudaDouble(THCState* state, THCIntStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::float64, source);
}

void THIntStorage_copyCudaDouble(THCState* state, THIntStorage* storage, THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int32, state, storage,
      ElementType::float64, source);
}

void THCudaIntStorage_rawCopy(THCState* state, THCIntStorage* storage, int32_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::int32, state, storage,
      source);
}

void THCudaIntStorage_copy(THCState* state, THCIntStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::int32, state, storage, source);
}

void THCudaIntStorage_copyCuda(THCState* state, THCIntStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::int32, state, storage,
      source);
}

void THCudaIntStorage_copyCPU(THCState* state, THCIntStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::int32, state, storage,
      source);
}

void THCudaIntStorage_copyByte(THCState* state, THCIntStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::uint8, source);
}

void THCudaIntStorage_copyCudaByte(THCState* state, THCIntStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::uint8, source);
}

void THCudaIntStorage_copyChar(THCState* state, THCIntStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::int8, source);
}

void THCudaIntStorage_copyCudaChar(THCState* state, THCIntStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::int8, source);
}

void THCudaIntStorage_copyShort(THCState* state, THCIntStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::int16, source);
}

void THCudaIntStorage_copyCudaShort(THCState* state, THCIntStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::int16, source);
}

void THCudaIntStorage_copyInt(THCState* state, THCIntStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::int32, source);
}

void THCudaIntStorage_copyCudaInt(THCState* state, THCIntStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::int32, source);
}

void THCudaIntStorage_copyLong(THCState* state, THCIntStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::int64, source);
}

void THCudaIntStorage_copyCudaLong(THCState* state, THCIntStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::int64, source);
}

void THCudaIntStorage_copyHalf(THCState* state, THCIntStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::float16, source);
}

void THCudaIntStorage_copyCudaHalf(THCState* state, THCIntStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::float16, source);
}

void THCudaIntStorage_copyFloat(THCState* state, THCIntStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::float32, source);
}

void THCudaIntStorage_copyCudaFloat(THCState* state, THCIntStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::float32, source);
}

void THCudaIntStorage_copyDouble(THCState* state, THCIntStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int32, state, storage,
      ElementType::float64, source);
}

void THCudaIntStorage_copyCudaDouble(THCState* state, THCIntStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int32, state,
      storage, ElementType::float64, source);
}

void THCLongStorage_rawCopy(THCState* state, THCLongStorage* storage, int64_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::int64, state, storage,
      source);
}

void THCLongStorage_copy(THCState* state, THCLongStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::int64, state, storage, source);
}

void THCLongStorage_copyCuda(THCState* state, THCLongStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::int64, state, storage,
      source);
}

void THCLongStorage_copyCPU(THCState* state, THCLongStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::int64, state, storage,
      source);
}

void THLongStorage_copyCuda(THCState* state, THLongStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_cuda, ElementType::int64, state, storage,
      source);
}

void THCLongStorage_copyByte(THCState* state, THCLongStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::uint8, source);
}

void THCLongStorage_copyCudaByte(THCState* state, THCLongStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::uint8, source);
}

void THLongStorage_copyCudaByte(THCState* state, THLongStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int64, state, storage,
      ElementType::uint8, source);
}

void THCLongStorage_copyChar(THCState* state, THCLongStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::int8, source);
}

void THCLongStorage_copyCudaChar(THCState* state, THCLongStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::int8, source);
}

void THLongStorage_copyCudaChar(THCState* state, THLongStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int64, state, storage,
      ElementType::int8, source);
}

void THCLongStorage_copyShort(THCState* state, THCLongStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::int16, source);
}

void THCLongStorage_copyCudaShort(THCState* state, THCLongStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::int16, source);
}

void THLongStorage_copyCudaShort(THCState* state, THLongStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int64, state, storage,
      ElementType::int16, source);
}

void THCLongStorage_copyInt(THCState* state, THCLongStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::int32, source);
}

void THCLongStorage_copyCudaInt(THCState* state, THCLongStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::int32, source);
}

void THLongStorage_copyCudaInt(THCState* state, THLongStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int64, state, storage,
      ElementType::int32, source);
}

void THCLongStorage_copyLong(THCState* state, THCLongStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::int64, source);
}

void THCLongStorage_copyCudaLong(THCState* state, THCLongStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::int64, source);
}

void THLongStorage_copyCudaLong(THCState* state, THLongStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int64, state, storage,
      ElementType::int64, source);
}

void THCLongStorage_copyHalf(THCState* state, THCLongStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::float16, source);
}

void THCLongStorage_copyCudaHalf(THCState* state, THCLongStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::float16, source);
}

void THLongStorage_copyCudaHalf(THCState* state, THLongStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int64, state, storage,
      ElementType::float16, source);
}

void THCLongStorage_copyFloat(THCState* state, THCLongStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::float32, source);
}

void THCLongStorage_copyCudaFloat(THCState* state, THCLongStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::float32, source);
}

void THLongStorage_copyCudaFloat(THCState* state, THLongStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int64, state, storage,
      ElementType::float32, source);
}

void THCLongStorage_copyDouble(THCState* state, THCLongStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::float64, source);
}

void THCLongStorage_copyCudaDouble(THCState* state, THCLongStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::float64, source);
}

void THLongStorage_copyCudaDouble(THCState* state, THLongStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::int64, state, storage,
      ElementType::float64, source);
}

void THCudaLongStorage_rawCopy(THCState* state, THCLongStorage* storage, int64_t* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::int64, state, storage,
      source);
}

void THCudaLongStorage_copy(THCState* state, THCLongStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::int64, state, storage, source);
}

void THCudaLongStorage_copyCuda(THCState* state, THCLongStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::int64, state, storage,
      source);
}

void THCudaLongStorage_copyCPU(THCState* state, THCLongStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::int64, state, storage,
      source);
}

void THCudaLongStorage_copyByte(THCState* state, THCLongStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::uint8, source);
}

void THCudaLongStorage_copyCudaByte(THCState* state, THCLongStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::uint8, source);
}

void THCudaLongStorage_copyChar(THCState* state, THCLongStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::int8, source);
}

void THCudaLongStorage_copyCudaChar(THCState* state, THCLongStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::int8, source);
}

void THCudaLongStorage_copyShort(THCState* state, THCLongStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::int16, source);
}

void THCudaLongStorage_copyCudaShort(THCState* state, THCLongStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::int16, source);
}

void THCudaLongStorage_copyInt(THCState* state, THCLongStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::int32, source);
}

void THCudaLongStorage_copyCudaInt(THCState* state, THCLongStorage* storage,
    THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::int32, source);
}

void THCudaLongStorage_copyLong(THCState* state, THCLongStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::int64, source);
}

void THCudaLongStorage_copyCudaLong(THCState* state, THCLongStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::int64, source);
}

void THCudaLongStorage_copyHalf(THCState* state, THCLongStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::float16, source);
}

void THCudaLongStorage_copyCudaHalf(THCState* state, THCLongStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::float16, source);
}

void THCudaLongStorage_copyFloat(THCState* state, THCLongStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::float32, source);
}

void THCudaLongStorage_copyCudaFloat(THCState* state, THCLongStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::float32, source);
}

void THCudaLongStorage_copyDouble(THCState* state, THCLongStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::int64, state, storage,
      ElementType::float64, source);
}

void THCudaLongStorage_copyCudaDouble(THCState* state, THCLongStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::int64, state,
      storage, ElementType::float64, source);
}

void THCHalfStorage_rawCopy(THCState* state, THCHalfStorage* storage, THHalf* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::float16, state, storage,
      source);
}

void THCHalfStorage_copy(THCState* state, THCHalfStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::float16, state, storage, source);
}

void THCHalfStorage_copyCuda(THCState* state, THCHalfStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::float16, state, storage,
      source);
}

void THCHalfStorage_copyCPU(THCState* state, THCHalfStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::float16, state, storage,
      source);
}

void THHalfStorage_copyCuda(THCState* state, THHalfStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_cuda, ElementType::float16, state, storage,
      source);
}

void THCHalfStorage_copyByte(THCState* state, THCHalfStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::uint8, source);
}

void THCHalfStorage_copyCudaByte(THCState* state, THCHalfStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::uint8, source);
}

void THHalfStorage_copyCudaByte(THCState* state, THHalfStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::uint8, source);
}

void THCHalfStorage_copyChar(THCState* state, THCHalfStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::int8, source);
}

void THCHalfStorage_copyCudaChar(THCState* state, THCHalfStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int8, source);
}

void THHalfStorage_copyCudaChar(THCState* state, THHalfStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int8, source);
}

void THCHalfStorage_copyShort(THCState* state, THCHalfStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::int16, source);
}

void THCHalfStorage_copyCudaShort(THCState* state, THCHalfStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int16, source);
}

void THHalfStorage_copyCudaShort(THCState* state, THHalfStorage* storage, THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int16, source);
}

void THCHalfStorage_copyInt(THCState* state, THCHalfStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::int32, source);
}

void THCHalfStorage_copyCudaInt(THCState* state, THCHalfStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int32, source);
}

void THHalfStorage_copyCudaInt(THCState* state, THHalfStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int32, source);
}

void THCHalfStorage_copyLong(THCState* state, THCHalfStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::int64, source);
}

void THCHalfStorage_copyCudaLong(THCState* state, THCHalfStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int64, source);
}

void THHalfStorage_copyCudaLong(THCState* state, THHalfStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int64, source);
}

void THCHalfStorage_copyHalf(THCState* state, THCHalfStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::float16, source);
}

void THCHalfStorage_copyCudaHalf(THCState* state, THCHalfStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float16, source);
}

void THHalfStorage_copyCudaHalf(THCState* state, THHalfStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float16, source);
}

void THCHalfStorage_copyFloat(THCState* state, THCHalfStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::float32, source);
}

void THCHalfStorage_copyCudaFloat(THCState* state, THCHalfStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float32, source);
}

void THHalfStorage_copyCudaFloat(THCState* state, THHalfStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float32, source);
}

void THCHalfStorage_copyDouble(THCState* state, THCHalfStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::float64, source);
}

void THCHalfStorage_copyCudaDouble(THCState* state, THCHalfStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float64, source);
}

void THHalfStorage_copyCudaDouble(THCState* state, THHalfStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float64, source);
}

void THCudaHalfStorage_rawCopy(THCState* state, THCHalfStorage* storage, THHalf* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::float16, state, storage,
      source);
}

void THCudaHalfStorage_copy(THCState* state, THCHalfStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::float16, state, storage, source);
}

void THCudaHalfStorage_copyCuda(THCState* state, THCHalfStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::float16, state, storage,
      source);
}

void THCudaHalfStorage_copyCPU(THCState* state, THCHalfStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::float16, state, storage,
      source);
}

void THCudaHalfStorage_copyByte(THCState* state, THCHalfStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::uint8, source);
}

void THCudaHalfStorage_copyCudaByte(THCState* state, THCHalfStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::uint8, source);
}

void THCudaHalfStorage_copyChar(THCState* state, THCHalfStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::int8, source);
}

void THCudaHalfStorage_copyCudaChar(THCState* state, THCHalfStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int8, source);
}

void THCudaHalfStorage_copyShort(THCState* state, THCHalfStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::int16, source);
}

void THCudaHalfStorage_copyCudaShort(THCState* state, THCHalfStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int16, source);
}

void THCudaHalfStorage_copyInt(THCState* state, THCHalfStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::int32, source);
}

void THCudaHalfStorage_copyCudaInt(THCState* state, THCHalfStorage* storage,
    THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int32, source);
}

void THCudaHalfStorage_copyLong(THCState* state, THCHalfStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::int64, source);
}

void THCudaHalfStorage_copyCudaLong(THCState* state, THCHalfStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::int64, source);
}

void THCudaHalfStorage_copyHalf(THCState* state, THCHalfStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::float16, source);
}

void THCudaHalfStorage_copyCudaHalf(THCState* state, THCHalfStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float16, source);
}

void THCudaHalfStorage_copyFloat(THCState* state, THCHalfStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::float32, source);
}

void THCudaHalfStorage_copyCudaFloat(THCState* state, THCHalfStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float32, source);
}

void THCudaHalfStorage_copyDouble(THCState* state, THCHalfStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float16, state,
      storage, ElementType::float64, source);
}

void THCudaHalfStorage_copyCudaDouble(THCState* state, THCHalfStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float16, state,
      storage, ElementType::float64, source);
}

void THCFloatStorage_rawCopy(THCState* state, THCFloatStorage* storage, float* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::float32, state, storage,
      source);
}

void THCFloatStorage_copy(THCState* state, THCFloatStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::float32, state, storage, source);
}

void THCFloatStorage_copyCuda(THCState* state, THCFloatStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::float32, state, storage,
      source);
}

void THCFloatStorage_copyCPU(THCState* state, THCFloatStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::float32, state, storage,
      source);
}

void THFloatStorage_copyCuda(THCState* state, THFloatStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_cuda, ElementType::float32, state, storage,
      source);
}

void THCFloatStorage_copyByte(THCState* state, THCFloatStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::uint8, source);
}

void THCFloatStorage_copyCudaByte(THCState* state, THCFloatStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::uint8, source);
}

void THFloatStorage_copyCudaByte(THCState* state, THFloatStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::uint8, source);
}

void THCFloatStorage_copyChar(THCState* state, THCFloatStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int8, source);
}

void THCFloatStorage_copyCudaChar(THCState* state, THCFloatStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int8, source);
}

void THFloatStorage_copyCudaChar(THCState* state, THFloatStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int8, source);
}

void THCFloatStorage_copyShort(THCState* state, THCFloatStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int16, source);
}

void THCFloatStorage_copyCudaShort(THCState* state, THCFloatStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int16, source);
}

void THFloatStorage_copyCudaShort(THCState* state, THFloatStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int16, source);
}

void THCFloatStorage_copyInt(THCState* state, THCFloatStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int32, source);
}

void THCFloatStorage_copyCudaInt(THCState* state, THCFloatStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int32, source);
}

void THFloatStorage_copyCudaInt(THCState* state, THFloatStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int32, source);
}

void THCFloatStorage_copyLong(THCState* state, THCFloatStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int64, source);
}

void THCFloatStorage_copyCudaLong(THCState* state, THCFloatStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int64, source);
}

void THFloatStorage_copyCudaLong(THCState* state, THFloatStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int64, source);
}

void THCFloatStorage_copyHalf(THCState* state, THCFloatStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float16, source);
}

void THCFloatStorage_copyCudaHalf(THCState* state, THCFloatStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float16, source);
}

void THFloatStorage_copyCudaHalf(THCState* state, THFloatStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float16, source);
}

void THCFloatStorage_copyFloat(THCState* state, THCFloatStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float32, source);
}

void THCFloatStorage_copyCudaFloat(THCState* state, THCFloatStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float32, source);
}

void THFloatStorage_copyCudaFloat(THCState* state, THFloatStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float32, source);
}

void THCFloatStorage_copyDouble(THCState* state, THCFloatStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float64, source);
}

void THCFloatStorage_copyCudaDouble(THCState* state, THCFloatStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float64, source);
}

void THFloatStorage_copyCudaDouble(THCState* state, THFloatStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float64, source);
}

void THCudaFloatStorage_rawCopy(THCState* state, THCFloatStorage* storage, float* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::float32, state, storage,
      source);
}

void THCudaFloatStorage_copy(THCState* state, THCFloatStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::float32, state, storage, source);
}

void THCudaFloatStorage_copyCuda(THCState* state, THCFloatStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::float32, state, storage,
      source);
}

void THCudaFloatStorage_copyCPU(THCState* state, THCFloatStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::float32, state, storage,
      source);
}

void THCudaFloatStorage_copyByte(THCState* state, THCFloatStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::uint8, source);
}

void THCudaFloatStorage_copyCudaByte(THCState* state, THCFloatStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::uint8, source);
}

void THCudaFloatStorage_copyChar(THCState* state, THCFloatStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int8, source);
}

void THCudaFloatStorage_copyCudaChar(THCState* state, THCFloatStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int8, source);
}

void THCudaFloatStorage_copyShort(THCState* state, THCFloatStorage* storage,
    THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int16, source);
}

void THCudaFloatStorage_copyCudaShort(THCState* state, THCFloatStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int16, source);
}

void THCudaFloatStorage_copyInt(THCState* state, THCFloatStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int32, source);
}

void THCudaFloatStorage_copyCudaInt(THCState* state, THCFloatStorage* storage,
    THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int32, source);
}

void THCudaFloatStorage_copyLong(THCState* state, THCFloatStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int64, source);
}

void THCudaFloatStorage_copyCudaLong(THCState* state, THCFloatStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int64, source);
}

void THCudaFloatStorage_copyHalf(THCState* state, THCFloatStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float16, source);
}

void THCudaFloatStorage_copyCudaHalf(THCState* state, THCFloatStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float16, source);
}

void THCudaFloatStorage_copyFloat(THCState* state, THCFloatStorage* storage,
    THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float32, source);
}

void THCudaFloatStorage_copyCudaFloat(THCState* state, THCFloatStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float32, source);
}

void THCudaFloatStorage_copyDouble(THCState* state, THCFloatStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float64, source);
}

void THCudaFloatStorage_copyCudaDouble(THCState* state, THCFloatStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float64, source);
}

void THCDoubleStorage_rawCopy(THCState* state, THCDoubleStorage* storage, double* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::float64, state, storage,
      source);
}

void THCDoubleStorage_copy(THCState* state, THCDoubleStorage* storage, THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::float64, state, storage, source);
}

void THCDoubleStorage_copyCuda(THCState* state, THCDoubleStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::float64, state, storage,
      source);
}

void THCDoubleStorage_copyCPU(THCState* state, THCDoubleStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::float64, state, storage,
      source);
}

void THDoubleStorage_copyCuda(THCState* state, THDoubleStorage* storage, THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_cuda, ElementType::float64, state, storage,
      source);
}

void THCDoubleStorage_copyByte(THCState* state, THCDoubleStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::uint8, source);
}

void THCDoubleStorage_copyCudaByte(THCState* state, THCDoubleStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::uint8, source);
}

void THDoubleStorage_copyCudaByte(THCState* state, THDoubleStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::uint8, source);
}

void THCDoubleStorage_copyChar(THCState* state, THCDoubleStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::int8, source);
}

void THCDoubleStorage_copyCudaChar(THCState* state, THCDoubleStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int8, source);
}

void THDoubleStorage_copyCudaChar(THCState* state, THDoubleStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int8, source);
}

void THCDoubleStorage_copyShort(THCState* state, THCDoubleStorage* storage,
    THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::int16, source);
}

void THCDoubleStorage_copyCudaShort(THCState* state, THCDoubleStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int16, source);
}

void THDoubleStorage_copyCudaShort(THCState* state, THDoubleStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int16, source);
}

void THCDoubleStorage_copyInt(THCState* state, THCDoubleStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::int32, source);
}

void THCDoubleStorage_copyCudaInt(THCState* state, THCDoubleStorage* storage,
    THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int32, source);
}

void THDoubleStorage_copyCudaInt(THCState* state, THDoubleStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int32, source);
}

void THCDoubleStorage_copyLong(THCState* state, THCDoubleStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::int64, source);
}

void THCDoubleStorage_copyCudaLong(THCState* state, THCDoubleStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int64, source);
}

void THDoubleStorage_copyCudaLong(THCState* state, THDoubleStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int64, source);
}

void THCDoubleStorage_copyHalf(THCState* state, THCDoubleStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::float16, source);
}

void THCDoubleStorage_copyCudaHalf(THCState* state, THCDoubleStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float16, source);
}

void THDoubleStorage_copyCudaHalf(THCState* state, THDoubleStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float16, source);
}

void THCDoubleStorage_copyFloat(THCState* state, THCDoubleStorage* storage,
    THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::float32, source);
}

void THCDoubleStorage_copyCudaFloat(THCState* state, THCDoubleStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float32, source);
}

void THDoubleStorage_copyCudaFloat(THCState* state, THDoubleStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float32, source);
}

void THCDoubleStorage_copyDouble(THCState* state, THCDoubleStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::float64, source);
}

void THCDoubleStorage_copyCudaDouble(THCState* state, THCDoubleStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float64, source);
}

void THDoubleStorage_copyCudaDouble(THCState* state, THDoubleStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::host_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float64, source);
}

void THCudaDoubleStorage_rawCopy(THCState* state, THCDoubleStorage* storage, double* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::float64, state, storage,
      source);
}

void THCudaDoubleStorage_copy(THCState* state, THCDoubleStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::float64, state, storage, source);
}

void THCudaDoubleStorage_copyCuda(THCState* state, THCDoubleStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::float64, state, storage,
      source);
}

void THCudaDoubleStorage_copyCPU(THCState* state, THCDoubleStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::float64, state, storage,
      source);
}

void THCudaDoubleStorage_copyByte(THCState* state, THCDoubleStorage* storage,
    THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::uint8, source);
}

void THCudaDoubleStorage_copyCudaByte(THCState* state, THCDoubleStorage* storage,
    THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::uint8, source);
}

void THCudaDoubleStorage_copyChar(THCState* state, THCDoubleStorage* storage,
    THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::int8, source);
}

void THCudaDoubleStorage_copyCudaChar(THCState* state, THCDoubleStorage* storage,
    THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int8, source);
}

void THCudaDoubleStorage_copyShort(THCState* state, THCDoubleStorage* storage,
    THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::int16, source);
}

void THCudaDoubleStorage_copyCudaShort(THCState* state, THCDoubleStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int16, source);
}

void THCudaDoubleStorage_copyInt(THCState* state, THCDoubleStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::int32, source);
}

void THCudaDoubleStorage_copyCudaInt(THCState* state, THCDoubleStorage* storage,
    THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int32, source);
}

void THCudaDoubleStorage_copyLong(THCState* state, THCDoubleStorage* storage,
    THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::int64, source);
}

void THCudaDoubleStorage_copyCudaLong(THCState* state, THCDoubleStorage* storage,
    THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::int64, source);
}

void THCudaDoubleStorage_copyHalf(THCState* state, THCDoubleStorage* storage,
    THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::float16, source);
}

void THCudaDoubleStorage_copyCudaHalf(THCState* state, THCDoubleStorage* storage,
    THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float16, source);
}

void THCudaDoubleStorage_copyFloat(THCState* state, THCDoubleStorage* storage,
    THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::float32, source);
}

void THCudaDoubleStorage_copyCudaFloat(THCState* state, THCDoubleStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float32, source);
}

void THCudaDoubleStorage_copyDouble(THCState* state, THCDoubleStorage* storage,
    THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float64, state,
      storage, ElementType::float64, source);
}

void THCudaDoubleStorage_copyCudaDouble(THCState* state, THCDoubleStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float64, state,
      storage, ElementType::float64, source);
}

void THCudaStorage_rawCopy(THCState* state, THCFloatStorage* storage, float* source) {
  return guard(__func__, torch7::device_storage_raw_copy, ElementType::float32, state, storage,
      source);
}

void THCudaStorage_copy(THCState* state, THCFloatStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy, ElementType::float32, state, storage, source);
}

void THCudaStorage_copyCuda(THCState* state, THCFloatStorage* storage, THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cuda, ElementType::float32, state, storage,
      source);
}

void THCudaStorage_copyCPU(THCState* state, THCFloatStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_cpu, ElementType::float32, state, storage,
      source);
}

void THCudaStorage_copyByte(THCState* state, THCFloatStorage* storage, THByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::uint8, source);
}

void THCudaStorage_copyCudaByte(THCState* state, THCFloatStorage* storage, THCByteStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::uint8, source);
}

void THCudaStorage_copyChar(THCState* state, THCFloatStorage* storage, THCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int8, source);
}

void THCudaStorage_copyCudaChar(THCState* state, THCFloatStorage* storage, THCCharStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int8, source);
}

void THCudaStorage_copyShort(THCState* state, THCFloatStorage* storage, THShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int16, source);
}

void THCudaStorage_copyCudaShort(THCState* state, THCFloatStorage* storage,
    THCShortStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int16, source);
}

void THCudaStorage_copyInt(THCState* state, THCFloatStorage* storage, THIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int32, source);
}

void THCudaStorage_copyCudaInt(THCState* state, THCFloatStorage* storage, THCIntStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int32, source);
}

void THCudaStorage_copyLong(THCState* state, THCFloatStorage* storage, THLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::int64, source);
}

void THCudaStorage_copyCudaLong(THCState* state, THCFloatStorage* storage, THCLongStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::int64, source);
}

void THCudaStorage_copyHalf(THCState* state, THCFloatStorage* storage, THHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float16, source);
}

void THCudaStorage_copyCudaHalf(THCState* state, THCFloatStorage* storage, THCHalfStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float16, source);
}

void THCudaStorage_copyFloat(THCState* state, THCFloatStorage* storage, THFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float32, source);
}

void THCudaStorage_copyCudaFloat(THCState* state, THCFloatStorage* storage,
    THCFloatStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float32, source);
}

void THCudaStorage_copyDouble(THCState* state, THCFloatStorage* storage, THDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_host, ElementType::float32, state,
      storage, ElementType::float64, source);
}

void THCudaStorage_copyCudaDouble(THCState* state, THCFloatStorage* storage,
    THCDoubleStorage* source) {
  return guard(__func__, torch7::device_storage_copy_from_device, ElementType::float32, state,
      storage, ElementType::float64, source);
}

THCStream* THCStream_new(int flags) {
  return guard(__func__, torch7::stream_new, flags);
}

THCStream* THCStream_newWithPriority(int flags, int priority) {
  return guard(__func__, torch7::stream_new_with_priority, flags, priority);
}

THCStream* THCStream_defaultStream(int device) {
  return guard(__func__, torch7::stream_default_stream, device);
}

void THCStream_retain(THCStream* stream) {
  return guard(__func__, torch7::stream_retain, stream);
}

void THCStream_free(THCStream* stream) {
  return guard(__func__, torch7::stream_free, stream);
}
