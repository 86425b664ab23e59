#include <array>
#include <chrono>
#include <cstdlib>
#include <vector>

#include "libthc/kernel.hpp"
#include "measure.hpp"

namespace bench {
namespace {

using libthc::call;
using libthc::Value;

constexpr std::int64_t field_side = 2048;
const libthc::FieldType plane{THC_FLOAT32, 2};

libthc::Kernel build_saxpy() {
  libthc::Builder b("saxpy");
  const Value x = b.input(plane).read();
  const Value y = b.input(plane).read();
  b.output(plane).write(2 * x + y);
  return b.finish();
}

libthc::Kernel build_black_scholes() {
  libthc::Builder b("black_scholes");
  const Value price = b.input(plane).read();
  const Value strike = b.input(plane).read();
  const Value years = b.input(plane).read();
  const auto below = [](const Value& x) { return 0.5F * (1 + call("erf", {x * 0.70710678F})); };
  const Value spread = 0.3F * call("sqrt", {years});
  const Value d = (call("log", {price / strike}) + 0.065F * years) / spread;
  b.output(plane).write(price * below(d) -
                        strike * call("exp", {-0.02F * years}) * below(d - spread));
  return b.finish();
}

libthc::Kernel build_heat() {
  libthc::Builder b("heat");
  const libthc::Field in = b.input(plane);
  const auto at = [&](int down, int right) {
    return in.read({b.row() + down, b.column() + right});
  };
  const Value centre = in.read();
  b.output(plane).write(centre + 0.1F * (at(-1, 0) + at(1, 0) + at(0, -1) + at(0, 1) - 4 * centre));
  return b.finish();
}

libthc::Kernel build_mandelbrot() {
  libthc::Builder b("mandelbrot");
  const libthc::Field out = b.output(plane);
  const Value real = b.column() * 3.0F / b.columns() - 2;
  const Value imaginary = b.row() * 3.0F / b.rows() - 1.5F;
  const libthc::Place x = b.variable(THC_FLOAT32);
  const libthc::Place y = b.variable(THC_FLOAT32);
  const libthc::Place passes = b.variable(THC_INT32);
  b.while_([&] { return passes < 256 && x * x + y * y < 4; },
           [&] {
             const Value next = x * x - y * y + real;
             y = 2 * x * y + imaginary;
             x = next;
             passes += 1;
           });
  out.write(passes);
  return b.finish();
}

libthc::Kernel build_stencil() {
  libthc::Builder b("stencil");
  const libthc::Field in = b.input(plane);
  const libthc::Field out = b.output(plane);
  const libthc::Array weights = b.constant_array(
      THC_FLOAT32, {3, 5}, std::vector<float>{1, 2, 3, 2, 1, 2, 4, 6, 4, 2, 1, 2, 3, 2, 1});
  const libthc::Place sum = b.variable(THC_FLOAT32);
  b.for_range(0, 3, [&](const libthc::Value& row) {
    b.for_range(0, 5, [&](const libthc::Value& column) {
      sum += weights(row, column) * in.read({b.row() + row - 1, b.column() + column - 2});
    });
  });
  out.write(sum);
  return b.finish();
}

// Null if there is none.
thc_device* opencl_processor() {
  thc_device* found = nullptr;
  for (std::int32_t index = 0;; ++index) {
    if (thc_error* error = thc_device_get(THC_BACKEND_OPENCL, index, &found)) {
      thc_error_release(error);
      return nullptr;
    }
    if (!is_gpu(found)) return found;
  }
}

// The values of executor_loops.c: (first + i % period) * scale.
Storage sawtooth(int first, int period, float scale, thc_device* on) {
  std::vector<float> values(field_side * field_side);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = static_cast<float>(first + i % period) * scale;
  }
  Storage storage = new_storage(THC_FLOAT32, std::ssize(values), on);
  check(thc_storage_write(storage.get(), 0, std::ssize(values), values.data(), nullptr));
  return storage;
}

void report_kernels(const std::string& prefix, thc_device* on) {
  const std::array inputs{sawtooth(5, 25, 1, on), sawtooth(1, 99, 1, on),
                          sawtooth(1, 39, 0.25F, on)};
  const Storage out = new_storage(THC_FLOAT32, field_side * field_side, on);
  const auto measure = [&](const char* name, const libthc::Kernel& kernel, std::int64_t side) {
    libthc::Arguments arguments{{}, {{out.get(), {side, side}}}};
    for (int i = 0; i < kernel.info().inputs; ++i) {
      arguments.inputs.push_back({inputs[i].get(), {side, side}});
    }
    // The host compiles a kernel once it has run for 20 ms.
    const auto launch = [&] { kernel.launch(arguments); };
    const auto finish = [on] { check(thc_device_synchronize(on)); };
    const auto warm = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    while (std::chrono::steady_clock::now() < warm) launch(), finish();
    report(prefix + ' ' + name, 1e3 * seconds_per_call(2, launch, finish));
  };
  measure("saxpy", build_saxpy(), field_side);
  measure("black-scholes", build_black_scholes(), field_side);
  measure("heat", build_heat(), field_side);
  measure("stencil", build_stencil(), field_side);
  measure("mandelbrot", build_mandelbrot(), 512);
}

void executor() {
  thc_device* host = nullptr;
  check(thc_device_get(THC_BACKEND_HOST, 0, &host));
  for (const char* engine : {"interpreter", "auto"}) {
    setenv("THC_HOST_ENGINE", engine, 1);
    report_kernels(engine, host);
  }
  if (thc_device* peer = opencl_processor()) report_kernels("opencl", peer);

  const Storage terms = sawtooth(5, 25, 1, host);
  const auto add_up = [&] {
    double sum = 0;
    check(thc_storage_reduce(terms.get(), 0, field_side * field_side, THC_REDUCTION_SUM,
                             THC_FLOAT64, &sum, nullptr));
  };
  report("sum", 1e3 * seconds_per_call(8, add_up, [] {}));

  const libthc::Kernel stencil = build_stencil();
  const Storage none = new_storage(THC_FLOAT32, 0);
  const libthc::Arguments empty{{{none.get(), {0, 0}}}, {{none.get(), {0, 0}}}};
  report("checks", latency([&] { stencil.launch(empty); }, synchronize));
}

const Measurement executor_measurement("executor", executor);

}  // namespace
}  // namespace bench
