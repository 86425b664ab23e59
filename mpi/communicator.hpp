#pragma once

#include <functional>

#include "agreement.hpp"
#include "chunked_transfer.hpp"
#include "libthc/mpi.h"

namespace thc::mpi {

// Whether MPI may be called: after MPI_Init, and before MPI_Finalize.
bool mpi_is_running() noexcept;

// What a thc_mpi_comm points to. libthc/mpi.h has the contracts.
class Communicator {
 public:
  explicit Communicator(MPI_Comm parent);
  Communicator(const Communicator&) = delete;
  Communicator& operator=(const Communicator&) = delete;
  ~Communicator();

  // Every rank calls this first. `first_failure` has what the caller found wrong.
  void configure(const thc_mpi_options* options, FirstFailure& first_failure);

  void send(thc_storage* storage, int rank, thc_stream* stream);
  void receive(thc_storage* storage, int rank, thc_stream* stream);
  void broadcast(thc_storage* storage, int root, thc_stream* stream);
  void all_gather(thc_storage* to, thc_storage* from, thc_stream* stream);
  void all_reduce(thc_storage* storage, thc_mpi_operation operation, thc_stream* stream);

 private:
  struct Steps {
    std::function<void(const Chunk&)> move;
    std::function<void()> prepare = [] {};  // Before the ranks agree: it changes no storage.
    std::function<void()> start = [] {};    // After.
  };

  Participants with_peer(int rank) const;
  void perform(const Participants& participants, Terms terms, const Job& job,
               const Steps& steps) const;

  Participants all_{MPI_COMM_NULL, 0, 0};
  thc_mpi_options options_{};
};

}  // namespace thc::mpi
