#include "core.h"

RUBY_FUNC_EXPORTED void Init_core(void) {
  const VALUE thc = rb_define_module("THC");
  define_resources(thc);
  define_calls(thc);
  define_storages(thc);
  define_kernels(thc);
  define_memory_view(define_arrays(thc));
  define_frames(thc);
}
