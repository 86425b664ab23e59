// The acceptance programs on variables and control flow.
#include <array>
#include <cmath>
#include <future>

#include "kernel/fields.hpp"
#include "support/child_process.hpp"

using namespace libthc;
using namespace thc::test;

TEST_CASE("scratch", "[kernel]") {
  const FieldType small(THC_FLOAT32, 1, {3}), big(THC_FLOAT32, 1, {6});
  Builder b;
  const Field x = b.input(small), y = b.input(big), out = b.output(small);
  const Array line = b.array(y, THC_FIELD_PART_ELEMENT, {6});
  const Array plane = b.array(x, THC_FIELD_PART_TENSOR, {2, 3});
  const Array cube = b.array(out, THC_FIELD_PART_TENSOR, {3, b.literal(4) / 2, 2});
  const Place total = b.variable(out, THC_FIELD_PART_TENSOR);
  const Place weight = b.variable(x, THC_FIELD_PART_ELEMENT, THC_VARIABLE_VOLATILE);
  b.for_range(0, 6, [&](const Value& i) { line(i) = y.read_element(i); });
  b.for_range(0, 6, [&](const Value& i) { plane(i / 3, i % 3) = x.read() * line(i); });
  b.for_range(0, 6, [&](const Value& i) { cube(i % 3, i / 3, 1) = plane(i / 3, i % 3); });
  b.for_range(0, 6, [&](const Value& i) {
    weight += 1;
    total += cube(i % 3, i / 3, 1).pointer() * weight.pointer();
  });
  out.write(total);

  constexpr std::size_t points = 261;
  const auto xs = small_numbers(points * 3, 1), ys = small_numbers(points * 6, 2);
  const Floats result = Floats::blank({points}, 3);
  b.finish().launch({{Floats({points}, xs), Floats({points}, ys)}, {result}});
  CHECK_HOLDS(result, tabulate<float>(xs.size(), [&](auto i) {
                float sum = 0;
                for (std::size_t e = 0; e < 6; ++e) {
                  sum += xs[i] * ys[e * points + i % points] * static_cast<float>(e + 1);
                }
                return sum;
              }));
}

TEST_CASE("clip", "[kernel]") {
  Builder b;
  const Field in = b.input({THC_FLOAT32, 1}), ceiling = b.input({THC_FLOAT32, 0});
  const Field out = b.output({THC_FLOAT32, 1}), tests = b.output({THC_INT32, 0});
  const Value floor = b.parameter(THC_FLOAT32);
  const Place x = b.variable_from(in.read());
  b.if_(x < 0, [&] { x = -x; });
  // An elseif's atomic runs only if its condition is reached.
  const auto is_high = [&] {
    call("atomic_inc", {tests.at().pointer()});
    return x > ceiling.read();
  };
  b.if_(x < floor, [&] { out.write(floor); })
      .else_if(is_high, [&] { out.write(ceiling.read()); })
      .else_if(x - 7, [&] { out.write(x); })
      .else_([&] { out.write(-7); });

  const auto xs = small_numbers(777);
  const Floats result = Floats::blank({777});
  const Ints reached({}, {0});
  b.finish().launch({{Floats({777}, xs), Floats({}, {11})}, {result, reached}, {3.0F}});
  CHECK_HOLDS(result, tabulate<float>(xs.size(), [&](auto i) {
                return std::fabs(xs[i]) == 7 ? -7 : std::clamp(std::fabs(xs[i]), 3.0F, 11.0F);
              }));
  const auto not_low =
      std::count_if(xs.begin(), xs.end(), [](float v) { return std::fabs(v) >= 3; });
  CHECK_HOLDS(reached, {static_cast<int>(not_low)});
}

namespace {

// The same text serves the kernel and its reference.
template <class Integer, class Other>
void mix_bits(Integer& bits, const Other& x) {
  bits += 1000;
  bits -= x;
  bits *= 37;
  bits /= 3;
  bits %= 4099;
  bits <<= 5;
  bits |= 21;
  bits ^= x;
  bits &= 0xffff;
  bits >>= 2;
}

}  // namespace

TEST_CASE("iterate", "[kernel]") {
  Builder b;
  const Field in = b.input({THC_INT32, 1}), out = b.output({THC_INT32, 1, {4}});
  const Value x = in.read();
  const Place power = b.variable_from(1);
  b.for_range(0, 4, [&](const Value&) { power *= x; });

  const Place stepped = b.variable_from(x);
  b.while_([&] { return stepped <= 10; }, [&] { stepped += 3; });

  // Sums the odd inputs from here to the first 0. Its condition and its step both read.
  const Place at = b.variable_from(b.column()), odd = b.variable(THC_INT32);
  b.for_([&] { return in.read({at}); }, [&] { at += 1 + (in.read({at}) > 12); },
         [&] {
           const Place fresh = b.variable(THC_INT32);
           fresh += in.read({at});
           b.if_(fresh == -15, [&] { b.break_(); });
           b.if_(fresh % 2 == 0, [&] { b.continue_(); });
           b.block([&] { odd += fresh; });
         });

  const Place bits = b.variable(THC_INT32);
  mix_bits(bits, x);
  out.write(b.vector({THC_INT32, 4}, {power, stepped, odd, bits}));

  constexpr std::size_t count = 515;
  const auto xs = small_numbers<int>(count);
  std::vector<int> wanted(4 * count);
  for (std::size_t i = 0; i < count; ++i) {
    wanted[i] = xs[i] * xs[i] * xs[i] * xs[i];
    wanted[count + i] = xs[i] > 10 ? xs[i] : xs[i] + (13 - xs[i]) / 3 * 3;
    for (std::size_t j = i; j < count && xs[j] != 0 && xs[j] != -15; j += xs[j] > 12 ? 2 : 1) {
      if (xs[j] % 2 != 0) wanted[2 * count + i] += xs[j];
    }
    mix_bits(wanted[3 * count + i], xs[i]);
  }
  const Ints result = Ints::blank({count}, 4);
  b.finish().launch({{Ints({count}, xs)}, {result}});
  CHECK_HOLDS(result, wanted);
}

TEST_CASE("Break and continue in the element loop mean the same in both modes", "[kernel]") {
  for (const int threads_per_point : {0, 5}) {
    Builder b;
    const Field out = b.output({THC_INT32, 1, {5}});
    b.for_each_element(5, [&](const Value& e) {
      b.if_(e == 1, [&] { b.continue_(); });
      b.if_(e == 4, [&] { b.break_(); });
      out.write_element(e * 10 + b.tensor_elements(), e);
    });
    b.global_threads({1}, threads_per_point);
    const Ints result = Ints::blank({1}, 5);
    b.finish().launch({{}, {result}});
    CHECK_HOLDS(result, {5, 99, 25, 35, 99});
  }
}

TEST_CASE("concurrent", "[kernel]") {
  struct Built {
    std::string source;
    std::string difference;
  };
  const auto build_and_run = [](unsigned seed) {
    Builder b;
    const Field in = b.input({THC_FLOAT32, 1}), out = b.output({THC_FLOAT32, 1});
    // Nodes that nothing uses leave no trace.
    for (unsigned i = 0; i < seed; ++i) b.literal(i) + 1;
    const Place sum = b.variable(THC_FLOAT32);
    b.for_range(0, 3, [&](const Value& i) { sum += in.read() * i; });
    out.write(sum);
    const Kernel kernel = b.finish();

    const Shape grid{300 + seed};
    const auto xs = small_numbers(points_in(grid), seed);
    const Floats result = Floats::blank(grid);
    kernel.launch({{Floats(grid, xs)}, {result}});
    const auto wanted = tabulate<float>(xs.size(), [&](auto i) { return 3 * xs[i]; });
    return Built{kernel.source(THC_LANGUAGE_OPENCL_C) + kernel.source(THC_LANGUAGE_CUDA_CPP),
                 difference(result.get(), wanted)};
  };

  std::array<std::future<Built>, 10> threads;
  unsigned seed = 0;
  for (auto& thread : threads) thread = std::async(std::launch::async, build_and_run, ++seed);
  const Built alone = build_and_run(0);
  for (auto& thread : threads) {
    const Built built = thread.get();
    CHECK(built.difference == "");
    CHECK(built.source == alone.source);
  }
}

TEST_CASE("Whole packs are stored only if every branch writes", "[kernel]") {
  const bool has_else = GENERATE(true, false);
  Builder b;
  const Value x = b.input({THC_INT32, 1}).read();
  const Field out = b.output({THC_INT32, 1});
  b.block([&] {
    b.if_(x < -5, [&] { out.write(-1); }).else_if(x > 5, [&] { out.write(1); });
    if (has_else) b.else_([&] { out.write(0); });
  });
  const Kernel kernel = b.finish();
  CHECK((kernel.source(THC_LANGUAGE_CUDA_CPP).find("packs") != std::string::npos) == has_else);

  constexpr int points = 1003;
  const std::vector<std::int32_t> given = small_numbers<std::int32_t>(points);
  const Ints result = Ints::blank({points});
  kernel.launch({{Ints({points}, given)}, {result}});
  CHECK_HOLDS(result, tabulate<std::int32_t>(points, [&](std::size_t i) {
                if (std::abs(given[i]) > 5) return given[i] < 0 ? -1 : 1;
                return has_else ? 0 : Ints::unwritten;
              }));
}

TEST_CASE("a process that prepares a kernel with a debug command", "[.]") {
  Builder b;
  b.debug();
  b.output({THC_INT32, 0}).write(424242);
  b.finish().prepare(get_device());
}

TEST_CASE("The debug command prints the source that is compiled", "[kernel]") {
  const ChildResult child = run_child_test("a process that prepares a kernel with a debug command");
  CHECK_CHILD(child);
  CHECK(child.printed("424242") == (info_of(get_device()).backend != THC_BACKEND_HOST));
}
