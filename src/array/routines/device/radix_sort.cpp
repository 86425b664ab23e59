// Note [Radix sort]. Each pass is a stable counting sort by one byte of the keys, from the lowest.
// A group takes a tile of a row, and thread d looks after digit d. One kernel counts each tile's
// digits, and the sums over [digit, tile] say where the tile's elements of each digit go. A second
// kernel sorts the tile in local memory, so that it can write them out in runs.
#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "array/routines/device/routines.hpp"
#include "array/routines/device/sorting.hpp"

namespace thc::array::routines::on_device {
namespace {

constexpr int digit_bits = 8;
constexpr int digit_values = 1 << digit_bits;
static_assert(digit_values == group_threads);

// What both kernels know of their group's tile. A warp has a run of it, and a lane has one item in
// every warp_threads of the run, so items are in order by warp, then by number, then by lane.
class Tile {
 public:
  Tile(GroupWriter& writer, ElementType type, int items) : w(writer), type_(type), items_(items) {
    const Buffer values = w.input(bits_kind(type));
    const Value length = w.argument();
    const Value tiles = w.argument();
    shift_ = w.argument(Kind::int32);
    flip_ = w.argument(Kind::int32);
    const Value row = w.group() / tiles;
    const Value tile = w.group() - row * tiles;
    const Value first = tile * (items * group_threads);
    own_ = w.warp() * (items * warp_threads) + w.lane();
    size = call("min", length - first, items * group_threads).to(Kind::int32);
    row_start = row * length;
    column = first + own_;
    count_in_row = tiles * w.thread() + tile;
    count_index = row * tiles * digit_values + count_in_row;
    bits = load(values, key_kind(type));
  }

  Value digit_of(Value item) const {
    return ((key_of(item, type_) >> shift_).to(Kind::int32) ^ flip_) & (digit_values - 1);
  }

  // Calls body(i) for each of the thread's items that the tile has.
  void each_item(const auto& body) const { w.each_below(items_, own_, warp_threads, size, body); }

  // Gives an array of the thread's items of `from`.
  Value load(Buffer from, Kind kind) const {
    const Value held = w.private_array(kind, items_);
    const Value start = row_start + column;
    w.each(items_, [&](Value i) { held[i].set(w.number(kind, 0)); });
    each_item([&](Value i) { held[i].set(from[start + i * warp_threads].to(kind)); });
    return held;
  }

  Value size;
  Value row_start;
  Value column;  // Of the thread's first item.
  Value bits;    // An array of the thread's items.
  // Where this thread's digit and this tile are among the counts of the row, and among all.
  Value count_in_row;
  Value count_index;

 private:
  GroupWriter& w;
  ElementType type_;
  int items_;
  Value shift_;
  Value flip_;
  Value own_;  // The place in the tile of the thread's first item.
};

struct CountDigits {
  static constexpr const char* name = "count_digits";
  ElementType type;
  int items;
  bool operator==(const CountDigits&) const = default;

  void write(GroupWriter& w) const {
    const Tile tile(w, type, items);
    const Buffer counts = w.output(Kind::uint32);
    const Value histogram = w.counters(digit_values);
    const Value one = w.number(Kind::uint32, 1);
    histogram[w.thread()].set(one.like(0));
    w.synchronize();
    tile.each_item([&](Value i) { w.add_atomically(histogram[tile.digit_of(tile.bits[i])], one); });
    w.synchronize();
    counts.set(tile.count_index, histogram[w.thread()]);
  }
};

struct ScatterDigits {
  static constexpr const char* name = "scatter_digits";
  ElementType type;
  int items;
  Kind place_kind;  // It holds any column.
  bool reads_places;
  bool writes_bits;
  std::optional<Kind> written_places;
  bool operator==(const ScatterDigits&) const = default;

  void write(GroupWriter& w) const {
    const Tile tile(w, type, items);
    const Buffer ends = w.input(place_kind);
    const Buffer old_places = reads_places ? w.input(place_kind) : Buffer();
    const Buffer new_bits = writes_bits ? w.output(bits_kind(type)) : Buffer();
    const Buffer new_places = written_places ? w.output(*written_places) : Buffer();
    // Rows of one tile need no counts, and have none.
    const Value has_counts = w(w.field_extent(ends.field(), kernel::column_axis, Kind::int64)) > 0;
    const Kind staged_kind =
        written_places && place_kind == Kind::uint64 ? place_kind : key_kind(type);
    const Value staged = w.local_array(staged_kind, items * group_threads);
    const Value slots = w.counters(group_warps * digit_values);
    // For each digit, what to add to a slot to get its column in the result.
    const Value offsets = w.local_array(place_kind, digit_values);
    const Value first_column = ends.read_or(
        tile.count_index - 1, has_counts & (tile.count_in_row > 0), w.number(place_kind, 0));

    // Missing items have the last digit, and so sort to the end of the tile.
    const Value digits = w.private_array(Kind::int32, items);
    w.each(items, [&](Value i) { digits[i].set(i.like(digit_values - 1)); });
    tile.each_item([&](Value i) { digits[i].set(tile.digit_of(tile.bits[i])); });
    const Value first_slot = deal_slots(w, digits, slots);
    offsets[w.thread()].set(where(has_counts, first_column - first_slot, 0));
    w.synchronize();

    const Value ranks = w.private_array(Kind::uint32, items);
    w.each(items, [&](Value i) {
      ranks[i].set(take_slot(w, digits[i], slots));
      staged[ranks[i]].set(tile.bits[i].to(staged_kind));
    });
    const Value places = reads_places ? tile.load(old_places, place_kind) : Value();
    w.synchronize();
    const auto each_slot = [&](const auto& body) {
      w.each_below(items, w.thread(), group_threads, tile.size,
                   [&](Value i) { body(i, i * group_threads + w.thread()); });
    };
    const Value columns = w.private_array(place_kind, items);
    each_slot([&](Value i, Value slot) {
      const Value item = w.let(staged[slot]);
      columns[i].set(offsets[tile.digit_of(item)] + slot.to(place_kind));
      if (writes_bits) new_bits.set(tile.row_start + columns[i], item.to(bits_kind(type)));
    });
    if (!written_places) return;

    w.synchronize();
    w.each(items, [&](Value i) {
      const Value place = reads_places ? places[i] : tile.column + i * warp_threads;
      staged[ranks[i]].set(place.to(staged_kind));
    });
    w.synchronize();
    each_slot([&](Value i, Value slot) {
      new_places.set(tile.row_start + columns[i], staged[slot].to(*written_places));
    });
  }

  // Sets slots[warp, digit] to where that warp's first item of that digit goes in the sorted tile.
  // Gives the first slot of this thread's digit.
  Value deal_slots(GroupWriter& w, Value digits, Value slots) const {
    const Value one = w.number(Kind::uint32, 1);
    const auto of_warp = [&](Value warp) { return slots[warp * digit_values + w.thread()]; };
    w.each(group_warps, [&](Value warp) { of_warp(warp).set(one.like(0)); });
    w.synchronize();
    w.each(items,
           [&](Value i) { w.add_atomically(slots[w.warp() * digit_values + digits[i]], one); });
    w.synchronize();
    const Value count = w.let(one.like(0));
    const Value earlier = w.private_array(Kind::uint32, group_warps);
    w.each(group_warps, [&](Value warp) {
      earlier[warp].set(count);
      count.set(count + of_warp(warp));
    });
    const Value first = w.sum_before(count);
    w.each(group_warps, [&](Value warp) { of_warp(warp).set(first + earlier[warp]); });
    return first;
  }

  // The lanes that have the same digit. For each half of it, lane v works out which lanes have the
  // value v there, which takes fewer instructions than if each lane did so for its own value.
  static Value peers_of(GroupWriter& w, Value digit) {
    constexpr int half_bits = digit_bits / 2;
    const Value peers = w.let(~w.number(Kind::uint32, 0));
    w.each(2, [&](Value half) {
      const Value matches = w.let(~peers.like(0));
      w.each(half_bits, [&](Value bit) {
        // NVIDIA's compiler tests all the bits in one instruction, but only if they are compared
        // with 0.
        const Value clear =
            w.lanes_where(equal(digit & (bit.like(1) << (half * half_bits + bit)), 0));
        matches.set(matches & (clear ^ (-((w.lane() >> bit) & 1)).to(Kind::uint32)));
      });
      peers.set(peers & w.from_lane(matches, digit >> (half * half_bits)));
    });
    return peers;
  }

  // The last of the lanes with one digit takes slots for them all.
  static Value take_slot(GroupWriter& w, Value digit, Value slots) {
    const Value peers = peers_of(w, digit);
    const Value before = w.count_before(peers);
    const Value last = digit.like(warp_threads - 1) - call("clz", peers).to(Kind::int32);
    const Value first = w.let(before);
    w.when(equal(w.lane(), last), [&] {
      first.set(w.add_atomically(slots[w.warp() * digit_values + digit], before + 1));
    });
    return w.from_lane(first, last) + before;
  }
};

}  // namespace

void radix_sort(const Rows& rows, bool gives_indices, const Array& result, Stream& stream) {
  const bool is_long = rows.length > std::numeric_limits<std::uint32_t>::max();
  const Kind place_kind = is_long ? Kind::uint64 : Kind::uint32;
  const int passes = Encoding(rows.type).bytes;
  // These fill most of the 32 KiB of local memory that every device has.
  const int items = is_long ? 8 : passes == 8 ? 10 : 20;
  const std::int64_t tiles = pieces_of(rows.length, items * group_threads);

  // Passes write to these in turn, and the last pass to the result.
  std::array<std::optional<Array>, 2> bits;
  std::array<std::optional<Array>, 2> places;
  if (!gives_indices) bits[0] = result;
  for (int turn = gives_indices && passes <= 2 ? 1 : 0; turn < std::min(passes, 2); ++turn) {
    if (!bits[turn]) bits[turn] = Array::allocate(rows.bits.type(), result.shape(), stream);
    if (gives_indices) places[turn] = Array::allocate(place_kind, result.shape(), stream);
  }
  const auto pointer = [](const std::optional<Array>& array) { return array ? &*array : nullptr; };

  const Array* old_bits = &rows.bits;
  const Array* old_places = nullptr;
  for (int pass = 0; pass < passes; ++pass) {
    const auto run = [&](const auto& design, const Array* ends, const Array* from,
                         std::initializer_list<const Array*> outputs) {
      launch(design,
             {rows.count * tiles,
              {old_bits, ends, from},
              outputs,
              {rows.length, tiles, pass * digit_bits, rows.flip}},
             stream);
    };
    Array ends = Array::allocate(place_kind, {0}, stream);
    if (tiles > 1) {
      const Array counts =
          Array::allocate(Kind::uint32, {rows.count, digit_values * tiles}, stream);
      run(CountDigits{rows.type, items}, nullptr, nullptr, {&counts});
      ends = sum_counts(counts, place_kind, stream);
    }
    const int turn = (passes - 1 - pass) % 2;
    const bool writes_indices = gives_indices && pass == passes - 1;
    const Array* new_bits = writes_indices ? nullptr : pointer(bits[turn]);
    const Array* new_places = writes_indices ? &result : pointer(places[turn]);
    run(ScatterDigits{rows.type, items, place_kind, old_places != nullptr, new_bits != nullptr,
                      new_places != nullptr ? std::optional(new_places->type()) : std::nullopt},
        &ends, old_places, {new_bits, new_places});
    old_bits = new_bits;
    old_places = new_places;
  }
}

}  // namespace thc::array::routines::on_device
