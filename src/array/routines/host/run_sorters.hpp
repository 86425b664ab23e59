#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/vectorised.hpp"

// Two ways to sort many short runs. In both, `add` sorts a run into `result`, which may be the
// run's own memory, no later than `finish`.
namespace thc::array::routines::on_host {

// Sorts several runs of keys at once, one in each lane of a vector, with Batcher's merge exchange.
template <std::unsigned_integral Key>
class NetworkSorter {
 public:
  using Item = Key;
  static constexpr std::size_t lanes = std::min<std::size_t>(64 / sizeof(Key), 16);
  static constexpr std::size_t best_length = 128;

  static Key key_of(Key item) { return item; }

  void add(std::span<const Key> run, Key* result) {
    runs_[count_] = run;
    results_[count_] = result;
    if (++count_ == lanes) finish();
  }

  void finish() {
    std::size_t length = 0;
    for (std::size_t lane = 0; lane < count_; ++lane) length = std::max(length, runs_[lane].size());
    if (table_.size() < length) table_.resize(length);
    vectorised([this, table = std::span(table_).first(length)] {
      for (Row& row : table) row.keys.fill(static_cast<Key>(-1));
      for (std::size_t lane = 0; lane < count_; ++lane) {
        Row* row = table.data();
        for (const Key key : runs_[lane]) row++->keys[lane] = key;
      }
      sort_lanes(table);
      for (std::size_t lane = 0; lane < count_; ++lane) {
        const Row* row = table.data();
        for (Key& key : std::span(results_[lane], runs_[lane].size())) key = row++->keys[lane];
      }
    });
    count_ = 0;
  }

 private:
  struct alignas(lanes * sizeof(Key)) Row {
    std::array<Key, lanes> keys;
  };

  static void order(Key* __restrict low, Key* __restrict high) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const Key first = low[lane];
      const Key second = high[lane];
      low[lane] = first < second ? first : second;
      high[lane] = first < second ? second : first;
    }
  }

  // Algorithm M of Knuth's section 5.2.2, with its letters.
  static void sort_lanes(std::span<Row> table) {
    const std::size_t top = std::bit_ceil(table.size()) / 2;
    for (std::size_t p = top; p > 0; p /= 2) {
      for (std::size_t q = 2 * top, r = 0, d = p; d > 0; q /= 2, r = p, d = q - p) {
        // These are the i whose bit p is that of r.
        for (std::size_t i = r; i + d < table.size(); i = (((i | p) + 1) & ~p) | r) {
          order(table[i].keys.data(), table[i + d].keys.data());
        }
      }
    }
  }

  std::vector<Row> table_;
  std::array<std::span<const Key>, lanes> runs_{};
  std::array<Key*, lanes> results_{};
  std::size_t count_ = 0;
};

template <class Key>
struct Ranked {
  Key key;
  std::int64_t index;
  auto operator<=>(const Ranked&) const = default;
};

// For keys that leave no room for an index. It is stable.
class InsertionSorter {
 public:
  using Item = Ranked<std::uint64_t>;
  static constexpr std::size_t best_length = 16;

  static std::uint64_t key_of(const Item& item) { return item.key; }

  static void add(std::span<const Item> run, Item* result) {
    for (std::size_t i = 0; i < run.size(); ++i) {
      const Item item = run[i];
      std::size_t place = i;
      for (; place > 0 && item.key < result[place - 1].key; --place)
        result[place] = result[place - 1];
      result[place] = item;
    }
  }
  static void finish() {}
};

}  // namespace thc::array::routines::on_host
