// The gem's C core: the lifetimes of libthc's objects, and the calls that must be quick.
//
// Note [Lifetimes]
// A Ruby object such as a storage owns one reference to an object of libthc. A call counts itself
// on the objects that it uses before it gives up the GVL. `close` only marks an object that is in
// use, and the last call to end releases it. The counts change only under the GVL, with no Ruby
// code in between, so no lock is needed, and no signal, Timeout or other thread sees them half
// changed.
#pragma once

#include <libthc/thc.h>
#include <ruby.h>
#include <stdbool.h>

typedef void (*Release)(void* pointer);

typedef struct {
  // NULL until the object is made, and again once it is released.
  void* pointer;
  Release release;
  // The memory that it owns: see Note [Pressure].
  int64_t bytes;
  // The calls in progress, and the process that they are in. Those from before a fork do not count.
  int calls;
  unsigned process;
  bool closed;
  // The one call in progress, if any, has the object to itself.
  bool exclusive;
  // Closing it writes to a file, which may wait or fail.
  bool mapped;
  // The Device that it is on, and whatever owns its memory and must outlive it; or nil.
  VALUE device;
  VALUE lender;
} Resource;

extern const rb_data_type_t resource_type;

// As rb_typeddata_is_kind_of, for our types, which have at most one ancestor. It is inline because
// the smallest call asks this many times.
static inline bool has_type(VALUE object, const rb_data_type_t* type) {
  return RB_TYPE_P(object, T_DATA) && RTYPEDDATA_P(object) &&
         (RTYPEDDATA_TYPE(object) == type || RTYPEDDATA_TYPE(object)->parent == type);
}

// Raises TypeError for an object of another type.
static inline void* data_of(VALUE object, const rb_data_type_t* type) {
  return has_type(object, type) ? RTYPEDDATA_DATA(object) : rb_check_typeddata(object, type);
}

static inline Resource* resource_of(VALUE object) { return data_of(object, &resource_type); }

// resource.c
void define_resources(VALUE thc);
// `size` is that of a struct that starts with a Resource.
VALUE resource_allocate(VALUE klass, const rb_data_type_t* type, size_t size);
void resource_mark(void* resource);
void resource_free(void* resource);
size_t resource_size(const void* resource);
// Raises if the object has, or has had, a reference.
Resource* resource_unopened(VALUE object);
// Raises if the object is closed or exclusive. NULL for nil.
void* resource_pointer(VALUE object);
VALUE resource_close(VALUE self);
void resource_set_bytes(Resource* resource, int64_t bytes);
// Counts a call on each of the objects that is not nil, or raises and counts none. The result is
// for resources_leave, which never raises.
unsigned resources_enter(const VALUE* objects, long count);
void resources_leave(const VALUE* objects, long count, unsigned process);

// pressure.c
// Notes that an object's memory has changed in size. A finalizer may call it.
void count_bytes(int64_t before, int64_t after);
// Collects garbage if it is time to.
void relieve_pressure(void);
void collect_garbage(bool full);

// call.c
typedef thc_error* (*Body)(void* data);
void define_calls(VALUE thc);
// Runs a call of libthc on `objects`, and raises its error. If garbage may be in its way, it
// collects that and runs the call again. If the call `waits`, other threads run meanwhile, and it
// can be interrupted.
void perform(Body body, void* data, bool waits, const VALUE* objects, long count);
// Runs a call exactly once, whatever interrupts there are, and raises its error.
void perform_once(Body body, void* data);
// Raises the error, if there is one.
void check(thc_error* error);
// The Stream that this fiber uses for a Device, or nil.
VALUE current_stream(VALUE device);
NORETURN(void raise_error(const char* class_name, const char* format, ...));

// storage.c
typedef struct {
  Resource resource;
  int64_t size;
  int64_t element_bytes;
  thc_element_type type;
  // It is ordinary host memory, so a short call on it never waits.
  bool immediate;
  VALUE element;
  // Nil stands for [size].
  VALUE shape;
} Storage;

// A call on the host of up to this many elements is too short to give up the GVL for.
enum { SHORT_CALL_ELEMENTS = 4096 };

void define_storages(VALUE thc);
// Raises TypeError for any other object.
Storage* storage_of(VALUE object);
// One element of any type.
typedef union {
  uint8_t u8;
  int8_t i8;
  uint16_t u16;
  int16_t i16;
  uint32_t u32;
  int32_t i32;
  uint64_t u64;
  int64_t i64;
  float f32;
  double f64;
} Number;

VALUE decode_number(thc_element_type type, Number number);
// Stores an Integer or a Float that plainly fits. Other values are left to Element#pack_one.
bool encode_number(thc_element_type type, VALUE number, void* element);

// kernel.c
void define_kernels(VALUE thc);

// array.c
// Gives the class.
VALUE define_arrays(VALUE thc);
bool is_array(VALUE object);

// memory_view.c
void define_memory_view(VALUE array_class);

// frames.c
void define_frames(VALUE thc);
