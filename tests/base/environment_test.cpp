#include "base/environment.hpp"

#include <cstdlib>

#include "backend/registry.hpp"
#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "support/catch.hpp"

namespace thc::test {
namespace {

const char* variable_holding(const char* value) {
  setenv("THC_TEST_SETTING", value, 1);
  return "THC_TEST_SETTING";
}

}  // namespace

TEST_CASE("a size is read as people type it", "[settings]") {
  const auto bytes = [](const char* text) {
    return environment_bytes(variable_holding(text), GiB);
  };
  for (const char* text : {"4G", "4g", "4GB", "4GiB", " 4 G ", "4096m", "4294967296", "400%"}) {
    CAPTURE(text);
    CHECK(bytes(text) == 4 * GiB);
  }
  CHECK(bytes("1.5G") == 1536 * MiB);
  CHECK(bytes("1T") == 1024 * GiB);
  CHECK(bytes("50 %") == 512 * MiB);
  CHECK_FALSE(bytes("  "));
  for (const char* text : {"G", "-1G", "0.5", "4X", "4GBs", "1,5G", "nan", "inf", "99999P"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(bytes(text), Error);
  }
}

TEST_CASE("a flag is read as people type it", "[settings]") {
  for (const char* text : {"1", "true", "ON", " Yes"}) {
    CHECK(environment_flag(variable_holding(text), false));
  }
  for (const char* text : {"0", "False", "off ", "no"}) {
    CHECK_FALSE(environment_flag(variable_holding(text), true));
  }
  CHECK_THROWS_AS(environment_flag(variable_holding("2"), true), Error);
}

TEST_CASE("a device's name is read as people type it", "[settings]") {
  const auto label = [](const char* name) {
    const backend::DeviceName parsed = backend::parse_device_name(name, "it");
    return text("{}:{}", backend::kind_name(parsed.kind), parsed.index);
  };
  CHECK(label("CUDA") == "cuda:0");
  CHECK(label(" cpu ") == "host:0");
  CHECK(label("OpenCL: 1") == "opencl:1");
  for (const char* name : {"", "tpu", "opencl:x", "cuda:", "cuda:-1", "cuda:1:2"}) {
    CAPTURE(name);
    CHECK_THROWS_AS(label(name), Error);
  }
}

}  // namespace thc::test
