#include "kernel/reduce/host_extremes.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/convert_value.hpp"
#include "base/vectorised.hpp"
#include "base/workers.hpp"

namespace thc::kernel::host {
namespace {

// A score is an integer that is greater for a better element, since compilers vectorise a search
// among integers but not among floats. These take an element's bits.
template <class T>
auto integer_scores(bool greatest) {
  return [flip = static_cast<T>(greatest ? 0 : -1)](T bits) -> T { return bits ^ flip; };
}

// Both zeros have one score, and a NaN has the greatest. Masks stand in for branches.
template <class T>
auto floating_scores(bool greatest, T infinity) {
  return [ordered = integer_scores<T>(greatest), infinity](T bits) -> T {
    constexpr T top = std::numeric_limits<T>::max();
    constexpr int sign_bit = std::numeric_limits<T>::digits;
    const T magnitude = bits & top;
    const T negative = bits >> sign_bit;
    const T nan = static_cast<T>(infinity - magnitude) >> sign_bit;
    return (ordered((magnitude ^ negative) - negative) & ~nan) | (top & nan);
  };
}

template <class T>
struct Leader {
  T score;
  std::size_t place;

  void challenge(const Leader& later) {
    if (later.score > score) *this = later;
  }
};

// It finds the best block, and only then the place in that block.
template <class T>
Leader<T> leader_of(const T* row, std::size_t begin, std::size_t end, const auto score_of) {
  constexpr std::size_t block = 1024 / sizeof(T);
  Leader<T> leader{score_of(row[begin]), begin};
  for (std::size_t first = begin; first < end; first += block) {
    T best = leader.score;
    for (const T element : std::span(row + first, std::min(block, end - first))) {
      best = std::max(best, score_of(element));
    }
    leader.challenge({best, first});
  }
  const T* winners = row + leader.place;
  const auto last = static_cast<std::uint32_t>(std::min(block, end - leader.place) - 1);
  std::uint32_t place = last;
  for (std::uint32_t i = 0; i <= last; ++i) {
    place = std::min(place, i | -std::uint32_t{score_of(winners[i]) != leader.score});
  }
  return {leader.score, leader.place + place};
}

template <class T>
void search_rows(const T* rows, std::size_t length, const auto& score_of,
                 std::span<std::int64_t> places) {
  // Fewer bytes are not worth waking a worker for.
  constexpr std::size_t piece = 256 * KiB / sizeof(T);
  const std::size_t pieces = divide_up(length, piece);
  std::vector<Leader<T>> leaders(places.size() * pieces);
  workers::parallel_for({leaders.size(), divide_up(piece, length)}, [&](workers::Chunk chunk) {
    vectorised([=, &leaders] {
      for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
        const std::size_t begin = i % pieces * piece;
        leaders[i] =
            leader_of(rows + i / pieces * length, begin, std::min(begin + piece, length), score_of);
      }
    });
  });
  for (std::size_t row = 0; row < places.size(); ++row) {
    Leader<T> leader = leaders[row * pieces];
    for (std::size_t i = 1; i < pieces; ++i) leader.challenge(leaders[row * pieces + i]);
    places[row] = static_cast<std::int64_t>(leader.place);
  }
}

}  // namespace

void find_extremes(ElementType type, const std::byte* rows, std::size_t length, bool greatest,
                   std::span<std::int64_t> places) {
  const auto search = [&](const auto& score_of) {
    using T = decltype(score_of(0));
    search_rows(reinterpret_cast<const T*>(rows), length, score_of, places);
  };
  visit_element_type(type, [&]<class T>(T) {
    if constexpr (std::is_integral_v<T>) {
      search(integer_scores<T>(greatest));
    } else if constexpr (is_floating<T>) {
      using Bits =
          std::conditional_t<sizeof(T) == 2, std::int16_t,
                             std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>>;
      const T infinity =
          convert_value<T, Conversion::saturate>(std::numeric_limits<float>::infinity());
      search(floating_scores(greatest, same_bits<Bits>(infinity)));
    } else {
      search([ordered = integer_scores<std::uint8_t>(greatest)](std::uint8_t bits) {
        return ordered(bits != 0);
      });
    }
  });
}

}  // namespace thc::kernel::host
