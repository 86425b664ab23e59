#include "api/native/array_handles.hpp"

#include "api/native/boundary.hpp"
#include "base/error.hpp"

namespace thc::native {
namespace {

const SharedArray& handle_in(const thc_operand& operand) {
  return *reinterpret_cast<const SharedArray*>(operand.array);
}

const Placeholder* placeholder_in(const thc_operand& operand) {
  return operand.kind == THC_OPERAND_ARRAY ? std::get_if<Placeholder>(&handle_in(operand).is)
                                           : nullptr;
}

array::Operand real_operand(const thc_operand& operand) {
  switch (operand.kind) {
    case THC_OPERAND_ARRAY:
      return &handle_in(operand).array();
    case THC_OPERAND_INTEGER:
      return array::Number::integer(operand.integer);
    case THC_OPERAND_REAL:
      return array::Number::real(operand.real);
    case THC_OPERAND_BOOL:
      return array::Number{ElementType::boolean, operand.integer != 0 ? 1U : 0U};
    default:
      return array::Number::whole(static_cast<std::uint64_t>(operand.integer));
  }
}

}  // namespace

const array::Array& SharedArray::array() const {
  const auto* real = std::get_if<array::Array>(&is);
  if (real == nullptr) {
    fail(ErrorCode::invalid_argument,
         "a placeholder has no values, since its function is only being recorded");
  }
  return *real;
}

OperandList::OperandList(const thc_operand* given, std::int32_t count, const char* name) {
  require_between(count, "the count of operands", 0, array::most_recorded_calls);
  require_pointer(given != nullptr || count == 0, name);
  operands_ = {given, static_cast<std::size_t>(count)};
  for (const thc_operand& operand : operands_) {
    require_between(operand.kind, "an operand's kind", THC_OPERAND_ARRAY, THC_OPERAND_UNSIGNED);
    require_pointer(operand.kind != THC_OPERAND_ARRAY || operand.array != nullptr,
                    "an operand's array");
  }
}

std::shared_ptr<array::Recording> OperandList::recording(
    std::shared_ptr<array::Recording> found) const {
  for (const thc_operand& operand : operands_) {
    const Placeholder* placeholder = placeholder_in(operand);
    if (placeholder == nullptr) continue;
    if (found != nullptr && found != placeholder->recording) {
      fail(ErrorCode::invalid_argument, "a placeholder is of another recording");
    }
    found = placeholder->recording;
  }
  return found;
}

RealOperands OperandList::real() const {
  RealOperands operands;
  for (const thc_operand& operand : operands_) operands.push_back(real_operand(operand));
  return operands;
}

std::vector<array::Recorded> OperandList::recorded() const {
  std::vector<array::Recorded> operands;
  for (const thc_operand& operand : operands_) {
    if (const Placeholder* placeholder = placeholder_in(operand)) {
      operands.emplace_back(placeholder->id);
    } else {
      std::visit([&](auto real) { operands.emplace_back(real); }, real_operand(operand));
    }
  }
  return operands;
}

// It delegates, so that the destructor runs if memory runs out.
NewHandles::NewHandles(std::size_t count) : NewHandles() {
  handles_.reserve(count);
  while (handles_.size() < count) handles_.push_back(new SharedArray);
}

NewHandles::~NewHandles() {
  for (const SharedArray* handle : handles_) delete handle;
}

void NewHandles::hand_over(std::vector<array::Array> arrays, SharedArray** results) {
  for (std::size_t i = 0; i < handles_.size(); ++i) {
    handles_[i]->is = std::move(arrays[i]);
    results[i] = handles_[i];
  }
  handles_.clear();
}

void NewHandles::hand_over(const Placeholder& first, SharedArray** results) {
  for (std::size_t i = 0; i < handles_.size(); ++i) {
    handles_[i]->is = Placeholder{first.recording, first.id + i};
    results[i] = handles_[i];
  }
  handles_.clear();
}

}  // namespace thc::native
