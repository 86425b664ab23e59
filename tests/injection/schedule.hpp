#pragma once

#include <array>
#include <atomic>
#include <string>

#include "injection/gate.hpp"

namespace thc::injection {

struct Plan {
  long point = 0;         // Which call fails, from 1. None for 0.
  bool persists = false;  // Whether all later calls of its kind fail too.
  bool cold = false;      // Whether the run is its process's first use of libthc.
};

// Decides which calls fail. It is shared with forked children, so it outlives their crashes.
class Schedule {
 public:
  void start(Plan plan);
  bool fails(const Gate& gate);
  // While this is set, no other call is a failure point. Each run starts without it.
  void fail_only_system_calls(bool only) { only_system_calls_ = only; }

  const Plan& plan() const { return plan_; }
  long points_passed() const { return passed_; }
  long faults() const { return faults_; }
  // Of the run's first fault.
  Kind kind() const { return kind_; }
  std::string describe() const;

  // Calls count, and fail, only while this is set.
  std::atomic<bool> armed{false};

 private:
  Plan plan_;
  bool only_system_calls_ = false;
  std::atomic<long> passed_{0};
  std::atomic<long> faults_{0};
  std::atomic<Kind> kind_{};
  std::array<char, 48> name_{};
  std::array<void*, 24> frames_{};
  int depth_ = 0;
};

Schedule& schedule();

}  // namespace thc::injection
