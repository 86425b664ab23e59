#include "api/torch7/host_storage.hpp"

#include <memory>

#include "api/torch7/checks.hpp"
#include "api/torch7/map_context.hpp"
#include "api/torch7/protocols.hpp"
#include "api/torch7/state.hpp"
#include "api/torch7/storage_common.hpp"
#include "storage/create.hpp"

namespace thc::torch7 {
namespace {

Storage& make(ElementType type, std::ptrdiff_t size) {
  return storage::new_on_host(type, size, as_allocator(THDefaultAllocator), host_collector());
}

bool maps_files(const THAllocator* allocator) {
  return allocator == &THMapAllocator || allocator == &THRefcountedMapAllocator;
}

// `allocator` is one of the two map allocators. Calling its malloc instead would report a failure
// to the handler twice. The storage owns `context` once this succeeds.
Storage& map_file(ElementType type, std::ptrdiff_t size, THAllocator& allocator,
                  MapContext& context) {
  const auto kind =
      &allocator == &THMapAllocator ? MapContext::Kind::plain : MapContext::Kind::refcounted;
  // The header comes first, since a mapping cannot be undone once it is made.
  storage::Owned made(&storage::adopt_on_host(type, nullptr, 0, as_allocator(allocator)));
  made->data = context.map(kind, size, element_size(type));
  made->size = static_cast<std::ptrdiff_t>(context.data_bytes() / element_size(type));
  made->allocator_context = &context;
  made->source.mapped = true;
  return *made.release();
}

void download(Storage& to, THCState* state, Storage& from, const char* mismatch) {
  copy_whole({to}, {from, stream_of(state, from)}, mismatch);
}

}  // namespace

void* host_storage_data(ElementType type, const void* storage) {
  return host_storage(type, storage).data;
}

std::ptrdiff_t host_storage_size(ElementType type, const void* storage) {
  return host_storage(type, storage).size;
}

std::size_t host_storage_element_size(ElementType type) { return element_size(type); }

void host_storage_get(ElementType type, const void* storage, std::ptrdiff_t index, void* value) {
  storage::get(host_storage(type, storage), index, value, nullptr);
}

void host_storage_set(ElementType type, void* storage, std::ptrdiff_t index, const void* value) {
  storage::set(host_storage(type, storage), index, value, nullptr);
}

void* host_storage_new(ElementType type) { return &make(type, 0); }

void* host_storage_new_with_size(ElementType type, std::ptrdiff_t size) {
  return &make(type, size);
}

void* host_storage_new_with_values(ElementType type, const void* values, std::ptrdiff_t size) {
  return with_values(make(type, size), values, nullptr);
}

void* host_storage_new_with_mapping(ElementType type, const char* file, std::ptrdiff_t size,
                                    int flags) {
  auto context = std::make_unique<MapContext>(&not_null(file, "the file name"), flags);
  Storage& made = map_file(type, size, THMapAllocator, *context);
  made.allocator_context = context.release();
  made.flag = Storage::refcounted | Storage::free_memory;
  return &made;
}

void* host_storage_new_with_data(ElementType type, void* data, std::ptrdiff_t size) {
  return &storage::adopt_on_host(type, data, size, as_allocator(THDefaultAllocator));
}

void* host_storage_new_with_allocator(ElementType type, std::ptrdiff_t size, THAllocator* allocator,
                                      void* context) {
  if (!maps_files(allocator)) {
    return &storage::new_on_host(type, size, as_allocator(complete_allocator(allocator), context),
                                 host_collector());
  }
  MapContext& mapping = not_null(static_cast<MapContext*>(context), "the mapping's context");
  return &map_file(type, size, *allocator, mapping);
}

void* host_storage_new_with_data_and_allocator(ElementType type, void* data, std::ptrdiff_t size,
                                               THAllocator* allocator, void* context) {
  Storage& made = storage::adopt_on_host(
      type, data, size, as_allocator(not_null(allocator, "the allocator"), context));
  made.source.mapped = maps_files(allocator);
  return &made;
}

void host_storage_set_flag(ElementType type, void* storage, char flag) {
  set_flag(host_storage(type, storage), flag);
}

void host_storage_clear_flag(ElementType type, void* storage, char flag) {
  clear_flag(host_storage(type, storage), flag);
}

void host_storage_retain(ElementType /*type*/, void* storage) { retain_any(storage); }
void host_storage_free(ElementType /*type*/, void* storage) { free_any(storage); }

void host_storage_resize(ElementType type, void* storage, std::ptrdiff_t size) {
  storage::resize(host_storage(type, storage), size, nullptr, host_collector());
}

void host_storage_fill(ElementType type, void* storage, const void* value) {
  fill_whole(host_storage(type, storage), value, nullptr);
}

void host_storage_swap(ElementType type, void* storage, void* other) {
  storage::swap(host_storage(type, storage), host_storage(type, other));
}

void host_storage_raw_copy(ElementType type, void* storage, const void* source) {
  storage::copy_raw({host_storage(type, storage)}, source);
}

void host_storage_copy(ElementType type, void* storage, const void* source) {
  host_storage_copy_from_host(type, storage, type, source);
}

void host_storage_copy_from_host(ElementType type, void* storage, ElementType source_type,
                                 const void* source) {
  copy_whole({host_storage(type, storage)}, {host_storage(source_type, source)}, host_mismatch);
}

void host_storage_copy_cuda(ElementType type, THCState* state, void* storage, const void* source) {
  download(host_storage(type, storage), state, device_storage(type, source), same_type_mismatch);
}

void host_storage_copy_from_device(ElementType type, THCState* state, void* storage,
                                   ElementType source_type, const void* source) {
  download(host_storage(type, storage), state, device_storage(source_type, source),
           converting_mismatch);
}

}  // namespace thc::torch7
