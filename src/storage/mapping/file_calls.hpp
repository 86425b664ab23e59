#pragma once

#include <cstddef>
#include <string>

// System calls on an open file, which fail with its `path` and the cause.
namespace thc {

// "unable to `verb` <path>", with errno's meaning.
[[noreturn]] void fail_file_call(const char* verb, const std::string& path);

// All the bytes. Unlike a mapping, this makes a file that is cut short an error, never a SIGBUS.
void read_file_at(int descriptor, const std::string& path, void* to, std::size_t offset,
                  std::size_t bytes);
void write_file_at(int descriptor, const std::string& path, const void* from, std::size_t offset,
                   std::size_t bytes);

// Call this before reserving: asking for too much would fill the disk for a moment, or raise
// SIGXFSZ.
void check_file_room(int descriptor, const std::string& path, std::size_t old_size,
                     std::size_t new_size);
void reserve_file_space(int descriptor, const std::string& path, std::size_t old_size,
                        std::size_t new_size);
// Gives disk space to any holes in a range of a file that now occupies `occupied` bytes. It does
// nothing on a file system that cannot.
void reserve_file_holes(int descriptor, const std::string& path, std::size_t offset,
                        std::size_t bytes, std::size_t occupied);

}  // namespace thc
