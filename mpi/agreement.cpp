#include "agreement.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "libthc/element.h"

namespace thc::mpi {
namespace {

// What a rank tells the others.
struct Statement {
  Terms terms;
  std::int32_t rank;
  thc_error_code code;
  std::array<char, 344> problem;
};

// The usual case, at the price of one small reduction however many ranks there are.
bool unanimous(const Statement& own, MPI_Comm comm) {
  constexpr std::size_t fields = 5;
  const Terms& terms = own.terms;
  std::array<std::int64_t, 2 * fields> highest{static_cast<std::int64_t>(terms.call), terms.choice,
                                               terms.type, terms.size, own.code};
  // The highest complement is that of the lowest value.
  for (std::size_t at = 0; at < fields; ++at) highest[fields + at] = ~highest[at];
  check_mpi(MPI_Allreduce(MPI_IN_PLACE, highest.data(), highest.size(), MPI_INT64_T, MPI_MAX, comm),
            "MPI_Allreduce");
  return std::equal(highest.begin(), highest.begin() + fields, highest.begin() + fields,
                    [](std::int64_t high, std::int64_t low) { return high == ~low; });
}

// In the order of the ranks.
std::vector<Statement> exchange(const Statement& own, const Participants& participants) {
  std::vector<Statement> all(participants.peer ? 2 : participants.ranks, own);
  if (participants.peer) {
    const int peer = *participants.peer;
    check_mpi(
        MPI_Sendrecv(&own, sizeof own, MPI_BYTE, peer, terms_tag, &all[peer < own.rank ? 0 : 1],
                     sizeof own, MPI_BYTE, peer, terms_tag, participants.comm, MPI_STATUS_IGNORE),
        "MPI_Sendrecv");
  } else {
    check_mpi(MPI_Allgather(&own, sizeof own, MPI_BYTE, all.data(), sizeof own, MPI_BYTE,
                            participants.comm),
              "MPI_Allgather");
  }
  return all;
}

struct CallWords {
  const char* name;
  const char* choice;
};

CallWords words_for(Call call) {
  constexpr std::array<CallWords, 5> words{{{"thc_mpi_comm_new", "chunk_bytes"},
                                            {"thc_mpi_send", "the sender"},
                                            {"thc_mpi_broadcast", "the root"},
                                            {"thc_mpi_all_gather", ""},
                                            {"thc_mpi_all_reduce", "the operation"}}};
  return words.at(static_cast<std::size_t>(call));
}

std::string type_name(std::int64_t type) {
  const char* name = nullptr;
  check(thc_element_get_name(static_cast<thc_element_type>(type), &name));
  return name;
}

void require_same_terms(const Statement& first, const Statement& second) {
  const auto disagree = [&](const char* topic, const std::string& one, const std::string& other) {
    throw Failure(THC_ERROR_INVALID_ARGUMENT, std::string("ranks disagree on ") + topic + ": " +
                                                  one + " on rank " + std::to_string(first.rank) +
                                                  ", " + other + " on rank " +
                                                  std::to_string(second.rank));
  };
  const Terms& one = first.terms;
  const Terms& other = second.terms;
  if (one.call != other.call) {
    disagree("the call", words_for(one.call).name, words_for(other.call).name);
  }
  if (one.choice != other.choice) {
    disagree(words_for(one.call).choice, std::to_string(one.choice), std::to_string(other.choice));
  }
  if (one.type != other.type) disagree("the type", type_name(one.type), type_name(other.type));
  if (one.size != other.size) {
    disagree("the size", std::to_string(one.size), std::to_string(other.size));
  }
}

}  // namespace

void Participants::agree(const Terms& terms, const FirstFailure& first_failure) const {
  const std::optional<Failure>& failure = first_failure.failure();
  Statement own{terms, rank, failure ? failure->code : THC_OK, {}};
  if (failure) std::snprintf(own.problem.data(), own.problem.size(), "%s", failure->what());

  std::vector<Statement> all;
  if (peer || !unanimous(own, comm)) all = exchange(own, *this);
  if (failure) throw Failure(*failure);
  for (const Statement& each : all) {
    if (each.code == THC_OK) continue;
    throw Failure(each.code,
                  "rank " + std::to_string(each.rank) + " failed: " + each.problem.data());
  }
  for (const Statement& each : all) require_same_terms(all.front(), each);
}

}  // namespace thc::mpi
