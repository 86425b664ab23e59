#include <unistd.h>

#include <fstream>
#include <numeric>

#include "formats/files.hpp"

using namespace thc::test;

namespace {

// Element n of the row-major order holds n.
std::vector<std::int32_t> column_major_numbers(const Extents& shape) {
  std::vector<std::int32_t> values{0};
  std::int64_t step = std::accumulate(shape.begin(), shape.end(), 1L, std::multiplies<>());
  for (const std::int64_t extent : shape) {
    step /= extent;
    const std::size_t inner = values.size();
    values.resize(inner * extent);
    std::int32_t* at = values.data();
    for (std::size_t index = inner; index < values.size(); ++index) {
      at[index] = at[index - inner] + static_cast<std::int32_t>(step);
    }
  }
  return values;
}

void check_column_major(const Extents& shape) {
  std::string extents;
  for (const std::int64_t extent : shape) extents += std::to_string(extent) + ",";
  CAPTURE(extents);
  std::vector<std::int32_t> values = column_major_numbers(shape);
  const OwnedFile file =
      file_holding(npy_file(npy_dictionary("<i4", extents, "True"), raw_bytes(values)));
  const LoadedTensor loaded(file);
  std::iota(values.begin(), values.end(), 0);
  CHECK(loaded.shape == shape);
  CHECK((contents<std::int32_t>(loaded.storage) == values));
}

}  // namespace

TEST_CASE("npy headers of every version and writer load", "[files]") {
  const char version = GENERATE(1, 2, 3);
  const std::string dictionary =
      GENERATE(npy_dictionary("<i2", "1, 2"), npy_dictionary("int16", "1, 2"),
               npy_dictionary("=h", "1,2,", "True"),
               std::string(R"({"shape":(1,2),"fortran_order":False,"descr":"<i2"})"),
               std::string("{u'descr': u'<i2', 'fortran_order': False, 'shape': (1L, 2L)}  \n"));
  const std::string data = raw_bytes<std::int16_t>({-3, 300});
  const OwnedFile file = file_holding(npy_file(dictionary, data + "another array", version));
  CHECK(result_of<thc_file_info>(thc_file_get_info, file).format == THC_FILE_FORMAT_NPY);
  const LoadedTensor loaded(file);
  CHECK(info_of(loaded.storage).type == THC_INT16);
  CHECK(loaded.shape == Extents{1, 2});
  CHECK(contents<std::int16_t>(loaded.storage) == std::vector<std::int16_t>{-3, 300});
}

TEST_CASE("big-endian elements are swapped before they are converted", "[files]") {
  const OwnedFile file = file_holding(npy_file(npy_dictionary(">i2", "2,"), "\x01\x2c\xff\xfe"));
  CHECK(entry_of(file).offset_bytes == -1);
  thc_file_options options = converting(THC_FILE_CONVERT_ALL, THC_UINT8);
  CHECK(contents<char>(LoadedTensor(file, 0, options).storage) == std::vector<char>{'\xff', 0});
  options.conversion = THC_CONVERSION_TORCH7;
  CHECK(contents<char>(LoadedTensor(file, 0, options).storage) == std::vector<char>{44, '\xfe'});
}

TEST_CASE("Fortran order loads as row-major", "[files]") {
  check_column_major(GENERATE(Extents{2, 3}, Extents{5, 1, 7, 3}, Extents{1500, 301},
                              Extents{3, 100'003}, Extents(13, 2)));
}

TEST_CASE("Fortran order loads as row-major across many tiles", "[files][slow]") {
  check_column_major(GENERATE(Extents{1100, 9001}, Extents{3, 3'000'001}, Extents{3'000'001, 3},
                              Extents{7, 211, 3, 5, 1009}));
}

TEST_CASE("a safetensors file lists its tensors and metadata in the header's order", "[files]") {
  const OwnedFile file = file_holding(mixed_safetensors());
  const auto info = result_of<thc_file_info>(thc_file_get_info, file);
  CHECK(Extents{info.format, info.tensor_count, info.metadata_count} ==
        Extents{THC_FILE_FORMAT_SAFETENSORS, 4, 2});
  const auto pair = result_of<thc_metadata>(thc_file_get_metadata, file, 1);
  CHECK(std::string(pair.key) + pair.value == "名値");
  const thc_file_entry first = entry_of(file);
  CHECK(std::string(first.name) + first.stored_type == "wéBF16");
  CHECK(first.type == THC_BFLOAT16);
  CHECK(first.refusal == nullptr);
  CHECK(mixed_safetensors().substr(first.offset_bytes).size() == 4);

  const LoadedTensor step(file, result_of<std::int64_t>(thc_file_find, file, "step"));
  CHECK(step.shape.empty());
  CHECK(contents<std::int32_t>(step.storage) == std::vector{-7});
  CHECK(LoadedTensor(file, 3).shape == Extents{0, 3});
  std::int64_t index = 0;
  CHECK_FAILS(thc_file_find(file, "bias", &index), THC_ERROR_OUT_OF_RANGE, "4 tensors", "\"bias\"");
}

TEST_CASE("loading all can convert floats alone, which widens those of 8 bits", "[files]") {
  const OwnedFile file = file_holding(mixed_safetensors());
  CHECK(entry_of(file, 1).type == -1);
  CHECK_FAILS(try_load(file, 1), THC_ERROR_FORMAT, "\"tiny\"", "8-bit floats", "F8_E4M3");

  const OwnedStream stream = new_stream();
  thc_file_options options = converting(THC_FILE_CONVERT_FLOATS, THC_FLOAT32);
  options.stream = stream;
  std::vector<thc_storage*> raw(4);
  CHECK_FAILS(thc_file_load_all(file, get_device(), &options, raw.data(), 3),
              THC_ERROR_INVALID_ARGUMENT, "count is 3", "4 tensors");
  ok(thc_file_load_all(file, get_device(), &options, raw.data(), 4));
  const std::vector<OwnedStorage> storages(raw.begin(), raw.end());
  CHECK(contents<float>(storages[0]) == std::vector{1.5F, -2.0F});
  CHECK(contents<float>(storages[1]) == std::vector{1.875F});
  CHECK(info_of(storages[2]).type == THC_INT32);
  CHECK(info_of(storages[3]).size == 0);
}

TEST_CASE("a header length that looks like another format's signature is still read", "[files]") {
  std::string json = R"({"__metadata__":null})";
  json.resize(GENERATE(0x0280, 0x8B1F, 0x4B50, 0x3C, 0x7B), ' ');
  const OwnedFile file = file_holding(safetensors_file(json));
  CHECK(result_of<thc_file_info>(thc_file_get_info, file).format == THC_FILE_FORMAT_SAFETENSORS);
}

TEST_CASE("a load with bad arguments names them", "[files]") {
  const OwnedFile file = file_holding(mixed_safetensors());
  CHECK_FAILS(try_load(file, 4), THC_ERROR_OUT_OF_RANGE, "index is 4", "4 tensors");
  CHECK_FAILS(try_load(file, -1), THC_ERROR_OUT_OF_RANGE, "index is -1");
  CHECK_FAILS(try_load(file, 0, converting(THC_FILE_CONVERT_ALL, 13)), THC_ERROR_INVALID_ARGUMENT,
              "options.type", "13");
  CHECK_FAILS(try_load(file, 0, converting(THC_FILE_CONVERT_NONE, THC_FLOAT32)),
              THC_ERROR_INVALID_ARGUMENT, "options.convert");
}

TEST_CASE("a file that is cut short while open is an error, and no memory is kept", "[files]") {
  const ScratchDirectory folder;
  const std::string path =
      folder.write("x", npy_file(npy_dictionary("|u1", "8000000,"), std::string(8'000'000, 'x')));
  const OwnedFile file = open_file(path);
  REQUIRE(truncate(path.c_str(), 5'000'000) == 0);
  const std::int64_t live = memory_of().live_bytes;
  CHECK_FAILS(try_load(file), THC_ERROR_IO, "truncated while open");
  CHECK(memory_of().live_bytes == live);
}

TEST_CASE("a progress adds up its loads, and stops them once cancelled", "[files]") {
  const OwnedFile file = file_holding(mixed_safetensors());
  const OwnedProgress progress = new_progress();
  ok(try_load(file, 0, watched_by(progress)));
  ok(try_load(file, 2, watched_by(progress)));
  CHECK(counts_of(progress) == Extents{8, 8});
  thc_progress_cancel(progress);
  CHECK_FAILS(try_load(file, 0, watched_by(progress)), THC_ERROR_CANCELLED, "cancelled");
}

TEST_CASE("tensors past 4 GiB load and map", "[files]") {
  const ScratchDirectory folder;
  const std::string path = folder.write(
      "sparse", safetensors_file(
                    R"({"a":{"dtype":"U8","shape":[5000000000],"data_offsets":[0,5000000000]},)"
                    R"("b":{"dtype":"U8","shape":[2],"data_offsets":[5000000000,5000000002]}})"));
  std::fstream(path).seekp(5'000'000'000, std::ios::end) << "hi";
  const OwnedFile file = open_file(path);
  CHECK(contents<char>(LoadedTensor(file, 1).storage) == std::vector{'h', 'i'});
  const OwnedStorage mapped(result_of<thc_storage*>(thc_storage_map, get_device(), THC_UINT8,
                                                    path.c_str(), entry_of(file, 1).offset_bytes,
                                                    THC_MAP_TO_END, 0, nullptr));
  CHECK(contents<char>(mapped) == std::vector{'h', 'i'});
}

TEST_CASE("a tensor of more than 4 GiB loads whole", "[files][large]") {
  SKIP_UNLESS(info_of(get_device()).backend != THC_BACKEND_OPENCL, "OpenCL limits one allocation");
  const ScratchDirectory folder;
  const std::string path = folder.write("sparse", npy_file(npy_dictionary("|u1", "4300000001,")));
  std::fstream(path).seekp(4'300'000'000, std::ios::end) << '!';
  char last = 0;
  ok(thc_storage_read(LoadedTensor(open_file(path)).storage, 4'300'000'000, 1, &last, nullptr));
  CHECK(last == '!');
}

TEST_CASE("many tensors of mixed sizes load side by side, converted", "[files]") {
  constexpr int count = 60;
  const auto values_of = [](int tensor) {
    std::vector<std::int16_t> values(tensor % 20 == 0 ? 1'200'000 : tensor * tensor * 150);
    for (std::size_t at = 0; at < values.size(); ++at) {
      values[at] = static_cast<std::int16_t>(at % 9973 + tensor);
    }
    return values;
  };
  std::string header = "{";
  std::string data;
  for (int tensor = 0; tensor < count; ++tensor) {
    const std::vector<std::int16_t> values = values_of(tensor);
    header += '"' + std::to_string(tensor) + R"(":{"dtype":"I16","shape":[)" +
              std::to_string(values.size()) + R"(],"data_offsets":[)" +
              std::to_string(data.size()) + ',';
    data.append(reinterpret_cast<const char*>(values.data()), 2 * values.size());
    header += std::to_string(data.size()) + (tensor + 1 < count ? "]}," : "]}}");
  }
  const OwnedFile file = file_holding(safetensors_file(header, data));
  const thc_file_options options = converting(THC_FILE_CONVERT_ALL, THC_INT32);
  // Holes in the pool break the storages into many runs.
  std::vector<OwnedStorage> obstacles(GENERATE(0, 40));
  for (OwnedStorage& each : obstacles) each = new_storage(THC_UINT8, 700'000);
  for (std::size_t at = 0; at < obstacles.size(); at += 2) obstacles[at].reset();
  std::vector<thc_storage*> storages(count);
  ok(thc_file_load_all(file, get_device(), &options, storages.data(), count));
  for (int tensor = 0; tensor < count; ++tensor) {
    const std::vector<std::int16_t> values = values_of(tensor);
    const std::vector<std::int32_t> loaded = contents<std::int32_t>(OwnedStorage(storages[tensor]));
    CHECK(std::equal(loaded.begin(), loaded.end(), values.begin(), values.end()));
  }
}
