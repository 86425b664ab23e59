#include "libthc/kernel.hpp"

#include "measure.hpp"

namespace bench {
namespace {

libthc::Kernel build_saxpy() {
  libthc::Builder b("saxpy");
  const libthc::Value a = b.parameter(THC_FLOAT32);
  const libthc::Value x = b.input({THC_FLOAT32, 1}).read();
  const libthc::Value y = b.input({THC_FLOAT32, 1}).read();
  b.output({THC_FLOAT32, 1}).write(a * x + y);
  return b.finish();
}

Storage halves(std::int64_t size) {
  Storage storage = new_storage(THC_FLOAT32, size);
  const float half = 0.5F;
  check(thc_storage_fill(storage.get(), 0, size, &half, sizeof half, nullptr));
  return storage;
}

void kernels() {
  // A CPU would take many minutes over the larger size.
  const std::int64_t floats = is_gpu(device()) ? 256 * MiB : 4 * MiB;
  report("floats", static_cast<double>(floats));
  const libthc::Kernel saxpy = build_saxpy();
  const Storage x = halves(floats);
  const Storage y = halves(floats);
  const Storage out = halves(floats);
  const auto launcher = [&](std::int64_t size, std::int64_t offset) -> Action {
    const libthc::Arguments arguments{
        {{x.get(), {size}, offset}, {y.get(), {size}}}, {{out.get(), {size}}}, {2.0F}};
    return [&saxpy, arguments] { saxpy.launch(arguments); };
  };
  report("libthc saxpy", rate(12 * floats, launcher(floats, 0), synchronize));
  report("libthc saxpy unaligned", rate(12 * floats, launcher(floats - 1, 1), synchronize));
  report("libthc launch", latency(launcher(256, 0), synchronize));

  const auto sum = [&] {
    float total = 0;
    check(thc_storage_reduce(x.get(), 0, floats, THC_REDUCTION_SUM, THC_FLOAT32, &total, nullptr));
  };
  report("libthc sum", rate(4 * floats, sum, synchronize));
}

const Measurement kernel_measurement("kernel", kernels);

}  // namespace
}  // namespace bench
