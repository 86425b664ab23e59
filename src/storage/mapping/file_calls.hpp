#pragma once

#include <cstddef>
#include <string>

// System calls on an open file, which fail with its `path` and the cause.
namespace thc {

// "unable to `verb` <path>", with errno's meaning.
[[noreturn]] void fail_file_call(const char* verb, const std::string& path);

// These move all the bytes or fail. A file that is cut short is an error, never a SIGBUS.
void read_file_at(int descriptor, const std::string& path, void* to, std::size_t offset,
                  std::size_t bytes);
void write_file_at(int descriptor, const std::string& path, const void* from, std::size_t offset,
                   std::size_t bytes);

// Call this before reserving: asking for too much would fill the disk for a moment, or raise
// SIGXFSZ.
void check_file_room(int descriptor, const std::string& path, std::size_t old_size,
                     std::size_t new_size);
// Extends the file. Where the file system has no fallocate, this writes to every block.
void reserve_file_space(int descriptor, const std::string& path, std::size_t old_size,
                        std::size_t new_size);
// Reserves the space of a new file that is about to be written whole, if the file system can.
void reserve_new_file(int descriptor, const std::string& path, std::size_t bytes);
// Gives disk space to any holes in a range of a file that now occupies `occupied` bytes. It does
// nothing on a file system that cannot.
void reserve_file_holes(int descriptor, const std::string& path, std::size_t offset,
                        std::size_t bytes, std::size_t occupied);

}  // namespace thc
