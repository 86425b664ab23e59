// The acceptance programs on groups: local memory, barriers and atomics.
#include <array>
#include <numeric>

#include "kernel/fields.hpp"

using namespace libthc;
using namespace thc::test;

namespace {

constexpr thc_variable_flags shared_counter = THC_VARIABLE_LOCAL | THC_VARIABLE_VOLATILE;

// Zero outside the matrix.
template <class T>
T entry(const std::vector<T>& matrix, const Shape& grid, std::int64_t row, std::int64_t column) {
  const bool inside = row >= 0 && row < grid[0] && column >= 0 && column < grid[1];
  return inside ? matrix[static_cast<std::size_t>(row * grid[1] + column)] : 0;
}

template <class T, class Function>
std::vector<T> matrix_of(const Shape& grid, const Function& function) {
  return tabulate<T>(points_in(grid), [&](std::size_t i) {
    return function(static_cast<std::int64_t>(i) / grid[1], static_cast<std::int64_t>(i) % grid[1]);
  });
}

}  // namespace

TEST_CASE("groups", "[kernel]") {
  const Shape grid{179, 179};
  const auto xs = small_numbers(points_in(grid));
  const Floats source(grid, xs);
  for (int rows = 16; rows <= 256; rows *= 2) {
    CAPTURE(rows);
    const int columns = 256 / rows;
    const bool cooperates = rows == 32 || rows == 256;
    Builder b;
    const Field in = b.input({THC_FLOAT32, 2}), out = b.output({THC_FLOAT32, 2});
    const Field threads = b.output({THC_INT32, 1});
    b.local_threads(rows, columns);
    if (cooperates) b.sync_global();
    out.write(in.read() * 3);
    call("atomic_inc", {threads.at({0}).pointer()});
    call("atomic_xchg", {threads.at({1}).pointer(), b.local_rows() * 1000 + b.local_columns()});

    const Floats result = Floats::blank(grid);
    const Ints census({2}, {0, 0});
    b.finish().launch({{source}, {result, census}});
    CHECK_HOLDS(result, tabulate<float>(xs.size(), [&](auto i) { return 3 * xs[i]; }));
    // Surplus threads run only where there is a barrier.
    const int rounded = (178 / rows + 1) * (178 / columns + 1) * 256;
    CHECK_HOLDS(census, {cooperates ? rounded : 179 * 179, rows * 1000 + columns});
  }
}

TEST_CASE("census", "[kernel]") {
  enum Slot { size, sum, minus, down, least, most, all, any, parity, swapped, winners, slots };
  const std::array<int, slots> first{0, 0, 0, 0, 99, -99, -1, 0, 0, 1000, 0};
  Builder b;
  const Field in = b.input({THC_INT32, 2}), out = b.output({THC_INT32, 2, {+slots}});
  const Field total = b.output({THC_FLOAT32, 0}), highest = b.output({THC_UINT32, 1});
  b.global_threads({in});
  const Array tile = b.array(THC_INT32, {+slots}, shared_counter);
  const Place lock = b.variable(THC_UINT32, shared_counter);
  const Value thread = b.local_row() * b.local_columns() + b.local_column();
  const Array initial =
      b.constant_array(THC_INT32, {+slots}, std::vector(first.begin(), first.end()));
  b.if_(thread < +slots, [&] { tile(thread) = initial(thread); });
  b.if_(thread == 0, [&] { lock.pointer() = 5; });
  b.sync_local();

  const Value x = in.read();
  const auto at = [&](int slot) { return tile(slot).pointer(); };
  call("atomic_inc", {at(size)});
  call("atomic_add", {at(sum), x});
  call("atomic_sub", {at(minus), x});
  call("atomic_dec", {at(down)});
  call("atomic_min", {at(least), x});
  call("atomic_max", {at(most), x});
  call("atomic_and", {at(all), x | 0x70});
  call("atomic_or", {at(any), x & 0x1c7});
  call("atomic_xor", {at(parity), x * thread});
  const Value was_first = call("atomic_xchg", {at(swapped), 7}) == 1000;
  const Value won = call("atomic_cmpxchg", {lock.pointer(), 5, thread + 6}) == 5;
  call("atomic_add", {at(winners), was_first + 10 * won});
  call("atomic_add", {total.at().pointer(), x.convert(THC_FLOAT32)});
  call("atomic_max", {highest.at({0}).pointer(), x});
  b.sync_local();
  b.if_(thread < +slots, [&] {
    const Place cell = out.element_at(thread, {b.group_row(), b.group_column()});
    cell = tile(thread).pointer();
    cell += 1;
  });

  const Shape grid{37, 50}, tiles{3, 4};
  const auto xs = small_numbers<int>(points_in(grid));
  const Ints result = Ints::blank(tiles, slots);
  const Floats grand_total({}, {0});
  const Values<std::uint32_t> unsigned_highest({1}, {0});
  b.finish().launch({{Ints(grid, xs)}, {result, grand_total, unsigned_highest}});

  std::vector<int> wanted(points_in(tiles) * slots);
  for (int group = 0; group < 12; ++group) {
    std::array<int, slots> v = first;
    for (int t = 0; t < 256; ++t) {
      const int value = entry(xs, grid, group / 4 * 16 + t / 16, group % 4 * 16 + t % 16);
      v = {256,
           v[sum] + value,
           v[minus] - value,
           -256,
           std::min(v[least], value),
           std::max(v[most], value),
           v[all] & (value | 0x70),
           v[any] | (value & 0x1c7),
           v[parity] ^ (value * t),
           7,
           11};
    }
    for (int slot = 0; slot < slots; ++slot) wanted[slot * 12 + group] = v[slot] + 1;
  }
  CHECK_HOLDS(result, wanted);
  CHECK_HOLDS(grand_total, {static_cast<float>(std::accumulate(xs.begin(), xs.end(), 0))});
  CHECK_HOLDS(unsigned_highest, {0xffffffff});
}

TEST_CASE("reduce", "[kernel]") {
  Builder b;
  const Field in = b.input({THC_FLOAT32, 1}), out = b.output({THC_FLOAT32, 1});
  b.global_threads({in.extent(THC_AXIS_COLUMN)});
  b.local_threads(1, 128);
  const Array partial = b.array(in, THC_FIELD_PART_TENSOR, {b.local_columns()}, THC_VARIABLE_LOCAL);
  const Value me = b.local_column();
  partial(me) = in.read({b.column()});
  const Place stride = b.variable_from(b.local_columns() / 2);
  b.for_([&] { return stride > 0; }, [&] { stride >>= 1; },
         [&] {
           b.sync_local();
           b.if_(me < stride, [&] { partial(me) += partial(me + stride); });
         });
  b.if_(me == 0, [&] { out.write(partial(0), {b.group_column()}); });
  const Kernel kernel = b.finish();

  for (const std::int64_t count : {1, 129, 10007}) {
    const auto xs = small_numbers(static_cast<std::size_t>(count));
    const Floats sums = Floats::blank({(count + 127) / 128}), total = Floats::blank({1});
    kernel.launch({{Floats({count}, xs)}, {sums}});
    kernel.launch({{sums}, {total}});
    CHECK_HOLDS(total, {std::accumulate(xs.begin(), xs.end(), 0.0F)});
  }
}

TEST_CASE("histogram", "[kernel]") {
  Builder b;
  const Field in = b.input({THC_UINT8, 1}), out = b.output(FieldType(THC_UINT32, 1).fixed(256));
  b.global_threads({in});
  b.local_threads(16, 16);
  const Array bins = b.array(THC_UINT32, {out.extent(THC_AXIS_COLUMN)}, shared_counter);
  const Value me = b.local_column();
  bins(me) = 0;
  b.sync_local();
  b.if_(b.column() < b.columns(), [&] { call("atomic_inc", {bins(in.read()).pointer()}); });
  b.sync_local();
  call("atomic_add", {out.at({me}).pointer(), bins(me)});

  constexpr std::size_t count = 20011;
  const auto bytes =
      tabulate<std::uint8_t>(count, [](auto i) { return i % 3 == 0 ? 200 : i * i / 7; });
  std::vector<std::uint32_t> wanted(256);
  const Values<std::uint32_t> result({256}, wanted);
  for (const std::uint8_t byte : bytes) ++wanted[byte];
  b.finish().launch({{Values<std::uint8_t>({count}, bytes)}, {result}});
  CHECK_HOLDS(result, wanted);
}

TEST_CASE("tiles", "[kernel]") {
  const FieldType matrix(THC_FLOAT32, 2);
  const Shape left_grid{37, 53}, right_grid{53, 29};
  const auto left = small_numbers(points_in(left_grid), 1);
  const auto right = small_numbers(points_in(right_grid), 2);
  Builder b;
  const Value row = b.local_row(), column = b.local_column(), side = b.local_rows();

  SECTION("transpose") {
    const Field in = b.input(matrix), out = b.output(matrix);
    b.global_threads({in});
    const Array tile = b.array(THC_FLOAT32, {side, b.local_columns() + 1}, THC_VARIABLE_LOCAL);
    tile(row, column) = in.read();
    b.sync_local();
    out.write(tile(column, row), {b.group_column() * side + row, b.group_row() * side + column});

    const Floats result = Floats::blank({53, 37});
    b.finish().launch({{Floats(left_grid, left)}, {result}});
    CHECK_HOLDS(result, matrix_of<float>({53, 37}, [&](auto r, auto c) {
                  return entry(left, left_grid, c, r);
                }));
  }

  SECTION("matmul") {
    const Field x = b.input(matrix), y = b.input(matrix), out = b.output(matrix);
    const Place sum = b.variable(THC_FLOAT32);
    b.for_range(0, (x.extent(THC_AXIS_COLUMN) + side - 1) / side, [&](const Value& step) {
      const Array xs = b.array(THC_FLOAT32, {side, side}, THC_VARIABLE_LOCAL);
      const Array ys = b.array(THC_FLOAT32, {side, side}, THC_VARIABLE_LOCAL);
      xs(row, column) = x.read({b.row(), step * side + column});
      ys(row, column) = y.read({step * side + row, b.column()});
      b.sync_local();
      b.for_range(0, side, [&](const Value& k) { sum += xs(row, k) * ys(k, column); });
      b.sync_local();
    });
    out.write(sum);

    const Floats result = Floats::blank({37, 29});
    b.finish().launch({{Floats(left_grid, left), Floats(right_grid, right)}, {result}});
    CHECK_HOLDS(result, matrix_of<float>({37, 29}, [&](auto r, auto c) {
                  float dot = 0;
                  for (int k = 0; k < 53; ++k) {
                    dot += entry(left, left_grid, r, k) * entry(right, right_grid, k, c);
                  }
                  return dot;
                }));
  }
}

TEST_CASE("stencil", "[kernel]") {
  const auto taps = small_numbers(15, 9);
  Builder b;
  const Field in = b.input({THC_FLOAT32, 2}), out = b.output({THC_FLOAT32, 2});
  const Array filter = b.constant_array(THC_FLOAT32, {3, 5}, taps);
  const Value height = b.local_rows() + 2, width = b.local_columns() + 4;
  const Array halo = b.array(THC_FLOAT32, {height, width}, THC_VARIABLE_LOCAL);
  const Value top = b.row() - b.local_row() - 1, left = b.column() - b.local_column() - 2;
  const Place i = b.variable_from(b.local_row() * b.local_columns() + b.local_column());
  b.for_([&] { return i < height * width; }, [&] { i += b.local_rows() * b.local_columns(); },
         [&] {
           halo(i / width, i % width) = in.read({top + i / width, left + i % width});
         });
  b.sync_local();
  const Place sum = b.variable(THC_FLOAT32);
  b.for_range(0, 3, [&](const Value& r) {
    b.for_range(0, 5, [&](const Value& c) {
      sum += filter(r, c) * halo(b.local_row() + r, b.local_column() + c);
    });
  });
  out.write(sum);
  const Kernel kernel = b.finish();

  for (const Shape& grid : {Shape{45, 50}, Shape{1, 3}}) {
    const auto xs = small_numbers(points_in(grid));
    const Floats result = Floats::blank(grid);
    kernel.launch({{Floats(grid, xs)}, {result}});
    CHECK_HOLDS(result, matrix_of<float>(grid, [&](auto r, auto c) {
                  float filtered = 0;
                  for (int t = 0; t < 15; ++t) {
                    filtered += taps[t] * entry(xs, grid, r + t / 5 - 1, c + t % 5 - 2);
                  }
                  return filtered;
                }));
  }
}
