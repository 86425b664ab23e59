#pragma once

#include <string>
#include <string_view>

#include "formats/header.hpp"

// Models in Hugging Face's layout: a folder of shards, and a JSON index whose "weight_map" names
// the shard of each tensor.
namespace thc::formats::shards {

inline constexpr std::size_t max_shards = 4096;

bool starts_index(std::string_view start);
// Returns a header with only a weight map, whose shard names cannot lead out of the index's folder.
Header read_index(const Source& source);

// Returns the path of the one index or model in a folder.
std::string model_in(const std::string& folder);

}  // namespace thc::formats::shards
