#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "libthc/error.h"

namespace thc::mpi {

// The one exception of libthc_mpi. The boundary adds the name of the call.
struct Failure : std::runtime_error {
  Failure(thc_error_code cause, const std::string& message) : runtime_error(message), code(cause) {}
  thc_error_code code;
};

// These throw what libthc or MPI reported.
void check(thc_error* error);
void check_mpi(int result, const char* call);

void require(bool condition, const char* problem);
void require_between(std::int64_t value, const char* name, std::int64_t lowest,
                     std::int64_t highest);

// A rank that fails must go on making the MPI calls that others wait for. So its own steps run
// through `attempt`, which keeps the first failure and skips all steps after it.
class FirstFailure {
 public:
  template <class Step>
  void attempt(Step&& step) {
    if (failure_) return;
    try {
      step();
    } catch (const Failure& failure) {
      failure_ = failure;
    } catch (const std::bad_alloc&) {
      failure_.emplace(THC_ERROR_OUT_OF_MEMORY, "the host is out of memory");
    }
  }

  const std::optional<Failure>& failure() const noexcept { return failure_; }

 private:
  std::optional<Failure> failure_;
};

}  // namespace thc::mpi
