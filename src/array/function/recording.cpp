#include "array/function/recording.hpp"

#include <algorithm>

#include "array/apply.hpp"

namespace thc::array {
namespace {

// Makes sure that the next push_back allocates nothing.
void make_room(auto& list) {
  if (list.size() == list.capacity()) list.reserve(2 * list.size() + 1);
}

}  // namespace

// No type or shape depends on the device, which is not known yet, so the host stands in for it.
Recording::Recording(bool refuses_unused)
    : refuses_unused_(refuses_unused), trace_(Target(Device::host())) {}

Device& Recording::device() const { return device_ != nullptr ? *device_ : default_device(); }

void Recording::require_open() const {
  if (is_finished_) {
    fail(ErrorCode::invalid_argument, "the recording is finished, and its placeholders with it");
  }
}

Device* Recording::device_with(std::span<const Recorded> operands, Device* given) const {
  Device* device = device_;
  const auto meet = [&](Device& other) {
    if (device != nullptr) require_same_device(*device, other);
    device = &other;
  };
  if (given != nullptr) meet(*given);
  for (const Recorded& operand : operands) {
    if (const auto* array = std::get_if<const Array*>(&operand)) meet((*array)->device());
  }
  return device;
}

ValueId Recording::append(decltype(Tape::entries)::value_type entry, const auto& trace) {
  if (tape_.entries.size() >= most_recorded_calls) {
    fail(ErrorCode::out_of_range, "the recording is over the limit of {} calls: iterate instead",
         most_recorded_calls);
  }
  Origin origin{trace_.size(), position_};
  make_room(tape_.entries);
  make_room(origins_);
  trace(entry);
  tape_.entries.push_back(std::move(entry));
  origins_.push_back(std::move(origin));
  return origins_.back().first;
}

ValueId Recording::add_argument(const Operand& example) {
  require_open();
  const auto* array = std::get_if<const Array*>(&example);
  Device* device = device_with({}, array != nullptr ? &(*array)->device() : nullptr);
  Example seen(example);
  make_room(examples_);
  const ValueId id = append(Tape::Argument{}, [&](const auto&) { trace_.add_input(example); });
  examples_.push_back(std::move(seen));
  device_ = device;
  return id;
}

std::variant<ValueId, Number> Recording::operand_for(const Recorded& operand) {
  if (const Number* number = std::get_if<Number>(&operand)) return *number;
  if (const ValueId* id = std::get_if<ValueId>(&operand)) return *id;
  Array array = *std::get<const Array*>(operand);
  std::pair key(static_cast<const Storage*>(&array.storage()), array.layout());
  if (const auto found = kept_.find(key); found != kept_.end()) return found->second;
  make_room(tape_.arrays);
  const ValueId id = append(Tape::Kept{}, [&](const auto&) { trace_.add_input(&array); });
  tape_.arrays.push_back(std::move(array));
  kept_.emplace(std::move(key), id);
  return id;
}

ValueId Recording::add(const Operation& operation, std::span<const Recorded> operands,
                       const Options& options, Device* device,
                       const std::shared_ptr<Generator>& generator) {
  require_open();
  operation.check(operands.size(), options, generator != nullptr);
  device = device_with(operands, operation.lower != nullptr ? device : nullptr);
  const bool draws = operation.group == Group::random;
  std::vector<Tape::Source>& sources = tape_.generators;
  const auto source = static_cast<std::size_t>(
      std::find_if(sources.begin(), sources.end(),
                   [&](auto& each) { return each.generator == generator; }) -
      sources.begin());
  if (draws && source == sources.size()) sources.push_back({generator, 0});

  Tape::Entry entry{&operation,
                    {},
                    {options.integers.begin(), options.integers.end()},
                    options.flags,
                    options.type,
                    source,
                    draws ? sources[source].draws : 0};
  for (const Recorded& operand : operands) entry.operands.push_back(operand_for(operand));
  const ValueId first =
      append(std::move(entry), [&](const auto& made) { trace_.add(std::get<Tape::Entry>(made)); });
  if (draws) ++sources[source].draws;
  device_ = device;
  return first;
}

void Recording::refuse_unused(const std::vector<std::variant<ValueId, Number>>& results) const {
  std::vector<bool> is_used(trace_.size());
  const auto use = [&](const auto& operands) {
    for (const auto& operand : operands) {
      const ValueId* id = std::get_if<ValueId>(&operand);
      if (id != nullptr) is_used[*id] = is_used[trace_.base_of(*id)] = true;
    }
  };
  use(results);
  for (std::size_t i = tape_.entries.size(); i-- > 0;) {
    const auto* entry = std::get_if<Tape::Entry>(&tape_.entries[i]);
    if (entry == nullptr) continue;
    const Operation& operation = *entry->operation;
    const auto& [first, position] = origins_[i];
    const bool matters = operation.group == Group::write
                             ? is_used[trace_.base_of(std::get<ValueId>(entry->operands[0]))]
                             : is_used[first] || is_used[first + operation.results - 1];
    if (!matters) {
      fail(
          ErrorCode::invalid_argument,
          "{}no result uses this {}. A placeholder has no values, so it cannot decide an if, && or "
          "||: choose with where",
          position.empty() ? "" : position + ": ", operation.name);
    }
    use(entry->operands);
  }
}

std::unique_ptr<Function> Recording::finish(std::span<const Recorded> results) {
  require_open();
  if (results.empty()) fail(ErrorCode::invalid_argument, "a function needs a result");
  device_ = device_with(results, nullptr);
  std::vector<std::variant<ValueId, Number>> values;
  for (const Recorded& result : results) values.push_back(operand_for(result));
  if (refuses_unused_) refuse_unused(values);
  Tape whole = tape_;
  whole.results = std::move(values);
  auto function = std::make_unique<Function>(std::move(whole), examples_, fixes_shapes_, device());
  // Placeholders may live on, and must not keep the arrays alive.
  tape_ = {};
  is_finished_ = true;
  return function;
}

}  // namespace thc::array
