#pragma once

#include "array/graph/expr.hpp"

namespace thc::array {

// Values that are about to be written into an array, in its type and spread over `shape`.
struct Assignable {
  Assignable(Expr given, ElementType type, const Shape& shape);

  // The values where `condition` holds, and else `old`. If any value does not fit, it is all `old`.
  Expr over(Expr old, std::optional<Expr> condition = {}) const;

  Expr values;
  std::optional<Expr> all_fit;  // A scalar. There is none where that is certain.
};

}  // namespace thc::array
