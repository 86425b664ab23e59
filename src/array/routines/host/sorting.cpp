// See Note [Sort keys].
#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <span>
#include <type_traits>

#include "array/routines/host/radix_sort.hpp"
#include "array/routines/host/routines.hpp"
#include "array/routines/host/run_sorters.hpp"
#include "array/routines/host/types.hpp"
#include "array/routines/operands.hpp"
#include "array/routines/order.hpp"

namespace thc::array::routines::on_host {
namespace {

template <class Bits>
class Keys {
 public:
  Keys(ElementType type, bool descending) : Keys(Encoding(type), descending) {}

  Bits operator()(Bits bits) const {
    const Bits magnitude = bits & ~sign_;
    const Bits negates = all_if(magnitude != bits);
    const Bits key = ((magnitude ^ negates) - negates) ^ bias_;
    return (key | all_if(magnitude > limit_)) ^ flip_;
  }

  // The bits of an element that has this key. Zeros, NaNs and bools may have had others.
  Bits element(Bits key) const {
    const Bits number = key ^ flip_ ^ bias_;
    const Bits sign = number & sign_;
    const Bits negates = all_if(sign != 0);
    return ((number ^ negates) - negates) | sign;
  }

  // The keys that several elements can have.
  Bits of_zeros() const { return (*this)(0); }
  Bits of_nans() const { return ~flip_; }

 private:
  // Masks stand in for branches, which random signs would make slow.
  static Bits all_if(bool test) { return -static_cast<Bits>(test); }

  Keys(const Encoding& encoding, bool descending)
      : limit_(encoding.limit),
        sign_(encoding.sign),
        bias_(encoding.bias),
        flip_(encoding.flip(descending)) {}

  Bits limit_;
  Bits sign_;
  Bits bias_;
  Bits flip_;
};

// Calls body(first, count, scratch) for runs of whole rows, which are `count` elements from `first`
// on. `scratch` has room for `row_items` Items for each of those rows.
template <class Item>
void each_run_of_rows(const Array& values, std::size_t row_items, Stream& stream,
                      const auto& body) {
  constexpr std::size_t run_elements = 1 << 14;
  const std::size_t length = values.shape().back();
  const std::size_t rows = values.size() / length;
  workers::Loop loop{rows, std::min(divide_up(run_elements, length), rows)};
  loop.threads = std::min<std::size_t>(workers::thread_count(), divide_up(rows, loop.chunk_size));
  const std::int64_t bytes = round_up(loop.chunk_size * row_items * sizeof(Item), 64);
  const Array scratch = Array::allocate(ElementType::uint8, {loop.threads, bytes}, stream);
  workers::parallel_for(loop, [&](workers::Chunk chunk) {
    body(chunk.begin * length, chunk.size() * length,
         reinterpret_cast<Item*>(address_of(scratch) + chunk.worker_index * bytes));
  });
}

// Calls body(i) for each i below `count`. It captures by value, so that the loop can be vectorised.
template <class Body>
void each_element(std::size_t count, const Body& body) {
  workers::parallel_for({count, shared_sort_items}, [&](workers::Chunk chunk) {
    vectorised([body, chunk] {
      for (std::size_t i = chunk.begin; i < chunk.end; ++i) body(i);
    });
  });
}

template <class Sorter, class Item>
void sort_each_row(std::span<Item> items, Item* spare, std::size_t length) {
  // Rows that fill every lane of a network are sorted fastest by that alone.
  const bool is_direct = std::is_integral_v<Item> && length <= 1024 && items.size() >= 16 * length;
  Sorter sorter;
  for (std::size_t first = 0; first < items.size(); first += length) {
    if (is_direct) {
      sorter.add(items.subspan(first, length), &items[first]);
    } else {
      radix_sort(sorter, items.subspan(first, length), spare + first, &items[first]);
    }
  }
  sorter.finish();
}

// Puts a row's own zeros and NaNs, in their order, where its sorted copy has stand-ins.
template <class Bits>
void restore_alike(const Bits* row, std::span<Bits> sorted, Keys<Bits> key_of) {
  const auto first_with = [&](Bits key) {
    return std::partition_point(sorted.begin(), sorted.end(),
                                [&](Bits bits) { return key_of(bits) < key; });
  };
  auto zeros = first_with(key_of.of_zeros());
  auto nans = first_with(key_of.of_nans());
  for (const Bits bits : std::span(row, sorted.size())) {
    const Bits key = key_of(bits);
    if (key == key_of.of_zeros()) *zeros++ = bits;
    if (key == key_of.of_nans()) *nans++ = bits;
  }
}

// Only keys are sorted, and elements are then made from them again.
template <class Bits>
void sort_values(const Bits* from, std::span<Bits> sorted, Bits* spare, std::size_t length,
                 Keys<Bits> key_of) {
  Bits* keys = sorted.data();
  std::atomic<bool> has_losses = false;
  workers::parallel_for({sorted.size(), shared_sort_items}, [&](workers::Chunk chunk) {
    vectorised([=, &has_losses] {
      Bits lost = 0;
      for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
        const Bits bits = from[i];
        keys[i] = key_of(bits);
        lost |= key_of.element(keys[i]) ^ bits;
      }
      if (lost != 0) has_losses = true;
    });
  });
  sort_each_row<NetworkSorter<Bits>>(sorted, spare, length);
  each_element(sorted.size(), [=](std::size_t i) { keys[i] = key_of.element(keys[i]); });
  for (std::size_t first = 0; has_losses && first < sorted.size(); first += length) {
    restore_alike(from + first, sorted.subspan(first, length), key_of);
  }
}

// Sorts the items that make(key, column) gives, and stores the column of each.
template <class Sorter, class Bits>
void sort_indices(const Array& values, Keys<Bits> key_of, const Array& indices, Stream& stream,
                  const auto& make, const auto& column_of) {
  using Item = typename Sorter::Item;
  const std::size_t length = values.shape().back();
  const auto sort_run = [&](std::size_t first, std::size_t count, Item* items) {
    for (std::size_t row = 0; row < count; row += length) {
      const Bits* from = address_of<Bits>(values) + first + row;
      each_element(length, [=](std::size_t i) { items[row + i] = make(key_of(from[i]), i); });
    }
    sort_each_row<Sorter>(std::span(items, count), items + count, length);
    std::int64_t* to = address_of<std::int64_t>(indices) + first;
    each_element(count, [=](std::size_t i) { to[i] = column_of(items[i]); });
  };
  each_run_of_rows<Item>(values, 2 * length, stream, sort_run);
}

constexpr std::size_t skipped_block = 32;

// Passes whole blocks in which no key is below `bound`, but never the row's last element.
template <class Bits>
std::size_t skip_worse(std::span<const Bits> row, std::size_t first, Keys<Bits> key_of,
                       Bits bound) {
  return vectorised([=] {
    std::size_t next = first;
    for (; next + skipped_block < row.size(); next += skipped_block) {
      Bits least = bound;
      for (const Bits bits : row.subspan(next, skipped_block))
        least = std::min(least, key_of(bits));
      if (least < bound) break;
    }
    return next;
  });
}

// Where much of a row is wanted, sorting all of it is faster than choosing.
void top_k_by_sorting(const Array& values, bool descending, const Array& best, const Array& indices,
                      Stream& stream) {
  const Array order = Array::allocate(ElementType::int64, values.shape(), stream);
  on_host::argsort(values, descending, order, stream);
  const DirectUse use({&values}, {&best, &indices}, stream);
  const std::size_t length = values.shape().back();
  const std::size_t k = best.shape().back();
  visit_bits(values.type(), [&]<class Bits>(Bits) {
    const Bits* from = address_of<Bits>(values);
    const std::int64_t* columns = address_of<std::int64_t>(order);
    Bits* to = address_of<Bits>(best);
    std::int64_t* places = address_of<std::int64_t>(indices);
    workers::parallel_for({values.size() / length, 1024}, [=](workers::Chunk rows) {
      for (std::size_t row = rows.begin; row < rows.end; ++row) {
        for (std::size_t i = 0; i < k; ++i) {
          places[row * k + i] = columns[row * length + i];
          to[row * k + i] = from[row * length + places[row * k + i]];
        }
      }
    });
  });
}

// Leaves the first k of a row, in order, in `kept`, which has room for `room`: more than k, or the
// whole row. When it is full, the worse ones are dropped, and the rest set a bound for newcomers.
template <class Bits>
void keep_best(std::span<const Bits> row, Keys<Bits> key_of, std::size_t k, Ranked<Bits>* kept,
               std::size_t room) {
  std::size_t next = 0;
  for (; next < room; ++next) kept[next] = {key_of(row[next]), static_cast<std::int64_t>(next)};
  for (std::size_t count = room; count > k;) {
    std::nth_element(kept, kept + k - 1, kept + count);
    const Bits bound = kept[k - 1].key;
    for (count = k; next < row.size() && count < room; ++next) {
      if (next % skipped_block == 0) next = skip_worse(row, next, key_of, bound);
      const Bits key = key_of(row[next]);
      if (key < bound) kept[count++] = {key, static_cast<std::int64_t>(next)};
    }
  }
  std::sort(kept, kept + k);
}

}  // namespace

void sort(const Array& values, bool descending, const Array& sorted, Stream& stream) {
  const DirectUse use({&values}, {&sorted}, stream);
  const std::size_t length = values.shape().back();
  visit_bits(values.type(), [&]<class Bits>(Bits) {
    const Keys<Bits> key_of(values.type(), descending);
    each_run_of_rows<Bits>(
        values, length, stream, [&](std::size_t first, std::size_t count, Bits* spare) {
          sort_values(address_of<Bits>(values) + first, {address_of<Bits>(sorted) + first, count},
                      spare, length, key_of);
        });
  });
}

void argsort(const Array& values, bool descending, const Array& indices, Stream& stream) {
  const DirectUse use({&values}, {&indices}, stream);
  const auto column_bits =
      static_cast<int>(std::bit_width<std::uint64_t>(values.shape().back() - 1));
  visit_bits(values.type(), [&]<class Bits>(Bits) {
    using Word = std::uint64_t;
    const Keys<Bits> key_of(values.type(), descending);
    if (8 * sizeof(Bits) + column_bits <= 64) {
      return sort_indices<NetworkSorter<Word>>(
          values, key_of, indices, stream,
          [=](Word key, Word column) { return key << column_bits | column; },
          [=](Word item) { return item & ~(~Word{0} << column_bits); });
    }
    sort_indices<InsertionSorter>(
        values, key_of, indices, stream,
        [](Word key, std::int64_t column) {
          return Ranked<Word>{key, column};
        },
        [](const Ranked<Word>& item) { return item.index; });
  });
}

void top_k(const Array& values, bool descending, const Array& best, const Array& indices,
           Stream& stream) {
  const std::size_t length = values.shape().back();
  const std::size_t k = best.shape().back();
  if (length <= 8 * k) return top_k_by_sorting(values, descending, best, indices, stream);
  const DirectUse use({&values}, {&best, &indices}, stream);
  const std::size_t room = std::min(2 * k + 8, length);
  visit_bits(values.type(), [&]<class Bits>(Bits) {
    const Keys<Bits> key_of(values.type(), descending);
    const auto search_run = [&](std::size_t first, std::size_t count, Ranked<Bits>* kept) {
      const Bits* from = address_of<Bits>(values) + first;
      Bits* next_best = address_of<Bits>(best) + first / length * k;
      std::int64_t* next_index = address_of<std::int64_t>(indices) + first / length * k;
      for (const Bits* row = from; row != from + count; row += length) {
        keep_best({row, length}, key_of, k, kept, room);
        for (const Ranked<Bits>& each : std::span(kept, k)) {
          *next_best++ = row[each.index];
          *next_index++ = each.index;
        }
      }
    };
    each_run_of_rows<Ranked<Bits>>(values, room, stream, search_run);
  });
}

void searchsorted(const Array& sorted, const Array& values, bool right, const Array& indices,
                  Stream& stream) {
  constexpr std::size_t chunk_values = 4096;
  // Searches take their steps in turn, so that their cache misses overlap.
  constexpr std::size_t together = 16;
  const DirectUse use({&sorted, &values}, {&indices}, stream);
  const std::int64_t length = sorted.size();
  visit_bits(values.type(), [&]<class Bits>(Bits) {
    const auto search = [&](workers::Chunk chunk) {
      const Keys<Bits> key_of(values.type(), false);
      const Bits* haystack = address_of<Bits>(sorted);
      for (std::size_t first = chunk.begin; first < chunk.end; first += together) {
        const std::size_t count = std::min(together, chunk.end - first);
        std::array<Bits, together> wanted{};
        std::array<std::int64_t, together> places{};
        std::copy_n(address_of<Bits>(values) + first, count, wanted.begin());
        for (Bits& each : wanted) each = key_of(each);
        for (std::int64_t choices = length + 1; choices > 1; choices -= choices / 2) {
          for (std::size_t i = 0; i < count; ++i) {
            const Bits key = key_of(haystack[places[i] + choices / 2 - 1]);
            places[i] += choices / 2 * (right ? key <= wanted[i] : key < wanted[i]);
          }
        }
        std::copy_n(places.begin(), count, address_of<std::int64_t>(indices) + first);
      }
    };
    workers::parallel_for({static_cast<std::size_t>(values.size()), chunk_values}, search);
  });
}

}  // namespace thc::array::routines::on_host
