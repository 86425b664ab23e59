#pragma once

#include <mpi.h>

#include <cstdint>
#include <optional>

#include "failure.hpp"

namespace thc::mpi {

enum class Call : std::int64_t { comm_new, send_or_receive, broadcast, all_gather, all_reduce };

// What the ranks of a call must have in common.
struct Terms {
  Call call;
  std::int64_t choice = 0;  // The chunk size, the sender, the root or the operation.
  std::int64_t type = 0;
  std::int64_t size = 0;
};

// The ranks that take part in a call: this rank and `peer`, or with no peer all ranks.
struct Participants {
  // Returns on all of them, or throws on all: if one has failed, or their terms differ.
  void agree(const Terms& terms, const FirstFailure& first_failure) const;

  MPI_Comm comm;
  int rank;
  int ranks;
  std::optional<int> peer{};
};

inline constexpr int terms_tag = 0;
inline constexpr int elements_tag = 1;

}  // namespace thc::mpi
