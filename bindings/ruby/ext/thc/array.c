// THC::NDArray and fused functions: the calls that take operands and give new arrays.
#include "core.h"

static VALUE array_class;
static ID id_address, id_row, id_call, id_streams, id_recording, id_stream;

// libthc's table, and the Operation that each operator's name stands for.
static thc_operation_info* rows;
static VALUE operators;

static const rb_data_type_t array_type = {
    .wrap_struct_name = "THC::NDArray",
    .function = {.dmark = resource_mark, .dfree = resource_free, .dsize = resource_size},
    .parent = &resource_type,
    .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED,
};

bool is_array(VALUE object) { return has_type(object, &array_type); }

static void release_array(void* array) { thc_array_release(array); }

static VALUE allocate(VALUE klass) {
  const VALUE self = resource_allocate(klass, &array_type, sizeof(Resource));
  resource_of(self)->release = release_array;
  return self;
}

static thc_array_info info_of(VALUE self) {
  thc_array_info info = {.struct_size = sizeof info};
  check(thc_array_get_info(resource_pointer(self), &info));
  return info;
}

static VALUE type_code(VALUE self) { return INT2FIX(info_of(self).type); }
static VALUE ndim(VALUE self) { return INT2FIX(info_of(self).rank); }
static VALUE flags(VALUE self) { return INT2FIX(info_of(self).flags); }
static VALUE device_address(VALUE self) { return ULL2NUM((uintptr_t)info_of(self).device); }

static VALUE list_axes(VALUE self, bool strides) {
  const int rank = info_of(self).rank;
  int64_t axes[THC_MAX_RANK];
  check(thc_array_get_shape(resource_pointer(self), strides ? NULL : axes, strides ? axes : NULL));
  const VALUE list = rb_ary_new_capa(rank);
  for (int axis = 0; axis < rank; ++axis) rb_ary_push(list, LL2NUM(axes[axis]));
  return rb_obj_freeze(list);
}

static VALUE shape(VALUE self) { return list_axes(self, false); }
static VALUE strides(VALUE self) { return list_axes(self, true); }

// Tells the collector of the memory of a new array that owns it.
static VALUE account(VALUE self) {
  const thc_array_info info = info_of(self);
  if (info.flags & THC_ARRAY_PLACEHOLDER) return self;
  int64_t extents[THC_MAX_RANK], bytes;
  check(thc_array_get_shape(resource_pointer(self), extents, NULL));
  check(thc_element_get_bytes(info.type, &bytes));
  for (int axis = 0; axis < info.rank; ++axis) bytes *= extents[axis];
  resource_set_bytes(resource_of(self), bytes);
  return self;
}

// Notes that this array shares the memory of another, or of a storage.
static VALUE share(VALUE self, VALUE base) {
  RB_OBJ_WRITE(self, &resource_of(self)->lender, resource_of(base)->lender);
  return OBJ_FROZEN(base) ? rb_obj_freeze(self) : self;
}

// Gives a newly allocated array the reference of another, which is closed, as `dup` and Marshal
// need.
static VALUE take_over(VALUE self, VALUE other) {
  Resource* resource = resource_unopened(self);
  thc_array_retain(resource->pointer = resource_pointer(other));
  resource_close(other);
  return account(self);
}

typedef struct {
  thc_array* array;
  Number number;
  int64_t bytes;
  thc_stream* stream;
} Reading;

static thc_error* read_number(void* data) {
  Reading* it = data;
  return thc_array_read(it->array, &it->number, it->bytes, it->stream);
}

static bool fiber_has(ID variable) {
  return !NIL_P(rb_thread_local_aref(rb_thread_current(), variable));
}

// The value of an array that has one element.
static VALUE only_element(VALUE self) {
  const VALUE objects[] = {self, fiber_has(id_streams) ? rb_funcall(self, id_stream, 0) : Qnil};
  const thc_element_type type = info_of(self).type;
  Reading it = {.array = resource_pointer(self), .stream = resource_pointer(objects[1])};
  check(thc_element_get_bytes(type, &it.bytes));
  perform(read_number, &it, true, objects, 2);
  return decode_number(type, it.number);
}

// A new array with no axes is closed, and becomes a Ruby number, unless it is being recorded.
static VALUE or_number(VALUE self) {
  const thc_array_info info = info_of(self);
  if (info.rank != 0 || info.flags & THC_ARRAY_PLACEHOLDER) return self;
  const VALUE number = only_element(self);
  resource_close(self);
  return number;
}

static bool is_contiguous(VALUE array) { return info_of(array).flags & THC_ARRAY_CONTIGUOUS; }

// A reshape may have had to copy, and then the collector must know.
static void account_view(VALUE view, VALUE base) {
  if (is_contiguous(view) && !is_contiguous(base)) account(view);
  share(view, base);
}

// Fills in the operands, and the objects that a call on them must hold. False if a value needs
// converting first.
static bool convert_operands(const VALUE* values, long count, thc_operand* operands,
                             VALUE* objects) {
  for (long i = 0; i < count; ++i) {
    const VALUE value = values[i];
    thc_operand operand = {.kind = THC_OPERAND_INTEGER};
    objects[i] = Qnil;
    if (is_array(value)) {
      operand = (thc_operand){.array = resource_pointer(objects[i] = value)};
    } else if (RB_FLOAT_TYPE_P(value)) {
      operand = (thc_operand){.kind = THC_OPERAND_REAL, .real = RFLOAT_VALUE(value)};
    } else if (value == Qtrue || value == Qfalse) {
      operand = (thc_operand){.kind = THC_OPERAND_BOOL, .integer = value == Qtrue};
    } else if (FIXNUM_P(value)) {
      operand.integer = FIX2LONG(value);
    } else if (!RB_TYPE_P(value, T_BIGNUM)) {
      return false;
    } else if (RBIGNUM_NEGATIVE_P(value)) {
      operand.integer = NUM2LL(value);
    } else {
      operand.integer = (int64_t)NUM2ULL(value);
      if (operand.integer < 0) operand.kind = THC_OPERAND_UNSIGNED;
    }
    operands[i] = operand;
  }
  return true;
}

// The arrays for a call's results. They exist first, so that no interrupt can lose a reference.
typedef struct {
  long count;
  VALUE* arrays;
  thc_array** made;
} Results;

static void allocate_results(Results* results) {
  for (long i = 0; i < results->count; ++i) results->arrays[i] = allocate(array_class);
}

static thc_error* adopt_results(const Results* results, thc_error* error) {
  for (long i = 0; error == NULL && i < results->count; ++i) {
    ((Resource*)RTYPEDDATA_DATA(results->arrays[i]))->pointer = results->made[i];
  }
  return error;
}

typedef struct {
  const char* operation;
  thc_call call;
  Results results;
} Application;

static thc_error* apply_operation(void* data) {
  const Application* it = data;
  return adopt_results(&it->results, thc_array_apply(it->operation, &it->call, it->results.made));
}

// Gives an array, an Array of them, or nil. It gives false, and does nothing, if an operand is
// neither an array nor a plain number. `call` has the options, and `held` their stream, generator
// and recording.
static VALUE apply_to(VALUE self, const VALUE* values, int count, thc_call call,
                      const VALUE held[3]) {
  VALUE buffers[2] = {0};
  thc_operand* operands = ALLOCV_N(thc_operand, buffers[0], count);
  VALUE* objects = ALLOCV_N(VALUE, buffers[1], count + 3);
  if (!convert_operands(values, count, operands, objects)) return Qfalse;
  call.struct_size = sizeof call;
  call.operands = operands;
  call.operand_count = count;
  call.stream = resource_pointer(objects[count] = held[0]);
  call.generator = resource_pointer(objects[count + 1] = held[1]);
  call.recording = resource_pointer(objects[count + 2] = held[2]);

  VALUE arrays[THC_MAX_RESULTS] = {0};
  thc_array* made[THC_MAX_RESULTS];
  const thc_operation_info* row = &rows[FIX2LONG(rb_ivar_get(self, id_row))];
  Application it = {.operation = row->name, .call = call, .results = {row->results, arrays, made}};
  allocate_results(&it.results);
  // A recording is for one thread at a time, which the GVL sees to.
  perform(apply_operation, &it, call.recording == NULL, objects, count + 3);

  if (row->group == THC_OPERATION_VIEW) {
    account_view(arrays[0], objects[0]);
  } else {
    for (long i = 0; i < it.results.count; ++i) account(arrays[i]);
  }
  for (int i = 0; i < 2; ++i) ALLOCV_END(buffers[i]);
  if (it.results.count < 2) return it.results.count == 1 ? arrays[0] : Qnil;
  return rb_ary_new_from_values(it.results.count, arrays);
}

// Operation#apply.
static VALUE apply(VALUE self, VALUE values, VALUE integers, VALUE call_flags, VALUE type,
                   VALUE device, VALUE stream, VALUE generator, VALUE recording) {
  const int integer_count = NIL_P(integers) ? 0 : RARRAY_LENINT(integers);
  VALUE buffer = 0;
  int64_t* numbers = ALLOCV_N(int64_t, buffer, integer_count);
  for (int i = 0; i < integer_count; ++i) numbers[i] = NUM2LL(rb_ary_entry(integers, i));
  const thc_call call = {
      .flags = NUM2INT(call_flags) | (NIL_P(type) ? 0 : THC_CALL_TYPE),
      .integers = numbers,
      .integer_count = integer_count,
      .type = NIL_P(type) ? 0 : NUM2INT(type),
      .device = NIL_P(device) ? NULL : (void*)NUM2ULL(rb_ivar_get(device, id_address))};
  const VALUE result = apply_to(self, RARRAY_CONST_PTR(values), RARRAY_LENINT(values), call,
                                (VALUE[]){stream, generator, recording});
  ALLOCV_END(buffer);
  RB_GC_GUARD(values);
  return result;
}

// The shortest way, for operands with no options. It gives false, and does nothing, wherever
// Operation#call has more to do: for a stream, a recording or an operand that needs converting.
static VALUE apply_plainly(int count, VALUE* values, VALUE self) {
  if (fiber_has(id_streams) || fiber_has(id_recording)) return Qfalse;
  return apply_to(self, values, count, (thc_call){0}, (VALUE[]){Qnil, Qnil, Qnil});
}

static VALUE operate(VALUE self, VALUE other) {
  const VALUE operation = rb_hash_fetch(operators, ID2SYM(rb_frame_this_func()));
  const VALUE result = apply_plainly(2, (VALUE[]){self, other}, operation);
  return RTEST(result) ? result : rb_funcall(operation, id_call, 1, rb_assoc_new(self, other));
}

// Makes the operation a binary operator of a module, with no Ruby code on its shortest way.
static VALUE define_operator(VALUE self, VALUE module, VALUE name) {
  rb_hash_aset(operators, name, self);
  rb_define_method_id(module, SYM2ID(name), operate, 1);
  return self;
}

typedef struct {
  thc_function* function;
  thc_function_arguments arguments;
  bool iterates;
  Results results;
} Invocation;

static thc_error* invoke_function(void* data) {
  const Invocation* it = data;
  thc_error* error = it->iterates
                         ? thc_function_iterate(it->function, &it->arguments, it->results.made)
                         : thc_function_call(it->function, &it->arguments, it->results.made);
  return adopt_results(&it->results, error);
}

// Whether the function was recorded for such arguments, which are all arrays and plain numbers.
static VALUE accepts(VALUE self, VALUE values) {
  const int count = RARRAY_LENINT(values);
  VALUE buffers[2] = {0};
  thc_operand* operands = ALLOCV_N(thc_operand, buffers[0], count);
  VALUE* objects = ALLOCV_N(VALUE, buffers[1], count);
  const thc_function_arguments arguments = {
      .struct_size = sizeof arguments, .count = count, .operands = operands};
  int32_t accepted = 0;
  if (convert_operands(RARRAY_CONST_PTR(values), count, operands, objects)) {
    check(thc_function_accepts(resource_pointer(self), &arguments, &accepted));
  }
  for (int i = 0; i < 2; ++i) ALLOCV_END(buffers[i]);
  return accepted ? Qtrue : Qfalse;
}

// Calls the function once, or iterates it if `steps` is not nil. Gives an Array of the results.
static VALUE invoke(VALUE self, VALUE values, VALUE result_count, VALUE stream, VALUE steps,
                    VALUE progress) {
  const int count = RARRAY_LENINT(values), results = NUM2INT(result_count);
  VALUE buffers[4] = {0};
  thc_operand* operands = ALLOCV_N(thc_operand, buffers[0], count);
  VALUE* objects = ALLOCV_N(VALUE, buffers[1], count + 3);
  VALUE* arrays = ALLOCV_N(VALUE, buffers[2], results);
  thc_array** made = ALLOCV_N(thc_array*, buffers[3], results);
  if (!convert_operands(RARRAY_CONST_PTR(values), count, operands, objects))
    rb_raise(rb_eTypeError, "not operands");

  Invocation it = {.function = resource_pointer(objects[count] = self),
                   .arguments = {.struct_size = sizeof it.arguments,
                                 .count = count,
                                 .operands = operands,
                                 .stream = resource_pointer(objects[count + 1] = stream),
                                 .progress = resource_pointer(objects[count + 2] = progress),
                                 .steps = NIL_P(steps) ? 0 : NUM2LL(steps)},
                   .iterates = !NIL_P(steps),
                   .results = {results, arrays, made}};
  allocate_results(&it.results);
  perform(invoke_function, &it, true, objects, count + 3);
  for (int i = 0; i < results; ++i) account(arrays[i]);
  const VALUE list = rb_ary_new_from_values(results, arrays);
  for (int i = 0; i < 4; ++i) ALLOCV_END(buffers[i]);
  return list;
}

// Operation.pack gives thc_operand structs. They are good while Call.holding has the arrays.
static VALUE pack(VALUE self, VALUE values) {
  (void)self;
  const long count = RARRAY_LEN(values);
  VALUE buffers[2] = {0};
  thc_operand* operands = ALLOCV_N(thc_operand, buffers[0], count);
  VALUE* objects = ALLOCV_N(VALUE, buffers[1], count);
  if (!convert_operands(RARRAY_CONST_PTR(values), count, operands, objects))
    rb_raise(rb_eTypeError, "not operands");
  const VALUE packed = rb_str_new((const char*)operands, count * (long)sizeof *operands);
  for (int i = 0; i < 2; ++i) ALLOCV_END(buffers[i]);
  return packed;
}

VALUE define_arrays(VALUE thc) {
  id_address = rb_intern("@address");
  id_row = rb_intern("@row");
  id_call = rb_intern("call");
  id_streams = rb_intern("thc_streams");
  id_recording = rb_intern("thc_recording");
  id_stream = rb_intern("stream");

  rb_gc_register_mark_object(operators = rb_hash_new());
  rows = ALLOC_N(thc_operation_info, thc_operation_count());
  for (int32_t i = 0; i < thc_operation_count(); ++i) {
    rows[i].struct_size = sizeof *rows;
    check(thc_operation_get_info(i, &rows[i]));
  }

  array_class = rb_define_class_under(thc, "NDArray", rb_cObject);
  rb_define_alloc_func(array_class, allocate);
  rb_define_method(array_class, "ndim", ndim, 0);
  rb_define_method(array_class, "shape", shape, 0);
  rb_define_method(array_class, "strides", strides, 0);
  rb_define_private_method(array_class, "type_code", type_code, 0);
  rb_define_private_method(array_class, "flags", flags, 0);
  rb_define_private_method(array_class, "device_address", device_address, 0);
  rb_define_private_method(array_class, "account", account, 0);
  rb_define_private_method(array_class, "take_over", take_over, 1);
  rb_define_private_method(array_class, "only_element", only_element, 0);
  rb_define_private_method(array_class, "or_number", or_number, 0);
  rb_define_private_method(array_class, "share", share, 1);

  const VALUE operation = rb_define_class_under(thc, "Operation", rb_cObject);
  rb_define_method(operation, "apply", apply, 8);
  rb_define_method(operation, "apply_plainly", apply_plainly, -1);
  rb_define_method(operation, "define_operator", define_operator, 2);
  rb_define_singleton_method(operation, "pack", pack, 1);

  const VALUE recorded = rb_define_class_under(thc, "Recorded", rb_cObject);
  rb_define_private_method(recorded, "accepts?", accepts, 1);
  rb_define_private_method(recorded, "invoke", invoke, 5);
  return array_class;
}
