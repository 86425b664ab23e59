// THC::Resource. See Note [Lifetimes].
#include <pthread.h>

#include "core.h"

// A fork leaves the other threads behind, so the child starts its counts of calls again.
static unsigned forks;
static void count_fork(void) { ++forks; }

static int calls_on(const Resource* resource) {
  return resource->process == forks ? resource->calls : 0;
}

void resource_set_bytes(Resource* resource, int64_t bytes) {
  count_bytes(resource->bytes, bytes);
  resource->bytes = bytes;
}

static void release(Resource* resource) {
  if (resource->pointer == NULL) return;
  resource->release(resource->pointer);
  resource->pointer = NULL;
  resource_set_bytes(resource, 0);
}

void resource_mark(void* data) {
  const Resource* resource = data;
  rb_gc_mark(resource->device);
  rb_gc_mark(resource->lender);
}

void resource_free(void* resource) {
  release(resource);
  ruby_xfree(resource);
}

size_t resource_size(const void* resource) {
  return sizeof(Resource) + ((const Resource*)resource)->bytes;
}

const rb_data_type_t resource_type = {
    .wrap_struct_name = "THC::Resource",
    .function = {.dmark = resource_mark, .dfree = resource_free, .dsize = resource_size},
    .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED,
};

VALUE resource_allocate(VALUE klass, const rb_data_type_t* type, size_t size) {
  relieve_pressure();
  const VALUE object = rb_data_typed_object_zalloc(klass, size, type);
  Resource* resource = RTYPEDDATA_DATA(object);
  resource->device = resource->lender = Qnil;
  return object;
}

Resource* resource_unopened(VALUE object) {
  Resource* resource = resource_of(object);
  if (resource->pointer != NULL || resource->closed) {
    rb_raise(rb_eTypeError, "this %" PRIsVALUE " is already initialized", rb_obj_class(object));
  }
  return resource;
}

static bool is_closed(const Resource* resource) {
  return resource->closed || resource->pointer == NULL;
}

NORETURN(static void raise_busy(VALUE object));
static void raise_busy(VALUE object) {
  raise_error("BusyError",
              "a resize needs the %" PRIsVALUE " to itself, and two calls are using it",
              rb_obj_class(object));
}

void* resource_pointer(VALUE object) {
  if (NIL_P(object)) return NULL;
  const Resource* resource = resource_of(object);
  if (is_closed(resource)) raise_error("ClosedError", "closed %" PRIsVALUE, rb_obj_class(object));
  if (resource->exclusive && calls_on(resource) > 0) raise_busy(object);
  return resource->pointer;
}

unsigned resources_enter(const VALUE* objects, long count) {
  for (long i = 0; i < count; ++i) resource_pointer(objects[i]);
  for (long i = 0; i < count; ++i) {
    if (NIL_P(objects[i])) continue;
    Resource* resource = RTYPEDDATA_DATA(objects[i]);
    resource->calls = calls_on(resource) + 1;
    resource->process = forks;
    resource->exclusive = false;
  }
  return forks;
}

void resources_leave(const VALUE* objects, long count, unsigned process) {
  if (process != forks) return;
  for (long i = 0; i < count; ++i) {
    if (NIL_P(objects[i])) continue;
    Resource* resource = RTYPEDDATA_DATA(objects[i]);
    if (--resource->calls == 0 && resource->closed) release(resource);
  }
}

static thc_error* write_back(void* storage) { return thc_storage_close(storage); }

VALUE resource_close(VALUE self) {
  Resource* resource = resource_of(self);
  if (is_closed(resource)) return Qnil;
  // This extra reference outlasts the release, so that the write-back runs without the GVL.
  thc_storage* mapping = resource->mapped ? resource->pointer : NULL;
  thc_storage_retain(mapping);
  resource->closed = true;
  if (calls_on(resource) == 0) release(resource);
  if (mapping != NULL) perform_once(write_back, mapping);
  return Qnil;
}

static VALUE resource_closed_p(VALUE self) { return is_closed(resource_of(self)) ? Qtrue : Qfalse; }

static VALUE require_open(VALUE self) {
  resource_pointer(self);
  return Qnil;
}

typedef struct {
  VALUE objects;
  unsigned process;
} Hold;

static VALUE end_hold(VALUE data) {
  const Hold* hold = (const Hold*)data;
  resources_leave(RARRAY_CONST_PTR(hold->objects), RARRAY_LEN(hold->objects), hold->process);
  return Qnil;
}

static VALUE address_of(VALUE object) { return ULL2NUM((uintptr_t)resource_pointer(object)); }

// Call.hold(objects) yields their addresses, as one call on each.
static VALUE hold_objects(VALUE self, VALUE objects) {
  (void)self;
  Hold hold = {.objects = rb_ary_dup(objects)};
  const long count = RARRAY_LEN(hold.objects);
  const VALUE addresses = rb_ary_new_capa(count);
  for (long i = 0; i < count; ++i) rb_ary_push(addresses, address_of(RARRAY_AREF(hold.objects, i)));
  hold.process = resources_enter(RARRAY_CONST_PTR(hold.objects), count);
  return rb_ensure(rb_yield, addresses, end_hold, (VALUE)&hold);
}

// Yields the address, as a call that no other may overlap.
static VALUE hold_exclusively(VALUE self) {
  Resource* resource = resource_of(self);
  const VALUE address = address_of(self);
  if (calls_on(resource) > 0) raise_busy(self);
  Hold hold = {.objects = rb_ary_new_from_args(1, self)};
  hold.process = resources_enter(&self, 1);
  resource->exclusive = true;
  return rb_ensure(rb_yield, address, end_hold, (VALUE)&hold);
}

static VALUE allocate(VALUE klass) {
  return resource_allocate(klass, &resource_type, sizeof(Resource));
}

// A class that includes the module becomes typed data. Some have allocators of their own.
static VALUE included(VALUE self, VALUE klass) {
  (void)self;
  if (RB_TYPE_P(klass, T_CLASS) && rb_get_alloc_func(klass) == rb_get_alloc_func(rb_cObject)) {
    rb_define_alloc_func(klass, allocate);
  }
  return Qnil;
}

void define_resources(VALUE thc) {
  pthread_atfork(NULL, NULL, count_fork);
  const VALUE module = rb_define_module_under(thc, "Resource");
  rb_define_private_method(rb_singleton_class(module), "included", included, 1);
  rb_define_method(module, "close", resource_close, 0);
  rb_define_method(module, "closed?", resource_closed_p, 0);
  rb_define_private_method(module, "require_open", require_open, 0);
  rb_define_private_method(module, "hold_exclusively", hold_exclusively, 0);
  rb_define_singleton_method(rb_define_module_under(thc, "Call"), "hold", hold_objects, 1);
}
