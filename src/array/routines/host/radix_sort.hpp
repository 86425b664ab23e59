#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/workers.hpp"

// A stable sort of items by the unsigned integers that `key_of` gives for them.
namespace thc::array::routines::on_host {

using DigitCounts = std::array<std::size_t, 256>;

template <class Item, class KeyOf>
void insertion_sort(std::span<Item> items, const KeyOf& key_of) {
  for (std::size_t i = 1; i < items.size(); ++i) {
    const Item item = items[i];
    const auto key = key_of(item);
    std::size_t place = i;
    for (; place > 0 && key < key_of(items[place - 1]); --place) items[place] = items[place - 1];
    items[place] = item;
  }
}

// Copies `from` to `to` in the order of one byte of the keys, and gives where each value of that
// byte ends. `counts` has an entry for each piece that a thread may take.
template <class Item, class KeyOf>
const DigitCounts& distribute(std::span<const Item> from, Item* to, int byte, KeyOf key_of,
                              std::span<DigitCounts> counts) {
  const std::size_t piece = divide_up(from.size(), counts.size());
  const auto each_item = [&](const auto& body) {
    workers::parallel_for({counts.size(), 1}, [&](workers::Chunk chunk) {
      // Copies, which the compiler knows that no store can change.
      const KeyOf own_key_of = key_of;
      const int shift = 8 * byte;
      DigitCounts& own = counts[chunk.begin];
      const std::size_t first = std::min(chunk.begin * piece, from.size());
      for (const Item item : from.subspan(first, std::min(piece, from.size() - first))) {
        body(item, own[own_key_of(item) >> shift & 0xff]);
      }
    });
  };
  for (DigitCounts& each : counts) each.fill(0);
  each_item([](Item, std::size_t& count) { ++count; });
  std::size_t next = 0;
  for (std::size_t digit = 0; digit < counts[0].size(); ++digit) {
    for (DigitCounts& each : counts) next += std::exchange(each[digit], next);
  }
  each_item([to](Item item, std::size_t& place) { to[place++] = item; });
  return counts.back();
}

// Sorts by the lowest `bytes` bytes of the keys. The result is in `items`, or with `moves` in
// `spare`. Runs that fit the cache are sorted from their lowest byte up, if that takes few passes.
// Others are first split by their highest byte.
template <class Item, class KeyOf>
void radix_sort(std::span<Item> items, Item* spare, bool moves, int bytes, const KeyOf& key_of) {
  constexpr std::size_t few_items = 40;
  constexpr std::size_t cached_items = 256 * KiB / sizeof(Item);
  const std::size_t size = items.size();
  DigitCounts one_piece;
  if (size <= few_items || bytes == 0) {
    if (bytes != 0) insertion_sort(items, key_of);
  } else if (size <= cached_items && bytes <= 4) {
    for (int byte = 0; byte < bytes; ++byte) {
      distribute<Item>(items, spare, byte, key_of, {&one_piece, 1});
      spare = std::exchange(items, {spare, size}).data();
      moves = !moves;
    }
  } else {
    const bool is_shared = size > 4 * cached_items;
    std::vector<DigitCounts> pieces(is_shared ? workers::thread_count() : 0);
    const DigitCounts& ends = distribute<Item>(items, spare, bytes - 1, key_of,
                                               is_shared ? pieces : std::span(&one_piece, 1));
    workers::parallel_for({ends.size(), is_shared ? 1 : ends.size()}, [&](workers::Chunk chunk) {
      for (std::size_t digit = chunk.begin; digit < chunk.end; ++digit) {
        const std::size_t first = digit == 0 ? 0 : ends[digit - 1];
        if (first == ends[digit]) continue;
        radix_sort<Item>({spare + first, spare + ends[digit]}, &items[first], !moves, bytes - 1,
                         key_of);
      }
    });
    return;
  }
  if (moves) std::copy(items.begin(), items.end(), spare);
}

}  // namespace thc::array::routines::on_host
