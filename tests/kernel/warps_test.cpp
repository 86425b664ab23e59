// Shuffles, ballots, and atomics of 64 bits.
#include <numeric>

#include "kernel/fields.hpp"

using namespace libthc;
using namespace thc::test;

TEST_CASE("A warp's threads shuffle values of any kind, and vote", "[kernel]") {
  const Shape grid{4, 32};
  Builder b;
  b.local_threads(4, 16);
  const Value x = b.input({THC_INT32, 2}).read();
  const Value next = b.local_row() * 16 + b.local_column() + 1;
  Value sum = b.literal(0.0);
  for (const thc_element_type kind : {THC_INT8, THC_FLOAT16, THC_INT64, THC_FLOAT64}) {
    sum = sum + call("shuffle", {x.convert(kind), next});
  }
  b.output({THC_INT32, 2}).write(sum);
  b.output({THC_UINT32, 2}).write(call("ballot", {x > 0}));

  const auto xs = small_numbers<int>(points_in(grid));
  const Ints sums = Ints::blank(grid);
  const auto votes = Values<std::uint32_t>::blank(grid);
  b.finish().launch({{Ints(grid, xs)}, {sums, votes}});
  // A warp is two rows of a group.
  const auto in_warp_of = [&](std::size_t i, std::size_t lane) {
    return xs[i / 64 * 64 + (i & 16) + lane % 32 / 16 * 32 + lane % 16];
  };
  CHECK_HOLDS(sums, tabulate<int>(xs.size(), [&](auto i) {
                return 4 * in_warp_of(i, i / 32 % 2 * 16 + i % 16 + 1);
              }));
  CHECK_HOLDS(votes, tabulate<std::uint32_t>(xs.size(), [&](auto i) {
                std::uint32_t mask = 0;
                for (unsigned lane = 0; lane < 32; ++lane) {
                  mask |= (in_warp_of(i, lane) > 0 ? 1U : 0U) << lane;
                }
                return mask;
              }));
}

TEST_CASE("Atomics update longs, ulongs and doubles", "[kernel]") {
  constexpr std::int64_t count = 300, unit = std::int64_t{1} << 33;
  Builder b;
  const Field in = b.input({THC_INT64, 1}), out = b.output({THC_INT64, 1});
  const Field highest = b.output({THC_UINT64, 0}), total = b.output({THC_FLOAT64, 0});
  b.global_threads({in});
  const Value x = in.read() * unit;
  int slot = 0;
  for (const std::string name : {"add", "sub", "min", "max", "or", "and"}) {
    call(("atomic_" + name).c_str(), {out.at({slot++}).pointer(), x});
  }
  call("atomic_xor", {out.at({6}).pointer(), call("where", {b.column() == 9, unit, 0})});
  call("atomic_xchg", {out.at({7}).pointer(), -unit});
  call("atomic_cmpxchg", {out.at({8}).pointer(), 0, unit});
  call("atomic_max", {highest.at().pointer(), x});
  call("atomic_add", {total.at().pointer(), x + 0.5});

  const auto xs = small_numbers<std::int64_t>(count);
  const std::int64_t sum = std::accumulate(xs.begin(), xs.end(), std::int64_t{0}) * unit;
  const Values<std::int64_t> results({9}, {0, 0, 0, 0, 0, -1, 1, 0, 0});
  const Values<std::uint64_t> top({}, {0});
  const Values<double> real({}, {0});
  b.finish().launch({{Values<std::int64_t>({count}, xs)}, {results, top, real}});
  CHECK_HOLDS(results, {sum, -sum, -15 * unit, 15 * unit, -unit, 0, unit + 1, -unit, unit});
  CHECK_HOLDS(top, {static_cast<std::uint64_t>(-unit)});
  CHECK_HOLDS(real, {static_cast<double>(sum) + count * 0.5});
}
