// What Torch7's tensors and its bindings need besides storages.

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <thread>

#include "support/child_process.hpp"
#include "support/torch7.hpp"

namespace thc::test {
namespace {

template <class Field>
Field field_at(const THCState* state, int offset) {
  Field value;
  std::memcpy(&value, reinterpret_cast<const char*>(state) + offset, sizeof(Field));  // NOLINT
  return value;
}

TEST_CASE("A state starts with the fields that hasktorch and cutorch read") {
  const State state;
  const auto counts = [&] { return field_at<std::array<int, 4>>(state, 24); };
  const int devices = THCState_getNumDevices(state);
  CHECK(field_at<std::array<void*, 3>>(state, 0) == std::array<void*, 3>{});
  CHECK(counts() == std::array{devices, 0, 1, 1});
  THCState_reserveStreams(state, 2, 0);
  THCState_reserveBlasHandles(state, 3);
  THCState_reserveSparseHandles(state, 4);
  CHECK(counts() == std::array{devices, 2, 3, 4});
  THCudaShutdown(state);
  THCudaInit(state);
  CHECK(counts() == std::array{devices, 0, 1, 1});

  THCDeviceAllocator* pool = THCCachingAllocator_get();
  THCDeviceAllocator other = *pool;
  CHECK(field_at<void*>(state, 40) == THCState_getCudaHostAllocator(state));
  CHECK(field_at<void*>(state, 48) == THCState_getCudaUVAAllocator(state));
  CHECK(field_at<void*>(state, 56) == pool);
  THCState_setDeviceAllocator(state, &other);
  CHECK(field_at<void*>(state, 56) == &other);
  THCState_setDeviceAllocator(state, pool);
}

TEST_CASE("Bare shapes are described, compared and counted") {
  std::array<std::int64_t, 3> sizes{2, 3, 4}, other{2, 3, 5};
  CHECK(std::string(_THSizeDesc(sizes.data(), 3).str) == "[2 x 3 x 4]");
  CHECK(std::string(_THSizeDesc(nullptr, 0).str) == "[]");
  CHECK(THSize_isSameSizeAs(sizes.data(), 2, other.data(), 2) == 1);
  CHECK(THSize_isSameSizeAs(sizes.data(), 3, other.data(), 3) == 0);
  CHECK(THSize_isSameSizeAs(sizes.data(), 2, sizes.data(), 3) == 0);
  CHECK(THSize_nElement(3, sizes.data()) == 24);
  CHECK(THSize_nElement(0, nullptr) == 0);
  sizes = {INT64_MAX, 2, 0};
  CHECK(THSize_nElement(3, sizes.data()) == 0);
  CHECK_ERROR(THSize_nElement(2, sizes.data()), "too many elements");
}

TEST_CASE("THAtomic calls return what Torch7's do, and lose no update") {
  int count = 0;
  THAtomicSet(&count, 1);
  THAtomicIncrementRef(&count);
  CHECK(THAtomicDecrementRef(&count) == 0);
  CHECK(THAtomicDecrementRef(&count) == 1);
  CHECK(THAtomicCompareAndSwap(&count, 1, 7) == 0);
  CHECK(THAtomicCompareAndSwap(&count, 0, 9) == 1);
  CHECK(THAtomicAdd(&count, 1) == 9);
  CHECK_ERROR(THAtomicGet(nullptr), "NULL");

  constexpr std::int64_t step = std::int64_t{1} << 32;
  std::int64_t total = 0;
  const auto add = [&] {
    for (int round = 0; round < 100'000; ++round) THAtomicAddLong(&total, step);
  };
  std::thread other(add);
  add();
  other.join();
  CHECK(THAtomicGetLong(&total) == 200'000 * step);
}

TEST_CASE("THLog1p keeps the digits of a small number") { CHECK(THLog1p(1e-20) == 1e-20); }

TEST_CASE("THCHeapUpdate runs the state's collector from 300 MB up") {
  const State state;
  int calls = 0;
  const auto count = [](void* counter) { ++*static_cast<int*>(counter); };
  THCSetGCHandler(state, count, &calls);
  THCHeapUpdate(state, 299'000'000);
  CHECK(calls == 0);
  THCHeapUpdate(state, 2'000'000);
  THCHeapUpdate(state, -301'000'000);
  CHECK(calls == 1);
}

TEST_CASE("cutorch's host allocators give pinned blocks") {
  const State state;
  for (const THAllocator* allocator : {&THCudaHostAllocator, &THCUVAAllocator}) {
    void* block = allocator->malloc(nullptr, 100);
    REQUIRE(block != nullptr);
    // This refuses any other kind of block.
    CHECK(errors_of([&] { THCudaHostFree(state, block); }).calls == 0);
  }
}

TEST_CASE("THCudaCheckWarn prints a failure and goes on") {
  const ChildResult child = run_forked([] {
    THCudaCheckWarn(0);
    THCudaCheckWarn(2);
    return true;
  });
  CHECK(child.status == 0);
  CHECK(child.output.starts_with("THCudaCheckWarn: cuda runtime error (2) : out of memory at "));
}

}  // namespace
}  // namespace thc::test
