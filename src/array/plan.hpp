#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "array/graph/memory.hpp"
#include "array/graph/schedule.hpp"
#include "base/small_vector.hpp"
#include "kernel/run/kernel.hpp"

namespace thc::array {

// All that a plan depends on in a call. Equal signatures can share one.
class Signature {
 public:
  void add(std::int64_t word) { words_.push_back(word); }
  void add(const void* address) { add(reinterpret_cast<std::int64_t>(address)); }
  void add(const Array& array);
  // Its bytes, as the key of a cache.
  std::string_view key() const noexcept {
    return {reinterpret_cast<const char*>(words_.data()), words_.size() * sizeof(std::int64_t)};
  }

 private:
  SmallVector<std::int64_t, 64> words_;
};

// A graph made ready for a device: compiled kernels with their parameters, and routines. It never
// changes, and suits every call with the same types, shapes, strides and alignment.
class Plan {
 public:
  // The memory of one call.
  struct Homes {
    std::span<const Array* const> arguments;
    std::span<const Array> results;
    std::span<const Array> scratch;

    const Array& operator[](std::size_t home) const;
  };
  // A call's numbers, each as the kernels take it.
  using Bits = std::vector<std::uint64_t>;

  struct Result {
    ElementType type;
    Shape shape;
  };

  Plan(const Graph& graph, Device& device);

  const std::vector<Result>& results() const noexcept { return results_; }

  // Queues it. All that can be refused is refused before the first step.
  std::vector<Array> run(std::span<const Array* const> arguments, std::span<const Number> numbers,
                         Stream& stream) const;

  // The parts of `run`, for a caller that runs it many times.
  Bits convert(std::span<const Number> numbers) const;
  std::vector<Array> allocate_results(Stream& stream) const;
  std::vector<Array> allocate_scratch(Stream& stream) const;
  void launch(const Homes& homes, const Bits& bits, Stream& stream) const;

  // Whether it is nothing but launches that cannot fault, which a driver can record.
  bool is_replayable() const;
  // Queues just those launches. The caller sees to the order among streams.
  void launch_bare(const Homes& homes, const Bits& bits, backend::Queue& queue) const;

 private:
  struct Field {
    std::size_t home;
    Intent intent;
  };
  // Where one of Bits goes among a kernel's parameters.
  struct Patch {
    std::size_t index;
    std::size_t offset;
    std::size_t bytes;
  };
  struct KernelStep {
    std::shared_ptr<const kernel::Kernel> kernel;
    const kernel::Prepared* prepared = nullptr;
    std::vector<Field> fields{};  // The inputs come first.
    std::vector<std::byte> parameters{};
    std::vector<Patch> patches{};
    kernel::Extents work{};
  };

  KernelStep step_for(const Scheduled& scheduled, const MemoryPlan& memory) const;
  void compile(Device& device);
  // `body` gets the launch, and the memory of its fields with no `uses` yet.
  static void with_launch(const KernelStep& step, const Homes& homes, const Bits& bits,
                          const auto& body);
  static void launch(const KernelStep& step, const Homes& homes, const Bits& bits, Stream& stream);
  static void launch(const RoutineCall& call, const Homes& homes, const Bits& bits, Stream& stream);

  std::vector<Result> results_;
  std::vector<Buffer> scratch_;
  std::vector<std::pair<std::size_t, ElementType>> numbers_;  // The slot and type of each of Bits.
  // A routine's buffers are numbered as homes here.
  std::vector<std::variant<KernelStep, RoutineCall>> steps_;
};

}  // namespace thc::array
