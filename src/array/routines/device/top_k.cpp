// Each group keeps the best k elements of a tile of a row, in their old order. That is repeated on
// the survivors until they are few, and those are sorted.
#include <algorithm>
#include <array>
#include <optional>

#include "array/routines/device/routines.hpp"
#include "array/routines/device/sorting.hpp"

namespace thc::array::routines::on_device {
namespace {

struct KeepBest {
  static constexpr const char* name = "keep_best";
  ElementType type;
  int items;
  bool reads_places;
  bool operator==(const KeepBest&) const = default;

  void write(GroupWriter& w) const {
    const Buffer values = w.input(bits_kind(type));
    const Buffer places = reads_places ? w.input(Kind::int64) : Buffer();
    const Buffer kept_values = w.output(bits_kind(type));
    const Buffer kept_places = w.output(Kind::int64);
    const Value length = w.argument();
    const Value tiles = w.argument();
    const Value kept_length = w.argument();
    const Value k = w.argument(Kind::int32);
    const Value flip = w.argument(key_kind(type));
    const Value row = w.group() / tiles;
    const Value tile = w.group() - row * tiles;
    const Value first = tile * (items * group_threads);
    const Value size = call("min", length - first, items * group_threads).to(Kind::int32);
    const Value start = row * length + first;

    const Value keys = load_keys(w, values, start, size, flip);
    const std::array<Value, 2> found = find_bound(w, keys, call("min", k, size));
    const Value bound = found[0];
    const Value ties_kept = found[1];

    // The low half counts keys below the bound, and the high half those equal to it.
    const auto tally = [&](Value i) {
      return ((keys[i] < bound) | equal(keys[i], bound) << 16).to(Kind::uint32);
    };
    const Value own = w.let(ties_kept.like(0));
    w.each(items, [&](Value i) { own.set(own + tally(i)); });
    const Value before = w.let(w.sum_before(own));
    w.when(own, [&] {
      w.each(items, [&](Value i) {
        w.when(keys[i] <= bound, [&] {
          const Value ties = before >> 16;
          w.when((keys[i] < bound) | (ties < ties_kept), [&] {
            const Value from = w.thread() * items + i;
            const Value to =
                row * kept_length + tile * k + (before & 0xffff) + call("min", ties, ties_kept);
            kept_values.set(to, values[start + from]);
            kept_places.set(to, reads_places ? places[start + from] : first + from);
          });
          before.set(before + tally(i));
        });
      });
    });
  }

  // Gives each thread a run of neighbouring keys. Missing ones are the worst, and come last.
  Value load_keys(GroupWriter& w, Buffer values, Value start, Value size, Value flip) const {
    const Kind kind = key_kind(type);
    const Value keys = w.private_array(kind, items);
    const Value staged = w.local_array(kind, padded_size(items * group_threads));
    const auto slot = [&](Value i) { return i * group_threads + w.thread(); };
    w.each(items, [&](Value i) {
      keys[i].set(
          values.read_or(start + w.thread() + i * group_threads, slot(i) < size, flip.like(0)));
    });
    w.each(items, [&](Value i) {
      const Value key = key_of(keys[i], type) ^ flip;
      staged[padded(slot(i), kind)].set(where(slot(i) < size, key, Encoding(type).ones));
    });
    w.synchronize();
    w.each(items, [&](Value i) { keys[i].set(staged[padded(w.thread() * items + i, kind)]); });
    return keys;
  }

  // Gives the key that has this rank, from 1, and how many equal keys come no later than it. It is
  // found a byte at a time from the top, and thread d counts the keys whose next byte is d.
  std::array<Value, 2> find_bound(GroupWriter& w, Value keys, Value rank) const {
    const Value histogram = w.counters(group_threads);
    const Value found = w.local_array(Kind::uint32, 2);
    const Value wanted = w.let(rank.to(Kind::uint32));
    const Value prefix = w.let(w.number(key_kind(type), 0));
    const int bytes = Encoding(type).bytes;
    w.count_up(rank.like(0), bytes, 1, [&](Value byte) {
      const Value shift = (byte.like(bytes - 1) - byte) * 8;
      prefix.set(prefix << 8);
      histogram[w.thread()].set(wanted.like(0));
      w.synchronize();
      w.each(items, [&](Value i) {
        const Value digit = (keys[i] >> shift) ^ prefix;
        w.when(digit < group_threads,
               [&] { w.add_atomically(histogram[digit.to(Kind::int32)], wanted.like(1)); });
      });
      w.synchronize();
      const Value count = w.let(histogram[w.thread()]);
      const Value before = w.sum_before(count);
      w.when((before < wanted) & (wanted <= before + count), [&] {
        found[byte.like(0)].set(w.thread().to(Kind::uint32));
        found[byte.like(1)].set(wanted - before);
      });
      w.synchronize();
      prefix.set(prefix | found[byte.like(0)]);
      wanted.set(found[byte.like(1)]);
    });
    return {prefix, wanted};
  }
};

// Gathers the first k of each row, given the order of its elements.
struct TakeFirst {
  static constexpr const char* name = "take_first";
  Kind bits;
  bool reads_places;
  bool operator==(const TakeFirst&) const = default;

  void write(GroupWriter& w) const {
    const Buffer values = w.input(bits);
    const Buffer order = w.input(Kind::int64);
    const Buffer places = reads_places ? w.input(Kind::int64) : Buffer();
    const Buffer best = w.output(bits);
    const Buffer indices = w.output(Kind::int64);
    const Value size = w.argument();
    const Value length = w.argument();
    const Value k = w.argument();
    const Value to = w.position();
    w.when(to < size, [&] {
      const Value start = to / k * length;
      const Value column = order[start + to % k];
      best.set(to, values[start + column]);
      indices.set(to, reads_places ? places[start + column] : column);
    });
  }
};

}  // namespace

void top_k(const Array& values, bool descending, const Array& best, const Array& indices,
           Stream& stream) {
  const std::int64_t k = best.shape().back();
  Rows rows(values, descending);
  std::optional<Array> places;
  const int most_items = element_size(rows.type) == 8 ? 8 : 16;
  // A round is worth its cost if it about halves the rows.
  while (rows.length > group_threads / 2 &&
         2 * k <= std::min<std::int64_t>(rows.length, most_items * group_threads)) {
    const int items = rows.length <= 4 * group_threads ? 4 : most_items;
    const std::int64_t tile = items * group_threads;
    const std::int64_t tiles = pieces_of(rows.length, tile);
    const std::int64_t kept = (tiles - 1) * k + std::min(k, rows.length - (tiles - 1) * tile);
    Array kept_bits = Array::allocate(rows.bits.type(), {rows.count, kept}, stream);
    Array kept_places = Array::allocate(Kind::int64, kept_bits.shape(), stream);
    launch(KeepBest{rows.type, items, places.has_value()},
           {rows.count * tiles,
            {&rows.bits, places ? &*places : nullptr},
            {&kept_bits, &kept_places},
            {rows.length, tiles, kept, k, rows.flip}},
           stream);
    rows.bits = std::move(kept_bits);
    rows.length = kept;
    places = std::move(kept_places);
  }
  const Array order = Array::allocate(Kind::int64, rows.bits.shape(), stream);
  sort_rows(rows, true, order, stream);
  const Array best_bits = bits_of(best);
  launch(TakeFirst{best_bits.type(), places.has_value()},
         {pieces_of(best.size(), group_threads),
          {&rows.bits, &order, places ? &*places : nullptr},
          {&best_bits, &indices},
          {best.size(), rows.length, k}},
         stream);
}

}  // namespace thc::array::routines::on_device
