#pragma once

#include <cstddef>
#include <string>

namespace thc {

// Which file to map, and how.
struct MapRequest {
  // Torch7's values.
  enum Flag : int {
    shared = 1,
    shared_memory = 2,  // `path` is a POSIX shared memory name, removed by any holder's release.
    exclusive = 4,
    no_create = 8,
    keep_descriptor = 16,
    from_descriptor = 32,
    unlink = 64,
  };

  bool has(Flag wanted) const noexcept { return (flags & wanted) != 0; }
  bool is_shared() const noexcept { return has(shared) || has(shared_memory); }

  std::string path;
  int flags = 0;
  int descriptor = -1;     // With from_descriptor. It is taken over if the mapping succeeds.
  std::size_t offset = 0;  // In bytes, at any alignment.
  bool read_only = false;  // Writes are errors; the file is never created, extended or written.
};

}  // namespace thc
