#include "kernel/run/choice.hpp"

#include <atomic>
#include <functional>
#include <limits>
#include <list>

#include "base/error.hpp"
#include "kernel/emit/emit.hpp"
#include "memory/streams/long_work.hpp"
#include "storage/faults.hpp"
#include "transfer/scratch.hpp"

namespace thc::kernel::choice {
namespace {

// An entry is a key with its low byte replaced by the variant plus one; 0 is vacant.
constexpr std::uint64_t variant_bits = 0xff;
using Bucket = std::array<std::atomic<std::uint64_t>, 8>;
alignas(64) std::array<Bucket, 1024> choices;

Bucket& bucket_of(std::uint64_t key) noexcept { return choices[(key >> 32) % choices.size()]; }

bool holds(std::uint64_t entry, std::uint64_t key) noexcept {
  return entry != 0 && (entry ^ key) <= variant_bits;
}

std::uint64_t mixed(std::uint64_t state, std::uint64_t value) noexcept {
  state = (state ^ value) * 0x9e3779b97f4a7c15;
  return state ^ (state >> 29);
}

// Runs candidates with their outputs redirected.
class Trial {
 public:
  Trial(const Program& program, const BoundArguments& binding)
      : program_(program),
        binding_(binding),
        fields_(binding.fields().begin(), binding.fields().end()) {
    for (const FieldId output : program.outputs) {
      if (binding.bytes(output) == 0) continue;
      fields_[output].address =
          scratch_.emplace_back(&binding.stream(), binding.bytes(output)).address();
    }
  }

  double mean_seconds(const Candidate& candidate) const {
    constexpr int most_runs = 8;
    constexpr double enough_seconds = 0.02;
    run(candidate);  // To warm up.
    double total = 0;
    int runs = 0;
    for (; runs < most_runs && total < enough_seconds; ++runs) total += run(candidate);
    return total / runs;
  }

 private:
  double run(const Candidate& candidate) const {
    backend::Queue& queue = binding_.stream().queue();
    // The outputs are zeroed for each run, since atomics build on what they find.
    constexpr std::array<std::byte, 1> zero{};
    for (const FieldId output : program_.outputs) {
      const std::size_t bytes = binding_.bytes(output);
      if (bytes != 0) queue.fill(fields_[output].address, bytes, zero);
    }
    Launch launch = candidate.launch;
    launch.fields = fields_;
    Device& device = binding_.stream().device();
    if (candidate.prepared->executable->needs_fault_record()) {
      launch.fault_record = storage::unread_fault_record(device);
    }
    const std::unique_ptr<backend::Event> start = queue.record(true);
    candidate.prepared->queue(launch, binding_.stream());
    const std::unique_ptr<backend::Event> end = queue.record(true);
    long_work::await(device, *end);
    end->synchronize();
    return end->seconds_since(*start);
  }

  const Program& program_;
  const BoundArguments& binding_;
  std::vector<BoundField> fields_;
  std::list<transfer::Scratch> scratch_;
};

}  // namespace

std::uint64_t fingerprint(const Program& program, const Device& device) {
  std::string identity = device.info().name + '\n' + device.info().driver;
  for (const Variant& variant : program.variants) {
    identity += text("\n{} x {}\n", variant.threading.group_rows, variant.threading.group_columns);
    identity += kernel_source(program, variant, Dialect::opencl);
  }
  return std::hash<std::string>()(identity);
}

std::uint64_t key(std::uint64_t fingerprint, const BoundArguments& binding) noexcept {
  for (const BoundField& field : binding.fields()) {
    for (const std::int64_t extent : field.grid) fingerprint = mixed(fingerprint, extent);
  }
  return mixed(fingerprint, 0);
}

std::optional<int> recall(std::uint64_t key) noexcept {
  for (const std::atomic<std::uint64_t>& slot : bucket_of(key)) {
    const std::uint64_t entry = slot.load(std::memory_order_relaxed);
    if (holds(entry, key)) return static_cast<int>(entry & variant_bits) - 1;
  }
  return std::nullopt;
}

void remember(std::uint64_t key, int variant) noexcept {
  // The newest goes first, and the others move along as far as its old place or off the end.
  std::uint64_t entry = (key & ~variant_bits) | static_cast<std::uint64_t>(variant + 1);
  for (std::atomic<std::uint64_t>& slot : bucket_of(key)) {
    entry = slot.exchange(entry, std::memory_order_relaxed);
    if (entry == 0 || holds(entry, key)) return;
  }
}

std::optional<int> time(const Program& program, const BoundArguments& binding,
                        std::span<const Candidate> candidates) {
  if (candidates.size() == 1) return candidates[0].variant;
  std::optional<Trial> trial;
  try {
    trial.emplace(program, binding);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::out_of_memory) throw;
    return std::nullopt;
  }
  const StreamUseList uses(binding.memory(), binding.stream());
  std::optional<int> fastest;
  double lowest = std::numeric_limits<double>::infinity();
  for (const Candidate& candidate : candidates) {
    const double seconds = trial->mean_seconds(candidate);
    if (seconds < lowest) {
      lowest = seconds;
      fastest = candidate.variant;
    }
  }
  return fastest;
}

}  // namespace thc::kernel::choice
