#include "kernel/run/engine.hpp"

#include <algorithm>
#include <chrono>

#include "base/arithmetic.hpp"
#include "base/error.hpp"
#include "base/floating_environment.hpp"
#include "base/lazy.hpp"
#include "base/workers.hpp"
#include "kernel/host/engine_choice.hpp"
#include "kernel/host/lower.hpp"
#include "kernel/host/native/native_code.hpp"
#include "kernel/host/native/translate.hpp"

// Note [Two engines]. The host starts by interpreting a kernel, since compiling takes a tenth of a
// second or so. It compiles once the kernel has had a share of that time, or a launch is expected
// to take all of it. Whatever goes wrong with the compiler, the interpreter carries on.
namespace thc::kernel {
namespace {

constexpr double seconds_before_compiling = 0.02;
constexpr double seconds_to_compile = 0.15;
// Roughly, for one expression in one thread.
constexpr double seconds_to_interpret = 0.2e-9;

bool can_tell_groups_apart(const Variant& variant) {
  return variant.analysis.cooperative() ||
         std::any_of(variant.expressions.begin(), variant.expressions.end(),
                     [](const Expression& node) {
                       return node.op == Op::index &&
                              (node.index == Index::local_position ||
                               node.index == Index::local_extent || node.index == Index::group);
                     });
}

// Gives a launch groups of about `threads`. Long rows suit a processor: they are read in order, and
// share their row's number.
Launch regrouped(Launch launch, std::size_t threads) {
  const std::size_t width = launch.work[column_axis];
  const std::size_t across = divide_up(width, threads);
  std::size_t columns = divide_up(width, across);
  if (columns > host::block_threads) columns = round_up(columns, host::block_threads);
  // Only a group of one row has ramps.
  const std::size_t rows =
      columns >= 128 ? 1 : std::clamp<std::size_t>(threads / columns, 1, launch.work[row_axis]);
  launch.group = {static_cast<int>(rows), static_cast<int>(columns)};
  launch.groups[row_axis] = static_cast<std::int64_t>(divide_up(launch.work[row_axis], rows));
  launch.groups[column_axis] = static_cast<std::int64_t>(divide_up(width, columns));
  return launch;
}

class HostExecutable final : public Executable {
 public:
  HostExecutable(const Program& program, const Variant& variant, Group group)
      : program_(program),
        variant_(variant),
        group_(group),
        code_(host::lower(program, variant)),
        keeps_groups_(can_tell_groups_apart(variant)) {
    const host::EngineChoice choice = host::chosen_engine();
    may_compile_ = choice == host::EngineChoice::automatic;
    if (choice != host::EngineChoice::native) return;
    Interruption interruption;
    compile(interruption);
  }
  HostExecutable(const HostExecutable&) = delete;
  HostExecutable& operator=(const HostExecutable&) = delete;
  ~HostExecutable() override { delete native_.peek(); }

  void launch(const Launch& given, backend::Queue& /*queue*/) override {
    const DefaultFloatingEnvironment environment;
    host::RunControl control;
    if (is_worth_compiling(given)) try_compiling(control);
    const bool is_native = native_.peek() != nullptr;
    const bool keeps_groups = is_native ? variant_.analysis.cooperative() : keeps_groups_;
    const Launch launch = keeps_groups ? given : regrouped(given, group_threads(given, is_native));
    const std::size_t groups = points_of(launch.groups) * variant_.threading.threads_per_point();
    if (is_native) {
      run_native(launch, {0, groups, 0}, control);
    } else {
      interpret(launch, groups, control);
    }
    control.throw_failure();
  }

 private:
  // A thread with a loop may be long, so even a few are shared among the workers.
  std::size_t group_threads(const Launch& launch, bool is_native) const {
    constexpr std::size_t usual = 1024;
    if (!code_.has_loops) return usual;
    const std::size_t share = divide_up(points_of(launch.work), 2 * workers::thread_count());
    return std::clamp(share, is_native ? 1 : host::block_threads, usual);
  }

  workers::Loop loop_over(std::size_t groups, host::RunControl& control) const {
    const std::size_t threads = workers::thread_count();
    // Without loops a group is brief, and a few are not worth waking a worker for.
    const std::size_t fewest = code_.has_loops ? 1 : (native_.peek() != nullptr ? 32 : 16);
    const std::size_t chunk = std::max(fewest, groups / threads / 16);
    return {groups, chunk, static_cast<int>(std::min(threads, divide_up(groups, chunk))),
            &control.interruption()};
  }

  bool is_worth_compiling(const Launch& launch) const {
    if (!may_compile_.load(std::memory_order_relaxed)) return false;
    auto size = static_cast<double>(points_of(launch.work));
    // A loop may well pass over all of a field.
    for (const BoundField& field : code_.has_loops ? launch.fields : launch.fields.first(0)) {
      size = std::max(size, static_cast<double>(points_of(field.grid)));
    }
    const double expected = size * static_cast<double>(variant_.expressions.size()) *
                            seconds_to_interpret / workers::thread_count();
    return seconds_interpreted_ >= seconds_before_compiling || expected >= seconds_to_compile;
  }

  void compile(Interruption& interruption) {
    if (!host::can_translate(program_, variant_, group_)) return;
    native_.get([&] {
      return std::make_unique<host::NativeCode>(program_, variant_, group_, interruption);
    });
  }

  // One thread tries, once. The others go on interpreting meanwhile.
  void try_compiling(host::RunControl& control) {
    if (!may_compile_.exchange(false)) return;
    ignoring_errors([&] { compile(control.interruption()); });
    if (!control.interruption().requested()) return;
    may_compile_ = true;
    control.interruption().poll();
  }

  // Only the allocation of the frames can fail, and that comes first.
  void run_native(const Launch& launch, workers::Chunk groups, host::RunControl& control) const {
    const host::NativeCode& native = *native_.peek();
    const workers::Loop loop = loop_over(groups.size(), control);
    constexpr std::size_t line = 64;
    const std::unique_ptr<std::byte[]> memory(
        new std::byte[native.frame_bytes() * loop.threads + line]);
    std::byte* frames = memory.get() + bytes_to_boundary(memory.get(), line);
    workers::parallel_for(loop, [&](workers::Chunk part) {
      const workers::Chunk own{groups.begin + part.begin, groups.begin + part.end, 0};
      if (code_.has_loops && control.should_stop(host::first_thread_of(launch, own.begin))) return;
      native.run(launch, own, frames + part.worker_index * native.frame_bytes(), control);
    });
  }

  // See Note [The interpreter].
  void interpret(const Launch& launch, std::size_t groups, host::RunControl& control) {
    // All memory is allocated before the first write, so that running out changes nothing.
    std::vector<std::unique_ptr<host::Frame>> frames(loop_over(groups, control).threads);
    for (auto& frame : frames) frame = std::make_unique<host::Frame>(code_.plan, launch, control);
    const auto run = [&](std::size_t first, std::size_t end) {
      const auto start = std::chrono::steady_clock::now();
      workers::Loop loop = loop_over(end - first, control);
      loop.threads = std::min(loop.threads, static_cast<int>(frames.size()));
      workers::parallel_for(loop, [&](workers::Chunk part) {
        host::Frame& frame = *frames[part.worker_index];
        for (std::size_t group = part.begin; group < part.end; ++group) {
          if (!frame.enter_group(first + group)) return;
          host::run_steps(code_.steps, frame);
        }
      });
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
      if (may_compile_) seconds_interpreted_ += taken.count();
      return taken.count();
    };

    // Only running loops tells how long they take, so such a launch is timed in growing slices.
    std::size_t done = 0;
    while (code_.has_loops && may_compile_ && done < groups / 4) {
      const std::size_t slice = std::min(std::max(done, frames.size()), groups - done);
      const double seconds = run(done, done + slice);
      done += slice;
      const double left = seconds / static_cast<double>(slice) * static_cast<double>(groups - done);
      if (left < seconds_to_compile || seconds_interpreted_ < seconds_before_compiling) continue;
      try_compiling(control);
      const auto finish = [&] { run_native(launch, {done, groups, 0}, control); };
      if (native_.peek() != nullptr && ignoring_errors(finish)) return;
    }
    run(done, groups);
  }

  const Program& program_;
  const Variant& variant_;
  const Group group_;
  const host::Lowered code_;
  const bool keeps_groups_;
  Lazy<host::NativeCode> native_;
  std::atomic<bool> may_compile_{false};
  std::atomic<double> seconds_interpreted_{0};
};

class HostEngine final : public Engine {
 public:
  // A group has the limits of a large GPU, and more memory.
  DeviceLimits limits() override { return {1024, 1024, 1024, MiB, 1024 * MiB}; }

  std::unique_ptr<Executable> prepare(const Program& program, const Variant& variant,
                                      Group group) override {
    return std::make_unique<HostExecutable>(program, variant, group);
  }
};

}  // namespace

std::unique_ptr<Engine> make_host_engine() { return std::make_unique<HostEngine>(); }

}  // namespace thc::kernel
