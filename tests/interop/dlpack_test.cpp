// What the structs hold, and what no well-behaved library sends. See also arrays_test.py.

#include <dlpack/dlpack.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "interop/foreign.hpp"
#include "support/child_process.hpp"

namespace thc::test {
namespace {

struct Versioned {
  std::uint32_t major, minor;
  void* manager_ctx;
  void (*deleter)(Versioned*);
  std::uint64_t flags;
  DLTensor dl_tensor;
};

template <class Managed = Versioned>
Managed* exported(const thc_tensor& tensor) {
  const auto form = std::is_same_v<Managed, Versioned> ? THC_DLPACK_VERSIONED : THC_DLPACK_LEGACY;
  return static_cast<Managed*>(result_of<void*>(thc_dlpack_export, &tensor, form, nullptr));
}

OwnedStorage imported(Versioned* managed) {
  return OwnedStorage(
      result_of<thc_tensor>(thc_dlpack_import, managed, THC_DLPACK_VERSIONED, nullptr).storage);
}

// A host tensor of 2 by 3 that counts calls of its deleter.
struct Producer {
  std::array<std::int32_t, 8> values{0, 1, 2, 3, 4, 5, 6, 7};
  std::array<std::int64_t, 2> shape{2, 3};
  std::array<std::int64_t, 2> strides{3, 1};
  int deletions = 0;
  Versioned managed{
      1,    9,
      this, [](Versioned* self) { ++static_cast<Producer*>(self->manager_ctx)->deletions; },
      0,    {values.data(), {kDLCPU, 0}, 2, {kDLInt, 32, 1}, shape.data(), strides.data(), 8}};
};

TEMPLATE_TEST_CASE("A DLPack export describes part of a storage, and pins it", "[dlpack]",
                   Versioned, DLManagedTensor) {
  const OwnedStorage storage = new_storage(THC_BFLOAT16, 40);
  TestType* managed = exported<TestType>(tensor_over(storage, 5, {2, 1, 3}));
  const DLTensor& tensor = managed->dl_tensor;
  void* handle = nullptr;
  std::int64_t offset = 0;
  ok(thc_storage_get_handle(storage, nullptr, &handle, &offset));
  if (backend_is(THC_BACKEND_OPENCL)) {
    CHECK(tensor.device.device_type == kDLOpenCL);
    CHECK(tensor.data == handle);
    CHECK(tensor.byte_offset == static_cast<std::uint64_t>(offset + 10));
  } else {
    CHECK(tensor.device.device_type == (backend_is(THC_BACKEND_CUDA) ? kDLCUDA : kDLCPU));
    CHECK(tensor.data == static_cast<std::uint16_t*>(handle) + 5);
    CHECK(tensor.byte_offset == 0);
  }
  CHECK(tensor.dtype.code == kDLBfloat);
  CHECK(tensor.dtype.bits == 16);
  REQUIRE(tensor.ndim == 3);
  CHECK(std::vector(tensor.shape, tensor.shape + 3) == std::vector<std::int64_t>{2, 1, 3});
  CHECK(std::vector(tensor.strides, tensor.strides + 3) == std::vector<std::int64_t>{3, 3, 1});

  CHECK_FAILS(thc_storage_resize(storage, 99, nullptr), THC_ERROR_BUSY, "view");
  std::thread(managed->deleter, managed).join();
  ok(thc_storage_resize(storage, 99, nullptr));
}

TEST_CASE("A storage's export comes back in as the same memory", "[dlpack]") {
  const OwnedStorage storage = storage_of<std::int32_t>(THC_INT32, {1, 2, 3, 4});
  OwnedStorage part = imported(exported(tensor_over(storage, 1, {2})));
  CHECK(info_of(part).device == get_device());
  CHECK(contents<std::int32_t>(part) == std::vector{2, 3});
  fill<std::int32_t>(part, 9);
  part.reset();
  ok(thc_device_synchronize(get_device()));
  CHECK(contents<std::int32_t>(storage) == std::vector{1, 9, 9, 4});
  ok(thc_storage_resize(storage, 99, nullptr));
}

TEST_CASE("An import starts at the byte offset, and its last release deletes it", "[dlpack]") {
  Producer producer;
  OwnedStorage storage = imported(&producer.managed);
  CHECK(contents<std::int32_t>(storage) == std::vector{2, 3, 4, 5, 6, 7});
  OwnedStorage view = new_view(storage, 0, 1);
  storage.reset();
  CHECK(producer.deletions == 0);
  view.reset();
  CHECK(producer.deletions == 1);
  ok(thc_device_synchronize(get_device(0, THC_BACKEND_HOST)));
  CHECK(producer.deletions == 1);
}

TEST_CASE("An import needs no strides and no deleter, and stays read-only", "[dlpack]") {
  Producer producer;
  producer.managed.deleter = nullptr;
  producer.managed.dl_tensor.strides = nullptr;
  producer.managed.flags = 1;
  const OwnedStorage storage = imported(&producer.managed);
  CHECK((info_of(storage).flags & THC_STORAGE_READ_ONLY) != 0);
  const thc_tensor tensor = tensor_over(storage, 0, {6});
  Versioned* again = exported(tensor);
  CHECK(again->major == 1);
  CHECK(again->flags == 1);
  thc_dlpack_release(again);
  void* legacy = nullptr;
  CHECK_FAILS(thc_dlpack_export(&tensor, THC_DLPACK_LEGACY, nullptr, &legacy),
              THC_ERROR_UNSUPPORTED, "read-only");
}

TEST_CASE("A tensor that cannot be imported is named, and stays the caller's", "[dlpack]") {
  const auto check_refused = [](void (*spoil)(Producer&, DLTensor&), thc_error_code code,
                                const char* words) {
    Producer producer;
    spoil(producer, producer.managed.dl_tensor);
    thc_tensor tensor = tensor_over(nullptr, 0, {});
    CHECK_FAILS(thc_dlpack_import(&producer.managed, THC_DLPACK_VERSIONED, nullptr, &tensor), code,
                words);
    ok(thc_device_synchronize(get_device(0, THC_BACKEND_HOST)));
    CHECK(producer.deletions == 0);
  };
  const thc_error_code unsupported = THC_ERROR_UNSUPPORTED;
  const thc_error_code invalid = THC_ERROR_INVALID_ARGUMENT;
  check_refused([](auto& p, auto&) { p.managed.major = 2; }, unsupported, "DLPack 2.9");
  check_refused([](auto& p, auto&) { p.strides = {1, 2}; }, unsupported, "strided: axis 1");
  check_refused([](auto& p, auto&) { p.strides = {0, 1}; }, unsupported, "strided: axis 0");
  check_refused([](auto&, auto& t) { t.dtype.lanes = 4; }, unsupported, "4 lane");
  check_refused([](auto&, auto& t) { t.dtype = {10, 8, 1}; }, unsupported, "float8");
  check_refused([](auto&, auto& t) { t.dtype.code = 200; }, unsupported, "unknown (code 200)");
  check_refused([](auto&, auto& t) { t.device.device_type = kDLROCM; }, unsupported, "ROCm");
  check_refused([](auto&, auto& t) { std::memset(&t.device, -1, 8); }, unsupported, "unknown (-1)");
  check_refused([](auto&, auto& t) { t.ndim = 33; }, THC_ERROR_OUT_OF_RANGE, "33 axes");
  check_refused([](auto& p, auto&) { p.shape[0] = INT64_MAX; }, THC_ERROR_OUT_OF_RANGE, "2^63");
  check_refused([](auto& p, auto&) { p.shape[0] = -2; }, invalid, "negative extent");
  check_refused([](auto&, auto& t) { t.shape = nullptr; }, invalid, "shape is NULL");
  check_refused([](auto&, auto& t) { t.data = nullptr; }, invalid, "data is NULL");
  check_refused([](auto&, auto& t) { t.byte_offset = 2; }, invalid, "multiple of 4");
}

TEST_CASE("child: release an import and an export at exit", "[.]") {
  static Producer producer;
  static thc_storage* storage = nullptr;
  static Versioned* managed = nullptr;
  std::atexit([] {
    managed->deleter(managed);
    thc_storage_release(storage);
    if (producer.deletions != 0) std::_Exit(3);
  });
  storage = imported(&producer.managed).release();
  managed = exported(tensor_over(new_storage(THC_UINT8, 9), 0, {9}));
  CHECK(managed != nullptr);
}

TEST_CASE("Late in exit, our deleter still works and a producer's is not called", "[dlpack]") {
  CHECK_CHILD(run_child_test("child: release an import and an export at exit"));
}

TEST_CASE("The allocator hooks show failure as PyTorch and CuPy expect", "[hooks]") {
  CHECK(thc_pytorch_malloc(0, 0, nullptr) == nullptr);
  CHECK_THROWS_AS(thc_pytorch_malloc(1, -1, nullptr), std::runtime_error);
  CHECK(thc_cupy_malloc(nullptr, 1, -1) == nullptr);

  const OwnedStorage storage = new_storage(THC_UINT8, 9);
  const std::int64_t live = memory_of().live_bytes;
  thc_pytorch_free(info_of(storage).data, 9, 0, nullptr);
  thc_cupy_free(nullptr, nullptr, 0);
  thc_pytorch_record_stream(nullptr, nullptr);
  CHECK(memory_of().live_bytes == live);
}

}  // namespace
}  // namespace thc::test
