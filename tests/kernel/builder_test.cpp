// The builder's type rules, its queries, and its C calls.
#include <array>
#include <cmath>
#include <set>

#include "kernel/fields.hpp"

using namespace libthc;
using namespace thc::test;

namespace {

std::string name_of(Type type) {
  const std::array kinds{"uchar", "char",   "short",  "int",  "long", "half",
                         "float", "double", "ushort", "uint", "ulong"};
  return kinds.at(type.kind) + (type.width == 1 ? "" : std::to_string(type.width));
}

// The result's type for operands of these types, or "error".
std::string result_type(const char* name, std::initializer_list<Type> types) {
  Builder b;
  std::vector<Value> operands;
  for (const Type type : types) operands.push_back(b.parameter(type));
  try {
    return name_of(b.call(name, operands).type());
  } catch (const Error&) {
    return "error";
  }
}

constexpr Type char1{THC_INT8}, uchar1{THC_UINT8}, ushort1{THC_UINT16}, int1{THC_INT32};
constexpr Type uint1{THC_UINT32}, long1{THC_INT64}, ulong1{THC_UINT64}, half1{THC_FLOAT16};
constexpr Type float1{THC_FLOAT32}, double1{THC_FLOAT64}, char4{THC_INT8, 4}, int4{THC_INT32, 4};
constexpr Type uint4{THC_UINT32, 4}, long4{THC_INT64, 4}, half4{THC_FLOAT16, 4};
constexpr Type float3{THC_FLOAT32, 3}, float4{THC_FLOAT32, 4}, double4{THC_FLOAT64, 4};

}  // namespace

TEST_CASE("Operators bring their operands to a common type", "[kernel]") {
  CHECK(result_type("+", {char1, char1}) == "int");
  CHECK(result_type("+", {uchar1}) == "int");
  CHECK(result_type("~", {ushort1}) == "int");
  CHECK(result_type("*", {int1, uint1}) == "uint");
  CHECK(result_type("-", {uint1, long1}) == "long");
  CHECK(result_type("-", {ulong1, long1}) == "ulong");
  CHECK(result_type("/", {ulong1, half1}) == "half");
  CHECK(result_type("+", {half1, float1}) == "float");
  CHECK(result_type("+", {double1, float1}) == "double");
  CHECK(result_type("+", {char4, char4}) == "char4");
  CHECK(result_type("-", {char4}) == "char4");
  CHECK(result_type("+", {long1, half4}) == "half4");
  CHECK(result_type("+", {uint4, int1}) == "uint4");
  CHECK(result_type("+", {long4, uint1}) == "long4");
  CHECK(result_type("+", {int4, uint1}) == "error");
  CHECK(result_type("+", {int4, long1}) == "error");
  CHECK(result_type("+", {long4, half1}) == "error");
  CHECK(result_type("+", {float4, double1}) == "error");
  CHECK(result_type("+", {float4, float3}) == "error");
  CHECK(result_type("<<", {char1, ulong1}) == "int");
  CHECK(result_type(">>", {char4, long1}) == "char4");
  CHECK(result_type(">>", {long4, char4}) == "long4");
  CHECK(result_type("<", {double1, int1}) == "int");
  CHECK(result_type("==", {double4, int1}) == "long4");
  CHECK(result_type("!", {half4}) == "short4");
  CHECK(result_type("&&", {uint4, uint4}) == "int4");

  Builder b;
  CHECK(name_of((b.parameter(char4) + 127).type()) == "char4");
  CHECK(name_of((b.parameter(int4) & std::uint64_t{255}).type()) == "int4");
  CHECK_THROWS_AS(b.parameter(char4) + 128, Error);
}

TEST_CASE("Built-ins follow their rows' type rules", "[kernel]") {
  CHECK(result_type("pow", {float1, int1}) == "float");
  CHECK(result_type("clamp", {float4, int1, float1}) == "float4");
  CHECK(result_type("add_sat", {uchar1, uchar1}) == "uchar");
  CHECK(result_type("add_sat", {uchar1, char1}) == "int");
  CHECK(result_type("abs", {char1}) == "int");
  CHECK(result_type("abs", {char4}) == "char4");
  CHECK(result_type("abs_diff", {long4, int1}) == "ulong4");
  CHECK(result_type("pown", {double4, int4}) == "double4");
  CHECK(result_type("pown", {double4, long1}) == "error");
  CHECK(result_type("isnan", {double4}) == "long4");
  CHECK(result_type("dot", {float3, float3}) == "float");
  CHECK(result_type("normalize", {double4}) == "double4");
  CHECK(result_type("fast_length", {double4}) == "error");
  CHECK(result_type("mul24", {long1, long1}) == "error");
  CHECK(result_type("select", {float4, float1, uint4}) == "float4");
  CHECK(result_type("select", {double1, float1, int1}) == "double");
  CHECK(result_type("select", {double4, double4, int4}) == "error");
  CHECK(result_type("any", {char4}) == "int");
  CHECK(result_type("all", {uint4}) == "error");
}

TEST_CASE("A binding can use every built-in from its row alone", "[kernel]") {
  std::set<std::string> names;
  for (int i = 0; i < thc_builtin_count(); ++i) {
    const auto row = result_of<thc_builtin_info>(thc_builtin_get_info, i);
    CAPTURE(row.name);
    names.insert(row.name);
    Builder b;
    const bool floating =
        row.domain == THC_BUILTIN_DOMAIN_FLOATING || row.domain == THC_BUILTIN_DOMAIN_FLOAT32;
    std::vector<Value> arguments(row.arguments, b.parameter(floating ? float4 : int4));
    if (row.rule == THC_BUILTIN_RULE_POWER) arguments.back() = b.literal(2);
    const bool scalar =
        row.rule == THC_BUILTIN_RULE_SCALAR || row.rule == THC_BUILTIN_RULE_TEST_LANES;
    CHECK(b.call(row.name, arguments).type().width == (scalar ? 1 : 4));
  }
  CHECK(std::ssize(names) == thc_builtin_count());
  CHECK(names.count("fast_normalize") == 1);
  thc_builtin_info row{};
  row.struct_size = sizeof row;
  CHECK_FAILS(thc_builtin_get_info(-1, &row), THC_ERROR_INVALID_ARGUMENT, "-1");
}

TEST_CASE("Variables take their types from a field's point or element", "[kernel]") {
  Builder b;
  const auto types = [&](const FieldType& type, bool is_small) {
    const Field field = b.input(type);
    return (is_small ? name_of(b.variable(field, THC_FIELD_PART_TENSOR).type()) : "big") + " " +
           name_of(b.array(field, THC_FIELD_PART_ELEMENT, {2}).type());
  };
  CHECK(types({THC_FLOAT32, 1}, true) == "float float");
  CHECK(types({THC_INT16, 1, {2, 2}}, true) == "short4 short");
  CHECK(types({THC_FLOAT64, 1, {5}}, false) == "big double");
  CHECK(types(FieldType(THC_FLOAT32, 1).complex(), true) == "float2 float2");
  CHECK(types(FieldType(THC_FLOAT32, 1, {2}).complex(), false) == "big float2");
  CHECK(types(FieldType::colour(), true) == "float4 float");
}

TEST_CASE("A pointer knows its type, address space and volatility", "[kernel]") {
  Builder b;
  const Place plain = b.variable(float4).pointer();
  CHECK(plain.info().role == THC_NODE_POINTER);
  CHECK(plain.info().space == THC_ADDRESS_SPACE_PRIVATE);
  CHECK(plain.info().flags == 0);
  CHECK(name_of(plain.type()) == "float4");
  CHECK(name_of((plain["xy"] + 1).type()) == "float2");

  const Place shared = b.array(uint1, {4}, THC_VARIABLE_LOCAL | THC_VARIABLE_VOLATILE)(1).pointer();
  CHECK(shared.info().space == THC_ADDRESS_SPACE_LOCAL);
  CHECK((shared.info().flags & THC_VARIABLE_VOLATILE) != 0);

  const Place global = b.output({THC_INT64, 2, {9}}).element_at(3).pointer();
  CHECK(global.info().space == THC_ADDRESS_SPACE_GLOBAL);
  CHECK(name_of(global.type()) == "long");
}

TEST_CASE("Literals and expressions give their text", "[kernel]") {
  const auto literal = [](thc_element_type kind, double value) {
    return detail::text_from(thc_kernel_format_literal, kind, value);
  };
  CHECK(literal(THC_FLOAT32, 1) == "1.0f");
  CHECK(literal(THC_FLOAT64, -INFINITY) == "-INFINITY");
  std::array<char, 4> small{};
  std::int64_t length = 0;
  CHECK_FAILS(thc_kernel_format_literal(THC_FLOAT32, 1, small.data(), 4, &length),
              THC_ERROR_OUT_OF_RANGE, "is 4", "needs 5");

  Builder b;
  const Value x = b.variable(float1), y = b.variable(float1);
  CHECK(((x + 2) * y).text() == "(" + x.text() + " + 2.0f) * " + y.text());
  CHECK(x.text() != y.text());
  CHECK_THROWS_AS(Value(b.get(), b.input({THC_FLOAT32, 1}).id()).text(), Error);
  CHECK(thc_builder_check(b.get()) == nullptr);
}

TEST_CASE("A kernel describes itself, and no name reaches its source", "[kernel]") {
  Builder b("*/ zebra(");
  b.parameter(char1);
  b.parameter(float3);
  const Value last = b.parameter(int1);
  const Field out = b.output({THC_INT32, 0});
  b.variant("\n#error okapi");
  out.write(last);
  const Kernel kernel = b.finish();

  CHECK(std::string(kernel.info().name) == "*/ zebra(");
  CHECK(kernel.variant_name(0) == "\n#error okapi");
  CHECK(kernel.info().outputs == 1);
  CHECK(kernel.info().parameter_bytes == 36);
  CHECK(
      result_of<thc_kernel_parameter_info>(thc_kernel_get_parameter_info, kernel.get(), 1).offset ==
      16);
  for (const thc_language language : {THC_LANGUAGE_OPENCL_C, THC_LANGUAGE_CUDA_CPP}) {
    CHECK(kernel.source(language).find("zebra") == std::string::npos);
    CHECK(kernel.source(language).find("okapi") == std::string::npos);
  }
  const Ints result = Ints::blank({});
  kernel.launch({{}, {result}, {std::int8_t{1}, std::array<float, 3>{}, 42}});
  CHECK_HOLDS(result, {42});
}

TEST_CASE("The first failure sticks, with its position", "[kernel]") {
  const Builder owner;
  thc_builder* b = owner.get();
  thc_builder_set_source_position(b, "blur.rb", 12);
  const thc_node one = thc_builder_real(b, THC_FLOAT32, 1);
  CHECK(thc_builder_apply(b, "~", &one, 1) == 0);
  thc_builder_set_source_position(b, "blur.rb", 13);
  CHECK(thc_builder_integer(b, THC_INT32, 1) == 0);
  CHECK(thc_builder_end(b) == 0);
  CHECK_FAILS(thc_builder_check(b), THC_ERROR_KERNEL, "blur.rb:12: ~ cannot take (float)");
  thc_kernel* kernel = nullptr;
  CHECK_FAILS(thc_builder_finish(b, &kernel), THC_ERROR_KERNEL, "blur.rb:12");
  CHECK(kernel == nullptr);
  CHECK(thc_builder_integer(nullptr, THC_INT32, 1) == 0);
}

TEST_CASE("A C++ type error names the author's line", "[kernel]") {
  Builder b;
  const Value x = b.parameter(float1);
  const auto misused = [&] { return x % 2; };
  const std::string line = "builder_test.cpp:" + std::to_string(__LINE__ - 1) + ":";
  try {
    misused();
    FAIL("it was accepted");
  } catch (const Error& error) {
    CHECK(std::string(error.what()).find(line) != std::string::npos);
  }
}

TEST_CASE("Bad arguments to recording calls stick too", "[kernel]") {
  const auto after = [](thc_node (*record)(thc_builder*)) {
    const Builder owner;
    CHECK(record(owner.get()) == 0);
    return thc_builder_check(owner.get());
  };
  constexpr thc_error_code invalid = THC_ERROR_INVALID_ARGUMENT;
  CHECK_FAILS(after([](auto b) { return thc_builder_input(b, nullptr); }), invalid, "field");
  CHECK_FAILS(after([](auto b) { return thc_builder_parameter(b, 77, 1); }), invalid, "77");
  CHECK_FAILS(after([](auto b) { return thc_builder_apply(b, nullptr, nullptr, 0); }), invalid,
              "name");
  CHECK_FAILS(after([](auto b) { return thc_builder_apply(b, "+", nullptr, 2); }), invalid, "NULL");
  CHECK_FAILS(after([](auto b) { return thc_builder_vector(b, THC_INT32, 2, nullptr, -1); }),
              invalid, "-1");
  CHECK_FAILS(after([](auto b) { return thc_builder_index(b, 0, 3, THC_INT32); }), invalid, "axis");
  CHECK_FAILS(after([](auto b) { return thc_builder_variable(b, THC_INT32, 1, nullptr, 0, 4); }),
              invalid, "flags");
  CHECK_FAILS(after([](auto b) { return thc_builder_pointer(b, INT64_MIN); }), THC_ERROR_KERNEL,
              "unknown");
}
