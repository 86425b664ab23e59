/* Generated from abi/native/thc.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * libthc's native surface: typed, reference-counted storages on CUDA, OpenCL and the host.
 *
 * A call that can fail returns a thc_error: NULL for success. After a failure nothing has
 * changed, and no result has been stored. A pointer may be NULL only where its call says so.
 * Sizes, offsets and counts are in elements, unless their name says bytes. No call depends on
 * which thread makes it.
 *
 * A struct that starts with `struct_size` can grow: set that field to the struct's sizeof.
 * Fields that the caller or the library does not know count as 0, and an unknown option that is
 * not 0 is an error. Other structs never change.
 */

#ifndef LIBTHC_THC_H_INCLUDED
#define LIBTHC_THC_H_INCLUDED

#include "array.h"
#include "builder.h"
#include "device.h"
#include "dlpack.h"
#include "element.h"
#include "error.h"
#include "export.h"
#include "file.h"
#include "function.h"
#include "hooks.h"
#include "interop.h"
#include "interrupt.h"
#include "kernel.h"
#include "mapping.h"
#include "memory.h"
#include "progress.h"
#include "raw_kernel.h"
#include "reduce.h"
#include "share.h"
#include "storage.h"
#include "stream.h"
#include "tensor.h"
#include "transfer.h"
#include "vector.h"
#include "version.h"

#endif
