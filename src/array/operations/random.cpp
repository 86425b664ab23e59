#include "array/operations/operation.hpp"
#include "base/error.hpp"

namespace thc::array {
namespace {

Expr drawn(const Site& site, Distribution distribution, ElementType type, std::uint64_t bound = 0) {
  const Expr below = filled(site.graph, {ElementType::uint64, bound}, ElementType::uint64);
  const Layout layout = Layout::contiguous(site.shape());
  return {site.graph,
          {Random{distribution},
           type,
           layout.shape,
           {site.draw[0].id(), site.draw[1].id(), below.id()},
           layout.place}};
}

ElementType real_type(const Site& site) {
  const ElementType type = site.type_or(ElementType::float64);
  if (!is_floating_type(type)) {
    fail(ErrorCode::invalid_argument, "it needs a floating type, not {}", element_name(type));
  }
  return type;
}

Expr parameter(const Site& site, std::size_t place, Expr sample) {
  return site.x[place]
      .to(sample.type())
      .to(register_type(sample.type()))
      .broadcast_to(sample.shape());
}

// The second parameter, if it is a bare number, is a deviation or a high bound.
void check_parameters(const Operation& row, std::optional<Number> first,
                      std::optional<Number> second) {
  if (!second) return;
  if (row.name == "normal" && second->exactly() < 0) {
    fail(ErrorCode::invalid_argument, "the deviation {} is negative", second->to_text());
  }
  if (row.name == "uniform" && first && first->exactly() > second->exactly()) {
    fail(ErrorCode::invalid_argument, "there are no numbers from {} up to {}", first->to_text(),
         second->to_text());
  }
}

// The graph of a call that runs at once serves all numbers, so they are checked before it.
std::optional<std::vector<Array>> check_call(const Operation& row, const Call& call) {
  const auto number_at = [&](std::size_t place) {
    const auto* number = std::get_if<Number>(&call.operands[place]);
    return number != nullptr ? std::optional(*number) : std::nullopt;
  };
  if (call.operands.size() == 2) check_parameters(row, number_at(0), number_at(1));
  return std::nullopt;
}

void check_site(const Site& site) {
  if (site.x.size() == 2)
    check_parameters(site.operation, site.x[0].literal(), site.x[1].literal());
}

std::vector<Expr> uniform(const Site& site) {
  check_site(site);
  const Expr unit = drawn(site, Distribution::uniform, real_type(site));
  if (site.x.empty()) return {unit};
  if (site.x.size() == 1) fail(ErrorCode::invalid_argument, "it takes both bounds, or neither");
  const Expr low = parameter(site, 0, unit);
  const Expr high = parameter(site, 1, unit);
  const Expr sample = (low + (high - low) * unit.to(low.type())).to(unit.type());
  // Rounding may reach the bound that is left out.
  const Expr end = high.to(unit.type());
  return {choose(apply("equal", sample, end), low.to(unit.type()), sample)};
}

std::vector<Expr> normal(const Site& site) {
  check_site(site);
  const Expr standard = drawn(site, Distribution::normal, real_type(site));
  Expr sample = standard.to(register_type(standard.type()));
  if (site.x.size() > 1) sample = sample * parameter(site, 1, standard);
  return {site.x.empty() ? standard : (sample + parameter(site, 0, standard)).to(standard.type())};
}

std::vector<Expr> integers(const Site& site) {
  const ElementType type = site.type_or(ElementType::int64);
  const Number low = known(site.x[0]);
  const Number high = known(site.x[1]);
  if (is_floating_type(type) || is_floating_type(low.type) || is_floating_type(high.type) ||
      low.exactly() >= high.exactly()) {
    fail(ErrorCode::invalid_argument, "there are no integers of {} from {} up to {}",
         element_name(type), low.to_text(), high.to_text());
  }
  low.register_bits(type);
  Number::whole(high.exactly() - 1).register_bits(type);
  const Expr above = drawn(site, Distribution::below, ElementType::uint64, high.bits - low.bits);
  return {
      (above + filled(site.graph, {ElementType::uint64, low.bits}, ElementType::uint64)).to(type)};
}

std::vector<Expr> random_bits(const Site& site) {
  return {drawn(site, Distribution::bits, ElementType::uint32)};
}

}  // namespace

void add_random(std::vector<Operation>& table) {
  table.push_back({"uniform", Group::random, 0, 2, Takes::shape, flag::type, uniform, check_call});
  table.push_back({"normal", Group::random, 0, 2, Takes::shape, flag::type, normal, check_call});
  table.push_back({"integers", Group::random, 2, 2, Takes::shape, flag::type, integers});
  table.back().reads_numbers = true;
  table.push_back({"random_bits", Group::random, 0, 0, Takes::shape, 0, random_bits});
}

}  // namespace thc::array
