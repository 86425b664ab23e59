#include <cstring>

#include "backend/conversion_cases.hpp"
#include "base/arithmetic.hpp"
#include "support/catch.hpp"

namespace thc::test {
namespace {

// One call, in elements.
struct Call {
  std::size_t to;
  std::size_t from;
  std::size_t count;
};

// Aligned and not, alike and not, from one element to all. Each writes a stretch of its own.
std::vector<Call> plan_calls(std::size_t available) {
  const std::vector<Call> shapes{{0, 0, available}, {1, 0, 1},    {0, 3, 2},
                                 {3, 3, 67},        {1, 2, 17},   {5, 16, 255},
                                 {16, 7, 1029},     {9, 9, 4099}, {7, 2, 4357}};
  std::vector<Call> calls;
  std::size_t end = 0;
  for (Call call : shapes) {
    call.to += round_up(end + 1, 256);
    end = call.to + call.count;
    calls.push_back(call);
  }
  return calls;
}

// The layers above leave the other conversions to the host.
bool device_takes(const ConversionCase& conversion) {
  return seam_device().info().fp64 ||
         (conversion.from != ElementType::float64 && conversion.to != ElementType::float64);
}

}  // namespace

TEST_CASE("every conversion follows the scalar rule at any offset and length",
          "[backend][convert]") {
  const auto queue = seam_device().new_queue({});
  for (const ElementType from : all_element_types()) {
    const Bytes input = edge_values(from);
    const std::size_t from_size = element_size(from);
    const std::vector<Call> calls = plan_calls(input.size() / from_size);
    const std::size_t room = calls.back().to + calls.back().count + 64;
    const SeamBuffer source(*queue, input);
    const SeamBuffer target(*queue, room * sizeof(double));

    for (const ConversionCase& conversion : conversions_from(from)) {
      if (!device_takes(conversion)) continue;
      INFO(conversion.name());
      const std::size_t size = element_size(conversion.to);
      const Bytes guards(room * size, guard_byte);
      queue->write(target.at(), guards.data(), guards.size());
      for (const Call& call : calls) {
        queue->convert(target.at(call.to * size), conversion.to, source.at(call.from * from_size),
                       from, call.count, conversion.mode);
      }
      const Bytes expected = conversion.expected(input);
      Bytes actual = target.read(0, guards.size());
      std::string problems;
      for (const Call& call : calls) {
        problems += conversion.compare(&actual[call.to * size], &expected[call.from * size],
                                       &input[call.from * from_size], call.count);
        std::memcpy(&actual[call.to * size], guards.data(), call.count * size);
      }
      CHECK(problems == "");
      CHECK(first_difference(actual, guards) == no_difference);
    }
  }
}

TEST_CASE("a conversion of millions of elements reaches each of them", "[backend][convert]") {
  const auto queue = seam_device().new_queue({});
  for (const ConversionCase& conversion :
       {ConversionCase{ElementType::float32, ElementType::uint8, Conversion::saturate},
        ConversionCase{ElementType::float64, ElementType::int32, Conversion::torch7},
        ConversionCase{ElementType::int8, ElementType::float16, Conversion::saturate}}) {
    if (!device_takes(conversion)) continue;
    INFO(conversion.name());
    const std::size_t size = element_size(conversion.to);
    const std::size_t from_size = element_size(conversion.from);
    const std::size_t count = 17 * MiB / size + 13;
    const Bytes period = noise(1009 * from_size);
    Bytes input((count + 1) * from_size);
    repeat(&input[from_size], count * from_size, period);
    Bytes expected((count + 6) * size, guard_byte);
    const SeamBuffer source(*queue, input);
    const SeamBuffer target(*queue, expected);
    repeat(&expected[3 * size], count * size, conversion.expected(period));

    queue->convert(target.at(3 * size), conversion.to, source.at(from_size), conversion.from, count,
                   conversion.mode);
    CHECK(first_difference(target.read(), expected) == no_difference);
  }
}

}  // namespace thc::test
