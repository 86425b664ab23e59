#include <filesystem>

#include "base/error.hpp"
#include "storage/core_storage.hpp"
#include "storage/create.hpp"
#include "storage/mapping/mapping.hpp"
#include "support/catch.hpp"
#include "support/scratch_directory.hpp"

namespace thc::test {
namespace {

Held map_bytes(const MapRequest& request, std::int64_t size = 0) {
  return Held(&storage::map(ElementType::uint8, size, request, default_stream()));
}

char get(const Held& storage, std::int64_t index) {
  char value = 0;
  storage::get(*storage, index, &value, nullptr);
  return value;
}

void set(const Held& storage, std::int64_t index, char value) {
  storage::set(*storage, index, &value, nullptr);
}

TEST_CASE("A mapping starts at any offset, and flush saves it through a view", "[mapping]") {
  const ScratchDirectory directory;
  std::string content(20'000, '.');
  const std::size_t offset = GENERATE(1, 4095, 4096, 5001);
  content[offset] = 'a';
  const std::string path = directory.write("file", content);

  const Held mapped = map_bytes({.path = path, .flags = MapRequest::shared, .offset = offset});
  CHECK(mapped->bytes() == content.size() - offset);
  CHECK(get(mapped, 0) == 'a');
  const Held view(&storage::new_view(*mapped, mapped->size - 1, 1));
  set(mapped, 1, content[offset + 1] = 'b');
  set(view, 0, content.back() = 'z');
  storage::flush(*view);
  CHECK((read_file(path) == content));
}

TEST_CASE("An offset past the end of the file is an error", "[mapping]") {
  const ScratchDirectory directory;
  const std::string path = directory.write("file", "abcd");
  CHECK_THROWS_AS(map_bytes({.path = path, .offset = 4}), Error);
  CHECK_THROWS_AS(map_bytes({.path = path, .offset = 2}, 3), Error);
  CHECK_THROWS_AS(map_bytes({.path = path, .offset = SIZE_MAX}, 1), Error);
}

TEST_CASE("A read-only mapping refuses writes, and never changes its file", "[mapping]") {
  const ScratchDirectory directory;
  MapRequest request{.path = directory.write("file", "abcd"),
                     .flags = GENERATE(as<int>{}, 0, int{MapRequest::shared}),
                     .read_only = true};
  Held mapped = map_bytes(request);
  Held view(&storage::new_view(*mapped, 1, 2));
  CHECK_THROWS_AS(set(mapped, 0, 'x'), Error);
  CHECK_THROWS_AS(set(view, 0, 'x'), Error);
  CHECK_THROWS_AS(storage::copy({*mapped}, 0, {*view}, {0, 2}, Conversion::saturate), Error);
  CHECK(get(view, 0) == 'b');
  CHECK_THROWS_AS(map_bytes(request, 5), Error);
  view.reset();
  mapped.reset();
  CHECK(read_file(request.path) == "abcd");

  request.path = directory.file("missing");
  CHECK_THROWS_AS(map_bytes(request, 4), Error);
  CHECK_FALSE(std::filesystem::exists(request.path));
}

}  // namespace
}  // namespace thc::test
