#pragma once

#include <fstream>
#include <iterator>
#include <stdexcept>

#include "base/error.hpp"
#include "formats/header.hpp"
#include "formats/samples.hpp"
#include "formats/zip.hpp"
#include "storage/tensor.hpp"

// What the seeded mutation test and the libFuzzer target share.
namespace thc::test {

// The path is from the top of the repository.
inline std::string written_file(const std::string& name) {
  std::ifstream file("tests/formats/written/" + name, std::ios::binary);
  if (!file) throw std::runtime_error("run this from the top of the repository");
  return {std::istreambuf_iterator<char>(file), {}};
}

inline std::vector<std::string> fuzzing_seeds() {
  return {
      written_file("float8.npz"),
      written_file("float8.pt"),
      written_file("refused.pt"),
      written_file("legacy-1.pt"),
      written_file("legacy-4.pt"),
      written_file("table.t7"),
      R"({"metadata":{"total_size":8},"weight_map":{"a":"1.safetensors","b":"x/2.safetensors"}})",
      mixed_safetensors(),
      npy_file(npy_dictionary(">i2", "2, 3", "True"), "aabbccddeeff"),
      npy_file("{u'shape': (1L,), 'descr': [('a\\'', '<f4', (2,))], 'fortran_order': False}",
               "12345678", 3)};
}

// It also reads the entry's last byte, which inflates all those before it.
inline void check_entry(const formats::Entry& entry, const formats::Source& file) {
  if (entry.shape.size() > max_rank) throw std::logic_error("too many axes");
  if (!entry.refusal.empty() && entry.encoding == formats::Encoding::none) return;
  const formats::Source content = entry.deflated ? formats::zip::open(file, *entry.deflated) : file;
  const std::size_t span = formats::stored_span(entry);
  if (element_count(entry.shape) * entry.stored_width() != entry.bytes ||
      entry.offset > content.size || span > content.size - entry.offset) {
    throw std::logic_error("a bad entry");
  }
  if (span != 0) content.take(entry.offset + span - 1, 1, "the entry");
}

// Whether the bytes are accepted. Anything but a sound header or a format error throws.
inline bool header_is_accepted(std::string_view file) {
  const auto read = [&](char* to, std::size_t offset, std::size_t bytes) {
    if (file.copy(to, bytes, offset) != bytes) throw std::logic_error("a read past the end");
  };
  const formats::Source source{file.size(), read};
  try {
    for (const formats::Entry& entry : formats::read_header(source).entries)
      check_entry(entry, source);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::format) throw;
    return false;
  }
  return true;
}

}  // namespace thc::test
