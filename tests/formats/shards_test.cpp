#include <filesystem>

#include "formats/files.hpp"

using namespace thc::test;

namespace {

std::string one_byte_named(const std::string& name) {
  return safetensors_file(R"({"__metadata__":{"format":"pt"},")" + name +
                              R"(":{"dtype":"U8","shape":[1],"data_offsets":[0,1]}})",
                          name);
}

// A model of two shards, laid out as in Hugging Face's cache.
struct CachedModel {
  CachedModel() {
    write_index("b.safetensors");
    folder.write("model/config.json", "{}");
    for (const std::string name : {"a", "b"}) {
      folder.write("blobs/" + name, one_byte_named(name));
      std::filesystem::create_symlink("../blobs/" + name,
                                      std::filesystem::path(model) / (name + ".safetensors"));
    }
    std::filesystem::create_symlink("../blobs/index", model + "/model.safetensors.index.json");
  }

  void write_index(const std::string& second_shard) const {
    folder.write("blobs/index",
                 R"({"weight_map":{"a":"a.safetensors","b":")" + second_shard + "\"}}");
  }

  ScratchDirectory folder;
  std::string model = folder.file("model");
};

}  // namespace

TEST_CASE_METHOD(CachedModel, "shards open as one file, through symbolic links", "[files]") {
  const OwnedFile file = open_file(model + GENERATE("", "/", "/model.safetensors.index.json"));
  const auto info = result_of<thc_file_info>(thc_file_get_info, file);
  CHECK(Extents{info.tensor_count, info.metadata_count} == Extents{2, 1});
  CHECK(contents<char>(LoadedTensor(file, 1).storage) == std::vector{'b'});
  CHECK(entry_of(file, 1).offset_bytes == -1);
}

TEST_CASE_METHOD(CachedModel, "a missing shard or tensor is named", "[files]") {
  write_index("absent.safetensors");
  CHECK_FAILS(try_open(model), THC_ERROR_IO, "absent.safetensors", "No such file");
  write_index("a.safetensors");
  CHECK_FAILS(try_open(model), THC_ERROR_FORMAT, "\"b\"", "\"a.safetensors\", which lacks it");
}

TEST_CASE_METHOD(CachedModel, "a tensor that two shards hold must be in the index", "[files]") {
  for (const std::string name : {"a", "b"}) {
    folder.write(
        "blobs/" + name,
        safetensors_file(R"({"x":{"dtype":"U8","shape":[1],"data_offsets":[0,1]},")" + name +
                             R"(":{"dtype":"U8","shape":[1],"data_offsets":[1,2]}})",
                         name + name));
  }
  CHECK_FAILS(try_open(model), THC_ERROR_FORMAT, "\"x\" appears twice in its shards");
  folder.write("blobs/index",
               R"({"weight_map":{"a":"a.safetensors","b":"b.safetensors","x":"./b.safetensors"}})");
  const OwnedFile file = open_file(model);
  CHECK(contents<char>(
            LoadedTensor(file, result_of<std::int64_t>(thc_file_find, file, "x")).storage) ==
        std::vector{'b'});
}

TEST_CASE_METHOD(CachedModel, "a shard's name cannot lead out of the folder", "[files]") {
  for (const std::string& name : {std::string("../blobs/b"), folder.file("blobs/b")}) {
    write_index(name);
    CHECK_FAILS(try_open(model), THC_ERROR_FORMAT, "not a path inside its folder");
  }
}

TEST_CASE("a folder with no index opens only if it holds one whole model", "[files]") {
  const ScratchDirectory folder;
  folder.write("one/model.safetensors", one_byte_named("a"));
  folder.write("one/._model.safetensors", "attributes");
  CHECK(entry_of(open_file(folder.file("one"))).name == std::string("a"));
  folder.write("one/other.safetensors", one_byte_named("b"));
  CHECK_FAILS(try_open(folder.file("one")), THC_ERROR_IO, "several models", "other.safetensors");
  folder.write("part/model-00001-of-00002.safetensors", one_byte_named("a"));
  CHECK_FAILS(try_open(folder.file("part")), THC_ERROR_IO, "no .safetensors.index.json");
}
