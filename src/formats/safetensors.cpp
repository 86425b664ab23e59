#include "formats/safetensors.hpp"

#include <algorithm>
#include <array>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "formats/json.hpp"

namespace thc::formats::safetensors {
namespace {

using Kind = json::Value::Kind;

constexpr std::size_t length_bytes = 8;
constexpr std::string_view metadata_key = "__metadata__";

// In the order of ElementType.
constexpr std::array<std::string_view, element_type_count> dtypes{
    "U8", "I8", "I16", "I32", "I64", "F16", "F32", "F64", "U16", "U32", "U64", "BOOL", "BF16"};

std::optional<ElementType> type_of_dtype(std::string_view dtype) {
  const auto* found = std::find(dtypes.begin(), dtypes.end(), dtype);
  if (found == dtypes.end()) return std::nullopt;
  return static_cast<ElementType>(found - dtypes.begin());
}

const char* kind_of_dtype(std::string_view dtype) {
  if (dtype.starts_with("F8")) return "8-bit floats";
  if (dtype.starts_with("F4") || dtype.starts_with("F6")) return "floats of less than a byte";
  return dtype.starts_with('C') ? "complex numbers" : "an unknown type";
}

std::optional<std::size_t> set_dtype(Entry& entry) {
  if (entry.stored_type == "F8_E4M3") return set_encoding(entry, Encoding::float8_e4m3fn);
  if (entry.stored_type == "F8_E5M2") return set_encoding(entry, Encoding::float8_e5m2);
  return set_type(entry, type_of_dtype(entry.stored_type), kind_of_dtype(entry.stored_type));
}

// Collects the entries, with offsets from the start of the data, and the metadata.
class HeaderBuilder final : public json::Visitor {
 public:
  // An entry takes at least 48 bytes of text. Room that stays unused is never touched.
  explicit HeaderBuilder(std::size_t text_bytes) {
    header_.entries.reserve(std::min<std::size_t>(text_bytes / 48, 1 << 16));
  }

  void visit(int depth, const std::string& key, const json::Value& value) override {
    if (depth == 0) {
      if (value.kind != Kind::object) fail(ErrorCode::format, "its header is not a JSON object");
    } else if (depth == 1) {
      end_tensor();
      begin_member(key, value);
    } else if (!in_tensor_) {
      if (value.kind != Kind::string) {
        fail(ErrorCode::format, "its metadata {} is not a string", quote(key));
      }
      header_.metadata.emplace_back(for_c(key), for_c(value.text));
    } else if (depth == 2) {
      begin_field(key, value);
    } else if (field_ != unknown) {
      add_number(value);
    }
  }

  Header finish() {
    end_tensor();
    return std::move(header_);
  }

 private:
  enum Field : std::uint8_t { dtype, shape, data_offsets, unknown };
  static constexpr std::array<std::string_view, unknown> fields{"dtype", "shape", "data_offsets"};

  static std::string for_c(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
      fail(ErrorCode::format, "the text {} in its header holds a NUL character", quote(text));
    }
    return std::string(text);
  }

  Entry& entry() { return header_.entries.back(); }

  [[noreturn]] void fail_field(std::size_t field) {
    constexpr std::array wanted{"a string", "a list of whole numbers from 0",
                                "a start and an end that is no less"};
    fail(ErrorCode::format, "{} must have one {}, which is {}", describe(entry()), fields[field],
         wanted[field]);
  }

  void begin_member(const std::string& key, const json::Value& value) {
    in_tensor_ = key != metadata_key;
    if (value.kind != Kind::object && (in_tensor_ || value.kind != Kind::null)) {
      fail(ErrorCode::format, "{} in its header is not a JSON object", quote(key));
    }
    if (!in_tensor_) return;
    header_.entries.emplace_back().name = for_c(key);
    seen_ = {};
    offsets_.clear();
  }

  void begin_field(const std::string& key, const json::Value& value) {
    field_ = static_cast<Field>(std::find(fields.begin(), fields.end(), key) - fields.begin());
    if (field_ == unknown) return;
    if (std::exchange(seen_[field_], true) ||
        value.kind != (field_ == dtype ? Kind::string : Kind::array)) {
      fail_field(field_);
    }
    if (field_ == dtype) entry().stored_type = for_c(value.text);
  }

  void add_number(const json::Value& value) {
    if (value.kind != Kind::count) fail_field(field_);
    if (field_ == shape) return add_extent(entry(), value.count);
    if (offsets_.size() == 2) fail_field(field_);
    offsets_.push_back(value.count);
  }

  void end_tensor() {
    if (!std::exchange(in_tensor_, false)) return;
    for (std::size_t field = 0; field < fields.size(); ++field) {
      if (!seen_[field]) fail_field(field);
    }
    if (offsets_.size() != 2 || offsets_[1] < offsets_[0]) fail_field(data_offsets);
    Entry& tensor = entry();
    tensor.offset = offsets_[0];
    tensor.bytes = offsets_[1] - offsets_[0];
    const auto needed = set_dtype(tensor);
    if (needed && *needed != tensor.bytes) {
      fail(ErrorCode::format, "{} has {} bytes, but {} of the shape [{}] needs {}",
           describe(tensor), tensor.bytes, tensor.stored_type, list_extents(tensor.shape), *needed);
    }
  }

  Header header_{Format::safetensors};
  bool in_tensor_ = false;
  Field field_ = unknown;
  std::array<bool, unknown> seen_{};
  std::vector<std::uint64_t> offsets_;
};

template <class Key>
std::vector<Entry*> sorted_by(Header& header, const Key& key) {
  std::vector<Entry*> sorted;
  sorted.reserve(header.entries.size());
  for (Entry& entry : header.entries) sorted.push_back(&entry);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [&](const Entry* left, const Entry* right) { return key(*left) < key(*right); });
  return sorted;
}

// Gaps do no harm. Overlaps would let a small file fill a device, and extra bytes at the end mean
// that some were inserted on the way, as by a change of line ends.
void place_entries(Header& header, std::size_t data_start, const Source& source) {
  std::size_t end = data_start;
  const auto position = [](const Entry& entry) { return std::pair(entry.offset, entry.bytes); };
  for (Entry* entry : sorted_by(header, position)) {
    if (__builtin_add_overflow(entry->offset, data_start, &entry->offset)) entry->offset = SIZE_MAX;
    // The description is formatted only for an error, since a model may have many thousand entries.
    if (entry->offset > source.size || entry->bytes > source.size - entry->offset) {
      source.require(entry->offset, entry->bytes, describe(*entry));
    }
    if (entry->offset < end && entry->bytes != 0) {
      fail(ErrorCode::format, "{} starts at byte {}, inside another that ends at {}",
           describe(*entry), entry->offset, end);
    }
    end = std::max(end, entry->offset + entry->bytes);
  }
  if (end != source.size) {
    fail(ErrorCode::format, "it is damaged: it has {} bytes, but its tensors end at {}",
         source.size, end);
  }
}

std::string string_literal(const std::string& content, const char* what, std::size_t index) {
  std::optional<std::string> literal = json::literal(content);
  if (!literal) fail(ErrorCode::invalid_argument, "{} {} is not UTF-8", what, index);
  return std::move(*literal);
}

void add_member(std::string& members, std::string_view key, std::string_view value) {
  members += text("{}{}:{}", members.empty() ? "" : ",", key, value);
}

}  // namespace

bool starts(std::string_view start) {
  // There is no magic number, but text has no zeros, and no header is near 2^56 bytes.
  if (start.size() <= length_bytes || start[length_bytes - 1] != '\0') return false;
  const std::size_t first = start.find_first_not_of(" \t\r\n", length_bytes);
  return first != std::string_view::npos && start[first] == '{';
}

Header read(const Source& source) {
  const std::string object = source.take_header(0, length_bytes, max_text_bytes);
  HeaderBuilder builder(object.size());
  json::walk(object, builder, "its header is damaged");
  Header header = builder.finish();
  check_metadata_keys(header, ErrorCode::format);
  place_entries(header, length_bytes + object.size(), source);
  return header;
}

std::string write(Header& header) {
  check_names(header);
  // The format allows no gaps, so the widest types go first to keep every tensor aligned.
  std::size_t end = 0;
  const auto narrowness = [](const Entry& entry) {
    return length_bytes - element_size(entry.type);
  };
  for (Entry* entry : sorted_by(header, narrowness)) {
    entry->offset = std::exchange(end, end + entry->bytes);
  }

  std::string pairs;
  for (std::size_t index = 0; index < header.metadata.size(); ++index) {
    add_member(pairs, string_literal(header.metadata[index].first, "metadata key", index),
               string_literal(header.metadata[index].second, "metadata value", index));
  }
  std::string members;
  if (!pairs.empty()) add_member(members, quote(metadata_key), '{' + pairs + '}');
  for (std::size_t index = 0; index < header.entries.size(); ++index) {
    const Entry& entry = header.entries[index];
    if (entry.name == metadata_key) {
      fail(ErrorCode::invalid_argument, "safetensors reserves the name {}", metadata_key);
    }
    add_member(members, string_literal(entry.name, "the name of tensor", index),
               text(R"({{"dtype":"{}","shape":[{}],"data_offsets":[{},{}]}})",
                    dtypes[static_cast<std::size_t>(entry.type)], list_extents(entry.shape, ","),
                    entry.offset, entry.offset + entry.bytes));
  }

  std::string object = '{' + members + '}';
  object.resize(round_up(object.size(), length_bytes), ' ');
  if (object.size() > max_text_bytes) {
    fail(ErrorCode::out_of_range, "the names and metadata need {} bytes; the limit is {}",
         object.size(), max_text_bytes);
  }
  for (Entry& entry : header.entries) entry.offset += length_bytes + object.size();
  return little_endian(object.size(), length_bytes) + object;
}

}  // namespace thc::formats::safetensors
