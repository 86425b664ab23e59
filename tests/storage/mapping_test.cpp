#include <sys/resource.h>
#include <sys/stat.h>

#include "storage/mapped.hpp"
#include "support/native.hpp"

namespace thc::test {
namespace {

namespace fs = std::filesystem;

#define MAPPING_TEST(name) TEMPLATE_TEST_CASE(name, "[mapping]", OnHost, OnDevice)

MAPPING_TEST("A mapped storage cannot be resized") {
  TestType on;
  const ScratchDirectory directory;
  auto* storage = on.map(directory.write("file", "abcd"), 4, 0);
  CHECK(storage->flag == (TH_STORAGE_REFCOUNTED | TH_STORAGE_FREEMEM));
  CHECK(storage->refcount == 1);
  CHECK_ERROR(on.resize(storage, 8), "not resizable");
  storage->flag |= TH_STORAGE_RESIZABLE;
  CHECK_ERROR(on.resize(storage, 8), "cannot realloc mapped data");
  CHECK(storage->size == 4);
  CHECK(on.get(storage, 3) == 'd');
  on.free(storage);
}

MAPPING_TEST("A size of 0 or less maps the whole file, less a partial element") {
  TestType on;
  const ScratchDirectory directory;
  const ptrdiff_t size = GENERATE(0, -1, -7);
  auto* floats = on.map_floats(directory.write("file", std::string(14, '\0')), size, 0);
  CHECK(floats->size == 3);
  on.free(floats);
  floats = on.map_floats(directory.write("short", "abc"), size, 0);
  CHECK(floats->size == 0);
  on.free(floats);
}

MAPPING_TEST("Mapping a prefix keeps the file's length") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abcdef");
  auto* storage = on.map(path, 2, shared);
  CHECK(storage->size == 2);
  on.set(storage, 1, 'B');
  on.free(storage);
  CHECK(read_file(path) == "aBcdef");
}

MAPPING_TEST("A private mapping is a writable copy, even of a read-only file") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abcd");
  fs::permissions(path, fs::perms::owner_read);
  auto* storage = on.map(path, 4, GENERATE(as<int>{}, 0, no_create));
  on.set(storage, 0, 'A');
  CHECK(on.get(storage, 0) == 'A');
  CHECK(on.get(storage, 1) == 'b');
  on.free(storage);
  CHECK(read_file(path) == "abcd");
}

MAPPING_TEST("A private mapping needs a file that is there and long enough") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abcd");
  CHECK_ERROR(on.map(directory.file("missing"), 4, 0), "unable to open file", "read-only mode");
  CHECK_ERROR(on.map(directory.path(), 4, 0), "unable to mmap", "directory");
  for (const int flags : {0, keep_fd, unlinked}) {
    CHECK_ERROR(on.map(path, 5, flags), "smaller than the required mapping size");
  }
  CHECK(read_file(path) == "abcd");
  CHECK(descriptors_on(path) == 0);
}

MAPPING_TEST("A shared mapping creates its file, and a later one finds what was written") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.file("new");
  auto* floats = on.map_floats(path, 10'000, GENERATE(as<int>{}, shared, shared | exclusive));
  struct stat status {};
  REQUIRE(stat(path.c_str(), &status) == 0);
  CHECK((status.st_mode & 0777) == 0600);
  CHECK(status.st_size == 40'000);
  CHECK(status.st_blocks * 512 >= 40'000);
  on.set(floats, 9'999, 2.5F);
  on.free(floats);

  floats = on.map_floats(path, 0, shared);
  CHECK(floats->size == 10'000);
  CHECK(on.get(floats, 0) == 0.0F);
  CHECK(on.get(floats, 9'999) == 2.5F);
  on.free(floats);
}

MAPPING_TEST("A shared mapping extends a short file and keeps its contents") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abc");
  auto* storage = on.map(path, 5, shared);
  CHECK(on.get(storage, 0) == 'a');
  on.free(storage);
  CHECK(read_file(path) == std::string("abc\0\0", 5));
}

MAPPING_TEST("A shared mapping that cannot open its file says so") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abcd");
  const std::string missing = directory.file("missing");
  CHECK_ERROR(on.map(directory.path(), 4, shared), "unable to open", "read-write mode");
  CHECK_ERROR(on.map(path, 4, shared | exclusive), "unable to open", "read-write mode");
  CHECK_ERROR(on.map(missing, 4, shared | no_create), "unable to open", "read-write mode");
  CHECK(read_file(path) == "abcd");
  CHECK(descriptors_on(path) == 0);
  CHECK_FALSE(fs::exists(missing));
}

MAPPING_TEST("A read-only file cannot be mapped shared") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abcd");
  fs::permissions(path, fs::perms::owner_read);
  SKIP_UNLESS(access(path.c_str(), W_OK) != 0, "this user may write any file");
  CHECK_ERROR(on.map(path, 4, shared), "unable to open", "read-write mode");
}

MAPPING_TEST("NOCREATE beats EXCLUSIVE") {
  TestType on;
  const ScratchDirectory directory;
  auto* storage = on.map(directory.write("file", "abcd"), 4, shared | exclusive | no_create);
  CHECK(on.get(storage, 2) == 'c');
  on.free(storage);
}

MAPPING_TEST("The whole of an empty or missing file cannot be mapped, and nothing changes") {
  TestType on;
  const ScratchDirectory directory;
  const std::string empty = directory.write("empty", "");
  for (const int flags : {0, shared, unlinked, shared | unlinked, keep_fd}) {
    CHECK_ERROR(on.map(empty, -1, flags), "unable to mmap");
  }
  CHECK(fs::exists(empty));
  CHECK(descriptors_on(empty) == 0);
  CHECK_ERROR(on.map(directory.file("missing"), -1, shared), "unable to mmap");
  CHECK_FALSE(fs::exists(directory.file("missing")));
}

MAPPING_TEST("Flags that make no sense are refused before a file is touched") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.file("new");
  for (const int other : {0, no_create, keep_fd, unlinked}) {
    CHECK_ERROR(on.map(path, 4, exclusive | other), "requires opening the file in shared mode");
  }
  CHECK_ERROR(on.map(path, 4, shared | shared_memory), "both SHARED");
  CHECK_ERROR(on.map(path, 4, shared | 128), "flags 129");
  CHECK_ERROR(on.map(path, 4, shared | from_fd), "unable to stat");
  CHECK_FALSE(fs::exists(path));
}

MAPPING_TEST("A mapping whose byte count wraps is refused") {
  TestType on;
  const ScratchDirectory directory;
  CHECK_ERROR(on.map_floats(directory.file("new"), ptrdiff_t{1} << 62, shared),
              "4611686018427387904");
  CHECK(fs::is_empty(directory.path()));
}

MAPPING_TEST("A shared mapping larger than its disk fails at once, and leaves nothing") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abc");
  CHECK_ERROR(on.map(directory.file("new"), ptrdiff_t{1} << 62, shared), "unable to");
  CHECK_ERROR(on.map(path, ptrdiff_t{1} << 62, shared), "unable to");
  CHECK_FALSE(fs::exists(directory.file("new")));
  CHECK(read_file(path) == "abc");
}

MAPPING_TEST("A shared mapping gives a sparse file its space") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("sparse", "a");
  constexpr off_t size = 4 << 20;
  poke(path, size - 1, 'z');
  const auto occupied = [&] {
    struct stat status {};
    REQUIRE(stat(path.c_str(), &status) == 0);
    return status.st_blocks * S_BLKSIZE;
  };
  SKIP_UNLESS(occupied() < size / 2, "this file system has no holes");
  const std::string before = read_file(path);
  on.free(on.map(path, size / 2, shared));
  CHECK(occupied() >= size / 2);
  on.free(on.map(path, size + 1, shared));
  CHECK(occupied() > size);
  CHECK((read_file(path) == before + '\0'));
}

MAPPING_TEST("A sparse file that its disk cannot hold is not mapped shared") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("sparse", "a");
  const std::uintmax_t size = 2 * fs::space(path).capacity;
  std::error_code refused;
  fs::resize_file(path, size, refused);
  SKIP_UNLESS(!refused && size > 0, "no file here can be larger than its disk");
  CHECK_ERROR(on.map(path, 0, shared), "holes of sparse file");
  CHECK(fs::file_size(path) == size);
  auto* start = on.map(path, 1, shared);
  CHECK(on.get(start, 0) == 'a');
  on.free(start);
}

MAPPING_TEST("A shared mapping past the file size limit is an error, not a signal") {
  TestType on;
  const ScratchDirectory directory;
  rlimit before{};
  REQUIRE(getrlimit(RLIMIT_FSIZE, &before) == 0);
  const rlimit lowered{1 << 20, before.rlim_max};
  on.free(on.map(directory.file("warm"), 1, shared));
  REQUIRE(setrlimit(RLIMIT_FSIZE, &lowered) == 0);
  const Reported reported = errors_of([&] { on.map(directory.file("new"), 2 << 20, shared); });
  REQUIRE(setrlimit(RLIMIT_FSIZE, &before) == 0);
  CHECK(reported.says("unable to resize file"));
  CHECK_FALSE(fs::exists(directory.file("new")));
}

MAPPING_TEST("SHAREDMEM is a shared memory name that any holder's free removes") {
  TestType on;
  const SharedName memory;
  auto* first = on.map(memory.name, 100, shared_memory);
  on.set(first, 7, 'x');
  if constexpr (std::is_same_v<TestType, OnDevice>) THCState_synchronize(on.state);
  auto* second = on.map(memory.name, 0, shared_memory | no_create);
  CHECK(second->size == 100);
  CHECK(on.get(second, 7) == 'x');
  CHECK(memory.exists());
  on.free(first);
  CHECK_FALSE(memory.exists());
  CHECK(on.get(second, 7) == 'x');
  CHECK(errors_of([&] { on.free(second); }).calls == 0);
}

MAPPING_TEST("UNLINK removes the name once the file is mapped") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abcd");
  auto* storage = on.map(path, 4, GENERATE(as<int>{}, unlinked, shared | unlinked));
  CHECK_FALSE(fs::exists(path));
  CHECK(on.get(storage, 3) == 'd');
  on.free(storage);
}

MAPPING_TEST("A descriptor stays open only with KEEPFD, and only until the free") {
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abcd");
  const int flags = GENERATE(as<int>{}, 0, shared, keep_fd, shared | keep_fd);
  auto* storage = on.map(path, 4, flags);
  CHECK(descriptors_on(path) == ((flags & keep_fd) != 0 ? 1 : 0));
  on.free(storage);
  CHECK(descriptors_on(path) == 0);
}

// Large, since a shared mapping takes the disk space.
TEMPLATE_TEST_CASE("A file over 4 GiB is mapped whole", "[mapping][large]", OnHost, OnDevice) {
  constexpr ptrdiff_t size = (ptrdiff_t{4} << 30) + 5;
  if constexpr (std::is_same_v<TestType, OnDevice>) {
    const thc_device_info device = info_of(get_device());
    SKIP_UNLESS(device.backend != THC_BACKEND_OPENCL || device.total_bytes > 8 * size,
                "the device is too small for a copy of 4 GiB");
  }
  TestType on;
  const ScratchDirectory directory;
  const std::string path = directory.write("sparse", "a");
  poke(path, size - 1, 'z');
  auto* storage = on.map(path, 0, shared);
  REQUIRE(storage->size == size);
  CHECK(on.get(storage, size - 1) == 'z');
  on.set(storage, size - 2, 'y');
  on.free(storage);

  OnHost host;
  auto* again = host.map(path, 0, 0);
  CHECK(host.get(again, 0) == 'a');
  CHECK(host.get(again, size - 2) == 'y');
  host.free(again);
}

}  // namespace
}  // namespace thc::test
