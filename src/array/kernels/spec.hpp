#pragma once

#include <optional>
#include <vector>

#include "array/graph/fuse.hpp"
#include "kernel/ir/program.hpp"

// Note [Bundles]. A generated kernel is a nest of loops. The threads of a group lie along them in
// lanes, and each thread takes a bundle of several points of each loop at once, so that many loads
// are in flight, and a term is computed once for all the points that share it.
//
// On a GPU it has two bodies, so that alignment, which changes with size, never compiles anything.
// In the wide one, a thread's points come in packs of neighbours that move in one access. In the
// plain one, neighbouring points go to neighbouring lanes.
namespace thc::array {

// All that the text of a kernel depends on, and so its key. Every size is a parameter.
struct Spec {
  using Parameter = std::size_t;
  using LoopSet = std::uint32_t;
  static constexpr std::size_t most_loops = 7;

  struct Field {
    ElementType type;
    bool is_output;
    auto operator<=>(const Field&) const = default;
  };

  struct Loop {
    enum class Role : std::uint8_t { parallel, row, serial };
    Role role;
    std::size_t axes = 0;
    std::vector<Parameter> inner_extents{};  // Of each axis but the first.
    Parameter length = 0;                    // The product of its extents.
    Parameter lanes = 0;                     // A power of two. A serial loop has one lane.
    Parameter shift = 0;  // Where the lane is among the bits of a thread's number.
    int plain_bundle = 1;
    int wide_bundle = 1;
    int pack = 1;
    auto operator<=>(const Loop&) const = default;
  };

  // A multiple of an axis of `loop`, or with no loop, of a term.
  struct Stride {
    std::optional<std::size_t> loop;
    std::size_t index;
    std::optional<Parameter> factor;  // 1 if there is none.
    auto operator<=>(const Stride&) const = default;
  };

  struct Place {
    std::optional<Parameter> offset{};  // 0 if there is none.
    std::vector<Stride> strides{};
    std::optional<std::size_t> packed_along{};  // The loop whose packs are neighbours in memory.
    auto operator<=>(const Place&) const = default;
  };

  // See thc::array::Term. Operands and the terms of a place come first.
  struct Term {
    array::Term::Is is;
    ElementType type;
    std::vector<std::size_t> operands{};
    LoopSet varies = 0;
    int stage = 0;  // The most reductions that lie one after another on a way to it.
    Place place{};
    std::size_t field = 0;
    Parameter parameter = 0;  // A scalar's value, or the extent that bounds an index.
    Boundary boundary = Boundary::none;
    bool wraps_once = false;  // The index is less than one extent outside its bounds.
    const Ufunc* function = nullptr;
    Distribution distribution{};
    Reducer reducer{};
    std::size_t loop = 0;  // A reduction's.
    auto operator<=>(const Term&) const = default;
  };

  struct Store {
    std::size_t field;
    Place place;
    std::size_t value;
    Update update;
    std::optional<std::size_t> index;
    LoopSet varies;
    auto operator<=>(const Store&) const = default;
  };

  struct Part {
    Place number;
    Parameter size;
    auto operator<=>(const Part&) const = default;
  };

  // A group adds up this many tiles of the first loop in local memory, and only then in the output.
  struct Histogram {
    Parameter tiles_per_group;
    Parameter tiles;
    Parameter bins;
    int most_bins;
    auto operator<=>(const Histogram&) const = default;
  };

  bool is_gpu = false;
  // On the host, each group takes one row, and its threads are the row's lanes.
  bool shares_rows = false;
  int group_size = 0;
  Kind index_kind = Kind::int64;
  std::vector<Field> fields;
  std::vector<Kind> parameters;
  std::vector<Loop> loops;  // The parallel ones come first, and the last of those is the fastest.
  std::size_t parallel_loops = 0;
  std::vector<Term> terms;
  std::vector<Store> stores;
  std::optional<Part> part;  // Of the row.
  std::optional<Histogram> histogram;
  // Tiles of the last parallel loop that come before this one take the wide body.
  std::optional<Parameter> wide_tiles;
  // The row is passed over more than once, so the wide body keeps its first tile in registers.
  bool keeps_first_tile = false;
  std::optional<int> later_bundle;  // Of the tiles after that one, if it differs.

  bool has_groups() const { return is_gpu || shares_rows || histogram; }
  // Otherwise a loop that has lanes has the whole group.
  bool lanes_vary() const { return is_gpu && loops.size() > 1; }
  auto operator<=>(const Spec&) const = default;
};

// The program has one more input, the first, which is never read: its extents are those of the
// work.
kernel::Program write_kernel(const Spec& spec);

}  // namespace thc::array
