#pragma once

#include <string_view>
#include <vector>

#include "formats/header.hpp"
#include "formats/zip.hpp"

// What torch.save writes: a pickle whose tensors refer to storages by key. In a zip archive each
// storage is a member; in the legacy format the storages follow the pickle.
namespace thc::formats::pytorch {

bool is_archive(const std::vector<zip::Member>& members);
Header read_archive(const Source& archive, const std::vector<zip::Member>& members);

bool starts_legacy(std::string_view start);
Header read_legacy(const Source& source);

}  // namespace thc::formats::pytorch
