/* Generated from abi/native/tensor.abi by abi/generate.py. Do not edit. */
/* clang-format off */

/** A shape over a flat storage, as files, DLPack and kernels' fields need. */

#ifndef LIBTHC_TENSOR_H_INCLUDED
#define LIBTHC_TENSOR_H_INCLUDED

#include "storage.h"

#ifdef __cplusplus
extern "C" {
#endif

#define THC_MAX_RANK 32

/**
 * Elements of `storage` from `offset` on, in row-major order with no gaps. It is plain data: a
 * call that takes one borrows the storage, and a call that fills one in gives the caller a
 * reference.
 */
typedef struct thc_tensor {
  uint32_t struct_size;
  /** The number of axes. A tensor of rank 0 has one element. */
  int32_t rank;
  thc_storage* storage;
  int64_t offset;
  /** Only the first `rank` entries are used. */
  int64_t shape[32];
} thc_tensor;

#ifdef __cplusplus
}
#endif

#endif
