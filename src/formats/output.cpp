#include "formats/output.hpp"

#include <fcntl.h>

#include <algorithm>

#include "base/arithmetic.hpp"

namespace thc::formats {
namespace {

constexpr std::size_t most_pending = 2 * MiB;
constexpr std::size_t least_worth_an_early_write = 256 * KiB;

}  // namespace

void Output::write(std::size_t offset, std::span<const std::byte> bytes) {
  const std::size_t pending_end = pending_offset_ + pending_.size();
  // A zip writer goes back to fill in a member's header.
  if (offset >= pending_offset_ && offset + bytes.size() <= pending_end) {
    std::copy(bytes.begin(), bytes.end(), pending_.data() + (offset - pending_offset_));
    return;
  }
  if (offset != pending_end || pending_.size() >= most_pending) {
    flush();
    pending_offset_ = offset;
  }
  pending_.insert(pending_.end(), bytes.begin(), bytes.end());
}

void Output::write_through(std::size_t offset, std::span<const std::byte> bytes) const {
  file_.write(bytes.data(), offset, bytes.size());
  if (bytes.size() < least_worth_an_early_write) return;
  // The disk starts now, or the whole wait would fall after the progress is complete.
  sync_file_range(file_.descriptor(), static_cast<off_t>(offset), static_cast<off_t>(bytes.size()),
                  SYNC_FILE_RANGE_WRITE);
}

void Output::flush() {
  write_through(pending_offset_, pending_);
  pending_.clear();
}

}  // namespace thc::formats
