#pragma once

#include <map>
#include <span>

#include "array/graph/graph.hpp"

// Reductions within a thread and within a group.
namespace thc::array {

// The result for some of a reduction's elements. Only argmin and argmax have a position.
struct Partial {
  Value value;
  Value position{};
};

// The partial of no elements, with the kinds of `like`.
Partial identity_of(Reducer reducer, const Partial& like);
// It joins neighbours as a tree, whose rounding errors grow only with its depth.
Partial join_all(Reducer reducer, std::vector<Partial> partials);

// Variables that hold a partial.
class Accumulator {
 public:
  // A compensated sum keeps its accuracy at any length: this is Kahan's summation.
  Accumulator(Writer& writer, Reducer reducer, const Partial& first, bool compensates);

  const Partial& held() const { return held_; }
  void take(const Partial& more) const;
  // The same, with no compensation, so that both threads of an exchange get the same bits.
  void join(const Partial& other) const;
  void reset(const Partial& to) const;

 private:
  Reducer reducer_;
  Partial held_;
  Value error_;
};

// Joins the accumulators of a row's lanes, so that every lane holds the whole result.
class LaneJoiner {
 public:
  LaneJoiner(Writer& writer, Value thread, int group_size, bool has_warps)
      : writer_(writer),
        thread_(thread),
        group_size_(group_size),
        array_size_(has_warps ? group_size : 2 * group_size) {}

  // Declares local memory for partials of these kinds. It is called outside any block.
  void prepare(Kind value, std::optional<Kind> position);
  // The lane is the bits of the thread's number from `low` up to `high`, both powers of two.
  void join(std::span<const Accumulator> accumulators, Value low, Value high);
  // Joins the whole group, with no warps.
  void join_by_halves(std::span<const Accumulator> accumulators);

 private:
  Writer& writer_;
  Value thread_;
  int group_size_;
  int array_size_;
  std::map<Kind, Value> values_;
  std::map<Kind, Value> positions_;
};

}  // namespace thc::array
