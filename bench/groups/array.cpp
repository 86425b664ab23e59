// The small rows of the groups "array" and "fused", whose time is that of the call itself.

#include <initializer_list>

#include "measure.hpp"

namespace bench {
namespace {

using Array = std::unique_ptr<thc_array, void (*)(thc_array*)>;

thc_operand operand(const Array& array) { return {array.get(), THC_OPERAND_ARRAY, 0, 0, 0}; }

Array operate(const char* name, std::initializer_list<thc_operand> operands,
              std::initializer_list<std::int64_t> integers = {}, thc_call_flags flags = 0) {
  thc_call call{};
  call.struct_size = sizeof call;
  call.flags = flags;
  call.operands = operands.begin();
  call.operand_count = static_cast<std::int32_t>(operands.size());
  call.integers = integers.begin();
  call.integer_count = static_cast<std::int32_t>(integers.size());
  call.type = THC_FLOAT32;
  thc_array* result = nullptr;
  check(thc_array_apply(name, &call, &result));
  return {result, thc_array_release};
}

Array halves(std::initializer_list<std::int64_t> shape) {
  return operate("full", {THC_REAL(0.5)}, shape, THC_CALL_TYPE);
}

void small_operations() {
  const Array first = halves({KiB});
  const Array second = halves({KiB});
  report("libthc add", latency(
                           [&] {
                             operate("add", {operand(first), operand(second)});
                           },
                           synchronize));
  const auto read_sum = [&] {
    float sum = 0;
    check(thc_array_read(operate("sum", {operand(first)}).get(), &sum, sizeof sum, nullptr));
  };
  report("libthc sum", latency(read_sum, synchronize));
}

// As heat in fused.py.
Array heat_step(const Array& grid) {
  const auto shifted = [&](std::int64_t down, std::int64_t across) {
    const auto stop = [](std::int64_t shift) { return shift == 1 ? INT64_MAX : shift - 1; };
    return operate("slice", {operand(grid)},
                   {1 + down, stop(down), 1, 1 + across, stop(across), 1});
  };
  const Array centre = shifted(0, 0);
  Array change = operate("multiply", {operand(centre), THC_REAL(-4)});
  for (const Array& side : {shifted(-1, 0), shifted(1, 0), shifted(0, -1), shifted(0, 1)}) {
    change = operate("add", {operand(change), operand(side)});
  }
  change = operate("multiply", {operand(change), THC_REAL(0.1)});
  return operate("add", {operand(centre), operand(change)});
}

void small_function() {
  const Array grid = halves({256, 256});
  const thc_operand argument = operand(grid);
  thc_recording* recording = nullptr;
  thc_array* placeholder = nullptr;
  thc_function* function = nullptr;
  check(thc_recording_new(0, &recording));
  check(thc_recording_add_argument(recording, &argument, &placeholder));
  const Array step = heat_step({placeholder, thc_array_release});
  const thc_operand output = operand(step);
  check(thc_recording_finish(recording, &output, 1, &function));
  thc_recording_release(recording);

  const thc_function_arguments arguments{sizeof arguments, 1, &argument, nullptr, nullptr, 0};
  const auto call = [&] {
    thc_array* result = nullptr;
    check(thc_function_call(function, &arguments, &result));
    thc_array_release(result);
  };
  report("libthc call", seconds_per_call(200, call, synchronize) * 1e6);
  thc_function_release(function);
}

const Measurement operations("array", small_operations);
const Measurement functions("fused", small_function);

}  // namespace
}  // namespace bench
