#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/vectorised.hpp"
#include "base/workers.hpp"

// A stable radix sort from the highest bits down. It splits items into buckets by where their keys
// lie between the least and the greatest, until the buckets suit a sorter of run_sorters.hpp.
namespace thc::array::routines::on_host {

// More items than this are shared among the worker threads.
inline constexpr std::size_t shared_sort_items = 1 << 17;

template <class Sorter, class Item>
auto key_range(std::span<Item> items) {
  std::pair range{Sorter::key_of(items[0]), Sorter::key_of(items[0])};
  vectorised([items, &range] {
    auto [least, greatest] = range;
    for (const Item& item : items) {
      const auto key = Sorter::key_of(item);
      least = key < least ? key : least;
      greatest = key > greatest ? key : greatest;
    }
    range = {least, greatest};
  });
  return range;
}

// Copies `from` to `to` in the order of their buckets, and gives where each bucket ends.
template <class Item, class BucketOf>
std::vector<std::size_t> distribute(std::span<Item> from, Item* to, std::size_t buckets,
                                    const BucketOf& bucket_of) {
  const std::size_t threads = from.size() > shared_sort_items ? workers::thread_count() : 1;
  const workers::Loop pieces{from.size(), divide_up(from.size(), threads)};
  std::vector<std::size_t> counts(threads * buckets);
  const auto each_item = [&](const auto& body) {
    workers::parallel_for(pieces, [&](workers::Chunk piece) {
      // The compiler knows that no store can change this copy.
      const BucketOf own_bucket_of = bucket_of;
      std::size_t* own = &counts[piece.begin / pieces.chunk_size * buckets];
      for (const Item item : from.subspan(piece.begin, piece.size())) {
        body(item, own[own_bucket_of(item)]);
      }
    });
  };
  each_item([](Item, std::size_t& count) { ++count; });
  std::size_t next = 0;
  for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
    for (std::size_t i = bucket; i < counts.size(); i += buckets) {
      next += std::exchange(counts[i], next);
    }
  }
  each_item([to](Item item, std::size_t& place) { to[place++] = item; });
  counts.erase(counts.begin(), counts.end() - buckets);
  return counts;
}

// `spare` is as long as `items`, and `result` is one of the two. Both are in use until the sorter
// has finished.
template <class Sorter, class Item = typename Sorter::Item>
void radix_sort(Sorter& sorter, std::span<Item> items, Item* spare, Item* result) {
  if (items.size() <= Sorter::best_length) return sorter.add(items, result);
  const auto range = key_range<Sorter>(items);
  const std::uint64_t spread = range.second - range.first;
  if (spread == 0) {
    if (result == spare) std::copy(items.begin(), items.end(), result);
    return;
  }
  // Buckets are made smaller than a run, since neighbours can be joined into one.
  constexpr int most_bits = 11;
  const int bits = std::min<int>(std::bit_width(8 * items.size() / Sorter::best_length), most_bits);
  const int shift = std::max(static_cast<int>(std::bit_width(spread)) - bits, 0);
  const std::vector<std::size_t> ends =
      distribute(items, spare, (spread >> shift) + 1, [least = range.first, shift](Item item) {
        return static_cast<std::size_t>((Sorter::key_of(item) - least) >> shift);
      });

  const auto sort_buckets = [&](Sorter& own, std::size_t begin, std::size_t end) {
    std::size_t first = begin == 0 ? 0 : ends[begin - 1];
    for (std::size_t bucket = begin; bucket < end; ++bucket) {
      const bool joins_next = bucket + 1 < end && ends[bucket + 1] - first <= Sorter::best_length;
      if (joins_next || first == ends[bucket]) continue;
      radix_sort<Sorter, Item>(own, {spare + first, spare + ends[bucket]}, &items[first],
                               result + first);
      first = ends[bucket];
    }
  };
  if (items.size() <= shared_sort_items) return sort_buckets(sorter, 0, ends.size());
  workers::parallel_for({ends.size(), divide_up(ends.size(), 256)}, [&](workers::Chunk chunk) {
    Sorter own;
    sort_buckets(own, chunk.begin, chunk.end);
    own.finish();
  });
}

}  // namespace thc::array::routines::on_host
