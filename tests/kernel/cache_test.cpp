#include <sys/stat.h>

#include <filesystem>
#include <future>
#include <map>

#include "libthc/kernel.hpp"
#include "support/child_process.hpp"
#include "support/native.hpp"
#include "support/scratch_directory.hpp"

namespace thc::test {
namespace {

constexpr const char* cache_user =
    "a process that builds one kernel twice, and runs it on new sizes";

// A process with a cache folder of its own. The drivers keep theirs where they were.
ChildResult run_with_cache(const std::string& folder) {
  const char* usual = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  const std::string base = usual != nullptr  ? usual
                           : home != nullptr ? home + std::string("/.cache")
                                             : "/tmp";
  return run_child_test(cache_user,
                        {{"XDG_CACHE_HOME", folder}, {"POCL_CACHE_DIR", base + "/pocl/kcache"}});
}

// A file that is written again has another inode.
std::map<std::string, ino_t> cached_files(const ScratchDirectory& cache) {
  std::map<std::string, ino_t> files;
  for (const auto& file : std::filesystem::directory_iterator(cache.file("libthc/kernels"))) {
    struct stat status {};
    stat(file.path().c_str(), &status);
    files["libthc/kernels/" + file.path().filename().string()] = status.st_ino;
  }
  return files;
}

bool device_compiles() { return info_of(get_device()).backend != THC_BACKEND_HOST; }

}  // namespace

TEST_CASE(cache_user, "[.]") {
  for (const int size : {3, 1000}) {
    libthc::Builder b;
    b.output({THC_INT32, 1}).write(b.columns());
    const OwnedStorage out = new_storage(THC_INT32, size);
    b.finish().launch({{}, {{out, {size}}}});
    CHECK(contents<int>(out) == std::vector<int>(size, size));
  }
  if (read_file("/proc/self/maps").find("libnvrtc") != std::string::npos) std::puts("NVRTC loaded");
}

TEST_CASE("a second process takes a kernel from the cache, unless it is damaged",
          "[kernel][cache]") {
  SKIP_UNLESS(device_compiles(), "the host compiles only long work");
  const ScratchDirectory cache;
  const ChildResult first = run_with_cache(cache.path());
  CHECK_CHILD(first);
  CHECK(first.printed("NVRTC loaded") == (info_of(get_device()).backend == THC_BACKEND_CUDA));
  const auto files = cached_files(cache);
  REQUIRE(files.size() == 1);

  const ChildResult second = run_with_cache(cache.path());
  CHECK_CHILD(second);
  CHECK_FALSE(second.printed("NVRTC loaded"));
  CHECK(cached_files(cache) == files);

  const std::string name = files.begin()->first;
  std::string damaged = read_file(cache.file(name));
  damaged[damaged.size() / 2] ^= 1;
  cache.write(name, damaged);
  CHECK_CHILD(run_with_cache(cache.path()));
  CHECK(cached_files(cache).size() == 1);
  CHECK((read_file(cache.file(name)) != damaged));
}

TEST_CASE("kernels run where the cache cannot be written", "[kernel][cache]") {
  SKIP_UNLESS(device_compiles(), "the host compiles only long work");
  const ScratchDirectory cache;
  // Not even root can make a folder where a file is.
  cache.write("libthc", "in the way");
  CHECK_CHILD(run_with_cache(cache.path()));
  CHECK(read_file(cache.file("libthc")) == "in the way");
}

TEST_CASE("processes that fill the cache at once leave one whole file", "[kernel][cache][slow]") {
  SKIP_UNLESS(device_compiles(), "the host compiles only long work");
  const ScratchDirectory cache;
  std::vector<std::future<ChildResult>> racers(4);
  for (auto& racer : racers) racer = std::async(std::launch::async, run_with_cache, cache.path());
  for (auto& racer : racers) CHECK_CHILD(racer.get());
  const auto files = cached_files(cache);
  CHECK(files.size() == 1);
  CHECK_CHILD(run_with_cache(cache.path()));
  CHECK(cached_files(cache) == files);
}

}  // namespace thc::test
