#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <numeric>
#include <thread>

#include "formats/files.hpp"
#include "support/child_process.hpp"

using namespace thc::test;

namespace {

thc_tensor shaped(thc_storage* storage, const Extents& shape, std::int64_t offset = 0) {
  thc_tensor tensor{sizeof tensor, static_cast<std::int32_t>(shape.size()), storage, offset, {}};
  std::copy(shape.begin(), shape.end(), tensor.shape);
  return tensor;
}

// Gives the tensor under the names "0", "1" and so on, which it stores in `names`.
std::vector<thc_named_tensor> numbered(const thc_tensor& tensor, std::vector<std::string>& names) {
  std::vector<thc_named_tensor> tensors;
  tensors.reserve(names.size());
  for (std::string& name : names) {
    name = std::to_string(tensors.size());
    tensors.push_back({name.c_str(), &tensor});
  }
  return tensors;
}

thc_error* save_all(const std::string& path, const std::vector<thc_named_tensor>& tensors,
                    const std::vector<thc_metadata>& metadata = {},
                    const thc_file_options& options = watched_by(nullptr)) {
  return thc_file_save(path.c_str(), THC_FILE_FORMAT_BY_SUFFIX, tensors.data(), std::ssize(tensors),
                       metadata.data(), std::ssize(metadata), &options);
}

thc_error* save_flat(const std::string& path, thc_storage* storage,
                     const thc_file_options& options = watched_by(nullptr)) {
  const thc_tensor tensor = shaped(storage, {info_of(storage).size});
  return save_all(path, {{"x", &tensor}}, {}, options);
}

// A folder with one file, which a save is to replace.
struct OldFile {
  void check_untouched() const {
    CHECK(read_file(path) == "old");
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.path().c_str()), closedir);
    int names = 0;
    while (readdir(listing.get()) != nullptr) ++names;
    CHECK(names == 3);  // With "." and "..".
  }

  ScratchDirectory folder;
  std::string path = folder.write("x.safetensors", "old");
};

// Starts a save of 512 MiB, far more than it will get through, and interrupts it once under way.
Outcome interrupted_save(const std::string& path, thc_device* device,
                         void (*interrupt)(thc_progress*)) {
  const OwnedStorage storage = new_storage(THC_UINT8, 4 << 20, device);
  fill<char>(storage, 1);
  const thc_tensor tensor = shaped(storage, {4 << 20});
  std::vector<std::string> names(128);
  const std::vector<thc_named_tensor> tensors = numbered(tensor, names);
  const OwnedProgress progress = new_progress();
  std::atomic<bool> over{false};
  std::thread watcher([&] {
    while (!over && counts_of(progress)[0] == 0) std::this_thread::yield();
    if (!over) interrupt(progress);
  });
  Outcome outcome(save_all(path, tensors, {}, watched_by(progress)));
  over = true;
  watcher.join();
  return outcome;
}

}  // namespace

TEST_CASE("a saved npy file has the bytes that NumPy would write", "[files]") {
  const OldFile old;
  const OwnedStorage storage = storage_of<std::int16_t>(THC_INT16, {9, 1, 2, 3, 4, 9});
  const thc_tensor tensor = shaped(storage, {2, 2}, 1);
  ok(save_all(old.folder.file("x.NPY"), {{nullptr, &tensor}}));
  std::string dictionary = "{'descr': '<i2', 'fortran_order': False, 'shape': (2, 2), }";
  dictionary.resize(117, ' ');
  CHECK(read_file(old.folder.file("x.NPY")) ==
        npy_file(dictionary + '\n', raw_bytes<std::int16_t>({1, 2, 3, 4})));
}

TEST_CASE("safetensors keeps names, order and metadata, and aligns each tensor", "[files]") {
  const OldFile old;
  const OwnedStorage flags = storage_of<char>(THC_BOOL, {0, 7, 1});
  const OwnedStorage wide = storage_of<double>(THC_FLOAT64, {0.1}, get_device(0, THC_BACKEND_HOST));
  const std::vector<thc_tensor> tensors{shaped(flags, {3}), shaped(wide, {})};
  ok(save_all(old.path, {{"\"é\n", &tensors[0]}, {"", &tensors[1]}}, {{"by", "\\"}}));

  const OwnedFile file = open_file(old.path);
  CHECK(std::string(entry_of(file, 0).name) == "\"é\n");
  CHECK(contents<char>(LoadedTensor(file, 0).storage) == std::vector<char>{0, 1, 1});
  CHECK(contents<double>(LoadedTensor(file, 1).storage) == std::vector{0.1});
  CHECK(entry_of(file, 1).offset_bytes % 8 == 0);
  CHECK(std::string(result_of<thc_metadata>(thc_file_get_metadata, file, 0).value) == "\\");
}

TEST_CASE("a tensor of many chunks is converted on the way out and back", "[files]") {
  const OldFile old;
  std::vector<std::int32_t> values(3'000'001);
  std::iota(values.begin(), values.end(), -5);
  const OwnedProgress progress = new_progress();
  thc_file_options options = converting(THC_FILE_CONVERT_ALL, THC_INT64);
  options.progress = progress;
  ok(save_flat(old.path, storage_of(THC_INT32, values), options));
  CHECK(counts_of(progress) == Extents{24'000'008, 24'000'008});
  const LoadedTensor loaded(open_file(old.path), 0, converting(THC_FILE_CONVERT_ALL, THC_INT32));
  CHECK((contents<std::int32_t>(loaded.storage) == values));
}

TEST_CASE("small tensors are written together, in every format", "[files]") {
  const std::string key = "syscw:";
  SKIP_UNLESS(read_file("/proc/self/io").find(key) != std::string::npos,
              "this system does not count writes");
  const auto count_writes = [&] {
    const std::string counts = read_file("/proc/self/io");
    return std::stol(counts.substr(counts.find(key) + key.size()));
  };
  const ScratchDirectory folder;
  const std::string path = folder.file(GENERATE("x.safetensors", "x.npz", "x.t7"));
  const OwnedStorage storage = storage_of(THC_INT16, std::vector<std::int16_t>(1501, 7));
  const thc_tensor tensor = shaped(storage, {1501});
  std::vector<std::string> names(2000);
  const std::vector<thc_named_tensor> tensors = numbered(tensor, names);
  const long writes = count_writes();
  ok(save_all(path, tensors));
  CHECK(count_writes() - writes < 100);
  CHECK(contents<std::int16_t>(LoadedTensor(open_file(path), 1999).storage) ==
        contents<std::int16_t>(storage));
}

TEST_CASE("npy takes bfloat16 only if it is converted", "[files]") {
  const OldFile old;
  const std::string path = old.folder.file("x.npy");
  const OwnedStorage storage = storage_of<std::uint16_t>(THC_BFLOAT16, {0x3FC0});
  CHECK_FAILS(save_flat(path, storage), THC_ERROR_UNSUPPORTED, "bfloat16", "convert");
  old.check_untouched();
  ok(save_flat(path, storage, converting(THC_FILE_CONVERT_FLOATS, THC_FLOAT32)));
  CHECK(contents<float>(LoadedTensor(open_file(path)).storage) == std::vector{1.5F});
}

TEST_CASE("a save with bad arguments names them and changes nothing", "[files]") {
  const OldFile old;
  const OwnedStorage storage = storage_of<char>(THC_INT8, {1, 2});
  const thc_tensor good = shaped(storage, {2});
  const thc_tensor too_long = shaped(storage, {3});
  constexpr thc_error_code invalid = THC_ERROR_INVALID_ARGUMENT;
  CHECK_FAILS(save_all(old.path, {{"a", &good}, {"a", &good}}), invalid, "\"a\" appears twice");
  CHECK_FAILS(save_all(old.path, {{"__metadata__", &good}}), invalid, "reserves");
  CHECK_FAILS(save_all(old.path, {{"\xff", &good}}), invalid, "tensor 0 is not UTF-8");
  CHECK_FAILS(save_all(old.path, {{nullptr, &good}}), invalid, "name is NULL");
  CHECK_FAILS(save_all(old.path, {{"a", nullptr}}), invalid, "tensor is NULL");
  CHECK_FAILS(save_all(old.path, {}, {{"key", nullptr}}), invalid, "value is NULL");
  CHECK_FAILS(save_all(old.path, {{"a", &too_long}}), THC_ERROR_OUT_OF_RANGE, "3");
  CHECK_FAILS(save_all(old.folder.file("x.npy"), {}), invalid, "holds 1 tensor");
  CHECK_FAILS(save_flat(old.folder.file("x.h5"), storage), invalid, "give a format");
  CHECK_FAILS(save_flat(old.folder.file("x.pt"), storage), THC_ERROR_UNSUPPORTED, "safetensors");
  CHECK_FAILS(save_flat(old.folder.file("no/x.npy"), storage), THC_ERROR_IO, "No such file");
  CHECK_FAILS(thc_file_save(old.folder.path().c_str(), THC_FILE_FORMAT_SAFETENSORS, nullptr, 0,
                            nullptr, 0, nullptr),
              THC_ERROR_IO, "a directory");
  old.check_untouched();
}

TEST_CASE("a save follows links, and keeps the old file's mode", "[files]") {
  const OldFile old;
  const OwnedStorage storage = storage_of<char>(THC_INT8, {5});
  const std::string target = GENERATE("x.safetensors", "yet-to-be-made");
  const std::string link = old.folder.file("link.npy");
  REQUIRE(symlink(target.c_str(), link.c_str()) == 0);
  REQUIRE(chmod(old.path.c_str(), 0741) == 0);
  ok(save_flat(link, storage));
  struct stat status {};
  CHECK((lstat(link.c_str(), &status) == 0 && S_ISLNK(status.st_mode)));
  CHECK((stat(old.path.c_str(), &status) == 0 && (status.st_mode & 0777) == 0741));
  CHECK(entry_of(open_file(old.folder.file(target))).type == THC_INT8);
}

TEST_CASE("a save that has no room leaves the old file whole", "[files]") {
  const OldFile old;
  CHECK_CHILD(run_forked([&] {
    const OwnedStorage storage = new_storage(THC_UINT8, 1 << 20, get_device(0, THC_BACKEND_HOST));
    const rlimit little{1 << 16, 1 << 16};
    setrlimit(RLIMIT_FSIZE, &little);
    const Outcome outcome(save_flat(old.path, storage));
    return outcome.code == THC_ERROR_IO && outcome.says("limit is 65536");
  }));
  old.check_untouched();
}

TEST_CASE("a save whose writes fail part way leaves the old file whole", "[files]") {
  const OldFile old;
  CHECK_CHILD(run_forked([&] {
    std::signal(SIGXFSZ, SIG_IGN);
    const Outcome outcome =
        interrupted_save(old.path, get_device(0, THC_BACKEND_HOST), [](thc_progress*) {
          const rlimit little{1 << 16, 1 << 16};
          setrlimit(RLIMIT_FSIZE, &little);
        });
    return outcome.code == THC_ERROR_IO && outcome.says("unable to write");
  }));
  old.check_untouched();
}

TEST_CASE("a save that another thread cancels leaves the old file whole", "[files]") {
  const OldFile old;
  const Outcome outcome = interrupted_save(old.path, get_device(), thc_progress_cancel);
  CAPTURE(outcome.message);
  CHECK(outcome.code == THC_ERROR_CANCELLED);
  old.check_untouched();
}

TEST_CASE("a kill during a save leaves the old file whole, and nothing else", "[files]") {
  const OldFile old;
  const ChildResult child = run_forked([&] {
    interrupted_save(old.path, get_device(0, THC_BACKEND_HOST),
                     [](thc_progress*) { kill(getpid(), SIGKILL); });
    return false;
  });
  CHECK(child.status == 128 + SIGKILL);
  CHECK(read_file(old.path) == "old");
  const int nameless = open(old.folder.path().c_str(), O_TMPFILE | O_WRONLY, 0600);
  SKIP_UNLESS(nameless >= 0, "this file system has no nameless files");
  close(nameless);
  old.check_untouched();
}
