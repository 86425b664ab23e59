#pragma once

#include "kernel/builder/expressions.hpp"

// Note [Untyped literals]. A literal with no type of its own is exact until it meets a floating
// value or a destination, and so is a floating result of such literals and integers. Such a value
// is built twice, in float and in double. What it meets picks one, and the other is never emitted.
//
//   column * 0.1 + a float      all in float
//   column * 0.1 + a double     all in double
//   column * 0.1, to an int     in double
//   a half * 1e5                in float, and still untyped: the literal is beyond a half's range
//   a long / 60.0               in double, and still untyped: a float would lose the long's digits
namespace thc::kernel {

// A value, and if it is untyped, its exact form.
struct Term {
  ExpressionId id;             // In the type that it has if nothing decides.
  ExpressionId exact = no_id;  // A double, or the same integer literal.

  bool is_untyped() const { return exact != no_id; }
};

Term untyped_integer(Expressions& pool, std::int64_t value);
Term untyped_real(Expressions& pool, double value);

// As apply_named.
Term apply_to_terms(Expressions& pool, std::string_view name, std::vector<Term> terms);

// The form of `term` to convert to `destination`.
ExpressionId settle(Expressions& pool, Term term, ElementType destination);
// The same for a store, which fails if the destination cannot hold an untyped literal.
ExpressionId settle_to_store(Expressions& pool, std::string_view what, Term term,
                             ElementType destination);

}  // namespace thc::kernel
