#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "groups/file_work.hpp"
#include "measure.hpp"

namespace bench {
namespace {

double seconds_of(const Action& call) {
  synchronize();
  const auto start = std::chrono::steady_clock::now();
  call();
  synchronize();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// One load, which is the process's first: the pool is empty, and nothing is pinned yet.
void first_load() {
  LoadedModel model;
  const double seconds = seconds_of([&] { model = load_model(bench_file()); });
  report("libthc", static_cast<double>(model.bytes) / 1e9 / seconds);
}

void model_save() {
  const LoadedModel model = load_model(bench_file());
  std::vector<std::string> names;
  std::vector<thc_tensor> tensors;
  for (const Storage& storage : model.storages) {
    names.push_back("layer." + std::to_string(names.size()));
    tensors.push_back({sizeof(thc_tensor), 1, storage.get(), 0, {info_of(storage.get()).size}});
  }
  std::vector<thc_named_tensor> named(names.size());
  for (std::size_t at = 0; at < names.size(); ++at) named[at] = {names[at].c_str(), &tensors[at]};
  const std::string saved = std::string(bench_file()) + ".saved";
  for (const auto& [name, format] :
       {std::pair("safetensors", THC_FILE_FORMAT_SAFETENSORS), {"npz", THC_FILE_FORMAT_NPZ}}) {
    const double seconds = seconds_of([&, format = format] {
      check(thc_file_save(saved.c_str(), format, named.data(), std::ssize(named), nullptr, 0,
                          nullptr));
    });
    unlink(saved.c_str());
    report(name, static_cast<double>(model.bytes) / 1e9 / seconds);
  }
}

void pinned_upload() {
  constexpr std::int64_t bytes = 256 * MiB;
  thc_storage* made = nullptr;
  check(thc_storage_new_pinned(device(), THC_UINT8, bytes, &made));
  const Storage pinned(made, thc_storage_release);
  const Storage target = new_storage(THC_UINT8, bytes);
  report("pinned", rate(
                       bytes, [&] { copy(target, pinned, bytes); }, synchronize));
}

// What the disk gives to 16 threads that bypass the cache. Nothing if its file system refuses that.
void direct_read() {
  const int descriptor = open(bench_file(), O_RDONLY | O_DIRECT);
  if (descriptor < 0) return;
  constexpr std::int64_t chunk = 4 * MiB;
  std::atomic<std::int64_t> claimed{0};
  std::atomic<std::int64_t> bytes{0};
  const auto read_chunks = [&] {
    const std::unique_ptr<void, void (*)(void*)> buffer(std::aligned_alloc(4 * KiB, chunk),
                                                        std::free);
    for (ssize_t got = 0;
         (got = pread(descriptor, buffer.get(), chunk, claimed.fetch_add(chunk))) > 0;) {
      bytes += got;
    }
  };
  const double seconds = seconds_of([&] {
    std::vector<std::jthread> threads(16);
    for (std::jthread& thread : threads) thread = std::jthread(read_chunks);
  });
  close(descriptor);
  if (bytes != 0) report("O_DIRECT", static_cast<double>(bytes) / 1e9 / seconds);
}

const Measurement of_first_load("model-load", first_load);
const Measurement of_model_save("model-save", model_save);
const Measurement of_pinned_upload("model-bus", pinned_upload);
const Measurement of_direct_read("model-disk", direct_read);

}  // namespace
}  // namespace bench
