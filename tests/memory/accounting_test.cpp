#include <sys/resource.h>

#include "support/child_process.hpp"
#include "support/native.hpp"
#include "support/sanitizers.hpp"

namespace thc::test {

TEST_CASE("pinned memory is counted", "[memory]") {
  ok(thc_memory_trim(get_device()));
  const thc_memory_info before = memory_of();
  const std::int64_t bytes = 6 << 20;
  OwnedStorage pinned(
      result_of<thc_storage*>(thc_storage_new_pinned, get_device(), THC_UINT8, bytes));
  CHECK(memory_of().pinned_live_bytes == before.pinned_live_bytes + bytes);
  CHECK(memory_of().pinned_held_bytes >= before.pinned_live_bytes + bytes);
  pinned.reset();
  ok(thc_memory_trim(get_device()));
  CHECK(memory_of().pinned_held_bytes == before.pinned_held_bytes);
}

TEST_CASE("running out of descriptors is safe to retry after a release", "[memory]") {
  SKIP_UNLESS(!thc::test::under_asan(), "UBSan needs a descriptor to check a virtual table");
  CHECK_CHILD(run_child_test("child: few descriptors"));
}

TEST_CASE("child: few descriptors", "[.]") {
  thc_device* device =
      get_device(0, info_of(get_device()).backend == THC_BACKEND_OPENCL ? THC_BACKEND_HOST
                                                                        : THC_BACKEND_DEFAULT);
  std::vector<OwnedStorage> kept;
  const auto add = [&] {
    thc_storage* made = nullptr;
    const Outcome outcome(thc_storage_new_shareable(device, THC_UINT8, 16, &made));
    kept.emplace_back(made);
    return outcome.code;
  };
  const thc_error_code success = add();
  REQUIRE(kept.back() != nullptr);
  const rlimit limit{128, 128};
  REQUIRE(setrlimit(RLIMIT_NOFILE, &limit) == 0);
  thc_error_code code = success;
  while (code == success && kept.size() <= 128) code = add();
  CHECK(code == THC_ERROR_OUT_OF_MEMORY);
  kept.clear();
  CHECK(add() == success);
}

}  // namespace thc::test
