#include "kernel/fields.hpp"

using namespace libthc;
using namespace thc::test;

namespace {

// A builder with something of everything.
struct Workshop {
  Builder b;
  Field in = b.input({THC_FLOAT32, 2});
  Field big = b.input({THC_FLOAT32, 2, {5}});
  Field colour = b.input(FieldType::colour());
  Field out = b.output({THC_FLOAT32, 2});
  Value real = b.parameter(THC_FLOAT32);
  Value whole = b.parameter(THC_INT32);
  Value floats = b.parameter({THC_FLOAT32, 3});
  Value ints = b.parameter({THC_INT32, 4});
  Array table = b.constant_array(THC_INT32, {2}, std::vector{1, 2});

  Place shared(Type type) {
    return b.variable(type, THC_VARIABLE_LOCAL | THC_VARIABLE_VOLATILE).pointer();
  }
  Place as_place(const Node& node) const { return {b.get(), node.id()}; }
  void loop(int elements) {
    b.for_each_element(elements, [this](const Value&) { b.pass(); });
  }
  void branch() {
    b.if_(whole, [this] { b.pass(); });
  }
};

template <class Action>
void check_refusal(const char* what, const Action& action, const char* wanted) {
  INFO(what);
  try {
    action();
    FAIL_CHECK("it was accepted");
  } catch (const Error& error) {
    INFO("the message is: " << error.what());
    CHECK(error.code() != THC_ERROR_COMPILE);
    CHECK(error.code() != THC_ERROR_INTERNAL);
    CHECK(std::string(error.what()).find(wanted) != std::string::npos);
  }
}

void check_misuse(const char* what, void (*action)(Workshop&, Builder&), const char* wanted) {
  const auto build = [action] {
    Workshop workshop;
    action(workshop, workshop.b);
    workshop.b.finish();
  };
  check_refusal(what, build, wanted);
}

// The statements see `w` and `b`, and the message must hold `wanted`.
#define REFUSED(wanted, ...) \
  check_misuse(              \
      #__VA_ARGS__,          \
      []([[maybe_unused]] Workshop& w, [[maybe_unused]] Builder& b) { __VA_ARGS__; }, wanted)

void misuse_types() {
  REFUSED("+ cannot take (float3, int4)", w.floats + w.ints);
  REFUSED("* cannot take (int4, float): the scalar outranks", w.ints * w.real);
  REFUSED("% cannot take (float, int)", w.real % w.whole);
  REFUSED("<< cannot take (int, int4)", w.whole << w.ints);
  REFUSED(">> cannot take (int, float)", w.whole >> w.real);
  REFUSED("sin cannot take (int)", call("sin", {w.whole}));
  REFUSED("clz cannot take (float)", call("clz", {w.real}));
  REFUSED("fma cannot take (float, float): it needs 3", call("fma", {w.real, w.real}));
  REFUSED("* cannot take (int): the number", call("*", {w.whole}));
  REFUSED("\"printf\" is not", call("printf", {w.whole}));
  REFUSED("convert_int4 cannot take (float3)", w.floats.convert({THC_INT32, 4}));
  REFUSED("as_double cannot take (float)", w.real.reinterpret(THC_FLOAT64));
  REFUSED("float4 cannot take (float3): the widths total 3",
          b.vector({THC_FLOAT32, 4}, {w.floats}));
  REFUSED("int4 cannot take (float3, int)", b.vector({THC_INT32, 4}, {w.floats, 1}));
  REFUSED("a width of 5", b.variable({THC_INT32, 5}));
  REFUSED("bool is a type for fields", b.variable(THC_BOOL));
  REFUSED("300 does not fit uchar", b.integer(THC_UINT8, 300));
  REFUSED("cannot be int", b.real(THC_INT32, 0.5));
  REFUSED("cannot store float3 in float", b.variable(THC_FLOAT32) = w.floats);
  REFUSED("cannot store int4 in float4", b.variable({THC_FLOAT32, 4}) = w.ints);
  REFUSED("write cannot store float3 in float", w.out.write(w.floats));
  REFUSED("condition must be a scalar, not int4", b.if_(w.ints, [] {}));
  REFUSED("of float: it is a scalar", w.real["x"]);
  REFUSED("of float3: it has no lane w", w.floats["xw"]);
  REFUSED("of int4: it has no lane 4", w.ints["s4"]);
  REFUSED("1 to 4 of xyzw", w.ints["xxxxx"]);
  REFUSED("needs a value, not an input", w.in + 1);
}

void misuse_storage() {
  REFUSED("positive extent, not 0", b.array(THC_INT32, {0}));
  REFUSED("known while building; this int", b.array(THC_INT32, {b.columns()}));
  REFUSED("known while building; this float", b.array(THC_INT32, {2.0F}));
  REFUSED("4 extents", b.array(THC_INT32, {1, 1, 1, 1}));
  REFUSED("over the limit", b.array(THC_INT32, {INT64_MAX, INT64_MAX}));
  REFUSED("after an array", b.array(THC_INT32, {b.local_rows()}); b.local_threads(4, 4));
  REFUSED("1 axes, but 2 indices", w.table(0, 0));
  REFUSED("integer scalar as an index, not float", w.table(w.real));
  REFUSED("integer scalar as an index, not int4", w.in.read({w.ints, 0}));
  REFUSED("index 2 is out of range", w.table(2));
  REFUSED("index -1 is out of range", w.table(-1));
  REFUSED("needs 12 bytes of values, not 8", b.constant_array(THC_INT32, {3}, std::vector{1, 2}));
  REFUSED("needs a variable or element, not a value of float", w.as_place(w.real) = 1);
  REFUSED("not a value of float", w.as_place(w.in.read()) += 1);
  REFUSED("not a value of int2", b.variable({THC_INT32, 4})["xx"] = 1);
  REFUSED("not an array", w.as_place(b.array(THC_INT32, {2})) = 1);
  REFUSED("change a constant int", w.table(0) = 1);
  REFUSED("point at a constant int", w.table(0).pointer());
  REFUSED("a pointer needs a variable or element, not a value", w.as_place(w.whole).pointer());
  REFUSED("not a pointer", w.shared(THC_INT32).pointer());
  REFUSED("point at a swizzle", b.variable({THC_INT32, 4})["x"].pointer());
  REFUSED("out of scope", Value v = w.real; b.block([&] { v = w.in.read() + 1; }); w.out.write(v));
  REFUSED("out of scope", const Value v = w.in.read(); b.variant("next"); w.out.write(v));
  REFUSED("out of scope", b.while_(w.whole, [&] {
    const Place inner = b.variable(THC_INT32);
    thc_builder_begin(b.get(), THC_BLOCK_STEP);
    inner += 1;
  }));
  REFUSED("another builder", Builder other; w.real + other.literal(1));
  REFUSED("private memory of int", call("atomic_inc", {b.variable(THC_INT32).pointer()}));
  REFUSED("not volatile",
          call("atomic_inc", {b.variable(THC_INT32, THC_VARIABLE_LOCAL).pointer()}));
  REFUSED("atomic_or cannot update int2", call("atomic_or", {w.shared({THC_INT32, 2}), 1}));
  REFUSED("atomic_add cannot update short", call("atomic_add", {w.shared(THC_INT16), 1}));
  REFUSED("atomic_max cannot update float", call("atomic_max", {w.out.at().pointer(), 1}));
  REFUSED("cannot update int with float", call("atomic_add", {w.shared(THC_INT32), w.real}));
  REFUSED("2 arguments; it needs 3", call("atomic_cmpxchg", {w.shared(THC_INT32), 1}));
  REFUSED("needs a pointer", call("atomic_inc", {w.whole}));
}

void misuse_fields() {
  REFUSED("4 axes", b.input({THC_FLOAT32, 4}));
  REFUSED("order 3", b.input({THC_FLOAT32, 1, {2, 2, 2}}));
  REFUSED("0 is not positive", b.input({THC_FLOAT32, 1, {0}}));
  REFUSED("not int32", b.input(FieldType(THC_INT32, 1).complex()));
  REFUSED("read cannot take all the elements of a big field", w.big.read());
  REFUSED("write cannot take all the elements", b.output({THC_INT32, 2, {8}}).write(1));
  REFUSED("big field", b.variable(w.big, THC_FIELD_PART_TENSOR));
  REFUSED("big field", b.input(FieldType(THC_FLOAT32, 1, {2}).complex()).read());
  REFUSED("one element of a colour field", w.colour.read_element(0));
  REFUSED("1 indices, but the field has 2 axes", w.in.read({0}));
  REFUSED("element mode", b.global_threads({w.out}, 3); w.out.write(1));
  REFUSED("element mode", w.out.write(1); b.global_threads({w.out}, 3));
  REFUSED("write needs an output, not an input", w.in.write(1));
  REFUSED("another builder", Builder other;
          Field(b.get(), other.output({THC_INT32, 0}).id()).write(1));
  REFUSED("output 1 is never written", b.output({THC_INT32, 0}); w.out.write(1));
  REFUSED("by variant \"idle\"", b.variant("busy"); w.out.write(1); b.variant("idle"));
}

void misuse_structure() {
  REFUSED("unbalanced", thc_builder_begin(b.get(), THC_BLOCK_SCOPE));
  REFUSED("unbalanced", thc_builder_end(b.get()));
  REFUSED("unbalanced", b.block([&] { b.variant("inner"); }));
  REFUSED("no condition", thc_builder_begin(b.get(), THC_BLOCK_IF); thc_builder_end(b.get()));
  REFUSED("a condition must be directly in", thc_builder_test(b.get(), w.whole.id()));
  REFUSED("a step must be", thc_builder_begin(b.get(), THC_BLOCK_STEP));
  REFUSED("else must come directly after", b.else_([] {}));
  REFUSED("else must come directly after", w.branch(); b.else_([&] { b.pass(); }); b.else_([] {}));
  REFUSED("elseif must come directly after", w.branch(); w.out.write(1); b.else_if(1, [] {}));
  REFUSED("break must be in the body of a loop", b.break_());
  REFUSED("continue must be in the body", b.for_(
                                              1, [&] { b.continue_(); }, [] {}));
  REFUSED("second element loop", w.loop(2); w.loop(2));
  REFUSED("has 2 elements, but the global threads have 3", b.global_threads({}, 3); w.loop(2));
  REFUSED("global threads are set a second time", b.global_threads({4}); b.global_threads({4}));
  REFUSED("local threads are set a second time", b.local_threads(4, 4); b.local_threads(4, 4));
  REFUSED("a group of 0 by 4", b.local_threads(0, 4));
  REFUSED("no outputs", Builder().finish());
  REFUSED("no variants", w.real + 1);
  REFUSED("has finished", w.out.write(1); b.finish(); w.out.write(2));
}

// Programs that are well typed, and do not do what they seem to.
void make_mistakes() {
  REFUSED("made before the loop", const Place i = b.variable(THC_INT32);
          b.while_(i < 4, [&] { i += 1; }));
  REFUSED("made before the loop", const Place i = b.variable(THC_INT32); const Value low = i < 4;
          b.while_([&] { return low && w.whole > 0; }, [&] { i += 1; }));
  REFUSED("always true", const Place i = b.variable_from(5U);
          b.while_([&] { return i > -1; }, [&] { i -= 1; }));
  REFUSED("out of scope", const Place i = b.variable(THC_INT32); Value v = w.whole;
          b.block([&] { v = i + 1; }); w.out.write(v));
  REFUSED("the literal 300 in uchar", b.output({THC_UINT8, 1}).write(300));
  REFUSED("the literal -1 in uint", b.variable(THC_UINT32) = -1);
  REFUSED("the literal 1.7 in int", b.variable(THC_INT32) = 1.7);
  REFUSED("the literal 70000 in half", b.output({THC_FLOAT16, 1}).write(70000));
  REFUSED("signed and the unsigned", call("min", {b.parameter(THC_UINT64), w.whole}));
  REFUSED("signed and the unsigned", call(">", {b.parameter({THC_UINT32, 4}), -1}));
  REFUSED("is `column`", b.global_threads({4}); w.out.write(b.row()));
  REFUSED("misuse_test.cpp", call("isnan", {w.real}); w.out.write(0));
  REFUSED("this test is never used", call("&", {w.real > 0, w.real < 1}); w.out.write(0));
  REFUSED("this read is never used", w.in.read(); w.out.write(0));
  REFUSED(".value", b.for_range(0, 4, [&](const Value& i) { w.in.read({i, i}) + 1; }));
  REFUSED("the if records nothing", b.if_(w.real < 0, [] {}));
  REFUSED("where(", call("select", {w.real > 0, w.real, 0}));
  REFUSED("where(", call("select", {w.real > 0, w.whole, w.whole}));
  REFUSED("multiple of 32 threads, not 48", b.local_threads(3, 16);
          w.out.write(call("shuffle", {w.real, 0})));
}

Kernel shifter(void (*prepare)(Builder&) = nullptr) {
  Builder b;
  const Field in = b.input({THC_INT32, 1}), out = b.output({THC_INT32, 1});
  if (prepare != nullptr) prepare(b);
  out.write(in.read({b.column() + 1}));
  return b.finish();
}

#define REFUSED_AT_LAUNCH(wanted, ...) \
  check_refusal(                       \
      #__VA_ARGS__, [&] { __VA_ARGS__; }, wanted)

void misuse_launches() {
  const Kernel kernel = shifter();
  const Ints in({3}, {1, 2, 3}), out = Ints::blank({3});
  REFUSED_AT_LAUNCH("variant 1 is out of range", kernel.launch_variant(1, {{in}, {out}}));
  REFUSED_AT_LAUNCH("variant -1 is out of range", kernel.launch_variant(-1, {{in}, {out}}));
  REFUSED_AT_LAUNCH("0 inputs", kernel.launch({{}, {out}}));
  REFUSED_AT_LAUNCH("parameters", kernel.launch({{in}, {out}, {1}}));
  REFUSED_AT_LAUNCH("float32", kernel.launch({{Floats::blank({3})}, {out}}));
  REFUSED_AT_LAUNCH("rank is 2", kernel.launch({{Ints::blank({3, 1})}, {out}}));
  REFUSED_AT_LAUNCH("1000", kernel.launch({{Ints({1000}, {1})}, {out}}));
  REFUSED_AT_LAUNCH("overlaps", kernel.launch({{out}, {out}}));
  REFUSED_AT_LAUNCH("NULL", kernel.launch({{Grid(nullptr, {3})}, {out}}));
  REFUSED_AT_LAUNCH("65536",
                    shifter([](Builder& b) { b.local_threads(256, 256); }).launch({{in}, {out}}));
  REFUSED_AT_LAUNCH("local memory", shifter([](Builder& b) {
                                      b.array(THC_UINT8, {16 << 20}, THC_VARIABLE_LOCAL)(0) = 1;
                                    }).launch({{in}, {out}}));
  REFUSED_AT_LAUNCH("long", shifter([](Builder& b) {
                              b.global_threads({std::int64_t{1} << 32});
                            }).launch({{in}, {out}}));
  CHECK_HOLDS(out, {99, 99, 99});

  kernel.launch({{in}, {out}});
  CHECK_HOLDS(out, {2, 3, 0});
}

void nest(Builder& b, int depth) {
  if (depth > 0) b.block([&] { nest(b, depth - 1); });
}

}  // namespace

TEST_CASE("misuse", "[kernel]") {
  misuse_types();
  misuse_storage();
  misuse_fields();
  misuse_structure();
  make_mistakes();
  misuse_launches();
}

TEST_CASE("A storage on another device is refused at launch", "[kernel]") {
  const bool on_host = info_of(get_device()).backend == THC_BACKEND_HOST;
  SKIP_UNLESS(!on_host, "it needs a device besides the host");
  const OwnedStorage elsewhere = new_storage(THC_INT32, 3, get_device(0, THC_BACKEND_HOST));
  REFUSED_AT_LAUNCH("host", shifter().launch({{Grid(elsewhere, {3})}, {Ints::blank({3})}}));
}

TEST_CASE("A program that is too large or too deep is refused, with the limit", "[kernel]") {
  REFUSED("limit is 1048576", for (;;) b.sync_local());
  REFUSED("over 1000 terms", Value v = w.real; for (int i = 0; i < 64; ++i) v = v + v; v.text());
  REFUSED("limit is 48", nest(b, 49));
  REFUSED("limit is 48", w.branch();
          for (;;) b.else_if([&] { return w.in.read(); }, [&] { b.pass(); }));
  REFUSED("limit is 256", w.branch(); for (;;) b.else_if(w.whole, [&] { b.pass(); }));
  REFUSED("limit is 64", for (;;) b.input({THC_INT32, 0}));
  REFUSED("limits are 256 and 2048", for (;;) b.parameter({THC_FLOAT64, 16}));
  REFUSED("limit is 64", for (;;) b.variant(nullptr));
  REFUSED("limit is 16384", for (;;) b.array(THC_INT32, {1000}));
  REFUSED("limit is 256 bytes", b.variant(std::string(1000, 'x').c_str()));
}

TEST_CASE("The host refuses a program whose values would not fit in memory", "[kernel]") {
  const auto prepare = [](int vectors) {
    Builder b;
    std::vector<Place> all;
    all.reserve(vectors);
    for (int i = 0; i < vectors; ++i) all.push_back(b.variable({THC_FLOAT64, 16}));
    for (const Place& each : all) each = 1;
    b.output({THC_INT32, 0}).write(1);
    return thc_kernel_prepare(b.finish().get(), get_device(0, THC_BACKEND_HOST));
  };
  CHECK(prepare(4000) == nullptr);
  CHECK_FAILS(prepare(4097), THC_ERROR_UNSUPPORTED, "limit is 65536");
}

TEST_CASE("A program at the limits of depth and nesting runs", "[kernel]") {
  Builder b;
  const Field in = b.input({THC_INT32, 1}), out = b.output({THC_INT32, 1});
  Value x = in.read();
  for (int i = 0; i < 99; ++i) x = i % 2 == 0 ? x * 3 : 1 - x;
  for (int i = 0; i < 48; ++i) {
    thc_builder_begin(b.get(), THC_BLOCK_IF);
    thc_builder_test(b.get(), (b.column() != i + 2).id());
  }
  out.write(x);
  for (int i = 0; i < 48; ++i) thc_builder_end(b.get());

  const Ints result = Ints::blank({3});
  b.finish().launch({{Ints({3}, {0, 1, 2})}, {result}});
  CHECK_HOLDS(result, tabulate<std::int32_t>(3, [](std::size_t point) {
                auto value = static_cast<std::uint32_t>(point);
                for (int i = 0; i < 99; ++i) value = i % 2 == 0 ? value * 3 : 1 - value;
                return point == 2 ? 99 : value;
              }));
}
