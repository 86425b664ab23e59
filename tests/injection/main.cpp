// Runs each step of the script with its Nth allocation, system call or driver call failing, for
// every N. This process never starts libthc: its children do.
// Usage: thc-injection-tests [--full] [--warm | --cold] [PART OF A STEP'S NAME...]

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <sstream>
#include <string_view>

#include "injection/ledger.hpp"
#include "injection/schedule.hpp"
#include "injection/script.hpp"
#include "support/child_process.hpp"
#include "support/scratch_directory.hpp"

namespace thc::injection {
namespace {

namespace fs = std::filesystem;
using ledger::Holdings;

constexpr unsigned seconds_to_deadlock = 120;
constexpr std::chrono::hours longest_child{2};
std::string scratch_root;

// Runs the step, and gives what libthc holds once it has been asked to give everything back.
Holdings run_step(const Step& step, Plan plan) {
  alarm(seconds_to_deadlock);
  fs::remove_all(scratch_folder());
  fs::create_directory(scratch_folder());
  schedule().start(plan);
  step.run();
  for (const thc_backend backend : {THC_BACKEND_DEFAULT, THC_BACKEND_HOST}) {
    thc_device* device = nullptr;
    thc_memory_info memory{};
    memory.struct_size = sizeof memory;
    spare([&] { return thc_device_get(backend, 0, &device); });
    spare([&] { return thc_device_synchronize(device); });
    spare([&] { return thc_memory_trim(device); });
    spare([&] { return thc_memory_get_info(device, &memory); });
    expect(memory.live_bytes == 0 && memory.held_bytes == 0,
           "the pool is empty; it has " + std::to_string(memory.live_bytes) + " live bytes in " +
               std::to_string(memory.held_bytes));
  }
  return ledger::holdings();
}

// Empty if nothing has grown.
std::string growth(const Holdings& before, const Holdings& after) {
  std::string grown;
  for (const auto& [what, amount] : after) {
    const long more = amount - before.at(what);
    if (more > 0) grown += ' ' + std::to_string(more) + ' ' + what;
  }
  return grown;
}

// Every run in one process, which has done the step before.
bool run_all_warm(const Step& step) {
  run_step(step, {});
  Holdings held = run_step(step, {});
  for (long point = 1;; ++point) {
    for (const bool persists : {false, true}) {
      // A cache may grow once or twice. A leak grows every time.
      for (int repeats = 0;; ++repeats) {
        const Holdings before = std::exchange(held, run_step(step, {point, persists}));
        const std::string grown = growth(before, held);
        if (grown.empty()) break;
        expect(repeats < 4, "nothing leaks, but each run adds" + grown);
      }
      if (schedule().faults() == 0 && !persists) return true;
    }
  }
}

// Runs `body` in a child, and says what went wrong there.
bool survives(const std::function<bool()>& body, std::string* output = nullptr) {
  const test::ChildResult child = test::run_forked(body, longest_child);
  if (output != nullptr) *output = child.output;
  if (child.status == 0) return true;
  std::cout << "FAILED " << schedule().describe() << '\n' << child.output;
  if (child.status > 128) std::cout << "  it ended with signal " << child.status - 128 << '\n';
  return false;
}

bool sweep_warm(const Step& step) {
  return survives([&] { return run_all_warm(step); });
}

// Every run in a new process, which may then hold no more than one that met no fault.
bool sweep_cold(const Step& step) {
  const auto run_cold = [&](long point, bool persists) {
    fs::remove_all(scratch_root + "/libthc");  // Compiled kernels.
    return run_step(step, {point, persists, true});
  };
  const auto print_holdings = [&] {
    for (const auto& entry : run_cold(0, false)) dprintf(STDOUT_FILENO, "%ld ", entry.second);
    return true;
  };
  std::string printed;
  if (!survives(print_holdings, &printed)) return false;
  std::istringstream amounts(printed);
  Holdings usual = ledger::holdings();
  for (auto& entry : usual) amounts >> entry.second;
  // A failed try may use one more of the pool's records of blocks, which a deque keeps for reuse.
  usual.at("heap bytes") += 512;

  for (long point = 1;; ++point) {
    for (const bool persists : {false, true}) {
      const auto run = [&] {
        const std::string grown = growth(usual, run_cold(point, persists));
        expect(grown.empty(), "nothing leaks, but the fault adds" + grown);
        return true;
      };
      if (!survives(run)) return false;
      if (schedule().faults() == 0 && !persists) return true;
    }
  }
}

// libthc's cache of kernels moves to the scratch folder. PoCL's stays, since it saves minutes.
void move_kernel_cache() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr || home != nullptr) {
    const std::string base = cache != nullptr ? cache : home + std::string("/.cache");
    setenv("POCL_CACHE_DIR", (base + "/pocl/kcache").c_str(), 0);
  }
  setenv("XDG_CACHE_HOME", scratch_root.c_str(), 1);
}

bool variable_is(const char* name, std::string_view wanted) {
  const char* value = std::getenv(name);
  return value != nullptr && value == wanted;
}

int run_script(std::vector<std::string_view> words) {
  const bool full = std::erase(words, "--full") != 0;
  const bool only_warm = std::erase(words, "--warm") != 0;
  const bool only_cold = std::erase(words, "--cold") != 0;
  // A driver takes too long to start for each point.
  const bool starts_quickly = variable_is("THC_BACKEND", "host");
  // Once is enough: how OpenCL holds memory means nothing to a compiler.
  const bool compiles = variable_is("THC_BACKEND", "opencl") && !variable_is("THC_OPENCL_SVM", "0");

  const test::ScratchDirectory scratch;
  scratch_root = scratch.path();
  move_kernel_cache();
  setenv("THC_HOST_ENGINE", "interpreter", 0);  // Or timing would decide what a step calls.
  schedule();
  gate_imports();

  int passed = 0;
  int failed = 0;
  long points = 0;
  const auto sweep = [&](const Step& step, const char* how, bool (*run)(const Step&)) {
    const bool ok = run(step);
    const long covered = std::max(schedule().plan().point - 1, 0L);
    // With no points, the gates are not in place.
    ++(ok && covered > 0 ? passed : failed);
    points += covered;
    std::cout << step.name << ", " << how << ": " << covered << " points" << std::endl;
  };
  for (const Step* step : Step::all()) {
    const auto names_it = [&](std::string_view word) {
      return std::string_view(step->name).find(word) != std::string_view::npos;
    };
    const bool by_default = full || step->pace != Pace::slow;
    if (words.empty() ? !by_default : std::none_of(words.begin(), words.end(), names_it)) continue;
    if (step->pace == Pace::cold_on_opencl) {
      if (compiles && !only_warm) sweep(*step, "cold", sweep_cold);
      continue;
    }
    if (!only_cold) sweep(*step, "warm", sweep_warm);
    const bool affordable = starts_quickly && (full || step->pace == Pace::quick_even_cold);
    if (only_cold || (!only_warm && affordable)) sweep(*step, "cold", sweep_cold);
  }
  std::cout << points << " failure points\n"
            << passed << " passed, " << failed << " failed, 0 skipped" << std::endl;
  return failed == 0 && passed > 0 ? 0 : 1;
}

}  // namespace

std::string scratch_folder() { return scratch_root + "/run"; }

}  // namespace thc::injection

int main(int argc, char** argv) try {
  return thc::injection::run_script({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
