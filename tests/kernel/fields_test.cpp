// The acceptance programs on fields: their layouts, and the ways to read and write them.
#include "kernel/fields.hpp"

#include <array>
#include <cmath>
#include <complex>

using namespace libthc;
using namespace thc::test;

TEST_CASE("average", "[kernel]") {
  const std::vector<FieldType> types{{THC_FLOAT32, 2},
                                     {THC_FLOAT32, 2, {3}},
                                     {THC_FLOAT32, 2, {2, 2}},
                                     {THC_FLOAT32, 2, {11}},
                                     FieldType(THC_FLOAT32, 2, {7, 7}).interleaved()};
  for (const FieldType& type : types) {
    const int elements = std::max(type.shape[0], 1) * std::max(type.shape[1], 1);
    CAPTURE(elements);
    Builder b;
    const Field x = b.input(type), y = b.input(type), out = b.output(type);
    if (elements <= 4) {
      out.write((x.read() + y.read()) / 2);
    } else {
      b.for_each_element(elements, [&](const Value& e) {
        out.write_element((x.read_element(e) + y.read_element(e)) / 2, e);
      });
    }
    const Kernel kernel = b.finish();
    for (const Shape& grid : {Shape{19, 35}, Shape{1, 1}, Shape{0, 7}}) {
      const std::size_t count = points_in(grid) * elements;
      const auto xs = small_numbers(count, 1), ys = small_numbers(count, 2);
      const Floats result = Floats::blank(grid, elements);
      kernel.launch({{Floats(grid, xs), Floats(grid, ys)}, {result}});
      CHECK_HOLDS(result, tabulate<float>(count, [&](auto i) { return (xs[i] + ys[i]) / 2; }));
    }
  }
}

TEST_CASE("scale", "[kernel]") {
  for (const Shape& grid : {Shape{}, Shape{301}, Shape{17, 33}, Shape{3, 17, 18}}) {
    CAPTURE(grid);
    const FieldType type(THC_FLOAT32, static_cast<int>(grid.size()));
    Builder b;
    const Field x = b.input(type), factor = b.input({THC_FLOAT32, 0}), weight = b.input(type);
    b.output(type).write(x.read() * factor.read() * weight.read());

    // The weights have one column, which broadcasts.
    Shape narrow = grid;
    if (!narrow.empty()) narrow.back() = 1;
    const auto xs = small_numbers(points_in(grid)), weights = small_numbers(points_in(narrow), 3);
    const std::size_t columns = xs.size() / weights.size();
    const Floats in_place(grid, xs);
    b.finish().launch({{in_place, Floats({}, {2.5F}), Floats(narrow, weights)}, {in_place}});
    CHECK_HOLDS(in_place, tabulate<float>(xs.size(), [&](auto i) {
                  return xs[i] * 2.5F * weights[i / columns];
                }));
  }
}

TEST_CASE("Inputs broadcast along any axes, in rows of any length", "[kernel]") {
  using Bytes = Values<std::uint8_t>;
  Builder b;
  const Value x = b.input({THC_FLOAT32, 3}).read(), y = b.input({THC_UINT8, 3}).read();
  const Value line = b.input({THC_FLOAT32, 1}).read();
  b.output({THC_FLOAT32, 3}).write(x * 100 + y + line);
  const Kernel kernel = b.finish();

  for (const std::int64_t columns : {24, 7}) {
    for (const unsigned spread : {1U, 2U, 3U, 4U, 5U, 6U, 7U}) {
      CAPTURE(columns, spread);
      const Shape grid{3, 21, columns};
      Shape small = grid;
      for (unsigned axis = 0; axis < 3; ++axis) small[axis] = spread >> axis & 1U ? 1 : grid[axis];
      const auto xs = small_numbers(points_in(grid)), terms = small_numbers(columns, 2);
      const auto ys = small_numbers<std::uint8_t>(points_in(small), 3);
      const Floats result = Floats::blank(grid);
      kernel.launch({{Floats(grid, xs), Bytes(small, ys), Floats({columns}, terms)}, {result}});
      CHECK_HOLDS(result, tabulate<float>(xs.size(), [&](auto i) {
                    const auto row =
                        i / columns / 21 % small[0] * small[1] + i / columns % small[1];
                    return xs[i] * 100 + ys[row * small[2] + i % small[2]] + terms[i % columns];
                  }));
    }
  }
}

TEST_CASE("A write rounds to bfloat16 once, as a copy does", "[kernel]") {
  using Bits = Values<std::uint16_t>;
  Builder b;
  b.output({THC_BFLOAT16, 1}).write(b.input({THC_FLOAT64, 1}).read());
  b.output({THC_BFLOAT16, 1}).write(b.input({THC_INT32, 1}).read());
  b.output({THC_BFLOAT16, 1}).write(1 + 0x1p-8 + 0x1p-30);
  const Shape grid{5};
  const Values<double> reals(
      grid, {1 + 0x1p-8 + 0x1p-30, -1 - 0x3p-8 + 0x1p-30, 1 + 0x1p-8, 1e300, -1e-300});
  const Ints integers(grid, {0x40400001, -0x40bfffff, 0x40400000, INT32_MAX, INT32_MIN});
  const auto blank = [&] { return Bits::blank(grid, 1, THC_BFLOAT16); };
  const Bits first = blank(), second = blank(), third = blank();
  b.finish().launch({{reals, integers}, {first, second, third}});
  CHECK_HOLDS(first, {0x3f81, 0xbf81, 0x3f80, 0x7f80, 0x8000});
  CHECK_HOLDS(second, {0x4e81, 0xce81, 0x4e80, 0x4f00, 0xcf00});
  CHECK_HOLDS(third, std::vector<std::uint16_t>(5, 0x3f81));
}

TEST_CASE("transpose", "[kernel]") {
  constexpr std::size_t rows = 5, columns = 7, points = rows * columns;
  const auto source_of = [](std::size_t point) { return point % rows * columns + point / rows; };
  const auto transposer = [](const FieldType& type, int big_elements) {
    Builder b;
    const Field in = b.input(type), out = b.output(type);
    b.global_threads({in});
    const Operands swapped{b.column(), b.row()};
    if (big_elements == 0) {
      out.write(in.read(), swapped);
    } else {
      b.for_each_element(
          big_elements, [&](const Value& e) { out.write_element(in.read_element(e), e, swapped); });
    }
    return b.finish();
  };

  for (const int elements : {3, 6}) {
    const auto values = small_numbers(points * elements);
    const Floats result = Floats::blank({columns, rows}, elements);
    transposer({THC_FLOAT32, 2, {elements}}, elements > 4 ? elements : 0)
        .launch({{Floats({rows, columns}, values)}, {result}});
    CHECK_HOLDS(result, tabulate<float>(values.size(), [&](auto i) {
                  return values[i / points * points + source_of(i % points)];
                }));
  }

  using Bytes = Values<std::uint8_t>;
  const auto pixels = tabulate<std::uint8_t>(points * 4, [](auto i) { return i * 37 + 5; });
  const Bytes picture = Bytes::blank({columns, rows}, 4);
  transposer(FieldType::colour(), 0).launch({{Bytes({rows, columns}, pixels)}, {picture}});
  CHECK_HOLDS(picture, tabulate<std::uint8_t>(pixels.size(), [&](auto i) {
                return i % 4 == 3 ? 255 : pixels[source_of(i / 4) * 4 + i % 4];
              }));
}

TEST_CASE("shuffle", "[kernel]") {
  constexpr std::int64_t count = 259;
  Builder b;
  std::vector<Value> lanes;
  std::vector<Field> outputs;
  for (int i = 0; i < 4; ++i) {
    lanes.push_back(b.input({THC_FLOAT32, 1}).read());
    outputs.push_back(b.output({THC_FLOAT32, 1}));
  }
  const Place packed = b.variable_from(b.vector({THC_FLOAT32, 4}, lanes)["wzyx"]);  // d c b a
  packed["xz"] = packed["zx"];                                                      // b c d a
  packed["yzw"]["zy"] += b.vector({THC_FLOAT32, 2}, {100, 200.0});
  const Value wide = b.vector({THC_FLOAT32, 8}, {packed["xx"], 0, packed, packed["y"]});
  const std::array picks{"s1", "s7", "s5", "s6"};
  for (std::size_t i = 0; i < 4; ++i) outputs[i].write(wide[picks[i]]);

  std::vector<Floats> fields;
  for (unsigned i = 0; i < 8; ++i) fields.emplace_back(Shape{count}, small_numbers(count, i));
  b.finish().launch({{fields.begin(), fields.begin() + 4}, {fields.begin() + 4, fields.end()}});
  const std::array<float, 4> added{0, 0, 200, 100};
  for (unsigned i = 0; i < 4; ++i) {
    const auto source = small_numbers(count, (i + 1) % 4);
    CHECK_HOLDS(fields[4 + i],
                tabulate<float>(count, [&](auto p) { return source[p] + added[i]; }));
  }
}

namespace {

enum class Mode { point, loop, element };

Kernel flipper(int elements, Mode mode) {
  const FieldType type(THC_FLOAT32, 2, {elements});
  Builder b;
  const Field in = b.input(type), out = b.output(type);
  if (mode == Mode::point) {
    const std::string reversed = std::string("wzyx").substr(4 - elements);
    out.write(in.read()[reversed.c_str()]);
    return b.finish();
  }
  if (mode == Mode::element) b.global_threads({out}, elements);
  b.for_each_element(elements, [&](const Value& e) {
    out.write_element(in.read_element(b.tensor_elements() - 1 - e), e);
  });
  return b.finish();
}

}  // namespace

TEST_CASE("flip", "[kernel]") {
  const Shape grid{18, 21};
  const std::size_t points = points_in(grid);
  const std::array modes{Mode::element, Mode::loop,    Mode::point, Mode::point,
                         Mode::loop,    Mode::element, Mode::loop};
  for (int elements = 1; elements <= 7; ++elements) {
    CAPTURE(elements);
    const auto values = small_numbers(points * elements);
    const Floats once = Floats::blank(grid, elements), twice = Floats::blank(grid, elements);
    const Kernel first = flipper(elements, modes.at(elements - 1));
    const Kernel second = elements == 3 ? flipper(elements, Mode::element) : first;
    first.launch({{Floats(grid, values)}, {once}});
    second.launch({{once}, {twice}});
    CHECK_HOLDS(once, tabulate<float>(values.size(), [&](auto i) {
                  return values[(elements - 1 - i / points) * points + i % points];
                }));
    CHECK_HOLDS(twice, values);
  }
}

TEST_CASE("iota", "[kernel]") {
  Builder b;
  const Field linear = b.output({THC_INT32, 3}), by_groups = b.output({THC_INT64, 3});
  linear.write((b.layer() * b.rows() + b.row()) * b.columns() + b.column());
  const auto rebuilt = [&](thc_axis axis) {
    return b.index(THC_INDEX_GROUP, axis, THC_INT64) * b.index(THC_INDEX_LOCAL_EXTENT, axis) +
           b.index(THC_INDEX_LOCAL_POSITION, axis);
  };
  by_groups.write((rebuilt(THC_AXIS_LAYER) * linear.extent(THC_AXIS_ROW) + rebuilt(THC_AXIS_ROW)) *
                      linear.extent(THC_AXIS_COLUMN, THC_INT64) +
                  rebuilt(THC_AXIS_COLUMN) - b.layers() + b.tensor_element() + b.tensor_elements());
  const Kernel kernel = b.finish();

  for (const Shape& grid : {Shape{3, 17, 35}, Shape{1, 1, 300}, Shape{5, 40, 1}}) {
    const Ints first = Ints::blank(grid);
    const auto second = Values<std::int64_t>::blank(grid);
    kernel.launch({{}, {first, second}});
    CHECK_HOLDS(first, tabulate<std::int32_t>(points_in(grid), [](auto i) { return i; }));
    CHECK_HOLDS(second,
                tabulate<std::int64_t>(points_in(grid), [&](auto i) { return i - grid[0] + 1; }));
  }
}

TEST_CASE("complex", "[kernel]") {
  constexpr std::size_t points = 270;
  const Shape grid{points};
  for (const std::size_t elements : {1, 3}) {
    CAPTURE(elements);
    const int tensor = static_cast<int>(elements);
    const FieldType real(THC_FLOAT32, 1, {tensor}), native = real.complex();
    Builder b;
    const Field x = b.input(native), y_real = b.input(real), y_imaginary = b.input(real);
    const Field sum = b.output(native), product = b.output(native.interleaved());
    const Field product_real = b.output(real);
    const auto times = [&](const Value& p, const Value& q) {
      const Value lanes = p * q;
      return b.vector({THC_FLOAT32, 2}, {lanes["x"] - lanes["y"], call("dot", {p, q["yx"]})});
    };
    if (elements == 1) {
      const Value y = b.vector({THC_FLOAT32, 2}, {y_real.read(), y_imaginary.read()});
      sum.write(x.read() + y);
      product.write(times(x.read(), y));
      product_real.write(times(x.read(), y)["x"]);
    } else {
      b.for_each_element(tensor, [&](const Value& e) {
        const Value p = x.read_element(e);
        const Value y = b.vector(p.type(), {y_real.read_element(e), y_imaginary.read_element(e)});
        sum.write_element(p + y, e);
        product.write_element(times(p, y), e);
        product_real.write_element(times(p, y)["x"], e);
      });
    }

    const std::size_t count = points * elements;
    const auto xs = small_numbers(2 * count, 1);
    const auto res = small_numbers(count, 2), ims = small_numbers(count, 3);
    const Floats sums = Floats::blank(grid, 2 * elements), reals = Floats::blank(grid, elements);
    const Floats products = Floats::blank(grid, 2 * elements);
    b.finish().launch(
        {{Floats(grid, xs), Floats(grid, res), Floats(grid, ims)}, {sums, products, reals}});

    const auto wanted = [&](std::size_t i) {
      return std::complex(xs[i], xs[count + i]) * std::complex(res[i], ims[i]);
    };
    CHECK_HOLDS(sums, tabulate<float>(2 * count, [&](auto i) {
                  return xs[i] + (i < count ? res[i] : ims[i - count]);
                }));
    CHECK_HOLDS(reals, tabulate<float>(count, [&](auto i) { return wanted(i).real(); }));
    CHECK_HOLDS(products, tabulate<float>(2 * count, [&](auto i) {
                  const std::complex value = wanted(i / 2 % elements * points + i / 2 / elements);
                  return i % 2 == 0 ? value.real() : value.imag();
                }));
  }
}

TEST_CASE("Outside a field, reads give zero and writes are dropped", "[kernel]") {
  Builder b;
  const Field in = b.input({THC_INT32, 1, {2}}), out = b.output({THC_INT32, 1, {2}});
  const Value index = b.parameter(THC_INT64), element = b.parameter(THC_INT32);
  b.global_threads({});
  out.write_element(in.read_element(element, {index}), 0, {0});
  out.write_element(7, element, {index});
  const Kernel kernel = b.finish();

  const Ints source({2}, {1, 2, 3, 4});
  const std::vector<std::pair<std::int64_t, int>> outside{
      {-1, 1}, {2, 0}, {1, -1}, {0, 2}, {std::int64_t{1} << 32, 0}};
  for (const auto& place : outside) {
    CAPTURE(place.first, place.second);
    const Ints result = Ints::blank({2}, 2);
    kernel.launch({{source}, {result}, {place.first, place.second}});
    CHECK_HOLDS(result, {0, 99, 99, 99});
  }
  const Ints result = Ints::blank({2}, 2);
  kernel.launch({{source}, {result}, {std::int64_t{1}, 1}});
  CHECK_HOLDS(result, {4, 99, 99, 7});
}

TEST_CASE("Fields of colour, bool and bfloat16 convert as they are read and written", "[kernel]") {
  Builder b;
  const Value x = b.input({THC_FLOAT32, 2}).read();
  const Value flag = b.input({THC_BOOL, 2}).read(), brain = b.input({THC_BFLOAT16, 2}).read();
  b.output(FieldType::colour()).write(b.vector({THC_FLOAT32, 4}, {x, -x, x / 2, 0}));
  b.output({THC_BOOL, 2}).write(x);
  b.output({THC_BFLOAT16, 2}).write(x);
  b.output({THC_FLOAT32, 2}).write(brain + flag);

  using Bytes = Values<std::uint8_t>;
  using Halves = Values<std::uint16_t>;
  const Shape grid{1, 5};
  const std::vector<float> xs{0, 0.2F, -256, 1.01171875F, NAN};
  const Bytes colours = Bytes::blank(grid, 4), flags = Bytes::blank(grid, 1, THC_BOOL);
  const Halves brains = Halves::blank(grid, 1, THC_BFLOAT16);
  const Floats sums = Floats::blank(grid);
  b.finish().launch({{Floats(grid, xs), Bytes(grid, {0, 1, 2, 255, 0}, THC_BOOL),
                      Halves(grid, {0x3f80, 0xc020, 0, 0x4380, 0x3e80}, THC_BFLOAT16)},
                     {colours, flags, brains, sums}});
  CHECK_HOLDS(colours,
              {0, 0, 0, 255, 51, 0, 26, 255, 0, 255, 0, 255, 255, 0, 129, 255, 0, 0, 0, 255});
  CHECK_HOLDS(flags, {0, 1, 1, 1, 1});
  const auto rounded = brains.get();
  for (std::size_t i = 0; i < 4; ++i) CHECK(rounded[i] == thc_bfloat16_from_float(xs[i]));
  // A conversion may turn a NaN into any NaN.
  CHECK(std::isnan(thc_bfloat16_to_float(rounded[4])));
  CHECK_HOLDS(sums, {1, -1.5F, 1, 257, 0.25F});
}
