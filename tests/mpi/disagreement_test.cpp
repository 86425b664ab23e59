#include "mpi/world.hpp"

using namespace thc::test;

// Rank 1 is the odd one out.
namespace {

template <class Value>
Value odd_or(Value odd, Value usual) {
  return own_rank() == 1 ? odd : usual;
}

OwnedStorage own_numbers(std::size_t size = 4, thc_element_type type = THC_INT32) {
  return storage_of(type, std::vector(size, own_rank() + 1));
}

bool unchanged(thc_storage* storage) {
  return contents<int>(storage) == std::vector(info_of(storage).size, own_rank() + 1);
}

bool still_works(thc_mpi_comm* comm) {
  const OwnedStorage storage = own_numbers(1);
  ok(thc_mpi_all_reduce(comm, storage, THC_MPI_MAX, nullptr));
  return contents<int>(storage) == std::vector{rank_count()};
}

constexpr thc_error_code invalid = THC_ERROR_INVALID_ARGUMENT;

}  // namespace

TEST_CASE("ranks that disagree all get an error, and nothing changes", "[mpi]") {
  const OwnedComm comm = new_comm();
  const OwnedStorage same = own_numbers();
  const OwnedStorage longer = own_numbers(odd_or(5, 4));
  const OwnedStorage retyped = own_numbers(4, odd_or(THC_FLOAT32, THC_INT32));
  const OwnedStorage all = own_numbers(info_of(longer).size * rank_count());

  CHECK_FAILS(thc_mpi_broadcast(comm, longer, 0, nullptr), invalid,
              "thc_mpi_broadcast: ranks disagree on the size: 4 on rank 0, 5 on rank 1");
  CHECK_FAILS(thc_mpi_all_gather(comm, all, longer, nullptr), invalid, "the size: 4", "5");
  CHECK_FAILS(thc_mpi_all_reduce(comm, retyped, THC_MPI_SUM, nullptr), invalid, "the type: int32",
              "float32");
  CHECK_FAILS(thc_mpi_broadcast(comm, same, odd_or(1, 0), nullptr), invalid, "the root");
  CHECK_FAILS(thc_mpi_all_reduce(comm, same, odd_or(THC_MPI_MIN, THC_MPI_SUM), nullptr), invalid,
              "the operation");
  CHECK_FAILS(odd_or(thc_mpi_broadcast, thc_mpi_all_reduce)(comm, same, 0, nullptr), invalid,
              "the call: thc_mpi_all_reduce on rank 0, thc_mpi_broadcast on rank 1");
  for (const OwnedStorage* storage : {&same, &longer, &retyped, &all}) CHECK(unchanged(*storage));
  CHECK(still_works(comm));
}

TEST_CASE("one rank's bad argument is an error on all", "[mpi]") {
  const OwnedComm comm = new_comm();
  const OwnedStorage storage = own_numbers();
  const char* blame = odd_or("thc_mpi_", "rank 1 failed");
  CHECK_FAILS(thc_mpi_broadcast(comm, odd_or<thc_storage*>(nullptr, storage), 0, nullptr), invalid,
              blame, "NULL");
  CHECK_FAILS(thc_mpi_broadcast(comm, storage, odd_or(-1, 0), nullptr), invalid, blame,
              "root is -1");
  CHECK_FAILS(thc_mpi_broadcast(comm, storage, 99, nullptr), invalid, "root is 99");
  CHECK_FAILS(thc_mpi_all_reduce(comm, storage, odd_or(4, 0), nullptr), invalid, blame,
              "operation is 4");
  CHECK_FAILS(thc_mpi_all_gather(comm, own_numbers(odd_or(3, 4 * rank_count())), storage, nullptr),
              invalid, blame, "to has 3 elements");
  CHECK_FAILS(thc_mpi_all_gather(
                  comm, new_storage(odd_or(THC_INT8, THC_INT32), std::int64_t{4} * rank_count()),
                  storage, nullptr),
              invalid, blame, "different types");
  if (info_of(get_device()).backend != THC_BACKEND_HOST) {
    const OwnedStream foreign = new_stream(get_device(0, THC_BACKEND_HOST));
    CHECK_FAILS(thc_mpi_broadcast(comm, storage, 0, odd_or<thc_stream*>(foreign, nullptr)), invalid,
                blame, "stream");
  }
  CHECK(unchanged(storage));
  CHECK(still_works(comm));
}

TEST_CASE("a rank that runs out of memory tells the others", "[mpi]") {
  const OwnedComm comm = new_comm(64 << 20);
  const OwnedStorage halves = new_storage(THC_FLOAT16, 16 << 20);
  const std::int64_t limit = memory_of().limit_bytes;
  ok(thc_memory_set_limit(get_device(), odd_or<std::int64_t>(1, limit)));
  CHECK_FAILS(thc_mpi_all_reduce(comm, halves, THC_MPI_SUM, nullptr), THC_ERROR_OUT_OF_MEMORY,
              "limit");
  ok(thc_memory_set_limit(get_device(), limit));
  CHECK(still_works(comm));
}

TEST_CASE("a sender and a receiver that disagree both get an error", "[mpi]") {
  const OwnedComm comm = new_comm();
  const int peer = own_rank() ^ 1;
  const bool sends = own_rank() < peer;
  const auto pass = sends ? thc_mpi_send : thc_mpi_receive;
  const OwnedStorage storage = own_numbers(sends ? 4 : 5);
  CHECK_FAILS(pass(comm, storage, peer, nullptr), invalid, "the size: 4", "5");
  CHECK_FAILS(pass(comm, own_numbers(4, sends ? THC_INT32 : THC_UINT32), peer, nullptr), invalid,
              "the type");
  CHECK_FAILS(pass(comm, sends ? nullptr : storage.get(), peer, nullptr), invalid, "NULL");
  CHECK_FAILS(thc_mpi_send(comm, storage, peer, nullptr), invalid, "the sender");
  CHECK_FAILS(thc_mpi_receive(comm, storage, peer, nullptr), invalid, "the sender");
  CHECK_FAILS(pass(comm, storage, own_rank(), nullptr), invalid, "own");
  CHECK_FAILS(pass(comm, storage, 99, nullptr), invalid, "rank is 99");
  CHECK_FAILS(pass(nullptr, storage, peer, nullptr), invalid, "comm is NULL");
  CHECK(unchanged(storage));
  CHECK(still_works(comm));
}

TEST_CASE("a communicator is refused on all ranks if one has bad options", "[mpi]") {
  thc_mpi_comm* comm = nullptr;
  const auto with = [&comm](const thc_mpi_options& odd) {
    return thc_mpi_comm_new(MPI_COMM_WORLD, odd_or<const thc_mpi_options*>(&odd, nullptr), &comm);
  };
  constexpr std::uint32_t size = sizeof(thc_mpi_options);
  CHECK_FAILS(with({size, 0, 1024}), invalid, "disagree on chunk_bytes");
  CHECK_FAILS(with({size, 0, -1}), invalid, "chunk_bytes is -1");
  CHECK_FAILS(with({size, 4, 0}), invalid, "flags is 4");
  CHECK_FAILS(with({0, 0, 0}), invalid, "struct_size is 0");
  CHECK_FAILS(thc_mpi_comm_new(MPI_COMM_WORLD, nullptr, odd_or<thc_mpi_comm**>(nullptr, &comm)),
              invalid, "comm is NULL");
  CHECK_FAILS(thc_mpi_comm_new(MPI_COMM_NULL, nullptr, &comm), invalid, "MPI_COMM_NULL");
  CHECK(comm == nullptr);
}
