// THC::Kernel: turning the arguments of a call into a launch.
#include <string.h>

#include "core.h"

// A kernel's plan has a row for each of its arguments: see FieldSlot#row in
// lib/thc/kernel/slots.rb.
enum { ROW_ROLE, ROW_PLAIN, ROW_OFFSET, ROW_SLOT };
enum { ROLE_INPUT, ROLE_OUTPUT, ROLE_PARAMETER };

static ID id_grid, id_pack, id_call_generally;

typedef struct {
  Resource resource;
  // Nil until the kernel is made.
  VALUE plan;
  int inputs;
  int outputs;
  int parameter_bytes;
} Kernel;

static void mark(void* kernel) { rb_gc_mark(((const Kernel*)kernel)->plan); }

static const rb_data_type_t kernel_type = {
    .wrap_struct_name = "THC::Kernel",
    .function = {.dmark = mark, .dfree = resource_free, .dsize = resource_size},
    .parent = &resource_type,
    .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED,
};

static Kernel* kernel_of(VALUE object) { return data_of(object, &kernel_type); }

static VALUE allocate(VALUE klass) {
  const VALUE self = resource_allocate(klass, &kernel_type, sizeof(Kernel));
  kernel_of(self)->plan = Qnil;
  return self;
}

static VALUE plan_of(VALUE self) { return kernel_of(self)->plan; }

static VALUE follow(VALUE self, VALUE plan) {
  thc_kernel_info info = {.struct_size = sizeof info};
  check(thc_kernel_get_info(resource_pointer(self), &info));
  Kernel* kernel = kernel_of(self);
  kernel->inputs = info.inputs;
  kernel->outputs = info.outputs;
  kernel->parameter_bytes = info.parameter_bytes;
  RB_OBJ_WRITE(self, &kernel->plan, plan);
  return self;
}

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
static VALUE run(VALUE self, const VALUE* values, Body body, Launch* launch) {
  const Kernel* kernel = kernel_of(self);
  launch->kernel = resource_pointer(self);

  // The inputs, the outputs, and then the kernel and its stream.
  const int fields = kernel->inputs + kernel->outputs;
  VALUE* objects = ALLOCA_N(VALUE, fields + 2);
  thc_tensor* tensors = ALLOCA_N(thc_tensor, fields);
  char* parameters =
      memset(ALLOCA_N(char, kernel->parameter_bytes + 1), 0, kernel->parameter_bytes);
  int next[] = {[ROLE_INPUT] = 0, [ROLE_OUTPUT] = kernel->inputs};
  for (long i = 0; i < RARRAY_LEN(kernel->plan); ++i) {
    const VALUE row = RARRAY_AREF(kernel->plan, i), value = values[i];
    const int role = FIX2INT(RARRAY_AREF(row, ROW_ROLE));
    if (role == ROLE_PARAMETER) {
      bind_parameter(row, value, parameters);
      continue;
    }
    objects[next[role]] = value;
    bind_field(row, value, &tensors[next[role]++]);
    if (role == ROLE_OUTPUT) rb_check_frozen(value);
  }
  const VALUE* outputs = objects + kernel->inputs;
  objects[fields] = self;
  objects[fields + 1] = current_stream(storage_of(outputs[0])->resource.device);

  thc_kernel_arguments* arguments = &launch->arguments;
  arguments->struct_size = sizeof *arguments;
  arguments->input_count = kernel->inputs;
  arguments->output_count = kernel->outputs;
  arguments->parameter_bytes = kernel->parameter_bytes;
  arguments->inputs = tensors;
  arguments->outputs = tensors + kernel->inputs;
  arguments->parameters = parameters;
  arguments->stream = resource_pointer(objects[fields + 1]);
  perform(body, launch, true, objects, fields + 2);
  return kernel->outputs == 1 ? outputs[0] : rb_ary_new_from_values(kernel->outputs, outputs);
}

// Kernel#call launches storages and numbers itself, and leaves the rest to `call_generally`.
static VALUE call(int count, VALUE* values, VALUE self) {
  const VALUE plan = plan_of(self);
  bool is_plain = !NIL_P(plan) && RARRAY_LEN(plan) == count;
  for (int i = 0; is_plain && i < count; ++i) {
    is_plain = !is_array(values[i]) && !RB_TYPE_P(values[i], T_HASH);
  }
  if (is_plain) return run(self, values, queue_launch, &(Launch){0});
  return rb_funcallv_kw(self, id_call_generally, count, values, RB_PASS_CALLED_KEYWORDS);
}

// These two take an Array that Kernel#checked gave. `variant` is an index, or nil for the fastest.
static VALUE launch(VALUE self, VALUE values, VALUE variant) {
  Launch launch = {.arguments = {.flags = NIL_P(variant) ? 0 : THC_KERNEL_FORCE_VARIANT,
                                 .variant = NIL_P(variant) ? 0 : NUM2INT(variant)}};
  const VALUE outputs = run(self, RARRAY_CONST_PTR(values), queue_launch, &launch);
  RB_GC_GUARD(values);
  return outputs;
}

// The index of the fastest variant.
static VALUE choose(VALUE self, VALUE values, VALUE retime) {
  Launch launch = {.arguments = {.flags = RTEST(retime) ? THC_KERNEL_RETIME : 0}};
  run(self, RARRAY_CONST_PTR(values), choose_variant, &launch);
  RB_GC_GUARD(values);
  return INT2FIX(launch.chosen);
}

void define_kernels(VALUE thc) {
  id_grid = rb_intern("grid");
  id_pack = rb_intern("pack");
  id_call_generally = rb_intern("call_generally");
  const VALUE klass = rb_define_class_under(thc, "Kernel", rb_cObject);
  rb_define_alloc_func(klass, allocate);
  rb_define_method(klass, "call", call, -1);
  rb_define_private_method(klass, "plan", plan_of, 0);
  rb_define_private_method(klass, "follow", follow, 1);
  rb_define_private_method(klass, "launch", launch, 2);
  rb_define_private_method(klass, "choose", choose, 2);
}
