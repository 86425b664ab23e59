#include "formats/source.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/error.hpp"

namespace thc::formats {
namespace {

// It keeps two blocks, since a zip reader alternates between the directory and the members.
class ReadCache {
 public:
  explicit ReadCache(Source source) : source_(std::move(source)) {}

  void read(char* to, std::size_t offset, std::size_t bytes) {
    if (bytes > block_bytes) return source_.read(to, offset, bytes);
    if (!recent_.holds(offset, bytes)) std::swap(recent_, older_);
    if (!recent_.holds(offset, bytes)) {
      recent_ = {offset, source_.take(offset, std::min(block_bytes, source_.size - offset), "")};
    }
    recent_.content.copy(to, bytes, offset - recent_.start);
  }

 private:
  static constexpr std::size_t block_bytes = 4 * KiB;

  struct CachedBlock {
    bool holds(std::size_t offset, std::size_t bytes) const {
      return offset >= start && offset + bytes <= start + content.size();
    }

    std::size_t start = 0;
    std::string content;
  };

  Source source_;
  CachedBlock recent_;
  CachedBlock older_;
};

}  // namespace

void Source::require(std::size_t offset, std::size_t bytes, std::string_view what) const {
  if (offset > size || bytes > size - offset) {
    fail(ErrorCode::format, "it is truncated: it has {} bytes, but {} needs {} from byte {}", size,
         what, bytes, offset);
  }
}

std::string Source::take(std::size_t offset, std::size_t bytes, std::string_view what) const {
  require(offset, bytes, what);
  std::string taken(bytes, '\0');
  read(taken.data(), offset, bytes);
  return taken;
}

std::string Source::take_header(std::size_t offset, std::size_t length_bytes,
                                std::size_t limit) const {
  const std::string field = take(offset, length_bytes, "the header's length");
  std::size_t length = 0;
  for (auto byte = field.rbegin(); byte != field.rend(); ++byte) {
    length = length << 8 | static_cast<unsigned char>(*byte);
  }
  if (length > limit) {
    fail(ErrorCode::format, "its header claims {} bytes; the limit is {}", length, limit);
  }
  return take(offset + length_bytes, length, "the header");
}

Source Source::part(std::size_t offset, std::size_t bytes) const {
  return {bytes, [whole = read, offset](char* to, std::size_t at, std::size_t length) {
            whole(to, offset + at, length);
          }};
}

Source cached(Source source) {
  const std::size_t size = source.size;
  return {size,
          [cache = std::make_shared<ReadCache>(std::move(source))](
              char* to, std::size_t offset, std::size_t bytes) { cache->read(to, offset, bytes); }};
}

std::size_t Cursor::skip(std::size_t bytes) {
  source_.require(position_, bytes, what_);
  return std::exchange(position_, position_ + bytes);
}

}  // namespace thc::formats
