#include "libthc/kernel.hpp"
#include "measure.hpp"

namespace bench {
namespace {

constexpr std::int64_t stencil_side = 2048;

libthc::Kernel build_stencil() {
  libthc::Builder b("stencil");
  const libthc::Field in = b.input({THC_FLOAT32, 2});
  const libthc::Field out = b.output({THC_FLOAT32, 2});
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

double stencil_nanoseconds(const libthc::Kernel& stencil, thc_device* on) {
  constexpr std::int64_t points = stencil_side * stencil_side;
  const Storage in = new_storage(THC_FLOAT32, points, on);
  const Storage out = new_storage(THC_FLOAT32, points, on);
  copy(in, random_bytes(points, on), points);
  const libthc::Arguments arguments{{{in.get(), {stencil_side, stencil_side}}},
                                    {{out.get(), {stencil_side, stencil_side}}}};
  const auto launch = [&] { stencil.launch(arguments); };
  return 1e9 / points * seconds_per_call(2, launch, [on] { check(thc_device_synchronize(on)); });
}

void executor() {
  thc_device* host = nullptr;
  check(thc_device_get(THC_BACKEND_HOST, 0, &host));
  const libthc::Kernel stencil = build_stencil();
  report("host stencil", stencil_nanoseconds(stencil, host));
  if (thc_device* peer = opencl_processor()) {
    report("opencl stencil", stencil_nanoseconds(stencil, peer));
  }

  const Storage none = new_storage(THC_FLOAT32, 0);
  const libthc::Arguments empty{{{none.get(), {0, 0}}}, {{none.get(), {0, 0}}}};
  report("checks", latency([&] { stencil.launch(empty); }, synchronize));
}

const Measurement executor_measurement("executor", executor);

}  // namespace
}  // namespace bench
