#include "formats/tensor_file.hpp"

#include <filesystem>
#include <set>

#include "base/error.hpp"
#include "formats/shards.hpp"

namespace thc {

TensorFile::TensorFile(const std::string& path) : path_(path) {
  std::error_code ignored;
  const std::string model =
      std::filesystem::is_directory(path, ignored) ? formats::shards::model_in(path) : path;
  header_ = add_file(model);
  if (header_.weight_map) header_ = join_shards(model, *header_.weight_map);
  indices_.reserve(header_.entries.size());
  for (const formats::Entry& entry : header_.entries) indices_.emplace(entry.name, indices_.size());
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
  std::set<std::string> names;
  std::set<std::string> keys;
  for (const std::string_view shard : shards) {
    formats::Header header = add_file(std::filesystem::path(index).parent_path() / shard);
    joined.format = header.format;
    for (formats::Entry& entry : header.entries) {
      const auto listed = shard_of.find(entry.name);
      if ((listed != shard_of.end() && listed->second != shard) ||
          !names.insert(entry.name).second) {
        continue;
      }
      entry.file = files_.size() - 1;
      joined.entries.push_back(std::move(entry));
    }
    for (auto& pair : header.metadata) {
      if (keys.insert(pair.first).second) joined.metadata.push_back(std::move(pair));
    }
  }
  for (const auto& [name, shard] : weight_map) {
    if (names.contains(name)) continue;
    fail(ErrorCode::format,
         "unable to read <{}>: it puts the tensor {} in the shard {}, which lacks it", index,
         formats::quote(name), formats::quote(shard));
  }
  return joined;
}

bool TensorFile::can_map(const formats::Entry& entry) const {
  return entry.is_row_major() && !entry.swapped && !entry.deflated &&
         file_of(entry).path() == path_;
}

std::size_t TensorFile::find(std::string_view name) const {
  const auto found = indices_.find(name);
  if (found == indices_.end()) {
    fail(ErrorCode::out_of_range, "none of the {} tensors of <{}> is named {}", indices_.size(),
         path_, formats::quote(name));
  }
  return found->second;
}

}  // namespace thc
