#include "array/function/tape.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace thc::array {

Expr Trace::read(const std::variant<ValueId, Number>& operand) {
  if (const Number* number = std::get_if<Number>(&operand)) return bare_number(graph_, *number);
  Value& value = values_[std::get<ValueId>(operand)];
  const Value& base = values_[value.base];
  if (value.writes != base.writes) {
    value.node = Expr(graph_, base.node).reshaped(value.base_shape).viewed(value.view).id();
    value.writes = base.writes;
  }
  return {graph_, value.node};
}

Trace::Value Trace::own(Expr result, std::size_t pending) const {
  return {result.id(), values_.size() + pending, false,
          0,           result.shape(),           View::identity(result.shape())};
}

void Trace::add_input(const Operand& operand) {
  const Number* number = std::get_if<Number>(&operand);
  Value value =
      own(number != nullptr ? bare_number(graph_, *number, slots_.size())
                            : Expr(graph_, graph_.add_argument(*std::get<const Array*>(operand))));
  value.is_input = true;
  if (number != nullptr) slots_.push_back({Slot::Is::argument});
  values_.push_back(std::move(value));
}

Expr Trace::slot(Slot::Is is, std::size_t generator) {
  auto found = std::find_if(slots_.begin(), slots_.end(), [&](const Slot& each) {
    return each.is == is && each.generator == generator;
  });
  if (found == slots_.end()) found = slots_.insert(found, {is, generator});
  return unsigned_number(graph_, static_cast<std::size_t>(found - slots_.begin()));
}

Trace::Value Trace::view_of(const Site& site, const std::variant<ValueId, Number>& operand) {
  const ValueId* id = std::get_if<ValueId>(&operand);
  const Expr x = as_array(site.x[0]);
  Value value = id != nullptr ? values_[*id] : own(x);
  if (site.operation.view != nullptr) {
    const View view = site.operation.view(x.shape(), site);
    value.node = x.viewed(view).id();
    value.view = view.of(value.view);
    value.is_broadcast |= count_of(view.shape) > x.size();
    return id != nullptr ? value : own({graph_, value.node});
  }
  const Expr reshaped = site.operation.lower(site)[0];
  const auto layout =
      Layout::contiguous(value.base_shape).viewed(value.view).reshaped(reshaped.shape());
  // Whether an input's reshape is a view depends on its strides, so it always counts as one.
  if (id == nullptr || (!layout && !value.is_input)) return own(reshaped);
  value.node = reshaped.id();
  value.base_shape = {count_of(value.base_shape)};
  value.view = {reshaped.shape(), {layout ? layout->place : Affine{}}};
  return value;
}

void Trace::write(ValueId target, Expr values) {
  const Value& value = values_[target];
  if (value.is_input) {
    fail(ErrorCode::invalid_argument,
         "a function leaves its arguments and the arrays that it keeps whole: write into a copy");
  }
  if (value.is_broadcast) {
    fail(ErrorCode::invalid_argument,
         "the array is read-only, since it is broadcast, or a view of a broadcast");
  }
  Value& base = values_[value.base];
  const Expr old(graph_, base.node);
  base.node =
      overwritten(old.reshaped(value.base_shape), value.view, values).reshaped(old.shape()).id();
  ++base.writes;
}

void Trace::add(const Tape::Entry& entry) {
  const Operation& operation = *entry.operation;
  if (operation.lower == nullptr && operation.view == nullptr) {
    fail(ErrorCode::unsupported, "it cannot be recorded, since {}",
         operation.group == Group::copy ? "a function runs on one device"
                                        : "its shape depends on values");
  }
  Site site{{entry.integers, entry.flags, entry.type}, operation, graph_, {}};
  for (const auto& operand : entry.operands) site.x.push_back(read(operand));
  if (operation.group == Group::random) {
    site.draw = {
        slot(Slot::Is::seed, entry.generator),
        slot(Slot::Is::first_draw, entry.generator) + static_cast<std::int64_t>(entry.draw)};
  }
  std::vector<Value> made;
  if (operation.group == Group::view) {
    made.push_back(view_of(site, entry.operands[0]));
  } else if (operation.group != Group::write) {
    for (const Expr result : operation.lower(site)) made.push_back(own(result, made.size()));
  } else if (!site.x[0].is_bare()) {
    write(std::get<ValueId>(entry.operands[0]), operation.lower(site)[0]);
  } else {
    fail(ErrorCode::invalid_argument, "operand 0 is a number, but must be an array");
  }
  values_.insert(values_.end(), std::make_move_iterator(made.begin()),
                 std::make_move_iterator(made.end()));
}

}  // namespace thc::array
