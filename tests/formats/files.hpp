#pragma once

#include "formats/samples.hpp"
#include "support/native.hpp"
#include "support/scratch_directory.hpp"

namespace thc::test {

using OwnedFile = Owned<thc_file, thc_file_release>;
using OwnedProgress = Owned<thc_progress, thc_progress_release>;
using Extents = std::vector<std::int64_t>;

inline OwnedFile open_file(const std::string& path) {
  return OwnedFile(result_of<thc_file*>(thc_file_open, path.c_str()));
}
// For an open that is meant to fail.
inline thc_error* try_open(const std::string& path) {
  thc_file* file = nullptr;
  thc_error* error = thc_file_open(path.c_str(), &file);
  thc_file_release(file);
  return error;
}
// The file has no name by the time it is returned.
inline OwnedFile file_holding(const std::string& content) {
  return open_file(ScratchDirectory().write("file", content));
}
inline thc_file_entry entry_of(thc_file* file, std::int64_t index = 0) {
  return result_of<thc_file_entry>(thc_file_get_entry, file, index);
}

inline thc_file_options converting(thc_file_convert convert, thc_element_type type) {
  return {sizeof(thc_file_options), convert, type, 0, nullptr, nullptr};
}
inline thc_file_options watched_by(thc_progress* progress) {
  return {sizeof(thc_file_options), 0, 0, 0, nullptr, progress};
}
inline OwnedProgress new_progress() {
  return OwnedProgress(result_of<thc_progress*>(thc_progress_new));
}
// Bytes done, and the total.
inline Extents counts_of(thc_progress* progress) {
  Extents counts(2);
  ok(thc_progress_get(progress, &counts[0], &counts[1]));
  return counts;
}

struct LoadedTensor {
  explicit LoadedTensor(thc_file* file, std::int64_t index = 0,
                        const thc_file_options& options = watched_by(nullptr))
      : tensor(result_of<thc_tensor>(thc_file_load, file, index, get_device(), &options)),
        storage(tensor.storage),
        shape(tensor.shape, tensor.shape + tensor.rank) {}

  thc_tensor tensor;
  OwnedStorage storage;
  Extents shape;
};

// For a load that is meant to fail.
inline thc_error* try_load(thc_file* file, std::int64_t index = 0,
                           const thc_file_options& options = watched_by(nullptr)) {
  thc_tensor tensor{sizeof tensor, 0, nullptr, 0, {}};
  thc_error* error = thc_file_load(file, index, get_device(), &options, &tensor);
  thc_storage_release(tensor.storage);
  return error;
}

}  // namespace thc::test
