#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "memory/streams/stream.hpp"
#include "storage/mapping/mapped_file.hpp"
#include "transfer/scratch.hpp"

namespace thc {

// Copies a file that is not yet committed to a device, without keeping a copy on the host.
void load_file(const MappedFile& file, std::byte* to, Stream& stream);

// Note [Write-back]. Callers write a device's copy of a file through raw pointers, and other
// mappings and processes write the file, so neither side says what changed. We keep a hash of each
// page of the copy as it was last loaded or saved, its base. A page of the copy that still has that
// hash is skipped. For any other, the file's page tells whether somebody else changed it too:
// - if not, the elements that differ are written;
// - if so, and their changes all lie to one side of ours, the base can be rebuilt from the two
//   versions and recognised by its hash, so only our side is written;
// - otherwise the page is left alone, and the write-back fails after writing the other pages.
class WriteBack {
 public:
  // Loads the file to `copy`, and takes all the memory that `save` will need.
  WriteBack(const MappedFile& file, std::size_t element_bytes, std::byte* copy, Stream& stream);
  // Saves the pages that hold `part` of the copy. Pages that fail are tried again next time.
  void save(std::span<const std::byte> part, Stream& stream);

 private:
  bool save_page(std::size_t offset, std::span<const std::byte> ours, bool may_merge);

  const MappedFile& file_;
  std::size_t element_bytes_;
  std::byte* copy_;
  std::vector<std::uint64_t> hashes_;
  transfer::Scratch window_;
};

}  // namespace thc
