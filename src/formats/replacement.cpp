#include "formats/replacement.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdio>

#include "storage/mapping/file_calls.hpp"

namespace thc::formats {
namespace {

constexpr int max_links = 40;  // As in the kernel.
constexpr const char* descriptors_folder = "/proc/self/fd";
std::atomic<unsigned> temporaries_named{0};

// With its final slash.
std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

}  // namespace

Replacement::TemporaryName::~TemporaryName() {
  if (!path.empty()) unlink(path.c_str());
}

Replacement::Replacement(const std::string& path, std::size_t bytes) : file_(path), target_(path) {
  follow_links();
  struct stat old {};
  if (stat(target_.c_str(), &old) != 0) {
    if (errno != ENOENT || target_.empty()) file_.fail_to("save");
    create(0666);
  } else {
    file_.require_regular(old.st_mode, "save");
    // A rename would get past the protection.
    if (faccessat(AT_FDCWD, target_.c_str(), W_OK, AT_EACCESS) != 0) file_.fail_to("save");
    create(0600);
    // Only root can give a file away, and some file systems have neither owners nor modes.
    [[maybe_unused]] const bool keeps_group =
        fchown(file_.descriptor(), old.st_uid, old.st_gid) == 0 ||
        fchown(file_.descriptor(), static_cast<uid_t>(-1), old.st_gid) == 0;
    fchmod(file_.descriptor(), old.st_mode & ACCESSPERMS);
  }
  check_file_room(file_.descriptor(), path, 0, bytes);
  reserve_new_file(file_.descriptor(), path, bytes);
}

// Not realpath, since the last link may lead to a file that is yet to be made.
void Replacement::follow_links() {
  for (int followed = 0; followed < max_links; ++followed) {
    std::string link(PATH_MAX, '\0');
    const ssize_t length = readlink(target_.c_str(), link.data(), link.size());
    // After any other failure it may be a link, which the save would replace.
    if (length < 0 && errno != EINVAL && errno != ENOENT) file_.fail_to("save");
    if (length <= 0) return;
    link.resize(static_cast<std::size_t>(length));
    target_ = link.front() == '/' ? link : folder_of(target_) + link;
  }
}

template <class Make>
void Replacement::name_it(const Make& make) {
  while (temporary_.path.empty()) {
    std::string name = text("{}.thc-{}-{}.tmp", folder_of(target_), getpid(), temporaries_named++);
    if (make(name)) {
      temporary_.path = std::move(name);
    } else if (errno != EEXIST) {
      file_.fail_to("create a file in the folder of");
    }
  }
}

void Replacement::create(unsigned mode) {
  const bool can_link = access(descriptors_folder, X_OK) == 0;
  if (can_link && file_.open(folder_of(target_), O_TMPFILE | O_WRONLY, mode)) return;
  name_it(
      [&](const std::string& name) { return file_.open(name, O_WRONLY | O_CREAT | O_EXCL, mode); });
}

void Replacement::commit(const Progress& progress) {
  if (fsync(file_.descriptor()) != 0) file_.fail_to("write");
  progress.check();
  const std::string nameless = text("{}/{}", descriptors_folder, file_.descriptor());
  OpenFile folder(folder_of(target_));
  name_it([&](const std::string& name) {
    return linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
  });
  if (std::rename(temporary_.path.c_str(), target_.c_str()) != 0) file_.fail_to("replace");
  temporary_.path.clear();
  // The file is in place, so it is too late to fail.
  if (folder.open(folder.path(), O_RDONLY | O_DIRECTORY)) fsync(folder.descriptor());
}

}  // namespace thc::formats
