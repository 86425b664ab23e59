#include <cmath>
#include <limits>

#include "formats/files.hpp"

using namespace thc::test;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

template <class From>
bool accepts(thc_element_type to, thc_element_type from, From value) {
  std::int64_t result = 0;
  const Outcome outcome(thc_element_convert(to, &result, from, &value, 1, THC_CONVERSION_CHECKED));
  REQUIRE((outcome.code == THC_OK || outcome.code == THC_ERROR_OUT_OF_RANGE));
  return outcome.code == THC_OK;
}

}  // namespace

TEST_CASE("a checked conversion takes exactly the values that its type holds", "[checked]") {
  struct Row {
    thc_element_type type;
    std::vector<double> taken;
    std::vector<double> refused;
  };
  const std::vector<Row> rows{
      {THC_UINT8, {0, -0.0, 255}, {-1, 256, 1.7, 1e-320, NAN, infinity}},
      {THC_INT8, {-128, 127}, {-129, 128, -0.5}},
      {THC_INT16, {-32768, 32767}, {-32769, 32768}},
      {THC_UINT16, {65535}, {-1, 65536}},
      {THC_INT32, {-0x1p31, 0x1p31 - 1}, {-0x1p31 - 1, 0x1p31}},
      {THC_UINT32, {0x1p32 - 1}, {-1, 0x1p32}},
      {THC_INT64, {-0x1p63, 0x1p63 - 1024}, {-0x1p63 - 2048, 0x1p63, -infinity}},
      {THC_UINT64, {0x1p64 - 2048}, {-1, 0x1p64}},
      {THC_BOOL, {0, 1}, {2, -1, 0.5, NAN}},
      {THC_FLOAT16, {0.1, 1e-30, -65519.99, infinity, NAN}, {65520, -70000}},
      {THC_BFLOAT16, {0x1.feffp127, -infinity}, {0x1.ffp127}},
      {THC_FLOAT32, {0x1.fffffefp127, NAN}, {0x1.ffffffp127, -1e300}},
      {THC_FLOAT64, {1.7e308, infinity}, {}},
  };
  for (const Row& row : rows) {
    CAPTURE(row.type);
    for (const double value : row.taken) CHECK(accepts(row.type, THC_FLOAT64, value));
    for (const double value : row.refused) CHECK_FALSE(accepts(row.type, THC_FLOAT64, value));
  }
}

TEST_CASE("a checked conversion compares 64-bit integers exactly", "[checked]") {
  constexpr std::uint64_t top_bit = std::uint64_t{1} << 63;
  CHECK(accepts(THC_INT64, THC_UINT64, top_bit - 1));
  CHECK_FALSE(accepts(THC_INT64, THC_UINT64, top_bit));
  CHECK_FALSE(accepts(THC_UINT64, THC_INT64, std::int64_t{-1}));
  CHECK(accepts(THC_FLOAT32, THC_UINT64, top_bit + 1));
  CHECK(accepts(THC_FLOAT16, THC_INT32, -65519));
  CHECK_FALSE(accepts(THC_FLOAT16, THC_UINT16, std::uint16_t{65520}));
  CHECK_FALSE(accepts(THC_FLOAT16, THC_BFLOAT16, thc_bfloat16_from_float(1e6F)));
}

TEST_CASE("a checked copy that fails names the element, and writes nothing", "[checked]") {
  std::vector<float> values(1 << 20, 3);
  const OwnedStorage to = storage_of(THC_UINT8, std::vector<std::uint8_t>(values.size(), 9));
  const auto copy = [&] {
    return thc_storage_copy(to, 0, storage_of(THC_FLOAT32, values), 0, std::ssize(values),
                            THC_CONVERSION_CHECKED, nullptr);
  };
  values[1'000'000] = 1.7F;
  CHECK_FAILS(copy(), THC_ERROR_OUT_OF_RANGE, "element 1000000 is 1.7,", "uint8", "0 to 255");
  CHECK((contents<std::uint8_t>(to) == std::vector<std::uint8_t>(values.size(), 9)));
  values[1'000'000] = 3;
  ok(copy());
  CHECK((contents<std::uint8_t>(to) == std::vector<std::uint8_t>(values.size(), 3)));
}

TEST_CASE("a checked load or save names the tensor whose value would change", "[checked]") {
  const ScratchDirectory folder;
  const std::string path = folder.file("x.safetensors");
  const OwnedStorage storage = storage_of<float>(THC_FLOAT32, {1, 300});
  const thc_tensor tensor{sizeof tensor, 1, storage, 0, {2}};
  const thc_named_tensor named{"w", &tensor};
  thc_file_options options = converting(THC_FILE_CONVERT_ALL, THC_UINT8);
  options.conversion = THC_CONVERSION_CHECKED;
  ok(thc_file_save(path.c_str(), 0, &named, 1, nullptr, 0, nullptr));
  CHECK_FAILS(thc_file_save(path.c_str(), 0, &named, 1, nullptr, 0, &options),
              THC_ERROR_OUT_OF_RANGE, "\"w\"", "element 1 is 300");
  const OwnedFile file = open_file(path);
  CHECK_FAILS(try_load(file, 0, options), THC_ERROR_OUT_OF_RANGE, "\"w\"", "element 1 is 300");
  options.type = THC_INT16;
  CHECK(contents<std::int16_t>(LoadedTensor(file, 0, options).storage) ==
        std::vector<std::int16_t>{1, 300});
}
