#pragma once

#include <concepts>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "kernel/builder/builder.hpp"

// The kernel builder with C++'s operators, for the kernels that the array layer writes. As in C,
// integers narrower than int become ints, and a comparison gives an int of 1 or 0.
namespace thc::array {

using kernel::Kind;

// A scalar, or the variable or array element that holds one.
class Value {
 public:
  Value() = default;
  Value(kernel::Builder& builder, kernel::Node node) : builder_(&builder), node_(node) {}

  bool exists() const { return builder_ != nullptr; }
  kernel::Builder& builder() const { return *builder_; }
  kernel::Node node() const { return node_; }
  Kind kind() const { return builder_->describe(node_).type.kind; }

  // Converted by value.
  Value to(Kind kind) const { return {*builder_, builder_->convert({kind, 1}, node_)}; }
  // With the same bits.
  Value as(Kind kind) const { return {*builder_, builder_->reinterpret({kind, 1}, node_)}; }
  // A literal of this value's kind.
  Value like(std::integral auto number) const {
    return {*builder_, builder_->integer(kind(), static_cast<std::int64_t>(number))};
  }
  Value like(double number) const { return {*builder_, builder_->real(kind(), number)}; }
  Value like(Value other) const { return other; }

  // These two are for a variable.
  void set(Value value) const { builder_->assign(node_, "=", value.node_); }
  Value operator[](Value index) const {
    return {*builder_, builder_->element(node_, {index.node_})};
  }

 private:
  kernel::Builder* builder_ = nullptr;
  kernel::Node node_ = kernel::no_node;
};

// An operator or a built-in.
template <class... Rest>
Value call(std::string_view name, Value first, Rest... rest) {
  return {first.builder(), first.builder().apply(name, {first.node(), first.like(rest).node()...})};
}

#define THC_VALUE_OPERATOR(symbol)                 \
  template <class Right>                           \
  Value operator symbol(Value left, Right right) { \
    return call(#symbol, left, right);             \
  }
THC_VALUE_OPERATOR(+)
THC_VALUE_OPERATOR(-)
THC_VALUE_OPERATOR(*)
THC_VALUE_OPERATOR(/)
THC_VALUE_OPERATOR(%)
THC_VALUE_OPERATOR(&)
THC_VALUE_OPERATOR(|)
THC_VALUE_OPERATOR(^)
THC_VALUE_OPERATOR(<<)
THC_VALUE_OPERATOR(>>)
THC_VALUE_OPERATOR(<)
THC_VALUE_OPERATOR(<=)
THC_VALUE_OPERATOR(>)
THC_VALUE_OPERATOR(>=)
#undef THC_VALUE_OPERATOR
inline Value operator-(Value value) { return call("-", value); }
inline Value operator~(Value value) { return call("~", value); }
inline Value operator!(Value value) { return call("!", value); }
// C++20 wants a bool from `==`, so these have names.
Value equal(Value left, auto right) { return call("==", left, right); }
Value unequal(Value left, auto right) { return call("!=", left, right); }

// Both are computed. They have one kind, unless `no` is a C++ number.
Value where(Value condition, Value yes, auto no) {
  return call("where", condition, yes, yes.like(no));
}

// A builder in which indices are trusted.
class Writer : public kernel::Builder {
 public:
  explicit Writer(std::string_view name) : Builder(name) { trust_indices(); }

  Value operator()(kernel::Node node) { return {*this, node}; }
  Value number(Kind kind, std::int64_t value) { return (*this)(integer(kind, value)); }
  // A variable that starts as `first`.
  Value let(Value first) {
    const Value made = (*this)(variable({first.kind(), 1}));
    made.set(first);
    return made;
  }
  // An array that the group shares.
  Value local_array(Kind kind, int size) {
    return (*this)(variable({kind, 1}, {integer(Kind::int32, size)}, {.is_local = true}));
  }

  void when(Value condition, const auto& body) {
    begin(kernel::BlockKind::if_);
    test(condition.node());
    body();
    end();
  }
  // Directly after `when`.
  void otherwise(const auto& body) {
    begin(kernel::BlockKind::else_);
    body();
    end();
  }
  // `condition` is called to make the test of each pass.
  void loop_while(const auto& condition, const auto& body) {
    begin(kernel::BlockKind::loop);
    test(condition().node());
    body();
    end();
  }
  // for (i = first; i < last; i += step) body(i)
  void count_up(Value first, auto last, auto step, const auto& body) {
    const Value counter = let(first);
    loop_while([&] { return counter < last; },
               [&] {
                 body(counter);
                 counter.set(counter + step);
               });
  }
};

}  // namespace thc::array
