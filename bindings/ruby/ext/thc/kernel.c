// THC::Kernel: turning the arguments of a call into a launch.
#include <string.h>

#include "core.h"

// A kernel's plan has a row for each of its arguments: see FieldSlot#row in
// lib/thc/kernel/slots.rb.
enum { ROW_ROLE, ROW_PLAIN, ROW_OFFSET, ROW_SLOT };
enum { ROLE_INPUT, ROLE_OUTPUT, ROLE_PARAMETER };

static ID id_grid, id_pack;

typedef struct {
  thc_kernel* kernel;
  thc_kernel_arguments arguments;
  int32_t chosen;
} Launch;

static thc_error* queue_launch(void* data) {
  const Launch* it = data;
  return thc_kernel_launch(it->kernel, &it->arguments);
}

static thc_error* choose_variant(void* data) {
  Launch* it = data;
  return thc_kernel_choose_variant(it->kernel, &it->arguments, &it->chosen);
}

static void bind_parameter(VALUE row, VALUE value, char* parameters) {
  const VALUE type = RARRAY_AREF(row, ROW_PLAIN);
  char* place = parameters + FIX2LONG(RARRAY_AREF(row, ROW_OFFSET));
  if (RTEST(type) && encode_number(FIX2INT(type), value, place)) return;
  const VALUE packed = rb_funcall(RARRAY_AREF(row, ROW_SLOT), id_pack, 1, value);
  memcpy(place, RSTRING_PTR(packed), RSTRING_LEN(packed));
}

static void bind_field(VALUE row, VALUE value, thc_tensor* tensor) {
  const Storage* storage = storage_of(value);
  tensor->struct_size = sizeof *tensor;
  tensor->storage = resource_pointer(value);
  tensor->offset = 0;
  if (RTEST(RARRAY_AREF(row, ROW_PLAIN))) {
    tensor->rank = 1;
    tensor->shape[0] = storage->size;
    return;
  }
  const VALUE grid = rb_funcall(RARRAY_AREF(row, ROW_SLOT), id_grid, 1, value);
  tensor->rank = RARRAY_LENINT(grid);
  for (int axis = 0; axis < tensor->rank; ++axis) {
    tensor->shape[axis] = NUM2LL(RARRAY_AREF(grid, axis));
  }
}

// Runs `body` on the bound arguments, which are as many as the plan's rows. Returns the outputs.
static VALUE run(VALUE self, VALUE plan, VALUE values, Body body, Launch* launch) {
  thc_kernel_info info = {.struct_size = sizeof info};
  launch->kernel = resource_pointer(self);
  check(thc_kernel_get_info(launch->kernel, &info));

  // The inputs, the outputs, and then the kernel and its stream.
  const int fields = info.inputs + info.outputs;
  VALUE* objects = ALLOCA_N(VALUE, fields + 2);
  thc_tensor* tensors = ALLOCA_N(thc_tensor, fields);
  char* parameters = memset(ALLOCA_N(char, info.parameter_bytes + 1), 0, info.parameter_bytes);
  int next[] = {[ROLE_INPUT] = 0, [ROLE_OUTPUT] = info.inputs};
  for (long i = 0; i < RARRAY_LEN(plan); ++i) {
    const VALUE row = RARRAY_AREF(plan, i), value = rb_ary_entry(values, i);
    const int role = FIX2INT(RARRAY_AREF(row, ROW_ROLE));
    if (role == ROLE_PARAMETER) {
      bind_parameter(row, value, parameters);
      continue;
    }
    objects[next[role]] = value;
    bind_field(row, value, &tensors[next[role]++]);
    if (role == ROLE_OUTPUT) rb_check_frozen(value);
  }
  const VALUE* outputs = objects + info.inputs;
  objects[fields] = self;
  objects[fields + 1] = current_stream(storage_of(outputs[0])->resource.device);

  thc_kernel_arguments* arguments = &launch->arguments;
  arguments->struct_size = sizeof *arguments;
  arguments->input_count = info.inputs;
  arguments->output_count = info.outputs;
  arguments->parameter_bytes = info.parameter_bytes;
  arguments->inputs = tensors;
  arguments->outputs = tensors + info.inputs;
  arguments->parameters = parameters;
  arguments->stream = resource_pointer(objects[fields + 1]);
  perform(body, launch, true, objects, fields + 2);
  return info.outputs == 1 ? outputs[0] : rb_ary_new_from_values(info.outputs, outputs);
}

static bool fits(VALUE plan, VALUE values) {
  if (NIL_P(plan) || RARRAY_LEN(plan) != RARRAY_LEN(values)) return false;
  for (long i = 0; i < RARRAY_LEN(values); ++i) {
    if (is_array(RARRAY_AREF(values, i))) return false;
  }
  return true;
}

// `variant` is an index, or nil for the fastest. It gives nil, and does nothing, if the number of
// arguments is wrong or one is an NDArray.
static VALUE launch(VALUE self, VALUE plan, VALUE values, VALUE variant) {
  if (!fits(plan, values)) return Qnil;
  Launch launch = {.arguments = {.flags = NIL_P(variant) ? 0 : THC_KERNEL_FORCE_VARIANT,
                                 .variant = NIL_P(variant) ? 0 : NUM2INT(variant)}};
  return run(self, plan, values, queue_launch, &launch);
}

// The index of the fastest variant.
static VALUE choose(VALUE self, VALUE plan, VALUE values, VALUE retime) {
  Launch launch = {.arguments = {.flags = RTEST(retime) ? THC_KERNEL_RETIME : 0}};
  run(self, plan, values, choose_variant, &launch);
  return INT2FIX(launch.chosen);
}

void define_kernels(VALUE thc) {
  id_grid = rb_intern("grid");
  id_pack = rb_intern("pack");
  const VALUE klass = rb_define_class_under(thc, "Kernel", rb_cObject);
  rb_define_private_method(klass, "launch", launch, 3);
  rb_define_private_method(klass, "choose", choose, 3);
}
