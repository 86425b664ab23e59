/* Generated from abi/native/file.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/**
 * Loading and saving files of tensors, on any device: NumPy's .npy and .npz, safetensors,
 * Torch7's .t7 and, for loading only, PyTorch's checkpoints. Names and metadata are UTF-8.
 */

#ifndef LIBTHC_FILE_H_INCLUDED
#define LIBTHC_FILE_H_INCLUDED

#include "progress.h"
#include "tensor.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A file that is open for reading. Any threads may use it at once. Its texts last until its
 * release; storages loaded from it do not need it.
 */
typedef struct thc_file thc_file;

typedef int32_t thc_file_format;
enum {
  /** For saving: the format whose suffix the path ends in. */
  THC_FILE_FORMAT_BY_SUFFIX = 0,
  THC_FILE_FORMAT_NPY = 1,
  THC_FILE_FORMAT_SAFETENSORS = 2,
  THC_FILE_FORMAT_NPZ = 3,
  /** What torch.save writes. libthc cannot save it, and runs none of the code that it names. */
  THC_FILE_FORMAT_PYTORCH = 4,
  /** What Torch7's torch.save writes in binary mode. */
  THC_FILE_FORMAT_T7 = 5,
};

/** Which tensors change their type on the way. */
typedef int32_t thc_file_convert;
enum {
  THC_FILE_CONVERT_NONE = 0,
  THC_FILE_CONVERT_ALL = 1,
  /** Only tensors of floating-point types change. */
  THC_FILE_CONVERT_FLOATS = 2,
};

typedef struct thc_file_info {
  uint32_t struct_size;
  thc_file_format format;
  int64_t tensor_count;
  int64_t metadata_count;
} thc_file_info;

/** A tensor as its file describes it. */
typedef struct thc_file_entry {
  uint32_t struct_size;
  /** The type that it loads as, or -1 if there is a refusal. */
  thc_element_type type;
  /**
   * In a checkpoint or a .t7 file, the keys that lead to the tensor, joined by dots. "" in an
   * .npy file, and for a tensor that was saved alone.
   */
  const char* name;
  /** The file's word for the type, such as "<f4" or "BF16". */
  const char* stored_type;
  /**
   * NULL, or why libthc cannot load the tensor as it is. Two kinds load if the options convert
   * them: 8-bit floats (e4m3fn and e5m2) to any floating type, with no scaling, and NumPy's
   * "<V2" to THC_BFLOAT16.
   */
  const char* refusal;
  /**
   * Where the tensor starts, for thc_storage_map. -1 if it cannot be mapped from the path that
   * was opened: it is in a shard, compressed, big-endian or not row-major.
   */
  int64_t offset_bytes;
  int64_t bytes;
  /** The number of axes. A tensor with more than THC_MAX_RANK has 0 here, and a refusal. */
  int32_t rank;
  uint32_t reserved;
  int64_t shape[32];
} thc_file_entry;

/** Zeros are the defaults. */
typedef struct thc_file_options {
  uint32_t struct_size;
  thc_file_convert convert;
  /** The type that the converted tensors get. */
  thc_element_type type;
  thc_conversion conversion;
  /** A load runs on this stream. A save uses it for the tensors of the stream's device. */
  thc_stream* stream;
  /** It counts the tensors' bytes as the file has them, before any compression. */
  thc_progress* progress;
} thc_file_options;

typedef struct thc_named_tensor {
  /**
   * An .npy file ignores the name. A .t7 file holds one tensor named "" as itself, not in a
   * table.
   */
  const char* name;
  const thc_tensor* tensor;
} thc_named_tensor;

typedef struct thc_metadata {
  const char* key;
  const char* value;
} thc_metadata;

/**
 * Reads and checks a file's header. Its content tells the format, not its name. `path` may also
 * be the JSON index of a sharded model, or a folder that holds one model: its shards open as
 * one file.
 */
THC_EXPORT thc_error* thc_file_open(const char* path, thc_file** file);

/** Closes the file. Does nothing to NULL. */
THC_EXPORT void thc_file_release(thc_file* file);

/** The format, and how many tensors and pairs of metadata it has. */
THC_EXPORT thc_error* thc_file_get_info(thc_file* file, thc_file_info* info);

/** Tensors are numbered from 0, in the header's order. */
THC_EXPORT thc_error* thc_file_get_entry(thc_file* file, int64_t index, thc_file_entry* entry);

/** The pairs of metadata are numbered in the same way. */
THC_EXPORT thc_error* thc_file_get_metadata(thc_file* file, int64_t index, thc_metadata* metadata);

/** The number of the tensor with this name. THC_ERROR_OUT_OF_RANGE if there is none. */
THC_EXPORT thc_error* thc_file_find(thc_file* file, const char* name, int64_t* index);

/**
 * Loads one tensor into a new storage, in row-major order. Fails with THC_ERROR_FORMAT if the
 * tensor has a refusal that the options do not lift.
 */
THC_EXPORT thc_error* thc_file_load(thc_file* file, int64_t index, thc_device* device,
    const thc_file_options* options, thc_tensor* tensor);

/**
 * Loads each tensor into a new storage, or none if it fails. `storages` has room for `count`,
 * which is the file's tensor_count. A tensor with a refusal that the options do not lift gives
 * NULL.
 */
THC_EXPORT thc_error* thc_file_load_all(thc_file* file, thc_device* device,
    const thc_file_options* options, thc_storage** storages, int64_t count);

/**
 * Creates or replaces a file, and waits until it is on its disk. Whatever happens, the path
 * holds the whole old file or the whole new one. It follows symbolic links and keeps the old
 * permissions.
 *
 * Only safetensors takes metadata. An .npy file takes one tensor. Neither .npy nor .npz takes
 * THC_BFLOAT16, and .t7 takes only Torch7's eight types, unless the options convert the others.
 */
THC_EXPORT thc_error* thc_file_save(const char* path, thc_file_format format,
    const thc_named_tensor* tensors, int64_t tensor_count, const thc_metadata* metadata,
    int64_t metadata_count, const thc_file_options* options);

#ifdef __cplusplus
}
#endif

#endif
