#include "kernel/reduce/reduction_program.hpp"

#include <algorithm>
#include <bit>

#include "kernel/builder/builder.hpp"

namespace thc::kernel {
namespace {

constexpr int reduction_threads = 256;

// See Note [Reductions].
class ReductionWriter {
 public:
  ReductionWriter(Reduction reduction, ElementType type, bool fp64)
      : reduction_(reduction), stored_(type), total_type_(accumulator_type(reduction, type, fp64)) {
    const int series = reduction == Reduction::dot ? 2 : 1;
    for (int i = 0; i < series; ++i) {
      tiles_.push_back(b_.input({.stored = type, .axes = 2, .extents = {0, tile_elements}}));
    }
    for (int i = 0; i < series; ++i) tails_.push_back(b_.input({.stored = type}));
    // A tile's share of narrow integers cannot overflow an int, which is cheaper.
    const bool fits_int = !is_float(total_type_.kind) && element_size(type) * series <= 2;
    term_type_ = fits_int ? int_type : total_type_;
  }

  Program write() {
    b_.trust_indices();
    const Node tiles_per_group = b_.parameter(long_type);
    const Node totals = b_.output({.stored = total_type_.kind,
                                   .order = total_type_.is_scalar() ? 0 : 1,
                                   .shape = {total_type_.width, 0},
                                   .interleaved = true});
    const Node places = finds_place() ? b_.output({.stored = Kind::int64}) : no_node;
    const Node groups = b_.field_extent(totals, column_axis);
    b_.global_threads({groups, number(reduction_threads)});
    b_.local_threads(1, reduction_threads);
    const Node group = b_.index(Index::group, row_axis);
    thread_ = b_.index(Index::local_position);

    start();
    take_tiles(b_.apply("*", {group, tiles_per_group}), tiles_per_group);
    when(b_.apply("==", {b_.apply("+", {group, number(1)}), groups}), [&] { take_tail(); });
    join_threads();
    when(b_.apply("==", {thread_, number(0)}), [&] {
      b_.write(totals, total_, {group});
      if (finds_place()) b_.write(places, place_, {group});
    });
    return b_.finish();
  }

 private:
  bool finds_place() const { return reduction_ == Reduction::argmax; }
  Node number(std::int64_t value) { return b_.integer(Kind::int32, value); }
  Node tile_count() { return b_.field_extent(tiles_[0], row_axis, Kind::int64); }

  template <class Body>
  void when(Node condition, const Body& body) {
    b_.begin(BlockKind::if_);
    b_.test(condition);
    body();
    b_.end();
  }

  template <class Body>
  void count_up(Type type, Node first, Node end, int step, const Body& body) {
    const Node counter = b_.variable(type);
    b_.assign(counter, "=", first);
    b_.begin(BlockKind::loop);
    b_.test(b_.apply("<", {counter, end}));
    body(counter);
    b_.assign(counter, "+=", number(step));
    b_.end();
  }

  Node term(const std::vector<Node>& fields, Nodes indices) {
    const Type wide = is_signed(stored_) ? long_type : Type{Kind::uint64};
    const Type factor_type = term_type_.is_scalar() ? term_type_ : wide;
    const Node first = b_.convert(factor_type, b_.read(fields[0], indices));
    if (fields.size() == 1) return limbs_of({first});
    const Node second = b_.convert(factor_type, b_.read(fields[1], indices));
    const Node product = b_.apply("*", {first, second});
    if (term_type_.width < 4) return limbs_of({product});
    return limbs_of({b_.convert({Kind::uint64}, product), b_.apply("mul_hi", {first, second})});
  }

  // `words` have 64 bits each, and the lowest is first.
  Node limbs_of(Nodes words) {
    if (term_type_.is_scalar()) return words[0];
    std::vector<Node> limbs;
    for (const Node word : words) {
      limbs.push_back(b_.convert(long_type, b_.convert({Kind::uint32}, word)));
      limbs.push_back(b_.convert(long_type, b_.apply(">>", {word, number(32)})));
    }
    return b_.vector(term_type_, limbs);
  }

  // A sum starts at zero, and a search at the series' first element.
  void start() {
    total_ = b_.variable(total_type_);
    if (finds_place()) place_ = b_.variable(long_type);
    if (adds_up(reduction_)) return;
    when(b_.apply(">", {tile_count(), number(0)}), [&] {
      b_.assign(total_, "=", term(tiles_, {number(0), number(0)}));
    });
    when(b_.apply("==", {tile_count(), number(0)}),
         [&] { b_.assign(total_, "=", term(tails_, {number(0)})); });
  }

  Node beats(Node challenger, Node holder) {
    const Node beyond = b_.apply(reduction_ == Reduction::min ? "<" : ">", {challenger, holder});
    if (!is_float(total_type_.kind)) return beyond;
    const Node only_nan =
        b_.apply("&", {b_.apply("!=", {challenger, challenger}), b_.apply("==", {holder, holder})});
    return b_.apply("|", {beyond, only_nan});
  }

  // In a search, a tie goes to the lower place if `may_be_earlier`, and else to what is held.
  void take(Node value, Node place, bool may_be_earlier = false) {
    if (adds_up(reduction_)) return b_.assign(total_, "+=", value);
    Node wins = beats(value, total_);
    if (finds_place() && may_be_earlier) {
      const Node holds_up = b_.apply("!", {beats(total_, value)});
      wins = b_.apply("|", {wins, b_.apply("&", {holds_up, b_.apply("<", {place, place_})})});
    }
    when(wins, [&] {
      b_.assign(total_, "=", value);
      if (finds_place()) b_.assign(place_, "=", place);
    });
  }

  Node place_in(Node tile, Node column) {
    return b_.apply("+", {b_.apply("*", {tile, number(tile_elements)}), column});
  }

  void take_tiles(Node first, Node count) {
    const Node end = b_.apply("min", {b_.apply("+", {first, count}), tile_count()});
    count_up(long_type, first, end, 1, [&](Node tile) {
      std::vector<Node> columns;
      std::vector<Node> terms;
      for (int column = 0; column < tile_elements; column += reduction_threads) {
        columns.push_back(b_.apply("+", {thread_, number(column)}));
        terms.push_back(term(tiles_, {tile, columns.back()}));
      }
      while (adds_up(reduction_) && terms.size() > 1) {
        const std::size_t half = terms.size() / 2;
        for (std::size_t i = 0; i < half; ++i) {
          terms[i] = b_.apply("+", {terms[i], terms[i + half]});
        }
        terms.resize(half);
      }
      for (std::size_t i = 0; i < terms.size(); ++i) take(terms[i], place_in(tile, columns[i]));
    });
  }

  void take_tail() {
    count_up(int_type, thread_, b_.field_extent(tails_[0], column_axis), reduction_threads,
             [&](Node column) { take(term(tails_, {column}), place_in(tile_count(), column)); });
  }

  // Leaves the group's result with thread 0.
  void join_threads() {
    const auto shared = [&](Type type) {
      return b_.variable(type, {number(reduction_threads)}, {.is_local = true});
    };
    const Node totals = shared(total_type_);
    const Node places = finds_place() ? shared(long_type) : no_node;
    const auto publish = [&] {
      b_.assign(b_.element(totals, {thread_}), "=", total_);
      if (finds_place()) b_.assign(b_.element(places, {thread_}), "=", place_);
    };
    publish();
    // A loop, since PoCL is slow to compile each barrier.
    constexpr int levels = std::countr_zero(unsigned{reduction_threads});
    count_up(int_type, number(0), number(levels), 1, [&](Node level) {
      const Node half = b_.apply(">>", {number(reduction_threads / 2), level});
      b_.barrier(Space::local);
      when(b_.apply("<", {thread_, half}), [&] {
        const Node other = b_.apply("+", {thread_, half});
        take(b_.element(totals, {other}), finds_place() ? b_.element(places, {other}) : no_node,
             true);
        publish();
      });
    });
  }

  const Reduction reduction_;
  const ElementType stored_;
  const Type total_type_;
  Type term_type_;
  Builder b_{"reduction"};
  std::vector<Node> tiles_;
  std::vector<Node> tails_;
  Node thread_ = no_node;
  Node total_ = no_node;
  Node place_ = no_node;
};

}  // namespace

Type accumulator_type(Reduction reduction, ElementType type, bool fp64) {
  if (type == ElementType::bfloat16 || is_float(type)) {
    return {type == Kind::float64 || (fp64 && adds_up(reduction)) ? Kind::float64 : Kind::float32};
  }
  if (adds_up(reduction)) {
    const int term_bits = bits_in(type) * (reduction == Reduction::dot ? 2 : 1);
    return {Kind::int64, std::max(term_bits / 32, 1)};
  }
  const std::size_t bytes = element_size(type) == 8 ? 8 : 4;
  return {is_signed(type) ? signed_kind(bytes) : unsigned_kind(bytes)};
}

Program reduction_program(Reduction reduction, ElementType type, bool fp64) {
  return ReductionWriter(reduction, type, fp64).write();
}

}  // namespace thc::kernel
