// An existing CUDA program takes libthc in.

#include <cuda.h>
#include <dlpack/dlpack.h>

#include <chrono>
#include <thread>

#include "interop/foreign.hpp"
#include "support/child_process.hpp"
#include "support/torch7.hpp"

#define CU(name, ...) \
  REQUIRE(THC_DRIVER_CALL("libcuda.so.1", cu##name)(__VA_ARGS__) == CUDA_SUCCESS)
#define SKIP_UNLESS_ON_CUDA() SKIP_UNLESS(backend_is(THC_BACKEND_CUDA), "it needs CUDA")

namespace thc::test {
namespace {

constexpr std::size_t block_bytes = 1 << 20;

void enter_primary_context() {
  void* context = nullptr;
  ok(thc_device_get_handles(get_device(), &context, nullptr));
  CU(CtxSetCurrent, static_cast<CUcontext>(context));
}

CUstream new_cuda_stream() {
  enter_primary_context();
  CUstream stream = nullptr;
  CU(StreamCreate, &stream, CU_STREAM_NON_BLOCKING);
  return stream;
}

void set_byte(void* address, int value, CUstream stream) {
  CU(MemsetD8Async, reinterpret_cast<CUdeviceptr>(address), value, 1, stream);
}

void set_byte_late(void* address, int value, CUstream stream) {
  const CUhostFn pause = [](void*) { std::this_thread::sleep_for(std::chrono::milliseconds(30)); };
  CU(LaunchHostFunc, stream, pause, nullptr);
  set_byte(address, value, stream);
}

int settled_byte(void* address) {
  ok(thc_device_synchronize(get_device()));
  unsigned char value = 0;
  CU(MemcpyDtoH, &value, reinterpret_cast<CUdeviceptr>(address), 1);
  return value;
}

// The first user's write is late, and its stream is gone when the second gets the same memory.
template <class Allocate>
void check_reuse_after_destruction(Allocate allocate) {
  CUstream first = new_cuda_stream();
  void* block = allocate(first);
  set_byte_late(block, 1, first);
  CU(StreamDestroy, first);
  thc_pytorch_free(block, block_bytes, 0, first);

  CUstream second = new_cuda_stream();  // It may well have the same handle.
  REQUIRE(allocate(second) == block);
  set_byte(block, 2, second);
  CHECK(settled_byte(block) == 2);
  thc_pytorch_free(block, block_bytes, 0, second);
  CU(StreamDestroy, second);
}

void* pytorch_block(CUstream stream) { return thc_pytorch_malloc(block_bytes, 0, stream); }

TEST_CASE("libthc works in order on a CUDA program's stream, and leaves it alive", "[interop]") {
  SKIP_UNLESS_ON_CUDA();
  CUstream theirs = new_cuda_stream();
  OwnedStream stream = adopted_stream(get_device(), theirs);
  CHECK(result_of<void*>(thc_stream_get_handle, stream) == theirs);
  const OwnedStorage storage = new_storage(THC_UINT8, 1, get_device(), stream);
  void* address = info_of(storage).data;
  set_byte_late(address, 1, theirs);
  fill<std::uint8_t>(storage, 2, stream);
  CHECK(settled_byte(address) == 2);

  set_byte_late(address, 3, theirs);
  stream.reset();
  CU(StreamDestroy, theirs);
  CHECK(contents<std::uint8_t>(storage).at(0) == 3);
}

TEST_CASE("Torch7 adopts a CUDA program's block, and frees it only with FREEMEM", "[interop]") {
  SKIP_UNLESS_ON_CUDA();
  const State state;
  enter_primary_context();
  CUdeviceptr block = 0;
  CU(MemAlloc, &block, block_bytes);
  auto* data = reinterpret_cast<std::uint8_t*>(block);  // NOLINT(performance-no-int-to-ptr)
  const auto is_allocated = [&] {
    THCState_synchronize(state);
    CUdeviceptr start = 0;
    std::size_t bytes = 0;
    return THC_DRIVER_CALL("libcuda.so.1", cuMemGetAddressRange)(&start, &bytes, block) ==
           CUDA_SUCCESS;
  };

  THCByteStorage* lent = THCByteStorage_newWithData(state, data, 4);
  CHECK(lent->data == data);
  THCByteStorage_fill(state, lent, 7);
  THCByteStorage_clearFlag(state, lent, TH_STORAGE_FREEMEM);
  THCByteStorage_free(state, lent);
  THCByteStorage_free(state, THCByteStorage_newWithData(state, data + 1, 3));
  REQUIRE(is_allocated());
  CHECK(settled_byte(data + 3) == 7);

  THCByteStorage_free(state, THCByteStorage_newWithData(state, data, 4));
  CHECK_FALSE(is_allocated());
}

TEST_CASE("CUDA's legacy stream is the default, and the per-thread one is refused", "[interop]") {
  SKIP_UNLESS_ON_CUDA();
  CHECK(adopted_stream(get_device(), CU_STREAM_LEGACY).get() ==
        result_of<thc_stream*>(thc_stream_get_default, get_device()));
  thc_stream* stream = nullptr;
  CHECK_FAILS(thc_stream_adopt(get_device(), CU_STREAM_PER_THREAD, &stream), THC_ERROR_UNSUPPORTED,
              "cudaStreamPerThread");
}

TEST_CASE("A DLPack consumer may use a stream that it never named", "[interop][dlpack]") {
  SKIP_UNLESS_ON_CUDA();
  CUstream theirs = new_cuda_stream();
  const OwnedStorage storage = new_storage(THC_UINT8, 1);
  const thc_tensor tensor = tensor_over(storage, 0, {1});
  auto* managed = static_cast<DLManagedTensor*>(
      result_of<void*>(thc_dlpack_export, &tensor, THC_DLPACK_LEGACY, nullptr));
  ok(thc_device_synchronize(get_device()));
  set_byte_late(managed->dl_tensor.data, 5, theirs);
  CU(StreamDestroy, theirs);
  managed->deleter(managed);
  CHECK(contents<std::uint8_t>(storage).at(0) == 5);
}

// These need a pool that hands the same block out again, and use up the foreign slots.
TEST_CASE("child: the hooks on streams that come and go", "[.]") {
  check_reuse_after_destruction(pytorch_block);
  check_reuse_after_destruction([](CUstream) { return thc_cupy_malloc(nullptr, block_bytes, 0); });
  check_reuse_after_destruction([](CUstream stream) {
    void* block = nullptr;
    CHECK(THCCachingAllocator_get()->malloc(nullptr, &block, block_bytes, stream) == 0);
    return block;
  });

  void* block = pytorch_block(CU_STREAM_PER_THREAD);
  set_byte_late(block, 3, CU_STREAM_PER_THREAD);
  thc_pytorch_free(block, block_bytes, 0, CU_STREAM_PER_THREAD);
  std::thread([&] {
    enter_primary_context();
    CHECK(pytorch_block(CU_STREAM_PER_THREAD) == block);
    set_byte(block, 4, CU_STREAM_PER_THREAD);
  }).join();
  CHECK(settled_byte(block) == 4);
  thc_pytorch_free(block, block_bytes, 0, nullptr);

  for (int stream = 0; stream < 100; ++stream) {
    CUstream passing = new_cuda_stream();
    thc_pytorch_free(pytorch_block(passing), block_bytes, 0, passing);
    CU(StreamDestroy, passing);
  }
  check_reuse_after_destruction(pytorch_block);
}

TEST_CASE("child: the hooks with a recorded stream and a captured one", "[.]") {
  CUstream side = new_cuda_stream();
  void* block = pytorch_block(nullptr);
  thc_pytorch_record_stream(static_cast<char*>(block) + 9, side);
  set_byte_late(block, 1, side);
  thc_pytorch_free(block, block_bytes, 0, nullptr);
  REQUIRE(pytorch_block(nullptr) == block);
  set_byte(block, 2, nullptr);
  CHECK(settled_byte(block) == 2);

  CU(StreamBeginCapture, side, CU_STREAM_CAPTURE_MODE_RELAXED);
  CHECK_THROWS_AS(pytorch_block(side), std::runtime_error);
  CUgraph graph = nullptr;
  CU(StreamEndCapture, side, &graph);
}

TEST_CASE("Memory from the hooks is never reused before its streams are done", "[interop][hooks]") {
  SKIP_UNLESS_ON_CUDA();
  CHECK_CHILD(run_child_test("child: the hooks on streams that come and go"));
  CHECK_CHILD(run_child_test("child: the hooks with a recorded stream and a captured one"));
}

}  // namespace
}  // namespace thc::test
