#pragma once

#include <array>
#include <memory>
#include <span>

#include "kernel/ir/limits.hpp"
#include "storage/faults.hpp"

namespace thc::kernel {

// The memory of one field of a launch.
struct FieldMemory {
  storage::Elements elements;
  StreamUses* uses;
  Intent intent;
};

// A StreamUse of each field. It lives around the queueing of launches.
class StreamUseList {
 public:
  // It delegates, so that the destructor runs if a later use fails.
  StreamUseList(std::span<const FieldMemory> memory, Stream& stream) : StreamUseList() {
    for (const FieldMemory& field : memory) {
      std::construct_at(&uses_[count_], *field.uses, stream, field.intent);
      ++count_;
    }
  }
  StreamUseList(const StreamUseList&) = delete;
  StreamUseList& operator=(const StreamUseList&) = delete;
  ~StreamUseList() {
    while (count_ != 0) std::destroy_at(&uses_[--count_]);
  }

 private:
  StreamUseList() {}  // NOLINT(modernize-use-equals-default): the union's member has no default.

  // Only the first `count_` are constructed, so that a small launch does not pay for the limit.
  union {
    std::array<StreamUse, limits::fields> uses_;
  };
  std::size_t count_ = 0;
};

}  // namespace thc::kernel
