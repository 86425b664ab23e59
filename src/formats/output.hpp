#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "formats/open_file.hpp"

namespace thc::formats {

// Writes a new file, and joins small writes that follow each other into large ones.
class Output {
 public:
  explicit Output(const OpenFile& file) : file_(file) {}

  void write(std::size_t offset, std::span<const std::byte> bytes);
  void write(std::size_t offset, std::string_view text) {
    write(offset, std::as_bytes(std::span(text)));
  }
  // Writes at once. Any threads may call this at the same time, for ranges that `write` never gets.
  void write_through(std::size_t offset, std::span<const std::byte> bytes) const;
  void flush();

 private:
  const OpenFile& file_;
  std::size_t pending_offset_ = 0;
  std::vector<std::byte> pending_;
};

}  // namespace thc::formats
