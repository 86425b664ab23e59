/** libthc_mpi: storages between the ranks of an MPI job.
 *
 * A call moves whole storages; make a view for part of one. It comes after earlier work on them,
 * and returns when this rank's part is done. `stream` is of the storage's device, or NULL for its
 * default. Ranks may use different back ends.
 *
 * Ranks compare their arguments first. If they disagree, or one has a bad argument, all that take
 * part get an error and no storage changes. A device that fails later gives all of them an error
 * too, and the destination is then partly written. A failure of MPI itself is THC_ERROR_IO. */

#ifndef LIBTHC_MPI_H_INCLUDED
#define LIBTHC_MPI_H_INCLUDED

#include <libthc/storage.h>
#include <mpi.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The ranks of a communicator, with a context of their own: libthc's messages never meet the
 * caller's. One thread uses it at a time. */
typedef struct thc_mpi_comm thc_mpi_comm;

typedef int32_t thc_mpi_flags;
enum {
  /** Goes through pinned host memory even where MPI would take the storage's own. */
  THC_MPI_ALWAYS_STAGE = 1,
  /** Gives a CUDA-aware MPI device pointers. The device's context must be current in each call, and
   * MPI must take memory from cuMemCreate, unless THC_ALLOCATOR is plain. */
  THC_MPI_DEVICE_POINTERS = 2
};

typedef struct thc_mpi_options {
  uint32_t struct_size;
  thc_mpi_flags flags;
  /** The most that one MPI call moves: 64 to 2^30, or 0 for the default. The same on all ranks. */
  int64_t chunk_bytes;
} thc_mpi_options;

/** Integers wrap. A NaN on any rank gives NaN. THC_FLOAT16 and THC_BFLOAT16 are combined as
 * THC_FLOAT32 and rounded once. For THC_BOOL, sum and max are "or"; product and min are "and". */
typedef int32_t thc_mpi_operation;
enum { THC_MPI_SUM = 0, THC_MPI_PRODUCT = 1, THC_MPI_MIN = 2, THC_MPI_MAX = 3 };

/** Every rank of `parent`, an intracommunicator, calls this. `options` may be NULL. */
THC_EXPORT thc_error* thc_mpi_comm_new(MPI_Comm parent, const thc_mpi_options* options,
                                       thc_mpi_comm** comm);
/** Every rank calls this, before or after MPI_Finalize. Does nothing to NULL. */
THC_EXPORT void thc_mpi_comm_release(thc_mpi_comm* comm);

/** Waits for `rank` to receive into a storage of the same type and size, as MPI_Ssend does. `rank`
 * is another rank, or MPI_PROC_NULL to do nothing. */
THC_EXPORT thc_error* thc_mpi_send(thc_mpi_comm* comm, thc_storage* storage, int32_t rank,
                                   thc_stream* stream);
/** The other end of thc_mpi_send. */
THC_EXPORT thc_error* thc_mpi_receive(thc_mpi_comm* comm, thc_storage* storage, int32_t rank,
                                      thc_stream* stream);

/** Copies the storage of `root` into that of every other rank. */
THC_EXPORT thc_error* thc_mpi_broadcast(thc_mpi_comm* comm, thc_storage* storage, int32_t root,
                                        thc_stream* stream);
/** Fills `to` with every rank's `from`, in the order of the ranks. `from` may be a view of `to`.
 * `stream` is of the device of `to`. */
THC_EXPORT thc_error* thc_mpi_all_gather(thc_mpi_comm* comm, thc_storage* to, thc_storage* from,
                                         thc_stream* stream);
/** Replaces each element with the combination of that element of every rank. */
THC_EXPORT thc_error* thc_mpi_all_reduce(thc_mpi_comm* comm, thc_storage* storage,
                                         thc_mpi_operation operation, thc_stream* stream);

#ifdef __cplusplus
}
#endif

#endif
