// THC::SyntaxCheck.frames: the code and variables of the calls in progress, which only C can ask
// for.
#include "core.h"

// This header needs ruby.h first.
#include <ruby/debug.h>

static VALUE list_frames(const rb_debug_inspector_t* inspector, void* data) {
  (void)data;
  const VALUE locations = rb_debug_inspector_backtrace_locations(inspector);
  const VALUE frames = rb_ary_new();
  for (long i = 0; i < RARRAY_LEN(locations); ++i) {
    rb_ary_push(frames, rb_ary_new_from_args(3, RARRAY_AREF(locations, i),
                                             rb_debug_inspector_frame_iseq_get(inspector, i),
                                             rb_debug_inspector_frame_binding_get(inspector, i)));
  }
  return frames;
}

// A location, instructions and a binding for each frame, innermost first. A method that is written
// in C has nil for the last two.
static VALUE frames(VALUE self) {
  (void)self;
  return rb_debug_inspector_open(list_frames, NULL);
}

void define_frames(VALUE thc) {
  rb_define_singleton_method(rb_define_class_under(thc, "SyntaxCheck", rb_cObject), "frames",
                             frames, 0);
}
