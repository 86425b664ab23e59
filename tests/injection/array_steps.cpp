// Arrays and fused functions.

#include <array>
#include <vector>

#include "injection/script.hpp"

namespace thc::injection {
namespace {

using Operands = std::vector<thc_operand>;
using Integers = std::vector<std::int64_t>;

// It takes over one reference.
class HeldArray {
 public:
  explicit HeldArray(thc_array* array) : array_(array) {}
  HeldArray(const HeldArray&) = delete;
  HeldArray& operator=(const HeldArray&) = delete;
  ~HeldArray() { call(thc_array_release, array_); }

  operator thc_array*() const { return array_; }
  operator thc_operand() const { return {array_, THC_OPERAND_ARRAY, 0, 0, 0}; }

  void must_hold(const Values& expected) const {
    Values values(expected.size());
    call(thc_array_read, array_, values.data(), std::ssize(values) * 4, nullptr);
    expect(values == expected, "an array has the right values");
  }

 private:
  thc_array* array_;
};

HeldArray array_over(const Sample& sample) {
  const thc_tensor tensor = sample.tensor();
  return HeldArray(make<thc_array*>(thc_array_from_tensor, &tensor, nullptr));
}

HeldArray indices_of(const Integers& values) {
  const std::int64_t size = std::ssize(values);
  return HeldArray(make<thc_array*>(thc_array_from_host, default_device(), THC_INT64, &size, 1,
                                    values.data(), nullptr));
}

// It gives no array for a write. With a generator, the result is float32.
HeldArray operate(const char* name, const Operands& operands, const Integers& integers = {},
                  thc_generator* generator = nullptr) {
  thc_call request{};
  request.struct_size = sizeof request;
  request.operands = operands.data();
  request.operand_count = static_cast<std::int32_t>(operands.size());
  request.integers = integers.data();
  request.integer_count = static_cast<std::int32_t>(integers.size());
  request.generator = generator;
  request.flags = generator != nullptr ? THC_CALL_TYPE : 0;
  request.type = THC_FLOAT32;
  std::array<thc_array*, THC_MAX_RESULTS> results{};
  call(thc_array_apply, name, &request, results.data());
  if (results[1] != nullptr) call(thc_array_release, results[1]);
  return HeldArray(results[0]);
}

const Step viewing("views of an array", [] {
  const Sample sample(ramp(6));
  const HeldArray matrix = operate("reshape", {array_over(sample)}, {2, -1});
  const HeldArray row = operate("slice", {matrix}, {1, 0, 0});
  const auto tensor = make<thc_tensor>(thc_array_to_tensor, row);
  call(thc_storage_release, tensor.storage);
  void* managed = make<void*>(thc_array_to_dlpack, row, THC_DLPACK_VERSIONED, nullptr);
  HeldArray(make<thc_array*>(thc_array_from_dlpack, managed, THC_DLPACK_VERSIONED, nullptr))
      .must_hold({4, 5, 6});
});

const Step computing("an array operation", [] {
  const Sample sample(ramp(3));
  operate("multiply", {array_over(sample), THC_REAL(2)}).must_hold({2, 4, 6});
});

const Step reducing_arrays(
    "reductions of arrays",
    [] {
      const Sample sample(Values(1 << 17, 1));
      operate("sum", {array_over(sample)}).must_hold({1 << 17});
    },
    Pace::slow);

const Step writing("a write into an array", [] {
  Sample sample(ramp(3));
  const HeldArray array = array_over(sample);
  const HeldArray indices = indices_of({2, 0});
  sample.becomes({9, 2, 9}, [&] { operate("put", {array, indices, THC_REAL(9)}); });
});

const Step overlapping(
    "a write whose source overlaps it",
    [] {
      Sample sample(ramp(3));
      const HeldArray array = array_over(sample);
      // A driver may fail after the write, so making it twice must give the same values.
      const HeldArray middle = operate("slice", {array}, {1, 2, 1});
      sample.becomes({2, 2, 2}, [&] { operate("assign", {array, middle}); });
    },
    Pace::slow);

const Step standing_alone(
    "sorts, scans, masks and products of arrays",
    [] {
      const Sample sample(Values{3, 1, 2});
      const HeldArray array = array_over(sample);
      operate("sort", {array}).must_hold({1, 2, 3});
      operate("top_k", {array}, {2}).must_hold({3, 2});
      operate("cumulative_sum", {array}).must_hold({3, 4, 6});
      operate("matmul", {array, array}).must_hold({14});
      operate("select", {array, operate("greater", {array, THC_REAL(1)})}).must_hold({3, 2});
    },
    Pace::slow);

const Step drawing("random arrays", [] {
  auto* generator = make<thc_generator*>(thc_generator_new, 1, 0);
  operate("uniform", {}, {4}, generator);
  std::uint64_t seed = 0;
  expect(make<std::uint64_t>(thc_generator_get_state, generator, &seed) == 1,
         "a call that fails takes no draw");
  call(thc_generator_release, generator);
});

// It gives x + x * x.
thc_function* record_function(const thc_operand& example) {
  auto* recording = make<thc_recording*>(thc_recording_new, 0);
  call(thc_recording_set_source_position, recording, "a file with a name that is long.rb", 1);
  const HeldArray x(make<thc_array*>(thc_recording_add_argument, recording, &example));
  const HeldArray sum = operate("add", {x, operate("multiply", {x, x})});
  const thc_operand result = sum;
  auto* function = make<thc_function*>(thc_recording_finish, recording, &result, 1);
  call(thc_recording_release, recording);
  return function;
}

template <class Use>
void with_function(Use use) {
  const Sample sample(ramp(2));
  const HeldArray array = array_over(sample);
  const thc_operand argument = array;
  thc_function* function = record_function(argument);
  use(function,
      thc_function_arguments{sizeof(thc_function_arguments), 1, &argument, nullptr, nullptr, 3});
  call(thc_function_release, function);
}

const Step calling("recording and calling a function", [] {
  with_function([](thc_function* function, const thc_function_arguments& arguments) {
    expect(make<std::int32_t>(thc_function_accepts, function, &arguments) == 1,
           "a function accepts its examples");
    HeldArray(make<thc_array*>(thc_function_call, function, &arguments)).must_hold({2, 6});
  });
});

const Step iterating(
    "iterating and describing a function",
    [] {
      with_function([](thc_function* function, const thc_function_arguments& arguments) {
        HeldArray(make<thc_array*>(thc_function_iterate, function, &arguments))
            .must_hold({42, 1806});
        expect(make<std::int64_t>(thc_function_describe, function, &arguments, nullptr, 0) > 0,
               "a function has a plan");
      });
    },
    Pace::slow);

}  // namespace
}  // namespace thc::injection
