#include "array/kernels/partial.hpp"

#include <limits>

namespace thc::array {
namespace {

constexpr int warp_threads = 32;

Value extreme(Value like, bool greatest) {
  const Kind kind = like.kind();
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (kernel::is_float(kind)) return like.like(greatest ? infinity : -infinity);
  const std::uint64_t top = ~std::uint64_t{0} >> (64 - kernel::bits_in(kind));
  if (!kernel::is_signed(kind)) return like.like(greatest ? top : 0);
  return like.like(greatest ? top >> 1 : ~(top >> 1));
}

bool seeks_least(Reducer reducer) { return reducer == Reducer::min || reducer == Reducer::argmin; }

Partial joined(Reducer reducer, const Partial& first, const Partial& second) {
  const Value a = first.value;
  const Value b = second.value;
  if (reducer == Reducer::sum) return {a + b};
  if (reducer == Reducer::product) return {a * b};
  // A NaN is both the least and the greatest.
  const bool is_real = kernel::is_float(a.kind());
  const Value is_beyond = seeks_least(reducer) ? b < a : b > a;
  if (!first.position.exists())
    return {where(is_real ? is_beyond | unequal(b, b) : is_beyond, b, a)};
  const Value is_earlier = second.position < first.position;
  Value wins = is_beyond | (equal(a, b) & is_earlier);
  if (is_real) wins = wins | (unequal(b, b) & (equal(a, a) | is_earlier));
  return {where(wins, b, a), where(wins, second.position, first.position)};
}

}  // namespace

Partial identity_of(Reducer reducer, const Partial& like) {
  if (reducer == Reducer::sum) return {like.value.like(0)};
  if (reducer == Reducer::product) return {like.value.like(1)};
  return {extreme(like.value, seeks_least(reducer)),
          like.position.exists() ? extreme(like.position, true) : Value{}};
}

Partial join_all(Reducer reducer, std::vector<Partial> partials) {
  for (std::size_t step = 1; step < partials.size(); step *= 2) {
    for (std::size_t i = 0; i + step < partials.size(); i += 2 * step) {
      partials[i] = joined(reducer, partials[i], partials[i + step]);
    }
  }
  return partials[0];
}

Accumulator::Accumulator(Writer& writer, Reducer reducer, const Partial& first, bool compensates)
    : reducer_(reducer),
      held_{writer.let(first.value),
            first.position.exists() ? writer.let(first.position) : Value{}} {
  if (compensates && reducer == Reducer::sum && kernel::is_float(first.value.kind())) {
    error_ = writer.let(first.value.like(0));
  }
}

void Accumulator::take(const Partial& more) const {
  if (!error_.exists()) return join(more);
  const Value corrected = more.value - error_;
  const Value sum = held_.value + corrected;
  const Value lost = (sum - held_.value) - corrected;
  error_.set(where(call("isfinite", lost), lost, 0));
  held_.value.set(sum);
}

void Accumulator::join(const Partial& other) const { reset(joined(reducer_, held_, other)); }

void Accumulator::reset(const Partial& to) const {
  held_.value.set(to.value);
  if (held_.position.exists()) held_.position.set(to.position);
}

void LaneJoiner::prepare(Kind value, std::optional<Kind> position) {
  if (!values_.contains(value)) values_[value] = writer_.local_array(value, array_size_);
  if (position && !positions_.contains(*position)) {
    positions_[*position] = writer_.local_array(*position, array_size_);
  }
}

void LaneJoiner::join(std::span<const Accumulator> accumulators, Value low, Value high) {
  const Value bit = writer_.let(low);
  const auto exchange = [&] {
    const auto of_partner = [&](Value mine) {
      return mine.exists() ? writer_(writer_.shuffle(mine.node(), (thread_ ^ bit).node())) : mine;
    };
    for (const Accumulator& each : accumulators) {
      each.join({of_partner(each.held().value), of_partner(each.held().position)});
    }
    bit.set(bit * 2);
  };
  writer_.loop_while([&] { return bit < call("min", high, warp_threads); }, exchange);

  // What is left lies in other warps, `bit` threads apart.
  writer_.when(bit < high, [&] {
    const Value first = thread_ & ~(high - bit);
    for (const Accumulator& each : accumulators) {
      const auto [value, position] = each.held();
      const Value values = values_[value.kind()];
      const Value positions = position.exists() ? positions_[position.kind()] : Value{};
      const auto of = [&](Value thread) {
        return Partial{values[thread], positions.exists() ? positions[thread] : Value{}};
      };
      writer_.barrier(kernel::Space::local);
      values[thread_].set(value);
      if (positions.exists()) positions[thread_].set(position);
      writer_.barrier(kernel::Space::local);
      each.reset(of(first));
      writer_.count_up(bit, high, bit, [&](Value distance) { each.join(of(first + distance)); });
    }
  });
}

// Every lane reads the one `half` further on, so no access is masked or scattered. The upper lanes'
// results are never used.
void LaneJoiner::join_by_halves(std::span<const Accumulator> accumulators) {
  for (const Accumulator& each : accumulators) {
    const auto exchange = [&](Value source) {
      const auto of_source = [&](std::map<Kind, Value>& arrays, Value mine) {
        if (!mine.exists()) return mine;
        writer_.barrier(kernel::Space::local);
        arrays[mine.kind()][thread_].set(mine);
        writer_.barrier(kernel::Space::local);
        return writer_.let(arrays[mine.kind()][source]);
      };
      return Partial{of_source(values_, each.held().value),
                     of_source(positions_, each.held().position)};
    };
    const Value half = writer_.let(thread_.like(group_size_ / 2));
    writer_.loop_while([&] { return half > 0; },
                       [&] {
                         each.join(exchange(thread_ + half));
                         half.set(half >> 1);
                       });
    each.reset(exchange(thread_.like(0)));
  }
}

}  // namespace thc::array
