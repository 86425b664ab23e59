// See Note [Sort keys].
#include <algorithm>
#include <array>
#include <compare>
#include <span>

#include "array/routines/host/radix_sort.hpp"
#include "array/routines/host/routines.hpp"
#include "array/routines/host/types.hpp"
#include "array/routines/operands.hpp"
#include "array/routines/order.hpp"

namespace thc::array::routines::on_host {
namespace {

template <class Bits>
class Keys {
 public:
  Keys(ElementType type, bool descending) : Keys(Encoding(type), descending) {}

  // Masks stand in for branches, which random signs would make slow.
  Bits operator()(Bits bits) const {
    const auto all_if = [](bool test) { return static_cast<Bits>(-static_cast<Bits>(test)); };
    const Bits magnitude = bits & ~sign_;
    const Bits negates = all_if(magnitude != bits);
    const Bits key = ((magnitude ^ negates) - negates) ^ bias_;
    return (key | all_if(magnitude > limit_)) ^ flip_;
  }

 private:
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

template <class Bits>
struct Ranked {
  Bits key;
  std::int64_t index;
  auto operator<=>(const Ranked&) const = default;
};

// Calls body(row, scratch) for each row, with room for `items` Items of its own.
template <class Item>
void each_row(const Array& values, std::size_t items, Stream& stream, const auto& body) {
  constexpr std::size_t chunk_elements = 1 << 14;
  const std::size_t length = values.shape().back();
  workers::Loop loop{values.size() / length, divide_up(chunk_elements, length)};
  loop.threads =
      std::min<std::size_t>(workers::thread_count(), divide_up(loop.count, loop.chunk_size));
  const auto bytes = static_cast<std::int64_t>(round_up(items * sizeof(Item), 64));
  const Array scratch = Array::allocate(ElementType::uint8, {loop.threads, bytes}, stream);
  workers::parallel_for(loop, [&](workers::Chunk chunk) {
    auto* own = reinterpret_cast<Item*>(address_of(scratch) + chunk.worker_index * bytes);
    for (std::size_t row = chunk.begin; row < chunk.end; ++row) body(row, own);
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
    each_row<Bits>(values, length, stream, [&](std::size_t row, Bits* spare) {
      const std::span items(address_of<Bits>(sorted) + row * length, length);
      std::copy_n(address_of<Bits>(values) + row * length, length, items.begin());
      radix_sort(items, spare, false, sizeof(Bits), key_of);
    });
  });
}

void argsort(const Array& values, bool descending, const Array& indices, Stream& stream) {
  const DirectUse use({&values}, {&indices}, stream);
  const std::size_t length = values.shape().back();
  visit_bits(values.type(), [&]<class Bits>(Bits) {
    using Item = Ranked<Bits>;
    const Keys<Bits> key_of(values.type(), descending);
    each_row<Item>(values, 2 * length, stream, [&](std::size_t row, Item* items) {
      const Bits* from = address_of<Bits>(values) + row * length;
      for (std::size_t i = 0; i < length; ++i) {
        items[i] = {key_of(from[i]), static_cast<std::int64_t>(i)};
      }
      radix_sort(std::span(items, length), items + length, false, sizeof(Bits),
                 [](const Item& item) { return item.key; });
      std::transform(items, items + length, address_of<std::int64_t>(indices) + row * length,
                     [](const Item& item) { return item.index; });
    });
  });
}

void top_k(const Array& values, bool descending, const Array& best, const Array& indices,
           Stream& stream) {
  const DirectUse use({&values}, {&best, &indices}, stream);
  const std::size_t length = values.shape().back();
  const std::size_t k = best.shape().back();
  const std::size_t room = std::min(2 * k + 8, length);
  visit_bits(values.type(), [&]<class Bits>(Bits) {
    const Keys<Bits> key_of(values.type(), descending);
    each_row<Ranked<Bits>>(values, room, stream, [&](std::size_t row, Ranked<Bits>* kept) {
      const Bits* from = address_of<Bits>(values) + row * length;
      keep_best({from, length}, key_of, k, kept, room);
      Bits* best_row = address_of<Bits>(best) + row * k;
      std::int64_t* index_row = address_of<std::int64_t>(indices) + row * k;
      for (std::size_t i = 0; i < k; ++i) {
        best_row[i] = from[kept[i].index];
        index_row[i] = kept[i].index;
      }
    });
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
