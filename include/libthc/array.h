/* Generated from abi/native/array.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Arrays: a shape and strides over a storage, with NumPy's operations.
 *
 * Nothing is lazy: a call reads its operands in stream order, and returns once its work is
 * queued. A call that fails has changed nothing. An index out of range touches no memory, and
 * fails with THC_ERROR_OUT_OF_RANGE no later than the next read of the result. Arrays are safe
 * from any threads.
 */

#ifndef LIBTHC_ARRAY_H_INCLUDED
#define LIBTHC_ARRAY_H_INCLUDED

#include "dlpack.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * An array, or a placeholder of libthc/function.h. The call that makes one gives the caller one
 * reference. Its storage lives, and cannot be resized, for as long as it does.
 */
typedef struct thc_array thc_array;

/** A source of random numbers: Philox4x32-10, with a seed and a count of the draws so far. */
typedef struct thc_generator thc_generator;

/** Array code in the making: see libthc/function.h. */
typedef struct thc_recording thc_recording;

typedef int32_t thc_array_flags;
enum {
  /** Its storage is read-only, or some of its elements share memory, as after a broadcast. */
  THC_ARRAY_READ_ONLY = 1,
  /** Its elements lie in row-major order with no gaps. */
  THC_ARRAY_CONTIGUOUS = 2,
  THC_ARRAY_PLACEHOLDER = 4,
};

typedef struct thc_array_info {
  uint32_t struct_size;
  thc_element_type type;
  int32_t rank;
  thc_array_flags flags;
  thc_device* device;
} thc_array_info;

typedef int32_t thc_operand_kind;
enum {
  THC_OPERAND_ARRAY = 0,
  /**
   * The next three are bare numbers, which adapt to the arrays beside them as in NumPy 2. One
   * that does not fit is an error.
   */
  THC_OPERAND_INTEGER = 1,
  THC_OPERAND_REAL = 2,
  /** True unless `integer` is 0. */
  THC_OPERAND_BOOL = 3,
  /** An integer from 2^63 up: `integer` holds its bits. */
  THC_OPERAND_UNSIGNED = 4,
};

/** An array or a number. In C, write `{x}` or `THC_REAL(0.5)`. */
typedef struct thc_operand {
  thc_array* array;
  thc_operand_kind kind;
  uint32_t reserved;
  int64_t integer;
  double real;
} thc_operand;

/// Initialisers of a thc_operand.
#define THC_INTEGER(value) {0, THC_OPERAND_INTEGER, 0, (value), 0}
#define THC_REAL(value) {0, THC_OPERAND_REAL, 0, 0, (value)}

/** An operation refuses those that it does not take. */
typedef int32_t thc_call_flags;
enum {
  /** The result has the call's `type`. */
  THC_CALL_TYPE = 1,
  /** Reduced axes stay, with extent 1. */
  THC_CALL_KEEPDIMS = 2,
  /** An empty list of axes means none, and not all. */
  THC_CALL_LISTED_AXES = 4,
  /** sort and argsort put the greatest first. */
  THC_CALL_DESCENDING = 8,
  /** top_k gives the least. */
  THC_CALL_SMALLEST = 16,
  /** searchsorted gives the last place that keeps the order. */
  THC_CALL_RIGHT = 32,
  /** pad repeats the edge. */
  THC_CALL_EDGE = 64,
  /** pad continues from the other side. */
  THC_CALL_WRAP = 128,
  /** linspace leaves out its end. */
  THC_CALL_NO_ENDPOINT = 256,
};

/** What an operation takes. It borrows all of it. Zero is the default of every field. */
typedef struct thc_call {
  uint32_t struct_size;
  thc_call_flags flags;
  const thc_operand* operands;
  /** Axes, a shape or the like: see thc_operation_integers. A negative axis counts from the end. */
  const int64_t* integers;
  int32_t operand_count;
  int32_t integer_count;
  /** Used only with THC_CALL_TYPE. */
  thc_element_type type;
  uint32_t reserved;
  /**
   * Where to_device copies to, and where an operation with no array among its operands runs.
   * NULL is the stream's device, or else the default device.
   */
  thc_device* device;
  /** NULL is the device's default stream. */
  thc_stream* stream;
  /** For the random operations, each of which takes one draw. */
  thc_generator* generator;
  /** Records the call even if no operand is a placeholder. */
  thc_recording* recording;
} thc_call;

/** Later versions may add values. */
typedef int32_t thc_operation_group;
enum {
  THC_OPERATION_CREATION = 0,
  /** The result shares its operand's memory. reshape copies if it must. */
  THC_OPERATION_VIEW = 1,
  THC_OPERATION_COPY = 2,
  THC_OPERATION_ELEMENTWISE = 3,
  THC_OPERATION_REDUCTION = 4,
  THC_OPERATION_INDEXING = 5,
  THC_OPERATION_ORDER = 6,
  THC_OPERATION_LINEAR_ALGEBRA = 7,
  THC_OPERATION_RANDOM = 8,
  /** It writes into its first operand, and has no result. */
  THC_OPERATION_WRITE = 9,
};

/** What thc_call.integers holds. Later versions may add values. */
typedef int32_t thc_operation_integers;
enum {
  THC_INTEGERS_NONE = 0,
  THC_INTEGERS_SHAPE = 1,
  /** None means all of them. */
  THC_INTEGERS_AXES = 2,
  /** One, or none for NumPy's default. */
  THC_INTEGERS_AXIS = 3,
  /**
   * Start, stop and step for each leading axis, clamped as in Python, so INT64_MAX and
   * INT64_MIN are open ends. A step of 0 takes the one index `start`, and drops the axis.
   */
  THC_INTEGERS_SLICES = 4,
  /** Elements before and after, for each axis; or one such pair, or one number, for all. */
  THC_INTEGERS_WIDTHS = 5,
  /** Pairs of a shift and an axis; or one shift, of the elements in row-major order. */
  THC_INTEGERS_SHIFTS = 6,
  /** A count. top_k may add an axis, and eye a number of columns and a diagonal. */
  THC_INTEGERS_COUNT = 7,
};

typedef struct thc_operation_info {
  uint32_t struct_size;
  thc_operation_group group;
  /** As in the Python array API standard, or else NumPy. It lasts as long as the process. */
  const char* name;
  int32_t least_operands;
  int32_t most_operands;
  thc_operation_integers integers;
  /** Those that it takes. */
  thc_call_flags flags;
  /** How many arrays it gives. */
  int32_t results;
  uint32_t reserved;
} thc_operation_info;

/** The most results of an operation. */
#define THC_MAX_RESULTS 2

/** How many operations there are. Later versions may add some. */
THC_EXPORT int32_t thc_operation_count(void);

/** One of them, counting from 0. */
THC_EXPORT thc_error* thc_operation_get_info(int32_t index, thc_operation_info* info);

/**
 * Runs an operation, or records it if an operand is a placeholder. `results` has room for as
 * many as the operation gives, and may be NULL if that is none. New arrays are contiguous.
 */
THC_EXPORT thc_error* thc_array_apply(const char* operation, const thc_call* call,
    thc_array** results);

/**
 * A new array with a copy of host memory, which is in row-major order. `shape` may be NULL if
 * `rank` is 0, and `host` if there are no elements.
 */
THC_EXPORT thc_error* thc_array_from_host(thc_device* device, thc_element_type type,
    const int64_t* shape, int32_t rank, const void* host, thc_stream* stream, thc_array** array);

/**
 * An array over a tensor's storage, with no copy. `strides` counts elements, one for each axis,
 * from the element at the tensor's offset; NULL means contiguous.
 */
THC_EXPORT thc_error* thc_array_from_tensor(const thc_tensor* tensor, const int64_t* strides,
    thc_array** array);

/** As thc_dlpack_import, with any strides. */
THC_EXPORT thc_error* thc_array_from_dlpack(void* managed, thc_dlpack_form form, thc_stream* stream,
    thc_array** array);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void thc_array_retain(thc_array* array);

/** Drops a reference, as thc_storage_release does. Does nothing to NULL. */
THC_EXPORT void thc_array_release(thc_array* array);

/** The type, rank and device. */
THC_EXPORT thc_error* thc_array_get_info(thc_array* array, thc_array_info* info);

/**
 * Stores an extent and a stride for each axis; either list may be NULL. What is recorded after
 * asking this of a placeholder may depend on the answer, so its function then accepts only the
 * shapes that it was recorded with.
 */
THC_EXPORT thc_error* thc_array_get_shape(thc_array* array, int64_t* shape, int64_t* strides);

/** Copies all the elements to host memory in row-major order, and waits. `bytes` is their size. */
THC_EXPORT thc_error* thc_array_read(thc_array* array, void* host, int64_t bytes,
    thc_stream* stream);

/**
 * The elements as a tensor, for files, kernels, MPI and sharing. It shares the array's memory,
 * so it fails unless that is contiguous: apply "copy" first. The storage has just these
 * elements.
 */
THC_EXPORT thc_error* thc_array_to_tensor(thc_array* array, thc_tensor* tensor);

/** As thc_dlpack_export, with the array's strides. */
THC_EXPORT thc_error* thc_array_to_dlpack(thc_array* array, thc_dlpack_form form, void* consumer,
    void** managed);

/**
 * The library that matmul uses on a device, which this call loads. The name lasts as long as
 * the process. With none it fails with THC_ERROR_UNAVAILABLE, and says why: matmul then has its
 * own kernel.
 */
THC_EXPORT thc_error* thc_device_get_blas(thc_device* device, const char** name);

/**
 * A generator whose next draw is number `draws`. Equal generators give equal bits on every back
 * end. Any threads may use it at once.
 */
THC_EXPORT thc_error* thc_generator_new(uint64_t seed, uint64_t draws, thc_generator** generator);

/** What thc_generator_new needs to go on from here. */
THC_EXPORT thc_error* thc_generator_get_state(thc_generator* generator, uint64_t* seed,
    uint64_t* draws);

/** Functions that draw from it keep it. Does nothing to NULL. */
THC_EXPORT void thc_generator_release(thc_generator* generator);

#ifdef __cplusplus
}
#endif

#endif
