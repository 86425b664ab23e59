#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kernel/ir/builtin.hpp"
#include "kernel/ir/field.hpp"

// Note [Expressions]. In a program an expression is a shallow tree with no effect, evaluated where
// a statement uses it. The builder has made every conversion and broadcast a node, and has given
// shared values a Define: see Note [Values].
namespace thc::kernel {

// Indices into a variant's expressions and variables, and a program's fields.
using ExpressionId = std::uint32_t;
using VariableId = std::uint32_t;
using FieldId = std::uint32_t;
inline constexpr std::uint32_t no_id = 0xffffffff;

enum class Op : std::uint8_t {
  // A scalar: `bits` holds its bytes, zero-extended.
  literal,
  // Variable `id`. The operands are one int or long for each axis of an array.
  load,
  // Parameter `id`.
  parameter,
  // `index` along `axis`, as int or long.
  index,
  // The extent of field `id` along `axis`, as int or long.
  field_extent,
  // To another kind of the same width. Integers wrap; floating to integer truncates and saturates,
  // and NaN gives 0; to floating rounds to nearest even, once.
  convert,
  // To another type of the same bytes(). The fourth lane of a width of three counts as zero.
  reinterpret,
  // The ushort bits of the bfloat16 nearest to each float, with ties to even.
  bfloat16_bits,
  // A scalar of this kind, in every lane.
  broadcast,
  // The operands' lanes in order. There are at least two, all of this kind.
  compose,
  // `lanes` of a vector.
  swizzle,
  // `builtin` of the operands.
  call,

  // From here on all operands have one type, even a shift's count, and scalars are at least as wide
  // as int unless they are half. These give that type. Integers wrap; x/0 = 0, x%0 = x,
  // MIN/-1 = MIN and MIN%-1 = 0; a count is taken modulo the lane's bits.
  negate,
  bit_not,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  bit_and,
  bit_or,
  bit_xor,
  shift_left,
  shift_right,
  // These give its truth(). Scalar `&&` and `||` skip the second operand if the first decides.
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  logical_not,
  logical_and,
  logical_or,
};

constexpr bool gives_truth(Op op) { return op >= Op::equal; }
constexpr bool is_shift(Op op) { return op == Op::shift_left || op == Op::shift_right; }

// C's spelling of an operator, from `negate` on.
constexpr const char* operator_symbol(Op op) {
  constexpr std::array symbols{"-",  "~",  "+",  "-", "*",  "/", "%",  "&", "|",  "^", "<<",
                               ">>", "==", "!=", "<", "<=", ">", ">=", "!", "&&", "||"};
  return symbols[static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::negate)];
}

// Where a thread is. An axis that the work lacks has position 0 and extent 1.
enum class Index : std::uint8_t {
  position,        // In the work shape; past its extent for a surplus thread.
  extent,          // Of the work shape, not rounded to groups.
  local_position,  // In the group.
  local_extent,    // Of the group.
  group,           // The group's number.
  // The thread's element of its point, with no axis. It occurs only if Threading::elements is not
  // 0.
  element,
};

struct Lanes {
  int count = 0;
  std::array<std::uint8_t, max_width> lane{};
};

// Members that `op` does not mention mean nothing.
struct Expression {
  Op op = Op::literal;
  Type type{};
  // All are lower than this expression's own id.
  std::vector<ExpressionId> operands{};
  std::uint64_t bits = 0;
  std::uint32_t id = no_id;
  Builtin builtin{};
  Index index{};
  Axis axis{};
  Lanes lanes{};
  bool checks_indices = false;  // Of a load: as for a Place.
};

}  // namespace thc::kernel
