#include "formats/shards.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <vector>

#include "formats/json.hpp"

namespace thc::formats::shards {
namespace {

// The names that a folder's model may have, the preferred first.
constexpr std::array<std::string_view, 4> model_suffixes{".safetensors.index.json", ".safetensors",
                                                         ".bin.index.json", "pytorch_model.bin"};

bool stays_inside(const std::string& name) {
  return !name.empty() && name.front() != '/' && name.find('\0') == std::string::npos &&
         ('/' + name + '/').find("/../") == std::string::npos;
}

class IndexBuilder final : public json::Visitor {
 public:
  void visit(int depth, const std::string& key, const json::Value& value) override {
    if (depth == 1) {
      in_map_ = key == "weight_map" && value.kind == json::Value::Kind::object;
      if (in_map_) header.weight_map.emplace();
    } else if (in_map_) {
      const std::string shard(value.text);
      if (!stays_inside(shard)) {
        fail(ErrorCode::format,
             "its index gives {} the shard {}, which is not a path inside its folder", quote(key),
             quote(shard));
      }
      if (header.weight_map->size() == max_tensors) {
        fail(ErrorCode::format, "it passes the limit of {} tensors", max_tensors);
      }
      // One spelling for each shard, so that none is read twice.
      header.weight_map->emplace_back(key, std::filesystem::path(shard).lexically_normal());
    }
  }

  Header header{Format::safetensors};

 private:
  bool in_map_ = false;
};

std::vector<std::string> visible_names(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (std::filesystem::directory_iterator each(folder, error), end; !error && each != end;
       each.increment(error)) {
    std::string name = each->path().filename();
    if (!name.starts_with('.')) names.push_back(std::move(name));
  }
  if (error) fail(errno_code(error.value()), "unable to list <{}>: {}", folder, error.message());
  std::sort(names.begin(), names.end());
  return names;
}

// Whether the name is like model-00002-of-00006.safetensors.
bool is_one_of_several(const std::string& name) {
  return name.find("-of-0") != std::string::npos && name.find("-of-00001.") == std::string::npos;
}

}  // namespace

bool starts_index(std::string_view start) {
  const std::size_t first = start.find_first_not_of("\xef\xbb\xbf \t\r\n");
  return first != std::string_view::npos && start[first] == '{' &&
         start.find('\0') == std::string_view::npos;
}

Header read_index(const Source& source) {
  if (source.size > max_text_bytes) {
    fail(ErrorCode::format, "it is JSON text of {} bytes; the limit for an index of shards is {}",
         source.size, max_text_bytes);
  }
  IndexBuilder builder;
  json::walk(source.take(0, source.size, "the index"), builder,
             "it is JSON text that is truncated or damaged");
  if (!builder.header.weight_map) {
    fail(ErrorCode::format,
         "it is JSON text with no \"weight_map\", such as a server's error or a model's "
         "configuration");
  }
  return std::move(builder.header);
}

std::string model_in(const std::string& folder) {
  const std::vector<std::string> names = visible_names(folder);
  for (const std::string_view suffix : model_suffixes) {
    const auto matches = [suffix](const std::string& name) { return name.ends_with(suffix); };
    const auto first = std::find_if(names.begin(), names.end(), matches);
    if (first == names.end()) continue;
    if (is_one_of_several(*first)) {
      fail(ErrorCode::io,
           "unable to open <{}>: it has the shard {}, but no .safetensors.index.json", folder,
           quote(*first));
    }
    if (const auto second = std::find_if(first + 1, names.end(), matches); second != names.end()) {
      fail(ErrorCode::io,
           "unable to open <{}>: it holds several models, such as {} and {}: name one", folder,
           quote(*first), quote(*second));
    }
    return std::filesystem::path(folder) / *first;
  }
  fail(
      ErrorCode::io,
      "unable to open <{}>: it is a directory with no index of shards, no .safetensors file and no "
      "pytorch_model.bin",
      folder);
}

}  // namespace thc::formats::shards
