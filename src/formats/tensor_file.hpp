#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include "formats/header.hpp"
#include "formats/name_index.hpp"
#include "formats/open_file.hpp"

namespace thc {

// An open file of tensors, or the shards of a model, with the headers checked. It never changes.
class TensorFile {
 public:
  // `path` is a file, an index of shards, or a folder with one model.
  explicit TensorFile(const std::string& path);

  const std::string& path() const noexcept { return path_; }
  const formats::Header& header() const noexcept { return header_; }
  const formats::OpenFile& file_of(const formats::Entry& entry) const { return files_[entry.file]; }
  // Whether the entry's elements lie as a storage's do, at its offset in the file at `path`.
  bool can_map(const formats::Entry& entry) const;
  // Fails if no entry has the name.
  std::size_t find(std::string_view name) const;

 private:
  formats::Header add_file(const std::string& path);
  formats::Header join_shards(const std::string& index, const formats::Metadata& weight_map);
  void require_listed(const std::string& index, const formats::Metadata& weight_map) const;

  std::string path_;
  std::deque<formats::OpenFile> files_;
  formats::Header header_{};
  formats::NameIndex names_;
};

}  // namespace thc
