// The CUDA back end on the machines that libcuda.cpp plays. Each runs in a process of its own.

#include <THC/THC.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cstring>
#include <numeric>

#include "support/child_process.hpp"
#include "support/native.hpp"
#include "support/scratch_directory.hpp"

extern "C" int stand_in_count_calls(const char* name);
extern "C" bool stand_in_is_open_to(const void* address, int device);

namespace {
bool hides_nvrtc = false;
bool is_hidden(const char* path) {
  return hides_nvrtc && path != nullptr && std::strstr(path, "libnvrtc") != nullptr;
}
}  // namespace

// These two replace the C library's, to play a machine with no toolkit.
extern "C" int stat(const char* file, struct stat* buf) noexcept {
  return fstatat(AT_FDCWD, is_hidden(file) ? "" : file, buf, 0);
}
extern "C" void* dlopen(const char* file, int mode) noexcept {
  return dlmopen(LM_ID_BASE, is_hidden(file) ? "hidden.so" : file, mode);
}

namespace thc::test {
namespace {

constexpr std::int64_t MiB = 1 << 20;

ChildResult run_on(const std::string& machine, const std::string& test,
                   const std::string& backend = "cuda") {
  const ScratchDirectory scratch;
  return run_child_test(test, {{"STAND_IN_CUDA", machine},
                               {"THC_BACKEND", backend},
                               {"XDG_CACHE_HOME", scratch.path()},
                               {"THC_ALLOCATOR", ""}});
}

std::vector<std::int32_t> counting(std::size_t count) {
  std::vector<std::int32_t> values(count);
  std::iota(values.begin(), values.end(), 1);
  return values;
}

// Copies from device 1 to device 0, and returns the source.
OwnedStorage copy_between_gpus() {
  const auto values = counting(5000);
  OwnedStorage from = storage_of(THC_INT32, values, get_device(1));
  const OwnedStorage to = new_storage(THC_INT32, 5000, get_device(0));
  ok(thc_storage_copy(to, 0, from, 0, 5000, THC_CONVERSION_SATURATE, nullptr));
  CHECK(contents<std::int32_t>(to) == values);
  return from;
}

OwnedStorage new_pinned() {
  return OwnedStorage(
      result_of<thc_storage*>(thc_storage_new_pinned, get_device(), THC_UINT8, 8 * MiB));
}

}  // namespace

TEST_CASE("each machine does what suits it") {
  const auto [machine, test] = GENERATE(table<std::string, std::string>({
      {"", "uses pages"},
      {"", "reduces without NVRTC"},
      {"", "pins pages that a fork shares"},
      {"no-register", "lets the driver allocate pinned memory"},
      {"no-rdma", "uses pages"},
      {"no-pages", "uses slabs"},
      {"not-ready", "gives idle pages back"},
      {"coherent", "is done with host memory after a write"},
      {"", "reads an element without the driver's wait"},
      {"busy", "waits for an element that is slow to come"},
      {"two-gpus", "opens pages to the peer and copies directly"},
      {"two-gpus no-peers", "copies through the host"},
      {"two-gpus peer-refuses", "keeps pages to their owner"},
  }));
  CAPTURE(machine);
  CHECK_CHILD(run_on(machine, "child: " + test));
}

TEST_CASE("a machine that CUDA cannot serve gets another default, and the reason") {
  const auto [machine, reason] = GENERATE(table<std::string, std::string>({
      {"old-gpu", "compute capability 6.1"},
      {"old-driver", "CUDA 11.8"},
      {"no-start", "cuInit failed"},
  }));
  const ChildResult child = run_on(machine, "child: has no CUDA", "");
  CHECK_CHILD(child);
  CHECK(child.printed(reason));
}

TEST_CASE("THC_BACKEND names the default device of both surfaces") {
  CHECK_CHILD(run_on("two-gpus", "child: starts on the second GPU", " CUDA:1 "));
  CHECK(run_on("", "child: uses pages", "cuda:1").printed("has devices 0 to 0"));
}

TEST_CASE("a driver without cuFuncGetParamInfo checks a hand-written kernel's arguments") {
  const ChildResult child = run_on("", "child: checks arguments");
  SKIP_UNLESS(!child.skipped(), "there is no NVRTC");
  CHECK_CHILD(child);
}

TEST_CASE("child: uses pages", "[.]") {
  const auto values = counting(3 * MiB);
  const OwnedStorage storage = storage_of(THC_INT32, values);
  CHECK(contents<std::int32_t>(storage) == values);
  CHECK(stand_in_is_open_to(info_of(storage).data, 0));
  CHECK(stand_in_count_calls("cuMemAlloc") == 0);
}

TEST_CASE("child: pins pages that a fork shares", "[.]") {
  const OwnedStorage pinned = new_pinned();
  auto* const last = static_cast<std::uint8_t*>(info_of(pinned).data) + 8 * MiB - 1;
  CHECK_CHILD(run_forked([last] { return (*last = 7) == 7; }));
  CHECK(*last == 7);
  CHECK(stand_in_count_calls("cuMemHostAlloc") == 0);
}

TEST_CASE("child: lets the driver allocate pinned memory", "[.]") {
  new_pinned();
  CHECK(stand_in_count_calls("cuMemHostAlloc") == 1);
}

TEST_CASE("child: uses slabs", "[.]") {
  const auto values = counting(5000);
  CHECK(contents<std::int32_t>(storage_of(THC_INT32, values)) == values);
  const int attempts = stand_in_count_calls("cuMemCreate");
  new_storage(THC_UINT8, 8 * MiB);
  CHECK(stand_in_count_calls("cuMemAlloc") == 2);
  CHECK(stand_in_count_calls("cuMemCreate") == attempts);
}

TEST_CASE("child: gives idle pages back", "[.]") {
  OwnedStorage idle = new_storage(THC_UINT8, 32 * MiB);
  const OwnedStorage kept = new_storage(THC_UINT8, 16 * MiB);
  idle.reset();
  const OwnedStorage large = new_storage(THC_UINT8, 40 * MiB);
  thc_storage* refused = nullptr;
  CHECK_FAILS(thc_storage_new(get_device(), THC_UINT8, 40 * MiB, nullptr, &refused),
              THC_ERROR_OUT_OF_MEMORY, "asked for");
}

TEST_CASE("child: is done with host memory after a write", "[.]") {
  auto values = counting(5000);
  const OwnedStorage storage = storage_of(THC_INT32, values);
  values.assign(values.size(), 0);
  CHECK(contents<std::int32_t>(storage) == counting(5000));
}

TEST_CASE("child: reads an element without the driver's wait", "[.]") {
  // Every byte is tried, so one of them is the marker of Note [Watching a read].
  const OwnedStorage storage = new_storage(THC_UINT8, 2);
  const int waits_before = stand_in_count_calls("cuStreamSynchronize");
  for (int value = 0; value < 256; ++value) {
    const auto byte = static_cast<std::uint8_t>(value);
    ok(thc_storage_fill(storage, 0, 2, &byte, 1, nullptr));
    CHECK(contents<std::uint8_t>(storage) == std::vector<std::uint8_t>(2, byte));
  }
  CHECK(stand_in_count_calls("cuStreamSynchronize") == waits_before + 1);
}

TEST_CASE("child: waits for an element that is slow to come", "[.]") {
  const OwnedStorage storage = new_storage(THC_UINT8, 1);
  const std::uint8_t byte = 7;
  ok(thc_storage_fill(storage, 0, 1, &byte, 1, nullptr));
  CHECK(contents<std::uint8_t>(storage) == std::vector{byte});
}

TEST_CASE("child: opens pages to the peer and copies directly", "[.]") {
  CHECK(stand_in_is_open_to(info_of(copy_between_gpus()).data, 0));
  CHECK(stand_in_count_calls("cuMemcpyPeerAsync") == 1);
}

TEST_CASE("child: copies through the host", "[.]") {
  CHECK_FALSE(stand_in_is_open_to(info_of(copy_between_gpus()).data, 0));
  CHECK(stand_in_count_calls("cuMemcpyPeerAsync") == 0);
}

TEST_CASE("child: keeps pages to their owner", "[.]") {
  CHECK_FALSE(stand_in_is_open_to(info_of(copy_between_gpus()).data, 0));
}

TEST_CASE("child: reduces without NVRTC", "[.]") {
  hides_nvrtc = true;
  const OwnedStorage storage = storage_of(THC_INT32, counting(5000));
  CHECK(result_of<thc_exact_integer>(thc_storage_sum_exact, storage.get(), 1, 4999, nullptr).low ==
        12'502'499);
  thc_raw_kernel* kernel = nullptr;
  CHECK_FAILS(thc_raw_kernel_compile(get_device(), "__global__ void f() {}", "f", nullptr, &kernel),
              THC_ERROR_UNAVAILABLE, "cuda-nvrtc", "THC_BACKEND=opencl");
}

TEST_CASE("child: has no CUDA", "[.]") {
  CHECK(info_of(get_device()).backend != THC_BACKEND_CUDA);
  std::int32_t count = 0;
  WARN(Outcome(thc_backend_count_devices(THC_BACKEND_CUDA, &count)).message);
  CHECK(count == 0);
}

TEST_CASE("child: starts on the second GPU", "[.]") {
  CHECK(get_device(0) == get_device(1, THC_BACKEND_CUDA));
  CHECK(get_device(1) == get_device(0, THC_BACKEND_CUDA));
  THCState* state = THCState_alloc();
  THCudaInit(state);
  THCByteStorage* storage = THCByteStorage_newWithSize(state, 4);
  CHECK(storage->device == 1);
  THCByteStorage_free(state, storage);
  THCudaShutdown(state);
  THCState_free(state);
}

TEST_CASE("child: checks arguments", "[.]") {
  const char* source = R"(
      struct Three { double x[3]; };
      __global__ void take(float* to, short small, Three three, bool flag) {
        *to = three.x[small] + flag;
      })";
  const OwnedStorage storage = new_storage(THC_FLOAT32, 1);
  const std::array<double, 3> value{};
  // The second time, the kernel and its sizes come from the cache.
  for (int round = 0; round < 2; ++round) {
    thc_raw_kernel* made = nullptr;
    const Outcome compiled(thc_raw_kernel_compile(get_device(), source, "take", nullptr, &made));
    SKIP_UNLESS(compiled.code != THC_ERROR_UNAVAILABLE, "there is no NVRTC");
    const Owned<thc_raw_kernel, thc_raw_kernel_release> kernel(made);
    const thc_raw_grid grid{sizeof grid, {1, 1, 1}, {1, 1, 1}};
    std::array<thc_raw_argument, 4> arguments{
        {{storage, nullptr, 0}, {nullptr, &value, 2}, {nullptr, &value, 24}, {nullptr, &value, 1}}};
    ok(thc_raw_kernel_launch(kernel, &grid, arguments.data(), 4, nullptr));
    CHECK_FAILS(thc_raw_kernel_launch(kernel, &grid, arguments.data(), 3, nullptr),
                THC_ERROR_INVALID_ARGUMENT, "takes 4");
    arguments[2].value_bytes = 16;
    CHECK_FAILS(thc_raw_kernel_launch(kernel, &grid, arguments.data(), 4, nullptr),
                THC_ERROR_INVALID_ARGUMENT, "24");
  }
  CHECK(stand_in_count_calls("cuLaunchKernel") == 2);
}

}  // namespace thc::test
