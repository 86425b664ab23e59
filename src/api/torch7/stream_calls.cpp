#include "api/torch7/stream_calls.hpp"

#include <utility>

#include "api/torch7/state.hpp"
#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "storage/retry.hpp"

namespace thc::torch7 {
namespace {

constexpr int non_blocking_flag = 1;
constexpr int max_reserved_streams = 65536;
constexpr std::size_t scratch_bytes = 128 * KiB;

}  // namespace

THCStream* stream_new(int flags) { return stream_new_with_priority(flags, 0); }

THCStream* stream_new_with_priority(int flags, int priority) {
  if ((flags & ~non_blocking_flag) != 0) {
    fail(ErrorCode::invalid_argument, "the flags are {}; they must be 0, or 1 for non-blocking",
         flags);
  }
  return &StreamHandle::open(default_backend_current_device(), {flags != 0, priority});
}

THCStream* stream_default_stream(int device) {
  return &StreamHandle::default_of(default_backend_device(device));
}

void stream_retain(THCStream* stream) {
  if (stream != nullptr) StreamHandle::checked(stream).retain();
}

void stream_free(THCStream* stream) {
  if (stream != nullptr) StreamHandle::checked(stream).release();
}

void state_reserve_streams(THCState* state, int count, int non_blocking) {
  THCState& running = THCState::running(state);
  if (count < 0 || count > max_reserved_streams) {
    fail(ErrorCode::invalid_argument, "cannot reserve {} streams; the range is 0 to {}", count,
         max_reserved_streams);
  }
  running.with_resources([&](Resources& resources) {
    if (std::cmp_less(resources.non_blocking.size(), count)) {
      resources.non_blocking.resize(static_cast<std::size_t>(count), non_blocking != 0);
      running.fields.stream_count = count;
    }
  });
}

int state_get_num_streams(THCState* state) { return THCState::running(state).fields.stream_count; }

THCStream* state_get_stream(THCState* state) {
  THCState& running = THCState::running(state);
  return &running.current_handle(running.current_device());
}

void state_set_stream(THCState* state, THCStream* stream) {
  const Device& device = THCState::running(state).current_device();
  StreamHandle& handle = StreamHandle::checked(stream);
  if (&handle.target().device() != &device) {
    fail(ErrorCode::invalid_argument,
         "invalid stream: it is of device {}, and device {} is current", handle.device,
         device.index());
  }
  state->selection().select(handle);
}

CUstream_st* state_get_current_stream(THCState* state) {
  return native_stream(THCState::running(state).current_stream());
}

CUstream_st* state_get_current_stream_on_device(THCState* state, int device) {
  THCState& running = THCState::running(state);
  return native_stream(running.current_stream(running.device(device)));
}

CUstream_st* state_get_device_stream(THCState* state, int device, int index) {
  THCState& running = THCState::running(state);
  return running.indexed_stream(running.device(device), index).stream;
}

int state_get_current_stream_index(THCState* state) {
  const Stream& current = THCState::running(state).current_stream();
  if (&current == &current.device().default_stream()) return 0;
  return state->with_resources([&](Resources& resources) {
    for (const auto& [index, handle] : resources.devices[&current.device()].streams) {
      if (&handle->target() == &current) return index;
    }
    return -1;
  });
}

void state_set_current_stream_index(THCState* state, int index) {
  const int count = state_get_num_streams(state);
  if (index < 0 || index > count) {
    fail(ErrorCode::out_of_range, "{} is not a valid stream; the streams are 0 to {}", index,
         count);
  }
  state->selection().select_index(index);
}

void* state_get_current_device_scratch_space(THCState* state) {
  const int index = state_get_current_stream_index(state);
  if (index < 0) return nullptr;
  return state_get_device_scratch_space(state, state->current_device().index(), index);
}

void* state_get_device_scratch_space(THCState* state, int device, int stream) {
  Device& owner = THCState::running(state).device(device);
  Stream& user = state->indexed_stream(owner, stream).target();
  return storage::retrying(owner, state->collector(), [&] {
    return state->with_resources([&](Resources& resources) {
      Block*& block = resources.devices[&owner].scratch[stream];
      if (block == nullptr) {
        block = &owner.pool().allocate(scratch_bytes, user, Block::Holder::storage);
      }
      return block->address;
    });
  });
}

std::size_t state_get_current_device_scratch_space_size(THCState* state) {
  THCState::running(state);
  return scratch_bytes;
}

std::size_t state_get_device_scratch_space_size(THCState* state, int device) {
  THCState::running(state).device(device);
  return scratch_bytes;
}

}  // namespace thc::torch7
