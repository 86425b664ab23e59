#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

#include "kernel/sheet.hpp"

namespace thc::test {
namespace {

using libthc::call;
using libthc::FieldType;
using libthc::Value;

// Expressions, and the lanes that each must give.
class Claims : public Sheet {
 public:
  void claim(const Value& value, const Row& lanes, int line = __builtin_LINE()) {
    REQUIRE(value.type().width == std::ssize(lanes));
    record(value);
    for (const Number lane : lanes) expected_.emplace_back(line, lane);
  }

  void check() {
    const std::vector<Row> rows = run();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      INFO("the claim of line " << expected_[i].first);
      CHECK(shown(std::isnan(rows[i][0]) ? NAN : rows[i][0]) == shown(expected_[i].second));
    }
  }

 private:
  std::vector<std::pair<int, Number>> expected_;
};

// With `folded`, the operands are literals, which a compiler works out by rules of its own.
void claim_portable_results(Claims& c, bool folded) {
  libthc::Builder& b = c.builder();
  const auto of = [&](Kind kind, const Sheet::Row& values) {
    std::vector<Value> lanes;
    for (const Number value : values) {
      lanes.push_back(folded ? c.literal(kind, value) : c.input(kind, {value}));
    }
    return lanes.size() == 1 ? lanes[0] : b.vector({kind, static_cast<int>(lanes.size())}, lanes);
  };
  const auto i = [&](Number value) { return of(THC_INT32, {value}); };
  const auto f = [&](Number value) { return of(THC_FLOAT32, {value}); };
  const Number low = lowest(THC_INT32);
  const Number high = highest(THC_INT32);

  const Value v = of(THC_FLOAT32, {1, 0, NAN});
  c.claim((v + 2)["yxx"], {2, 3, 3});
  c.claim(v > 0, {-1, 0, 0});
  c.claim(!v, {0, -1, 0});
  c.claim(call("isnan", {v}), {0, 0, -1});
  c.claim(f(1) > 0, {1});
  c.claim(of(THC_FLOAT16, {1, 2}) < of(THC_FLOAT16, {2, 2}), {-1, 0});
  c.claim(call("select", {of(THC_INT32, {1, 2}), of(THC_INT32, {3, 4}), of(THC_INT32, {1, -2})}),
          {1, 4});
  c.claim(call("select", {i(1), i(3), +b.variable_from(i(1))}), {3});
  c.claim(call("where", {f(0.5), i(1), i(3)}), {1});
  c.claim(call("where", {of(THC_INT8, {1, 0}), f(1), f(3)}), {1, 3});
  c.claim(call("where", {i(1) > 0, v, 5}), {1, 0, NAN});
  c.claim(call("any", {of(THC_INT32, {1, 2})}), {0});

  c.claim(i(1) << i(33), {2});
  c.claim(i(-8) >> i(-31), {-4});
  c.claim(of(THC_UINT8, {255, 255}) >> of(THC_UINT8, {9, 8}), {127, 255});
  c.claim(of(THC_INT8, {-1}) < 0, {1});
  c.claim(of(THC_INT8, {100}) + of(THC_INT8, {100}), {200});
  c.claim(of(THC_INT8, {100, 1}) + of(THC_INT8, {100, 1}), {-56, 2});
  c.claim(of(THC_UINT16, {65535, 2}) * of(THC_UINT16, {65535, 2}), {1, 4});
  c.claim(of(THC_INT64, {1}) << 40, {0x1p40L});
  c.claim(of(THC_INT32, {1, 2, 3}).reinterpret({THC_INT64, 2}), {0x200000001, 3});
  c.claim(of(THC_UINT16, {0x3c00, 0xc000}).reinterpret({THC_FLOAT16, 2}), {1, -2});

  c.claim(of(THC_FLOAT32, {3e9F, -3e9F, NAN}).convert({THC_INT32, 3}), {high, low, 0});
  c.claim(f(NAN).convert(THC_INT64), {0});
  c.claim(f(-1).convert(THC_UINT32), {0});
  c.claim(call("abs", {i(low)}), {low});
  c.claim(call("abs", {of(THC_INT8, {-128})}), {128});
  c.claim(call("max", {call("abs", {i(1)}) - 5, 0}), {0});
  for (const char* name : {"min", "fmin", "max", "fmax"}) {
    const Number zero = name[std::strlen(name) - 1] == 'n' ? -0.0L : 0.0L;
    c.claim(call(name, {of(THC_FLOAT32, {0, -0.0L}), of(THC_FLOAT32, {-0.0L, 0})}), {zero, zero});
    c.claim(call(name, {of(THC_FLOAT64, {-0.0L}), of(THC_FLOAT64, {0})}), {zero});
  }
  for (const Kind kind : {THC_UINT32, THC_UINT64}) {
    const Value top = of(kind, {highest(kind)});
    c.claim(b.vector({THC_INT32, 4}, {top > i(-1), top == i(-1), i(-1) != top, i(-1) >= top}),
            {1, 0, 1, 0});
    c.claim(b.vector({THC_INT32, 3}, {of(kind, {5}) > -1, of(kind, {5}) <= i(5), i(6) < top}),
            {1, 1, 1});
  }
  c.claim(call("min", {of(THC_UINT32, {5}), i(-1)}), {-1});
  c.claim(i(-6) / of(THC_UINT32, {2}), {-3});
  c.claim(call("max", {f(NAN), f(1)}) + call("max", {f(1), f(NAN)}), {2});
  c.claim(f(1 + 0x1p-12L) * f(1 + 0x1p-12L) - f(1), {0x1p-11L});
  c.claim(f(1) / f(3), {1.0F / 3});
  c.claim(call("sqrt", {f(2)}), {std::sqrt(2.0F)});
  c.claim(f(0x1p-148L) * f(0.5), {0x1p-149L});
  c.claim(call("length", {of(THC_FLOAT32, {0x3p100L, 0x4p100L})}), {0x5p100L});

  c.claim(of(THC_INT32, {7, low, -7}) / of(THC_INT32, {0, -1, 2}), {0, low, -3});
  c.claim(of(THC_INT32, {7, low, -7}) % of(THC_INT32, {0, -1, 2}), {7, 0, -1});
  c.claim(of(THC_UINT64, {7}) / of(THC_UINT64, {0}), {0});
  c.claim(i(high) + 1 > i(high), {0});
  c.claim(-i(low), {low});

  const auto h = [&](Number value) { return of(THC_FLOAT16, {value}); };
  c.claim(h(2048) + h(1) + h(1), {2048});
  c.claim(of(THC_FLOAT64, {1 + 0x1p-11L + 0x1p-40L}).convert(THC_FLOAT16), {1 + 0x1p-10L});
}

void claim_memory_results(Claims& c) {
  libthc::Builder& b = c.builder();
  b.block([&] {
    const libthc::Place count = b.variable(THC_UINT32, THC_VARIABLE_LOCAL | THC_VARIABLE_VOLATILE);
    count = 0;
    c.claim(call("atomic_dec", {count.pointer()}), {0});
    c.claim(call("atomic_inc", {count.pointer()}), {highest(THC_UINT32)});
    c.claim(count, {0});
  });
  const libthc::Place v = b.variable({THC_FLOAT32, 3}, THC_VARIABLE_VOLATILE);
  v = b.vector({THC_FLOAT32, 3}, {1.0F, 2.0F, 3.0F});
  v["zx"] = v["xz"];
  c.claim(v, {3, 2, 1});
  const libthc::Array table = b.constant_array(THC_FLOAT32, {2}, std::vector{-INFINITY, NAN});
  c.claim(table(c.input(THC_INT32, {0})), {-INFINITY});
  c.claim(table(c.input(THC_INT32, {1})), {NAN});
}

// Each point's number, from an int along each axis.
void check_numbering(std::int64_t layers, std::int64_t rows, std::int64_t columns) {
  libthc::Builder b;
  b.local_threads(1, 2);
  b.output({THC_INT32, 3}).write((b.layer() * b.rows() + b.row()) * b.columns() + b.column());
  const OwnedStorage out = new_storage(THC_INT32, layers * rows * columns);
  b.finish().launch({{}, {{out, {layers, rows, columns}}}});
  std::vector<int> expected(layers * rows * columns);
  std::iota(expected.begin(), expected.end(), 0);
  CHECK((contents<int>(out) == expected));
}

}  // namespace

TEST_CASE("portable", "[kernel]") {
  Claims claims;
  claim_portable_results(claims, false);
  claim_portable_results(claims, true);
  claim_memory_results(claims);
  claims.check();
}

TEST_CASE("a launch may have more than 65535 groups of rows or layers", "[kernel]") {
  check_numbering(1, 65539, 1);
  check_numbering(65539, 1, 1);
}

TEST_CASE("a pointwise kernel is right at any alignment and length", "[kernel]") {
  libthc::Builder b;
  const Value gain = b.input({THC_FLOAT32, 0}).read();
  const Value bytes = b.input({THC_UINT8, 3}).read();
  const Value pairs = b.input({THC_FLOAT32, 3, {2}}).read();
  b.output(FieldType(THC_FLOAT32, 3, {3}).interleaved())
      .write(b.vector({THC_FLOAT32, 3}, {pairs * gain, bytes.convert(THC_FLOAT32)}));
  const libthc::Kernel kernel = b.finish();

  std::vector<float> reals(4000);
  std::vector<std::uint8_t> small(reals.size());
  std::iota(reals.begin(), reals.end(), 1.0F);
  std::iota(small.begin(), small.end(), 0);
  const OwnedStorage real_in = storage_of(THC_FLOAT32, reals);
  const OwnedStorage small_in = storage_of(THC_UINT8, small);
  const OwnedStorage out = new_storage(THC_FLOAT32, std::ssize(reals));
  for (const std::vector<std::int64_t>& grid :
       {std::vector<std::int64_t>{1, 1, 3}, {2, 6, 99}, {3, 5, 7}}) {
    for (const std::int64_t offset : {0, 1}) {
      const std::int64_t points = grid[0] * grid[1] * grid[2];
      fill(out, -1.0F);
      kernel.launch({{{real_in, {}, 2}, {small_in, grid}, {real_in, grid}}, {{out, grid, offset}}});
      std::vector<float> expected(reals.size(), -1);
      for (std::int64_t p = 0; p < points; ++p) {
        const std::array<float, 3> lanes{3 * reals[p], 3 * reals[points + p], 1.0F * small[p]};
        std::copy(lanes.begin(), lanes.end(), expected.begin() + offset + 3 * p);
      }
      CHECK((contents<float>(out) == expected));
    }
  }
}

TEST_CASE("a pointwise kernel finishes the points that fill no whole vector", "[kernel]") {
  libthc::Builder b;
  const Value x = b.input({THC_UINT8, 3}).read();
  b.output({THC_UINT8, 3}).write(x + 1);
  std::vector<std::uint8_t> values(5000, 7);
  const OwnedStorage bytes = storage_of(THC_UINT8, values);
  const libthc::Grid grid(bytes, {461, 3, 3});
  b.finish().launch({{grid}, {grid}});
  std::fill_n(values.begin(), 461 * 3 * 3, 8);
  CHECK((contents<std::uint8_t>(bytes) == values));
}

TEST_CASE("a field may have more than 2^31 points", "[kernel][large]") {
  constexpr std::int64_t size = (std::int64_t{1} << 31) + 1001;
  libthc::Builder b;
  b.output({THC_UINT8, 1}).write(b.index(THC_INDEX_POSITION, THC_AXIS_COLUMN, THC_INT64) >> 25);
  const OwnedStorage out = new_storage(THC_UINT8, size);
  b.finish().launch({{}, {{out, {size}}}});
  for (const std::int64_t at : {size / 4, size / 2, size - 1002, size - 1}) {
    CHECK(contents<std::uint8_t>(new_view(out, at, 1))[0] == at >> 25);
  }
}

}  // namespace thc::test
