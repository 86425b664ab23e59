#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "memory/streams/stream.hpp"
#include "storage/mapping/mapped_file.hpp"

namespace thc {

// Copies a file that is not yet committed to a device, through no copy of it on the host.
void load_file(const MappedFile& file, std::byte* to, Stream& stream);

// Note [Write-back]. Callers write a device's copy of a file through raw pointers, and other
// processes write the file, so neither side says what changed. A hash of each page as it was last
// loaded or saved does: only pages that now differ are written. Two writers of one page still lose
// the earlier one's bytes.
class WriteBack {
 public:
  // Loads the file to `copy`.
  WriteBack(const MappedFile& file, std::byte* copy, Stream& stream);
  // After a failure, the pages not written are tried again next time.
  void save(Stream& stream);

 private:
  const MappedFile& file_;
  std::byte* copy_;
  std::vector<std::uint64_t> hashes_;
};

}  // namespace thc
