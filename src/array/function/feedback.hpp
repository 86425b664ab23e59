#pragma once

#include <functional>

#include "array/plan.hpp"
#include "formats/progress.hpp"

// Running a plan many times, each step on the results of the one before.
namespace thc::array {

struct Feedback {
  const Plan& plan;
  // The plan's arguments, with these arrays as the first.
  std::function<std::vector<const Array*>(const std::vector<Array>& state)> arguments_with;
  std::function<std::vector<Number>(std::int64_t step)> numbers_of;
  bool numbers_change;
};

// Gives the last state. Two sets of arrays take turns, and `state`, which it overwrites, is one.
std::vector<Array> feed_back(const Feedback& feedback, std::vector<Array> state, std::int64_t steps,
                             Progress* progress, Stream& stream);

}  // namespace thc::array
