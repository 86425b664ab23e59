#include "measure.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <random>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace bench {
namespace {

const Measurement* measurements = nullptr;

double seconds_of(const Action& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void describe_device() {
  const thc_device_info info = info_of(device());
  const char* backend = nullptr;
  check(thc_backend_get_name(info.backend, &backend));
  std::printf("%s\n%s, %s\n", backend, info.name, info.driver);
}

void run_group(std::string_view group) {
  const thc_backend backend = info_of(device()).backend;
  for (const Measurement* each = measurements; each != nullptr; each = each->next) {
    const bool applies = each->only_on == THC_BACKEND_DEFAULT || each->only_on == backend;
    if (each->group == group && applies) each->run();
  }
}

}  // namespace

Measurement::Measurement(const char* group, void (*run)(), thc_backend only_on) noexcept
    : group(group), run(run), only_on(only_on), next(measurements) {
  measurements = this;
}

void report(const std::string& name, double value) {
  std::printf("%s\t%.6g\n", name.c_str(), value);
}

double seconds_per_call(int calls, const Action& call, const Action& finish) {
  const auto round = [&] {
    return seconds_of([&] {
      for (int done = 0; done < calls; ++done) call();
      finish();
    });
  };
  round();
  std::array<double, 7> rounds{};
  std::generate(rounds.begin(), rounds.end(), round);
  std::sort(rounds.begin(), rounds.end());
  return rounds[rounds.size() / 2] / calls;
}

double rate(std::int64_t bytes, const Action& call, const Action& finish) {
  return static_cast<double>(bytes) / 1e9 / seconds_per_call(8, call, finish);
}

double best_rate(std::int64_t bytes, int calls, const Action& call) {
  double least = seconds_of(call);
  for (int done = 1; done < calls; ++done) least = std::min(least, seconds_of(call));
  return static_cast<double>(bytes) / 1e9 / least;
}

double latency(const Action& call, const Action& finish) {
  return seconds_per_call(2000, call, finish) * 1e6;
}

void check(thc_error* error) {
  if (error == nullptr) return;
  const std::string message = thc_error_get_message(error);
  thc_error_release(error);
  throw std::runtime_error(message);
}

thc_device* device() {
  thc_device* first = nullptr;
  check(thc_device_get(THC_BACKEND_DEFAULT, 0, &first));
  return first;
}

THCState* state() {
  static THCState* const started = [] {
    THCState* made = THCState_alloc();
    THCudaInit(made);
    return made;
  }();
  return started;
}

void synchronize() { check(thc_device_synchronize(device())); }

Storage new_storage(thc_element_type type, std::int64_t size, thc_device* on) {
  thc_storage* storage = nullptr;
  check(thc_storage_new(on, type, size, nullptr, &storage));
  return {storage, thc_storage_release};
}

Storage random_bytes(std::int64_t size, thc_device* on) {
  std::minstd_rand random;
  std::vector<std::uint8_t> piece(MiB);
  std::generate(piece.begin(), piece.end(), [&] { return random() % 128; });
  Storage storage = new_storage(THC_UINT8, size, on);
  for (std::int64_t offset = 0; offset < size; offset += MiB) {
    check(thc_storage_write(storage.get(), offset, MiB, piece.data(), nullptr));
  }
  return storage;
}

void copy(const Storage& to, const Storage& from, std::int64_t count, thc_conversion conversion) {
  check(thc_storage_copy(to.get(), 0, from.get(), 0, count, conversion, nullptr));
}

thc_device_info info_of(thc_device* device) {
  thc_device_info info{};
  info.struct_size = sizeof info;
  check(thc_device_get_info(device, &info));
  return info;
}

bool is_gpu(thc_device* on) { return (info_of(on).flags & THC_DEVICE_GPU) != 0; }

thc_storage_info info_of(thc_storage* storage) {
  thc_storage_info info{};
  info.struct_size = sizeof info;
  check(thc_storage_get_info(storage, &info));
  return info;
}

std::int64_t element_bytes(thc_element_type type) {
  std::int64_t bytes = 0;
  check(thc_element_get_bytes(type, &bytes));
  return bytes;
}

std::string element_name(thc_element_type type) {
  const char* name = nullptr;
  check(thc_element_get_name(type, &name));
  return name;
}

}  // namespace bench

// With no argument, prints the back end and the device. With a group's name, prints its figures.
int main(int count, char** arguments) try {
  if (count < 2) {
    bench::describe_device();
  } else {
    bench::run_group(arguments[1]);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "thc-bench: %s\n", error.what());
  return 1;
}
