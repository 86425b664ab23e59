#include "kernel/device/binary_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <ctime>
#include <filesystem>

#include "base/arithmetic.hpp"
#include "support/catch.hpp"
#include "support/child_process.hpp"
#include "support/scratch_directory.hpp"

namespace thc::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* binary_writer = "a process that caches a binary for each last digit of a key";

}  // namespace

TEST_CASE(binary_writer, "[.]") {
  for (const char digit : std::string_view("0123456789abcdef")) {
    const std::string key(32, digit);
    kernel::write_binary(key, "binary");
    CHECK(kernel::read_binary(key) == "binary");
  }
}

TEST_CASE("a new cache folder is the user's alone", "[kernel][cache]") {
  const ScratchDirectory cache;
  CHECK_CHILD(run_child_test(binary_writer, {{"XDG_CACHE_HOME", cache.file("not/there")}}));
  CHECK(fs::status(cache.file("not/there/libthc/kernels")).permissions() == fs::perms::owner_all);
}

TEST_CASE("the cached kernels that were used least lately go at 256 MiB", "[kernel][cache]") {
  const ScratchDirectory cache;
  fs::create_directories(cache.file("libthc/kernels/folder"));
  const auto sparse_file = [&](const std::string& name, int hours_unused, int hours_old) {
    std::string path = cache.write("libthc/kernels/" + name, "");
    fs::resize_file(path, 100 * MiB);
    const auto ago = [](int hours) { return timespec{std::time(nullptr) - hours * 3600L, 0}; };
    utimensat(AT_FDCWD, path.c_str(), std::array{ago(hours_unused), ago(hours_old)}.data(), 0);
    return path;
  };
  const std::string middle = sparse_file("a", 2, 8);
  const std::string stale = sparse_file("b", 3, 3);
  const std::string oldest = sparse_file("c", 1, 9);

  CHECK_CHILD(run_child_test(binary_writer, {{"XDG_CACHE_HOME", cache.path()}}));
  CHECK_FALSE(fs::exists(stale));
  CHECK(fs::exists(middle));
  CHECK(fs::exists(oldest));
}

}  // namespace thc::test
