#include <algorithm>
#include <cmath>

#include "array/operations/operation.hpp"
#include "base/error.hpp"

namespace thc::array {
namespace {

// float64, unless the device lacks it and the result can do without.
ElementType widest_real(const Site& site, ElementType result) {
  const bool has_it = site.graph.target.fp64 || result == ElementType::float64;
  return has_it ? ElementType::float64 : ElementType::float32;
}

std::int64_t count_at(const Site& site, std::size_t place) {
  if (place >= site.integers.size()) fail(ErrorCode::invalid_argument, "it needs a count");
  const std::int64_t count = site.integers[place];
  if (count < 0) fail(ErrorCode::out_of_range, "the count {} is negative", count);
  return count;
}

std::vector<Expr> full(const Site& site) {
  return {site.x[0].to(site.type_or(site.x[0].type())).broadcast_to(site.shape())};
}

std::vector<Expr> full_like(const Site& site) {
  return {site.x[1].to(site.type_or(site.x[0].type())).broadcast_to(site.x[0].shape())};
}

std::vector<Expr> arange(const Site& site) {
  std::array numbers{Number::integer(0), Number::integer(0), Number::integer(1)};
  for (std::size_t i = 0; i < site.x.size(); ++i)
    numbers[site.x.size() == 1 ? 1 : i] = known(site.x[i]);
  const Number start = numbers[0];
  const Number stop = numbers[1];
  const Number step = numbers[2];
  const bool is_real = std::any_of(numbers.begin(), numbers.end(),
                                   [](Number each) { return is_floating_type(each.type); });
  const ElementType type = site.type_or(is_real ? ElementType::float64 : ElementType::int64);
  const long double steps = is_real ? (stop.to_double() - start.to_double()) / step.to_double()
                                    : (stop.exactly() - start.exactly()) / step.exactly();
  if (step.to_double() == 0 || !(steps < 0x1p62L)) {
    fail(ErrorCode::invalid_argument, "there is no range from {} to {} in steps of {}",
         start.to_text(), stop.to_text(), step.to_text());
  }
  const auto count = static_cast<std::int64_t>(std::ceil(std::max(steps, 0.0L)));
  const auto element = [&](std::int64_t i) {
    const long double value = start.exactly() + i * step.exactly();
    return is_real ? Number::real(static_cast<double>(value)) : Number::whole(value);
  };
  for (const std::int64_t i : {std::int64_t{0}, std::int64_t{1}, count - 1}) {
    if (i >= 0 && i < count) element(i).register_bits(type);
  }

  const Expr place = iota(site.graph, {count}, coordinate(0));
  const auto scalar = [&](Number number, ElementType held) {
    return filled(site.graph, is_real ? number : Number::integer(number.bits), held);
  };
  const ElementType held = is_real ? widest_real(site, type) : ElementType::int64;
  return {(place.to(held) * scalar(step, held) + scalar(start, held)).to(type)};
}

std::vector<Expr> linspace(const Site& site) {
  const std::int64_t count = count_at(site, 0);
  if (site.integers.size() > 1 || site.x[0].rank() != 0 || site.x[1].rank() != 0) {
    fail(ErrorCode::invalid_argument, "it takes two single numbers and one count");
  }
  const ElementType type = site.type_or(ElementType::float64);
  const Expr start = site.x[0].to(widest_real(site, type));
  const Expr stop = site.x[1].to(start.type());
  const bool has_end = !site.has(flag::no_endpoint) && count > 1;
  const Expr place = iota(site.graph, {count}, coordinate(0));
  const Expr step = (stop - start) / std::max<std::int64_t>(has_end ? count - 1 : count, 1);
  Expr values = place.to(start.type()) * step + start;
  if (has_end) values = choose(place < count - 1, values, stop);
  return {(is_floating_type(type) ? values : apply("floor", values)).to(type)};
}

std::vector<Expr> eye(const Site& site) {
  const Shape shape{count_at(site, 0), count_at(site, site.integers.size() > 1 ? 1 : 0)};
  const std::int64_t diagonal = site.integers.size() > 2 ? site.integers[2] : 0;
  const Expr above = iota(site.graph, shape, {0, {-1, 1}});
  return {apply("equal", above, diagonal).to(site.type_or(ElementType::float64))};
}

}  // namespace

Number known(Expr operand) {
  const std::optional<Number> number = operand.literal();
  if (!number) {
    fail(ErrorCode::invalid_argument,
         "it needs bare numbers that are known now, not arrays or a function's arguments");
  }
  return *number;
}

void add_creation(std::vector<Operation>& table) {
  constexpr Group creation = Group::creation;
  table.push_back({"full", creation, 1, 1, Takes::shape, flag::type, full});
  table.push_back({"full_like", creation, 2, 2, Takes::none, flag::type, full_like});
  table.push_back({"arange", creation, 1, 3, Takes::none, flag::type, arange});
  table.back().reads_numbers = true;
  table.push_back(
      {"linspace", creation, 2, 2, Takes::count, flag::type | flag::no_endpoint, linspace});
  table.push_back({"eye", creation, 0, 0, Takes::count, flag::type, eye});
}

}  // namespace thc::array
