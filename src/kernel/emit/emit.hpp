#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "kernel/emit/dialect.hpp"
#include "kernel/emit/packing.hpp"
#include "kernel/ir/program.hpp"

// Programs as source text. Every name in it is made up here: none comes from a user.
namespace thc::kernel {

// What a launch passes for one parameter of the source. All but the first three are longs.
struct SourceParameter {
  enum class Is : std::uint8_t {
    address,       // Of field `id`.
    parameter,     // The program's parameter `id`.
    fault_record,  // An address: see Note [Fault records].
    extent,        // Of field `id` along `axis`.
    first_group,   // Where this piece of a split launch starts along `axis`.
    packs,         // See Note [Packs].
    packs_in_row,  // See Note [Packs].
  };
  Is is;
  std::uint32_t id = no_id;
  Axis axis = column_axis;
};

// Note [Groups on a device]. x counts groups of columns and y groups of rows. z counts layers, each
// with one group for each of Threading::elements.
struct EmittedKernel {
  std::string text;
  std::string entry;
  std::string options;
  std::vector<SourceParameter> parameters;
  std::size_t argument_bytes = 0;  // Of them all, with padding.
  std::optional<Packing> packing;
};

EmittedKernel emit_kernel(const Program& program, const Variant& variant, Dialect dialect,
                          int group_rows, int group_columns);

// The source for the variant's own group size.
std::string kernel_source(const Program& program, const Variant& variant, Dialect dialect);

// One expression, without the helpers that it calls. The ids in it index the three lists.
std::string expression_source(std::span<const Expression> expressions,
                              std::span<const Variable> variables, std::span<const Field> fields,
                              ExpressionId id, Dialect dialect);

}  // namespace thc::kernel
