// THC::Storage: its state, and making, reading, writing and filling it. The methods here are
// private halves of those in lib/thc/storage/, apart from the readers.
#include <float.h>
#include <math.h>
#include <string.h>

#include "core.h"

static ID id_element, id_own_element, id_layout, id_address, id_backend, id_code, id_host,
    id_default, id_pack_one;
static VALUE device_class, default_device = Qnil;

static void mark(void* data) {
  const Storage* storage = data;
  resource_mark(data);
  rb_gc_mark(storage->element);
  rb_gc_mark(storage->shape);
}

static const rb_data_type_t storage_type = {
    .wrap_struct_name = "THC::Storage",
    .function = {.dmark = mark, .dfree = resource_free, .dsize = resource_size},
    .parent = &resource_type,
    .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED,
};

static VALUE allocate(VALUE klass) {
  const VALUE self = resource_allocate(klass, &storage_type, sizeof(Storage));
  Storage* storage = RTYPEDDATA_DATA(self);
  storage->element = storage->shape = Qnil;
  return self;
}

Storage* storage_of(VALUE object) { return data_of(object, &storage_type); }

static void release_storage(void* storage) { thc_storage_release(storage); }

static VALUE size_of(VALUE self) { return LL2NUM(storage_of(self)->size); }
static VALUE device_of(VALUE self) { return storage_of(self)->resource.device; }
static VALUE element_of(VALUE self) { return storage_of(self)->element; }

static VALUE shape_of(VALUE self) {
  Storage* storage = storage_of(self);
  if (NIL_P(storage->shape)) {
    RB_OBJ_WRITE(self, &storage->shape, rb_obj_freeze(rb_ary_new_from_args(1, size_of(self))));
  }
  return storage->shape;
}

// Sets the shape, which has `size` elements.
static VALUE measure(VALUE self, VALUE shape, VALUE size) {
  Storage* storage = storage_of(self);
  storage->size = NUM2LL(size);
  RB_OBJ_WRITE(self, &storage->shape, shape);
  if (NIL_P(storage->resource.lender) && storage->resource.pointer != NULL) {
    resource_set_bytes(&storage->resource, storage->size * storage->element_bytes);
  }
  return self;
}

static void describe(VALUE self, VALUE element, VALUE device) {
  Storage* storage = storage_of(self);
  RB_OBJ_WRITE(self, &storage->element, element);
  RB_OBJ_WRITE(self, &storage->resource.device, device);
  storage->type = FIX2INT(rb_ivar_get(element, id_code));
  check(thc_element_get_bytes(storage->type, &storage->element_bytes));
  storage->immediate = rb_ivar_get(device, id_backend) == ID2SYM(id_host);
}

// Describes a storage that Call.run has made. `lender` owns its memory, or is nil.
static VALUE assume(VALUE self, VALUE element, VALUE device, VALUE lender, VALUE mapped,
                    VALUE pinned) {
  Storage* storage = storage_of(self);
  describe(self, element, device);
  RB_OBJ_WRITE(self, &storage->resource.lender, lender);
  storage->resource.mapped = RTEST(mapped);
  // A device may still be copying from pinned memory, so that any call on it can wait.
  if (RTEST(pinned)) storage->immediate = false;
  return self;
}

// Describes a view of `base` that Call.run has made.
static VALUE assume_view(VALUE self, VALUE base) {
  const Storage* whole = storage_of(base);
  const VALUE lender = NIL_P(whole->resource.lender) ? base : whole->resource.lender;
  return assume(self, whole->element, whole->resource.device, lender,
                whole->resource.mapped ? Qtrue : Qfalse, whole->immediate ? Qfalse : Qtrue);
}

// Takes over the reference at an address, for the calls that return storages inside structs.
static VALUE adopt(VALUE self, VALUE address) {
  Resource* resource = resource_unopened(self);
  resource->pointer = (void*)(uintptr_t)NUM2ULL(address);
  resource->release = release_storage;
  return self;
}

typedef struct {
  thc_device* device;
  thc_element_type type;
  int64_t size;
  thc_stream* stream;
  thc_storage** made;
} Allocation;

static thc_error* allocate_elements(void* data) {
  Allocation* it = data;
  return thc_storage_new(it->device, it->type, it->size, it->stream, it->made);
}

static bool may_wait(const Storage* storage, int64_t count, VALUE stream) {
  return !storage->immediate || count > SHORT_CALL_ELEMENTS || !NIL_P(stream);
}

// Gives a new storage its elements, which are not initialised. The arguments are those of `new`.
static VALUE reserve(VALUE self, VALUE size, VALUE device) {
  VALUE shape = Qnil;
  if (!FIXNUM_P(size) || FIX2LONG(size) < 0 || !NIL_P(device)) {
    const VALUE layout = rb_funcall(self, id_layout, 2, size, device);
    shape = rb_ary_entry(layout, 0);
    size = rb_ary_entry(layout, 1);
    device = rb_ary_entry(layout, 2);
  } else {
    if (NIL_P(default_device)) default_device = rb_funcall(device_class, id_default, 0);
    device = default_device;
  }
  // A user's subclass lacks the variable, and inherits the method.
  VALUE element = rb_attr_get(rb_obj_class(self), id_own_element);
  if (NIL_P(element)) element = rb_funcall(rb_obj_class(self), id_element, 0);
  const VALUE stream = current_stream(device);

  Resource* resource = resource_unopened(self);
  describe(self, element, device);
  const Storage* storage = storage_of(self);
  Allocation allocation = {
      .device = (thc_device*)(uintptr_t)NUM2ULL(rb_ivar_get(device, id_address)),
      .type = storage->type,
      .size = NUM2LL(size),
      .stream = resource_pointer(stream),
      .made = (thc_storage**)&resource->pointer};
  resource->release = release_storage;
  perform(allocate_elements, &allocation, may_wait(storage, allocation.size, stream), &stream, 1);
  return measure(self, shape, size);
}

#define STORE_IF_EXACT(c_type)                             \
  do {                                                     \
    const c_type narrow = (c_type)integer;                 \
    memcpy(element, &narrow, sizeof narrow);               \
    return FIXNUM_P(number) && (int64_t)narrow == integer; \
  } while (0)

bool encode_number(thc_element_type type, VALUE number, void* element) {
  if (!FIXNUM_P(number) && !RB_FLOAT_TYPE_P(number)) return false;
  const int64_t integer = FIXNUM_P(number) ? FIX2LONG(number) : 0;
  const double real = FIXNUM_P(number) ? (double)integer : RFLOAT_VALUE(number);
  switch (type) {
    case THC_UINT8:
      STORE_IF_EXACT(uint8_t);
    case THC_INT32:
      STORE_IF_EXACT(int32_t);
    case THC_INT64:
      STORE_IF_EXACT(int64_t);
    case THC_FLOAT32: {
      const float single = FIXNUM_P(number) ? (float)integer : (float)real;
      memcpy(element, &single, sizeof single);
      return fabs(real) <= FLT_MAX;
    }
    case THC_FLOAT64:
      memcpy(element, &real, sizeof real);
      return true;
    default:
      return false;
  }
}

VALUE decode_number(thc_element_type type, Number number) {
  switch (type) {
    case THC_UINT8:
      return INT2FIX(number.u8);
    case THC_INT8:
      return INT2FIX(number.i8);
    case THC_UINT16:
      return INT2FIX(number.u16);
    case THC_INT16:
      return INT2FIX(number.i16);
    case THC_UINT32:
      return UINT2NUM(number.u32);
    case THC_INT32:
      return INT2NUM(number.i32);
    case THC_UINT64:
      return ULL2NUM(number.u64);
    case THC_INT64:
      return LL2NUM(number.i64);
    case THC_FLOAT16:
      return DBL2NUM(thc_half_to_float(number.u16));
    case THC_BFLOAT16:
      return DBL2NUM(thc_bfloat16_to_float(number.u16));
    case THC_FLOAT32:
      return DBL2NUM(number.f32);
    case THC_FLOAT64:
      return DBL2NUM(number.f64);
    default:
      return number.u8 != 0 ? Qtrue : Qfalse;
  }
}

// One element, or a range that is to be filled with it.
typedef struct {
  thc_storage* storage;
  int64_t offset;
  int64_t count;
  Number number;
  int64_t bytes;
  thc_stream* stream;
} Access;

static thc_error* read_element(void* data) {
  Access* it = data;
  return thc_storage_read(it->storage, it->offset, 1, &it->number, it->stream);
}

static thc_error* write_element(void* data) {
  const Access* it = data;
  return thc_storage_write(it->storage, it->offset, 1, &it->number, it->stream);
}

static thc_error* fill_elements(void* data) {
  const Access* it = data;
  return thc_storage_fill(it->storage, it->offset, it->count, &it->number, it->bytes, it->stream);
}

static Number access_elements(VALUE self, Body body, int64_t offset, int64_t count, Number number) {
  const Storage* storage = storage_of(self);
  const VALUE objects[] = {self, current_stream(storage->resource.device)};
  Access access = {resource_pointer(self),      offset, count, number, storage->element_bytes,
                   resource_pointer(objects[1])};
  perform(body, &access, may_wait(storage, count, objects[1]), objects, 2);
  return access.number;
}

// The element for a value that is to be written to this storage.
static Number encode(VALUE self, VALUE value) {
  const Storage* storage = storage_of(self);
  Number number = {0};
  rb_check_frozen(self);
  resource_pointer(self);
  if (!encode_number(storage->type, value, &number)) {
    VALUE packed = rb_funcall(storage->element, id_pack_one, 1, value);
    memcpy(&number, StringValuePtr(packed), storage->element_bytes);
  }
  return number;
}

static bool is_plain_index(VALUE self, VALUE index) {
  return FIXNUM_P(index) && FIX2LONG(index) >= 0 && FIX2LONG(index) < storage_of(self)->size;
}

// The element at an index from 0 up, and nil for any other argument.
static VALUE element_at(VALUE self, VALUE index) {
  if (!is_plain_index(self, index)) return Qnil;
  const Number number = access_elements(self, read_element, FIX2LONG(index), 1, (Number){0});
  return decode_number(storage_of(self)->type, number);
}

// Sets the element at an index from 0 up, and returns false for any other argument.
static VALUE store_at(VALUE self, VALUE index, VALUE value) {
  if (!is_plain_index(self, index)) return Qfalse;
  access_elements(self, write_element, FIX2LONG(index), 1, encode(self, value));
  return Qtrue;
}

static VALUE fill_with(VALUE self, VALUE value, VALUE offset, VALUE count) {
  access_elements(self, fill_elements, NUM2LL(offset), NUM2LL(count), encode(self, value));
  return self;
}

// Fills all of it with an Integer or a Float, and gives nil for any other value.
static VALUE fill_all(VALUE self, VALUE value) {
  if (!FIXNUM_P(value) && !RB_FLOAT_TYPE_P(value)) return Qnil;
  access_elements(self, fill_elements, 0, storage_of(self)->size, encode(self, value));
  return self;
}

static VALUE clear(VALUE self) {
  access_elements(self, fill_elements, 0, storage_of(self)->size, (Number){.u64 = 0});
  return self;
}

void define_storages(VALUE thc) {
  id_element = rb_intern("element");
  id_own_element = rb_intern("@element");
  id_layout = rb_intern("layout");
  id_address = rb_intern("@address");
  id_backend = rb_intern("@backend");
  id_code = rb_intern("@code");
  id_host = rb_intern("host");
  id_default = rb_intern("default");
  id_pack_one = rb_intern("pack_one");
  rb_gc_register_address(&default_device);
  device_class = rb_define_class_under(thc, "Device", rb_cObject);

  const VALUE klass = rb_define_class_under(thc, "Storage", rb_cObject);
  rb_define_alloc_func(klass, allocate);
  rb_define_method(klass, "size", size_of, 0);
  rb_define_method(klass, "shape", shape_of, 0);
  rb_define_method(klass, "device", device_of, 0);
  rb_define_private_method(klass, "element", element_of, 0);
  rb_define_private_method(klass, "reserve", reserve, 2);
  rb_define_private_method(klass, "adopt", adopt, 1);
  rb_define_private_method(klass, "assume", assume, 5);
  rb_define_private_method(klass, "assume_view", assume_view, 1);
  rb_define_private_method(klass, "measure", measure, 2);
  rb_define_private_method(klass, "element_at", element_at, 1);
  rb_define_private_method(klass, "store_at", store_at, 2);
  rb_define_private_method(klass, "fill_with", fill_with, 3);
  rb_define_private_method(klass, "fill_all", fill_all, 1);
  rb_define_private_method(klass, "clear", clear, 0);
}
