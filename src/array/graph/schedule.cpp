#include "array/graph/schedule.hpp"

#include <algorithm>
#include <map>

#include "array/graph/tiling.hpp"
#include "base/arithmetic.hpp"

namespace thc::array {
namespace {

using Role = Spec::Loop::Role;

// With room for the surplus points of a loop's last tile.
constexpr std::int64_t most_for_int = INT32_MAX - (1 << 20);

constexpr int host_row_lanes = 128;

// A histogram's bins take local memory, of which the host has more.
constexpr int few_bins = 4096;
constexpr int most_host_bins = 1 << 17;

// Elements that are only moved need no conversion to float and back.
void move_as_bits(Spec& spec, ElementType type) {
  const auto has_type = [&](std::size_t id) { return spec.terms[id].type == type; };
  const auto computes = [&](const Spec::Term& term) {
    if (term.type != type) return std::any_of(term.operands.begin(), term.operands.end(), has_type);
    return term.is != Term::Is::load && term.is != Term::Is::same &&
           term.function != &ufunc("copy") && term.function != &ufunc("where");
  };
  if (std::any_of(spec.terms.begin(), spec.terms.end(), computes)) return;
  for (Spec::Term& term : spec.terms) {
    if (term.type == type) term.type = ElementType::uint16;
  }
  for (Spec::Field& field : spec.fields) {
    if (field.type == type) field.type = ElementType::uint16;
  }
}

class Scheduler {
 public:
  Scheduler(const Graph& graph, const std::vector<Buffer>& buffers, FusedKernel kernel)
      : graph_(graph),
        buffers_(buffers),
        kernel_(std::move(kernel)),
        nest_(nest_loops(kernel_, buffers, graph.target)),
        extents_(extents_of(kernel_)),
        new_ids_(kernel_.terms.size()) {}

  Scheduled run() && {
    spec_.is_gpu = graph_.target.is_gpu;
    spec_.group_size = spec_.is_gpu || !kernel_.row ? group_threads : 64;
    for (const Nest::Loop& loop : nest_.loops) lengths_.push_back(length_of(loop));
    spec_.shares_rows = shares_rows();
    if (spec_.shares_rows) spec_.group_size = is_split() ? 2 * host_row_lanes : host_row_lanes;
    spec_.index_kind = spec_.is_gpu && fits_int() ? Kind::int32 : Kind::int64;
    add_loops();
    for (const Store& store : kernel_.stores) add_store(store);
    for (const auto type : {ElementType::float16, ElementType::bfloat16}) move_as_bits(spec_, type);
    spec_.keeps_first_tile = spec_.is_gpu && kernel_.row && passes_over_row_again();
    // With fewer long rows in flight, the later passes over one find it in the cache.
    if (spec_.keeps_first_tile && nest_.form == Nest::Form::rows && lengths_[row_loop()] > 8192) {
      spec_.group_size = std::min(graph_.target.most_group_threads, 512);
    }
    choose_bundles(spec_, nest_, lengths_);
    lay_out_work();
    return std::move(result_);
  }

 private:
  // An access that is packed, if the launch is aligned.
  struct Packed {
    const Affine* place;
    std::size_t loop;
    std::int64_t misalignment;
  };

  std::int64_t length_of(const Nest::Loop& loop) const {
    std::int64_t length = 1;
    for (const VariableId axis : loop.axes) length *= extents_[axis];
    return length;
  }

  bool fits_int() const {
    const auto fits = [&](const auto& each) {
      const Interval reach = interval_of(each.place, extents_);
      return reach.least >= -most_for_int && reach.greatest <= most_for_int;
    };
    const std::int64_t parts = is_split() ? kernel_.shape.back() * kernel_.row->part_size : 0;
    return std::max({parts, *std::max_element(lengths_.begin(), lengths_.end()),
                     extents_.empty() ? 0 : *std::max_element(extents_.begin(), extents_.end())}) <=
               most_for_int &&
           std::all_of(kernel_.terms.begin(), kernel_.terms.end(), fits) &&
           std::all_of(kernel_.stores.begin(), kernel_.stores.end(), fits);
  }

  // Joining the lanes costs about as much as a few hundred elements do.
  bool shares_rows() const {
    return graph_.target.is_host && nest_.form == Nest::Form::rows && nest_.memory_moves_with_row &&
           (is_split() ? kernel_.row->part_size : lengths_[row_loop()]) >= 4 * host_row_lanes;
  }

  bool is_split() const { return kernel_.row && kernel_.row->part_size != 0; }
  std::size_t row_loop() const { return nest_.parallel_loops; }

  Spec::Parameter parameter(Kind kind, std::uint64_t bits) {
    spec_.parameters.push_back(kind);
    result_.parameters.push_back(bits);
    return spec_.parameters.size() - 1;
  }
  Spec::Parameter parameter(std::int64_t index) { return parameter(spec_.index_kind, index); }

  std::size_t field(BufferId buffer, bool is_output) {
    const auto [entry, is_new] = fields_.try_emplace({buffer, is_output}, spec_.fields.size());
    if (is_new) {
      spec_.fields.push_back({buffers_[buffer].type, is_output});
      result_.buffers.push_back(buffer);
    }
    return entry->second;
  }

  void add_loops() {
    spec_.parallel_loops = nest_.parallel_loops;
    for (std::size_t id = 0; id < nest_.loops.size(); ++id) {
      const std::vector<VariableId>& axes = nest_.loops[id].axes;
      Spec::Loop loop{nest_.loops[id].role, axes.size(), {}, parameter(lengths_[id])};
      for (std::size_t axis = 1; axis < axes.size(); ++axis) {
        loop.inner_extents.push_back(parameter(extents_[axes[axis]]));
      }
      spec_.loops.push_back(std::move(loop));
    }
    if (!is_split()) return;
    spec_.part = {add_place(kernel_.row->part, part_varies_), parameter(kernel_.row->part_size)};
    lengths_[row_loop()] = kernel_.row->part_size;
  }

  // Adds to `varies` the loops that the place moves with.
  Spec::Place add_place(const Affine& affine, Spec::LoopSet& varies) {
    Spec::Place place;
    if (affine.offset != 0) place.offset = parameter(affine.offset);
    const auto add = [&](std::optional<std::size_t> loop, std::size_t index, std::int64_t step) {
      place.strides.push_back(
          {loop, index, step == 1 ? std::nullopt : std::optional(parameter(step))});
    };
    for (VariableId id = 0; id < affine.steps.size(); ++id) {
      const std::optional<TermId> computed = kernel_.variables[id].term;
      if (affine.steps[id] == 0 || !computed) continue;
      add(std::nullopt, add_term(*computed), affine.steps[id]);
      varies |= spec_.terms[place.strides.back().index].varies;
    }
    for (std::size_t loop = 0; loop < nest_.loops.size(); ++loop) {
      for (std::size_t axis = 0; axis < nest_.loops[loop].axes.size(); ++axis) {
        const std::int64_t step = affine.step(nest_.loops[loop].axes[axis]);
        if (step == 0) continue;
        add(loop, axis, step);
        varies |= 1U << loop;
      }
    }
    return place;
  }

  bool may_have_packs(std::size_t loop) const {
    const std::size_t last = nest_.parallel_loops - 1;
    if (nest_.loops[loop].role == Role::serial) return loop + 1 == nest_.loops.size();
    if (nest_.form == Nest::Form::rows) return loop == row_loop();
    return loop == last || (nest_.form == Nest::Form::transposing && loop + 1 == last);
  }

  // A place that wide accesses can take, along a loop where its elements are neighbours.
  Spec::Place add_access(const Affine& affine, std::optional<BufferId> buffer,
                         Spec::LoopSet& varies) {
    Spec::Place place = add_place(affine, varies);
    Spec::LoopSet gathered = 0;
    for (const Spec::Stride& stride : place.strides) {
      if (!stride.loop) gathered |= spec_.terms[stride.index].varies;
    }
    for (std::size_t loop = 0; spec_.is_gpu && loop < nest_.loops.size(); ++loop) {
      const std::vector<VariableId>& axes = nest_.loops[loop].axes;
      if (!may_have_packs(loop) || axes.empty() || affine.step(axes.back()) != 1 ||
          (gathered >> loop & 1) != 0) {
        continue;
      }
      const bool is_argument = buffer && *buffer < graph_.arguments.size();
      packed_.push_back({&affine, loop, is_argument ? graph_.arguments[*buffer].misalignment : 0});
      place.packed_along = loop;
      break;
    }
    return place;
  }

  std::size_t add_term(TermId id) {
    if (const std::optional<std::size_t> known = new_ids_[id]) return *known;
    const Term& from = kernel_.terms[id];
    Spec::Term term{from.is, from.type};
    for (const TermId operand : from.operands) {
      term.operands.push_back(add_term(operand));
      term.varies |= spec_.terms[term.operands.back()].varies;
    }
    fill_in(term, from);
    for (const std::size_t operand : term.operands) {
      term.stage = std::max(term.stage, spec_.terms[operand].stage);
    }
    for (const Spec::Stride& stride : term.place.strides) {
      if (!stride.loop) term.stage = std::max(term.stage, spec_.terms[stride.index].stage);
    }
    if (term.is == Term::Is::reduce) ++term.stage;
    spec_.terms.push_back(std::move(term));
    return *(new_ids_[id] = spec_.terms.size() - 1);
  }

  void fill_in(Spec::Term& term, const Term& from) {
    switch (from.is) {
      case Term::Is::same:
        break;
      case Term::Is::load:
        term.field = field(from.buffer, false);
        term.place = add_access(from.place, from.buffer, term.varies);
        break;
      case Term::Is::scalar: {
        const Scalar& scalar = *from.node->as<Scalar>();
        term.parameter = parameter(register_type(from.type),
                                   scalar.slot ? 0 : scalar.literal.register_bits(from.type));
        if (scalar.slot) result_.numbers.push_back({term.parameter, *scalar.slot, from.type});
        break;
      }
      case Term::Is::index:
        term.place = add_place(from.place, term.varies);
        term.boundary = from.boundary;
        if (from.boundary != Boundary::none) term.parameter = parameter(from.extent);
        if (from.boundary == Boundary::wrap) {
          const Interval reach = interval_of(from.place, extents_);
          term.wraps_once = reach.least >= -from.extent && reach.greatest < 2 * from.extent;
        }
        break;
      case Term::Is::random:
        term.distribution = from.node->as<Random>()->distribution;
        term.place = add_access(from.place, std::nullopt, term.varies);
        break;
      case Term::Is::apply:
        term.function = from.node->as<Apply>()->function;
        break;
      case Term::Is::reduce:
        term.reducer = from.node->as<Reduce>()->reducer;
        term.loop = from.serial_loop
                        ? nest_.loops.size() - kernel_.serial_loops.size() + *from.serial_loop
                        : row_loop();
        term.varies &= ~(1U << term.loop);
        if (!from.serial_loop) term.varies |= part_varies_;
    }
  }

  void add_store(const Store& from) {
    Spec::Store store{field(from.buffer, true), {}, add_term(from.value), from.update, {}, 0};
    if (from.index) {
      store.index = add_term(*from.index);
      store.varies = (1U << nest_.parallel_loops) - 1;
      if (kernel_.row && kernel_.row->variables[0] < kernel_.shape.size()) {
        store.varies |= 1U << row_loop();
      }
      store.place = add_place(from.place, store.varies);
    } else {
      store.place = add_access(from.place, from.buffer, store.varies);
    }
    spec_.stores.push_back(std::move(store));
  }

  bool passes_over_row_again() const {
    const auto is_row_reduction = [&](const Spec::Term& term) {
      return term.is == Term::Is::reduce && term.loop == row_loop();
    };
    const auto first = std::find_if(spec_.terms.begin(), spec_.terms.end(), is_row_reduction);
    return kernel_.row->variables[0] < kernel_.shape.size() ||
           std::any_of(first, spec_.terms.end(), [&](const Spec::Term& term) {
             return is_row_reduction(term) && term.stage != first->stage;
           });
  }

  // How many tiles of the last parallel loop can take the wide body.
  std::int64_t count_wide_tiles() const {
    std::int64_t tiles = most_for_int;
    for (const auto& [place, loop, misalignment] : packed_) {
      const Spec::Loop& along = spec_.loops[loop];
      const VariableId axis = nest_.loops[loop].axes.back();
      std::int64_t starts = place->offset + misalignment;
      for (VariableId id = 0; id < place->steps.size(); ++id) {
        if (id != axis) starts |= place->steps[id];
      }
      if (starts % along.pack != 0) return 0;
      if (extents_[axis] % along.pack == 0) continue;
      // With a single run of memory, only its last tile is left to the plain body.
      const bool is_one_run = along.axes == 1 && spec_.loops[0].axes == 1;
      if (is_one_run && spec_.loops.size() == 1) {
        tiles = extents_[axis] / (group_threads * along.wide_bundle);
      } else if (is_one_run && is_split() && loop == 1 && along.role == Role::row &&
                 lengths_[1] >= group_threads * along.wide_bundle) {
        tiles = extents_[axis] / lengths_[1];
      } else {
        return 0;
      }
    }
    return tiles;
  }

  void lay_out_work() {
    const bool has_packs = std::any_of(spec_.loops.begin(), spec_.loops.end(),
                                       [](const Spec::Loop& loop) { return loop.pack > 1; });
    const std::int64_t wide_tiles = has_packs ? count_wide_tiles() : 0;
    if (has_packs) spec_.wide_tiles = parameter(wide_tiles);

    const bool wide = wide_tiles != 0;
    const std::vector<Lanes> lanes = choose_lanes(spec_, nest_, lengths_, wide, graph_.target);
    const std::size_t first_axis = kernel::max_axes - nest_.parallel_loops;
    for (std::size_t id = 0; id < spec_.loops.size(); ++id) {
      Spec::Loop& loop = spec_.loops[id];
      if (spec_.lanes_vary() && loop.role != Role::serial) {
        loop.lanes = parameter(lanes[id].count);
        loop.shift = parameter(lanes[id].shift);
      }
      if (loop.role != Role::parallel) continue;
      const std::int64_t tile = lanes[id].count * (wide ? loop.wide_bundle : loop.plain_bundle);
      result_.work[first_axis + id] = static_cast<std::int64_t>(divide_up(lengths_[id], tile));
    }
    if (suits_histogram()) gather_tiles(result_.work[first_axis]);
    if (spec_.has_groups()) result_.work[kernel::column_axis] *= spec_.group_size;
  }

  // Atomics on a few addresses of the device's memory would wait for each other.
  bool suits_histogram() const {
    const Store& store = kernel_.stores[0];
    const Buffer& bins = buffers_[store.buffer];
    if (store.update != Update::add || kernel_.row) return false;
    if (count_of(kernel_.shape) < std::max<std::int64_t>(16 * few_bins, bins.size)) return false;
    if (spec_.is_gpu) return bins.size <= few_bins && element_size(bins.type) == 4;
    return graph_.target.is_host && bins.size <= most_host_bins && spec_.loops.size() == 1;
  }

  void gather_tiles(std::int64_t& tiles) {
    const std::int64_t bins = buffers_[kernel_.stores[0].buffer].size;
    std::int64_t groups = 16 * graph_.target.compute_units;
    if (!spec_.is_gpu) {
      // A group ends with an atomic for each bin, which costs as much as several elements.
      groups = std::clamp<std::int64_t>(tiles / (16 * bins), 1, 2 * graph_.target.compute_units);
      tiles = static_cast<std::int64_t>(divide_up(tiles, spec_.group_size));
    }
    const auto each = static_cast<std::int64_t>(divide_up(tiles, groups));
    spec_.histogram = {parameter(each), parameter(tiles), parameter(bins),
                       bins <= few_bins ? few_bins : most_host_bins};
    tiles = static_cast<std::int64_t>(divide_up(tiles, each));
  }

  const Graph& graph_;
  const std::vector<Buffer>& buffers_;
  FusedKernel kernel_;
  const Nest nest_;
  const Shape extents_;
  Shape lengths_;  // Of each loop. A split row has that of one part.
  std::vector<std::optional<std::size_t>> new_ids_;
  std::map<std::pair<BufferId, bool>, std::size_t> fields_;
  std::vector<Packed> packed_;
  Spec::LoopSet part_varies_ = 0;
  Scheduled result_;
  Spec& spec_ = result_.spec;
};

}  // namespace

Scheduled schedule(const Graph& graph, const std::vector<Buffer>& buffers, FusedKernel kernel) {
  return Scheduler(graph, buffers, std::move(kernel)).run();
}

}  // namespace thc::array
