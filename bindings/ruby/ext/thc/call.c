// How the gem calls libthc: the GVL, interrupts, errors and retries; and THC::Call.run.
#include <ruby/encoding.h>
#include <ruby/thread.h>
#include <stdarg.h>
#include <string.h>

#include "core.h"

static VALUE thc_module, call_module;
static ID id_streams, id_to_ptr, id_address;

void raise_error(const char* class_name, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const VALUE message = rb_vsprintf(format, arguments);
  va_end(arguments);
  rb_exc_raise(rb_exc_new_str(rb_const_get(thc_module, rb_intern(class_name)), message));
}

void check(thc_error* error) {
  if (error == NULL) return;
  const VALUE code = INT2FIX(thc_error_get_code(error));
  const VALUE message = rb_utf8_str_new_cstr(thc_error_get_message(error));
  thc_error_release(error);
  rb_exc_raise(rb_funcall(call_module, rb_intern("exception_for"), 2, code, message));
}

VALUE current_stream(VALUE device) {
  const VALUE streams = rb_thread_local_aref(rb_thread_current(), id_streams);
  return NIL_P(streams) ? Qnil : rb_hash_lookup(streams, device);
}

typedef struct {
  Body body;
  void* data;
  bool ran;
  bool keeps_gvl;
  thc_error* error;
  // What rb_protect gave, if an interrupt raised an exception during the call.
  int interruption;
} Attempt;

// Note [Interrupts]
// Ruby interrupts a thread for harmless reasons too, such as a trap handler that returns, and a
// kernel on the host cannot go on once it is stopped. So nothing stops a call from outside. Instead
// libthc polls during a long call, and the poll takes the GVL and lets Ruby handle its interrupts.
// Only if that raises does the call stop, and the exception goes on its way once libthc has
// returned. Ruby looks for interrupts once more as it gives the GVL back, where nothing can catch
// them; one that arrives in that instant abandons the call, and its objects then stay in use.

// The call that this thread is making, if it may wait.
static _Thread_local Attempt* waiting;

static VALUE handle_interrupts(VALUE unused) {
  rb_thread_check_ints();
  return unused;
}

static void* poll_with_gvl(void* call) {
  rb_protect(handle_interrupts, Qnil, &((Attempt*)call)->interruption);
  return NULL;
}

static int32_t poll_interrupts(void* context, double seconds) {
  (void)context, (void)seconds;
  Attempt* call = waiting;
  if (call == NULL) return 0;
  waiting = NULL;  // A trap handler may make calls of its own.
  if (call->interruption == 0) {
    call->keeps_gvl ? poll_with_gvl(call) : rb_thread_call_with_gvl(poll_with_gvl, call);
  }
  waiting = call;
  return call->interruption != 0;
}

static void attempt(Attempt* call) {
  call->ran = true;
  call->error = call->body(call->data);
}

static void* attempt_waiting(void* call) {
  attempt(waiting = call);
  return waiting = NULL;
}

// Ruby raises nothing here. If it has an interrupt to handle first, the call may not run. The only
// thread keeps the GVL, which nobody else could use, and which costs more to release than a small
// call does. A thread that a trap handler starts meanwhile gets its turns at the polls.
static void attempt_letting_others_run(Attempt* call) {
  call->keeps_gvl = rb_thread_alone();
  if (call->keeps_gvl) {
    attempt_waiting(call);
  } else {
    rb_nogvl(attempt_waiting, call, NULL, NULL, RB_NOGVL_INTR_FAIL);
  }
}

static void resume_interruption(const Attempt* call) {
  if (call->interruption == 0) return;
  thc_error_release(call->error);
  rb_jump_tag(call->interruption);
}

static bool garbage_may_cause(const thc_error* error) {
  const thc_error_code code = thc_error_get_code(error);
  return code == THC_ERROR_OUT_OF_MEMORY || code == THC_ERROR_BUSY;
}

void perform(Body body, void* data, bool waits, const VALUE* objects, long count) {
  for (bool collected = false;;) {
    Attempt call = {.body = body, .data = data};
    const unsigned process = resources_enter(objects, count);
    if (waits) {
      attempt_letting_others_run(&call);
    } else {
      attempt(&call);
    }
    resources_leave(objects, count, process);
    resume_interruption(&call);

    if (!call.ran) {
      rb_thread_check_ints();
    } else if (call.error == NULL) {
      return;
    } else if (collected || !garbage_may_cause(call.error)) {
      check(call.error);
    } else {
      thc_error_release(call.error);
      collect_garbage(true);
      collected = true;
    }
  }
}

void perform_once(Body body, void* data) {
  Attempt call = {.body = body, .data = data};
  attempt_letting_others_run(&call);
  if (!call.ran) attempt(&call);
  resume_interruption(&call);
  check(call.error);
}

typedef union {
  void* pointer;
  int64_t integer;
  double real;
} Argument;

typedef struct {
  const char* name;
  // A letter for each: i, l and u are an int32, an int64 and a uint64, d is a double, s a text, p
  // any other pointer, and n the place for a new object, which `release` frees.
  const char* parameters;
  bool waits;
  Release release;
  Body body;
} Function;

#define OBJECT(type) \
  static void release_##type(void* pointer) { type##_release(pointer); }
#define FUNCTION(name, parameters, waits, release, ...) \
  static thc_error* call_##name(void* data) {           \
    RB_UNUSED_VAR(const Argument* a) = data;            \
    return name(__VA_ARGS__);                           \
  }
#include "functions.inc"
#undef OBJECT
#undef FUNCTION

#define OBJECT(type)
#define FUNCTION(name, parameters, waits, release, ...) \
  {#name, parameters, waits, release, call_##name},
static const Function functions[] = {
#include "functions.inc"
};

// The index in `functions` of each name's Symbol.
static VALUE function_indices;

static bool is_resource(VALUE value) { return has_type(value, &resource_type); }

static void* address_of(VALUE value) {
  if (NIL_P(value) || is_resource(value)) return resource_pointer(value);
  if (RB_TYPE_P(value, T_STRING)) return RSTRING_PTR(value);
  return (void*)(uintptr_t)NUM2ULL(rb_funcall(rb_funcall(value, id_to_ptr, 0), id_address, 0));
}

static Argument convert(char letter, VALUE* value) {
  switch (letter) {
    case 'i':
      return (Argument){.integer = NUM2INT(*value)};
    case 'l':
      return (Argument){.integer = NUM2LL(*value)};
    case 'u':
      return (Argument){.integer = (int64_t)NUM2ULL(*value)};
    case 'd':
      return (Argument){.real = NUM2DBL(*value)};
    case 's':
      return (Argument){.pointer = NIL_P(*value) ? NULL : rb_string_value_cstr(value)};
    default:
      return (Argument){.pointer = address_of(*value)};
  }
}

// Call.run(name, *arguments) calls a function that can fail, and returns the last argument. A
// pointer is nil, a Resource, a String that no other thread can change, or whatever has `to_ptr`. A
// function that makes an object stores it in the newly allocated Resource that is given in that
// place.
static VALUE run(int count, VALUE* values, VALUE self) {
  (void)self;
  rb_check_arity(count, 2, UNLIMITED_ARGUMENTS);
  const Function* function = &functions[FIX2LONG(rb_hash_fetch(function_indices, *values++))];
  const int wanted = (int)strlen(function->parameters);
  rb_check_arity(--count, wanted, wanted);

  Argument* arguments = ALLOCA_N(Argument, count);
  VALUE* objects = ALLOCA_N(VALUE, count);
  for (int i = 0; i < count; ++i) {
    objects[i] = Qnil;
    if (function->parameters[i] == 'n' && is_resource(values[i])) {
      Resource* owner = resource_unopened(values[i]);
      owner->release = function->release;
      arguments[i].pointer = &owner->pointer;
    } else {
      arguments[i] = convert(function->parameters[i], &values[i]);
      if (is_resource(values[i])) objects[i] = values[i];
    }
  }
  perform(function->body, arguments, function->waits, objects, count);
  return values[count - 1];
}

static VALUE stream(VALUE self, VALUE device) {
  (void)self;
  return current_stream(device);
}

void define_calls(VALUE thc) {
  thc_module = thc;
  call_module = rb_define_module_under(thc, "Call");
  id_streams = rb_intern("thc_streams");
  id_to_ptr = rb_intern("to_ptr");
  id_address = rb_intern("address");

  check(thc_set_interrupt_check(poll_interrupts, NULL));

  function_indices = rb_hash_new();
  rb_gc_register_mark_object(function_indices);
  for (size_t i = 0; i < sizeof functions / sizeof *functions; ++i) {
    rb_hash_aset(function_indices, ID2SYM(rb_intern(functions[i].name)), SIZET2NUM(i));
  }
  rb_define_singleton_method(call_module, "run", run, -1);
  rb_define_singleton_method(call_module, "stream", stream, 1);
}
