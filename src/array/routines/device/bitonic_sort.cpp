// Short rows are padded to a power of two, and a group sorts a tile of them in local memory with
// Batcher's bitonic network. An entry is a key followed by its column, so no two are equal and the
// sort is stable. A thread holds eight entries, and so does three steps between barriers.
#include <array>
#include <bit>
#include <vector>

#include "array/routines/device/sorting.hpp"

namespace thc::array::routines::on_device {
namespace {

constexpr int held_bits = 3;
constexpr int held_entries = 1 << held_bits;
static_assert(held_entries * group_threads == bitonic_tile);

// One word if the column fits behind the key, and otherwise two.
using Entry = std::vector<Value>;

void order_pair(GroupWriter& w, const Entry& first, const Entry& second, Value descends) {
  Value follows = first[0] > second[0];
  if (first.size() == 2) follows = follows | (equal(first[0], second[0]) & (first[1] > second[1]));
  const Value swaps = follows ^ descends;
  for (std::size_t i = 0; i < first.size(); ++i) {
    const Value old = w.let(first[i]);
    first[i].set(where(swaps, second[i], old));
    second[i].set(where(swaps, old, second[i]));
  }
}

struct BitonicSort {
  static constexpr const char* name = "bitonic_sort";
  ElementType type;
  bool gives_indices;
  bool operator==(const BitonicSort&) const = default;

  Kind word_kind() const { return element_size(type) >= 4 ? Kind::uint64 : Kind::uint32; }

  void write(GroupWriter& w) const {
    const Buffer values = w.input(bits_kind(type));
    const Buffer result = w.output(gives_indices ? Kind::int64 : bits_kind(type));
    const Value rows = w.argument();
    const Value length = w.argument(Kind::int32);
    const Value length_bits = w.argument(Kind::int32);
    const Value flip = w.argument(key_kind(type));
    Entry tile{w.local_array(word_kind(), padded_size(bitonic_tile))};
    if (element_size(type) == 8) {
      tile.push_back(w.local_array(Kind::uint32, padded_size(bitonic_tile)));
    }

    // Calls body(slot, the index of its row's start, its column, whether it has an element).
    const auto each_slot = [&](const auto& body) {
      w.each(held_entries, [&](Value i) {
        const Value slot = i * group_threads + w.thread();
        const Value row =
            w.group() * (slot.like(bitonic_tile) >> length_bits) + (slot >> length_bits);
        const Value column = slot & ((slot.like(1) << length_bits) - 1);
        body(padded(slot, word_kind()), row * length, column, (row < rows) & (column < length));
      });
    };
    each_slot([&](Value slot, Value start, Value column, Value inside) {
      const Value bits = values.read_or(start + column, inside, flip.like(0));
      const Value key = where(inside, key_of(bits, type) ^ flip, Encoding(type).ones);
      if (tile.size() == 2) tile[1][slot].set(column.to(Kind::uint32));
      const int column_bits = 4 * static_cast<int>(element_size(word_kind()));
      tile[0][slot].set(tile.size() == 2 ? key : key.to(word_kind()) << column_bits | column);
    });
    w.synchronize();
    run_network(w, tile, length_bits);
    each_slot([&](Value slot, Value start, Value column, Value inside) {
      w.when(inside, [&] {
        const Value source = (tile.back()[slot] & (bitonic_tile - 1)).to(Kind::int64);
        result.set(start + column, gives_indices ? source : values[start + source]);
      });
    });
  }

  // Stage s merges runs into runs of 2^s. Its steps pair the slots that differ in one bit, from
  // bit s - 1 down to bit 0.
  void run_network(GroupWriter& w, const Entry& tile, Value stages) const {
    w.count_up(stages.like(1), stages + 1, 1, [&](Value stage) {
      const Value direction_bit = where(stage < stages, stage.like(1) << stage, 0);
      const Value top = w.let(stage);
      const auto three_steps = [&] {
        const Value low = call("max", top - held_bits, 0);
        take_steps(w, tile, low, top, direction_bit);
        top.set(low);
        w.synchronize();
      };
      w.loop_while([&] { return top > 0; }, three_steps);
    });
  }

  // The steps for the bits from `top - 1` down to `low`.
  void take_steps(GroupWriter& w, const Entry& tile, Value low, Value top,
                  Value direction_bit) const {
    const Value unit = low.like(1) << low;
    const Value first = (w.thread() & (unit - 1)) | (w.thread() & -unit) << held_bits;
    std::array<Value, held_entries> slots;
    std::array<Entry, held_entries> held;
    for (int i = 0; i < held_entries; ++i) {
      slots[i] = padded(first + unit * i, word_kind());
      for (const Value words : tile) held[i].push_back(w.let(words[slots[i]]));
    }
    for (int bit = held_bits - 1; bit >= 0; --bit) {
      w.when(low + bit < top, [&] {
        for (int i = 0; i < held_entries; ++i) {
          if ((i >> bit & 1) != 0) continue;
          order_pair(w, held[i], held[i | 1 << bit],
                     unequal((first + unit * i) & direction_bit, 0));
        }
      });
    }
    for (int i = 0; i < held_entries; ++i) {
      for (std::size_t word = 0; word < tile.size(); ++word)
        tile[word][slots[i]].set(held[i][word]);
    }
  }
};

}  // namespace

void bitonic_sort(const Rows& rows, bool gives_indices, const Array& result, Stream& stream) {
  const auto length_bits = static_cast<int>(std::bit_width<std::uint64_t>(rows.length - 1));
  launch(BitonicSort{rows.type, gives_indices},
         {pieces_of(rows.count, bitonic_tile >> length_bits),
          {&rows.bits},
          {&result},
          {rows.count, rows.length, length_bits, rows.flip}},
         stream);
}

}  // namespace thc::array::routines::on_device
