#include "formats/files.hpp"

using namespace thc::test;

namespace {

OwnedStorage map_shorts(const std::string& path, std::int64_t offset_bytes, std::int64_t size,
                        thc_map_flags flags) {
  return OwnedStorage(result_of<thc_storage*>(thc_storage_map, get_device(), THC_INT16,
                                              path.c_str(), offset_bytes, size, flags, nullptr));
}

}  // namespace

TEST_CASE("a native mapping starts at its offset, and its writes stay private", "[files]") {
  const ScratchDirectory folder;
  const std::string path = folder.write("x", "aabbccd");
  const OwnedStorage mapped = map_shorts(path, 2, THC_MAP_TO_END, 0);
  CHECK(raw_bytes(contents<char>(mapped)) == "bbcc");
  fill<std::int16_t>(mapped, 0);
  ok(thc_storage_flush(mapped));
  CHECK(read_file(path) == "aabbccd");
}

TEST_CASE("a shared native mapping creates its file, and a flush writes it", "[files]") {
  const ScratchDirectory folder;
  const OwnedStorage mapped = map_shorts(folder.file("x"), 2, 2, THC_MAP_SHARED);
  const OwnedStorage view = new_view(mapped, 1, 1);
  fill<std::int16_t>(view, 0x4141);
  ok(thc_storage_flush(view));
  CHECK(read_file(folder.file("x")) == std::string(4, '\0') + "AA");
}

TEST_CASE("a read-only native mapping refuses writes", "[files]") {
  const ScratchDirectory folder;
  const thc_map_flags flags = THC_MAP_READ_ONLY | GENERATE(0, int{THC_MAP_SHARED});
  const OwnedStorage mapped = map_shorts(folder.write("x", "aabb"), 0, 1, flags);
  CHECK(info_of(mapped).flags == THC_STORAGE_READ_ONLY);
  CHECK_FAILS(thc_storage_write(mapped, 0, 1, "zz", nullptr), THC_ERROR_INVALID_ARGUMENT,
              "read-only");
  CHECK(raw_bytes(contents<char>(mapped)) == "aa");
}

TEST_CASE("an unaligned offset is mapped as an aligned storage", "[files]") {
  const ScratchDirectory folder;
  const thc_map_flags flags = GENERATE(0, int{THC_MAP_READ_ONLY});
  const OwnedStorage mapped = map_shorts(folder.write("x", "-aabbc"), 1, THC_MAP_TO_END, flags);
  CHECK(reinterpret_cast<std::uintptr_t>(info_of(mapped).data) % 2 == 0);
  CHECK(raw_bytes(contents<char>(mapped)) == "aabb");
  CHECK(info_of(mapped).flags == (flags == 0 ? 0 : THC_STORAGE_READ_ONLY));
}

TEST_CASE("a native mapping names a bad offset or size", "[files]") {
  const ScratchDirectory folder;
  const std::string path = folder.write("x", "aabb");
  const auto attempt = [&](std::int64_t offset_bytes, std::int64_t size, thc_map_flags flags = 0) {
    thc_storage* storage = nullptr;
    return thc_storage_map(get_device(), THC_INT16, path.c_str(), offset_bytes, size, flags,
                           nullptr, &storage);
  };
  CHECK_FAILS(attempt(1, 1, THC_MAP_SHARED), THC_ERROR_INVALID_ARGUMENT, "offset_bytes is 1",
              "multiple of 2");
  CHECK_FAILS(attempt(-2, 1), THC_ERROR_INVALID_ARGUMENT, "offset_bytes is -2");
  CHECK_FAILS(attempt(0, 0), THC_ERROR_INVALID_ARGUMENT, "size is 0");
  CHECK_FAILS(attempt(2, 2), THC_ERROR_IO, "4 bytes", "6");
}
