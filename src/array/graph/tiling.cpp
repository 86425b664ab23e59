#include "array/graph/tiling.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "array/graph/schedule.hpp"
#include "base/arithmetic.hpp"

namespace thc::array {
namespace {

using Form = Nest::Form;

constexpr std::int64_t large_work = 1 << 20;
// Bundles shrink to keep a body about this size, in the units of Ufunc::cost.
constexpr int most_body_cost = 640;

int TUNE(const char* name, int otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::atoi(value) : otherwise;
}

std::int64_t lanes_for(std::int64_t length, std::int64_t bundle) {
  return static_cast<std::int64_t>(std::bit_ceil(divide_up(length, bundle)));
}

int largest_bundle(const Spec& spec) {
  unsigned cost = 1;
  for (const Spec::Term& term : spec.terms) {
    if (term.is == Term::Is::random) cost += 16;
    if (term.varies != 0) cost += term.function != nullptr ? term.function->cost : 1;
  }
  return std::max(1, static_cast<int>(std::bit_floor(most_body_cost / cost)));
}

// As many elements as fill 16 bytes, of the widest access that is packed along the loop.
int pack_along(const Spec& spec, std::size_t loop) {
  std::size_t widest = 0;
  for (const Spec::Term& term : spec.terms) {
    const std::size_t least = term.is == Term::Is::random ? 4 : 1;
    if (term.place.packed_along == loop)
      widest = std::max({widest, least, element_size(term.type)});
  }
  for (const Spec::Store& store : spec.stores) {
    if (store.place.packed_along == loop) {
      widest = std::max(widest, element_size(spec.fields[store.field].type));
    }
  }
  return widest == 0 ? 1 : static_cast<int>(16 / widest);
}

// Enough points for a thread to have about 64 bytes of loads in flight, in one pack or two.
int pointwise_bundle(const Spec& spec, int pack) {
  std::size_t bytes = 0;
  for (const Spec::Term& term : spec.terms) {
    if (term.is == Term::Is::load && term.varies != 0) bytes += element_size(term.type);
  }
  const bool doubles =
      bytes != 0 && pack < 16 && bytes * pack <= static_cast<unsigned>(TUNE("T_BYTES", 32));
  return std::max(doubles ? TUNE("T_UNROLL", 2) * pack : pack, 4);
}

}  // namespace

void choose_bundles(Spec& spec, const Nest& nest, Integers lengths) {
  const std::size_t last = nest.parallel_loops - 1;
  const std::size_t row = nest.parallel_loops;
  std::vector<Spec::Loop>& loops = spec.loops;
  int most = largest_bundle(spec);
  if (!spec.is_gpu) {
    if (nest.form == Form::rows) loops[row].plain_bundle = std::min(most, 8);
    return;
  }
  const auto set = [&](std::size_t loop, int plain, int wide, int most_pack = 16) {
    loops[loop].pack = std::min({pack_along(spec, loop), most_pack, most});
    loops[loop].plain_bundle = std::min(plain, most);
    loops[loop].wide_bundle = std::clamp(wide, loops[loop].pack, most);
  };
  const bool has_serial = loops.back().role == Spec::Loop::Role::serial;
  if (has_serial) {
    set(loops.size() - 1, 2, 1, 4);
    most = std::clamp(most / loops.back().wide_bundle, 1, TUNE("T_JAM", 8));
  }
  const bool is_large =
      count_of(lengths.first(row + (nest.form >= Form::rows ? 1 : 0))) >= large_work;

  switch (nest.form) {
    case Form::pointwise: {
      const int bundle = std::min(most, pointwise_bundle(spec, pack_along(spec, last)));
      if (last == 0 || (is_large && lengths[0] < 4)) {
        set(last, bundle, bundle);
      } else {
        set(last, 1, 1);
        set(0, std::min(bundle, TUNE("T_PLAIN", 8)), bundle / loops[last].pack);
      }
      break;
    }
    case Form::transposing:
      set(last, 4, 4, 8);
      most /= loops[last].wide_bundle;
      set(last - 1, 2, 1, 8);
      break;
    case Form::rows: {
      // A short row still gets 8 lanes, for whole sectors, and a thread takes several such rows.
      const bool is_short = is_large && !has_serial && lengths[row] <= 4 * row_elements;
      const auto bundle = static_cast<int>(is_short ? lanes_for(lengths[row], 8) : row_elements);
      set(row, std::min(bundle, 8), bundle);
      most = std::max(most / loops[row].wide_bundle, 1);
      if (is_short) set(last, 8 / loops[row].plain_bundle, row_elements / loops[row].wide_bundle);
      if (has_serial) loops[last].wide_bundle = TUNE("T_POINTS", 1);
      break;
    }
    case Form::columns:
      set(last, 1, 1, 8);
      set(row, 8, std::min(TUNE("T_COLUMN", 4), most / loops[last].pack));
  }
}

std::vector<Lanes> choose_lanes(const Spec& spec, const Nest& nest, Integers lengths, bool wide,
                                const Target& target) {
  std::vector<Lanes> lanes(spec.loops.size());
  if (!spec.is_gpu) return lanes;
  const std::size_t last = nest.parallel_loops - 1;
  const std::size_t row = nest.parallel_loops;
  const auto wanted = [&](std::size_t loop) {
    const Spec::Loop& each = spec.loops[loop];
    return lanes_for(lengths[loop], wide ? each.wide_bundle : each.plain_bundle);
  };
  // Loops get their lanes from the lowest bits of a thread's number up.
  std::int64_t used = 1;
  const auto give = [&](std::size_t loop, std::int64_t count) {
    lanes[loop] = {std::clamp<std::int64_t>(count, 1, group_threads / used),
                   std::countr_zero(static_cast<std::uint64_t>(used))};
    used *= lanes[loop].count;
  };
  // The lanes of a loop that leaves up to `others` for the next.
  const auto beside = [&](std::size_t loop, std::int64_t others) {
    return std::min(wanted(loop), group_threads / others);
  };
  const std::int64_t points = count_of(lengths.first(nest.parallel_loops));
  const std::int64_t resident_threads = 2048 * target.compute_units;

  switch (nest.form) {
    case Form::pointwise:
      // Rows that lie close in one group share the cache, as a stencil needs.
      if (last != 0) give(last, beside(last, std::min<std::int64_t>(wanted(0), TUNE("T_ROWS", 2))));
      break;
    case Form::transposing:
      give(last, beside(last, std::min<std::int64_t>(wanted(last - 1), TUNE("T_TRANSPOSE", 32))));
      if (last > 1) give(last - 1, wanted(last - 1));
      break;
    case Form::rows:
      give(row, nest.largest_load_moves_with_row || points < resident_threads ? wanted(row) : 1);
      break;
    case Form::columns: {
      const bool is_busy = points / spec.loops[last].wide_bundle >= 2 * resident_threads;
      give(last, is_busy
                     ? wanted(last)
                     : beside(last, std::min<std::int64_t>(wanted(row), TUNE("T_COLLANES", 8))));
      if (last == 0) {
        give(row, group_threads);
        return lanes;
      }
      give(row, is_busy ? 1 : wanted(row));
    }
  }
  give(0, group_threads);
  return lanes;
}

}  // namespace thc::array
