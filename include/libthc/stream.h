/* Generated from abi/native/stream.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Streams, which run work in order, and events, which mark points in them.
 *
 * Work on one storage needs no events: on whichever streams, it runs in the order of the calls.
 */

#ifndef LIBTHC_STREAM_H_INCLUDED
#define LIBTHC_STREAM_H_INCLUDED

#include "device.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A queue of work on one device. Any thread may use it. */
typedef struct thc_stream thc_stream;

/** A point in a stream. It may outlive the stream. */
typedef struct thc_event thc_event;

typedef int32_t thc_stream_flags;
enum {
  /** Not ordered against CUDA's NULL stream. */
  THC_STREAM_NON_BLOCKING = 1,
};

typedef struct thc_stream_options {
  uint32_t struct_size;
  thc_stream_flags flags;
  /** Streams with a lower number run first. It is clamped to the device's range. */
  int32_t priority;
} thc_stream_options;

typedef int32_t thc_event_flags;
enum {
  /** The event records the time, for thc_event_get_seconds. */
  THC_EVENT_TIMED = 1,
};

/** A stream with one reference. `options` may be NULL. */
THC_EXPORT thc_error* thc_stream_new(thc_device* device, const thc_stream_options* options,
    thc_stream** stream);

/**
 * The stream that a storage's calls use when given NULL: on CUDA, the NULL stream. Its
 * references are not counted.
 */
THC_EXPORT thc_error* thc_stream_get_default(thc_device* device, thc_stream** stream);

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void thc_stream_retain(thc_stream* stream);

/** Drops a reference, without waiting: queued work still runs. Does nothing to NULL. */
THC_EXPORT void thc_stream_release(thc_stream* stream);

/** The CUstream or cl_command_queue, which stays libthc's. */
THC_EXPORT thc_error* thc_stream_get_handle(thc_stream* stream, void** handle);

/**
 * Makes later work on the stream wait for an event. If that is of another device, this call
 * waits.
 */
THC_EXPORT thc_error* thc_stream_wait(thc_stream* stream, thc_event* event);

/** Waits for all that is queued, and sends the release notices that are due. */
THC_EXPORT thc_error* thc_stream_synchronize(thc_stream* stream);

/** A new event, which finishes after all that the stream has queued so far. */
THC_EXPORT thc_error* thc_event_record(thc_stream* stream, thc_event_flags flags,
    thc_event** event);

/** Frees an event, finished or not. Does nothing to NULL. */
THC_EXPORT void thc_event_release(thc_event* event);

/** Stores 1 if the event has finished, and 0 if not. */
THC_EXPORT thc_error* thc_event_query(thc_event* event, int32_t* finished);

/** Waits for the event. */
THC_EXPORT thc_error* thc_event_synchronize(thc_event* event);

/** Waits for two timed events of one device, and gives the time between them. */
THC_EXPORT thc_error* thc_event_get_seconds(thc_event* start, thc_event* end, double* seconds);

#ifdef __cplusplus
}
#endif

#endif
