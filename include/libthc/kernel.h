/* Generated from abi/native/kernel.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** Typed kernels, which libthc/builder.h makes. One means the same on every back end. */

#ifndef LIBTHC_KERNEL_H_INCLUDED
#define LIBTHC_KERNEL_H_INCLUDED

#include "stream.h"
#include "tensor.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A checked program for any device. It never changes, and any threads may use it at once. */
typedef struct thc_kernel thc_kernel;

typedef int32_t thc_language;
enum {
  THC_LANGUAGE_OPENCL_C = 0,
  THC_LANGUAGE_CUDA_CPP = 1,
};

typedef struct thc_kernel_info {
  uint32_t struct_size;
  int32_t inputs;
  int32_t outputs;
  int32_t parameters;
  /** What thc_kernel_arguments.parameters points to. */
  int32_t parameter_bytes;
  int32_t variants;
  /** "" if it has none. It lasts as long as the kernel. */
  const char* name;
} thc_kernel_info;

typedef struct thc_kernel_parameter_info {
  uint32_t struct_size;
  thc_element_type kind;
  int32_t width;
  /** In bytes, within thc_kernel_arguments.parameters. */
  int32_t offset;
} thc_kernel_parameter_info;

typedef int32_t thc_kernel_flags;
enum {
  /** Use `variant`, and time nothing. */
  THC_KERNEL_FORCE_VARIANT = 1,
  /** Time the variants again, even if the fastest is known. */
  THC_KERNEL_RETIME = 2,
};

/**
 * A field's shape is its grid alone, or its whole row-major shape: for a planar field 2 if it
 * is complex, the tensor's shape and then the grid, and for an interleaved one the reverse
 * order of these three. One storage may be both an input and an output if each thread keeps to
 * its own point.
 */
typedef struct thc_kernel_arguments {
  uint32_t struct_size;
  thc_kernel_flags flags;
  int32_t variant;
  int32_t input_count;
  int32_t output_count;
  int32_t parameter_bytes;
  /** Arrays, in the order of declaration. Every element has its `struct_size` set. */
  const thc_tensor* inputs;
  const thc_tensor* outputs;
  /**
   * In order, each at the next multiple of its size, as in a C struct. Three lanes take the
   * room of four. The address itself need not be aligned.
   */
  const void* parameters;
  /** NULL is the default stream of the first output's device. */
  thc_stream* stream;
} thc_kernel_arguments;

/** Adds a reference. Does nothing to NULL. */
THC_EXPORT void thc_kernel_retain(thc_kernel* kernel);

/** Drops a reference, without waiting: queued launches still run. Does nothing to NULL. */
THC_EXPORT void thc_kernel_release(thc_kernel* kernel);

/** What the kernel takes. */
THC_EXPORT thc_error* thc_kernel_get_info(thc_kernel* kernel, thc_kernel_info* info);

/** A parameter's type, and where it goes. */
THC_EXPORT thc_error* thc_kernel_get_parameter_info(thc_kernel* kernel, int32_t parameter,
    thc_kernel_parameter_info* info);

/** "" if it has none. It lasts as long as the kernel. */
THC_EXPORT thc_error* thc_kernel_get_variant_name(thc_kernel* kernel, int32_t variant,
    const char** name);

/**
 * A variant's source. It stores the text's length, and unless `text` is NULL, the text and a
 * final NUL; so `text_bytes` must be more than the length.
 */
THC_EXPORT thc_error* thc_kernel_get_source(thc_kernel* kernel, int32_t variant,
    thc_language language, char* text, int64_t text_bytes, int64_t* length);

/**
 * How source spells a THC_FLOAT32 or THC_FLOAT64: the fewest digits that give the same bits, as
 * in "1.0f", "1e+10f", "-0.0" or "-INFINITY". The text is stored as above; 32 bytes hold any.
 */
THC_EXPORT thc_error* thc_kernel_format_literal(thc_element_type kind, double value, char* text,
    int64_t text_bytes, int64_t* length);

/**
 * Queues the kernel. The first launch on a device compiles it, and new extents never do. With
 * several variants, the first launch with new extents times them on scratch memory.
 */
THC_EXPORT thc_error* thc_kernel_launch(thc_kernel* kernel, const thc_kernel_arguments* arguments);

/** The variant that such a launch runs, timing them if need be. No storage is changed. */
THC_EXPORT thc_error* thc_kernel_choose_variant(thc_kernel* kernel,
    const thc_kernel_arguments* arguments, int32_t* variant);

/**
 * Which engine runs long kernels on the host: "native code from " and the C compiler's path, or
 * "interpreter: " and the reason. The first call tries the compiler. The text lasts for good.
 */
THC_EXPORT thc_error* thc_kernel_get_host_engine(const char** description);

/** Compiles for a device ahead of the first launch, or fails as that would. */
THC_EXPORT thc_error* thc_kernel_prepare(thc_kernel* kernel, thc_device* device);

#ifdef __cplusplus
}
#endif

#endif
