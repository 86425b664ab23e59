#include <algorithm>

#include "array/graph/passes.hpp"
#include "array/operations/operation.hpp"
#include "array/routines/operands.hpp"
#include "array/routines/routines.hpp"
#include "base/error.hpp"
#include "kernel/reduce/host_extremes.hpp"
#include "kernel/reduce/host_reduction.hpp"
#include "kernel/reduce/reduce.hpp"

namespace thc::array {
namespace {

using enum ElementType;

// For the host alone, where the result's memory can be written directly.
template <kernel::Reduction which>
constexpr RoutineRow host_routine{
    "reduce", [](std::span<const Array> x, std::span<const Array> results, bool, Stream& stream) {
      kernel::reduce(which, std::array{kernel::Series{&x[0].storage(), x[0].span().offset}},
                     x[0].size(), {results[0].type(), routines::address_of(results[0])}, &stream);
    }};

constexpr RoutineRow host_search_routine{
    "search",
    [](std::span<const Array> x, std::span<const Array> results, bool greatest, Stream& stream) {
      const Array& rows = x[0];
      const Array& places = results[0];
      const routines::DirectUse use({&rows}, {&places}, stream);
      kernel::host::find_extremes(
          rows.type(), routines::address_of(rows), rows.size() / places.size(), greatest,
          {routines::address_of<std::int64_t>(places), static_cast<std::size_t>(places.size())});
    }};

constexpr RoutineRow host_spread_routine{
    "spread", [](std::span<const Array> x, std::span<const Array> results, bool, Stream& stream) {
      const Array& values = x[0];
      const routines::DirectUse use({&values, &x[1]}, {results.data()}, stream);
      const std::byte* first =
          values.storage().data + values.span().offset * element_size(values.type());
      *routines::address_of<double>(results[0]) = kernel::host::total_of_squares(
          {values.type(), first, nullptr, static_cast<std::size_t>(values.size())},
          *routines::address_of<double>(x[1]));
    }};

// The axes that a call reduces, and what they leave.
class Reduction {
 public:
  explicit Reduction(const Site& site)
      : x(as_array(site.x[0])), axes_(site.axes_of(x.shape())), kept_shape_(x.shape()) {
    for (std::size_t axis = 0; axis < x.rank(); ++axis) {
      const bool is_reduced = std::binary_search(axes_.begin(), axes_.end(), axis);
      if (is_reduced) length *= std::exchange(kept_shape_[axis], 1);
      if (!is_reduced || site.has(flag::keepdims)) shape_.push_back(kept_shape_[axis]);
    }
  }

  // The result keeps the reduced axes, so it broadcasts against the operand.
  Expr of(Reducer reducer, Expr values, std::optional<std::int64_t> if_empty = {}) const {
    if (length != 0) return reduce(reducer, values, axes_).reshaped(kept_shape_);
    if (if_empty) return values.like(*if_empty).broadcast_to(kept_shape_);
    fail(ErrorCode::invalid_argument, "the shape {} has no elements to choose from",
         describe(x.shape()));
  }
  // The host has loops for a whole run of memory, which are fast with no compiler.
  bool suits_host_loop() const {
    if (!is_large_on_host() || length != x.size()) return false;
    const Layout layout = x.node().layout();
    return layout.is_injective() && layout.span().greatest - layout.span().least + 1 == length;
  }
  // Its search of rows needs no position beside each element, as a kernel does.
  bool suits_host_search() const {
    return is_large_on_host() && length >= 64 && x.node().layout().is_contiguous() &&
           axes_[0] + axes_.size() == x.rank();
  }
  Expr by_host_search(bool greatest) const {
    return Expr(x.graph(), {Routine{&host_search_routine, greatest}, int64, kept_shape_, {x.id()}})
        .in_memory();
  }
  template <kernel::Reduction which>
  Expr by_host_loop(Expr values, ElementType type) const {
    const Expr result(x.graph(), {Routine{&host_routine<which>}, type, {1}, {values.id()}});
    return result.in_memory().reshaped(kept_shape_);
  }
  Expr first_of(Expr values) const { return values.viewed(View::identity(kept_shape_)); }
  Expr mean_of(Expr values) const { return of(Reducer::sum, values, 0) / length; }
  std::vector<Expr> finish(Expr kept, ElementType type) const {
    return {kept.to(type).reshaped(shape_)};
  }

  const Expr x;
  std::int64_t length = 1;

 private:
  bool is_large_on_host() const {
    return x.graph().target.is_host && x.size() >= large_on_host && x.node().as<Load>() != nullptr;
  }

  std::vector<std::size_t> axes_;
  Shape kept_shape_;
  Shape shape_;
};

// The type of a sum or a product.
ElementType total_type(ElementType type) {
  if (is_floating_type(type)) return type;
  return type == boolean || is_signed_integer(type) ? int64 : uint64;
}

// A 64-bit sum wraps, but that of the top halves cannot. The two agree unless the first overflowed.
Expr checked_sum(const Reduction& reduction, Expr values) {
  if (reduction.length > std::int64_t{1} << 32) {
    fail(ErrorCode::unsupported,
         "a sum of {} integers of 32 bits or more is over the limit of 2^32", reduction.length);
  }
  const Expr sum = reduction.of(Reducer::sum, values);
  const Expr carries = (sum >> 32) - reduction.of(Reducer::sum, values >> 32);
  return apply("check_sum", sum, carries.to(uint64) >= reduction.length);
}

template <Reducer reducer>
std::vector<Expr> total(const Site& site) {
  const Reduction reduction(site);
  const ElementType type = site.type_or(total_type(reduction.x.type()));
  if (reducer == Reducer::sum && !site.has(flag::type) && reduction.suits_host_loop()) {
    return reduction.finish(reduction.by_host_loop<kernel::Reduction::sum>(reduction.x, type),
                            type);
  }
  const Expr values = reduction.x.to(type).to(register_type(total_type(type)));
  const ElementType from = reduction.x.type();
  const int spare_bits = is_floating_type(from) || is_signed_integer(from) > is_signed_integer(type)
                             ? 0
                             : 64 - kernel::bits_in(from);
  const bool may_overflow = reducer == Reducer::sum && (type == int64 || type == uint64) &&
                            reduction.length > std::int64_t{1} << std::max(spare_bits - 1, 0);
  return reduction.finish(may_overflow ? checked_sum(reduction, values)
                                       : reduction.of(reducer, values, reducer == Reducer::product),
                          type);
}

ElementType mean_type(ElementType type) { return is_floating_type(type) ? type : float64; }

std::vector<Expr> mean(const Site& site) {
  const Reduction reduction(site);
  const ElementType type = mean_type(reduction.x.type());
  if (reduction.suits_host_loop()) {
    const Expr sum = reduction.by_host_loop<kernel::Reduction::sum>(reduction.x, float64);
    return reduction.finish(sum / reduction.length, type);
  }
  return reduction.finish(reduction.mean_of(reduction.x.to(register_type(type))), type);
}

// The sum of the squared distances from the mean.
Expr spread_of(const Reduction& reduction, Expr values) {
  if (reduction.suits_host_loop()) {
    const Expr mean =
        reduction.by_host_loop<kernel::Reduction::sum>(reduction.x, float64) / reduction.length;
    return Expr(values.graph(), {Routine{&host_spread_routine},
                                 float64,
                                 mean.shape(),
                                 {reduction.x.id(), mean.in_memory().id()}})
        .in_memory();
  }
  // A short row is still in registers for a second pass, which takes the mean away.
  if (reduction.length <= 4096 || values.type() == float64 || !values.graph().target.fp64) {
    return reduction.of(Reducer::sum, apply("square", values - reduction.mean_of(values)), 0);
  }
  // One pass will do in float64. Measured from an element, the sums cancel by a factor of at most
  // the length, which float64's extra digits absorb.
  const Expr distance = values.to(float64) - reduction.first_of(values).to(float64);
  const Expr sum = reduction.of(Reducer::sum, distance);
  const Expr squares = reduction.of(Reducer::sum, distance * distance);
  return apply("maximum", squares - sum * sum / reduction.length, 0);
}

template <bool takes_root>
std::vector<Expr> variance(const Site& site) {
  const Reduction reduction(site);
  const ElementType type = mean_type(reduction.x.type());
  const Expr values = reduction.x.to(register_type(type));
  Expr freedom = values.like(reduction.length);
  if (site.x.size() > 1) {
    freedom = apply("maximum", freedom - site.x[1].to(values.type()).broadcast_to({}), 0);
  }
  const Expr spread = spread_of(reduction, values);
  const Expr result = (spread / freedom.to(spread.type())).to(values.type());
  return reduction.finish(takes_root ? apply("sqrt", result) : result, type);
}

constexpr kernel::Reduction on_storages(Reducer extreme) {
  return extreme == Reducer::min ? kernel::Reduction::min : kernel::Reduction::max;
}

template <Reducer reducer>
std::vector<Expr> extremum(const Site& site) {
  const Reduction reduction(site);
  const ElementType type = reduction.x.type();
  if (!reduction.suits_host_loop())
    return reduction.finish(reduction.of(reducer, reduction.x), type);
  return reduction.finish(reduction.by_host_loop<on_storages(reducer)>(reduction.x, type), type);
}

template <Reducer reducer>
std::vector<Expr> place_of_extremum(const Site& site) {
  const Reduction reduction(site);
  return reduction.finish(reduction.suits_host_search()
                              ? reduction.by_host_search(reducer == Reducer::argmax)
                              : reduction.of(reducer, reduction.x),
                          int64);
}

// `all` is the min of the truths, and `any` their max.
template <Reducer reducer>
std::vector<Expr> quantifier(const Site& site) {
  const Reduction reduction(site);
  if (reduction.suits_host_loop()) {
    const Expr x = reduction.x;
    const Expr truths = x.type() == boolean ? x : apply("not_equal", x, 0).in_memory();
    return reduction.finish(reduction.by_host_loop<on_storages(reducer)>(truths, boolean), boolean);
  }
  return reduction.finish(reduction.of(reducer, reduction.x.to(boolean), reducer == Reducer::min),
                          boolean);
}

constexpr RoutineRow cumulative_sum_routine{
    "cumulative_sum", [](std::span<const Array> x, std::span<const Array> results, bool,
                         Stream& stream) { routines::cumulative_sum(x[0], results[0], stream); }};

std::vector<Expr> cumulative_sum(const Site& site) {
  Expr x = as_array(site.x[0]);
  if (site.integers.empty()) x = x.reshaped({x.size()});
  const Shape shape = x.shape();
  const std::size_t axis = site.axis_of(shape, 0);
  const ElementType type = site.type_or(total_type(x.type()));
  const Shape grouped{count_of(Integers(shape).first(axis)), shape[axis],
                      count_of(Integers(shape).subspan(axis + 1))};
  const Expr values = (site.has(flag::type) ? x.to(type) : x).contiguous().reshaped(grouped);
  const ElementType held = type == boolean ? int64 : type;
  const Expr sums(site.graph, {Routine{&cumulative_sum_routine}, held, grouped, {values.id()}});
  return {sums.to(type).in_memory().reshaped(shape)};
}

}  // namespace

void add_reductions(std::vector<Operation>& table) {
  const auto add = [&](std::string_view name, decltype(Operation::lower) lower, int flags = 0,
                       int operands = 1) {
    table.push_back({name, Group::reduction, 1, operands, Takes::axes,
                     flags | flag::keepdims | flag::listed_axes, lower});
  };
  add("sum", total<Reducer::sum>, flag::type);
  add("prod", total<Reducer::product>, flag::type);
  add("mean", mean);
  add("var", variance<false>, 0, 2);
  add("std", variance<true>, 0, 2);
  add("min", extremum<Reducer::min>);
  add("max", extremum<Reducer::max>);
  add("any", quantifier<Reducer::max>);
  add("all", quantifier<Reducer::min>);
  const auto add_along = [&](std::string_view name, decltype(Operation::lower) lower, int flags) {
    table.push_back({name, Group::reduction, 1, 1, Takes::axis, flags, lower});
  };
  add_along("argmin", place_of_extremum<Reducer::argmin>, flag::keepdims);
  add_along("argmax", place_of_extremum<Reducer::argmax>, flag::keepdims);
  add_along("cumulative_sum", cumulative_sum, flag::type);
}

}  // namespace thc::array
