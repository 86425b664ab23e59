// An existing OpenCL program takes libthc in.

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlpack/dlpack.h>

#include <array>
#include <chrono>
#include <thread>

#include "interop/foreign.hpp"
#include "support/child_process.hpp"
#include "support/torch7.hpp"

#define CL(name) THC_DRIVER_CALL("libOpenCL.so.1", cl##name)
#define SKIP_UNLESS_OPENCL() SKIP_UNLESS(backend_is(THC_BACKEND_OPENCL), "it needs OpenCL")

namespace thc::test {
namespace {

using Ints = std::vector<std::int32_t>;

struct ClProgram {
  // In libthc's own context, or in one of the program's.
  explicit ClProgram(bool own_context = true) {
    ok(thc_device_get_handles(get_device(), reinterpret_cast<void**>(&context),
                              reinterpret_cast<void**>(&id)));
    // One for all tests, since libthc keeps it and compiles its kernels again for each.
    static cl_context shared = CL(CreateContext)(nullptr, 1, &id, nullptr, nullptr, nullptr);
    if (own_context) context = shared;
    queue = CL(CreateCommandQueue)(context, id, 0, nullptr);
    device = result_of<thc_device*>(thc_device_adopt_opencl, context, id);
  }
  ClProgram(const ClProgram&) = delete;
  ClProgram& operator=(const ClProgram&) = delete;
  ~ClProgram() {
    if (opener.joinable()) opener.join();
    for (cl_mem buffer : buffers) release_buffer(buffer);
    release_queue(queue);
  }

  cl_mem new_buffer(Ints values, cl_mem_flags flags = CL_MEM_READ_WRITE) {
    return buffers.emplace_back(CL(CreateBuffer)(context, flags | CL_MEM_COPY_HOST_PTR,
                                                 4 * values.size(), values.data(), nullptr));
  }
  Ints read(void* buffer, std::size_t count, std::int64_t offset_bytes = 0) const {
    Ints values(count);
    REQUIRE(CL(EnqueueReadBuffer)(queue, static_cast<cl_mem>(buffer), CL_TRUE, offset_bytes,
                                  4 * count, values.data(), 0, nullptr, nullptr) == CL_SUCCESS);
    return values;
  }
  // Queues a write that runs 100 ms from now.
  void write_late(void* buffer, std::int64_t offset_bytes, std::int32_t value) {
    cl_event gate = CL(CreateUserEvent)(context, nullptr);
    late_value = value;
    REQUIRE(CL(EnqueueWriteBuffer)(queue, static_cast<cl_mem>(buffer), CL_FALSE, offset_bytes, 4,
                                   &late_value, 1, &gate, nullptr) == CL_SUCCESS);
    opener = std::thread([gate] {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      CL(SetUserEventStatus)(gate, CL_COMPLETE);
      CL(ReleaseEvent)(gate);
    });
  }
  OwnedStorage borrow(cl_mem buffer, std::int64_t offset_bytes, std::int64_t size) const {
    return OwnedStorage(result_of<thc_storage*>(thc_storage_borrow_opencl, device, THC_INT32,
                                                buffer, offset_bytes, size));
  }

  decltype(&clReleaseMemObject) release_buffer = CL(ReleaseMemObject);
  decltype(&clReleaseCommandQueue) release_queue = CL(ReleaseCommandQueue);
  cl_context context = nullptr;
  cl_device_id id = nullptr;
  cl_command_queue queue = nullptr;
  thc_device* device = nullptr;
  std::vector<cl_mem> buffers;
  std::int32_t late_value = 0;
  std::thread opener;
};

TEST_CASE("An OpenCL program's context becomes one device, and ours stays ours", "[interop]") {
  SKIP_UNLESS_OPENCL();
  const int count = device_count();
  const ClProgram program;
  CHECK(program.device == ClProgram().device);
  CHECK(ClProgram(false).device == get_device());
  CHECK(device_count() == count);
  CHECK(info_of(program.device).index >= count);
  void* context = nullptr;
  ok(thc_device_get_handles(program.device, &context, nullptr));
  CHECK(context == program.context);

  const OwnedStorage there = storage_of<std::int32_t>(THC_INT32, {1, 2}, program.device);
  const OwnedStorage here = new_storage(THC_INT32, 2);
  ok(thc_storage_copy(here, 0, there, 0, 2, THC_CONVERSION_SATURATE, nullptr));
  CHECK(contents<std::int32_t>(here) == Ints{1, 2});
  CHECK_FAILS(thc_storage_to_torch7(there, &context), THC_ERROR_UNSUPPORTED, "caller's context");
}

TEST_CASE("libthc fills, copies and converts a program's cl_mem on its queue", "[interop]") {
  SKIP_UNLESS_OPENCL();
  ClProgram program;
  cl_mem buffer = program.new_buffer({0, 1, 2, 3, 4, 5});
  const OwnedStream stream = adopted_stream(program.device, program.queue);
  CHECK(result_of<void*>(thc_stream_get_handle, stream) == program.queue);
  const OwnedStorage theirs = program.borrow(buffer, 4, 4);
  const OwnedStorage floats = new_storage(THC_FLOAT32, 4, program.device);
  const OwnedStorage ints = storage_of<std::int32_t>(THC_INT32, {8}, program.device);
  ok(thc_storage_copy(floats, 0, theirs, 0, 4, THC_CONVERSION_SATURATE, stream));
  fill<std::int32_t>(theirs, 7, stream);
  ok(thc_storage_copy(theirs, 3, ints, 0, 1, THC_CONVERSION_SATURATE, stream));
  CHECK(program.read(buffer, 6) == Ints{0, 7, 7, 7, 8, 5});
  CHECK(contents<float>(floats) == std::vector<float>{1, 2, 3, 4});
}

TEST_CASE("A buffer over a program's own memory is filled at any alignment", "[interop]") {
  SKIP_UNLESS_OPENCL();
  alignas(64) static std::array<std::int32_t, 101> memory{};
  ClProgram program;
  cl_mem buffer = program.buffers.emplace_back(
      CL(CreateBuffer)(program.context, CL_MEM_USE_HOST_PTR, 400, &memory[1], nullptr));
  fill<std::int32_t>(program.borrow(buffer, 0, 100), 3,
                     adopted_stream(program.device, program.queue));
  CHECK(program.read(buffer, 100) == Ints(100, 3));
}

TEST_CASE("Kernels run in an adopted context of several devices", "[interop]") {
  SKIP_UNLESS_OPENCL();
  SKIP_UNLESS(device_count() > 1, "it needs two devices");
  std::array<cl_device_id, 2> ids{};
  for (int index = 0; index < 2; ++index) {
    ok(thc_device_get_handles(get_device(index), nullptr,
                              reinterpret_cast<void**>(&ids.at(index))));
  }
  cl_context context = CL(CreateContext)(nullptr, 2, ids.data(), nullptr, nullptr, nullptr);
  SKIP_UNLESS(context != nullptr, "the devices are of different drivers");
  auto* device = result_of<thc_device*>(thc_device_adopt_opencl, context, ids[1]);
  CL(ReleaseContext)(context);
  const OwnedStorage storage = storage_of<std::int32_t>(THC_INT32, {1, 2, 4}, device);
  CHECK(result_of<thc_exact_integer>(thc_storage_sum_exact, storage.get(), 0, 3, nullptr).low == 7);
}

TEST_CASE("A program works on our cl_mem, and our next use waits for its queue", "[interop]") {
  SKIP_UNLESS_OPENCL();
  ClProgram program(GENERATE(true, false));
  const OwnedStorage ours = storage_of<std::int32_t>(THC_INT32, {1, 2}, program.device);
  const OwnedStream stream = adopted_stream(program.device, program.queue);
  void* buffer = nullptr;
  std::int64_t offset = 0;
  ok(thc_storage_get_handle(ours, stream, &buffer, &offset));
  CHECK(program.read(buffer, 2, offset) == Ints{1, 2});
  program.write_late(buffer, offset, 9);
  CHECK(contents<std::int32_t>(ours) == Ints{9, 2});
}

TEST_CASE("A DLPack consumer's queue is waited for after its deleter", "[interop][dlpack]") {
  SKIP_UNLESS_OPENCL();
  ClProgram program;
  const OwnedStorage ours = storage_of<std::int32_t>(THC_INT32, {1, 2}, program.device);
  const thc_tensor tensor = tensor_over(ours, 1, {});
  auto* managed = static_cast<DLManagedTensor*>(
      result_of<void*>(thc_dlpack_export, &tensor, THC_DLPACK_LEGACY, program.queue));
  CHECK(contents<std::int32_t>(ours) == Ints{1, 2});
  program.write_late(managed->dl_tensor.data,
                     static_cast<std::int64_t>(managed->dl_tensor.byte_offset), 9);
  managed->deleter(managed);
  CHECK(contents<std::int32_t>(ours) == Ints{1, 9});
}

TEST_CASE("A DLPack producer's deleter comes once, after our queued use", "[interop][dlpack]") {
  SKIP_UNLESS_OPENCL();
  ClProgram program;
  cl_mem buffer = program.new_buffer({1});
  const OwnedStream stream = adopted_stream(program.device, program.queue);
  int deletions = 0;
  DLManagedTensor managed{{buffer, {kDLOpenCL, 0}, 0, {kDLInt, 32, 1}, nullptr, nullptr, 0},
                          &deletions,
                          [](DLManagedTensor* self) { ++*static_cast<int*>(self->manager_ctx); }};
  cl_event gate = CL(CreateUserEvent)(program.context, nullptr);
  OwnedStorage storage(
      result_of<thc_tensor>(thc_dlpack_import, &managed, THC_DLPACK_LEGACY, stream).storage);
  CL(EnqueueBarrierWithWaitList)(program.queue, 1, &gate, nullptr);
  storage.reset();
  new_storage(THC_UINT8, 0, program.device);
  CHECK(deletions == 0);
  CL(SetUserEventStatus)(gate, CL_COMPLETE);
  CL(ReleaseEvent)(gate);
  ok(thc_device_synchronize(program.device));
  CHECK(deletions == 1);
}

TEST_CASE("A program may release its cl_mem and queue before libthc does", "[interop]") {
  SKIP_UNLESS_OPENCL();
  OwnedStorage storage;
  OwnedStream stream;
  {
    ClProgram program;
    storage = program.borrow(program.new_buffer({4, 5}), 0, 2);
    stream = adopted_stream(program.device, program.queue);
  }
  CHECK(contents<std::int32_t>(storage, stream) == Ints{4, 5});
}

TEST_CASE("libthc gives back its reference to a cl_mem, refused or not", "[interop]") {
  SKIP_UNLESS_OPENCL();
  ClProgram program;
  cl_mem buffer = program.new_buffer({1});
  const auto references = [&] {
    cl_uint count = 0;
    CL(GetMemObjectInfo)(buffer, CL_MEM_REFERENCE_COUNT, sizeof count, &count, nullptr);
    return count;
  };
  const cl_uint before = references();
  CHECK_THROWS(program.borrow(buffer, 0, 2));
  OwnedStorage storage = program.borrow(buffer, 0, 1);
  CHECK(references() == before + 1);
  storage.reset();
  ok(thc_device_synchronize(program.device));
  CHECK(references() == before);
}

TEST_CASE("OpenCL objects that libthc cannot use are refused with the reason", "[interop]") {
  SKIP_UNLESS_OPENCL();
  ClProgram program;
  cl_mem buffer = program.new_buffer({1, 2});
  thc_stream* stream = nullptr;
  thc_storage* storage = nullptr;
  const auto borrow = [&](thc_device* device, cl_mem from, std::int64_t offset, std::int64_t size) {
    return thc_storage_borrow_opencl(device, THC_INT32, from, offset, size, &storage);
  };
  const thc_error_code invalid = THC_ERROR_INVALID_ARGUMENT;
  CHECK_FAILS(thc_stream_adopt(get_device(), program.queue, &stream), invalid, "context");
  CHECK_FAILS(borrow(get_device(), buffer, 0, 1), invalid, "context");
  CHECK_FAILS(borrow(program.device, buffer, 2, 1), invalid, "aligned");
  CHECK_FAILS(borrow(program.device, buffer, -4, 1), invalid, "offset_bytes");
  CHECK_FAILS(borrow(program.device, buffer, 4, 2), THC_ERROR_OUT_OF_RANGE, "a buffer of 8");
  CHECK_FAILS(borrow(program.device, program.new_buffer({1}, CL_MEM_WRITE_ONLY), 0, 1),
              THC_ERROR_UNSUPPORTED, "WRITE_ONLY");
  CHECK_FAILS(borrow(get_device(0, THC_BACKEND_HOST), buffer, 0, 1), THC_ERROR_UNSUPPORTED,
              "opencl");
  CHECK(info_of(program.borrow(program.new_buffer({1}, CL_MEM_READ_ONLY), 0, 1)).flags ==
        THC_STORAGE_READ_ONLY);

  cl_command_queue unordered = CL(CreateCommandQueue)(
      program.context, program.id, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, nullptr);
  SKIP_UNLESS(unordered != nullptr, "the driver has no out-of-order queues");
  CHECK_FAILS(thc_stream_adopt(program.device, unordered, &stream), THC_ERROR_UNSUPPORTED,
              "out of order");
  CL(ReleaseCommandQueue)(unordered);
}

// It needs a fresh pool, which hands the same block out again.
TEST_CASE("child: free a block while a foreign queue is busy", "[.]") {
  ClProgram program(false);
  const THCDeviceAllocator& table = *THCCachingAllocator_get();
  const OwnedStorage scratch = new_storage(THC_INT32, 1);
  void* buffer = nullptr;
  std::int64_t offset = 0;
  ok(thc_storage_get_handle(scratch, nullptr, &buffer, &offset));
  void* block = nullptr;
  REQUIRE(table.malloc(table.state, &block, 1 << 20,
                       reinterpret_cast<CUstream_st*>(program.queue)) == 0);
  program.write_late(buffer, offset, 9);
  REQUIRE(table.free(table.state, block) == 0);
  // Nothing else orders this read after the write.
  const OwnedStorage next = new_storage(THC_UINT8, 1 << 20);
  REQUIRE(info_of(next).data == block);
  CHECK(contents<std::int32_t>(scratch) == Ints{9});
}

TEST_CASE("The pool's table takes a program's queue, and reuse waits for it", "[interop]") {
  SKIP_UNLESS_OPENCL();
  CHECK_CHILD(run_child_test("child: free a block while a foreign queue is busy"));
}

}  // namespace
}  // namespace thc::test
