#include "api/torch7/allocators.hpp"
#include "api/torch7/checks.hpp"
#include "api/torch7/map_context.hpp"

namespace thc::torch7 {
namespace {

MapContext& context_of(void* context) {
  return not_null(static_cast<MapContext*>(context), "the mapping's context");
}

template <MapContext::Kind kind>
void* map_bytes(void* context, std::ptrdiff_t bytes) {
  return context_of(context).map(kind, bytes);
}

void* refuse_realloc() { fail(ErrorCode::unsupported, "cannot realloc mapped data"); }

void unmap(void* context, void* /*data*/) { delete static_cast<MapContext*>(context); }

void* refcounted_data(void* data) { return &not_null(static_cast<char*>(data), "the mapped data"); }

}  // namespace

THMapAllocatorContext* map_allocator_context_new(const char* file, int flags) {
  return map_allocator_context_new_with_fd(file, -1, flags);
}

THMapAllocatorContext* map_allocator_context_new_with_fd(const char* file, int fd, int flags) {
  return reinterpret_cast<THMapAllocatorContext*>(new MapContext(file, flags, fd));
}

char* map_allocator_context_filename(THMapAllocatorContext* context) {
  return context_of(context).path();
}

int map_allocator_context_fd(THMapAllocatorContext* context) {
  return context_of(context).descriptor();
}

std::ptrdiff_t map_allocator_context_size(THMapAllocatorContext* context) {
  return static_cast<std::ptrdiff_t>(context_of(context).bytes());
}

void map_allocator_context_free(THMapAllocatorContext* context) { unmap(context, nullptr); }

void refcounted_map_allocator_incref(THMapAllocatorContext* /*context*/, void* data) {
  MapContext::add_holder(refcounted_data(data));
}

int refcounted_map_allocator_decref(THMapAllocatorContext* /*context*/, void* data) {
  return MapContext::drop_holder(refcounted_data(data)) ? 1 : 0;
}

}  // namespace thc::torch7

using thc::MapContext;
using namespace thc::torch7;

// These two go to the handler when they fail: NULL alone would not say what is wrong with the file.
THAllocator THMapAllocator = {
    [](void* context, std::ptrdiff_t bytes) {
      return guard("THMapAllocator", map_bytes<MapContext::Kind::plain>, context, bytes);
    },
    [](void*, void*, std::ptrdiff_t) { return guard("THMapAllocator", refuse_realloc); },
    unmap,
};

THAllocator THRefcountedMapAllocator = {
    [](void* context, std::ptrdiff_t bytes) {
      return guard("THRefcountedMapAllocator", map_bytes<MapContext::Kind::refcounted>, context,
                   bytes);
    },
    [](void*, void*, std::ptrdiff_t) { return guard("THRefcountedMapAllocator", refuse_realloc); },
    unmap,
};
