// THC_DEBUG and THC_TRACE, through the public surface. Each scenario runs in a process of its own.

#include <array>
#include <cmath>
#include <filesystem>
#include <utility>

#include "THC/THC.h"
#include "support/child_process.hpp"
#include "support/native.hpp"
#include "support/sanitizers.hpp"
#include "support/scratch_directory.hpp"

namespace thc::test {
namespace {

ChildResult debugged(const std::string& scenario) {
  ChildResult child = run_child_test("scenario: " + scenario, {{"THC_DEBUG", "1"}});
  CHECK_CHILD(child);
  return child;
}

THCByteStorage* as_torch7(thc_storage* storage) {
  return reinterpret_cast<THCByteStorage*>(storage);
}

// What a caller does who gets a size wrong.
template <class Action>
void with_size(thc_storage* storage, std::ptrdiff_t size, Action action) {
  const std::ptrdiff_t true_size = std::exchange(as_torch7(storage)->size, size);
  action();
  as_torch7(storage)->size = true_size;
}

}  // namespace

TEST_CASE("scenario: careful use", "[.]") {
  const OwnedStorage floats = new_storage(THC_FLOAT32, 100);
  CHECK(std::isnan(contents<float>(floats)[99]));
  fill(floats, 1.5F);
  for (const std::int64_t size : {101, 5000, 3'000'000, 200}) {
    ok(thc_storage_resize(floats, size, nullptr));
    const std::vector<float> values = contents<float>(floats);
    CHECK(values[99] == 1.5F);
    CHECK(std::isnan(values.back()));
  }
}

TEST_CASE("THC_DEBUG poisons fresh memory, and is silent on careful use", "[debug]") {
  CHECK_FALSE(debugged("careful use").printed("libthc:"));
}

TEST_CASE("scenario: use after free", "[.]") {
  const OwnedStorage kept = new_storage(THC_UINT8, 64);
  OwnedStorage freed = new_storage(THC_UINT8, 64);
  fill(freed, std::uint8_t{1});
  std::uint8_t* const own_data = std::exchange(as_torch7(kept)->data, as_torch7(freed)->data);
  freed.reset();
  CHECK(contents<std::uint8_t>(kept) == std::vector<std::uint8_t>(64, 0xdd));
  as_torch7(kept)->data = own_data;
}

TEST_CASE("THC_DEBUG poisons freed memory", "[debug]") { debugged("use after free"); }

TEST_CASE("scenario: overrun", "[.]") {
  const OwnedStorage first = new_storage(THC_UINT8, 4096);
  const OwnedStorage second = new_storage(THC_UINT8, 4096);
  // A pattern that takes a kernel, where the back end has them.
  const std::array<std::uint8_t, 3> pattern{1, 2, 3};
  with_size(first, 4097, [&] { ok(thc_storage_fill(first, 0, 4097, pattern.data(), 3, nullptr)); });
  ok(thc_device_synchronize(get_device()));
}

TEST_CASE("THC_DEBUG reports an overrun when the block is freed", "[debug][misuse]") {
  SKIP_UNLESS(!under_asan(), "ASan stops the overrun first");
  CHECK(
      debugged("overrun").printed("libthc: overrun: byte 4096 was written, past the end of 4096"));
}

TEST_CASE("compute-sanitizer sees an overrun between two pooled blocks", "[debug][misuse]") {
  SKIP_UNLESS(info_of(get_device()).backend == THC_BACKEND_CUDA, "it watches CUDA only");
  SKIP_UNLESS(run_program({"sh", "-c", "command -v compute-sanitizer"}).status == 0,
              "compute-sanitizer is not on the PATH");
  const ChildResult child = run_program(
      {"compute-sanitizer", std::filesystem::read_symlink("/proc/self/exe"), "scenario: overrun"});
  INFO(child.output);
  CHECK(child.printed("Invalid __global__ write"));
}

TEST_CASE("scenario: double free", "[.]") {
  thc_storage* storage = new_storage(THC_UINT8, 10).release();
  thc_storage_release(storage);
  thc_storage_release(storage);
  CHECK(memory_of().live_bytes == 0);
}

TEST_CASE("THC_DEBUG reports a double free", "[debug]") {
  CHECK(debugged("double free").printed("libthc: double free of the storage"));
}

TEST_CASE("scenario: leak", "[.]") {
  new_storage(THC_UINT8, 555);
  CHECK(new_storage(THC_UINT8, 777).release() != nullptr);
}

TEST_CASE("THC_DEBUG lists leaks at exit", "[debug]") {
  const ChildResult child = debugged("leak");
  CHECK(child.printed("libthc: leaked 777 bytes"));
  CHECK_FALSE(child.printed("555 bytes"));
}

TEST_CASE("scenario: a short job", "[.]") {
  OwnedStorage first = new_storage(THC_FLOAT32, 10);
  const OwnedStorage second = new_storage(THC_UINT8, 7);
  CHECK_CHILD(run_forked([] { return true; }));
  ok(thc_storage_resize(second, 9000, nullptr));
  first.reset();
}

TEST_CASE("THC_TRACE records allocations, resizes and frees", "[debug]") {
  const ScratchDirectory scratch;
  CHECK_CHILD(run_child_test("scenario: a short job", {{"THC_TRACE", scratch.file("job.trace")}}));
  CHECK(read_file(scratch.file("job.trace")) == "a 0 40\na 1 7\nf 1\na 2 9000\nf 0\nf 2\n");
}

TEST_CASE("a bad value of a memory variable is an error that names it", "[debug]") {
  const auto [name, value] =
      GENERATE(std::pair<std::string, std::string>{"THC_TRACE", "/no/such"},
               std::pair<std::string, std::string>{"THC_DEBUG", "maybe"},
               std::pair<std::string, std::string>{"THC_ALLOCATOR", "fast"},
               std::pair<std::string, std::string>{"THC_MEMORY_LIMIT", "1.5X"});
  const ChildResult child = run_child_test("scenario: leak", {{name, value}});
  CHECK(child.status != 0);
  CHECK(child.printed(name));
  CHECK(child.printed(value));
}

}  // namespace thc::test
