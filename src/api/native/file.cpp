#include <algorithm>
#include <limits>

#include "api/native/boundary.hpp"
#include "api/native/calls.hpp"
#include "api/native/storage.hpp"
#include "api/native/tensor.hpp"
#include "formats/load.hpp"
#include "formats/save.hpp"

namespace thc::native {
namespace {

static_assert(static_cast<int>(formats::Format::npy) == THC_FILE_FORMAT_NPY);
static_assert(static_cast<int>(formats::Format::safetensors) == THC_FILE_FORMAT_SAFETENSORS);
static_assert(static_cast<int>(formats::Format::t7) == THC_FILE_FORMAT_T7);
static_assert(static_cast<int>(formats::Convert::all) == THC_FILE_CONVERT_ALL);
static_assert(static_cast<int>(formats::Convert::floats) == THC_FILE_CONVERT_FLOATS);

template <class Item>
const Item& numbered(const std::vector<Item>& items, int64_t index, const char* what) {
  if (static_cast<std::size_t>(index) >= items.size()) {
    fail(ErrorCode::out_of_range, "index is {}; the file has {} {}", index, items.size(), what);
  }
  return items[static_cast<std::size_t>(index)];
}

template <class Item>
std::span<Item> callers_array(Item* items, const char* name, int64_t count,
                              const char* count_name) {
  require_between(count, count_name, 0, std::numeric_limits<int32_t>::max());
  require_pointer(items != nullptr || count == 0, name);
  return {items, static_cast<std::size_t>(count)};
}

const char* callers_text(const char* given, const char* name) {
  require_pointer(given != nullptr, name);
  return given;
}

// `unwatched` stands in for a missing progress.
formats::Options file_options(const thc_file_options& options, Progress& unwatched) {
  require_between(options.convert, "options.convert", THC_FILE_CONVERT_NONE,
                  THC_FILE_CONVERT_FLOATS);
  require_between(options.type, "options.type", 0, element_type_count - 1);
  require_between(options.conversion, "options.conversion", 0, THC_CONVERSION_CHECKED);
  if (options.convert == THC_FILE_CONVERT_NONE && options.type != 0) {
    fail(ErrorCode::invalid_argument, "options.type is set, but options.convert is not");
  }
  auto* stream = reinterpret_cast<Stream*>(options.stream);
  require_live(stream, "options.stream");
  return {static_cast<formats::Convert>(options.convert), static_cast<ElementType>(options.type),
          static_cast<Conversion>(options.conversion), stream,
          options.progress != nullptr ? *reinterpret_cast<Progress*>(options.progress) : unwatched};
}

std::vector<storage::Owned> load_entries(const TensorFile& file,
                                         std::span<const formats::Entry> entries, Device& device,
                                         const thc_file_options& given) {
  Progress unwatched;
  formats::Options options = file_options(given, unwatched);
  options.stream = &stream_on(device, options.stream);
  return formats::load(file, entries, options);
}

formats::Format format_to_save(thc_file_format format, std::string_view path) {
  if (format != THC_FILE_FORMAT_BY_SUFFIX) return static_cast<formats::Format>(format);
  std::string suffix(path.substr(std::min(path.rfind('.'), path.size())));
  for (char& letter : suffix) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  if (suffix == ".npy") return formats::Format::npy;
  if (suffix == ".safetensors") return formats::Format::safetensors;
  if (suffix == ".npz") return formats::Format::npz;
  if (suffix == ".t7") return formats::Format::t7;
  if (suffix == ".pt" || suffix == ".pth") return formats::Format::pytorch;
  fail(ErrorCode::invalid_argument,
       "<{}> ends in none of .npy, .npz, .safetensors and .t7: give a format", path);
}

}  // namespace

void file_open(const char* path, TensorFile*& file) { file = new TensorFile(path); }

void file_release(TensorFile* file) noexcept { delete file; }

void file_get_info(TensorFile& file, thc_file_info& info) {
  info.format = static_cast<thc_file_format>(file.header().format);
  info.tensor_count = std::ssize(file.header().entries);
  info.metadata_count = std::ssize(file.header().metadata);
}

void file_get_entry(TensorFile& file, int64_t index, thc_file_entry& entry) {
  const formats::Entry& found = numbered(file.header().entries, index, "tensors");
  const bool refused = !found.refusal.empty();
  entry.type = refused ? -1 : static_cast<thc_element_type>(found.type);
  entry.name = found.name.c_str();
  entry.stored_type = found.stored_type.c_str();
  entry.refusal = refused ? found.refusal.c_str() : nullptr;
  entry.offset_bytes = file.can_map(found) ? static_cast<int64_t>(found.offset) : -1;
  entry.bytes = static_cast<int64_t>(found.bytes);
  entry.rank = static_cast<int32_t>(found.shape.size());
  std::copy(found.shape.begin(), found.shape.end(), entry.shape);
}

void file_get_metadata(TensorFile& file, int64_t index, thc_metadata& metadata) {
  const auto& pair = numbered(file.header().metadata, index, "pairs of metadata");
  metadata = {pair.first.c_str(), pair.second.c_str()};
}

void file_find(TensorFile& file, const char* name, int64_t& index) {
  index = static_cast<int64_t>(file.find(name));
}

void file_load(TensorFile& file, int64_t index, Device& device, const thc_file_options& options,
               thc_tensor& tensor) {
  const formats::Entry& entry = numbered(file.header().entries, index, "tensors");
  std::vector<storage::Owned> loaded = load_entries(file, {&entry, 1}, device, options);
  if (!loaded[0]) {
    fail(ErrorCode::format, "unable to load {} of <{}>: {}", formats::describe(entry), file.path(),
         entry.refusal);
  }
  describe_tensor(*loaded[0].release(), entry.shape, tensor);
}

void file_load_all(TensorFile& file, Device& device, const thc_file_options& options,
                   thc_storage** storages, int64_t count) {
  const std::vector<formats::Entry>& entries = file.header().entries;
  if (count != std::ssize(entries)) {
    fail(ErrorCode::invalid_argument, "count is {}; the file has {} tensors", count,
         entries.size());
  }
  require_pointer(storages != nullptr || count == 0, "storages");
  for (storage::Owned& each : load_entries(file, entries, device, options)) {
    *storages++ = reinterpret_cast<thc_storage*>(each.release());
  }
}

void file_save(const char* path, thc_file_format format, const thc_named_tensor* tensors,
               int64_t tensor_count, const thc_metadata* metadata, int64_t metadata_count,
               const thc_file_options& options) {
  formats::Contents contents{format_to_save(format, path), {}, {}};
  const bool has_names = contents.format != formats::Format::npy;
  for (const auto& each : callers_array(tensors, "tensors", tensor_count, "tensor_count")) {
    require_pointer(each.tensor != nullptr, "a tensor");
    contents.tensors.push_back({has_names ? callers_text(each.name, "a tensor's name") : "",
                                to_tensor(read_options(each.tensor, "a tensor"))});
  }
  for (const auto& pair : callers_array(metadata, "metadata", metadata_count, "metadata_count")) {
    contents.metadata.emplace_back(callers_text(pair.key, "a metadata key"),
                                   callers_text(pair.value, "a metadata value"));
  }
  Progress unwatched;
  formats::save(path, contents, file_options(options, unwatched));
}

}  // namespace thc::native
