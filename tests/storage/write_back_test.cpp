#include <cstdlib>

#include "storage/mapped.hpp"
#include "support/child_process.hpp"
#include "support/native.hpp"

namespace thc::test {
namespace {

constexpr ptrdiff_t page = 4096;

// The host back end works on the file's own pages.
bool device_keeps_a_copy() { return info_of(get_device()).backend != THC_BACKEND_HOST; }

// A device storage over three pages of dots, shared.
struct SharedFile : OnDevice {
  ~SharedFile() { free(storage); }
  void close() { free(std::exchange(storage, nullptr)); }

  const ScratchDirectory directory;
  const std::string path = directory.write("file", std::string(3 * page, '.'));
  Storage* storage = map(path, 0, shared);
};

TEST_CASE_METHOD(SharedFile, "Synchronize writes a shared mapping back, each time", "[mapping]") {
  for (const char value : {'a', 'b', '.'}) {
    set(storage, page, value);
    THCState_synchronize(state);
    CHECK(read_file(path)[page] == value);
  }
}

TEST_CASE_METHOD(SharedFile, "Write-back leaves alone the pages that others wrote", "[mapping]") {
  set(storage, 0, 'a');
  poke(path, page, 'o');
  THCState_synchronize(state);
  poke(path, 1, 'p');
  set(storage, 3 * page - 1, 'z');
  close();
  const std::string content = read_file(path);
  CHECK(content.substr(0, 3) == "ap.");
  CHECK(content[page] == 'o');
  CHECK(content.back() == 'z');
}

TEST_CASE_METHOD(SharedFile, "Writes through a raw pointer, on another stream, reach the file",
                 "[mapping]") {
  THCState_reserveStreams(state, 1, 1);
  THCState_setCurrentStreamIndex(state, 1);
  THCByteStorage* view = THCByteStorage_newWithData(state, storage->data + page, 2);
  CHECK(view->data == storage->data + page);
  THCByteStorage_fill(state, view, 'v');
  free(view);
  close();
  THCState_setCurrentStreamIndex(state, 0);
  CHECK(read_file(path).substr(page - 1, 4) == ".vv.");
}

TEST_CASE_METHOD(SharedFile, "A forked child never writes its parent's mapping back", "[mapping]") {
  SKIP_UNLESS(device_keeps_a_copy(), "the host back end has nothing to write back");
  set(storage, 0, 'a');
  CHECK_CHILD(run_forked([&] {
    close();
    return true;
  }));
  CHECK(read_file(path)[0] == '.');
  close();
  CHECK(read_file(path)[0] == 'a');
}

TEST_CASE_METHOD(SharedFile, "A file cut short under a mapping is an error, not a signal",
                 "[mapping]") {
  SKIP_UNLESS(device_keeps_a_copy(), "the host back end has nothing to write back");
  constexpr int populate_write = 23;
  SKIP_UNLESS(madvise(nullptr, 0, populate_write) == 0, "needs Linux 5.14");
  set(storage, 2 * page, 'a');
  std::filesystem::resize_file(path, page);
  CHECK_ERROR(THCState_synchronize(state), "cut short", path);
  CHECK(errors_of([&] { close(); }).calls == 0);
}

OwnedStorage map_shared(const std::string& path, thc_element_type type = THC_UINT8) {
  return OwnedStorage(result_of<thc_storage*>(thc_storage_map, get_device(), type, path.c_str(), 0,
                                              THC_MAP_TO_END, THC_MAP_SHARED, nullptr));
}

void put(thc_storage* storage, std::int64_t index, const char* element) {
  ok(thc_storage_write(storage, index, 1, element, nullptr));
}

TEST_CASE("Closing a shared mapping or a view of it writes it back, views or not", "[mapping]") {
  const ScratchDirectory directory;
  const std::string path = directory.write("file", std::string(3 * page, '.'));
  OwnedStorage mapped = map_shared(path);
  OwnedStorage last = new_view(mapped, 0, 1);
  OwnedStorage middle = new_view(mapped, page + 1, page);
  put(middle, page - 1, "m");
  ok(thc_storage_close(middle.release()));
  CHECK(read_file(path)[2 * page] == 'm');
  put(mapped, 1, "b");
  ok(thc_storage_close(mapped.release()));
  CHECK(read_file(path).substr(0, 3) == ".b.");
  put(last, 0, "a");
  ok(thc_storage_close(last.release()));
  CHECK(read_file(path).substr(0, 3) == "ab.");
  ok(thc_storage_close(nullptr));
}

TEST_CASE("Two mappings of one file keep each other's writes to a page", "[mapping]") {
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "................");
  const OwnedStorage low = map_shared(path, THC_INT16);
  const OwnedStorage high = map_shared(path, THC_INT16);
  const bool low_first = GENERATE(true, false);
  for (int round = 0; round < 2; ++round) {
    put(low, 3 - 2 * round, "ll");
    put(high, 4 + 2 * round, "hh");
    ok(thc_storage_flush(low_first ? low : high));
    ok(thc_storage_flush(low_first ? high : low));
  }
  CHECK(read_file(path) == "..ll..llhh..hh..");
}

TEST_CASE("Writes that cannot be merged fail, and destroy nothing", "[mapping]") {
  SKIP_UNLESS(device_keeps_a_copy(), "the host back end has nothing to write back");
  const ScratchDirectory directory;
  const std::string path = directory.write("file", std::string(2 * page, '.'));
  OwnedStorage first = map_shared(path, THC_INT16);
  OwnedStorage second = map_shared(path, THC_INT16);
  put(first, 0, "a.");
  put(second, 0, ".b");
  put(second, page / 2, "cc");
  ok(thc_storage_close(first.release()));
  CHECK_FAILS(thc_storage_close(second.release()), THC_ERROR_IO, path.c_str(), "another mapping");
  CHECK(read_file(path).substr(0, 2) == "a.");
  CHECK(read_file(path).substr(page, 2) == "cc");
}

TEST_CASE("End a mapping that cannot be written back", "[.]") {
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abc");
  static thc_storage* mapped = map_shared(path).release();
  put(mapped, 0, "x");
  poke(path, 0, 'y');
  const std::string_view how = std::getenv("THC_TEST_END");
  if (how == "release") thc_storage_release(mapped);
  if (how == "close") CHECK_FAILS(thc_storage_close(mapped), THC_ERROR_IO, "write back");
}

TEST_CASE("A failed write-back that no call can return is printed", "[mapping]") {
  SKIP_UNLESS(device_keeps_a_copy(), "the host back end has nothing to write back");
  const std::string how = GENERATE("release", "exit", "close");
  const ChildResult child =
      run_child_test("End a mapping that cannot be written back", {{"THC_TEST_END", how}});
  CHECK_CHILD(child);
  CHECK(child.printed("libthc: writes to the shared mapping of <") == (how != "close"));
}

TEST_CASE("Leave a written mapping open at exit", "[.]") {
  const char* path = std::getenv("THC_TEST_FILE");
  REQUIRE(path != nullptr);
  OnDevice on;
  on.set(on.map(path, 0, shared), 1, 'B');
}

TEST_CASE("Normal exit writes shared mappings back", "[mapping]") {
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abc");
  CHECK_CHILD(run_child_test("Leave a written mapping open at exit", {{"THC_TEST_FILE", path}}));
  CHECK(read_file(path) == "aBc");
}

TEST_CASE("Map more than the memory limit", "[.]") {
  OnDevice on;
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abc");
  CHECK_ERROR(on.map(directory.file("new"), 20 << 20, shared), "out of memory");
  CHECK_ERROR(on.map(path, 20 << 20, shared | unlinked), "out of memory");
  CHECK_FALSE(std::filesystem::exists(directory.file("new")));
  CHECK(read_file(path) == "abc");
}

TEST_CASE("A mapping that the device has no room for leaves its file as it was", "[mapping]") {
  SKIP_UNLESS(device_keeps_a_copy(), "the host back end takes no memory for a mapping");
  CHECK_CHILD(run_child_test("Map more than the memory limit", {{"THC_MEMORY_LIMIT", "8M"}}));
}

TEST_CASE("A file larger than the staging window arrives and returns whole", "[mapping]") {
  OnDevice on;
  const ScratchDirectory directory;
  std::string content(page * 8193 + 3, '\0');
  for (std::size_t at = 0; at < content.size(); at += 1021) content[at] = static_cast<char>(at / 7);
  const auto size = static_cast<ptrdiff_t>(content.size());
  THCByteStorage* from = on.map(directory.write("from", content), 0, 0);
  THCByteStorage* to = on.map(directory.file("to"), size, shared);
  THCByteStorage_copy(on.state, to, from);
  on.free(from);
  on.free(to);
  CHECK((read_file(directory.file("to")) == content));
}

}  // namespace
}  // namespace thc::test
