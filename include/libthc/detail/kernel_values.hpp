// The nodes and operators of libthc/kernel.hpp. Include that.
#ifndef LIBTHC_DETAIL_KERNEL_VALUES_HPP_INCLUDED
#define LIBTHC_DETAIL_KERNEL_VALUES_HPP_INCLUDED

#include <type_traits>

#include "../builder.h"
#include "kernel_launch.hpp"

namespace libthc {

struct Type {
  constexpr Type(thc_element_type lane_kind, int lanes = 1) : kind(lane_kind), width(lanes) {}
  constexpr bool operator==(Type other) const { return kind == other.kind && width == other.width; }
  constexpr bool operator!=(Type other) const { return !(*this == other); }

  thc_element_type kind;
  int width;
};

// The kind of a C++ number.
template <class Number>
constexpr thc_element_type kind_of() {
  static_assert(std::is_arithmetic_v<Number>);
  constexpr bool is_signed = std::is_signed_v<Number>;
  if (std::is_floating_point_v<Number>) return sizeof(Number) == 4 ? THC_FLOAT32 : THC_FLOAT64;
  if (sizeof(Number) == 1) return is_signed ? THC_INT8 : THC_UINT8;
  if (sizeof(Number) == 2) return is_signed ? THC_INT16 : THC_UINT16;
  if (sizeof(Number) == 4) return is_signed ? THC_INT32 : THC_UINT32;
  return is_signed ? THC_INT64 : THC_UINT64;
}

class Operand;
struct Operands;

namespace detail {

// A number becomes a literal. A failure of the builder's next call names the operand's line.
inline thc_node id_in(thc_builder* builder, const Operand& operand);
// Null if all are numbers.
inline thc_builder* builder_of(const Operands& operands);

// Takes what a recording call returned.
inline thc_node recorded(thc_builder* builder, thc_node result) {
  if (result == 0) libthc::check(thc_builder_check(builder));
  thc_builder_set_source_position(builder, nullptr, 0);
  return result;
}

}  // namespace detail

// A handle: copying one records nothing.
class Node {
 public:
  // Takes what a recording call returned.
  Node(thc_builder* builder, thc_node id) : builder_(builder), id_(detail::recorded(builder, id)) {}

  thc_builder* builder() const { return builder_; }
  thc_node id() const { return id_; }

  thc_node_info info() const {
    thc_node_info found{};
    found.struct_size = sizeof found;
    libthc::check(thc_builder_get_node_info(builder_, id_, &found));
    return found;
  }
  Type type() const {
    const thc_node_info found = info();
    return {found.kind, found.width};
  }

 private:
  thc_builder* builder_;
  thc_node id_;
};

// A node or a C++ number as an argument, and the line that passed it. An int or a double is a
// literal with no type of its own; any other number keeps its type.
class Operand {
 public:
  Operand(const Node& node, const char* file = __builtin_FILE(), int line = __builtin_LINE())
      : builder_(node.builder()), id_(node.id()), file_(file), line_(line) {}
  template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
  Operand(Number number, const char* file = __builtin_FILE(), int line = __builtin_LINE())
      : kind_(kind_of<Number>()),
        is_untyped_(std::is_same_v<Number, int> || std::is_same_v<Number, double>),
        file_(file),
        line_(line) {
    if constexpr (std::is_floating_point_v<Number>) {
      real_ = static_cast<double>(number);
    } else {
      integer_ = static_cast<std::int64_t>(number);
    }
  }

  // A number keeps its C++ type.
  Operand typed() const {
    Operand copy = *this;
    copy.is_untyped_ = false;
    return copy;
  }

 private:
  friend thc_node detail::id_in(thc_builder* builder, const Operand& operand);
  friend thc_builder* detail::builder_of(const Operands& operands);

  thc_builder* builder_ = nullptr;  // Null for a number.
  thc_node id_ = 0;
  thc_element_type kind_ = THC_INT32;
  bool is_untyped_ = false;
  std::int64_t integer_ = 0;
  double real_ = 0;
  const char* file_;
  int line_;
};

// A braced list, or a vector.
struct Operands : std::vector<Operand> {
  Operands() = default;
  Operands(std::initializer_list<Operand> list) : std::vector<Operand>(list) {}
  template <class Item>
  Operands(const std::vector<Item>& items) {
    for (const Item& item : items) emplace_back(item, nullptr);
  }
};

class Place;

// A value, which keeps what it had where it was made. `=` makes the handle name another.
class Value : public Node {
 public:
  using Node::Node;
  // What the place holds now. A pointer stays a pointer.
  Value(const Place& place);
  Value(const Value&) = default;
  // Not on a temporary, where `value["x"] = y` would do nothing at all.
  Value& operator=(const Value&) & = default;
  Value& operator=(const Place& place) & { return *this = Value(place); }

  // A swizzle: v["zyx"], v["s0f"].
  Value operator[](const char* lanes) const {
    return {builder(), thc_builder_swizzle(builder(), id(), lanes)};
  }
  Value convert(Type to) const {
    return {builder(), thc_builder_convert(builder(), to.kind, to.width, id())};
  }
  Value reinterpret(Type to) const {
    return {builder(), thc_builder_reinterpret(builder(), to.kind, to.width, id())};
  }
  std::string text(thc_language language = THC_LANGUAGE_OPENCL_C) const {
    return detail::text_from(thc_builder_get_text, builder(), id(), language);
  }
};

// A variable, an element or a pointer. `=` records an assignment.
class Place : public Value {
 public:
  using Value::Value;
  Place(const Place& other) : Value(static_cast<const Value&>(other)) {}

  Place operator[](const char* lanes) const {
    return {builder(), thc_builder_swizzle(builder(), id(), lanes)};
  }
  Place pointer() const { return {builder(), thc_builder_pointer(builder(), id())}; }

  // NOLINTBEGIN(bugprone-unhandled-self-assignment): these change the kernel, not the handle.
  void operator=(const Place& value) const { assign("=", {value, nullptr}); }
  // NOLINTEND(bugprone-unhandled-self-assignment)
  void operator=(const Operand& value) const { assign("=", value); }
  void operator+=(const Operand& value) const { assign("+=", value); }
  void operator-=(const Operand& value) const { assign("-=", value); }
  void operator*=(const Operand& value) const { assign("*=", value); }
  void operator/=(const Operand& value) const { assign("/=", value); }
  void operator%=(const Operand& value) const { assign("%=", value); }
  void operator&=(const Operand& value) const { assign("&=", value); }
  void operator|=(const Operand& value) const { assign("|=", value); }
  void operator^=(const Operand& value) const { assign("^=", value); }
  void operator<<=(const Operand& value) const { assign("<<=", value); }
  void operator>>=(const Operand& value) const { assign(">>=", value); }

 private:
  void assign(const char* op, const Operand& value) const {
    detail::recorded(builder(),
                     thc_builder_assign(builder(), id(), op, detail::id_in(builder(), value)));
  }
};

inline Value::Value(const Place& place)
    : Node(place.builder(), place.info().role == THC_NODE_POINTER
                                ? place.id()
                                : thc_builder_value(place.builder(), place.id())) {}

namespace detail {

inline thc_node id_in(thc_builder* builder, const Operand& operand) {
  thc_builder_set_source_position(builder, operand.file_, operand.line_);
  if (operand.builder_ != nullptr) return operand.id_;
  if (operand.is_untyped_) {
    return is_real(operand.kind_) ? thc_builder_untyped_real(builder, operand.real_)
                                  : thc_builder_untyped_integer(builder, operand.integer_);
  }
  return is_real(operand.kind_) ? thc_builder_real(builder, operand.kind_, operand.real_)
                                : thc_builder_integer(builder, operand.kind_, operand.integer_);
}

inline thc_builder* builder_of(const Operands& operands) {
  for (const Operand& operand : operands) {
    if (operand.builder_ != nullptr) return operand.builder_;
  }
  return nullptr;
}

class Ids {
 public:
  Ids(thc_builder* builder, const Operands& operands) {
    ids_.reserve(operands.size());
    for (const Operand& operand : operands) ids_.push_back(detail::id_in(builder, operand));
  }
  const thc_node* data() const { return ids_.data(); }
  std::int32_t count() const { return static_cast<std::int32_t>(ids_.size()); }

 private:
  std::vector<thc_node> ids_;
};

inline Value apply(thc_builder* builder, const char* name, const Operands& operands) {
  const Ids ids(builder, operands);
  return {builder, thc_builder_apply(builder, name, ids.data(), ids.count())};
}

}  // namespace detail

class Array : public Node {
 public:
  using Node::Node;

  Place at(const Operands& indices) const {
    const detail::Ids ids(builder(), indices);
    return {builder(), thc_builder_array_element(builder(), id(), ids.data(), ids.count())};
  }
  Place operator()(const Operand& i) const { return at({i}); }
  Place operator()(const Operand& i, const Operand& j) const { return at({i, j}); }
  Place operator()(const Operand& i, const Operand& j, const Operand& k) const {
    return at({i, j, k});
  }
};

// A built-in or an atomic, of which at least one operand is a node: call("fmax", {x, 0.0f}).
inline Value call(const char* name, const Operands& operands) {
  return detail::apply(detail::builder_of(operands), name, operands);
}

inline Value operator+(const Operand& a, const Operand& b) { return call("+", {a, b}); }
inline Value operator-(const Operand& a, const Operand& b) { return call("-", {a, b}); }
inline Value operator*(const Operand& a, const Operand& b) { return call("*", {a, b}); }
inline Value operator/(const Operand& a, const Operand& b) { return call("/", {a, b}); }
inline Value operator%(const Operand& a, const Operand& b) { return call("%", {a, b}); }
inline Value operator&(const Operand& a, const Operand& b) { return call("&", {a, b}); }
inline Value operator|(const Operand& a, const Operand& b) { return call("|", {a, b}); }
inline Value operator^(const Operand& a, const Operand& b) { return call("^", {a, b}); }
inline Value operator<<(const Operand& a, const Operand& b) { return call("<<", {a, b}); }
inline Value operator>>(const Operand& a, const Operand& b) { return call(">>", {a, b}); }
inline Value operator==(const Operand& a, const Operand& b) { return call("==", {a, b}); }
inline Value operator!=(const Operand& a, const Operand& b) { return call("!=", {a, b}); }
inline Value operator<(const Operand& a, const Operand& b) { return call("<", {a, b}); }
inline Value operator<=(const Operand& a, const Operand& b) { return call("<=", {a, b}); }
inline Value operator>(const Operand& a, const Operand& b) { return call(">", {a, b}); }
inline Value operator>=(const Operand& a, const Operand& b) { return call(">=", {a, b}); }
inline Value operator&&(const Operand& a, const Operand& b) { return call("&&", {a, b}); }
inline Value operator||(const Operand& a, const Operand& b) { return call("||", {a, b}); }
inline Value operator+(const Operand& a) { return call("+", {a}); }
inline Value operator-(const Operand& a) { return call("-", {a}); }
inline Value operator~(const Operand& a) { return call("~", {a}); }
inline Value operator!(const Operand& a) { return call("!", {a}); }

}  // namespace libthc

#endif
