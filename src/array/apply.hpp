#pragma once

#include <initializer_list>

#include "array/operations/operation.hpp"
#include "base/error.hpp"

// Operations that run at once. Each is a function of one node: its graph is planned like any other,
// and the plan is kept for the next call with the same Signature.
namespace thc::array {

std::vector<Array> run(const Operation& operation, const Call& call);
// The same for the library's own calls, which are valid.
std::vector<Array> run(std::string_view name, std::initializer_list<Operand> operands,
                       const Options& options, Stream& stream);
// Passes over the operation's `direct`.
std::vector<Array> run_lowered(const Operation& operation, const Call& call);

// Each gives a contiguous array. `contiguous` copies only if it must.
Array copy(const Array& array, Stream& stream);
Array astype(const Array& array, ElementType type, Stream& stream);
Array contiguous(const Array& array, Stream& stream);

// Where a call runs that names no device.
Device& default_device();
// The stream that a call runs on. Fails unless it and all the operands are of one device.
Stream& stream_of(const Call& call);
// Fails if that operand is a bare number.
const Array& array_at(const Call& call, std::size_t place);
// Fails unless the two are one.
void require_same_device(const Device& first, const Device& second);

// Runs `work`, and puts the operation's name before the message of any failure.
decltype(auto) naming(const Operation& operation, const auto& work) {
  try {
    return work();
  } catch (const Error& error) {
    fail(error.code(), "{}: {}", operation.name, error.what());
  }
}

}  // namespace thc::array
