#pragma once

#include "kernel/builder/expressions.hpp"

// The checker for expressions. Each function checks its operands, converts them, and adds the node.
namespace thc::kernel {

using Operands = std::span<const ExpressionId>;

// Fails unless it is a type of the language.
Type checked_type(ElementType kind, std::int64_t width);

ExpressionId apply_operator(Expressions& pool, Op op, Operands operands);
// Any operator or built-in, by its symbol or name.
ExpressionId apply_named(Expressions& pool, std::string_view name, Operands operands);

ExpressionId make_conversion(Expressions& pool, Type type, ExpressionId value);
ExpressionId make_reinterpretation(Expressions& pool, Type type, ExpressionId value);
ExpressionId make_vector(Expressions& pool, Type type, Operands parts);
// Gives an int that is not 0 if the scalar `value` is not 0.
ExpressionId make_condition(Expressions& pool, ExpressionId value);

// `letters` is such as "xzy", or "s" and hexadecimal digits.
Lanes parse_swizzle(std::string_view letters, Type of);

}  // namespace thc::kernel
