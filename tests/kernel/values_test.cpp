// What a value means: when it is taken, how often it is computed, and in what precision.
#include <cmath>

#include "kernel/fields.hpp"

using namespace libthc;
using namespace thc::test;

namespace {

std::size_t occurrences(const std::string& text, const std::string& word) {
  std::size_t count = 0;
  for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) ++count;
  return count;
}

// One thread writes each value that it is given.
template <class T>
class Results {
 public:
  void expect(const Value& value, T wanted) {
    out_.write(value, {static_cast<int>(wanted_.size())});
    wanted_.push_back(wanted);
  }

  void check(const Parameters& parameters = {}) {
    b.global_threads({});
    const auto found = Values<T>::blank({std::ssize(wanted_)});
    b.finish().launch({{}, {found}, parameters});
    CHECK_HOLDS(found, wanted_);
  }

  Builder b;

 private:
  Field out_ = b.output({kind_of<T>(), 1});
  std::vector<T> wanted_;
};

// `step` applied `count` times to an input, without the second copy that packs would bring.
template <class Step>
Kernel iterated(int count, const Step& step) {
  Builder b;
  Value x = b.input({THC_FLOAT32, 1}).read({b.column()});
  for (int i = 0; i < count; ++i) x = step(x);
  b.output({THC_FLOAT32, 1}).write(x);
  return b.finish();
}

template <class Body>
bool checks_indices(const Body& body) {
  Builder b;
  const Field out = b.output({THC_INT32, 1});
  const Array table = b.array(THC_INT32, {256});
  body(b, [&](const Value& index) { out.write(table(index)); });
  return occurrences(b.finish().source(THC_LANGUAGE_CUDA_CPP), "fault") != 0;
}

}  // namespace

TEST_CASE("A value keeps what it had where it was made", "[kernel]") {
  Results<int> r;
  Builder& b = r.b;
  const Place first = b.variable_from(0), second = b.variable_from(1);
  b.for_range(0, 10, [&](const Value&) {
    const Value sum = first + second;
    first = second;
    second = sum;
  });
  r.expect(first, 55);

  const Place v = b.variable_from(3);
  const Value before = v, twice = v * 2;
  const Place total = b.variable(THC_INT32);
  b.while_([&] { return v < before + 4; },
           [&] {
             total += twice;
             v += 1;
           });
  r.expect(total, 24);
  r.expect(before, 3);

  const Array pair = b.array(THC_INT32, {2});
  const Place i = b.variable(THC_INT32), head = pair(i);
  i = 1;
  head = 7;
  const Value held = head;
  head = 8;
  r.expect(held * 100 + pair(0) * 10 + pair(1), 780);

  b.if_(v < 0, [&] { v = 0; }).else_if(v == 7, [&] { v = -v; }).else_([&] { v = 1; });
  r.expect(v, -7);

  // A step that shares a term takes several statements.
  const auto step = [&] {
    const Value next = i + 1;
    i = next * next;
  };
  b.for_([&] { return i < 100; }, step, [&] { b.continue_(); });
  r.expect(i, 676);
  r.check();
}

TEST_CASE("A value of local memory is not taken again after a barrier", "[kernel]") {
  Builder b;
  b.local_threads(1, 4);
  const Array tile = b.array(THC_INT32, {4}, THC_VARIABLE_LOCAL);
  const Value me = b.local_column();
  tile(me) = me + 1;
  b.sync_local();
  const Value mirrored = tile(3 - me) * 10;
  b.sync_local();
  tile(me) = 0;
  b.sync_local();
  b.output({THC_INT32, 1}).write(mirrored);
  const Ints result = Ints::blank({4});
  b.finish().launch({{}, {result}});
  CHECK_HOLDS(result, {40, 30, 20, 10});
}

TEST_CASE("A shared value is computed once, and the source grows with the program", "[kernel]") {
  const Kernel sines = iterated(8, [](const Value& x) { return call("sin", {x}) * x; });
  CHECK(occurrences(sines.source(THC_LANGUAGE_CUDA_CPP), "sinf(") == 8);

  const Floats out = Floats::blank({2});
  iterated(100, [](const Value& x) { return x * x; }).launch({{Floats({2}, {-1, 0.5F})}, {out}});
  CHECK_HOLDS(out, {1, 0});
  iterated(300, [](const Value& x) { return x + 1; }).launch({{Floats({2}, {-1, 0.5F})}, {out}});
  CHECK_HOLDS(out, {299, 300.5F});
}

TEST_CASE("A chain of 100,000 operations overflows no stack", "[kernel][slow]") {
  constexpr int count = 100000;
  const Kernel kernel = iterated(count, [](const Value& x) { return x + 1.0F; });
  CHECK(kernel.source(THC_LANGUAGE_OPENCL_C).size() < 10 * count);
  thc_device* host = get_device(0, THC_BACKEND_HOST);
  const OwnedStorage in = storage_of(THC_FLOAT32, std::vector{5.0F}, host);
  const OwnedStorage out = new_storage(THC_FLOAT32, 1, host);
  kernel.launch({{{in, {1}}}, {{out, {1}}}});
  CHECK(contents<float>(out) == std::vector{count + 5.0F});
}

TEST_CASE("An untyped literal is exact until it meets a floating value or a destination",
          "[kernel]") {
  Results<double> r;
  Builder& b = r.b;
  const Value seconds = b.parameter(THC_INT64), three = b.parameter(THC_INT32);
  const Value wide = b.parameter(THC_FLOAT64), single = b.parameter(THC_FLOAT32);
  const Value zero = (three - 3).convert(THC_FLOAT16), small = (single / 5000).convert(THC_FLOAT16);
  r.expect(seconds / 60.0, 1700000001 / 60.0);
  r.expect(wide * b.call("sqrt", {2.0}), 5 * std::sqrt(2.0));
  r.expect(wide + three * 0.1, 5 + 3 * 0.1);
  r.expect(single + three * 0.1, 5 + 3 * 0.1F);
  r.expect((three * 0.1).convert(THC_FLOAT32), 3 * 0.1F);
  r.expect(call("where", {three > 0, 0.1, 0.2}), 0.1);
  r.expect((seconds - 1700000000.0) * single, 5);
  r.expect(seconds.convert(THC_INT32) > 1700000000.5, 1);
  r.expect((seconds.convert(THC_INT32) * 1.0).convert(THC_INT32), 1700000001);
  r.expect(zero / (zero + 1e-12), 0);
  r.expect((small * 100000.0).convert(THC_FLOAT16), 100.0625);
  r.expect((small * 100000).convert(THC_FLOAT16), 100.0625);
  r.expect(single * 1e60 / 1e60, 5 * 1e60 / 1e60);
  r.expect(1 << (seconds - 1699999961), 0x1p40);
  r.check({std::int64_t{1700000001}, 3, 5.0, 5.0F});
}

TEST_CASE("Untyped literals bring no doubles into a kernel of floats", "[kernel]") {
  Builder b;
  const Value x = b.input({THC_FLOAT32, 1}).read();
  b.output({THC_FLOAT32, 1}).write(x * b.call("sqrt", {2.0}) + b.column() * 0.1);
  b.output({THC_BFLOAT16, 1}).write(0.1);
  b.output({THC_BOOL, 1}).write(b.column() > 0.5);
  CHECK(occurrences(b.finish().source(THC_LANGUAGE_OPENCL_C), "double") == 0);
}

TEST_CASE("Private and local arrays start as zeros", "[kernel]") {
  Builder b;
  b.local_threads(1, 8);
  const Value where = b.input({THC_INT32, 1}).read() & 15;
  const Array shared = b.array({THC_INT32, 2}, {16}, THC_VARIABLE_LOCAL);
  const Place total = b.variable_from(shared(where)["y"]);
  b.sync_local();
  shared(b.local_column() * 2) = 7;
  b.for_range(0, 2, [&](const Value&) {
    const Array own = b.array({THC_INT32, 3}, {2, 16});
    total += own(1, where)["z"];
    own(1, where) = 5;
  });
  b.output({THC_INT32, 1}).write(total);
  const Ints result = Ints::blank({200});
  b.finish().launch({{Ints({200}, small_numbers<int>(200))}, {result}});
  CHECK_HOLDS(result, std::vector<int>(200));
}

TEST_CASE("A device checks an array's index unless it is surely in range", "[kernel]") {
  const auto any = [](Builder& b) { return b.parameter(THC_INT32); };
  CHECK_FALSE(checks_indices([&](Builder& b, auto use) { use(any(b) & 255); }));
  CHECK_FALSE(checks_indices([&](Builder& b, auto use) { use(call("clamp", {any(b), 0, 255})); }));
  CHECK_FALSE(checks_indices([](Builder& b, auto use) { use(b.parameter(THC_UINT8)); }));
  CHECK_FALSE(checks_indices([](Builder& b, auto use) { use(255 - b.local_column()); }));
  CHECK_FALSE(checks_indices([](Builder& b, auto use) { use(b.column() % 256); }));
  CHECK_FALSE(checks_indices([](Builder& b, auto use) { b.for_range(0, 256, use); }));

  CHECK(checks_indices([&](Builder& b, auto use) { use(any(b) % 256); }));
  CHECK(checks_indices([](Builder& b, auto use) { use(b.parameter(THC_INT8)); }));
  CHECK(checks_indices([](Builder& b, auto use) { use(b.local_column() + 1); }));
  CHECK(checks_indices([](Builder& b, auto use) { use(b.column() * 2 % 256); }));
  CHECK(checks_indices([](Builder& b, auto use) { b.for_range(0, 257, use); }));
  CHECK(checks_indices([](Builder& b, auto use) { b.for_range(-1, 256, use); }));
  CHECK(checks_indices([](Builder& b, auto use) {
    const Place i = b.variable(THC_INT32);
    b.for_([&] { return i < 256; }, [&] { i += 1; },
           [&] {
             i += 1;
             use(i);
           });
  }));
}
