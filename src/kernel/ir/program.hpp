#pragma once

#include <array>
#include <string>
#include <vector>

#include "kernel/ir/statement.hpp"

namespace thc::kernel {

// One extent of the work shape: that of `field` along `axis`, or with no field, `fixed`.
struct WorkExtent {
  std::int64_t fixed = 1;
  FieldId field = no_id;
  Axis axis = column_axis;
};

// The defaults are already filled in. An element loop is an ordinary Loop by now.
struct Threading {
  int axes = 0;
  std::array<WorkExtent, max_axes> work{};
  // If not 0, each point has this many threads, told apart by Index::element. Each element has
  // groups of its own.
  int elements = 0;
  // A group has one layer, and for work of under two axes, one row.
  int group_rows = 1;
  int group_columns = 256;
  // The author chose the group, or sized an array by it. Otherwise a device may reduce it.
  bool group_is_fixed = false;

  int threads_per_point() const { return elements != 0 ? elements : 1; }
};

struct FieldUse {
  bool read = false;
  bool written = false;  // By a Write or an Atomic.
  bool only_own_point = true;
  // The accesses to the thread's own point, which decide what extents a launch may give the field.
  bool reads_own_point = false;
  bool writes_own_point = false;         // By a Write or an Atomic.
  bool always_writes_own_point = false;  // By a Write that is in no If.
  // An extent is used as an int, so a launch where it does not fit is an error.
  bool int_extents = false;

  bool accessed() const { return read || written; }
};

struct Analysis {
  // For each of the program's fields.
  std::vector<FieldUse> fields;
  bool has_barriers = false;  // Or statements that work on warps.
  bool uses_warps = false;
  bool has_atomics = false;
  // It has a RequireIndex, or checks an array's indices.
  bool can_fault = false;
  // All local variables, each aligned to its type, in order.
  std::size_t local_bytes = 0;
  // A position, extent or group number is used as an int, so a launch where the work, rounded up to
  // groups, does not fit one is an error.
  bool int_indices = false;
  // An extent is multiplied as an int, as in `row * columns + column`. So a launch where the work
  // or such a field has more points than an int can count is an error.
  bool int_products = false;
  // Every access is to the thread's own point, and there is no Op::index, element thread, atomic,
  // barrier or local memory: points may be shared among threads in any way.
  bool pointwise = false;
  // Bit k is set if some value or accessed field has Kind k.
  std::uint32_t kinds = 0;

  // Surplus threads run the whole body. Otherwise they do nothing.
  bool cooperative() const { return has_barriers || local_bytes != 0; }
  bool uses(Kind kind) const { return (kinds >> static_cast<unsigned>(kind) & 1U) != 0; }
};

// One body of a kernel. It holds just the expressions and variables that its body uses.
struct Variant {
  std::string name;  // The user's text: for messages, never for source code.
  std::vector<Expression> expressions;
  std::vector<Variable> variables;
  Block body;
  Threading threading;
  Analysis analysis;
};

// A checked kernel, within the bounds of limits.hpp. It is for any device, and never changes.
struct Program {
  std::string name;    // The user's text: for messages, never for source code.
  bool debug = false;  // The author asked to see the generated source.
  // See the Builder's trust_indices and promise_no_overlap.
  bool trusts_indices = false;
  bool has_no_overlap = false;
  std::vector<Field> fields;
  // The fields' ids, by slot. There is at least one output.
  std::vector<FieldId> inputs;
  std::vector<FieldId> outputs;
  std::vector<Type> parameters;
  // There is at least one.
  std::vector<Variant> variants;
};

// Parameters lie in order, each aligned to its bytes(), as the members of a C struct do. This is
// where parameter `index` starts, or for their count, where the last one ends.
std::size_t parameter_offset(const Program& program, std::size_t index);

}  // namespace thc::kernel
