/* What libthc_mpi has released. This compiles and links only while its header and the library keep
 * every line. A release adds lines, and never changes one. */

#include <libthc/mpi.h>
#include <stddef.h>

#define IS(expression, type) _Generic(expression, type : 1, default : 0)
#define FIELD(owner, name, type, offset) \
  _Static_assert(IS(((owner*)0)->name, type) && offsetof(owner, name) == (offset), #name)
#define CONSTANT(name, value) _Static_assert((name) == (value), #name)
#define FUNCTION(name, result, ...)                         \
  _Static_assert(IS(&name, result(*)(__VA_ARGS__)), #name); \
  result (*const released_##name)(__VA_ARGS__) = name

/* 1.0.0 */
typedef int32_t thc_mpi_flags;
typedef int32_t thc_mpi_operation;
CONSTANT(THC_MPI_ALWAYS_STAGE, 1);
CONSTANT(THC_MPI_DEVICE_POINTERS, 2);
CONSTANT(THC_MPI_SUM, 0);
CONSTANT(THC_MPI_PRODUCT, 1);
CONSTANT(THC_MPI_MIN, 2);
CONSTANT(THC_MPI_MAX, 3);
FIELD(thc_mpi_options, struct_size, uint32_t, 0);
FIELD(thc_mpi_options, flags, int32_t, 4);
FIELD(thc_mpi_options, chunk_bytes, int64_t, 8);
FUNCTION(thc_mpi_comm_new, thc_error*, MPI_Comm, const thc_mpi_options*, thc_mpi_comm**);
FUNCTION(thc_mpi_comm_release, void, thc_mpi_comm*);
FUNCTION(thc_mpi_send, thc_error*, thc_mpi_comm*, thc_storage*, int32_t, thc_stream*);
FUNCTION(thc_mpi_receive, thc_error*, thc_mpi_comm*, thc_storage*, int32_t, thc_stream*);
FUNCTION(thc_mpi_broadcast, thc_error*, thc_mpi_comm*, thc_storage*, int32_t, thc_stream*);
FUNCTION(thc_mpi_all_gather, thc_error*, thc_mpi_comm*, thc_storage*, thc_storage*, thc_stream*);
FUNCTION(thc_mpi_all_reduce, thc_error*, thc_mpi_comm*, thc_storage*, int32_t, thc_stream*);

int main(void) { return 0; }
