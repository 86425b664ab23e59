// Mappings, and files of tensors.

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <map>

#include "TH/TH.h"
#include "injection/schedule.hpp"
#include "injection/script.hpp"
#include "support/scratch_directory.hpp"

namespace thc::injection {
namespace {

std::string bytes_of(const Values& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)};
}

std::string new_file(const std::string& name, const std::string& content) {
  std::ofstream(scratch_file(name), std::ios::binary) << content;
  return scratch_file(name);
}

std::map<std::string, std::string> folder_contents() {
  std::map<std::string, std::string> contents;
  for (const auto& entry : std::filesystem::directory_iterator(scratch_folder())) {
    contents[entry.path()] = test::read_file(entry.path());
  }
  return contents;
}

Invariant files_unchanged() {
  return Invariant([before = folder_contents()] {
    expect(folder_contents() == before, "a failed call changes no file and leaves none behind");
  });
}

thc_storage* map_file(const std::string& path, std::int64_t size, thc_map_flags flags) {
  const Invariant files = files_unchanged();
  return make<thc_storage*>(thc_storage_map, default_device(), THC_FLOAT32, path.c_str(), 0, size,
                            flags, nullptr);
}

void save(const std::string& path, const std::vector<thc_named_tensor>& tensors,
          const std::vector<thc_metadata>& metadata = {}) {
  const Invariant files = files_unchanged();
  call(thc_file_save, path.c_str(), THC_FILE_FORMAT_BY_SUFFIX, tensors.data(), std::ssize(tensors),
       metadata.data(), std::ssize(metadata), nullptr);
}

const Step private_mapping("a private mapping", [] {
  const Sample mapped(map_file(new_file("raw", bytes_of(ramp(6))), THC_MAP_TO_END, 0), ramp(6));
});

const Step shared_mapping("shared mappings that create and extend files", [] {
  const Sample created(map_file(scratch_file("new"), 4, THC_MAP_SHARED), Values(4));
  const std::string path = new_file("short", bytes_of(ramp(2)));
  Sample extended(map_file(path, 4, THC_MAP_SHARED), {1, 2, 0, 0});
  const Values next = ramp(4, 10);
  extended.becomes(next, [&] { call(thc_storage_write, extended, 0, 4, next.data(), nullptr); });
  call(thc_storage_flush, extended);
  expect(test::read_file(path) == bytes_of(next), "a flush writes the file");
  call(thc_device_synchronize, default_device());
});

const Step closing("closing a shared mapping", [] {
  const std::string path = new_file("closed", bytes_of(ramp(4)));
  thc_storage* mapped = map_file(path, 4, THC_MAP_SHARED);
  const Values next = ramp(4, 10);
  call(thc_storage_write, mapped, 0, 4, next.data(), nullptr);
  // A close drops its reference even when it fails, so each attempt takes one.
  const auto close_one = [](thc_storage* storage) {
    thc_storage_retain(storage);
    return thc_storage_close(storage);
  };
  call(+close_one, mapped);
  expect(test::read_file(path) == bytes_of(next), "a close writes the file");
  call(thc_storage_release, mapped);
});

const Step sparse_mapping("a shared mapping of a sparse file", [] {
  const std::string path = new_file("sparse", bytes_of(ramp(2)));
  std::filesystem::resize_file(path, 1 << 20);
  const Sample mapped(map_file(path, 4, THC_MAP_SHARED), {1, 2, 0, 0});
});

const Step named_memory("Torch7's shared memory", [] {
  const std::string name = "/thc-injection-" + std::to_string(getpid());
  THFloatStorage* storage = nullptr;
  {
    const Invariant absent([&] { expect(shm_unlink(name.c_str()) != 0, "no name is left"); });
    storage = call(THFloatStorage_newWithMapping, name.c_str(), 4,
                   TH_ALLOCATOR_MAPPED_SHAREDMEM | TH_ALLOCATOR_MAPPED_EXCLUSIVE);
  }
  call(THFloatStorage_set, storage, 3, 7);
  expect(storage->data[3] == 7, "the memory can be written");
  call(THFloatStorage_free, storage);
  shm_unlink(name.c_str());  // In case that was the call that failed.
});

const Step npy("an .npy file", [] {
  const Sample sample(ramp(6));
  const thc_tensor tensor = sample.tensor();
  const std::string path = scratch_file("array.npy");
  save(path, {{"", &tensor}});
  auto* file = make<thc_file*>(thc_file_open, path.c_str());
  const Sample loaded(make<thc_tensor>(thc_file_load, file, 0, default_device(), nullptr).storage,
                      sample.values());
  call(thc_file_release, file);
});

const Step replacing("a save through a link, over a file", [] {
  const Sample sample(ramp(6));
  const thc_tensor tensor = sample.tensor();
  const std::string target = new_file("target", "old");
  const std::string link = scratch_file("link.npy");
  std::filesystem::create_symlink(target, link);
  save(link, {{"", &tensor}});
  expect(test::read_file(target).ends_with(bytes_of(sample.values())), "the link is followed");
});

const Step safetensors("a safetensors file", [] {
  const Sample first(ramp(6));
  const Sample second(ramp(3, 10), host_device());
  const std::array tensors{first.tensor(), second.tensor()};
  const std::string path = scratch_file("model.safetensors");
  save(path, {{"first", &tensors[0]}, {"a name that is too long for a small string", &tensors[1]}},
       {{"key", "value"}});
  auto* file = make<thc_file*>(thc_file_open, path.c_str());
  const auto index = make<std::int64_t>(thc_file_find, file, "first");
  std::array<thc_storage*, 2> storages{};
  call(thc_file_load_all, file, default_device(), nullptr, storages.data(), 2);
  call(thc_file_release, file);
  const Sample first_loaded(storages.at(index), first.values());
  const Sample second_loaded(storages.at(1 - index), second.values());
});

void save_two(const std::string& path) {
  const Sample first(ramp(6));
  const Sample second(ramp(3, 10));
  const std::array tensors{first.tensor(), second.tensor()};
  save(path, {{"first", tensors.data()}, {"second", &tensors[1]}});
}

void load_two(const std::string& path) {
  auto* file = make<thc_file*>(thc_file_open, path.c_str());
  std::array<thc_storage*, 2> storages{};
  call(thc_file_load_all, file, default_device(), nullptr, storages.data(), 2);
  call(thc_file_release, file);
  const Sample first(storages[0], ramp(6));
  const Sample second(storages[1], ramp(3, 10));
}

const Step torch7_file("a .t7 file", [] {
  save_two(scratch_file("table.t7"));
  load_two(scratch_file("table.t7"));
});

const Step npz("an .npz file", [] {
  // The writer of minizip 1.1 does not check one of its allocations.
  schedule().fail_only_system_calls(true);
  save_two(scratch_file("arrays.npz"));
  schedule().fail_only_system_calls(false);
  load_two(scratch_file("arrays.npz"));
});

const Step rearranging("a load that reorders and converts", [] {
  const std::string header = "{'descr': '>i2', 'fortran_order': True, 'shape': (2, 2), }\n";
  const std::string path =
      new_file("foreign.npy", std::string("\x93NUMPY\1\0", 8) + static_cast<char>(header.size()) +
                                  '\0' + header + std::string("\0\1\0\3\0\2\0\4", 8));
  auto* progress = make<thc_progress*>(thc_progress_new);
  const thc_file_options options{sizeof options, THC_FILE_CONVERT_ALL,
                                 THC_FLOAT32,    THC_CONVERSION_SATURATE,
                                 nullptr,        progress};
  auto* file = make<thc_file*>(thc_file_open, path.c_str());
  const Sample loaded(make<thc_tensor>(thc_file_load, file, 0, default_device(), &options).storage,
                      ramp(4));
  call(thc_file_release, file);
  call(thc_progress_release, progress);
});

}  // namespace
}  // namespace thc::injection
