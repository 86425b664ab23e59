#include <cstdlib>
#include <cstring>
#include <string>

#include "support/torch7.hpp"

namespace thc::test {
namespace {

// The context of `logging`, an allocator that writes down each call.
struct Log {
  std::string calls;
  bool refuse = false;
};

Log& logged(void* context, std::string_view call) {
  auto& log = *static_cast<Log*>(context);
  log.calls.append(call) += ' ';
  return log;
}

THAllocator logging = {
    [](void* context, std::ptrdiff_t bytes) -> void* {
      const Log& log = logged(context, "malloc(" + std::to_string(bytes) + ")");
      return log.refuse || bytes == 0 ? nullptr : std::malloc(bytes);
    },
    [](void* context, void* block, std::ptrdiff_t bytes) -> void* {
      const Log& log = logged(context, "realloc(" + std::to_string(bytes) + ")");
      return log.refuse ? nullptr : std::realloc(block, bytes);
    },
    [](void* context, void* block) {
      logged(context, block != nullptr ? "free" : "free(NULL)");
      std::free(block);
    },
};
THAllocator without_realloc = {logging.malloc, nullptr, logging.free};

TEST_CASE("A host allocator sees malloc(0) and free(NULL)") {
  Log log;
  THIntStorage* storage = THIntStorage_newWithAllocator(0, &logging, &log);
  CHECK(storage->allocator == &logging);
  CHECK(storage->allocatorContext == &log);
  THIntStorage_free(storage);
  CHECK(log.calls == "malloc(0) free(NULL) ");
}

TEST_CASE("A host resize uses realloc, or else malloc, a copy and free") {
  for (THAllocator* allocator : {&logging, &without_realloc}) {
    Log log;
    THIntStorage* storage = THIntStorage_newWithAllocator(2, allocator, &log);
    THIntStorage_fill(storage, 5);
    THIntStorage_resize(storage, 100);
    CHECK(storage->data[1] == 5);
    THIntStorage_free(storage);
    CHECK(log.calls == (allocator == &logging ? "malloc(8) realloc(400) free "
                                              : "malloc(8) malloc(400) free free "));
  }
}

TEST_CASE("A host allocator that gives NULL is an error that changes nothing") {
  for (THAllocator* allocator : {&logging, &without_realloc}) {
    Log log;
    THIntStorage* storage = THIntStorage_newWithAllocator(2, allocator, &log);
    THIntStorage_fill(storage, 5);
    log.refuse = true;
    CHECK_ERROR(THIntStorage_newWithAllocator(2, allocator, &log), "not enough memory");
    CHECK_ERROR(THIntStorage_resize(storage, 100), "not enough memory");
    CHECK(storage->size == 2);
    CHECK(storage->data[1] == 5);
    THIntStorage_free(storage);
  }
}

TEST_CASE("The last free releases host data only with FREEMEM") {
  Log log;
  std::int32_t lent[2] = {1, 2};
  THIntStorage* storage = THIntStorage_newWithDataAndAllocator(lent, 2, &logging, &log);
  THIntStorage_clearFlag(storage, TH_STORAGE_FREEMEM);
  THIntStorage_free(storage);
  CHECK(log.calls.empty());

  auto* given = static_cast<std::int32_t*>(std::malloc(8));
  THIntStorage_free(THIntStorage_newWithDataAndAllocator(given, 2, &logging, &log));
  CHECK(log.calls == "free ");
}

TEST_CASE("Host newWithData adopts a malloc block, and can resize it") {
  auto* block = static_cast<std::uint8_t*>(std::malloc(4));
  std::memcpy(block, "abc", 4);
  THByteStorage* storage = THByteStorage_newWithData(block, 4);
  CHECK(storage->data == block);
  CHECK(storage->allocator == &THDefaultAllocator);
  THByteStorage_resize(storage, 100'000);
  CHECK(std::memcmp(storage->data, "abc", 4) == 0);
  THByteStorage_free(storage);
}

TEST_CASE("Swap exchanges all but the reference counts") {
  Log log;
  THIntStorage* first = THIntStorage_newWithSize2(1, 2);
  THIntStorage* second = THIntStorage_newWithAllocator(3, &logging, &log);
  THIntStorage_retain(first);
  THIntStorage_clearFlag(first, TH_STORAGE_RESIZABLE);
  THIntStorage_swap(first, second);
  THIntStorage_swap(second, second);
  CHECK(first->size == 3);
  CHECK(first->allocatorContext == &log);
  CHECK(first->flag == 7);
  CHECK(first->refcount == 2);
  CHECK(second->data[1] == 2);
  CHECK(second->flag == 5);
  CHECK(second->refcount == 1);
  THIntStorage_free(second);
  THIntStorage_free(first);
  CHECK(log.calls == "malloc(12) ");
  THIntStorage_free(first);
  CHECK(log.calls == "malloc(12) free ");
}

TEST_CASE("THAlloc's blocks are aligned, and interchangeable with malloc's") {
  CHECK(THAlloc(0) == nullptr);
  void* block = THAlloc(3);
  CHECK(reinterpret_cast<std::uintptr_t>(block) % 64 == 0);
  std::free(block);

  block = THRealloc(strdup("abc"), 5000);
  CHECK_ERROR(THRealloc(block, -2), "THRealloc", "invalid memory size", "-2");
  CHECK_ERROR(THRealloc(block, std::ptrdiff_t{1} << 50), "not enough memory", "1125899906842624");
  CHECK(std::strcmp(static_cast<char*>(block), "abc") == 0);
  CHECK(THRealloc(block, 0) == nullptr);
  THFree(nullptr);
}

TEST_CASE("The Torch7 thread count can be set, within limits") {
  const int before = THGetNumThreads();
  CHECK(THGetNumCores() >= 1);
  THSetNumThreads(3);
  CHECK_ERROR(THSetNumThreads(-1), "THSetNumThreads", "-1");
  CHECK(THGetNumThreads() == 3);
  THSetNumThreads(before);
}

}  // namespace
}  // namespace thc::test
