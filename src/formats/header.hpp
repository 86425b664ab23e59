#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/element_type.hpp"
#include "base/error.hpp"
#include "formats/source.hpp"

// What a file of tensors says about itself, in any format.
namespace thc::formats {

// The values are those of the native surface.
enum class Format : std::uint8_t { npy = 1, safetensors = 2, npz = 3, pytorch = 4, t7 = 5 };

// The deepest nesting of brackets in a header of text. The formats need 3.
inline constexpr int max_nesting = 32;
// The most bytes of text in a file's description of its tensors. It is safetensors' own limit.
inline constexpr std::size_t max_text_bytes = 100'000'000;
// The most members of an archive, and the most tensors that a checkpoint's names may reach.
inline constexpr std::size_t max_tensors = 1 << 20;

// A stored type that libthc lacks, but loads when the caller names a type that holds it.
enum class Encoding : std::uint8_t { none, float8_e4m3fn, float8_e5m2, raw_bfloat16 };

// Where the bytes of an archive's member are.
struct Packing {
  std::size_t offset;
  std::size_t packed_bytes;
  std::size_t bytes;
  bool deflated;
};

struct Entry {
  bool is_float8() const noexcept {
    return encoding == Encoding::float8_e4m3fn || encoding == Encoding::float8_e5m2;
  }
  std::size_t stored_width() const noexcept { return is_float8() ? 1 : element_size(type); }
  bool is_row_major() const noexcept { return !column_major && strides.empty(); }

  std::string name;
  std::string stored_type;
  // The type of the elements once they are decoded. It is not set for other refused entries.
  ElementType type = ElementType::uint8;
  Encoding encoding = Encoding::none;
  std::string refusal;  // Why the entry cannot be loaded as it is. Empty if it can.
  std::vector<std::int64_t> shape;
  std::size_t file = 0;    // The number of the shard that holds it.
  std::size_t offset = 0;  // Of the first element, in the file or in the deflated member.
  std::size_t bytes = 0;   // The number of elements times their stored width.
  std::optional<Packing> deflated;
  std::optional<std::uint32_t> crc;   // The CRC-32 of those bytes, if the file has one.
  bool swapped = false;               // The elements are big-endian.
  bool column_major = false;          // Set only if that order differs from row-major.
  std::vector<std::int64_t> strides;  // In elements. Set only if it is neither of those orders.
};

using Metadata = std::vector<std::pair<std::string, std::string>>;

struct Header {
  Format format;
  std::vector<Entry> entries{};
  Metadata metadata{};
  // Set only in the index of a sharded model: each tensor's name, and its shard's.
  std::optional<Metadata> weight_map{};
};

// Tells the format by the content. Every entry of the result lies within the file, or within its
// deflated member. Names may repeat: TensorFile checks them, across all shards.
Header read_header(const Source& file);

// What a writer puts around the tensors' bytes.
struct Framing {
  std::string start;
  std::vector<std::string> prefixes{};  // If not empty, the bytes just before each entry's.
};

// The rest is for the formats' own readers and writers.

// Appends an extent to the shape. It keeps only one past max_rank, which shows there are too many.
void add_extent(Entry& entry, std::uint64_t extent);
// Gives an entry that has its shape a type or a refusal, and returns the bytes that it needs if it
// has a type. `kind` says what the elements are, for a refusal.
std::optional<std::size_t> set_type(Entry& entry, std::optional<ElementType> type,
                                    std::string_view kind);
// The same for an encoded type.
std::optional<std::size_t> set_encoding(Entry& entry, Encoding encoding);
// The bytes from the first element of an entry to the end of its last.
std::size_t stored_span(const Entry& entry);
// Fails with `code` if a key appears twice.
void check_metadata_keys(const Header& header, ErrorCode code);
// For writers: fails if a name or a metadata key appears twice.
void check_names(const Header& header);
// For writers of formats without metadata. It also checks that names are distinct and UTF-8.
void check_names_only(const Header& header, const char* suffix);
void check_nesting(int depth);
// Returns UTF-8 with no NUL unchanged, and otherwise writes the offending bytes as \xNN.
std::string as_name(std::string name);
std::string little_endian(std::uint64_t value, std::size_t bytes);
// Returns text such as "2, 3".
std::string list_extents(const std::vector<std::int64_t>& shape, std::string_view separator = ", ");
// Returns the text in quotes, shortened and safe to print.
std::string quote(std::string_view text);
// Returns "the tensor "name"", or "the array" if the entry has no name.
std::string describe(const Entry& entry);

}  // namespace thc::formats
