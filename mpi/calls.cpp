#include <memory>

#include "communicator.hpp"

namespace {

using namespace thc::mpi;

template <class Work>
thc_error* guarded(const char* call, Work&& work) {
  if (!mpi_is_running()) {
    return thc_error_new(THC_ERROR_UNAVAILABLE, call, "MPI is not initialised, or is finalised");
  }
  try {
    work();
    return nullptr;
  } catch (const Failure& failure) {
    return thc_error_new(failure.code, call, failure.what());
  } catch (const std::bad_alloc&) {
    return thc_error_new(THC_ERROR_OUT_OF_MEMORY, call, "the host is out of memory");
  } catch (const std::exception& exception) {
    return thc_error_new(THC_ERROR_INTERNAL, call, exception.what());
  }
}

Communicator& behind(thc_mpi_comm* comm) {
  require(comm != nullptr, "comm is NULL");
  return *reinterpret_cast<Communicator*>(comm);
}

}  // namespace

thc_error* thc_mpi_comm_new(MPI_Comm parent, const thc_mpi_options* options, thc_mpi_comm** comm) {
  return guarded(__func__, [&] {
    auto made = std::make_unique<Communicator>(parent);
    FirstFailure first_failure;
    first_failure.attempt([&] { require(comm != nullptr, "comm is NULL"); });
    made->configure(options, first_failure);
    *comm = reinterpret_cast<thc_mpi_comm*>(made.release());
  });
}

void thc_mpi_comm_release(thc_mpi_comm* comm) { delete reinterpret_cast<Communicator*>(comm); }

thc_error* thc_mpi_send(thc_mpi_comm* comm, thc_storage* storage, int32_t rank,
                        thc_stream* stream) {
  return guarded(__func__, [&] { behind(comm).send(storage, rank, stream); });
}

thc_error* thc_mpi_receive(thc_mpi_comm* comm, thc_storage* storage, int32_t rank,
                           thc_stream* stream) {
  return guarded(__func__, [&] { behind(comm).receive(storage, rank, stream); });
}

thc_error* thc_mpi_broadcast(thc_mpi_comm* comm, thc_storage* storage, int32_t root,
                             thc_stream* stream) {
  return guarded(__func__, [&] { behind(comm).broadcast(storage, root, stream); });
}

thc_error* thc_mpi_all_gather(thc_mpi_comm* comm, thc_storage* to, thc_storage* from,
                              thc_stream* stream) {
  return guarded(__func__, [&] { behind(comm).all_gather(to, from, stream); });
}

thc_error* thc_mpi_all_reduce(thc_mpi_comm* comm, thc_storage* storage, thc_mpi_operation operation,
                              thc_stream* stream) {
  return guarded(__func__, [&] { behind(comm).all_reduce(storage, operation, stream); });
}
