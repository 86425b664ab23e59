#include "array/graph/tiling.hpp"

#include <algorithm>
#include <bit>

#include "array/graph/schedule.hpp"
#include "base/arithmetic.hpp"

namespace thc::array {
namespace {

using Form = Nest::Form;

constexpr std::int64_t large_work = 1 << 20;
// Bundles shrink to keep a body about this size, in the units of Ufunc::cost.
constexpr int most_body_cost = 1024;

std::int64_t lanes_for(std::int64_t length, std::int64_t bundle) {
  return static_cast<std::int64_t>(std::bit_ceil(divide_up(length, bundle)));
}

unsigned cost_of(const Spec& spec) {
  unsigned cost = 1;
  for (const Spec::Term& term : spec.terms) {
    if (term.is == Term::Is::random) cost += 32;
    if (term.varies != 0) cost += term.function != nullptr ? term.function->cost : 1;
  }
  return cost;
}

bool is_costly(const Spec& spec) {
  return std::any_of(spec.terms.begin(), spec.terms.end(),
                     [](const Spec::Term& term) {
                       return term.is == Term::Is::random ||
                              (term.function != nullptr && term.function->cost > 4);
                     }) &&
         cost_of(spec) >= 32;
}

// As many elements as fill 16 bytes, of the widest access that is packed along the loop. One that
// is broadcast, and so cached, counts only if there is no other, and may take several steps.
int pack_along(const Spec& spec, std::size_t loop) {
  std::pair<int, std::size_t> widest{};
  const auto consider = [&](const Spec::Place& place, Spec::LoopSet varies, std::size_t bytes) {
    if (place.packed_along == loop) widest = std::max(widest, {std::popcount(varies), bytes});
  };
  for (const Spec::Term& term : spec.terms) {
    const std::size_t least = term.is == Term::Is::random ? 4 : 1;
    consider(term.place, term.varies, std::max(least, element_size(term.type)));
  }
  for (const Spec::Store& store : spec.stores) {
    consider(store.place, store.varies, element_size(spec.fields[store.field].type));
  }
  return widest.second == 0 ? 1 : static_cast<int>(16 / widest.second);
}

// A bundle shares one step of compensated summation. The last tile of a row costs as much as a
// whole one, so rows with lanes take large bundles only if they are long enough to be split.
void choose_cpu_bundles(Spec& spec, const Nest& nest, int most) {
  if (nest.form == Form::pointwise) return;
  if (nest.form == Form::transposing) {
    // A thread reads a whole cache line, since the next row of threads would no longer find it.
    spec.loops[nest.parallel_loops - 2].plain_bundle = std::min(most, cpu_transposing_bundle);
    return;
  }
  int& bundle = spec.loops[nest.parallel_loops].plain_bundle;
  if (nest.form == Form::rows && !spec.shares_rows) {
    bundle = std::min(most, 8);
  } else {
    bundle = std::clamp(most / 32, 1, spec.part && spec.shares_rows ? 8 : 4);
  }
}

}  // namespace

void choose_bundles(Spec& spec, const Nest& nest, Integers lengths) {
  const std::size_t last = nest.parallel_loops - 1;
  const std::size_t row = nest.parallel_loops;
  std::vector<Spec::Loop>& loops = spec.loops;
  int most = std::max(1, static_cast<int>(std::bit_floor(most_body_cost / cost_of(spec))));
  if (!spec.is_gpu) return choose_cpu_bundles(spec, nest, most);
  const auto set = [&](std::size_t loop, int plain, int wide, int most_pack = 16) {
    loops[loop].pack = std::min({pack_along(spec, loop), most_pack, most});
    loops[loop].plain_bundle = std::min(plain, most);
    loops[loop].wide_bundle = std::clamp(wide, loops[loop].pack, most);
  };
  const bool has_serial = loops.back().role == Spec::Loop::Role::serial;
  if (has_serial) {
    set(loops.size() - 1, 2, 1, 4);
    most = std::clamp(most / loops.back().wide_bundle, 1, 8);
  }
  const bool is_large =
      count_of(lengths.first(row + (nest.form >= Form::rows ? 1 : 0))) >= large_work;

  switch (nest.form) {
    case Form::pointwise: {
      // One pack keeps memory busy. Costly work takes more, to spread the cost of finding its
      // place.
      const int bundle = std::min(most, std::max(pack_along(spec, last), is_costly(spec) ? 8 : 4));
      if (last == 0 || (is_large && lengths[0] < 4)) {
        set(last, bundle, bundle);
      } else {
        set(last, 1, 1);
        set(0, std::min(bundle, 8), bundle / loops[last].pack);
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
      const int packs = std::clamp<int>(4 * pack_along(spec, row), row_elements, 32);
      const int bundle = is_short ? static_cast<int>(lanes_for(lengths[row], 8)) : packs;
      set(row, std::min(bundle, 8), bundle);
      // Most rows end within a first tile that is kept, so the loop for the rest is kept small.
      if (spec.keeps_first_tile && spec.group_size == group_threads) {
        spec.later_bundle = loops[row].pack;
      }
      most = std::max(most / loops[row].wide_bundle, 1);
      if (is_short && !spec.part)
        set(last, 8 / loops[row].plain_bundle, row_elements / loops[row].wide_bundle);
      if (has_serial && !spec.part) loops[last].wide_bundle = 2;
      break;
    }
    case Form::columns:
      set(last, 1, 1, 8);
      set(row, 8, std::min(4, most / loops[last].pack));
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
    lanes[loop] = {std::clamp<std::int64_t>(count, 1, spec.group_size / used),
                   std::countr_zero(static_cast<std::uint64_t>(used))};
    used *= lanes[loop].count;
  };
  // The lanes of a loop that leaves up to `others` for the next.
  const auto beside = [&](std::size_t loop, std::int64_t others) {
    return std::min(wanted(loop), std::int64_t{spec.group_size} / others);
  };
  const std::int64_t points = count_of(lengths.first(nest.parallel_loops));
  const std::int64_t resident_threads = 2048 * target.compute_units;

  switch (nest.form) {
    case Form::pointwise:
      if (last != 0) give(last, wanted(last));
      break;
    case Form::transposing:
      give(last, beside(last, std::min<std::int64_t>(wanted(last - 1), wide ? 64 : 8)));
      if (last > 1) give(last - 1, wanted(last - 1));
      break;
    case Form::rows:
      give(row, nest.memory_moves_with_row || points < resident_threads ? wanted(row) : 1);
      break;
    case Form::columns: {
      const bool is_busy = points / spec.loops[last].wide_bundle >= 2 * resident_threads;
      give(last, is_busy ? wanted(last) : beside(last, std::min<std::int64_t>(wanted(row), 8)));
      if (last == 0) {
        give(row, spec.group_size);
        return lanes;
      }
      give(row, is_busy ? 1 : wanted(row));
    }
  }
  give(0, spec.group_size);
  return lanes;
}

}  // namespace thc::array
