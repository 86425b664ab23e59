#include "array/graph/nest.hpp"

#include <algorithm>
#include <cstdlib>

namespace thc::array {
namespace {

using Axes = std::vector<VariableId>;
using Role = Spec::Loop::Role;

// The place of the load that touches the most elements, or of the first store if there is none.
const Affine& largest_load(const FusedKernel& kernel, const std::vector<Buffer>& buffers) {
  const Affine* largest = &kernel.stores[0].place;
  std::int64_t most = 1;
  for (const Term& term : kernel.terms) {
    if (term.is != Term::Is::load) continue;
    const std::int64_t points = elements_loaded(kernel, term, buffers[term.buffer]);
    if (points > most) largest = &term.place;
    most = std::max(most, points);
  }
  return *largest;
}

void sort_by_stride(Axes& axes, const Affine& place) {
  std::stable_sort(axes.begin(), axes.end(), [&](VariableId a, VariableId b) {
    return std::abs(place.step(a)) > std::abs(place.step(b));
  });
}

void merge_axes(FusedKernel& kernel, Axes& axes) {
  std::vector<Affine*> places;
  for (Term& term : kernel.terms) places.push_back(&term.place);
  for (Store& store : kernel.stores) places.push_back(&store.place);
  if (kernel.row) places.push_back(&kernel.row->part);
  for (std::size_t i = axes.size(); i-- > 1;) {
    const VariableId outer = axes[i - 1];
    std::int64_t& extent = kernel.variables[axes[i]].extent;
    const bool runs_on = std::all_of(places.begin(), places.end(), [&](const Affine* place) {
      return place->step(outer) == place->step(axes[i]) * extent;
    });
    if (!runs_on) continue;
    extent *= kernel.variables[outer].extent;
    for (Affine* place : places) place->add(coordinate(outer), -place->step(outer));
    axes.erase(axes.begin() + static_cast<std::ptrdiff_t>(i) - 1);
  }
}

// The axis along which a place moves least, if it moves at all.
Axes::iterator closest(Axes& axes, const Affine& place) {
  auto best = axes.end();
  for (auto axis = axes.begin(); axis != axes.end(); ++axis) {
    const std::int64_t stride = std::abs(place.step(*axis));
    if (stride != 0 && (best == axes.end() || stride < std::abs(place.step(*best)))) best = axis;
  }
  return best;
}

// Small work stays in the cache whatever its order, and is not worth a larger kernel.
bool suits_host_transposing(const FusedKernel& kernel, VariableId along_load) {
  return kernel.variables[along_load].extent >= cpu_transposing_bundle &&
         count_of(kernel.shape) >= 1 << 16;
}

Axes parallel_axes(FusedKernel& kernel) {
  Axes axes;
  for (VariableId id = 0; id < kernel.shape.size(); ++id) {
    const bool is_row = kernel.row && std::count(kernel.row->variables.begin(),
                                                 kernel.row->variables.end(), id) != 0;
    if (kernel.shape[id] != 1 && !is_row) axes.push_back(id);
  }
  if (!kernel.stores[0].index) sort_by_stride(axes, kernel.stores[0].place);
  // The number of a part goes first, where it keeps no two other axes apart.
  if (kernel.row && kernel.row->part_size != 0) {
    std::rotate(axes.begin(), axes.end() - 1, axes.end());
  }
  merge_axes(kernel, axes);
  return axes;
}

}  // namespace

Nest nest_loops(FusedKernel& kernel, const std::vector<Buffer>& buffers, const Target& target) {
  const Affine& load = largest_load(kernel, buffers);
  Axes axes = parallel_axes(kernel);
  const auto along_load = closest(axes, load);
  const bool has_load_axis = along_load != axes.end();
  Nest nest;
  // The axes that get a loop to themselves.
  Axes fast;
  if (kernel.row) {
    nest.form = kernel.row->along_memory || !has_load_axis ? Nest::Form::rows : Nest::Form::columns;
    if (nest.form == Nest::Form::columns) fast = {*along_load};
  } else if (!axes.empty()) {
    fast = {axes.back()};
    const bool crosses = has_load_axis && *along_load != axes.back() && load.step(axes.back()) != 0;
    if (crosses &&
        (target.is_gpu || (target.is_host && suits_host_transposing(kernel, *along_load)))) {
      nest.form = Nest::Form::transposing;
      fast.insert(fast.begin(), *along_load);
    }
  }
  // A driver for processors runs a group along its last loop only, which must be long enough to
  // fill it.
  if (!target.is_gpu && !target.is_host && !fast.empty() && kernel.variables[fast[0]].extent < 32 &&
      count_of(kernel.shape) >= 1 << 16) {
    fast.clear();
  }
  for (const VariableId axis : fast) std::erase(axes, axis);
  if (!axes.empty() || fast.empty()) nest.loops.push_back({Role::parallel, axes});
  for (const VariableId axis : fast) nest.loops.push_back({Role::parallel, {axis}});
  nest.parallel_loops = nest.loops.size();

  const auto add_reduction = [&](Role role, Axes reduced) {
    sort_by_stride(reduced, load);
    merge_axes(kernel, reduced);
    nest.loops.push_back({role, std::move(reduced)});
  };
  if (kernel.row) {
    add_reduction(Role::row, kernel.row->variables);
    Axes& row = nest.loops.back().axes;
    nest.memory_moves_with_row =
        closest(row, load) != row.end() || closest(row, kernel.stores[0].place) != row.end();
  }
  for (const Axes& reduced : kernel.serial_loops) add_reduction(Role::serial, reduced);
  return nest;
}

}  // namespace thc::array
