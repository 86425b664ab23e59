#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "base/error.hpp"
#include "formats/source.hpp"

namespace thc::formats {

// An owned descriptor. Any threads may read and write at once.
class OpenFile {
 public:
  // `path` is for messages.
  explicit OpenFile(std::string path) : path_(std::move(path)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  // Returns false, with errno set, if it fails.
  bool open(const std::string& name, int flags, unsigned mode = 0) noexcept;
  // Fails unless the path is a regular file.
  void open_to_read();

  const std::string& path() const noexcept { return path_; }
  int descriptor() const noexcept { return descriptor_; }

  void read(void* to, std::size_t offset, std::size_t bytes) const;
  struct Part {
    std::size_t offset;
    std::span<std::byte> to;
  };
  // Reads parts that lie close together, in ascending order, with one system call.
  void read(std::span<const Part> parts) const;
  // The content, once `open_to_read` has succeeded. It refers to this object.
  Source source() const;
  void write(const void* from, std::size_t offset, std::size_t bytes) const;

  // Runs `action`, and adds the path to the message of a format error.
  template <class Action>
  decltype(auto) naming_it(const Action& action) const {
    try {
      return action();
    } catch (const Error& error) {
      if (error.code() != ErrorCode::format) throw;
      fail(ErrorCode::format, "unable to read <{}>: {}", path_, error.what());
    }
  }
  // Fails with "unable to `verb` <path>", with errno's meaning.
  [[noreturn]] void fail_to(const char* verb) const;
  // `mode` is stat's.
  void require_regular(unsigned mode, const char* verb) const;

 private:
  std::string path_;
  int descriptor_ = -1;
  std::size_t size_ = 0;
};

}  // namespace thc::formats
