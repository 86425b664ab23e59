#include "array/apply.hpp"

#include <deque>

#include "array/plan.hpp"
#include "backend/registry.hpp"
#include "base/lazy.hpp"
#include "base/recent.hpp"

namespace thc::array {
namespace {

Signature signature_of(const Operation& operation, const Call& call, const Device& device) {
  const Options& options = call.options;
  Signature signature;
  signature.add(&operation);
  signature.add(&device);
  signature.add(options.flags | static_cast<std::int64_t>(options.type_or({})) << 16 |
                std::ssize(options.integers) << 24);
  for (const std::int64_t integer : options.integers) signature.add(integer);
  for (const Operand& operand : call.operands) {
    if (const auto* array = std::get_if<const Array*>(&operand)) {
      signature.add(**array);
      continue;
    }
    const Number number = std::get<Number>(operand);
    signature.add(~static_cast<std::int64_t>(number.type));
    if (operation.reads_numbers) signature.add(static_cast<std::int64_t>(number.bits));
  }
  return signature;
}

Graph graph_of(const Operation& operation, const Call& call, const Device& device) {
  Graph graph{Target(device)};
  Site site{call.options, operation, graph, {}};
  std::size_t slots = 0;
  for (const Operand& operand : call.operands) {
    if (const auto* array = std::get_if<const Array*>(&operand)) {
      site.x.emplace_back(graph, graph.add_argument(**array));
    } else {
      const std::optional slot = slots++;
      site.x.push_back(bare_number(graph, std::get<Number>(operand),
                                   operation.reads_numbers ? std::nullopt : slot));
    }
  }
  if (operation.group == Group::random) {
    site.draw = {unsigned_number(graph, slots), unsigned_number(graph, slots + 1)};
  }
  if (operation.group == Group::write) graph.destination = site.x[0].node();
  for (const Expr result : operation.lower(site)) graph.results.push_back(result.id());
  return graph;
}

std::vector<Array> run_view(const Operation& operation, const Call& call) {
  const Array& array = array_at(call, 0);
  const View view = operation.view(array.shape(), call.options);
  const Array result = array.with(array.layout().viewed(view));
  return {result.size() > array.size() ? result.read_only() : result};
}

// Sources that overlap the destination are copied first, which gives NumPy's result.
std::vector<Array> run_write(const Operation& operation, const Call& call) {
  const Array& destination = array_at(call, 0);
  if (destination.is_read_only()) {
    fail(ErrorCode::invalid_argument, "the array is read-only, since {}",
         destination.storage().source.read_only ? "its storage is"
                                                : "it is broadcast, or a view of a broadcast");
  }
  Stream& stream = stream_of(call);
  std::vector<Operand> operands(call.operands.begin(), call.operands.end());
  std::deque<Array> copies;
  for (Operand& operand : std::span(operands).subspan(1)) {
    const auto* source = std::get_if<const Array*>(&operand);
    if (source != nullptr && (*source)->may_overlap(destination)) {
      operand = &copies.emplace_back(copy(**source, stream));
    }
  }
  const Call apart{operands, call.options, &stream};
  if (operation.direct != nullptr && operation.direct(operation, apart)) return {};
  return run_lowered(operation, apart);
}

}  // namespace

std::vector<Array> run(const Operation& operation, const Call& call) {
  operation.check(call.operands.size(), call.options, call.generator != nullptr);
  if (operation.view != nullptr) return run_view(operation, call);
  if (operation.group == Group::write) return run_write(operation, call);
  if (operation.direct != nullptr) {
    if (auto results = operation.direct(operation, call)) return std::move(*results);
  }
  return run_lowered(operation, call);
}

std::vector<Array> run(std::string_view name, std::initializer_list<Operand> operands,
                       const Options& options, Stream& stream) {
  return run(find_operation(name), {{operands.begin(), operands.size()}, options, &stream});
}

std::vector<Array> run_lowered(const Operation& operation, const Call& call) {
  using Plans = Recent<std::string, Plan>;
  static Lazy<Plans> plans;
  Stream& stream = stream_of(call);
  Device& device = stream.device();
  const std::shared_ptr<const Plan> plan =
      plans.get([] { return std::make_unique<Plans>(1024); })
          .get(signature_of(operation, call, device).key(),
               [&] { return std::make_shared<Plan>(graph_of(operation, call, device), device); });

  SmallVector<const Array*, 8> arrays;
  SmallVector<Number, 8> numbers;
  for (const Operand& operand : call.operands) {
    const auto* array = std::get_if<const Array*>(&operand);
    array != nullptr ? arrays.push_back(*array) : numbers.push_back(std::get<Number>(operand));
  }
  if (operation.group != Group::random) return plan->run(arrays, numbers, stream);
  Draws draws(*call.generator, 1);
  numbers.push_back({ElementType::uint64, call.generator->seed});
  numbers.push_back({ElementType::uint64, draws.first()});
  std::vector<Array> results = plan->run(arrays, numbers, stream);
  draws.keep();
  return results;
}

Array copy(const Array& array, Stream& stream) { return run("copy", {&array}, {}, stream)[0]; }

Array astype(const Array& array, ElementType type, Stream& stream) {
  return run("astype", {&array}, {{}, flag::type, type}, stream)[0];
}

Array contiguous(const Array& array, Stream& stream) {
  return array.layout().is_contiguous() ? array : copy(array, stream);
}

Device& default_device() { return Device::get(backend::default_kind(), 0); }

Stream& stream_of(const Call& call) {
  Device* device = call.device;
  const auto meet = [&](Device& other) {
    if (device != nullptr) require_same_device(*device, other);
    device = &other;
  };
  for (const Operand& operand : call.operands) {
    if (const auto* array = std::get_if<const Array*>(&operand)) meet((*array)->device());
  }
  if (call.stream != nullptr) meet(call.stream->device());
  if (device == nullptr) device = &default_device();
  device->require_usable();
  return call.stream != nullptr ? *call.stream : device->default_stream();
}

const Array& array_at(const Call& call, std::size_t place) {
  const auto* array = std::get_if<const Array*>(&call.operands[place]);
  if (array == nullptr) {
    fail(ErrorCode::invalid_argument, "operand {} is the number {}, but must be an array", place,
         std::get<Number>(call.operands[place]).to_text());
  }
  return **array;
}

void require_same_device(const Device& first, const Device& second) {
  if (&first != &second) {
    fail(ErrorCode::invalid_argument,
         "the call mixes {} and {}: its arrays and stream must be of one device, so use to_device",
         first.label(), second.label());
  }
}

}  // namespace thc::array
