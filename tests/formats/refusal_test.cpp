#include <sys/stat.h>

#include "formats/files.hpp"

using namespace thc::test;
using namespace std::string_literals;

namespace {

void check_refused(const std::string& content, const char* cause) {
  const ScratchDirectory folder;
  CAPTURE(cause);
  CHECK_FAILS(try_open(folder.write("x.npy", content)), THC_ERROR_FORMAT, "x.npy", cause);
}

std::string tensor_json(const std::string& name, const std::string& shape,
                        const std::string& offsets) {
  return '"' + name + R"(":{"dtype":"U8","shape":[)" + shape + R"(],"data_offsets":[)" + offsets +
         "]}";
}

void check_members_refused(const std::string& members, const char* cause) {
  check_refused(safetensors_file('{' + members + '}', "abcd"), cause);
}

}  // namespace

TEST_CASE("a file of another kind is refused by name", "[files]") {
  check_refused("", "it is empty");
  check_refused("PK\3\4" + std::string(26, '\1') + "arr_0.npy", "zip archive");
  check_refused("GGUF\3\0\0\0\1\0"s, "GGUF");
  check_refused("\x80\x04\x95\x10\0\0\0\0\0\0\0}"s, "pickle");
  check_refused("version https://git-lfs.example/spec/v1\noid sha256:0\n", "Git LFS pointer");
  check_refused("\xef\xbb\xbf\r\n<!DOCTYPE html><title>404</title>", "HTML");
  check_refused(R"({"error":"not found"})", "JSON text");
  check_refused("\x1f\x8b\x08\0\0\0\0\0\0\3"s, "gzip");
  check_refused("1.5,2.5,3.5\n", "it is text");
  check_refused(std::string(600, '\0'), "unfinished download");
  check_refused("\1\2\3\4\5\6\7\x08\xff", "01 02 03");
}

TEST_CASE("what is not a regular file is refused at once", "[files]") {
  const ScratchDirectory folder;
  REQUIRE(mkfifo(folder.file("pipe").c_str(), 0600) == 0);
  CHECK_FAILS(try_open(folder.path()), THC_ERROR_IO, "a directory");
  CHECK_FAILS(try_open(folder.file("pipe")), THC_ERROR_IO, "a pipe");
  CHECK_FAILS(try_open(folder.file("absent")), THC_ERROR_IO, "absent", "No such file");
}

TEST_CASE("a file cut at any length is called truncated", "[files]") {
  for (const auto& whole : {npy_file(npy_dictionary("<i2", "2,"), "abcd"), mixed_safetensors()}) {
    for (std::size_t size = 1; size < whole.size(); ++size) {
      check_refused(whole.substr(0, size), "truncated");
    }
  }
}

TEST_CASE("an npy array that libthc cannot hold is listed, and refused by name", "[files]") {
  const auto check = [](const std::string& dictionary, const char* cause) {
    const OwnedFile file = file_holding(npy_file(dictionary, "x"));
    CHECK(entry_of(file).refusal != nullptr);
    CHECK_FAILS(try_load(file), THC_ERROR_FORMAT, cause);
  };
  check(npy_dictionary("<c8", "1,"), "complex");
  check(npy_dictionary("<U3", "1,"), "strings");
  check(npy_dictionary("|O", "1,"), "objects");
  check(npy_dictionary("<f16", "1,"), "float128");
  check(npy_dictionary("<M8[s]", "1,"), "dates");
  check("{'descr': [('a]', '<i4', (2,))], 'fortran_order': False, 'shape': ()}", "structured");
  std::string ones;
  for (int axis = 0; axis <= THC_MAX_RANK; ++axis) ones += "1,";
  check(npy_dictionary("|u1", ones), "more than 32 axes");
}

TEST_CASE("a damaged npy header is refused with its fault", "[files]") {
  check_refused(npy_file("{}", "", 4), "version 4.0");
  check_refused(npy_file("{'descr': '<f4', 'shape': ()}"), "lacks \"fortran_order\"");
  check_refused(npy_file("{'shape': (), 'shape': ()}"), "once each");
  check_refused(npy_file("{'descr': '<f4"), "the end of a string");
  check_refused(npy_file(npy_dictionary("<f4", "-1,")), "a number from 0");
  check_refused(npy_file(npy_dictionary("<f4", "4294967296, 4294967296")), "passes 2^63");
  check_refused(npy_file(npy_dictionary("<f8", "2305843009213693952,")), "passes 2^63");
  check_refused(npy_file("{'descr': " + std::string(999, '[')), "nests more than 32");
  check_refused("\x93NUMPY\2\0\xff\xff\xff\xff"s, "the limit is 1048576");
}

TEST_CASE("a checkpoint past a limit is refused with that limit", "[files]") {
  const std::string magic = "\x80\2\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19.N.N.";
  const auto repeated = [](const std::string& part, int times) {
    std::string whole;
    while (times-- > 0) whole += part;
    return whole;
  };
  check_refused(magic + "]" + repeated("\x85", 2000) + ".].", "nest more than 1000");
  // Each tuple holds the one before it twice.
  check_refused(magic + "]" + repeated("2\x86", 60) + ".].", "more than 16 times over");
  check_refused(magic + "\x80\6N.].", "protocol 6");
  check_refused(magic + "\x8e" + repeated("\x7f", 8), "truncated");
  check_refused(magic + "(0", "too few values");
  check_refused(magic + "h\7", "never made");

  std::string tables;
  for (int number = 1; number < 2000; ++number)
    tables += raw_bytes<std::int32_t>({3, number, 1, 0});
  check_refused(tables, "nest more than 1000");
}

TEST_CASE("a damaged safetensors header is refused with its fault", "[files]") {
  const std::string good = tensor_json("a", "4", "0,4");
  check_refused(raw_bytes<std::uint64_t>({100'000'001}) + "{}", "the limit is 100000000");
  check_members_refused(good + ",", "JSON");
  check_members_refused(tensor_json("\xff", "4", "0,4"), "UTF-8");
  check_members_refused(tensor_json("a\\u0000", "4", "0,4"), "NUL");
  check_members_refused(good + ',' + tensor_json("a", "0", "4,4"), "\"a\" appears twice");
  check_members_refused(good + ',' + tensor_json("b", "2", "2,4"), "inside another");
  check_members_refused(tensor_json("a", "3", "0,4"), "needs 3");
  check_members_refused(tensor_json("a", "3", "0,3"), "its tensors end at");
  check_members_refused(tensor_json("a", "-4", "0,4"), "one shape");
  check_members_refused(tensor_json("a", "4", "4,0"), "one data_offsets");
  check_members_refused(tensor_json("a", "4", "18446744073709551611,18446744073709551615"),
                        "truncated");
  check_members_refused(R"("a":{"shape":[],"data_offsets":[0,4]})", "one dtype");
  check_members_refused(R"("a":7)", "not a JSON object");
  check_members_refused(good + R"(,"__metadata__":{"epoch":3})", "\"epoch\" is not a string");
  check_members_refused(R"("a":{"x":)" + std::string(999, '['), "nests more than 32");
}
