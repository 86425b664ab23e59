#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "THC/THC.h"
#include "libthc/thc.h"

// What the groups' measurements share. Each prints its figures, and bench/run makes the table.
namespace bench {

inline constexpr std::int64_t KiB = 1 << 10;
inline constexpr std::int64_t MiB = 1 << 20;
inline constexpr std::int64_t GiB = 1 << 30;

// A global one adds a function to those that `thc-bench GROUP` runs.
struct Measurement {
  // Those of CUDA's own calls are left out on other back ends.
  Measurement(const char* group, void (*run)(), thc_backend only_on = THC_BACKEND_DEFAULT) noexcept;

  const char* group;
  void (*run)();
  thc_backend only_on;
  const Measurement* next;
};

void report(const std::string& name, double value);

using Action = std::function<void()>;

// The median over several rounds, each of `calls` calls and then `finish`, after one to warm up.
double seconds_per_call(int calls, const Action& call, const Action& finish);

// Gigabytes a second of a call that moves this many bytes.
double rate(std::int64_t bytes, const Action& call, const Action& finish);
// The same, from the fastest of a few single calls.
double best_rate(std::int64_t bytes, int calls, const Action& call);
// Microseconds of a small call, the device's time to catch up included.
double latency(const Action& call, const Action& finish);

// Throws if there is an error.
void check(thc_error* error);

// The default back end's first device, and a Torch7 state.
thc_device* device();
THCState* state();
void synchronize();

using Storage = std::unique_ptr<thc_storage, void (*)(thc_storage*)>;
Storage new_storage(thc_element_type type, std::int64_t size, thc_device* on = device());
// Values from 0 to 127, which every type holds. `size` is a multiple of a MiB.
Storage random_bytes(std::int64_t size, thc_device* on = device());
void copy(const Storage& to, const Storage& from, std::int64_t count,
          thc_conversion conversion = THC_CONVERSION_TORCH7);

thc_device_info info_of(thc_device* device);
bool is_gpu(thc_device* on);
thc_storage_info info_of(thc_storage* storage);
std::int64_t element_bytes(thc_element_type type);
std::string element_name(thc_element_type type);

}  // namespace bench
