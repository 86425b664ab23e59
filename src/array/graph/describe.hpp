#pragma once

#include <string>

#include "array/graph/graph.hpp"

namespace thc::array {

// A line for each step of the graph's plan, and one for the whole:
//   kernel 1: max, subtract, exp, sum, divide over [8, 1024]; reads 32768 bytes, writes 32768
std::string describe_plan(const Graph& graph);

}  // namespace thc::array
