#include <string>

#include "groups/file_work.hpp"
#include "measure.hpp"

namespace bench {
namespace {

constexpr std::int64_t saved_bytes = 256 * MiB;  // As in file.py.

// The best of a few, since each takes the peers about a second.
double file_rate(std::int64_t bytes, int rounds, const Action& call) {
  return best_rate(bytes, rounds, [&] {
    call();
    synchronize();
  });
}

void map_whole_file(const char* path) {
  thc_storage* storage = nullptr;
  check(thc_storage_map(device(), THC_UINT8, path, 0, THC_MAP_TO_END, 0, nullptr, &storage));
  thc_storage_release(storage);
}

void files() {
  const char* path = bench_file();
  const std::int64_t bytes = load_model(path).bytes;
  report("libthc load", file_rate(bytes, 3, [&] { load_model(path); }));
  report("libthc map", file_rate(bytes, 3, [&] { map_whole_file(path); }));

  const Storage values = random_bytes(saved_bytes);
  const thc_tensor tensor{sizeof tensor, 1, values.get(), 0, {saved_bytes}};
  const thc_named_tensor named{"values", &tensor};
  const std::string saved = std::string(path) + ".saved";
  report("libthc save", file_rate(saved_bytes, 2, [&] {
           check(thc_file_save(saved.c_str(), THC_FILE_FORMAT_SAFETENSORS, &named, 1, nullptr, 0,
                               nullptr));
         }));
}

const Measurement of_files("file", files);

}  // namespace
}  // namespace bench
