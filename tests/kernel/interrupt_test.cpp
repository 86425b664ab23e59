// Kernels that never end, and the check that stops the wait for them.
#include <thread>

#include "kernel/fields.hpp"
#include "support/child_process.hpp"

using namespace libthc;
using namespace thc::test;

namespace {

constexpr const char* spinner = "a process that interrupts every wait for an endless kernel";

// It says to stop from its third call on.
class Check {
 public:
  Check() { ok(thc_set_interrupt_check(call, this)); }
  Check(const Check&) = delete;
  Check& operator=(const Check&) = delete;
  ~Check() { thc_error_release(thc_set_interrupt_check(nullptr, nullptr)); }

  int calls = 0;
  bool stops = true;
  bool on_another_thread = false;

 private:
  static std::int32_t call(void* context, double /*seconds*/) {
    Check& self = *static_cast<Check*>(context);
    self.on_another_thread |= std::this_thread::get_id() != self.thread_;
    return ++self.calls >= 3 && self.stops ? 1 : 0;
  }

  std::thread::id thread_ = std::this_thread::get_id();
};

// Each thread counts up by 2 to its input, and so never reaches an odd one.
Kernel counting() {
  Builder b;
  const Field in = b.input({THC_UINT32, 1});
  const Field out = b.output({THC_UINT32, 1});
  const Value goal = in.read();
  const Place count = b.variable(THC_UINT32, THC_VARIABLE_VOLATILE);
  b.while_([&] { return count != goal; }, [&] { count += 2; });
  out.write(count);
  return b.finish();
}

thc_error_code launch_code(const Kernel& kernel, thc_storage* values) {
  const std::int64_t size = info_of(values).size;
  try {
    kernel.launch({{{values, {size}}}, {{values, {size}}}});
  } catch (const Error& error) {
    return error.code();
  }
  return 0;
}

}  // namespace

TEST_CASE("the check stops an endless kernel on the host, on whichever worker",
          "[kernel][interrupt]") {
  const Kernel kernel = counting();
  for (const std::size_t endless : {0, 25000, 49999}) {
    Check check;
    std::vector<std::uint32_t> goals(50000, 200);
    goals[endless] = 1;
    const OwnedStorage values = storage_of(THC_UINT32, goals, get_device(0, THC_BACKEND_HOST));
    CHECK(launch_code(kernel, values) == THC_ERROR_CANCELLED);
    CHECK(check.calls == 3);
    CHECK_FALSE(check.on_another_thread);
  }
}

TEST_CASE("a check that says to go on changes no result", "[kernel][interrupt]") {
  Check check;
  check.stops = false;
  const std::vector<std::uint32_t> goals{2, 2000000};
  const OwnedStorage values = storage_of(THC_UINT32, goals);
  CHECK(launch_code(counting(), values) == 0);
  CHECK(contents<std::uint32_t>(values) == goals);
  ok(thc_device_synchronize(get_device()));
}

TEST_CASE(spinner, "[.]") {
  const Check check;
  const OwnedStorage values = storage_of<std::uint32_t>(THC_UINT32, {1});
  thc_stream* stream = result_of<thc_stream*>(thc_stream_get_default, get_device());
  const OwnedStorage on_host = new_storage(THC_UINT32, 1, get_device(0, THC_BACKEND_HOST));
  REQUIRE(launch_code(counting(), values) == 0);
  std::uint32_t value = 0;
  CHECK_FAILS(thc_storage_read(values, 0, 1, &value, nullptr), THC_ERROR_CANCELLED, "interrupted");
  CHECK_FAILS(thc_storage_write(values, 0, 1, &value, new_stream()), THC_ERROR_CANCELLED,
              "interrupted");
  CHECK_FAILS(thc_storage_copy(on_host, 0, values, 0, 1, THC_CONVERSION_SATURATE, nullptr),
              THC_ERROR_CANCELLED, "interrupted");
  CHECK_FAILS(thc_stream_synchronize(stream), THC_ERROR_CANCELLED, "interrupted");
  CHECK_FAILS(thc_event_synchronize(record_event(stream)), THC_ERROR_CANCELLED, "interrupted");
  CHECK_FAILS(thc_device_synchronize(get_device()), THC_ERROR_CANCELLED, "interrupted");
}

TEST_CASE("waits for a device end, and the process exits while it spins", "[kernel][interrupt]") {
  SKIP_UNLESS(info_of(get_device()).backend != THC_BACKEND_HOST, "the host has no waits");
  CHECK_CHILD(run_child_test(spinner));
}
