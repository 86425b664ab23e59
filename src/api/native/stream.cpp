#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "base/error.hpp"
#include "memory/streams/long_work.hpp"
#include "storage/faults.hpp"

namespace thc::native {
namespace {

backend::Queue& usable_queue(Stream& stream) {
  stream.device().require_usable();
  return stream.queue();
}

}  // namespace

void stream_new(Device& device, const thc_stream_options& options, Stream*& stream) {
  require_flags(options.flags, "options->flags", THC_STREAM_NON_BLOCKING);
  device.require_usable();
  stream = &device.streams().open({.non_blocking = (options.flags & THC_STREAM_NON_BLOCKING) != 0,
                                   .priority = options.priority});
}

void stream_get_default(Device& device, Stream*& stream) { stream = &device.default_stream(); }

void stream_retain(Stream* stream) noexcept {
  if (stream != nullptr && stream->alive()) stream->retain();
}

void stream_release(Stream* stream) noexcept {
  if (stream != nullptr && stream->alive()) stream->release();
}

void stream_get_handle(Stream& stream, void*& handle) { handle = usable_queue(stream).native(); }

void stream_wait(Stream& stream, Event& event) {
  backend::Queue& queue = usable_queue(stream);
  if (&event.device != &stream.device()) return event_synchronize(event);
  if (event.point) queue.wait(*event.point);
}

void stream_synchronize(Stream& stream) {
  backend::Queue& queue = usable_queue(stream);
  long_work::await(stream);
  queue.synchronize();
  stream.device().deferred().run_ready();
  storage::faults::after_wait(stream.device());
}

void event_record(Stream& stream, thc_event_flags flags, Event*& event) {
  const bool timed = (flags & THC_EVENT_TIMED) != 0;
  event = new Event{stream.device(), usable_queue(stream).record(timed), timed};
}

void event_release(Event* event) noexcept { delete event; }

void event_query(Event& event, int32_t& finished) {
  event.device.require_usable();
  finished = !event.point || event.point->finished() ? 1 : 0;
}

void event_synchronize(Event& event) {
  event.device.require_usable();
  if (event.point) {
    long_work::await(event.device, *event.point);
    event.point->synchronize();
  }
  storage::faults::after_wait(event.device);
}

void event_get_seconds(Event& start, Event& end, double& seconds) {
  if (!start.timed || !end.timed) {
    fail(ErrorCode::invalid_argument, "{} was recorded without THC_EVENT_TIMED",
         start.timed ? "end" : "start");
  }
  if (&start.device != &end.device) {
    fail(ErrorCode::invalid_argument, "start is of {} and end is of {}; they must be of one device",
         start.device.label(), end.device.label());
  }
  event_synchronize(start);
  event_synchronize(end);
  seconds = end.point->seconds_since(*start.point);
}

}  // namespace thc::native
