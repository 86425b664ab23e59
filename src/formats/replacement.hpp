#pragma once

#include <cstddef>
#include <string>

#include "formats/open_file.hpp"
#include "formats/progress.hpp"

namespace thc::formats {

// A new file that takes the place of a path all at once, or leaves no trace. It has no name until
// it is whole, so that a crash leaves nothing. Without O_TMPFILE it has a hidden name instead.
class Replacement {
 public:
  // Reserves the disk space.
  Replacement(const std::string& path, std::size_t bytes);

  const OpenFile& file() const noexcept { return file_; }
  void commit(const Progress& progress);

 private:
  struct TemporaryName {
    TemporaryName() = default;
    TemporaryName(const TemporaryName&) = delete;
    TemporaryName& operator=(const TemporaryName&) = delete;
    ~TemporaryName();

    std::string path;
  };

  void follow_links();
  void create(unsigned mode);
  // Calls `make` with unused names until it succeeds.
  template <class Make>
  void name_it(const Make& make);

  OpenFile file_;
  std::string target_;
  TemporaryName temporary_;
};

}  // namespace thc::formats
