#pragma once

#include <string>
#include <vector>

#include "formats/header.hpp"
#include "formats/options.hpp"
#include "storage/tensor.hpp"

namespace thc::formats {

struct NamedTensor {
  std::string name;
  Tensor tensor;
};

struct Contents {
  Format format;
  std::vector<NamedTensor> tensors;
  Metadata metadata;
};

// Replaces the file whole, or changes nothing: see Replacement.
void save(const std::string& path, const Contents& contents, const Options& options);

}  // namespace thc::formats
