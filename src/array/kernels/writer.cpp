// Writes the kernel of a Spec: see Note [Bundles].
#include <algorithm>
#include <tuple>
#include <utility>

#include "array/kernels/partial.hpp"
#include "array/kernels/spec.hpp"
#include "base/text.hpp"

namespace thc::array {
namespace {

using Is = Term::Is;
using LoopSet = Spec::LoopSet;
using Role = Spec::Loop::Role;
// One point of a thread's bundle: its number along each loop.
using Point = std::array<int, Spec::most_loops>;

class KernelWriter {
 public:
  explicit KernelWriter(const Spec& spec) : spec_(spec), fields_(spec.fields.size()) {
    const kernel::Node work = w_.input({.stored = ElementType::uint8, .axes = 3});
    declare_fields(false);
    for (const Kind kind : spec.parameters) parameters_.push_back(w_(w_.parameter({kind, 1})));
    declare_fields(true);
    w_.promise_no_overlap();
    w_.global_threads({work});
    w_.local_threads(1, spec.group_size);
    state_.raw.resize(spec.terms.size());
    state_.narrowed.resize(spec.terms.size());
  }

  kernel::Program write() && {
    const bool has_groups = spec_.has_groups();
    if (has_groups) start_group();
    std::vector<Value> tiles;
    for (std::size_t loop = 0; loop < spec_.parallel_loops; ++loop) {
      const auto axis = static_cast<kernel::Axis>(kernel::max_axes - spec_.parallel_loops + loop);
      tiles.push_back(index(has_groups ? kernel::Index::group : kernel::Index::position, axis));
    }
    spec_.histogram ? write_histogram(tiles) : write_bodies(tiles);
    return w_.finish();
  }

 private:
  // A point along one loop. One that is past the end repeats an earlier one, and is not
  // `is_inside`.
  struct Slot {
    std::vector<Value> coordinates;
    Value is_inside;
  };

  // What is known in the block that is being written.
  struct State {
    std::array<std::vector<Slot>, Spec::most_loops> slots;  // None for a loop that is not open.
    LoopSet open = 0;
    // Each term's value at each point of the loops that it varies with. Stores round by themselves,
    // so a narrow value is rounded only when another term needs it.
    std::vector<std::vector<Value>> raw, narrowed;
  };

  void declare_fields(bool outputs) {
    for (std::size_t id = 0; id < fields_.size(); ++id) {
      const auto [type, is_output] = spec_.fields[id];
      if (is_output != outputs) continue;
      fields_[id] = is_output ? w_.output({.stored = type}) : w_.input({.stored = type});
    }
  }

  Value index(kernel::Index which, kernel::Axis axis) {
    return w_(w_.index(which, axis, Kind::int64)).to(spec_.index_kind);
  }
  Value number(std::int64_t value) { return w_.number(spec_.index_kind, value); }

  void start_group() {
    thread_ = index(kernel::Index::local_position, kernel::column_axis);
    joiner_.emplace(w_, thread_, spec_.group_size, spec_.is_gpu);
    for (const Spec::Term& term : spec_.terms) {
      if (term.is != Is::reduce || spec_.loops[term.loop].role != Role::row) continue;
      joiner_->prepare(register_type(spec_.terms[term.operands[0]].type),
                       term.operands.size() == 2 ? std::optional(term.type) : std::nullopt);
    }
  }

  void write_histogram(std::vector<Value> tiles) {
    const Spec::Store& store = spec_.stores[0];
    const Kind kind = spec_.fields[store.field].type;
    const auto for_each_bin = [&](const auto& body) {
      w_.count_up(thread_, parameters_[spec_.histogram->bins], spec_.group_size, body);
    };
    bins_ = w_(w_.variable({kind, 1}, {number(spec_.histogram->most_bins).node()},
                           {.is_local = true, .is_volatile = true}));
    for_each_bin([&](Value bin) { bins_[bin].set(w_.number(kind, 0)); });
    w_.barrier(kernel::Space::local);
    const Value each = parameters_[spec_.histogram->tiles_per_group];
    const Value first = tiles[0] * each;
    w_.count_up(first, call("min", first + each, parameters_[spec_.histogram->tiles]), 1,
                [&](Value tile) {
                  tiles[0] = tile;
                  write_bodies(tiles);
                });
    w_.barrier(kernel::Space::local);
    for_each_bin([&](Value bin) {
      const Value total = w_.let(bins_[bin]);
      w_.when(unequal(total, 0), [&] { update(store, output_element(store, bin), total); });
    });
  }

  void write_bodies(const std::vector<Value>& tiles) {
    if (!spec_.wide_tiles) return write_body(tiles, false);
    w_.when(tiles.back() < parameters_[*spec_.wide_tiles], [&] { write_body(tiles, true); });
    w_.otherwise([&] { write_body(tiles, false); });
  }

  void write_body(const std::vector<Value>& tiles, bool wide) {
    const State outside = state_;
    wide_ = wide;
    for (std::size_t loop = 0; loop < tiles.size(); ++loop) {
      enter(loop, tiles[loop] * tile_of(loop), length_of(loop),
            has_lanes(loop) || bundle_of(loop) > 1);
    }
    const std::size_t row = spec_.parallel_loops;
    std::vector<std::size_t> roots;
    if (spec_.keeps_first_tile && (wide || !spec_.wide_tiles)) {
      enter(row, number(0), length_of(row), true);
      // The reductions go first, so that what only the stores need holds no register meanwhile.
      for (std::size_t id = 0; id < spec_.terms.size(); ++id) {
        if (spec_.terms[id].is == Is::reduce && spec_.terms[id].loop == row) roots.push_back(id);
      }
      compute(std::exchange(roots, {}));
    }
    for (const Spec::Store& store : spec_.stores) {
      roots.push_back(store.value);
      if (store.index) roots.push_back(*store.index);
    }
    const auto write_stores = [&] {
      compute(roots);
      for (const Spec::Store& store : spec_.stores) write_store(store);
    };
    if (spec_.stores[0].varies >> row != 0) {
      compute(roots);
      for_each_tile(row, write_stores);
    } else {
      write_stores();
    }
    state_ = outside;
  }

  // The loops.

  int bundle_of(std::size_t loop) const {
    if (wide_ && is_past_first_tile_ && loop == spec_.parallel_loops && spec_.later_bundle) {
      return *spec_.later_bundle;
    }
    return wide_ ? spec_.loops[loop].wide_bundle : spec_.loops[loop].plain_bundle;
  }
  int pack_of(std::size_t loop) const { return wide_ ? spec_.loops[loop].pack : 1; }
  int pack_of(const Spec::Place& place, ElementType type) const {
    const auto most = static_cast<int>(16 / element_size(type));
    return place.packed_along ? std::min(pack_of(*place.packed_along), most) : 1;
  }
  bool has_lanes(std::size_t loop) const {
    const Role role = spec_.loops[loop].role;
    if (spec_.is_gpu || spec_.histogram) return role != Role::serial;
    return spec_.shares_rows && role == Role::row;
  }
  Value length_of(std::size_t loop) { return parameters_[spec_.loops[loop].length]; }
  Value lanes_of(std::size_t loop) {
    if (!has_lanes(loop)) return number(1);
    return spec_.lanes_vary() ? parameters_[spec_.loops[loop].lanes] : number(spec_.group_size);
  }
  Value lane_of(std::size_t loop) {
    if (!spec_.lanes_vary()) return thread_;
    return thread_ >> parameters_[spec_.loops[loop].shift] & (lanes_of(loop) - 1);
  }
  Value tile_of(std::size_t loop) {
    return has_lanes(loop) ? lanes_of(loop) * bundle_of(loop) : number(bundle_of(loop));
  }

  std::vector<Value> coordinates_at(const Spec::Loop& loop, Value position) {
    std::vector<Value> coordinates(loop.axes, position);
    const Kind natural = kernel::unsigned_kind(element_size(spec_.index_kind));
    for (std::size_t axis = loop.axes; axis-- > 1;) {
      const Value extent = parameters_[loop.inner_extents[axis - 1]];
      const Value rest = (position.to(natural) / extent.to(natural)).to(spec_.index_kind);
      coordinates[axis] = position - rest * extent;
      coordinates[0] = position = rest;
    }
    return coordinates;
  }

  // On the host `position` is that of the first lane. With no `end`, the point is surely inside.
  Slot slot_at(std::size_t loop, Value position, Value end) {
    const auto slot = [&](Value at, Value is_inside) {
      return Slot{coordinates_at(spec_.loops[loop], at), is_inside};
    };
    if (!spec_.is_gpu && has_lanes(loop)) {
      if (!end.exists()) return slot(position + thread_, {});
      // The lanes move back together, so that they stay neighbours. Such a loop is long enough.
      const Value at = call("min", position, end - spec_.group_size) + thread_;
      return slot(at, at >= position);
    }
    if (!end.exists()) return slot(position, {});
    return slot(call("min", position, end - pack_of(loop)), position < end);
  }

  // Opens the tile of a loop that starts at `first`.
  void enter(std::size_t loop, Value first, Value end, bool may_overrun) {
    const int pack = pack_of(loop);
    if (spec_.is_gpu && has_lanes(loop)) first = first + lane_of(loop) * pack;
    std::vector<Slot>& slots = state_.slots[loop];
    slots.clear();
    for (int start = 0; start < bundle_of(loop); start += pack) {
      const Value position = start == 0 ? first : first + lanes_of(loop) * start;
      const Slot head = slot_at(loop, position, may_overrun ? end : Value{});
      for (int i = 0; i < pack; ++i) {
        slots.push_back(head);
        if (i != 0) slots.back().coordinates.back() = head.coordinates.back() + i;
      }
    }
    state_.open |= 1U << loop;
    for (std::size_t id = 0; id < spec_.terms.size(); ++id) {
      if ((spec_.terms[id].varies >> loop & 1) == 0) continue;
      state_.raw[id].clear();
      state_.narrowed[id].clear();
    }
  }

  void for_each_tile(std::size_t loop, const auto& body, const Point& point = {}) {
    Value first = number(0);
    Value end = length_of(loop);
    if (spec_.part && spec_.loops[loop].role == Role::row) {
      const Value size = parameters_[spec_.part->size];
      first = evaluate(spec_.part->number, point) * size;
      end = call("min", first + size, end);
    }
    const auto run = [&](Value from, Value to, bool may_overrun) {
      w_.count_up(from, to, tile_of(loop), [&](Value start) {
        const State outside = state_;
        enter(loop, start, end, may_overrun);
        body();
        state_ = outside;
      });
    };
    if ((state_.open >> loop & 1) != 0) {
      body();
      first = tile_of(loop);
      is_past_first_tile_ = true;
      run(first, end, true);
      is_past_first_tile_ = false;
      return;
    }
    if (has_lanes(loop) && spec_.is_gpu) return run(first, end, true);
    if (!has_lanes(loop) && bundle_of(loop) == pack_of(loop)) return run(first, end, false);
    // Whole tiles need no tests, so that a processor's compiler can vectorise them.
    const Value whole = call("max", first, end - ((end - first) & (tile_of(loop) - 1)));
    run(first, whole, false);
    run(call("max", whole, first), end, true);
  }

  // The first loop varies slowest.
  std::vector<Point> points_of(LoopSet loops) const {
    std::vector<Point> points{Point{}};
    for (std::size_t loop = spec_.loops.size(); loop-- > 0;) {
      const std::size_t count = points.size();
      for (int k = 1; (loops >> loop & 1) != 0 && k < bundle_of(loop); ++k) {
        for (std::size_t i = 0; i < count; ++i) points.emplace_back(Point(points[i]))[loop] = k;
      }
    }
    return points;
  }

  std::size_t number_of(LoopSet loops, const Point& point) const {
    int position = 0;
    for (std::size_t loop = 0; loop < spec_.loops.size(); ++loop) {
      if ((loops >> loop & 1) != 0) position = position * bundle_of(loop) + point[loop];
    }
    return static_cast<std::size_t>(position);
  }

  // Calls `body` with the points of each pack of an access.
  void for_each_pack(LoopSet loops, const Spec::Place& place, int pack, const auto& body) const {
    const std::size_t along = place.packed_along.value_or(0);
    for (const Point& head : points_of(loops)) {
      if (head[along] % pack != 0) continue;
      std::vector<Point> points(static_cast<std::size_t>(pack), head);
      for (int i = 0; i < pack; ++i) points[i][along] += i;
      body(points);
    }
  }

  // The terms.

  Value& raw(std::size_t id, const Point& point) {
    return state_.raw[id][number_of(spec_.terms[id].varies, point)];
  }

  Value value_of(std::size_t id, const Point& point) {
    const Spec::Term& term = spec_.terms[id];
    const bool is_exact = term.is != Is::apply && term.is != Is::random;
    if (is_exact || element_size(term.type) >= 4) return raw(id, point);
    state_.narrowed[id].resize(state_.raw[id].size());
    Value& known = state_.narrowed[id][number_of(term.varies, point)];
    if (!known.exists()) known = narrowed(raw(id, point), term.type);
    return known;
  }

  Value evaluate(const Spec::Place& place, const Point& point) {
    Value sum = place.offset ? parameters_[*place.offset] : number(0);
    for (const auto& [loop, which, factor] : place.strides) {
      const Value coordinate = loop ? state_.slots[*loop][point[*loop]].coordinates[which]
                                    : value_of(which, point).to(spec_.index_kind);
      sum = sum + (factor ? coordinate * parameters_[*factor] : coordinate);
    }
    return sum;
  }

  // Computes all that the roots need, as far as the open loops allow.
  void compute(const std::vector<std::size_t>& roots) {
    std::vector<bool> needed(spec_.terms.size());
    for (const std::size_t root : roots) needed[root] = true;
    std::vector<std::size_t> ready;
    for (std::size_t id = needed.size(); id-- > 0;) {
      const Spec::Term& term = spec_.terms[id];
      if (!needed[id] || !state_.raw[id].empty()) continue;
      if ((term.varies & ~state_.open) == 0) ready.push_back(id);
      for (const std::size_t operand : term.operands) needed[operand] = true;
      for (const Spec::Stride& stride : term.place.strides) {
        if (!stride.loop) needed[stride.index] = true;
      }
    }
    // Reductions that can share a pass lie together. Loads come early, to be in flight together.
    const auto rank = [&](std::size_t id) {
      const Spec::Term& term = spec_.terms[id];
      const bool is_plain_load =
          term.is == Is::load && (term.place.strides.empty() || term.place.strides[0].loop);
      return std::tuple(term.stage, term.is == Is::reduce ? term.loop : Spec::most_loops,
                        !is_plain_load, id);
    };
    std::sort(ready.begin(), ready.end(), [&](auto a, auto b) { return rank(a) < rank(b); });
    for (auto next = ready.begin(); next != ready.end();) {
      const Spec::Term& term = spec_.terms[*next];
      if (term.is != Is::reduce) {
        compute_term(*next++);
        continue;
      }
      const auto end = std::find_if(next, ready.end(), [&](std::size_t id) {
        const Spec::Term& other = spec_.terms[id];
        return other.is != Is::reduce || other.loop != term.loop || other.stage != term.stage;
      });
      reduce({next, end}, term.loop);
      next = end;
    }
  }

  void compute_term(std::size_t id) {
    const Spec::Term& term = spec_.terms[id];
    const std::vector<Point> points = points_of(term.varies);
    state_.raw[id].resize(points.size());
    if (term.is == Is::load) return load(id);
    if (term.is == Is::random) return draw(id);
    for (const Point& point : points) {
      std::array<Value, 3> operands;
      for (std::size_t i = 0; i < term.operands.size(); ++i) {
        operands[i] = value_of(term.operands[i], point);
      }
      Value& value = raw(id, point);
      if (term.is == Is::scalar) value = parameters_[term.parameter];
      if (term.is == Is::index) value = bounded(term, evaluate(term.place, point)).to(term.type);
      if (term.is == Is::same) value = operands[term.operands.size() - 1];
      if (term.is == Is::apply) {
        value = term.function->compute({w_, operands[0], operands[1], operands[2],
                                        spec_.terms[term.operands[0]].type, term.type});
      }
    }
  }

  Value bounded(const Spec::Term& term, Value position) {
    if (term.boundary == Boundary::none) return position;
    const Value extent = parameters_[term.parameter];
    if (term.boundary == Boundary::clamp) return call("clamp", position, 0, extent - 1);
    position = term.wraps_once ? where(position >= extent, position - extent, position)
                               : position % extent;
    return where(position < 0, position + extent, position);
  }

  void load(std::size_t id) {
    const Spec::Term& term = spec_.terms[id];
    const int pack = pack_of(term.place, term.type);
    for_each_pack(term.varies, term.place, pack, [&](const std::vector<Point>& points) {
      const kernel::Node at = evaluate(term.place, points[0]).node();
      const kernel::Node field = fields_[term.field];
      const kernel::Node read = pack == 1 ? w_.read(field, {at}) : w_.read_lanes(field, at, pack);
      for (int i = 0; i < pack; ++i) {
        const Value lane = w_(pack == 1 ? read : w_.swizzle(read, text("s{:x}", i)));
        raw(id, points[i]) = lane.to(register_type(term.type));
      }
    });
  }

  void draw(std::size_t id) {
    const Spec::Term& term = spec_.terms[id];
    const int in_block = elements_in_block(term.distribution, term.type);
    const int pack = pack_of(term.place, term.type) % in_block == 0 ? in_block : 1;
    for_each_pack(term.varies, term.place, pack, [&](const std::vector<Point>& points) {
      const auto operand = [&](std::size_t i) { return value_of(term.operands[i], points[0]); };
      const Value at = evaluate(term.place, points[0]).to(Kind::uint64);
      std::array block = philox(operand(0), at / in_block, operand(1));
      // A lone element of four takes its half of the block first, and samples only that.
      for (std::size_t i = 0; pack == 1 && in_block == 4 && i < 2; ++i) {
        block[i] = where(at & 2, block[i + 2], block[i]);
      }
      std::vector<Value> elements = sample(term.distribution, term.type, block, operand(2));
      if (pack < in_block) elements[0] = where(at & 1, elements[1], elements[0]);
      for (int i = 0; i < pack; ++i) raw(id, points[i]) = elements[i];
    });
  }

  // The partial of a thread's bundle along `loop`.
  Partial bundle_partial(const Spec::Term& term, Point point, std::size_t loop) {
    std::vector<Partial> partials;
    for (point[loop] = 0; point[loop] < bundle_of(loop); ++point[loop]) {
      Partial partial{value_of(term.operands[0], point)};
      if (term.operands.size() == 2) partial.position = value_of(term.operands[1], point);
      // Taking an element twice changes only a sum or a product.
      const Value is_inside = state_.slots[loop][point[loop]].is_inside;
      if (is_inside.exists() && term.reducer <= Reducer::product) {
        partial.value = where(is_inside, partial.value, identity_of(term.reducer, partial).value);
      }
      partials.push_back(partial);
    }
    return join_all(term.reducer, std::move(partials));
  }

  void reduce(const std::vector<std::size_t>& ids, std::size_t loop) {
    std::vector<std::size_t> roots;
    std::vector<std::pair<std::size_t, Point>> results;
    std::vector<Accumulator> accumulators;
    for (const std::size_t id : ids) {
      const Spec::Term& term = spec_.terms[id];
      roots.insert(roots.end(), term.operands.begin(), term.operands.end());
      const Partial kinds{w_.number(register_type(spec_.terms[term.operands[0]].type), 0),
                          term.operands.size() == 2 ? w_.number(term.type, 0) : Value{}};
      // A GPU's threads each take a short share, which is well within float64's digits.
      const bool compensates = spec_.loops[loop].role == Role::row &&
                               !(spec_.is_gpu && term.type == ElementType::float64);
      for (const Point& point : points_of(term.varies)) {
        results.emplace_back(id, point);
        accumulators.emplace_back(w_, term.reducer, identity_of(term.reducer, kinds), compensates);
      }
    }
    for_each_tile(loop, [&] {
      compute(roots);
      for (std::size_t i = 0; i < results.size(); ++i) {
        accumulators[i].take(
            bundle_partial(spec_.terms[results[i].first], results[i].second, loop));
      }
    });
    if (has_lanes(loop) && !spec_.is_gpu) {
      joiner_->join_by_halves(accumulators);
    } else if (has_lanes(loop)) {
      const Value low = number(1) << parameters_[spec_.loops[loop].shift];
      joiner_->join(accumulators, low, low * lanes_of(loop));
    }
    for (std::size_t i = 0; i < results.size(); ++i) {
      const auto [value, position] = accumulators[i].held();
      state_.raw[results[i].first].push_back(position.exists() ? position : value);
    }
  }

  // The stores.

  Value output_element(const Spec::Store& store, Value at) {
    return w_(w_.output_element(fields_[store.field], {at.node()}));
  }

  void update(const Spec::Store& store, Value target, Value value) {
    w_.apply(store.update == Update::add ? "atomic_add" : "atomic_max",
             {w_.pointer(target.node()), value.node()});
  }

  // Whether this thread is the one to store a point.
  Value owns(const Spec::Store& store, const Point& point) {
    Value all = store.index ? value_of(*store.index, point) >= 0 : Value{};
    for (std::size_t loop = 0; loop < spec_.loops.size(); ++loop) {
      const bool is_reduced = loop >= spec_.parallel_loops && (store.varies >> loop & 1) == 0;
      if (is_reduced && !has_lanes(loop)) continue;
      const Value test =
          is_reduced ? equal(lane_of(loop), 0) : state_.slots[loop][point[loop]].is_inside;
      if (test.exists()) all = all.exists() ? all & test : test;
    }
    return all;
  }

  void write_store(const Spec::Store& store) {
    const int pack = pack_of(store.place, spec_.fields[store.field].type);
    const kernel::Node field = fields_[store.field];
    for_each_pack(store.varies, store.place, pack, [&](const std::vector<Point>& points) {
      const Value at = evaluate(store.place, points[0]);
      std::vector<kernel::Node> lanes;
      lanes.reserve(points.size());
      for (const Point& point : points) lanes.push_back(raw(store.value, point).node());
      const auto write = [&] {
        if (store.update != Update::set) {
          update(store, bins_.exists() ? bins_[at] : output_element(store, at), w_(lanes[0]));
        } else if (pack == 1) {
          w_.write(field, lanes[0], {at.node()});
        } else {
          const Kind kind = w_.describe(field).type.kind;
          w_.write_lanes(field, at.node(), w_.vector({kind, pack}, {lanes.data(), lanes.size()}));
        }
      };
      const Value test = owns(store, points[0]);
      test.exists() ? w_.when(test, write) : write();
    });
  }

  const Spec& spec_;
  Writer w_{"array"};
  std::vector<kernel::Node> fields_;
  std::vector<Value> parameters_;
  Value thread_;
  Value bins_;
  std::optional<LaneJoiner> joiner_;
  bool wide_ = false;
  bool is_past_first_tile_ = false;
  State state_;
};

}  // namespace

kernel::Program write_kernel(const Spec& spec) { return KernelWriter(spec).write(); }

}  // namespace thc::array
