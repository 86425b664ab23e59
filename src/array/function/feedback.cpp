#include "array/function/feedback.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <list>
#include <utility>

#include "backend/compiler.hpp"
#include "base/interruption.hpp"

namespace thc::array {
namespace {

// The steps of one replay. It is even, so that each replay ends in the arrays where it began.
constexpr std::int64_t replayed_steps = 32;

// Keeps the queue short, so that progress is true, and a cancelled loop soon leaves the device.
class Pacer {
 public:
  Pacer(Progress* progress, Stream& stream) : progress_(progress), stream_(stream) {}

  void after(std::int64_t steps) {
    queued_ += steps;
    if (queued_ < batch_) return;
    const auto start = std::exchange(marked_at_, std::chrono::steady_clock::now());
    // Batches grow until one takes a few milliseconds, when its event costs nothing beside it.
    if (marked_at_ - start < std::chrono::milliseconds(2))
      batch_ = std::min(2 * batch_, largest_batch);
    std::unique_ptr<backend::Event> before = std::exchange(mark_, stream_.queue().record(false));
    if (before) before->synchronize();
    const std::int64_t done = std::exchange(marked_, std::exchange(queued_, 0));
    if (progress_ != nullptr) progress_->advance(static_cast<std::size_t>(done));
    interruption_.poll();
  }

  void finish() {
    if (progress_ != nullptr) progress_->advance(static_cast<std::size_t>(marked_ + queued_));
  }

 private:
  static constexpr std::int64_t largest_batch = 2048;

  Progress* progress_;
  Stream& stream_;
  Interruption interruption_;
  std::unique_ptr<backend::Event> mark_;
  std::chrono::steady_clock::time_point marked_at_ = std::chrono::steady_clock::now();
  std::int64_t batch_ = 1;
  std::int64_t marked_ = 0;  // The steps just before `mark_`.
  std::int64_t queued_ = 0;  // Those after it.
};

// Runs whole replays of a driver's recording, and gives how many steps that was.
std::int64_t replay(const Plan& plan, const std::array<Plan::Homes, 2>& turns,
                    const Plan::Bits& bits, std::int64_t steps, Pacer& pacer, Stream& stream) {
  backend::Compiler* compiler = stream.device().driver().compiler();
  if (compiler == nullptr || steps < 4 * replayed_steps || !plan.is_replayable()) return 0;
  const std::unique_ptr<backend::Replay> recorded = compiler->record([&](backend::Queue& queue) {
    for (std::int64_t step = 0; step < replayed_steps; ++step) {
      plan.launch_bare(turns[step % 2], bits, queue);
    }
  });
  if (!recorded) return 0;
  std::list<StreamUse> uses;
  for (const Array* each : turns[0].arguments) {
    uses.emplace_back(storage::uses_of(each->storage()), stream, Intent::read);
  }
  for (std::int64_t left = steps / replayed_steps; left > 0; --left) {
    recorded->launch(stream.queue());
    pacer.after(replayed_steps);
  }
  return steps - steps % replayed_steps;
}

}  // namespace

std::vector<Array> feed_back(const Feedback& feedback, std::vector<Array> state, std::int64_t steps,
                             Progress* progress, Stream& stream) {
  const Plan& plan = feedback.plan;
  std::array<std::vector<Array>, 2> states{std::move(state), plan.allocate_results(stream)};
  const std::vector<Array> scratch = plan.allocate_scratch(stream);
  const std::array arguments{feedback.arguments_with(states[0]),
                             feedback.arguments_with(states[1])};
  const std::array<Plan::Homes, 2> turns{
      {{arguments[0], states[1], scratch}, {arguments[1], states[0], scratch}}};
  Plan::Bits bits = plan.convert(feedback.numbers_of(0));
  Pacer pacer(progress, stream);
  for (std::int64_t step = 0; step < steps; ++step) {
    if (feedback.numbers_change) bits = plan.convert(feedback.numbers_of(step));
    plan.launch(turns[step % 2], bits, stream);
    pacer.after(1);
    // By now this stream has used every array, and each has inherited the faults that it could.
    if (step == 1 && !feedback.numbers_change) {
      step += replay(plan, turns, bits, steps - 2, pacer, stream);
    }
  }
  pacer.finish();
  return std::move(states[steps % 2]);
}

}  // namespace thc::array
