#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// A narrow wrapper of the JSON library, which is slow to compile.
namespace thc::formats::json {

struct Value {
  enum class Kind : std::uint8_t { object, array, string, count, null, other };

  Kind kind;
  std::string_view text = {};  // Of a string.
  std::uint64_t count = 0;     // A whole number that is not negative.
};

// No tree is built, so that a header costs only the memory of what is kept from it.
class Visitor {
 public:
  virtual ~Visitor() = default;
  // Values come in the order of the text, a container before its members. The outermost has depth
  // 0. `key` is empty in an array.
  virtual void visit(int depth, const std::string& key, const Value& value) = 0;
};

// Fails on bad syntax, on bad UTF-8, and on entering a bracket past max_nesting.
// `fault` starts the message for the first two.
void walk(std::string_view text, Visitor& visitor, const char* fault);

// Returns `text` as a JSON string, or nothing if it is not UTF-8.
std::optional<std::string> literal(const std::string& text);

}  // namespace thc::formats::json
