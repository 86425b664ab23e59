#include "communicator.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "reduction.hpp"

namespace thc::mpi {
namespace {

// Large enough to hide the cost of a call, and small enough to stay in the processor's cache.
constexpr std::int64_t default_chunk_bytes = 4 << 20;
// As in libthc.
constexpr std::int64_t largest_struct = 1024;

// A strip, with the extent of its stride: MPI's own displacements are only ints.
class StripType {
 public:
  explicit StripType(const Chunk& chunk) {
    MPI_Datatype bytes = MPI_DATATYPE_NULL;
    check_mpi(MPI_Type_contiguous(chunk.bytes, MPI_BYTE, &bytes), "MPI_Type_contiguous");
    const int result = MPI_Type_create_resized(bytes, 0, chunk.stride, &type_);
    MPI_Type_free(&bytes);
    check_mpi(result, "MPI_Type_create_resized");
    check_mpi(MPI_Type_commit(&type_), "MPI_Type_commit");
  }
  StripType(const StripType&) = delete;
  StripType& operator=(const StripType&) = delete;
  ~StripType() { MPI_Type_free(&type_); }

  MPI_Datatype get() const noexcept { return type_; }

 private:
  MPI_Datatype type_ = MPI_DATATYPE_NULL;
};

// The caller's struct may be older or newer than ours: see libthc/thc.h.
thc_mpi_options read_options(const thc_mpi_options* given) {
  thc_mpi_options options{};
  if (given != nullptr) {
    require_between(given->struct_size, "options->struct_size", sizeof given->struct_size,
                    largest_struct);
    const auto* bytes = reinterpret_cast<const unsigned char*>(given);
    for (std::size_t at = sizeof options; at < given->struct_size; ++at) {
      if (bytes[at] == 0) continue;
      throw Failure(THC_ERROR_UNSUPPORTED, "options sets byte " + std::to_string(at) +
                                               ", which this libthc_mpi does not know");
    }
    std::memcpy(&options, given, std::min<std::size_t>(sizeof options, given->struct_size));
  }
  if (options.chunk_bytes == 0) options.chunk_bytes = default_chunk_bytes;
  require_between(options.flags, "options->flags", 0,
                  THC_MPI_ALWAYS_STAGE | THC_MPI_DEVICE_POINTERS);
  require_between(options.chunk_bytes, "options->chunk_bytes", 64, 1 << 30);
  return options;
}

}  // namespace

bool mpi_is_running() noexcept {
  int started = 0;
  int ended = 0;
  MPI_Initialized(&started);
  MPI_Finalized(&ended);
  return started != 0 && ended == 0;
}

Communicator::Communicator(MPI_Comm parent) {
  require(parent != MPI_COMM_NULL, "parent is MPI_COMM_NULL");
  int joins_two_groups = 0;
  check_mpi(MPI_Comm_test_inter(parent, &joins_two_groups), "MPI_Comm_test_inter");
  require(joins_two_groups == 0, "parent is an intercommunicator");
  check_mpi(MPI_Comm_rank(parent, &all_.rank), "MPI_Comm_rank");
  check_mpi(MPI_Comm_size(parent, &all_.ranks), "MPI_Comm_size");
  check_mpi(MPI_Comm_dup(parent, &all_.comm), "MPI_Comm_dup");
  MPI_Comm_set_errhandler(all_.comm, MPI_ERRORS_RETURN);
}

Communicator::~Communicator() {
  if (mpi_is_running()) MPI_Comm_free(&all_.comm);
}

void Communicator::configure(const thc_mpi_options* options, FirstFailure& first_failure) {
  first_failure.attempt([&] { options_ = read_options(options); });
  all_.agree({Call::comm_new, options_.chunk_bytes}, first_failure);
}

Participants Communicator::with_peer(int rank) const {
  require_between(rank, "rank", 0, all_.ranks - 1);
  require(rank != all_.rank, "rank is the caller's own");
  return {all_.comm, all_.rank, all_.ranks, rank};
}

void Communicator::perform(const Participants& participants, Terms terms, const Job& job,
                           const Steps& steps) const {
  FirstFailure first_failure;
  std::optional<ChunkedTransfer> transfer;
  first_failure.attempt([&] {
    const thc_storage_info info = info_of(job.storage);
    terms.type = info.type;
    terms.size = info.size / job.parts;
    steps.prepare();
    transfer.emplace(job, options_);
  });
  participants.agree(terms, first_failure);
  first_failure.attempt(steps.start);
  transfer->run(steps.move, first_failure);
  participants.agree(terms, first_failure);
}

void Communicator::send(thc_storage* storage, int rank, thc_stream* stream) {
  if (rank == MPI_PROC_NULL) return;
  const auto move = [&](const Chunk& chunk) {
    check_mpi(MPI_Send(chunk.address, chunk.bytes, MPI_BYTE, rank, elements_tag, all_.comm),
              "MPI_Send");
  };
  perform(with_peer(rank), {Call::send_or_receive, all_.rank},
          {.storage = storage, .stream = stream, .reads = true, .writes = false}, {move});
}

void Communicator::receive(thc_storage* storage, int rank, thc_stream* stream) {
  if (rank == MPI_PROC_NULL) return;
  const auto move = [&](const Chunk& chunk) {
    check_mpi(MPI_Recv(chunk.address, chunk.bytes, MPI_BYTE, rank, elements_tag, all_.comm,
                       MPI_STATUS_IGNORE),
              "MPI_Recv");
  };
  perform(with_peer(rank), {Call::send_or_receive, rank},
          {.storage = storage, .stream = stream, .reads = false, .writes = true}, {move});
}

void Communicator::broadcast(thc_storage* storage, int root, thc_stream* stream) {
  const auto prepare = [&] { require_between(root, "root", 0, all_.ranks - 1); };
  const auto move = [&](const Chunk& chunk) {
    check_mpi(MPI_Bcast(chunk.address, chunk.bytes, MPI_BYTE, root, all_.comm), "MPI_Bcast");
  };
  const bool is_root = root == all_.rank;
  perform(all_, {Call::broadcast, root},
          {.storage = storage, .stream = stream, .reads = is_root, .writes = !is_root},
          {move, prepare});
}

void Communicator::all_gather(thc_storage* to, thc_storage* from, thc_stream* stream) {
  std::int64_t size = 0;
  const auto prepare = [&] {
    const thc_storage_info whole = info_of(to);
    const thc_storage_info part = info_of(from);
    size = part.size;
    require(whole.type == part.type, "to and from are of different types");
    if (whole.size % all_.ranks == 0 && whole.size / all_.ranks == size) return;
    throw Failure(THC_ERROR_INVALID_ARGUMENT, "to has " + std::to_string(whole.size) +
                                                  " elements; it must have " +
                                                  std::to_string(size) + " for each of " +
                                                  std::to_string(all_.ranks) + " ranks");
  };
  const auto start = [&] {
    check(thc_storage_copy(to, all_.rank * size, from, 0, size, THC_CONVERSION_SATURATE, stream));
  };
  const auto move = [&](const Chunk& chunk) {
    check_mpi(MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, chunk.address, 1,
                            StripType(chunk).get(), all_.comm),
              "MPI_Allgather");
  };
  perform(all_, {Call::all_gather},
          {.storage = to,
           .stream = stream,
           .reads = true,
           .writes = true,
           .parts = all_.ranks,
           .own_part = all_.rank},
          {move, prepare, start});
}

void Communicator::all_reduce(thc_storage* storage, thc_mpi_operation operation,
                              thc_stream* stream) {
  std::optional<Reduction> reduction;
  const auto prepare = [&] {
    require_between(operation, "operation", THC_MPI_SUM, THC_MPI_MAX);
    reduction.emplace(accumulator_for(info_of(storage).type), operation);
  };
  const auto move = [&](const Chunk& chunk) {
    reduction->all_reduce(chunk.address, chunk.count, all_.comm);
  };
  perform(all_, {Call::all_reduce, operation},
          {.storage = storage, .stream = stream, .reads = true, .writes = true, .reduces = true},
          {move, prepare});
}

}  // namespace thc::mpi
