#include <algorithm>
#include <random>

#include "kernel/engines.hpp"
#include "kernel/sheet.hpp"

namespace thc::test {
namespace {

using libthc::call;
using libthc::Place;
using libthc::Type;
using libthc::Value;

// Writes well-typed programs from the operations whose results are exact. Operands are drawn in
// braces or in statements of their own, so that a seed means the same under any compiler.
class RandomAuthor {
 public:
  RandomAuthor(Sheet& sheet, unsigned seed) : sheet_(sheet), b_(sheet.builder()), random_(seed) {}

  void write() {
    for (int i = 0; i < 6; ++i) {
      const Type type = any_type();
      std::vector<Value> lanes;
      for (int lane = 0; lane < type.width; ++lane) {
        Sheet::Row row = edge_values(type.kind);
        for (Number& value : row) value = pick(edge_values(type.kind));
        lanes.push_back(sheet_.input(type.kind, row));
      }
      variables_.push_back(b_.variable(type, below(5) == 0 ? THC_VARIABLE_VOLATILE : 0));
      variables_.back() = type.width == 1 ? lanes[0] : b_.vector(type, lanes);
    }
    for (int i = 0; i < 6; ++i) sheet_.record(expression(any_type(), 3));
    statements(4, 2, false);
    for (const Place& variable : variables_) sheet_.record(variable);
  }

 private:
  int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[random_() % items.size()];
  }
  const char* pick_name(const std::vector<const char*>& names) { return pick(names); }
  Kind any_kind() { return pick(below(3) == 0 ? real_kinds : integer_kinds); }
  Type any_type() { return {any_kind(), pick<int>({1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 8, 16})}; }

  std::string swizzle(int from, int count) {
    std::string name = "s";
    while (std::ssize(name) <= count) name += "0123456789abcdef"[below(from)];
    return name;
  }

  Value leaf(Type type) {
    const Place variable = pick(variables_);
    const int width = variable.type().width;
    if (below(4) == 0)
      return widened(sheet_.literal(type.kind, pick(edge_values(type.kind))), type);
    if (width == type.width) return variable.convert(type);
    if (width > 1 && type.width <= 4) {
      return Value(variable)[swizzle(width, type.width).c_str()].convert(type);
    }
    return widened((width == 1 ? variable : variable["y"]).convert(type.kind), type);
  }

  Value widened(const Value& scalar, Type type) {
    return type.width == 1 ? scalar : b_.vector(type, {scalar});
  }

  Value operation(const char* name, int count, Type type, int depth) {
    std::vector<Value> operands;
    while (std::ssize(operands) < count) operands.push_back(expression(type, depth - 1));
    return call(name, operands);
  }

  Value expression(Type type, int depth) {
    if (depth == 0) return leaf(type);
    return untyped_expression(type, depth).convert(type);
  }

  // Of the right width.
  Value untyped_expression(Type type, int depth) {
    const bool real = is_real(type.kind);
    const Type other{any_kind(), type.width};
    switch (below(10)) {
      case 0:
        return expression(other, depth - 1);
      case 1:
        return operation(pick_name({"<", "<=", "==", "!=", ">", ">=", "&&", "||"}), 2, other,
                         depth);
      case 2:
        return operation(real ? pick_name({"-", "!", "fabs", "floor", "rint", "sign", "isnan"})
                              : pick_name({"-", "!", "~", "abs", "clz"}),
                         1, type, depth);
      case 3:
        if (type.width == 1) return call("+", {expression(type, depth - 1), leaf(other)});
        return b_.vector(type, {expression({type.kind, type.width / 2}, depth - 1),
                                leaf({type.kind, type.width - type.width / 2})});
      case 4:
        return call("where", {leaf(other), expression(type, depth - 1), leaf(type)});
      case 5:
        if (real)
          return leaf({integer_kind(bits_of(type.kind), false), type.width}).reinterpret(type);
        return operation(
            pick_name({"min", "max", "add_sat", "sub_sat", "hadd", "mul_hi", "rotate"}), 2, type,
            depth);
      default:
        return operation(real ? pick_name({"+", "-", "*", "/"})
                              : pick_name({"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"}),
                         2, type, depth);
    }
  }

  Value condition() { return expression(any_kind(), 2); }

  void assignment() {
    const Place variable = pick(variables_);
    const int width = variable.type().width;
    const Place place = width > 1 && below(2) == 0 ? variable[width > 2 ? "zx" : "y"] : variable;
    const Value value = expression(place.type(), 2);
    if (below(2) == 0) return place += value;
    place = value;
  }

  void through_array() {
    const Place variable = pick(variables_);
    const libthc::Array array = b_.array(variable.type(), {2});
    for (const int i : {0, 1}) array(i) = expression(variable.type(), 1);
    variable = array(expression(THC_INT32, 1) & 1);
  }

  void statements(int count, int depth, bool in_loop) {
    const auto body = [&] { statements(1 + below(2), depth - 1, in_loop); };
    for (; count > 0; --count) {
      const int choice = depth == 0 ? 2 + below(5) : below(7);
      if (choice == 0) {
        b_.if_(condition(), body).else_if([&] { return condition(); }, body).else_(body);
      } else if (choice == 1) {
        b_.for_range(0, expression(THC_INT32, 1) & 3,
                     [&](const Value&) { statements(3, depth - 1, true); });
      } else if (choice == 2 && in_loop) {
        b_.if_(condition(), [&] { below(2) == 0 ? b_.break_() : b_.continue_(); });
      } else if (choice == 3) {
        through_array();
      } else {
        assignment();
      }
    }
  }

  Sheet& sheet_;
  libthc::Builder& b_;
  std::mt19937 random_;
  std::vector<Place> variables_;
};

void check_random_programs(unsigned first_seed, unsigned count) {
  constexpr unsigned per_kernel = 3;
  for (unsigned seed = first_seed; seed < first_seed + count; seed += per_kernel) {
    const auto run = [&](thc_device* device, const char* engine) {
      const HostEngine chosen(engine);
      Sheet sheet(16);
      for (unsigned i = 0; i < per_kernel; ++i) RandomAuthor(sheet, seed + i).write();
      return sheet.run(device);
    };
    const std::vector<Sheet::Row> expected = run(get_device(0, THC_BACKEND_HOST), "interpreter");
    const char* engine = std::getenv("THC_HOST_ENGINE");
    const bool is_native = engine != nullptr && engine == std::string("native");
    if (get_device() == get_device(0, THC_BACKEND_HOST) && !is_native) {
      note_skip("the interpreter is the reference");
      continue;  // The others are still built, for THC_KERNEL_DUMP.
    }
    const std::vector<Sheet::Row> found = run(get_device(), "native");
    for (std::size_t row = 0; row < found.size(); ++row) {
      const auto [ours, theirs] =
          std::mismatch(found[row].begin(), found[row].end(), expected[row].begin(), identical);
      INFO("seeds from " << seed << ", row " << row);
      REQUIRE((ours == found[row].end() ? "" : shown(*ours) + " for " + shown(*theirs)) == "");
    }
  }
}

}  // namespace

TEST_CASE("random programs agree with the host", "[kernel]") { check_random_programs(0, 6); }

TEST_CASE("many random programs agree with the host", "[kernel][slow]") {
  check_random_programs(6, 60);
}

}  // namespace thc::test
