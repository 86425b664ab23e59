#pragma once

#include <span>
#include <vector>

#include "formats/options.hpp"
#include "formats/tensor_file.hpp"
#include "storage/storage.hpp"

namespace thc::formats {

// Returns a new storage for each of these entries of the file, or null for one that the options
// cannot load. The storages are on the device of the options' stream, which is not null.
std::vector<storage::Owned> load(const TensorFile& file, std::span<const Entry> entries,
                                 const Options& options);

}  // namespace thc::formats
