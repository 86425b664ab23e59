#include "kernel/run/engine.hpp"

#include <algorithm>

#include "base/arithmetic.hpp"
#include "base/floating_environment.hpp"
#include "base/workers.hpp"
#include "kernel/host/lower.hpp"

namespace thc::kernel {
namespace {

bool can_tell_groups_apart(const Variant& variant) {
  return variant.analysis.cooperative() ||
         std::any_of(variant.expressions.begin(), variant.expressions.end(),
                     [](const Expression& node) {
                       return node.op == Op::index &&
                              (node.index == Index::local_position ||
                               node.index == Index::local_extent || node.index == Index::group);
                     });
}

// Long rows suit a processor: they are read in order, and share their row's number.
Launch regrouped(Launch launch) {
  constexpr std::size_t threads = 512;
  const std::size_t width = launch.work[column_axis];
  const std::size_t across = divide_up(width, threads);
  std::size_t columns = divide_up(width, across);
  if (columns > host::block_threads) columns = round_up(columns, host::block_threads);
  const std::size_t rows = std::min<std::size_t>(threads / columns, launch.work[row_axis]);
  launch.group = {static_cast<int>(rows), static_cast<int>(columns)};
  launch.groups[row_axis] = static_cast<std::int64_t>(divide_up(launch.work[row_axis], rows));
  launch.groups[column_axis] = static_cast<std::int64_t>(divide_up(width, columns));
  return launch;
}

// See Note [The executor].
class HostExecutable final : public Executable {
 public:
  HostExecutable(const Program& program, const Variant& variant)
      : code_(host::lower(program, variant)),
        elements_(variant.threading.threads_per_point()),
        keeps_groups_(can_tell_groups_apart(variant)) {}

  void launch(const Launch& given, backend::Queue& /*queue*/) override {
    const Launch launch = keeps_groups_ ? given : regrouped(given);
    const std::size_t groups = points_of(launch.groups) * elements_;
    const int threads = workers::thread_count();
    // Without loops a group is brief, and a few are not worth waking a worker for.
    const std::size_t chunk =
        std::max<std::size_t>(code_.has_loops ? 1 : 16, groups / threads / 16);

    const DefaultFloatingEnvironment environment;
    // All memory is allocated before the first write, so that running out changes nothing.
    host::RunControl control;
    std::vector<std::unique_ptr<host::Frame>> frames(
        std::min<std::size_t>(threads, divide_up(groups, chunk)));
    for (auto& frame : frames) frame = std::make_unique<host::Frame>(code_.plan, launch, control);
    control.run({groups, chunk, static_cast<int>(frames.size())}, [&](workers::Chunk part) {
      host::Frame& frame = *frames[part.worker_index];
      for (std::size_t group = part.begin; group < part.end; ++group) {
        frame.enter_group(group);
        host::run_steps(code_.steps, frame);
        if (frame.has_failed()) return;
      }
    });
  }

 private:
  const host::Lowered code_;
  const std::size_t elements_;
  const bool keeps_groups_;
};

class HostEngine final : public Engine {
 public:
  // A group has the limits of a large GPU, and more memory.
  DeviceLimits limits() override { return {1024, 1024, 1024, MiB, 1024 * MiB}; }

  std::unique_ptr<Executable> prepare(const Program& program, const Variant& variant,
                                      Group /*group*/) override {
    return std::make_unique<HostExecutable>(program, variant);
  }
};

}  // namespace

std::unique_ptr<Engine> make_host_engine() { return std::make_unique<HostEngine>(); }

}  // namespace thc::kernel
