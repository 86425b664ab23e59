#include "formats/tensor_file.hpp"

#include <filesystem>
#include <optional>
#include <set>
#include <unordered_map>

#include "base/error.hpp"
#include "formats/shards.hpp"

namespace thc {

TensorFile::TensorFile(const std::string& path) : path_(path) {
  std::error_code ignored;
  const std::string model =
      std::filesystem::is_directory(path, ignored) ? formats::shards::model_in(path) : path;
  header_ = add_file(model);
  const std::optional<formats::Metadata> weight_map = std::move(header_.weight_map);
  if (weight_map) header_ = join_shards(model, *weight_map);
  names_ = {header_.entries, &formats::Entry::name};
  if (const auto name = names_.repeated_name()) {
    fail(ErrorCode::format, "unable to read <{}>: the name {} appears twice{}", model,
         formats::quote(*name), weight_map ? " in its shards" : "");
  }
  if (weight_map) require_listed(model, *weight_map);
}

formats::Header TensorFile::add_file(const std::string& path) {
  formats::OpenFile& file = files_.emplace_back(path);
  file.open_to_read();
  return file.naming_it([&] { return formats::read_header(file.source()); });
}

// The shards' tensors come in the order of the shards' names. One that the index lacks is kept.
formats::Header TensorFile::join_shards(const std::string& index,
                                        const formats::Metadata& weight_map) {
  std::unordered_map<std::string_view, std::string_view> shard_of(weight_map.begin(),
                                                                  weight_map.end());
  std::set<std::string_view> shards;
  for (const auto& pair : weight_map) shards.insert(pair.second);
  if (shards.size() > formats::shards::max_shards) {
    fail(ErrorCode::format, "unable to read <{}>: it names {} shards; the limit is {}", index,
         shards.size(), formats::shards::max_shards);
  }

  formats::Header joined{formats::Format::safetensors};
  std::set<std::string> keys;
  for (const std::string_view shard : shards) {
    formats::Header header = add_file(std::filesystem::path(index).parent_path() / shard);
    joined.format = header.format;
    for (formats::Entry& entry : header.entries) {
      const auto listed = shard_of.find(entry.name);
      if (listed != shard_of.end() && listed->second != shard) continue;
      entry.file = files_.size() - 1;
      joined.entries.push_back(std::move(entry));
    }
    for (auto& pair : header.metadata) {
      if (keys.insert(pair.first).second) joined.metadata.push_back(std::move(pair));
    }
  }
  return joined;
}

void TensorFile::require_listed(const std::string& index,
                                const formats::Metadata& weight_map) const {
  for (const auto& [name, shard] : weight_map) {
    if (names_.find(name)) continue;
    fail(ErrorCode::format,
         "unable to read <{}>: it puts the tensor {} in the shard {}, which lacks it", index,
         formats::quote(name), formats::quote(shard));
  }
}

bool TensorFile::can_map(const formats::Entry& entry) const {
  return entry.is_row_major() && !entry.swapped && !entry.deflated &&
         file_of(entry).path() == path_;
}

std::size_t TensorFile::find(std::string_view name) const {
  const auto found = names_.find(name);
  if (!found) {
    fail(ErrorCode::out_of_range, "none of the {} tensors of <{}> is named {}",
         header_.entries.size(), path_, formats::quote(name));
  }
  return *found;
}

}  // namespace thc
