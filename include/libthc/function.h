/* Generated from abi/native/function.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Fused functions: array code that is recorded once, and then runs as few kernels, at any size.
 *
 * Make a placeholder for each argument, pass them to thc_array_apply as if they were arrays,
 * and finish with the results. Real arrays that are operands there are kept, and read at each
 * call. Reading a placeholder, writing into an argument or into a real array, and operations
 * whose shape depends on values are errors.
 */

#ifndef LIBTHC_FUNCTION_H_INCLUDED
#define LIBTHC_FUNCTION_H_INCLUDED

#include "array.h"
#include "progress.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A finished recording. It never changes, and any threads may call it at once. */
typedef struct thc_function thc_function;

/** The most calls in one recording. */
#define THC_MAX_RECORDED_CALLS 100000

typedef int32_t thc_recording_flags;
enum {
  /**
   * Finishing fails if no result uses some recorded value. A language whose `if` takes a
   * placeholder for true needs this.
   */
  THC_RECORDING_REFUSE_UNUSED = 1,
};

/** What a function is called with. It borrows all of it. */
typedef struct thc_function_arguments {
  uint32_t struct_size;
  int32_t count;
  const thc_operand* operands;
  /** NULL is the default stream of the function's device. */
  thc_stream* stream;
  /** For thc_function_iterate, and may be NULL. It counts steps, in place of bytes. */
  thc_progress* progress;
  /** For thc_function_iterate. */
  int64_t steps;
} thc_function_arguments;

/** An empty recording, which one thread at a time may use. */
THC_EXPORT thc_error* thc_recording_new(thc_recording_flags flags, thc_recording** recording);

/** Placeholders may outlive it. Does nothing to NULL. */
THC_EXPORT void thc_recording_release(thc_recording* recording);

/**
 * A placeholder for the next argument. `example` gives its type, rank and device, or the kind
 * of a bare number, and a shape for the checks made while recording. Its values are not used.
 */
THC_EXPORT thc_error* thc_recording_add_argument(thc_recording* recording,
    const thc_operand* example, thc_array** placeholder);

/** The place in the author's program that is named if the next calls' results go unused. */
THC_EXPORT void thc_recording_set_source_position(thc_recording* recording, const char* file,
    int32_t line);

/**
 * A function with one reference, which gives these results. The recording then takes no more
 * calls.
 */
THC_EXPORT thc_error* thc_recording_finish(thc_recording* recording, const thc_operand* results,
    int32_t count, thc_function** function);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void thc_function_retain(thc_function* function);

/** Drops a reference, without waiting: queued calls still run. Does nothing to NULL. */
THC_EXPORT void thc_function_release(thc_function* function);

/**
 * Stores 1 if the arguments have the types, ranks and device that it was recorded with, and the
 * shapes too if those were asked for while recording. Otherwise it stores 0: record the code
 * again.
 */
THC_EXPORT thc_error* thc_function_accepts(thc_function* function,
    const thc_function_arguments* arguments, int32_t* accepted);

/** Queues it, and stores a new array for each of its results. The arguments are never changed. */
THC_EXPORT thc_error* thc_function_call(thc_function* function,
    const thc_function_arguments* arguments, thc_array** results);

/**
 * Calls it `steps` times, and stores the last results. Each step's results are the next one's
 * first arguments, so they must have their types and shapes. With no steps it copies those
 * arguments.
 */
THC_EXPORT thc_error* thc_function_iterate(thc_function* function,
    const thc_function_arguments* arguments, thc_array** results);

/**
 * The plan of such a call: its kernels, what each absorbed, and the bytes that each moves. The
 * text is stored as by thc_kernel_get_source.
 */
THC_EXPORT thc_error* thc_function_describe(thc_function* function,
    const thc_function_arguments* arguments, char* text, int64_t text_bytes, int64_t* length);

#ifdef __cplusplus
}
#endif

#endif
