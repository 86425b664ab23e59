#include <future>
#include <limits>
#include <numeric>

#include "support/native.hpp"

using namespace thc::test;
using Ints = std::vector<std::int32_t>;

namespace {

constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();

}  // namespace

TEST_CASE("a new storage has the type, size and device asked for", "[native]") {
  for (thc_element_type type = THC_UINT8; type <= THC_BFLOAT16; ++type) {
    const OwnedStorage storage = new_storage(type, 3);
    const thc_storage_info info = info_of(storage);
    CHECK(info.type == type);
    CHECK(info.size == 3);
    CHECK(info.device == get_device());
    CHECK(info.flags == THC_STORAGE_RESIZABLE);
    CHECK(info.data != nullptr);
    CHECK(reinterpret_cast<std::uintptr_t>(info.data) % 256 == 0);
  }
}

TEST_CASE("an empty storage takes every call", "[native]") {
  const OwnedStorage storage = new_storage(THC_INT32, 0);
  CHECK(info_of(storage).data == nullptr);
  fill<std::int32_t>(storage, 1);
  ok(thc_storage_read(storage, 0, 0, nullptr, nullptr));
  ok(thc_storage_write(storage, 0, 0, nullptr, nullptr));
  ok(thc_storage_copy(storage, 0, new_storage(THC_FLOAT64, 0), 0, 0, 0, nullptr));
  CHECK(info_of(new_view(storage, 0, 0)).size == 0);
  void* handle = &handle;
  std::int64_t offset = -1;
  ok(thc_storage_get_handle(storage, nullptr, &handle, &offset));
  CHECK(handle == nullptr);
}

TEST_CASE("read and write reach only their range", "[native]") {
  const OwnedStorage storage = storage_of(THC_INT32, Ints{1, 2, 3, 4, 5});
  Ints host{8, 9, 0};
  ok(thc_storage_write(storage, 1, 2, host.data(), nullptr));
  ok(thc_storage_read(storage, 2, 2, host.data(), nullptr));
  CHECK(host == Ints{9, 4, 0});
  CHECK(contents<std::int32_t>(storage) == Ints{1, 8, 9, 4, 5});
}

TEST_CASE("host memory can be reused as soon as write returns", "[native]") {
  Ints host(3'000'001, 7);
  const OwnedStorage storage = storage_of(THC_INT32, host);
  std::fill(host.begin(), host.end(), 0);
  CHECK((contents<std::int32_t>(storage) == Ints(host.size(), 7)));
}

TEST_CASE("a range outside a storage is refused by every call, and nothing changes", "[native]") {
  using Range = std::pair<std::int64_t, std::int64_t>;
  const OwnedStorage storage = storage_of(THC_INT32, Ints{1, 2, 3});
  const OwnedStorage other = new_storage(THC_INT32, 100);
  Ints host(100);
  thc_storage* view = nullptr;
  for (const Range& range :
       {Range{-1, 1}, Range{0, -1}, Range{2, 2}, Range{4, 0}, Range{1, most}, Range{most, most}}) {
    const auto [offset, count] = range;
    for (thc_error* error : {thc_storage_read(storage, offset, count, host.data(), nullptr),
                             thc_storage_write(storage, offset, count, host.data(), nullptr),
                             thc_storage_fill(storage, offset, count, host.data(), 4, nullptr),
                             thc_storage_copy(storage, offset, other, 0, count, 0, nullptr),
                             thc_storage_copy(other, 0, storage, offset, count, 0, nullptr),
                             thc_storage_view(storage, offset, count, &view)}) {
      const Outcome outcome(error);
      INFO(outcome.message);
      CHECK(outcome.code == THC_ERROR_OUT_OF_RANGE);
      CHECK((outcome.says(std::to_string(offset)) || outcome.says(std::to_string(count))));
    }
  }
  CHECK(view == nullptr);
  CHECK(contents<std::int32_t>(storage) == Ints{1, 2, 3});
}

TEST_CASE("read, write and copy refuse a NULL buffer and an unknown mode", "[native]") {
  const OwnedStorage storage = new_storage(THC_INT32, 1);
  CHECK_FAILS(thc_storage_read(storage, 0, 1, nullptr, nullptr), THC_ERROR_INVALID_ARGUMENT,
              "thc_storage_read: host is NULL");
  CHECK_FAILS(thc_storage_write(storage, 0, 1, nullptr, nullptr), THC_ERROR_INVALID_ARGUMENT,
              "thc_storage_write: host is NULL");
  CHECK_FAILS(thc_storage_copy(storage, 0, storage, 0, 1, 3, nullptr), THC_ERROR_INVALID_ARGUMENT,
              "conversion is 3");
}

TEST_CASE("a size that is negative, overflows or exceeds memory changes nothing", "[native]") {
  using Case = std::pair<std::int64_t, thc_error_code>;
  const OwnedStorage storage = storage_of(THC_INT32, Ints{1, 2});
  thc_storage* made = nullptr;
  for (const Case& bad : {Case{-1, THC_ERROR_INVALID_ARGUMENT},
                          Case{std::int64_t{1} << 62, THC_ERROR_INVALID_ARGUMENT},
                          Case{std::int64_t{1} << 48, THC_ERROR_OUT_OF_MEMORY}}) {
    CAPTURE(bad.first);
    CHECK_FAILS(thc_storage_new(get_device(), THC_INT32, bad.first, nullptr, &made), bad.second,
                "thc_storage_new");
    CHECK_FAILS(thc_storage_new_pinned(get_device(), THC_INT32, bad.first, &made), bad.second,
                "thc_storage_new_pinned");
    CHECK_FAILS(thc_storage_resize(storage, bad.first, nullptr), bad.second, "thc_storage_resize");
  }
  CHECK(made == nullptr);
  CHECK(contents<std::int32_t>(storage) == Ints{1, 2});
}

TEST_CASE("resize keeps the elements that fit", "[native]") {
  Ints values(1000);
  std::iota(values.begin(), values.end(), 0);
  const OwnedStorage storage = storage_of(THC_INT32, values);
  for (const std::int64_t size : {1001, 3'000'000, 700, 0}) {
    ok(thc_storage_resize(storage, size, nullptr));
    CHECK(info_of(storage).size == size);
    values.resize(std::min(std::ssize(values), size));
    CHECK(contents<std::int32_t>(new_view(storage, 0, std::ssize(values))) == values);
  }
}

TEST_CASE("a storage lives until its last release, from whichever threads", "[native]") {
  const std::int64_t before = memory_of().live_bytes;
  OwnedStorage storage = storage_of(THC_INT32, Ints{5});
  std::vector<std::future<void>> threads(4);
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, [&storage] {
      for (int i = 0; i < 10000; ++i) thc_storage_retain(storage);
      for (int i = 0; i < 10000; ++i) thc_storage_release(storage);
    });
  }
  threads.clear();
  CHECK(contents<std::int32_t>(storage) == Ints{5});
  std::async(std::launch::async, [&storage] { storage.reset(); }).get();
  CHECK(memory_of().live_bytes == before);
}

TEST_CASE("a copy crosses between devices", "[native]") {
  SKIP_UNLESS(device_count() >= 2, "it needs two devices");
  const OwnedStorage source = storage_of(THC_INT32, Ints{1, 2, 3}, get_device(1));
  const OwnedStorage target = storage_of<double>(THC_FLOAT64, {0, 0, 0});
  ok(thc_storage_copy(target, 0, source, 1, 1, 0, new_stream(get_device(0))));
  ok(thc_storage_copy(target, 2, source, 2, 1, 0, new_stream(get_device(1))));
  CHECK(contents<double>(target) == std::vector<double>{2, 0, 3});
}

TEST_CASE("a pinned storage is host memory that copies to and from the device", "[native]") {
  const OwnedStorage pinned(
      result_of<thc_storage*>(thc_storage_new_pinned, get_device(), THC_INT32, 3));
  const thc_storage_info info = info_of(pinned);
  CHECK(info.device == get_device(0, THC_BACKEND_HOST));
  CHECK((info.flags & THC_STORAGE_RESIZABLE) == 0);

  auto* data = static_cast<std::int32_t*>(info.data);
  std::iota(data, data + 3, 4);
  const OwnedStorage storage = new_storage(THC_INT32, 3);
  ok(thc_storage_copy(storage, 0, pinned, 0, 3, 0, nullptr));
  ok(thc_storage_copy(pinned, 0, storage, 1, 2, 0, nullptr));
  CHECK(Ints(data, data + 3) == Ints{5, 6, 6});
}

TEST_CASE("a storage's handle locates its elements", "[native]") {
  const OwnedStorage base = new_storage(THC_INT32, 100);
  const OwnedStorage view = new_view(base, 10, 5);
  void* base_handle = nullptr;
  void* view_handle = nullptr;
  const auto base_offset =
      result_of<std::int64_t>(thc_storage_get_handle, base, nullptr, &base_handle);
  const auto view_offset =
      result_of<std::int64_t>(thc_storage_get_handle, view, new_stream(), &view_handle);
  if (info_of(get_device()).backend == THC_BACKEND_OPENCL) {
    CHECK(view_handle != nullptr);
    CHECK(view_handle == base_handle);
    CHECK(view_offset == base_offset + 40);
  } else {
    CHECK(view_handle == info_of(view).data);
    CHECK(view_offset == 0);
  }
}
