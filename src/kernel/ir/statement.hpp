#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "kernel/ir/expression.hpp"

namespace thc::kernel {

enum class Space : std::uint8_t { thread, local, global, constant };

// A variable of Space::thread is in scope from its Declare, or from the statement whose result it
// is, to the end of that block. Local and constant ones exist throughout, and a local one starts as
// zero. None is global.
struct Variable {
  Type type{};
  Space space = Space::thread;
  bool is_volatile = false;
  // The `result` of a statement, which nothing assigns to.
  bool is_result = false;
  // Of a row-major array; none for a plain variable.
  std::vector<std::int64_t> extents{};
  // A constant array's count() values, each of type.bytes().
  std::vector<std::byte> values{};

  std::size_t count() const {
    std::size_t product = 1;
    for (const std::int64_t extent : extents) product *= static_cast<std::size_t>(extent);
    return product;
  }
  std::size_t bytes() const { return count() * type.bytes(); }
};

// A variable, or an element of an array: one int or long for each axis.
struct Place {
  VariableId variable = no_id;
  std::vector<ExpressionId> indices{};
  // An index may be out of range, so a device tests them as RequireIndex does.
  bool checks_indices = false;
};

// Some components of one point: see Note [Field layout]. If an index or the element is out of
// bounds, on either side, a read or an atomic gives zero and nothing is written.
struct Access {
  FieldId field = no_id;
  // The thread's own point: its position along each axis that the field has. A Read uses 0 along
  // any axis whose extent is 1 at launch. A Write or Atomic by a surplus thread is dropped.
  bool own_point = true;
  // Otherwise one int or long for each axis that the field has.
  std::vector<ExpressionId> indices{};
  // An int or long, bounded by Field::elements(). With no_id it is 0: all of the point.
  ExpressionId element = no_id;
  // The lanes are the scalars of consecutive points, from the one index on. They are in bounds, and
  // aligned to their total size.
  bool consecutive = false;
};

struct Statement;
using Block = std::vector<Statement>;

// Zeroes a variable or an array.
struct Declare {
  VariableId variable;
};

// Computes a value once, for later statements to load.
struct Define {
  VariableId result;
  ExpressionId value;
};

struct Assign {
  Place place;
  // The lanes that are written, with no repeats. With a count of 0, the whole value is.
  Lanes lanes;
  ExpressionId value;  // Of exactly the type written.
};

// Of an input or an output. The result has the field's kind(), and says how many lanes are read.
struct Read {
  VariableId result;
  Access access;
};

// The value has the field's kind(), and says how many lanes are written.
struct Write {
  Access access;
  ExpressionId value;
};

enum class AtomicOp : std::uint8_t { add, sub, xchg, min, max, bit_and, bit_or, bit_xor, cmpxchg };

// On a scalar integer of 32 or 64 bits, or for `add` a float or a double, in volatile local memory
// or in an output. The result (the old value) and the operands have that type.
struct Atomic {
  AtomicOp op;
  VariableId result;
  std::variant<Place, Access> target;
  ExpressionId value;
  ExpressionId expected;  // For cmpxchg.
};

// A warp is this many consecutive threads of a group, in row-major order. A statement that works on
// warps is reached by the whole group, as a Barrier is, and the group holds whole warps.
inline constexpr int warp_threads = 32;

// Gives the scalar `value` of the warp's thread `lane & 31`. The lane is an int.
struct Shuffle {
  VariableId result;
  ExpressionId value;
  ExpressionId lane;
};

// Gives a uint whose bit i is set if `condition`, an int, is not 0 in thread i of the warp.
struct Ballot {
  VariableId result;
  ExpressionId condition;
};

// Reports a fault unless 0 <= index < extent, and goes on. Both are longs.
struct RequireIndex {
  ExpressionId index;
  ExpressionId extent;
};

// Every condition is an int; all but 0 is true. `head` runs just before it is tested, and what it
// declares stays in scope to the end of the If or of the Loop's body.
struct Branch {
  Block head;  // Empty in an If's first branch.
  ExpressionId condition;
  Block body;
};

struct If {
  std::vector<Branch> branches;
  Block otherwise;
};

// for (;; step) { head; if (!condition) break; body }. The step uses nothing that the loop
// declares. Only the body may hold a Break or Continue of this loop.
struct Loop {
  Block head;
  ExpressionId condition;
  Block body;
  Block step;
};

struct Scope {
  Block body;
};

struct Break {};
struct Continue {};

// Waits for the group, and orders its accesses to Space::local or Space::global.
struct Barrier {
  Space orders;
};

struct Statement {
  std::variant<Declare, Define, Assign, Read, Write, Atomic, Shuffle, Ballot, RequireIndex, If,
               Loop, Scope, Break, Continue, Barrier>
      is;
};

// For std::visit.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace thc::kernel
