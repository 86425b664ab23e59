#pragma once

#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "measure.hpp"

// What the groups "file" and "model" share.
namespace bench {

// The file that the group's script has written.
inline const char* bench_file() {
  const char* path = std::getenv("THC_BENCH_FILE");
  if (path == nullptr) throw std::runtime_error("this group needs its file: use bench/run");
  return path;
}

struct LoadedModel {
  std::vector<Storage> storages;
  std::int64_t bytes = 0;
};

inline LoadedModel load_model(const char* path) {
  thc_file* opened = nullptr;
  check(thc_file_open(path, &opened));
  const std::unique_ptr<thc_file, void (*)(thc_file*)> file(opened, thc_file_release);
  thc_file_info info{sizeof info, 0, 0, 0};
  check(thc_file_get_info(opened, &info));
  std::vector<thc_storage*> storages(static_cast<std::size_t>(info.tensor_count));
  check(thc_file_load_all(opened, device(), nullptr, storages.data(), info.tensor_count));
  LoadedModel model;
  for (thc_storage* storage : storages) {
    model.storages.emplace_back(storage, thc_storage_release);
    const thc_storage_info loaded = info_of(storage);
    model.bytes += loaded.size * element_bytes(loaded.type);
  }
  return model;
}

}  // namespace bench
