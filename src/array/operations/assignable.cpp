#include "array/operations/assignable.hpp"

#include "base/error.hpp"

namespace thc::array {

Assignable::Assignable(Expr given, ElementType type, const Shape& shape) : values(given) {
  const ElementType from = given.type();
  if (!given.is_bare() && category_of(from) > category_of(type)) {
    fail(ErrorCode::invalid_argument,
         "{} values would lose something in a {} array: use astype first", element_name(from),
         element_name(type));
  }
  if (!given.is_bare() && !is_floating_type(type) && promote(from, type) != type &&
      given.size() != 0) {
    const Expr changed = changed_by_cast(given, type);
    all_fit = apply("logical_not", reduce(Reducer::max, changed, all_axes(given.rank())));
    values = apply("check_fit", given, changed);
  }
  // As in NumPy, the values may have more axes than their place, if those are of extent 1.
  Shape own = given.shape();
  while (own.size() > shape.size() && own[0] == 1) own.erase(own.begin());
  values = values.to(type).reshaped(own).broadcast_to(shape);
}

Expr Assignable::over(Expr old, std::optional<Expr> condition) const {
  if (all_fit) condition = condition ? *condition & *all_fit : all_fit;
  return condition ? choose(*condition, values, old) : values;
}

}  // namespace thc::array
