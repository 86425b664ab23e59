// Note [Scans]. A line is cut into pieces. One kernel adds up each piece, those totals are scanned
// in the same way, and a second kernel scans each piece from the total before it. That reads the
// values twice, but the order of additions is fixed, and rounding errors grow with the logarithm of
// the length. Where lines are short and plentiful, each is one piece, and is read once.
//
// A team of up to a warp takes a piece of a row, and a single thread takes a piece of a column.
#include <algorithm>
#include <bit>
#include <vector>

#include "array/routines/adder.hpp"
#include "array/routines/device/launch.hpp"
#include "array/routines/device/routines.hpp"
#include "array/routines/operands.hpp"
#include "storage/faults.hpp"

namespace thc::array::routines::on_device {
namespace {

struct Scan {
  static constexpr const char* name = "cumulative_sum";
  enum class Stage : std::uint8_t { totals, whole_lines, pieces };

  Stage stage;
  ElementType values;
  ElementType sums;
  bool checks_overflow;
  bool has_teams;
  // In each step a thread makes `rounds` loads, each of `width` neighbouring elements.
  int rounds;
  int width;

  bool operator==(const Scan&) const = default;
  void write(GroupWriter& w) const;
};

class ScanWriter {
 public:
  ScanWriter(const Scan& scan, GroupWriter& writer) : scan_(scan), w(writer) {}

  void write() {
    values_ = w.input(scan_.values);
    const Buffer ends = scan_.stage == Scan::Stage::pieces ? w.input(kind_) : Buffer();
    sums_ = w.output(scan_.stage == Scan::Stage::totals ? kind_ : scan_.sums);
    const Value outer = w.argument();
    const Value length = w.argument();
    const Value inner = w.argument();
    const Value pieces = w.argument();
    const Value steps = w.argument(Kind::int32);
    const Value team_bits = w.argument(Kind::int32);

    team_ = scan_.has_teams ? team_bits.like(1) << team_bits : team_bits.like(1);
    member_ = w.thread() & (team_ - 1);
    stride_ = scan_.has_teams ? inner.like(1) : inner;
    // Pieces are numbered as the elements of [outer, pieces, inner] are.
    const Value id = w.position() >> team_bits;
    const Value row = id / stride_;
    const Value block = row / pieces;
    const Value piece = row - block * pieces;
    const Value span = (steps * team_ * (scan_.rounds * scan_.width)).to(Kind::int64);
    const Value first = piece * span + member_ * scan_.width;
    const Value exists = block < outer;
    start_ = (block * length + first) * stride_ + (id - row * stride_);
    left_ = where(exists, call("min", length - first, span), 0).to(Kind::int32);

    const Value carry = scan_.stage == Scan::Stage::pieces
                            ? ends.read_or(id - stride_, exists & (piece > 0), zero())
                            : w.let(zero());
    overflowed_ = w.let(steps.like(0));
    w.count_up(steps.like(0), steps, 1, [&](Value step) {
      const Value terms = load(step);
      carry.set(carry +
                (scan_.stage == Scan::Stage::totals ? add(terms) : scan(terms, step, carry)));
    });
    if (scan_.stage != Scan::Stage::totals) {
      if (scan_.checks_overflow) report_overflow();
      return;
    }
    const Value total = scan_.has_teams ? w.team_sums(carry, member_) : carry;
    w.when(exists & equal(member_, team_ - 1), [&] { sums_.set(id, total); });
  }

 private:
  // Adding 0.0 would change -0.0.
  Value zero() { return kernel::is_float(kind_) ? w(w.real(kind_, -0.0)) : w.number(kind_, 0); }

  // Calls body(index) if the thread has elements in this round.
  void if_inside(Value step, Value round, const auto& body) {
    const Value offset = (step * scan_.rounds + round) * team_ * scan_.width;
    w.when(offset < left_, [&] { body(start_ + stride_ * offset); });
  }

  Value load(Value step) {
    const Value terms = w.private_array(kind_, scan_.rounds * scan_.width);
    w.each(scan_.rounds, [&](Value round) {
      for (int i = 0; i < scan_.width; ++i) terms[round * scan_.width + i].set(zero());
      if_inside(step, round, [&](Value index) {
        const kernel::Node lanes = w.read_lanes(values_.field(), index.node(), scan_.width);
        for (int i = 0; i < scan_.width; ++i) {
          Value term = w(scan_.width == 1 ? lanes : w.swizzle(lanes, {&"xyzw"[i], 1}));
          if (scan_.values != scan_.sums) term = as_element(term, scan_.sums);
          terms[round * scan_.width + i].set(term.to(kind_));
        }
      });
    });
    return terms;
  }

  // Gives the total of the thread's own terms.
  Value add(Value terms) {
    const Value total = w.let(zero());
    w.each(scan_.rounds * scan_.width, [&](Value i) { total.set(total + terms[i]); });
    return total;
  }

  // Stores the sums of one step, and gives the total of the team's terms.
  Value scan(Value terms, Value step, Value carry) {
    const Value running = w.let(zero());
    w.each(scan_.rounds, [&](Value round) {
      const auto term = [&](int i) { return terms[round * scan_.width + i]; };
      std::vector<Value> own{term(0)};
      for (int i = 1; i < scan_.width; ++i) own.push_back(own.back() + term(i));
      Value total = own.back();
      Value before = running;
      if (scan_.has_teams) {
        const Value sums = w.team_sums(total, member_);
        before = running + where(member_ > 0, w.from_lane(sums, w.lane() - 1), zero());
        total = w.from_lane(sums, w.lane() | (team_ - 1));
      }
      if_inside(step, round, [&](Value index) {
        std::vector<kernel::Node> lanes;
        for (int i = 0; i < scan_.width; ++i) {
          const Value sum = carry + (before + own[i]);
          if (scan_.checks_overflow) overflowed_.set(overflowed_ | overflows(sum, term(i)));
          lanes.push_back(as_element(sum, scan_.sums).node());
        }
        const kernel::Type type{w(lanes[0]).kind(), scan_.width};
        w.write_lanes(sums_.field(), index.node(), w.vector(type, {lanes.data(), lanes.size()}));
      });
      running.set(running + total);
    });
    return running;
  }

  // Sums wrap, so the first one that overflows still follows one that is exact.
  Value overflows(Value sum, Value term) const {
    if (!kernel::is_signed(scan_.sums)) return sum < term;
    return ((((sum - term) ^ sum) & (term ^ sum)) >> 63).to(Kind::int32);
  }

  void report_overflow() {
    w.when(overflowed_, [&] {
      const auto cause = static_cast<std::int64_t>(storage::FaultCause::sum_overflow);
      w.require_index(w.integer(Kind::int64, 0), w.integer(Kind::int64, cause));
    });
  }

  const Scan& scan_;
  GroupWriter& w;
  const Kind kind_ = adder_kind(scan_.sums);
  Buffer values_;
  Buffer sums_;
  Value overflowed_;
  Value team_;
  Value member_;
  Value stride_;  // Between neighbours in a line.
  Value start_;   // The index of the thread's first element.
  Value left_;    // Offsets from `start_` that are below this, and below the span, are in the line.
};

void Scan::write(GroupWriter& w) const { ScanWriter(*this, w).write(); }

// The widest access that every row of both arrays is aligned for.
int scan_width(const Array& values, const Array& sums) {
  const int width = std::max(element_size(values.type()), element_size(sums.type())) == 8 ? 2 : 4;
  const auto is_aligned = [&](const Array& array) {
    return bytes_to_boundary(address_of(array), width * element_size(array.type())) == 0;
  };
  return values.shape()[1] % width == 0 && is_aligned(values) && is_aligned(sums) ? width : 1;
}

void scan_lines(const Array& values, const Array& sums, bool checks_overflow, Stream& stream) {
  const std::int64_t outer = values.shape()[0];
  const std::int64_t length = values.shape()[1];
  const std::int64_t inner = values.shape()[2];

  Scan scan{Scan::Stage::whole_lines, values.type(), sums.type(), checks_overflow, false, 8, 1};
  std::int64_t team = 1;
  if (inner == 1 && length > 4) {
    scan.has_teams = true;
    scan.width = scan_width(values, sums);
    if (length <= 2 * warp_threads * scan.width) scan.rounds = 2;
    const std::int64_t wanted = pieces_of(length, scan.rounds * scan.width);
    team = std::bit_ceil<std::uint64_t>(std::min<std::int64_t>(wanted, warp_threads));
  }
  const std::int64_t step = team * scan.rounds * scan.width;
  std::int64_t steps = pieces_of(length, step);
  const bool are_plentiful = outer * inner * team >= threads_to_fill(stream) / 2;
  if (steps > (are_plentiful ? 256 : 8)) steps = scan.has_teams ? 1024 / step : 8;
  const std::int64_t pieces = pieces_of(length, steps * step);

  const auto run = [&](const Scan& design, const Array* ends, const Array& output) {
    launch(design,
           {pieces_of(outer * pieces * inner * team, group_threads),
            {&values, ends},
            {&output},
            {outer, length, inner, pieces, steps, std::countr_zero<std::uint64_t>(team)}},
           stream);
  };
  if (pieces == 1) return run(scan, nullptr, sums);
  const Array totals = Array::allocate(adder_kind(sums.type()), {outer, pieces, inner}, stream);
  const Array ends = Array::allocate(totals.type(), totals.shape(), stream);
  scan.stage = Scan::Stage::totals;
  run(scan, nullptr, totals);
  scan_lines(totals, ends, false, stream);
  scan.stage = Scan::Stage::pieces;
  run(scan, &ends, sums);
}

}  // namespace

void cumulative_sum(const Array& values, const Array& sums, Stream& stream) {
  const bool is_wide = sums.type() == ElementType::int64 || sums.type() == ElementType::uint64;
  scan_lines(values, sums, is_wide, stream);
}

Array sum_counts(const Array& counts, ElementType type, Stream& stream) {
  const Shape lines{counts.shape()[0], counts.shape()[1], 1};
  Array sums = Array::allocate(type, lines, stream);
  scan_lines(counts.with(Layout::contiguous(lines)), sums, false, stream);
  return sums;
}

}  // namespace thc::array::routines::on_device
