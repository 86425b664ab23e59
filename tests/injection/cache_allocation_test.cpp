// The kernel cache when the heap fails. Through libthc.so each failure point would cost a
// compilation, so this program links the core and replaces operator new.

#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <new>

#include "kernel/device/binary_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_directory.hpp"

namespace {

// None fails while it is negative, and all do once it is 0.
long allocations_left = -1;

}  // namespace

void* operator new(std::size_t bytes) {
  if (allocations_left == 0) throw std::bad_alloc();
  if (allocations_left > 0) --allocations_left;
  if (void* memory = std::malloc(bytes == 0 ? 1 : bytes)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

namespace thc::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t entries_in(const fs::path& folder) {
  std::error_code missing;
  return std::distance(fs::directory_iterator(folder, missing), {});
}

TEST_CASE("a cache write that runs out of memory leaves no draft and no descriptor") {
  const std::string key(32, '0');  // Such a key also has old files removed.
  const std::string binary(100, 'b');
  long failures = 0;
  for (bool failed = true; failed; failures += failed ? 1 : 0) {
    const ScratchDirectory cache;
    setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
    const std::ptrdiff_t descriptors = entries_in("/proc/self/fd");
    allocations_left = failures;
    kernel::write_binary(key, binary);
    failed = allocations_left == 0;
    allocations_left = -1;

    CAPTURE(failures);
    const bool stored = kernel::read_binary(key) == binary;
    CHECK((stored || failed));
    CHECK(entries_in(cache.file("libthc/kernels")) == (stored ? 1 : 0));
    CHECK(entries_in("/proc/self/fd") == descriptors);
  }
  CHECK(failures > 0);
}

}  // namespace
}  // namespace thc::test
