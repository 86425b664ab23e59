#include "formats/json.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/header.hpp"

namespace thc::formats::json {
namespace {

// The library's SAX interface.
class Events {
 public:
  Events(Visitor& visitor, const char* fault) : visitor_(visitor), fault_(fault) {}

  bool null() { return pass({Value::Kind::null}); }
  bool boolean(bool /*value*/) { return pass({Value::Kind::other}); }
  bool number_integer(std::int64_t /*negative*/) { return pass({Value::Kind::other}); }
  bool number_unsigned(std::uint64_t value) { return pass({Value::Kind::count, {}, value}); }
  bool number_float(double /*value*/, const std::string& /*text*/) {
    return pass({Value::Kind::other});
  }
  bool string(const std::string& text) { return pass({Value::Kind::string, text}); }
  bool binary(const nlohmann::json::binary_t& /*bytes*/) { return pass({Value::Kind::other}); }
  bool start_object(std::size_t /*size*/) { return descend(Value::Kind::object); }
  bool start_array(std::size_t /*size*/) { return descend(Value::Kind::array); }
  bool end_object() { return ascend(); }
  bool end_array() { return ascend(); }
  bool key(const std::string& text) {
    key_ = text;
    return true;
  }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const std::exception& /*error*/) const {
    fail(ErrorCode::format, "{}: it stops being JSON in UTF-8 at character {}", fault_, position);
  }

 private:
  bool pass(const Value& value) {
    visitor_.visit(depth_, key_, value);
    key_.clear();
    return true;
  }
  bool descend(Value::Kind kind) {
    pass({kind});
    check_nesting(++depth_);
    return true;
  }
  bool ascend() {
    --depth_;
    return true;
  }

  Visitor& visitor_;
  const char* fault_;
  int depth_ = 0;
  std::string key_;
};

}  // namespace

void walk(std::string_view text, Visitor& visitor, const char* fault) {
  Events events(visitor, fault);
  nlohmann::json::sax_parse(text.begin(), text.end(), &events);
}

std::optional<std::string> literal(const std::string& text) {
  try {
    return nlohmann::json(text).dump();
  } catch (const nlohmann::json::type_error&) {
    return std::nullopt;
  }
}

}  // namespace thc::formats::json
