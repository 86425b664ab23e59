#include "formats/header.hpp"

#include <algorithm>
#include <limits>

#include "base/error.hpp"
#include "formats/foreign.hpp"
#include "formats/json.hpp"
#include "formats/name_index.hpp"
#include "formats/npy.hpp"
#include "formats/npz.hpp"
#include "formats/pytorch.hpp"
#include "formats/safetensors.hpp"
#include "formats/shards.hpp"
#include "formats/t7.hpp"
#include "formats/zip.hpp"
#include "storage/tensor.hpp"

namespace thc::formats {

namespace {

Header read_archive(const Source& source) {
  const std::vector<zip::Member> members = zip::list(source);
  return pytorch::is_archive(members) ? pytorch::read_archive(source, members)
                                      : npz::read(source, members);
}

}  // namespace

Header read_header(const Source& file) {
  const Source source = cached(file);
  if (source.size == 0) fail(ErrorCode::format, "it is empty");
  const std::string start = source.take(0, std::min<std::size_t>(source.size, 512), "its start");
  if (npy::starts(start)) return npy::read(source);
  if (t7::starts(start)) return t7::read(source);
  // This comes before the rest, since a header's length can look like their signatures.
  if (safetensors::starts(start)) return safetensors::read(source);
  if (zip::starts(start)) return read_archive(source);
  if (pytorch::starts_legacy(start)) return pytorch::read_legacy(source);
  if (shards::starts_index(start)) return shards::read_index(source);
  if (const char* kind = foreign_kind(start)) fail(ErrorCode::format, "it is {}", kind);
  if (start.size() <= 8) {
    fail(ErrorCode::format, "it is truncated, or holds no tensors: it has only {} bytes",
         start.size());
  }
  std::string digits;
  for (const char byte : start.substr(0, 9)) digits += text(" {:02x}", byte & 0xFF);
  fail(ErrorCode::format, "it is in no format that libthc reads: its first bytes are{}", digits);
}

void add_extent(Entry& entry, std::uint64_t extent) {
  if (extent > std::numeric_limits<std::int64_t>::max()) {
    fail(ErrorCode::format, "{} has the extent {}; the limit is 2^63 - 1", describe(entry), extent);
  }
  if (entry.shape.size() <= max_rank) entry.shape.push_back(static_cast<std::int64_t>(extent));
}

std::optional<std::size_t> set_type(Entry& entry, std::optional<ElementType> type,
                                    std::string_view kind) {
  if (entry.shape.size() > max_rank) {
    entry.shape.clear();
    entry.refusal = text("it has more than {} axes, which is the limit", max_rank);
    return std::nullopt;
  }
  if (!type) {
    entry.refusal = text("it holds {} ({}), for which libthc has no element type", kind,
                         quote(entry.stored_type));
    return std::nullopt;
  }
  entry.type = *type;
  std::int64_t count = 0;
  std::int64_t bytes = 0;
  if (!ignoring_errors([&] { count = element_count(entry.shape); }) ||
      __builtin_mul_overflow(count, element_size(*type), &bytes)) {
    fail(ErrorCode::format, "{} has the shape [{}], which passes 2^63 bytes", describe(entry),
         list_extents(entry.shape));
  }
  return static_cast<std::size_t>(bytes);
}

std::optional<std::size_t> set_encoding(Entry& entry, Encoding encoding) {
  const bool raw = encoding == Encoding::raw_bfloat16;
  // float16 holds every value of both 8-bit types exactly.
  const auto bytes = set_type(entry, raw ? ElementType::bfloat16 : ElementType::float16, "");
  if (!bytes) return std::nullopt;
  entry.encoding = encoding;
  const std::string code = quote(entry.stored_type);
  entry.refusal =
      raw ? text("it holds raw bytes ({}), as NumPy saves bfloat16: name that type to load it",
                 code)
          : text("it holds 8-bit floats ({}): name a wider floating type to load it", code);
  return raw ? *bytes : *bytes / 2;
}

std::size_t stored_span(const Entry& entry) {
  if (entry.strides.empty()) return entry.bytes;
  std::size_t last = 0;
  for (std::size_t axis = 0; axis < entry.shape.size(); ++axis) {
    last += static_cast<std::size_t>((entry.shape[axis] - 1) * entry.strides[axis]);
  }
  return (last + 1) * entry.stored_width();
}

void check_names(const Header& header) {
  if (const auto name = NameIndex(header.entries, &Entry::name).repeated_name()) {
    fail(ErrorCode::invalid_argument, "the name {} appears twice", quote(*name));
  }
  check_metadata_keys(header, ErrorCode::invalid_argument);
}

void check_metadata_keys(const Header& header, ErrorCode code) {
  if (const auto key = NameIndex(header.metadata, &Metadata::value_type::first).repeated_name()) {
    fail(code, "the metadata key {} appears twice", quote(*key));
  }
}

void check_names_only(const Header& header, const char* suffix) {
  if (!header.metadata.empty()) {
    fail(ErrorCode::invalid_argument,
         "a {} file holds no metadata, and {} pairs were given: use safetensors", suffix,
         header.metadata.size());
  }
  check_names(header);
  for (std::size_t index = 0; index < header.entries.size(); ++index) {
    if (as_name(header.entries[index].name) != header.entries[index].name) {
      fail(ErrorCode::invalid_argument, "the name of tensor {} is not UTF-8", index);
    }
  }
}

std::string as_name(std::string name) {
  const auto is_plain = [](unsigned char byte) { return byte != 0 && byte < 0x80; };
  if (std::all_of(name.begin(), name.end(), is_plain) ||
      (name.find('\0') == std::string::npos && json::literal(name))) {
    return name;
  }
  std::string escaped;
  for (const char byte : name) {
    escaped += is_plain(byte) ? std::string(1, byte) : text("\\x{:02x}", byte & 0xFF);
  }
  return escaped;
}

void check_nesting(int depth) {
  if (depth > max_nesting) {
    fail(ErrorCode::format, "its header nests more than {} deep, which is the limit", max_nesting);
  }
}

std::string little_endian(std::uint64_t value, std::size_t bytes) {
  std::string field;
  for (; field.size() < bytes; value >>= 8) field += static_cast<char>(value & 0xFF);
  return field;
}

std::string list_extents(const std::vector<std::int64_t>& shape, std::string_view separator) {
  std::string list;
  for (const std::int64_t extent : shape) {
    if (!list.empty()) list += separator;
    list += std::to_string(extent);
  }
  return list;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 120;
  std::string quoted = "\"";
  for (const char each : text) {
    const auto byte = static_cast<unsigned char>(each);
    const bool continues_character = (byte & 0xC0) == 0x80;
    if (quoted.size() > longest + (continues_character ? 3 : 0)) return quoted + "...\"";
    quoted += byte < ' ' || byte == 0x7F ? '?' : each;
  }
  return quoted + '"';
}

std::string describe(const Entry& entry) {
  return entry.name.empty() ? "the array" : "the tensor " + quote(entry.name);
}

}  // namespace thc::formats
