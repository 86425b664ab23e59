#pragma once

#include <span>

#include "kernel/emit/values.hpp"
#include "kernel/ir/statement.hpp"

namespace thc::kernel::emit {

// "in0", "out1".
std::string field_name(const Field& field);
// "layer", "row" or "column".
const char* axis_name(int axis);
// "in0_rows", or the number if it is fixed.
Code extent_of(const Field& field, int axis);

class ExpressionWriter {
 public:
  ExpressionWriter(Prelude& prelude, std::span<const Expression> expressions,
                   std::span<const Variable> variables, std::span<const Field> fields)
      : prelude_(prelude), expressions_(expressions), variables_(variables), fields_(fields) {}

  Code operator()(ExpressionId id) const;
  // The value as a field holds it: a half becomes its bits, with no more than one rounding.
  Code stored(ExpressionId id) const;
  Code place(VariableId id, std::span<const ExpressionId> indices = {},
             bool checks_indices = false) const;
  Code place(const Place& given) const {
    return place(given.variable, given.indices, given.checks_indices);
  }
  // "float4 array2[3][5]".
  std::string declarator(VariableId id) const;

 private:
  Code load(const Expression& expression) const;

  Prelude& prelude_;
  std::span<const Expression> expressions_;
  std::span<const Variable> variables_;
  std::span<const Field> fields_;
};

}  // namespace thc::kernel::emit
