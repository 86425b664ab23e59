/* Generated from abi/torch7/th_general.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Errors, the heap and threads.
 *
 * A call that fails has changed nothing. It reports to this thread's handler, or else to the
 * process's; with neither it prints the message and exits with status 255, unless
 * THRecordErrors is on. A handler runs with no lock held, and may throw or longjmp. If it
 * returns, the failed call returns NULL or 0.
 */

#ifndef TH_THGENERAL_H_INCLUDED
#define TH_THGENERAL_H_INCLUDED

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../libthc/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** For callers' own declarations, indices and generic code. */
#ifdef __cplusplus
#define TH_EXTERNC extern "C"
#else
#define TH_EXTERNC extern
#endif
#define TH_API TH_EXTERNC
#ifndef TH_INDEX_BASE
#define TH_INDEX_BASE 1
#endif
#define THMin(a, b) ((a) < (b) ? (a) : (b))
#define THMax(a, b) ((a) > (b) ? (a) : (b))

/** These expand their arguments, and join them into one name or one string. */
#define TH_CONCAT_2(a, b) TH_CONCAT_4(a, b, , )
#define TH_CONCAT_3(a, b, c) TH_CONCAT_4(a, b, c, )
#define TH_CONCAT_4(a, b, c, d) TH_CONCAT_4_EXPAND(a, b, c, d)
#define TH_CONCAT_4_EXPAND(a, b, c, d) a##b##c##d
#define TH_CONCAT_STRING_2(a, b) TH_CONCAT_STRING_4(a, b, , )
#define TH_CONCAT_STRING_3(a, b, c) TH_CONCAT_STRING_4(a, b, c, )
#define TH_CONCAT_STRING_4(a, b, c, d) TH_CONCAT_STRING_4_EXPAND(a, b, c, d)
#define TH_CONCAT_STRING_4_EXPAND(a, b, c, d) #a #b #c #d

/** `message` has at most 2047 bytes, and lasts until the handler ends. */
typedef void (*THErrorHandlerFunction)(const char* message, void* data);

/** As THErrorHandlerFunction, with the position of the argument at fault. */
typedef void (*THArgErrorHandlerFunction)(int argNumber, const char* message, void* data);

/** Asked to free what it can. */
typedef void (*THGCHandlerFunction)(void* data);

/** The bytes in a THDescBuff. */
#define TH_DESC_BUFF_LEN 64

/** A short text, returned by value. */
typedef struct THDescBuff {
  char str[64];
} THDescBuff;

/** A shape as text, such as "[2 x 3]". */
THC_EXPORT THDescBuff _THSizeDesc(const int64_t* sizes, int64_t rank);

/** Sets this thread's error handler; NULL removes it. New threads do not inherit it. */
THC_EXPORT void THSetErrorHandler(THErrorHandlerFunction handler, void* data);

/** Sets the error handler of threads that have none; NULL removes it. */
THC_EXPORT void THSetDefaultErrorHandler(THErrorHandlerFunction handler, void* data);

/** Sets this thread's handler for bad arguments; NULL removes it. */
THC_EXPORT void THSetArgErrorHandler(THArgErrorHandlerFunction handler, void* data);

/** Sets the handler for bad arguments of threads that have none; NULL removes it. */
THC_EXPORT void THSetDefaultArgErrorHandler(THArgErrorHandlerFunction handler, void* data);

/**
 * While on, in the whole process, a failed call with no handler keeps its message for
 * THTakeError and returns, instead of exiting.
 */
THC_EXPORT void THRecordErrors(int on);

/** This thread's recorded message, once, or NULL. It lasts until the thread's next failure. */
THC_EXPORT const char* THTakeError(void);

/** Reports a caller's own error. Exits with status 255 if the handler returns. */
THC_EXPORT THC_NORETURN void _THError(const char* file, int line, const char* format, ...);

/** As _THError, through the handler for bad arguments, if `condition` is 0. */
THC_EXPORT void _THArgCheck(const char* file, int line, int condition, int argNumber,
    const char* format, ...);

/** As _THError, for an assertion. */
THC_EXPORT THC_NORETURN void _THAssertionFailed(const char* file, int line, const char* expression,
    const char* format, ...);

/** Those three, with the caller's file and line. */
#define THError(...) _THError(__FILE__, __LINE__, __VA_ARGS__)
#define THArgCheck(condition, ...) _THArgCheck(__FILE__, __LINE__, !!(condition), __VA_ARGS__)
#define THAssert(condition)                                                   \
  do {                                                                        \
    if (!(condition)) _THAssertionFailed(__FILE__, __LINE__, #condition, ""); \
  } while (0)

/**
 * THAssert with a message, and THArgCheck with statements that run before a failure is
 * reported. THCleanup lets those have commas.
 */
#define THAssertMsg(condition, ...)                                                    \
  do {                                                                                 \
    if (!(condition)) _THAssertionFailed(__FILE__, __LINE__, #condition, __VA_ARGS__); \
  } while (0)
#define THArgCheckWithCleanup(condition, cleanup, ...) \
  do {                                                 \
    if (condition) break;                              \
    cleanup THArgCheck(0, __VA_ARGS__);                \
  } while (0)
#define THCleanup(...) __VA_ARGS__

/** Sets this thread's collector. It runs once when a host allocation fails, before one retry. */
THC_EXPORT void THSetGCHandler(THGCHandlerFunction handler, void* data);

/** Counts bytes gained, or lost if negative. From 300 MB up, growth runs the collector. */
THC_EXPORT void THHeapUpdate(ptrdiff_t bytes);

/** A block aligned to 64 bytes, which `free` can release too. NULL for 0 bytes. */
THC_EXPORT void* THAlloc(ptrdiff_t bytes);

/** Resizes a block of THAlloc's or malloc's. 0 bytes frees it and gives NULL. */
THC_EXPORT void* THRealloc(void* block, ptrdiff_t bytes);

/** Releases a block of THAlloc's or malloc's. */
THC_EXPORT void THFree(void* block);

/** Sets how many threads libthc may use for work on the host. */
THC_EXPORT void THSetNumThreads(int count);

/** How many threads libthc may use for work on the host. */
THC_EXPORT int THGetNumThreads(void);

/** How many processors this process may run on. */
THC_EXPORT int THGetNumCores(void);

/** Does nothing. Torch7 used it to agree with MKL on a number of threads. */
THC_EXPORT void THInferNumThreads(void);

/** The logarithm of 1 + `value`, as log1p gives it. */
THC_EXPORT double THLog1p(double value);

#ifdef __cplusplus
}
#endif

#endif
