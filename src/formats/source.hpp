#pragma once

#include <bit>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace thc::formats {

static_assert(std::endian::native == std::endian::little, "numbers are read and written unswapped");

// The bytes of a file or of an archive's member, as parsers see them.
struct Source {
  // These fail, naming `what`, unless the source has the bytes.
  void require(std::size_t offset, std::size_t bytes, std::string_view what) const;
  std::string take(std::size_t offset, std::size_t bytes, std::string_view what) const;
  // Returns the text of a header that follows its little-endian length, which starts at `offset`.
  std::string take_header(std::size_t offset, std::size_t length_bytes, std::size_t limit) const;
  // The range must lie within this source.
  Source part(std::size_t offset, std::size_t bytes) const;

  std::size_t size;
  std::function<void(char* to, std::size_t offset, std::size_t bytes)> read;
};

// The same bytes, with small reads served from the two blocks last read. It is for one thread.
Source cached(Source source);

// Reads a source from front to back.
class Cursor {
 public:
  // `what` names the content, for the error at the end of the source.
  Cursor(const Source& source, std::string_view what) : source_(source), what_(what) {}

  std::size_t position() const noexcept { return position_; }
  // Returns the position that it started from.
  std::size_t skip(std::size_t bytes);
  std::string take(std::size_t bytes) { return source_.take(skip(bytes), bytes, what_); }

  template <class Number>
  Number number() {
    Number value{};
    source_.read(reinterpret_cast<char*>(&value), skip(sizeof value), sizeof value);
    return value;
  }

 private:
  const Source& source_;
  std::string_view what_;
  std::size_t position_ = 0;
};

}  // namespace thc::formats
