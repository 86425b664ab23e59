// Built, ready-made and hand-written kernels.

#include <array>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "injection/schedule.hpp"
#include "injection/script.hpp"

namespace thc::injection {
namespace {

namespace fs = std::filesystem;

// It gives x `operation` x. A builder keeps its first failure, so all its calls count as one.
thc_error* build_kernel(const char* operation, thc_kernel** kernel) {
  thc_builder* builder = nullptr;
  if (thc_error* error = thc_builder_new("twice", &builder)) return error;
  thc_field line{};
  line.struct_size = sizeof line;
  line.type = THC_FLOAT32;
  line.axes = 1;
  const thc_node x = thc_builder_read(builder, thc_builder_input(builder, &line), nullptr, 0, 0);
  const thc_node result = thc_builder_apply(builder, operation, std::array{x, x}.data(), 2);
  thc_builder_write(builder, thc_builder_output(builder, &line), nullptr, 0, 0, result);
  thc_error* error = thc_builder_finish(builder, kernel);
  thc_builder_release(builder);
  return error;
}

const Step building("building a kernel and its source", [] {
  auto* kernel = make<thc_kernel*>(build_kernel, "*");
  const auto length =
      make<std::int64_t>(thc_kernel_get_source, kernel, 0, THC_LANGUAGE_OPENCL_C, nullptr, 0);
  expect(length > 0, "a kernel has a source");
  call(thc_kernel_release, kernel);
});

const Step launching("launching a kernel", [] {
  thc_kernel* kernel = nullptr;
  spare([&] { return build_kernel("*", &kernel); });
  const Sample input(ramp(3));
  Sample output(Values(3));
  const thc_tensor from = input.tensor();
  const thc_tensor to = output.tensor();
  const thc_kernel_arguments arguments{sizeof arguments, 0,      0, 1, 1, 0, &from, &to,
                                       nullptr,          nullptr};
  output.becomes({1, 4, 9}, [&] { call(thc_kernel_launch, kernel, &arguments); });
  call(thc_kernel_release, kernel);
});

// The call is made again after a failure, so one that had written anything would show.
const Step in_place("a launch in place, on several workers", [] {
  constexpr std::int64_t size = 1 << 18;
  thc_kernel* kernel = nullptr;
  spare([&] { return build_kernel("+", &kernel); });
  Sample sample(Values(size, 1), host_device());
  const thc_tensor both = sample.tensor();
  const thc_kernel_arguments arguments{sizeof arguments, 0,      0, 1, 1, 0, &both, &both,
                                       nullptr,          nullptr};
  sample.becomes(Values(size, 2), [&] { call(thc_kernel_launch, kernel, &arguments); });
  call(thc_kernel_release, kernel);
});

const Step reducing("a reduction", [] {
  const Sample sample(ramp(4));
  float sum = 0;
  call(thc_storage_reduce, sample, 0, 4, THC_REDUCTION_SUM, THC_FLOAT32, &sum, nullptr);
  expect(sum == 10, "the sum is right");
});

const Step by_hand("a hand-written kernel", [] {
  // Other steps cover the driver's start, and each cold run here pays for a compilation.
  thc_device* device = nullptr;
  spare([&] { return thc_device_get(THC_BACKEND_DEFAULT, 0, &device); });
  Sample sample(ramp(2));
  const thc_backend backend = default_backend();
  if (backend == THC_BACKEND_HOST) return;
  const char* source = backend == THC_BACKEND_CUDA
                           ? "__global__ void set(float* to, float x) { *to = x; }"
                           : "kernel void set(global float* to, float x) { *to = x; }";
  auto* kernel = make<thc_raw_kernel*>(thc_raw_kernel_compile, device, source, "set", nullptr);
  const float value = 7;
  const thc_raw_grid grid{sizeof grid, {1, 1, 1}, {1, 1, 1}};
  const std::array<thc_raw_argument, 2> arguments{{{sample, nullptr, 0}, {nullptr, &value, 4}}};
  sample.becomes({7, 2},
                 [&] { call(thc_raw_kernel_launch, kernel, &grid, arguments.data(), 2, nullptr); });
  call(thc_raw_kernel_release, kernel);
});

std::map<fs::path, fs::file_time_type> files_in(const fs::path& folder) {
  std::map<fs::path, fs::file_time_type> files;
  std::error_code missing;
  for (const auto& file : fs::directory_iterator(folder, missing)) {
    files[file.path().filename()] = file.last_write_time();
  }
  return files;
}

void compile_whatever_the_disk_does(const char* operation) {
  thc_device* device = nullptr;
  spare([&] { return thc_device_get(THC_BACKEND_DEFAULT, 0, &device); });
  thc_kernel* kernel = nullptr;
  spare([&] { return build_kernel(operation, &kernel); });
  withstand([&] { return thc_kernel_prepare(kernel, device); });
  spare([&] { return thc_kernel_release(kernel), nullptr; });
}

// Each run starts with no cache. It stores one kernel, and finds another that the first run stored.
const Step disk_cache(
    "the cache of kernels on disk",
    [] {
      schedule().fail_only_system_calls(true);
      const fs::path cache = fs::path(std::getenv("XDG_CACHE_HOME")) / "libthc" / "kernels";
      const fs::path kept = fs::path(scratch_folder()).parent_path() / "first-cache";
      const bool first_run = !fs::exists(kept);
      compile_whatever_the_disk_does("+");
      if (!first_run) {
        fs::create_directories(cache);
        fs::copy(kept, cache, fs::copy_options::recursive | fs::copy_options::skip_existing);
      }
      const auto before = files_in(cache);
      const long faults = schedule().faults();
      compile_whatever_the_disk_does("*");
      if (first_run) fs::copy(cache, kept);
      expect(files_in(cache).size() == 2, "the cache has two kernels, and no draft");
      expect(first_run || schedule().faults() > faults || files_in(cache) == before,
             "a kernel that is in the cache is not stored again");
    },
    Pace::cold_on_opencl);

}  // namespace
}  // namespace thc::injection
