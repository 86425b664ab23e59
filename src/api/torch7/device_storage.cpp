#include "api/torch7/device_storage.hpp"

#include "api/torch7/checks.hpp"
#include "api/torch7/foreign_blocks.hpp"
#include "api/torch7/protocols.hpp"
#include "api/torch7/state.hpp"
#include "api/torch7/storage_common.hpp"
#include "storage/create.hpp"
#include "storage/mapping/mapping.hpp"
#include "storage/retry.hpp"

namespace thc::torch7 {
namespace {

// The core knows nothing of the pool's table, but Torch7's callers read it from the struct.
Storage& with_pool_allocator(Storage& made, void* context = nullptr) {
  storage::set_allocator(made, as_allocator(pool_allocator, context));
  return made;
}

Storage& make(ElementType type, THCState& state, std::ptrdiff_t size, THCDeviceAllocator& allocator,
              void* context) {
  Stream& stream = state.current_stream();
  if (&allocator == &pool_allocator) [[likely]] {
    return with_pool_allocator(storage::new_pooled(type, size, stream, state.collector()), context);
  }
  return storage::new_allocated(type, size, stream, as_allocator(allocator, context),
                                state.collector());
}

Storage& make(ElementType type, THCState& state, std::ptrdiff_t size) {
  THCDeviceAllocator& allocator = state.allocator();
  return make(type, state, size, allocator, allocator.state);
}

Storage& wrap(ElementType type, THCState& state, void* data, std::ptrdiff_t size,
              THCDeviceAllocator& allocator, void* context) {
  Stream& stream = state.current_stream();
  Storage& made =
      &allocator == &pool_allocator
          ? with_pool_allocator(storage::adopt(type, data, size, stream, state.collector()),
                                context)
          : storage::adopt_allocated(type, data, size, stream, as_allocator(allocator, context));
  foreign_blocks::forget(data);
  return made;
}

storage::Side side(ElementType type, THCState* state, const void* handle) {
  Storage& storage = device_storage(type, handle);
  return {storage, stream_of(state, storage)};
}

}  // namespace

void* device_storage_data(ElementType type, THCState* /*state*/, const void* storage) {
  return device_storage(type, storage).data;
}

std::ptrdiff_t device_storage_size(ElementType type, THCState* /*state*/, const void* storage) {
  return device_storage(type, storage).size;
}

int device_storage_element_size(ElementType type, THCState* /*state*/) {
  return static_cast<int>(element_size(type));
}

void device_storage_get(ElementType type, THCState* state, const void* storage,
                        std::ptrdiff_t index, void* value) {
  const storage::Side from = side(type, state, storage);
  storage::get(from.storage, index, value, from.stream);
}

void device_storage_set(ElementType type, THCState* state, void* storage, std::ptrdiff_t index,
                        const void* value) {
  const storage::Side to = side(type, state, storage);
  storage::set(to.storage, index, value, to.stream);
}

int device_storage_get_device(ElementType type, THCState* /*state*/, const void* storage) {
  return device_storage(type, storage).device_index;
}

void* device_storage_new(ElementType type, THCState* state) {
  return &make(type, THCState::running(state), 0);
}

void* device_storage_new_with_size(ElementType type, THCState* state, std::ptrdiff_t size) {
  return &make(type, THCState::running(state), size);
}

void* device_storage_new_with_values(ElementType type, THCState* state, const void* values,
                                     std::ptrdiff_t size) {
  Stream& stream = THCState::running(state).current_stream();
  return with_values(make(type, *state, size), values, &stream);
}

void* device_storage_new_with_mapping(ElementType type, THCState* state, const char* file,
                                      std::ptrdiff_t size, int flags) {
  Stream& stream = THCState::running(state).current_stream();
  not_null(file, "the file name");
  // The collector runs out here, where a jump from it skips no destructor.
  return &storage::retrying(stream.device(), state->collector(), [&]() -> Storage& {
    MapRequest request;
    request.path = file;
    request.flags = flags;
    return with_pool_allocator(storage::map(type, size, request, stream));
  });
}

void* device_storage_new_with_data(ElementType type, THCState* state, void* data,
                                   std::ptrdiff_t size) {
  THCDeviceAllocator* maker = foreign_blocks::maker_of(data);
  THCDeviceAllocator& allocator = maker != nullptr ? *maker : pool_allocator;
  return &wrap(type, THCState::running(state), data, size, allocator, allocator.state);
}

void* device_storage_new_with_allocator(ElementType type, THCState* state, std::ptrdiff_t size,
                                        THCDeviceAllocator* allocator, void* context) {
  return &make(type, THCState::running(state), size, complete_allocator(allocator), context);
}

void* device_storage_new_with_data_and_allocator(ElementType type, THCState* state, void* data,
                                                 std::ptrdiff_t size, THCDeviceAllocator* allocator,
                                                 void* context) {
  return &wrap(type, THCState::running(state), data, size, not_null(allocator, "the allocator"),
               context);
}

void device_storage_set_flag(ElementType type, THCState* /*state*/, void* storage, char flag) {
  set_flag(device_storage(type, storage), flag);
}

void device_storage_clear_flag(ElementType type, THCState* /*state*/, void* storage, char flag) {
  clear_flag(device_storage(type, storage), flag);
}

void device_storage_retain(ElementType /*type*/, THCState* /*state*/, void* storage) {
  retain_any(storage);
}

void device_storage_free(ElementType /*type*/, THCState* /*state*/, void* storage) {
  free_any(storage);
}

void device_storage_resize(ElementType type, THCState* state, void* storage, std::ptrdiff_t size) {
  Storage& resized = device_storage(type, storage);
  THCState& running = THCState::running(state);
  const bool may_move = resized.size == 0 && &resized.device->backend() == &running.backend();
  Stream& stream = running.current_stream(may_move ? running.current_device() : *resized.device);
  storage::resize(resized, size, &stream, running.collector());
}

void device_storage_fill(ElementType type, THCState* state, void* storage, const void* value) {
  const storage::Side to = side(type, state, storage);
  fill_whole(to.storage, value, to.stream);
}

void device_storage_raw_copy(ElementType type, THCState* state, void* storage, const void* source) {
  storage::copy_raw(side(type, state, storage), source);
}

void device_storage_copy(ElementType type, THCState* state, void* storage, const void* source) {
  device_storage_copy_from_device(type, state, storage, type, source);
}

void device_storage_copy_from_host(ElementType type, THCState* state, void* storage,
                                   ElementType source_type, const void* source) {
  copy_whole(side(type, state, storage), {host_storage(source_type, source)}, converting_mismatch);
}

void device_storage_copy_cpu(ElementType type, THCState* state, void* storage, const void* source) {
  copy_whole(side(type, state, storage), {host_storage(type, source)}, same_type_mismatch);
}

void device_storage_copy_cuda(ElementType type, THCState* state, void* storage,
                              const void* source) {
  device_storage_copy(type, state, storage, source);
}

void device_storage_copy_from_device(ElementType type, THCState* state, void* storage,
                                     ElementType source_type, const void* source) {
  copy_whole(side(type, state, storage), side(source_type, state, source), same_type_mismatch);
}

}  // namespace thc::torch7
