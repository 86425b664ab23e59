// Each group keeps the best k elements of a tile of a row, in their old order. That is repeated on
// the survivors until they are few, and those are sorted.
//
// A k too large for a tile uses this instead: if a row is cut into blocks, its best k elements all
// lie in the k blocks whose own best are best.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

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

// A thread finds the best key in each whole block.
struct RankBlocks {
  static constexpr const char* name = "rank_blocks";
  ElementType type;
  bool operator==(const RankBlocks&) const = default;

  void write(GroupWriter& w) const {
    const Buffer values = w.input(bits_kind(type));
    const Buffer keys = w.output(bits_kind(type));
    const Value size = w.argument();
    const Value length = w.argument();
    const Value block = w.argument();
    const Value flip = w.argument(key_kind(type));
    w.when(w.position() < size, [&] {
      const Value blocks = length / block;
      const Value start = w.position() / blocks * length + w.position() % blocks * block;
      const Value best = w.let(flip.like(Encoding(type).ones));
      w.count_up(start, start + block, 1,
                 [&](Value i) { best.set(call("min", best, key_of(values[i], type) ^ flip)); });
      keys.set(w.position(), best.to(bits_kind(type)));
    });
  }
};

// Keeps k chosen blocks of each row, and what follows its last whole block.
struct KeepBlocks {
  static constexpr const char* name = "keep_blocks";
  Kind bits;
  bool operator==(const KeepBlocks&) const = default;

  void write(GroupWriter& w) const {
    const Buffer values = w.input(bits);
    const Buffer chosen = w.input(Kind::int64);
    const Buffer kept_values = w.output(bits);
    const Buffer kept_places = w.output(Kind::int64);
    const Value size = w.argument();
    const Value length = w.argument();
    const Value block = w.argument();
    const Value k = w.argument();
    w.when(w.position() < size, [&] {
      const Value kept = k * block + length % block;
      const Value row = w.position() / kept;
      const Value rank = w.position() % kept / block;
      const Value source = chosen.read_or(row * k + rank, rank < k, length / block);
      const Value column = source * block + w.position() % kept % block;
      kept_values.set(w.position(), values[row * length + column]);
      kept_places.set(w.position(), column);
    });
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

// The elements of each row that may still be among its best k, in their old order.
class Survivors {
 public:
  Survivors(Rows all, std::int64_t k, Stream& stream)
      : rows_(std::move(all)), k_(k), stream_(stream) {}

  // A round is worth its cost if it about halves the rows.
  void narrow() {
    const int most_items = element_size(rows_.type) == 8 ? 8 : 16;
    const std::int64_t reduction = most_items * group_threads / k_;
    // Tiles that drop little need many rounds, which on a large array cost more than blocks do.
    const bool wants_blocks = reduction < (rows_.bits.size() >= (1 << 24) ? 4 : 2);
    if (wants_blocks && rows_.length >= 16 * k_) return keep_best_blocks();
    if (reduction < 2) return;
    while (rows_.length > group_threads / 2 && rows_.length >= 2 * k_) {
      keep_best_of_tiles(rows_.length <= 4 * group_threads ? 4 : most_items);
    }
  }

  void take_first(const Array& best, const Array& indices) const {
    const Array order = Array::allocate(Kind::int64, rows_.bits.shape(), stream_);
    sort_rows(rows_, true, order, stream_);
    launch(TakeFirst{best.type(), places_.has_value()},
           {pieces_of(best.size(), group_threads),
            {&rows_.bits, &order, places_ ? &*places_ : nullptr},
            {&best, &indices},
            {best.size(), rows_.length, k_}},
           stream_);
  }

 private:
  Array new_rows(ElementType type, std::int64_t length) const {
    return Array::allocate(type, {rows_.count, length}, stream_);
  }

  // Calls fill(bits, places) to make the next survivors.
  void shorten_to(std::int64_t length, const auto& fill) {
    Array bits = new_rows(rows_.bits.type(), length);
    Array places = new_rows(Kind::int64, length);
    fill(bits, places);
    rows_.bits = std::move(bits);
    rows_.length = length;
    places_ = std::move(places);
  }

  void keep_best_of_tiles(int items) {
    const std::int64_t tile = items * group_threads;
    const std::int64_t tiles = pieces_of(rows_.length, tile);
    const std::int64_t kept = (tiles - 1) * k_ + std::min(k_, rows_.length - (tiles - 1) * tile);
    shorten_to(kept, [&](const Array& bits, const Array& places) {
      launch(KeepBest{rows_.type, items, places_.has_value()},
             {rows_.count * tiles,
              {&rows_.bits, places_ ? &*places_ : nullptr},
              {&bits, &places},
              {rows_.length, tiles, kept, k_, rows_.flip}},
             stream_);
    });
  }

  void keep_best_blocks() {
    // This leaves as many blocks to rank as elements to keep.
    const auto block = static_cast<std::int64_t>(std::sqrt(rows_.length / k_));
    const Array keys = new_rows(rows_.bits.type(), rows_.length / block);
    launch(RankBlocks{rows_.type},
           {pieces_of(keys.size(), group_threads),
            {&rows_.bits},
            {&keys},
            {keys.size(), rows_.length, block, rows_.flip}},
           stream_);
    const Array ranked = new_rows(Kind::int64, k_);
    const Array chosen = new_rows(Kind::int64, k_);
    top_k(keys, false, new_rows(keys.type(), k_), ranked, stream_);
    sort(ranked, false, chosen, stream_);
    shorten_to(k_ * block + rows_.length % block, [&](const Array& bits, const Array& places) {
      launch(KeepBlocks{bits.type()},
             {pieces_of(bits.size(), group_threads),
              {&rows_.bits, &chosen},
              {&bits, &places},
              {bits.size(), rows_.length, block, k_}},
             stream_);
    });
  }

  Rows rows_;
  std::optional<Array> places_;  // Their original columns, once any element has been dropped.
  std::int64_t k_;
  Stream& stream_;
};

}  // namespace

void top_k(const Array& values, bool descending, const Array& best, const Array& indices,
           Stream& stream) {
  Survivors survivors({values, descending}, best.shape().back(), stream);
  survivors.narrow();
  survivors.take_first(bits_of(best), indices);
}

}  // namespace thc::array::routines::on_device
