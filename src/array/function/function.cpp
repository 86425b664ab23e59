#include "array/function/function.hpp"

#include <list>

#include "array/apply.hpp"
#include "array/function/feedback.hpp"
#include "array/graph/describe.hpp"

namespace thc::array {

Example::Example(const Operand& operand) {
  const auto* array = std::get_if<const Array*>(&operand);
  type = array != nullptr ? (*array)->type() : std::get<Number>(operand).type;
  if (array != nullptr) shape = (*array)->shape();
}

std::string Example::describe() const {
  return shape ? text("{} {}", element_name(type), array::describe(*shape))
               : text("a bare {}", element_name(type));
}

// The numbers of some calls in a row, and the draws that they take.
class Function::Invocation {
 public:
  Invocation(const Tape& tape, Operands arguments, std::int64_t calls)
      : tape_(tape), arguments_(arguments) {
    for (const auto& [generator, draws] : tape.generators) {
      first_draws_.push_back(draws_.emplace_back(*generator, draws * calls).first());
    }
  }

  std::vector<Number> numbers(const Planned& planned, std::int64_t call) const {
    std::vector<Number> numbers;
    auto argument = arguments_.begin();
    for (const auto& [is, source] : planned.slots) {
      if (is == Trace::Slot::Is::argument) {
        while (!std::holds_alternative<Number>(*argument)) ++argument;
        numbers.push_back(std::get<Number>(*argument++));
        continue;
      }
      const auto& [generator, draws] = tape_.generators[source];
      numbers.push_back({ElementType::uint64, is == Trace::Slot::Is::seed
                                                  ? generator->seed
                                                  : first_draws_[source] + draws * call});
    }
    return numbers;
  }

  void succeed() noexcept {
    for (Draws& each : draws_) each.keep();
  }

 private:
  const Tape& tape_;
  Operands arguments_;
  std::list<Draws> draws_;
  std::vector<std::uint64_t> first_draws_;
};

Function::Function(Tape tape, std::vector<Example> examples, bool fixes_shapes, Device& device)
    : tape_(std::move(tape)),
      examples_(std::move(examples)),
      fixes_shapes_(fixes_shapes),
      device_(device) {
  for (const auto& entry : tape_.entries) {
    if (!std::holds_alternative<Tape::Entry>(entry)) {
      is_kept_.push_back(std::holds_alternative<Tape::Kept>(entry));
    }
  }
}

std::optional<std::string> Function::objection_to(Operands arguments) const {
  if (arguments.size() != examples_.size()) {
    return text("the function takes {} arguments, not {}", examples_.size(), arguments.size());
  }
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const auto& [type, shape] = examples_[i];
    const auto* array = std::get_if<const Array*>(&arguments[i]);
    const bool is_alike = array == nullptr ? !shape && std::get<Number>(arguments[i]).type == type
                                           : shape && (*array)->type() == type &&
                                                 (*array)->shape().size() == shape->size();
    if (!is_alike || (array != nullptr && fixes_shapes_ && (*array)->shape() != *shape)) {
      return text("argument {} is {}, but the function was recorded with {}{}", i,
                  Example(arguments[i]).describe(), examples_[i].describe(),
                  is_alike ? ", and asked for a shape then" : "");
    }
    if (array != nullptr && &(*array)->device() != &device_) {
      return text("argument {} is on {}, but the function was recorded for {}", i,
                  (*array)->device().label(), device_.label());
    }
  }
  return std::nullopt;
}

Stream& Function::checked(Operands arguments, Stream* stream) const {
  if (const auto objection = objection_to(arguments)) {
    fail(ErrorCode::invalid_argument, "{}", *objection);
  }
  return stream_of({{}, {}, stream, &device_});
}

Trace Function::replay(Operands arguments) const {
  Trace trace{Target(device_)};
  auto argument = arguments.begin();
  auto kept = tape_.arrays.begin();
  for (const auto& each : tape_.entries) {
    if (const auto* entry = std::get_if<Tape::Entry>(&each)) {
      naming(*entry->operation, [&] { trace.add(*entry); });
    } else {
      trace.add_input(std::holds_alternative<Tape::Kept>(each) ? Operand(&*kept++) : *argument++);
    }
  }
  for (const auto& result : tape_.results) trace.graph().results.push_back(trace.read(result).id());
  return trace;
}

std::vector<const Array*> Function::arrays_for(Operands arguments) const {
  std::vector<const Array*> arrays;
  arrays.reserve(is_kept_.size());
  auto argument = arguments.begin();
  auto kept = tape_.arrays.begin();
  for (const bool is_kept : is_kept_) {
    const Operand operand = is_kept ? Operand(&*kept++) : *argument++;
    if (const auto* array = std::get_if<const Array*>(&operand)) arrays.push_back(*array);
  }
  return arrays;
}

std::shared_ptr<const Function::Planned> Function::plan_for(Operands arguments) const {
  Signature signature;
  for (const Operand& operand : arguments) {
    if (const auto* array = std::get_if<const Array*>(&operand)) signature.add(**array);
  }
  return plans_.get(signature.key(), [&] {
    Trace trace = replay(arguments);
    return std::make_shared<Planned>(Planned{Plan(trace.graph(), device_), trace.slots()});
  });
}

std::vector<Array> Function::call(Operands arguments, Stream* stream) const {
  Stream& on = checked(arguments, stream);
  const std::shared_ptr<const Planned> planned = plan_for(arguments);
  Invocation invocation(tape_, arguments, 1);
  std::vector<Array> results =
      planned->plan.run(arrays_for(arguments), invocation.numbers(*planned, 0), on);
  invocation.succeed();
  return results;
}

std::vector<Array> Function::iterate(Operands arguments, std::int64_t steps, Progress* progress,
                                     Stream* stream) const {
  Stream& on = checked(arguments, stream);
  if (steps < 0) fail(ErrorCode::out_of_range, "the number of steps, {}, is negative", steps);
  const std::shared_ptr<const Planned> first = plan_for(arguments);
  for (std::size_t i = 0; i < results(); ++i) {
    const auto& [type, shape] = first->plan.results()[i];
    const std::optional<Example> next =
        i < arguments.size() ? std::optional(Example(arguments[i])) : std::nullopt;
    if (!next || next->type != type || next->shape != shape) {
      fail(ErrorCode::invalid_argument, "result {} is {} {}, so it cannot be the next step's {}", i,
           element_name(type), array::describe(shape),
           next ? text("argument {}, which is {}", i, next->describe())
                : "argument: there are fewer");
    }
  }
  if (progress != nullptr) progress->expect(static_cast<std::size_t>(steps));
  std::vector<Array> state;
  if (steps == 0) {
    for (const Operand& each : arguments.first(results())) {
      state.push_back(copy(*std::get<const Array*>(each), on));
    }
    return state;
  }

  // The first step reads the caller's arrays, which may have any strides, and are never written.
  Invocation invocation(tape_, arguments, steps);
  state = first->plan.run(arrays_for(arguments), invocation.numbers(*first, 0), on);
  if (progress != nullptr) progress->advance(1);
  if (steps > 1) {
    std::vector<Operand> later(arguments.begin(), arguments.end());
    const auto arrays_with = [&](const std::vector<Array>& fed) {
      for (std::size_t i = 0; i < fed.size(); ++i) later[i] = &fed[i];
      return arrays_for(later);
    };
    arrays_with(state);
    const std::shared_ptr<const Planned> planned = plan_for(later);
    const auto numbers_of = [&](std::int64_t step) {
      return invocation.numbers(*planned, step + 1);
    };
    state = feed_back({planned->plan, arrays_with, numbers_of, !tape_.generators.empty()},
                      std::move(state), steps - 1, progress, on);
  }
  invocation.succeed();
  return state;
}

std::string Function::describe(Operands arguments) const {
  checked(arguments, nullptr);
  return describe_plan(replay(arguments).graph());
}

}  // namespace thc::array
