// What the releases wrote, byte for byte. Every later version must read it, so these bytes are
// never changed: a version that writes something else adds its own.

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <string_view>

#include "formats/files.hpp"

namespace thc::test {
namespace {

using namespace std::string_view_literals;
using Doubles = std::vector<double>;

// Each tensor is {{-2, 0, 1.5}, {100, 3, -4}}, saturated to its type.
constexpr std::string_view stored_npy =
    "\223NUMPY\1\0v\0{'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }               "
    "                                           \12\0\0\0\300\0\0\0\0\0\0\300\77\0\0\310B\0\0@@"
    "\0\0\200\300"sv;

constexpr std::string_view stored_safetensors =
    "x\3\0\0\0\0\0\0{\"__metadata__\":{\"format\":\"pt\",\"r\303\251sum\303\251\":\"a \\\"quote"
    "\\\"\\n\"},\"uint8\":{\"dtype\":\"U8\",\"shape\":[2,3],\"data_offsets\":[264,270]},\"int8"
    "\":{\"dtype\":\"I8\",\"shape\":[2,3],\"data_offsets\":[270,276]},\"int16\":{\"dtype\":\"I1"
    "6\",\"shape\":[2,3],\"data_offsets\":[216,228]},\"int32\":{\"dtype\":\"I32\",\"shape\":[2,"
    "3],\"data_offsets\":[144,168]},\"int64\":{\"dtype\":\"I64\",\"shape\":[2,3],\"data_offsets"
    "\":[0,48]},\"float16\":{\"dtype\":\"F16\",\"shape\":[2,3],\"data_offsets\":[228,240]},\"fl"
    "oat32\":{\"dtype\":\"F32\",\"shape\":[2,3],\"data_offsets\":[168,192]},\"float64\":{\"dtyp"
    "e\":\"F64\",\"shape\":[2,3],\"data_offsets\":[48,96]},\"uint16\":{\"dtype\":\"U16\",\"shap"
    "e\":[2,3],\"data_offsets\":[240,252]},\"uint32\":{\"dtype\":\"U32\",\"shape\":[2,3],\"data"
    "_offsets\":[192,216]},\"uint64\":{\"dtype\":\"U64\",\"shape\":[2,3],\"data_offsets\":[96,1"
    "44]},\"bool\":{\"dtype\":\"BOOL\",\"shape\":[2,3],\"data_offsets\":[276,282]},\"bfloat16\""
    ":{\"dtype\":\"BF16\",\"shape\":[2,3],\"data_offsets\":[252,264]}}      \376\377\377\377"
    "\377\377\377\377\0\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0d\0\0\0\0\0\0\0\3\0\0\0\0\0\0\0\374\377"
    "\377\377\377\377\377\377\0\0\0\0\0\0\0\300\0\0\0\0\0\0\0\0\0\0\0\0\0\0\370\77\0\0\0\0\0\0Y"
    "@\0\0\0\0\0\0\10@\0\0\0\0\0\0\20\300\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0d\0\0"
    "\0\0\0\0\0\3\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\376\377\377\377\0\0\0\0\1\0\0\0d\0\0\0\3\0\0\0"
    "\374\377\377\377\0\0\0\300\0\0\0\0\0\0\300\77\0\0\310B\0\0@@\0\0\200\300\0\0\0\0\0\0\0\0\1"
    "\0\0\0d\0\0\0\3\0\0\0\0\0\0\0\376\377\0\0\1\0d\0\3\0\374\377\0\300\0\0\0>@V\0B\0\304\0\0\0"
    "\0\1\0d\0\3\0\0\0\0\300\0\0\300\77\310B@@\200\300\0\0\1d\3\0\376\0\1d\3\374\1\0\1\1\1\1"sv;

constexpr std::string_view stored_npz =
    "PK\3\4\24\0\0\10\0\0\0\0!\0).\367P\230\0\0\0\230\0\0\0\5\0\0\0x.npy\223NUMPY\1\0v\0{'descr"
    "': '<f4', 'fortran_order': False, 'shape': (2, 3), }                                      "
    "                    \12\0\0\0\300\0\0\0\0\0\0\300\77\0\0\310B\0\0@@\0\0\200\300PK\1\2\0\0"
    "\24\0\0\10\0\0\0\0!\0).\367P\230\0\0\0\230\0\0\0\5\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0x.npyP"
    "K\5\6\0\0\0\0\1\0\1\0003\0\0\0\273\0\0\0\0\0"sv;

constexpr std::string_view stored_t7 =
    "\3\0\0\0\1\0\0\0\1\0\0\0\2\0\0\0\1\0\0\0x\4\0\0\0\2\0\0\0\3\0\0\0V 1\21\0\0\0torch.FloatTe"
    "nsor\2\0\0\0\2\0\0\0\0\0\0\0\3\0\0\0\0\0\0\0\3\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\1\0\0\0\0\0\0"
    "\0\4\0\0\0\3\0\0\0\3\0\0\0V 1\22\0\0\0torch.FloatStorage\6\0\0\0\0\0\0\0\0\0\0\300\0\0\0\0"
    "\0\0\300\77\0\0\310B\0\0@@\0\0\200\300"sv;

// Of three THC_INT16 on the host.
constexpr std::string_view stored_description =
    "THCSHARE\1\0\0\0\1\0\2\0\3\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\213\20z\254\24\251\356("sv;

Doubles stored_values(thc_element_type type) {
  switch (type) {
    case THC_BOOL:
      return {1, 0, 1, 1, 1, 1};
    case THC_UINT8:
    case THC_UINT16:
    case THC_UINT32:
    case THC_UINT64:
      return {0, 0, 1, 100, 3, 0};
    case THC_INT8:
    case THC_INT16:
    case THC_INT32:
    case THC_INT64:
      return {-2, 0, 1, 100, 3, -4};
    default:
      return {-2, 0, 1.5, 100, 3, -4};
  }
}

void check_stored(thc_file* file, std::int64_t index, thc_element_type type) {
  CAPTURE(type);
  const LoadedTensor loaded(file, index);
  CHECK(info_of(loaded.storage).type == type);
  CHECK(loaded.shape == Extents{2, 3});
  const OwnedStorage widened = new_storage(THC_FLOAT64, 6, get_device(0, THC_BACKEND_HOST));
  ok(thc_storage_copy(widened, 0, loaded.storage, 0, 6, THC_CONVERSION_SATURATE, nullptr));
  CHECK(contents<double>(widened) == stored_values(type));
}

TEST_CASE("an npy file of version 1.0.0 loads", "[files][stored]") {
  check_stored(file_holding(std::string(stored_npy)), 0, THC_FLOAT32);
}

TEST_CASE("a safetensors file of version 1.0.0 loads, with its metadata", "[files][stored]") {
  const OwnedFile file = file_holding(std::string(stored_safetensors));
  const auto info = result_of<thc_file_info>(thc_file_get_info, file);
  REQUIRE(info.tensor_count == 13);
  for (thc_element_type type = THC_UINT8; type <= THC_BFLOAT16; ++type) {
    const auto* name = result_of<const char*>(thc_element_get_name, type);
    check_stored(file, result_of<std::int64_t>(thc_file_find, file, name), type);
  }
  std::string pairs;
  for (std::int64_t index = 0; index < info.metadata_count; ++index) {
    const auto pair = result_of<thc_metadata>(thc_file_get_metadata, file, index);
    pairs += std::string(pair.key) + '=' + pair.value + ';';
  }
  CHECK(pairs == "format=pt;résumé=a \"quote\"\n;");
}

TEST_CASE("an npz and a t7 file of version 1.1.0 load", "[files][stored]") {
  const OwnedFile file =
      file_holding(std::string(GENERATE(as<std::string_view>(), stored_npz, stored_t7)));
  check_stored(file, result_of<std::int64_t>(thc_file_find, file, "x"), THC_FLOAT32);
}

TEST_CASE("a storage that version 1.0.0 shares can be imported", "[share][stored]") {
  const std::vector<std::int16_t> values{1, -2, 300};
  const int descriptor = memfd_create("libthc", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  REQUIRE(write(descriptor, values.data(), 6) == 6);
  REQUIRE(fcntl(descriptor, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) == 0);
  const OwnedStorage imported(result_of<thc_storage*>(thc_storage_import_fd, descriptor,
                                                      stored_description.data(),
                                                      std::ssize(stored_description)));
  close(descriptor);
  CHECK(info_of(imported).type == THC_INT16);
  CHECK(contents<std::int16_t>(imported) == values);
}

}  // namespace
}  // namespace thc::test
