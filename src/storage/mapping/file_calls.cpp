#include "storage/mapping/file_calls.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "base/error.hpp"

namespace thc {
namespace {

// Repeats pread or pwrite until it has moved all, or moves nothing. Returns its last result.
template <class Call, class Byte>
ssize_t move_all(Call call, int descriptor, Byte* memory, std::size_t offset, std::size_t bytes) {
  ssize_t moved = 1;
  for (std::size_t done = 0; done < bytes;) {
    moved = call(descriptor, memory + done, bytes - done, static_cast<off_t>(offset + done));
    if (moved > 0) {
      done += static_cast<std::size_t>(moved);
    } else if (moved == 0 || errno != EINTR) {
      break;
    }
  }
  return moved;
}

// The free bytes of the file's disk, if they are known to be fewer than `wanted`.
std::optional<std::size_t> room_short_of(int descriptor, std::size_t wanted) {
  struct statvfs disk {};
  if (fstatvfs(descriptor, &disk) != 0 || disk.f_blocks == 0 || disk.f_frsize == 0 ||
      wanted / disk.f_frsize <= disk.f_bfree) {
    return std::nullopt;
  }
  return disk.f_bfree * disk.f_frsize;
}

// Returns false, with errno set, on any failure but a file system's lack of fallocate.
bool allocate_if_supported(int descriptor, int mode, std::size_t offset, std::size_t bytes) {
  while (fallocate(descriptor, mode, static_cast<off_t>(offset), static_cast<off_t>(bytes)) != 0) {
    if (errno != EINTR) return errno == EOPNOTSUPP || errno == ENOSYS;
  }
  return true;
}

}  // namespace

void fail_file_call(const char* verb, const std::string& path) {
  const int cause = errno;
  fail(errno_code(cause), "unable to {} <{}>: {}", verb, path, describe_errno(cause));
}

void read_file_at(int descriptor, const std::string& path, void* to, std::size_t offset,
                  std::size_t bytes) {
  const ssize_t last = move_all(pread, descriptor, static_cast<char*>(to), offset, bytes);
  if (last < 0) fail_file_call("read", path);
  if (last == 0) {
    fail(ErrorCode::io, "unable to read <{}> up to byte {}: it was truncated while open", path,
         offset + bytes);
  }
}

void write_file_at(int descriptor, const std::string& path, const void* from, std::size_t offset,
                   std::size_t bytes) {
  const ssize_t last = move_all(pwrite, descriptor, static_cast<const char*>(from), offset, bytes);
  if (last == 0) errno = ENOSPC;
  if (last <= 0) fail_file_call("write", path);
}

void check_file_room(int descriptor, const std::string& path, std::size_t old_size,
                     std::size_t new_size) {
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && new_size > limit.rlim_cur) {
    fail(ErrorCode::io, "unable to resize file <{}> to {}: this process's limit is {}", path,
         describe_bytes(new_size), describe_bytes(limit.rlim_cur));
  }
  if (const auto room = room_short_of(descriptor, new_size - old_size)) {
    fail(ErrorCode::io, "unable to resize file <{}> to {}: its disk has {} free", path,
         describe_bytes(new_size), describe_bytes(*room));
  }
}

void reserve_file_space(int descriptor, const std::string& path, std::size_t old_size,
                        std::size_t new_size) {
  int cause = EINTR;
  while (cause == EINTR) {
    cause = posix_fallocate(descriptor, static_cast<off_t>(old_size),
                            static_cast<off_t>(new_size - old_size));
  }
  if (cause != 0) {
    fail(ErrorCode::io, "unable to resize file <{}> to {}: {}", path, describe_bytes(new_size),
         describe_errno(cause));
  }
}

void reserve_new_file(int descriptor, const std::string& path, std::size_t bytes) {
  if (!allocate_if_supported(descriptor, 0, 0, bytes)) fail_file_call("reserve space for", path);
}

void reserve_file_holes(int descriptor, const std::string& path, std::size_t offset,
                        std::size_t bytes, std::size_t occupied) {
  const std::size_t least_missing = bytes - std::min(bytes, occupied);
  if (const auto room = room_short_of(descriptor, least_missing)) {
    fail(ErrorCode::io,
         "unable to reserve {} for the holes of sparse file <{}>: its disk has {} free",
         describe_bytes(least_missing), path, describe_bytes(*room));
  }
  // The fallback of posix_fallocate writes zeros, which could land on another process's data.
  if (!allocate_if_supported(descriptor, FALLOC_FL_KEEP_SIZE, offset, bytes)) {
    fail_file_call("reserve space for the holes of sparse file", path);
  }
}

}  // namespace thc
