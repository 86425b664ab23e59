#include <cmath>
#include <map>

#include "kernel/builtin_reference.hpp"

namespace thc::test {
namespace {

using libthc::Type;
using libthc::Value;

constexpr int edge_points = 16 * 16;

// Over the points, a lane's first two arguments take every pair of edge values.
Sheet::Row edge_row(Kind kind, int argument, int lane) {
  const std::vector<Number> edges = edge_values(kind);
  Sheet::Row row;
  for (int point = 0; point < edge_points; ++point) {
    const int first = point + 5 * lane + lane * (point / 16);
    const int second = point / 16 + 3 * lane;
    row.push_back(edges[(argument == 0   ? first
                         : argument == 1 ? second
                                         : 3 * first + 7 * second) %
                        16]);
  }
  return row;
}

bool takes(thc_builtin_domain domain, Kind kind) {
  switch (domain) {
    case THC_BUILTIN_DOMAIN_FLOATING:
      return is_real(kind);
    case THC_BUILTIN_DOMAIN_FLOAT32:
      return kind == THC_FLOAT32;
    case THC_BUILTIN_DOMAIN_INTEGER:
      return !is_real(kind);
    case THC_BUILTIN_DOMAIN_INTEGER32:
      return !is_real(kind) && bits_of(kind) == 32;
    case THC_BUILTIN_DOMAIN_SIGNED_INTEGER:
      return !is_real(kind) && has_sign(kind);
    default:
      return true;
  }
}

Type result_type(thc_builtin_rule rule, Type type) {
  if (rule == THC_BUILTIN_RULE_UNSIGNED)
    return {integer_kind(bits_of(type.kind), false), type.width};
  if (rule == THC_BUILTIN_RULE_SCALAR) return type.kind;
  if (rule == THC_BUILTIN_RULE_TEST_LANES || (rule == THC_BUILTIN_RULE_TRUTH && type.width == 1))
    return THC_INT32;
  return rule == THC_BUILTIN_RULE_TRUTH ? Type(integer_kind(bits_of(type.kind), true), type.width)
                                        : type;
}

bool meets(Number found, const Expected& expected, Kind kind) {
  if (expected.tolerance == 0 || !std::isfinite(expected.value)) {
    return identical(found, expected.value);
  }
  if (std::isinf(found)) {
    return found * expected.value > 0 &&
           std::abs(expected.value) + expected.tolerance > highest(kind);
  }
  return std::abs(found - expected.value) <= expected.tolerance;
}

class EdgeSheet {
 public:
  // Every built-in that takes `type`, and its conversion to every kind.
  void add(Type type) {
    for (int index = 0; index < thc_builtin_count(); ++index) {
      const auto builtin = result_of<thc_builtin_info>(thc_builtin_get_info, index);
      if (takes(builtin.domain, type.kind)) add_call(builtin, type);
    }
    for (const auto* kinds : {&integer_kinds, &real_kinds}) {
      for (const Kind to : *kinds) {
        const Input& from = input(type, 0);
        cases_.push_back({"convert to " + shown(Type(to)),
                          type,
                          {to, type.width},
                          {&from},
                          sheet_.record(from.value.convert({to, type.width})),
                          std::nullopt});
      }
    }
  }

  void check() {
    const std::vector<Sheet::Row> rows = sheet_.run();
    for (const Case& each : cases_) {
      INFO(each.name << " of " << shown(each.type));
      CHECK(mismatch(each, rows) == "");
    }
  }

 private:
  struct Input {
    Value value;
    std::vector<Sheet::Row> lanes;
  };
  struct Case {
    std::string name;
    Type type;
    Type result;
    std::vector<const Input*> inputs;
    std::size_t row;
    std::optional<thc_builtin_info> builtin;
  };

  const Input& input(Type type, int argument) {
    const std::array key{type.kind, type.width, argument};
    if (const auto found = inputs_.find(key); found != inputs_.end()) return found->second;
    std::vector<Sheet::Row> rows;
    std::vector<Value> lanes;
    for (int lane = 0; lane < type.width; ++lane) {
      rows.push_back(edge_row(type.kind, argument, lane));
      lanes.push_back(sheet_.input(type.kind, rows.back()));
    }
    libthc::Builder& b = sheet_.builder();
    const Value value = b.variable_from(type.width == 1 ? lanes[0] : b.vector(type, lanes));
    return inputs_.emplace(key, Input{value, rows}).first->second;
  }

  void add_call(const thc_builtin_info& builtin, Type type) {
    std::vector<const Input*> inputs;
    std::vector<Value> values;
    for (int argument = 0; argument < builtin.arguments; ++argument) {
      Kind kind = type.kind;
      if (builtin.rule == THC_BUILTIN_RULE_POWER && argument == 1) kind = THC_INT32;
      if (builtin.rule == THC_BUILTIN_RULE_SELECT && argument == 2)
        kind = integer_kind(bits_of(kind), true);
      inputs.push_back(&input({kind, type.width}, argument));
      values.push_back(inputs.back()->value);
    }
    const Value result = libthc::call(builtin.name, values);
    INFO(builtin.name);
    const bool promotes =
        std::string(builtin.name) == "abs" && type.width == 1 && bits_of(type.kind) < 32;
    CHECK(shown(result.type()) == shown(promotes ? THC_INT32 : result_type(builtin.rule, type)));
    cases_.push_back({builtin.name, type, result.type(), inputs, sheet_.record(result), builtin});
  }

  // The first, in words.
  static std::string mismatch(const Case& each, const std::vector<Sheet::Row>& rows) {
    int defined = 0;
    for (int point = 0; point < edge_points; ++point) {
      LaneArguments arguments;
      for (const Input* given : each.inputs) {
        arguments.emplace_back();
        for (const Sheet::Row& lane : given->lanes) arguments.back().push_back(lane[point]);
      }
      for (int lane = 0; lane < each.result.width; ++lane) {
        const std::optional<Expected> expected =
            each.builtin ? expected_of(*each.builtin, each.type.kind, arguments, lane)
                         : Expected{expected_conversion(arguments[0][lane], each.type.kind,
                                                        each.result.kind)};
        const Number found = rows[each.row + lane][point];
        defined += expected ? 1 : 0;
        if (!expected || meets(found, *expected, each.result.kind)) continue;
        std::string words = shown(found) + " for " + shown(expected->value) + " from";
        for (const auto& argument : arguments) words += ' ' + shown(argument[lane]);
        return words;
      }
    }
    return defined > 0 ? "" : "no result is defined";
  }

  Sheet sheet_{edge_points};
  std::map<std::array<int, 3>, Input> inputs_;
  std::vector<Case> cases_;
};

void check_builtins(const std::vector<Type>& types) {
  EdgeSheet sheet;
  for (const Type type : types) sheet.add(type);
  sheet.check();
}

}  // namespace

TEST_CASE("builtins", "[kernel]") {
  check_builtins({integer_kinds.begin(), integer_kinds.end()});
  check_builtins({real_kinds.begin(), real_kinds.end()});
  check_builtins({{THC_FLOAT32, 3}, {THC_INT8, 2}, {THC_UINT32, 2}});
}

TEST_CASE("built-ins work on vectors of every kind and width", "[kernel][slow]") {
  check_builtins({{THC_FLOAT16, 4}});
  check_builtins({{THC_FLOAT64, 2}});
  check_builtins({{THC_UINT8, 16}, {THC_INT16, 8}, {THC_UINT16, 3}});
  check_builtins({{THC_INT32, 4}, {THC_INT64, 3}, {THC_UINT64, 2}});
}

}  // namespace thc::test
