// Exports arrays on the host through Ruby's MemoryView, with no copy.
#include "core.h"

// This header needs ruby.h first.
#include <ruby/memory_view.h>

// What a view keeps. The reference holds the memory even if the array is closed.
typedef struct {
  thc_storage* storage;
  char format[2];
  ssize_t shape[THC_MAX_RANK];
  ssize_t strides[THC_MAX_RANK];
} Export;

static VALUE ask(VALUE array, const char* name) { return rb_funcall(array, rb_intern(name), 0); }

static bool is_available(VALUE array) { return RTEST(ask(array, "memory_view_format")); }

static bool asks_for(int flags, int flag) { return (flags & flag) == flag; }

static bool suits(const rb_memory_view_t* view, int flags, bool row_major) {
  if (asks_for(flags, RUBY_MEMORY_VIEW_WRITABLE) && view->readonly) return false;
  if (asks_for(flags, RUBY_MEMORY_VIEW_ROW_MAJOR) && row_major) return true;
  if (asks_for(flags, RUBY_MEMORY_VIEW_COLUMN_MAJOR)) {
    return rb_memory_view_is_column_major_contiguous(view);
  }
  return row_major || (asks_for(flags, RUBY_MEMORY_VIEW_STRIDES) &&
                       !asks_for(flags, RUBY_MEMORY_VIEW_ROW_MAJOR));
}

static bool get_view(VALUE array, rb_memory_view_t* view, int flags) {
  const VALUE format = ask(array, "memory_view_format");
  if (NIL_P(format)) return false;
  const VALUE shape = ask(array, "shape"), strides = ask(array, "strides");
  const VALUE first = ask(array, "first_element");
  const bool row_major = RTEST(ask(array, "contiguous?"));
  const bool readonly = OBJ_FROZEN(array) || RTEST(ask(array, "read_only?"));
  thc_storage_info info = {.struct_size = sizeof info};
  check(thc_storage_get_info(resource_pointer(first), &info));

  Export* export = ZALLOC(Export);
  export->format[0] = RSTRING_PTR(format)[0];
  rb_memory_view_init_as_byte_array(view, array, info.data, storage_of(first)->element_bytes,
                                    readonly);
  view->format = export->format;
  view->item_size = view->byte_size;
  view->ndim = RARRAY_LEN(shape);
  view->shape = export->shape;
  view->strides = export->strides;
  view->private_data = export;
  for (long axis = 0; axis < view->ndim; ++axis) {
    view->byte_size *= export->shape[axis] = NUM2SSIZET(RARRAY_AREF(shape, axis));
    export->strides[axis] = NUM2SSIZET(RARRAY_AREF(strides, axis)) * view->item_size;
  }
  const bool suitable = suits(view, flags, row_major);
  if (suitable) {
    thc_storage_retain(export->storage = resource_pointer(first));
  } else {
    ruby_xfree(export);
  }
  ask(first, "close");
  return suitable;
}

static bool release_view(VALUE array, rb_memory_view_t* view) {
  (void)array;
  Export* export = view->private_data;
  thc_storage_release(export->storage);
  ruby_xfree(export);
  return true;
}

void define_memory_view(VALUE array_class) {
  static const rb_memory_view_entry_t entry = {get_view, release_view, is_available};
  rb_memory_view_register(array_class, &entry);
}
