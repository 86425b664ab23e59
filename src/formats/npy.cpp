#include "formats/npy.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/arithmetic.hpp"
#include "base/error.hpp"

namespace thc::formats::npy {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
constexpr std::size_t data_alignment = 64;

// In the order of ElementType, which ends with the one that NumPy lacks.
constexpr std::array<std::string_view, element_type_count - 1> type_codes{
    "u1", "i1", "i2", "i4", "i8", "f2", "f4", "f8", "u2", "u4", "u8", "b1"};
// NumPy writes neither these nor names such as "float32", but reads both.
constexpr std::string_view type_letters = "BbhiqefdHIQ?";

std::optional<ElementType> type_of_code(std::string_view code) {
  for (std::size_t index = 0; index < type_codes.size(); ++index) {
    const auto type = static_cast<ElementType>(index);
    if (code == type_codes[index] || code == type_letters.substr(index, 1) ||
        code == element_name(type)) {
      return type;
    }
  }
  return std::nullopt;
}

const char* kind_of_code(std::string_view code) {
  if (code == "f12" || code == "f16") return "long doubles, or float128";
  // clang-format off
  switch (code.empty() ? ' ' : code.front()) {
    case 'c': return "complex numbers";
    case 'S': case 'U': return "strings";
    case 'O': return "pickled Python objects";
    case 'M': case 'm': return "dates or times";
    case 'V': return "raw bytes, as NumPy saves bfloat16 and float8";
    case '[': case '(': return "structured records";
    default: return "an unknown type";
  }
  // clang-format on
}

// Parses the subset of Python's literals that a header uses.
class Literals {
 public:
  explicit Literals(std::string_view text) : text_(text) {}

  [[noreturn]] void fail_expecting(std::string_view wanted) const {
    fail(ErrorCode::format, "its .npy header is damaged: expected {} at character {}", wanted, at_);
  }

  // The next character after any space, or 0.
  char peek() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return at_ < text_.size() ? text_[at_] : '\0';
  }
  bool accept(std::string_view token) {
    peek();
    const bool found = text_.substr(at_).starts_with(token);
    if (found) at_ += token.size();
    return found;
  }
  void expect(std::string_view token) {
    if (!accept(token)) fail_expecting(quote(token));
  }

  // Calls `item` for each of a list with commas, the last of which is optional.
  template <class Item>
  void items(std::string_view open, std::string_view close, const Item& item) {
    expect(open);
    while (!accept(close)) {
      item();
      if (!accept(",")) return expect(close);
    }
  }

  // Returns the text of a string, with its escapes left as they are.
  std::string_view string() {
    accept("u");  // Python 2 wrote this, and the L after a number.
    if (!at_string()) fail_expecting("a string");
    const char mark = text_[at_++];
    for (const std::size_t first = at_; at_ < text_.size(); at_ += text_[at_] == '\\' ? 2 : 1) {
      if (text_[at_] == mark) return text_.substr(first, at_++ - first);
    }
    fail_expecting("the end of a string");
  }

  bool boolean() {
    if (accept("True")) return true;
    if (!accept("False")) fail_expecting("True or False");
    return false;
  }

  std::uint64_t number() {
    peek();
    std::uint64_t value = 0;
    const auto result = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    if (result.ec != std::errc{}) fail_expecting("a number from 0 to 2^63 - 1");
    at_ = static_cast<std::size_t>(result.ptr - text_.data());
    accept("L");
    return value;
  }

  // The text from a bracket to its partner.
  std::string_view bracketed() {
    const std::size_t first = at_;
    int depth = 1;  // The dictionary.
    do {
      const char next = peek();
      if (next == '\0') fail_expecting("a closing bracket");
      if (at_string()) {
        string();
        continue;
      }
      if (next == '[' || next == '(' || next == '{') check_nesting(++depth);
      if (next == ']' || next == ')' || next == '}') --depth;
      ++at_;
    } while (depth > 1);
    return text_.substr(first, at_ - first);
  }

 private:
  bool at_string() { return peek() == '\'' || peek() == '"'; }

  std::string_view text_;
  std::size_t at_ = 0;
};

Entry parse_dictionary(std::string_view dictionary) {
  constexpr std::array<std::string_view, 3> keys{"descr", "fortran_order", "shape"};
  std::array<bool, keys.size()> seen{};
  Entry entry;
  Literals literals(dictionary);
  literals.items("{", "}", [&] {
    const auto* key = std::find(keys.begin(), keys.end(), literals.string());
    if (key == keys.end() || std::exchange(seen[key - keys.begin()], true)) {
      literals.fail_expecting("descr, fortran_order and shape once each,");
    }
    literals.expect(":");
    if (*key == "shape") {
      literals.items("(", ")", [&] { add_extent(entry, literals.number()); });
    } else if (*key == "fortran_order") {
      entry.column_major = literals.boolean();
    } else {
      const bool structured = literals.peek() == '[' || literals.peek() == '(';
      entry.stored_type = structured ? literals.bracketed() : literals.string();
    }
  });
  if (literals.peek() != '\0') literals.fail_expecting("its end");
  for (std::size_t key = 0; key < keys.size(); ++key) {
    if (!seen[key]) fail(ErrorCode::format, "its .npy header lacks {}", quote(keys[key]));
  }
  // The names of fields may be in either of two encodings.
  std::replace_if(
      entry.stored_type.begin(), entry.stored_type.end(),
      [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '_');
  return entry;
}

}  // namespace

bool starts(std::string_view start) { return start.starts_with(magic); }

Header read(const Source& source) {
  const std::string version = source.take(magic.size(), 2, "the version");
  if (version[0] < 1 || version[0] > 3 || version[1] != 0) {
    fail(ErrorCode::format, "it is of .npy version {}.{}; libthc reads 1.0, 2.0 and 3.0",
         version[0] & 0xFF, version[1] & 0xFF);
  }
  const std::size_t length_at = magic.size() + version.size();
  const std::size_t length_bytes = version[0] == 1 ? 2 : 4;
  const std::string dictionary = source.take_header(length_at, length_bytes, max_header_bytes);
  Entry entry = parse_dictionary(dictionary);
  entry.offset = length_at + length_bytes + dictionary.size();

  std::string_view code = entry.stored_type;
  const bool big_endian = code.starts_with('>');
  if (code.find_first_of("<>|=") == 0) code.remove_prefix(1);
  // More may follow the data: numpy.save can write to one file several times.
  const auto needed = code == "V2" ? set_encoding(entry, Encoding::raw_bfloat16)
                                   : set_type(entry, type_of_code(code), kind_of_code(code));
  entry.bytes = needed.value_or(source.size - entry.offset);
  source.require(entry.offset, entry.bytes, "the array");
  entry.swapped = big_endian && element_size(entry.type) > 1;
  const auto long_axes = std::count_if(entry.shape.begin(), entry.shape.end(),
                                       [](std::int64_t extent) { return extent > 1; });
  entry.column_major = entry.column_major && long_axes > 1 && entry.bytes != 0;
  return {Format::npy, {std::move(entry)}};
}

std::string write(Header& header) {
  if (header.entries.size() != 1 || !header.metadata.empty()) {
    fail(ErrorCode::invalid_argument,
         "an .npy file holds 1 tensor and no metadata, not {} and {} pairs: use safetensors",
         header.entries.size(), header.metadata.size());
  }
  std::string start = prefix(header.entries.front());
  header.entries.front().offset = start.size();
  return start;
}

std::string prefix(const Entry& entry) {
  if (entry.type == ElementType::bfloat16) {
    fail(ErrorCode::unsupported,
         "an .npy or .npz file cannot hold bfloat16: convert it to float32, or use safetensors");
  }
  std::string dictionary = text("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}{}), }}",
                                element_size(entry.type) == 1 ? '|' : '<',
                                type_codes[static_cast<std::size_t>(entry.type)],
                                list_extents(entry.shape), entry.shape.size() == 1 ? "," : "");
  const std::size_t lead = magic.size() + 4;
  dictionary.resize(round_up(lead + dictionary.size() + 1, data_alignment) - lead, ' ');
  dictionary.back() = '\n';
  return std::string(magic) + '\1' + '\0' + little_endian(dictionary.size(), 2) + dictionary;
}

}  // namespace thc::formats::npy
