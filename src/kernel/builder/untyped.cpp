#include "kernel/builder/untyped.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/convert_value.hpp"
#include "base/floating_environment.hpp"
#include "kernel/builder/misuse.hpp"
#include "kernel/builder/type_rules.hpp"

namespace thc::kernel {
namespace {

Kind wider_of(Kind a, Kind b) { return element_size(a) < element_size(b) ? b : a; }

// The narrowest kind that holds a literal as well as it holds any number.
Kind narrowest_kind(double value) {
  const double size = std::abs(value);
  if (size == 0 || !std::isfinite(size) || (size >= 0x1p-14 && size <= 65504)) return Kind::float16;
  const auto rounded = static_cast<float>(size);
  return rounded != 0 && std::isfinite(rounded) ? Kind::float32 : Kind::float64;
}

bool can_hold(ElementType destination, double value) {
  if (destination == ElementType::boolean || destination == Kind::float64) return true;
  if (destination == ElementType::bfloat16 || is_float(destination)) {
    const float stored = destination == Kind::float16
                             ? to_float(convert_value<Half, Conversion::saturate>(value))
                         : destination == Kind::float32
                             ? static_cast<float>(value)
                             : to_float(convert_value<BFloat16, Conversion::saturate>(value));
    return std::isfinite(stored) == std::isfinite(value);
  }
  const double beyond = std::ldexp(1, bits_in(destination) - (is_signed(destination) ? 1 : 0));
  return value == std::trunc(value) && value < beyond &&
         value >= (is_signed(destination) ? -beyond : 0);
}

// One use of an operator or a function, some of whose operands may be untyped.
class UntypedApplication {
 public:
  UntypedApplication(Expressions& pool, std::string_view name, std::vector<Term> terms)
      : pool_(pool),
        name_(name),
        row_(find_builtin(name)),
        terms_(std::move(terms)),
        alike_(terms_) {
    if (terms_.size() < 2) return;
    const Rule rule = row_ != nullptr ? row_->rule : Rule::same;
    if (name == "where") alike_ = alike_.subspan(1);
    if (rule == Rule::power || rule == Rule::select) alike_ = alike_.first(alike_.size() - 1);
  }

  Term apply() {
    if (std::none_of(alike_.begin(), alike_.end(), std::mem_fn(&Term::is_untyped)))
      return as_given();
    const Domain domain = row_ != nullptr ? row_->domain : Domain::any;
    const bool is_real = domain == Domain::floating || domain == Domain::float32 ||
                         std::any_of(alike_.begin(), alike_.end(),
                                     [&](Term term) { return is_float(kind_of(term)); });
    // A shift of reals is refused, in the types that the author gave.
    if (!is_real || shifts()) return on_integers();
    for (Term& term : alike_) {
      if (term.is_untyped() && !is_float(kind_of(term))) {
        term = untyped_real(pool_, *pool_.literal_real(term.id));
      }
    }
    if (const std::optional<double> number = folded()) return untyped_real(pool_, *number);
    return domain == Domain::float32 ? as_given() : on_reals();
  }

 private:
  Kind kind_of(Term term) const { return pool_.type(term.id).kind; }
  bool shifts() const { return name_ == "<<" || name_ == ">>"; }

  // `form` gives the expression for each operand that takes the common type.
  template <class Form>
  ExpressionId apply_with(const Form& form) {
    std::vector<ExpressionId> operands;
    for (const Term& term : terms_) {
      const bool is_alike = &term >= alike_.data() && &term < alike_.data() + alike_.size();
      operands.push_back(is_alike ? form(term) : term.id);
    }
    return apply_named(pool_, name_, operands);
  }

  Term as_given() {
    return {apply_with([](Term term) { return term.id; })};
  }

  // A literal takes the kind of the widest typed operand, if it fits. A shifted one only widens.
  Term on_integers() {
    std::optional<Kind> typed;
    for (const Term term : alike_) {
      if (!term.is_untyped()) typed = wider_of(typed.value_or(kind_of(term)), kind_of(term));
    }
    if (!typed || is_float(*typed) || (shifts() && bits_in(*typed) < 64)) return as_given();
    const Kind kind = shifts() ? Kind::int64 : *typed;
    return {apply_with([&](Term term) {
      const bool fits = term.is_untyped() && pool_.is_literal_that_fits(term.id, kind);
      return fits ? pool_.convert(term.id, kind) : term.id;
    })};
  }

  // Arithmetic on literals alone gives a literal.
  std::optional<double> folded() const {
    std::vector<double> numbers;
    for (const Term term : terms_) {
      const auto number = term.is_untyped() ? pool_.literal_real(term.exact) : std::nullopt;
      if (!number) return std::nullopt;
      numbers.push_back(*number);
    }
    if (numbers.size() == 1 && name_ == "-") return -numbers[0];
    if (numbers.size() != 2) return std::nullopt;
    if (name_ == "+") return numbers[0] + numbers[1];
    if (name_ == "-") return numbers[0] - numbers[1];
    if (name_ == "*") return numbers[0] * numbers[1];
    return name_ == "/" ? std::optional(numbers[0] / numbers[1]) : std::nullopt;
  }

  Term on_reals() {
    std::optional<Kind> typed;    // The widest floating kind among the typed operands.
    Kind needed = Kind::float16;  // The narrowest that serves the untyped ones.
    bool has_long = false;
    bool has_small_literals = true;  // Floats order any integer rightly against those.
    for (const Term term : alike_) {
      const Type type = pool_.type(term.id);
      if (term.is_untyped()) {
        const std::optional<double> number = pool_.literal_real(term.exact);
        needed = wider_of(needed, number ? narrowest_kind(*number) : type.kind);
        has_small_literals &=
            number && std::abs(*number) < 0x1p24 && number == pool_.literal_real(term.id);
      } else if (is_float(type.kind)) {
        typed = wider_of(typed.value_or(type.kind), type.kind);
      } else if (type.is_scalar()) {
        has_long |= bits_in(type.kind) == 64;
      } else {
        return as_given();  // It is refused: the scalar outranks the vector's lanes.
      }
    }
    if (typed && wider_of(*typed, needed) == *typed) {
      return {apply_with([&](Term term) { return settle(pool_, term, *typed); })};
    }

    const auto in = [&](Kind kind) {
      return apply_with([&](Term term) { return pool_.convert(settle(pool_, term, kind), kind); });
    };
    const ExpressionId exact = in(Kind::float64);
    const ExpressionId usual = has_long || needed == Kind::float64 ? exact : in(Kind::float32);
    if (is_float(pool_.type(exact).kind)) return {usual, exact};
    // It is a test, so nothing will meet it.
    if (!typed) return {has_small_literals ? usual : exact};
    return {pool_.convert(usual, Type{*typed, pool_.type(usual).width}.truth().kind)};
  }

  Expressions& pool_;
  std::string_view name_;
  const BuiltinRow* row_;
  std::vector<Term> terms_;
  std::span<Term> alike_;  // Those that are brought to a common type.
};

}  // namespace

Term untyped_integer(Expressions& pool, std::int64_t value) {
  const ExpressionId id =
      pool.integer(holds(Kind::int32, value) ? Kind::int32 : Kind::int64, value);
  return {id, id};
}

Term untyped_real(Expressions& pool, double value) {
  const DefaultFloatingEnvironment environment;
  return {pool.real(wider_of(Kind::float32, narrowest_kind(value)), value),
          pool.real(Kind::float64, value)};
}

Term apply_to_terms(Expressions& pool, std::string_view name, std::vector<Term> terms) {
  const DefaultFloatingEnvironment environment;
  return UntypedApplication(pool, name, std::move(terms)).apply();
}

ExpressionId settle(Expressions& pool, Term term, ElementType destination) {
  if (!term.is_untyped() || !is_float(pool.type(term.id).kind)) return term.id;
  if (destination == ElementType::boolean) return term.id;
  const bool is_narrow = destination == Kind::float16 || destination == Kind::float32 ||
                         destination == ElementType::bfloat16;
  const ExpressionId id = is_narrow && pool[term.exact].op != Op::literal ? term.id : term.exact;
  return is_float(destination) ? pool.convert(id, destination) : id;
}

ExpressionId settle_to_store(Expressions& pool, std::string_view what, Term term,
                             ElementType destination) {
  const auto number = term.is_untyped() ? pool.literal_real(term.exact) : std::nullopt;
  const bool is_exact_long = destination == Kind::int64 && pool.literal_integer(term.id);
  const DefaultFloatingEnvironment environment;
  if (number && !is_exact_long && !can_hold(destination, *number)) {
    misuse(
        "{} cannot store the literal {} in {}, which does not hold it. Convert it if that is meant",
        what, *number, kind_name(destination));
  }
  return settle(pool, term, destination);
}

}  // namespace thc::kernel
