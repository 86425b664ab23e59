#include "kernel/device/binary_file.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <memory>
#include <vector>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/arithmetic.hpp"
#include "base/environment.hpp"
#include "base/error.hpp"

// A file is named by its key. It holds the digest of the key and the binary, and then the binary.
namespace thc::kernel {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t cache_capacity = 256 * MiB;

// Empty if there is no place for it.
fs::path cache_folder() {
  fs::path base = environment_text("XDG_CACHE_HOME").value_or("");
  if (!base.is_absolute()) base = fs::path(environment_text("HOME").value_or("")) / ".cache";
  return base.is_absolute() ? base / "libthc" / "kernels" : fs::path();
}

// What lies in the cache gets run, so nobody else may be able to write there.
bool is_private(const fs::path& folder) {
  struct stat status {};
  return stat(folder.c_str(), &status) == 0 && status.st_uid == geteuid() &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

std::string seal_of(const std::string& key, std::string_view binary) {
  return digest_of(key + digest_of(binary));
}

// fs::directory_iterator ends the process if it runs out of memory.
void remove_least_used(const fs::path& folder) {
  struct CachedFile {
    std::time_t used;
    std::size_t bytes;
    std::string name;
  };
  const auto close_listing = [](DIR* open) { closedir(open); };
  const std::unique_ptr<DIR, decltype(close_listing)> listing(opendir(folder.c_str()));
  if (!listing) return;
  const int place = dirfd(listing.get());
  std::vector<CachedFile> files;
  std::size_t total = 0;
  while (const dirent* entry = readdir(listing.get())) {
    struct stat status {};
    if (fstatat(place, entry->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode)) continue;
    files.push_back({status.st_atime, static_cast<std::size_t>(status.st_size), entry->d_name});
    total += files.back().bytes;
  }
  std::sort(files.begin(), files.end(),
            [](const CachedFile& a, const CachedFile& b) { return a.used < b.used; });
  for (auto file = files.begin(); file != files.end() && total > cache_capacity; ++file) {
    unlinkat(place, file->name.c_str(), 0);
    total -= file->bytes;
  }
}

}  // namespace

std::string digest_of(std::string_view content) {
  const XXH128_hash_t hash = XXH3_128bits(content.data(), content.size());
  return text("{:016x}{:016x}", hash.high64, hash.low64);
}

fs::path make_cache_folder() {
  fs::path folder = cache_folder();
  if (folder.empty()) return {};
  std::error_code ignored;
  fs::create_directories(folder.parent_path(), ignored);
  mkdir(folder.c_str(), S_IRWXU);
  return is_private(folder) ? folder : fs::path();
}

std::optional<std::string> read_binary(const std::string& key) {
  const fs::path folder = cache_folder();
  std::error_code error;
  const std::size_t bytes = fs::file_size(folder / key, error);
  if (!is_private(folder) || error || bytes <= key.size() || bytes > cache_capacity)
    return std::nullopt;
  std::string content(bytes, '\0');
  std::ifstream(folder / key, std::ios::binary)
      .read(content.data(), static_cast<std::streamsize>(bytes));
  std::string binary = content.substr(key.size());
  if (!content.starts_with(seal_of(key, binary))) return std::nullopt;
  // Many file systems do not record reads by themselves.
  constexpr std::array<timespec, 2> accessed_now{{{0, UTIME_NOW}, {0, UTIME_OMIT}}};
  utimensat(AT_FDCWD, (folder / key).c_str(), accessed_now.data(), 0);
  return binary;
}

void write_binary(const std::string& key, std::string_view binary) {
  ignoring_errors([&] {
    const fs::path folder = make_cache_folder();
    if (folder.empty()) return;
    const std::string content = seal_of(key, binary).append(binary);
    const fs::path path = folder / key;
    std::string draft = folder / "draft-XXXXXX";
    // Nothing may throw while the draft is open or lies there.
    const int descriptor = mkostemp(draft.data(), O_CLOEXEC);
    if (descriptor < 0) return;
    const bool whole = ::write(descriptor, content.data(), content.size()) == std::ssize(content);
    close(descriptor);
    if (!whole || std::rename(draft.c_str(), path.c_str()) != 0) unlink(draft.c_str());
    if (key.back() == '0') remove_least_used(folder);  // One write in sixteen.
  });
}

}  // namespace thc::kernel
